/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Chooses the settings that the user did not give, and filters each frame of a picture. */

#pragma once

#include "cli-notes.h"
#include "cli-picture.h"
#include "goop-filter-settings.h"

typedef struct
{
  GoopFilterSettings filter;
  bool has_sigma;
  bool has_offset;
  bool has_background;
  GoopColor background; /* clear for none */
} CliSettings;

/* Returns the result, which without padding is `picture` itself, changed. */
[[nodiscard]] VipsImage *
cli_melt (VipsImage *picture, const CliSettings *settings, CliNotes *notes, GError **error);
