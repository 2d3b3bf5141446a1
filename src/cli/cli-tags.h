/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What PNG and HEIF files say about their pixels, and libvips does not read. */

#pragma once

#include "cli-profile.h"

typedef struct
{
  CliPrimaries primaries;
  double exponent; /* or CLI_SRGB_CURVE */
  int orientation; /* as in Exif, or 0 */
  bool has_unknown_colors;
  bool is_animated;
} CliTags;

static constexpr CliTags CLI_NO_TAGS = { CLI_SRGB_PRIMARIES, CLI_SRGB_CURVE };

CliTags cli_tags_read_png (const guint8 *data, gsize size);
CliTags cli_tags_read_heif (const guint8 *data, gsize size);
