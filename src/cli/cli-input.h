/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From a file in any format to a picture. */

#pragma once

#include "cli-notes.h"
#include "cli-picture.h"

static constexpr int CLI_MAX_SIZE = 16384;

/* Call it before libvips starts any thread. */
void cli_input_init (void);

/* Reads only the first frame, unless `all_frames` is set. An error does not name the file. */
[[nodiscard]] VipsImage *cli_read_picture (int descriptor, bool all_frames, CliNotes *notes, GError **error);
