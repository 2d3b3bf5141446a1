/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* ICC profiles, through Little CMS. */

#pragma once

#include "cli-picture.h"
#include "goop-color.h"

/* The x and y of white, red, green and blue, in the order of a PNG's cHRM chunk. */
typedef struct
{
  double xy[8];
} CliPrimaries;

static constexpr CliPrimaries CLI_SRGB_PRIMARIES = { { 0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06 } };

/* In place of an exponent, it stands for the curve of sRGB. */
static constexpr double CLI_SRGB_CURVE = 0;

/* Returns an RGB profile, or NULL if the numbers describe sRGB or no colour space at all. */
GBytes *cli_profile_new (const CliPrimaries *primaries, double exponent);

/* Whether the image's profile can be read, and is for the kind of colours that the image has. */
bool cli_profile_suits (VipsImage *image);

/* The values that show an sRGB colour in a picture's profile. */
GoopColor cli_profile_convert_color (VipsImage *picture, GoopColor color);
