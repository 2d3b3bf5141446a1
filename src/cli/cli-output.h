/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From a picture to the bytes of a file. */

#pragma once

#include "cli-notes.h"
#include "cli-picture.h"

typedef struct _CliFormat CliFormat;

/* The format that a file's name asks for. */
[[nodiscard]] const CliFormat *cli_format_for_path (const char *path, CliNotes *notes, GError **error);

bool cli_format_holds_frames (const CliFormat *self);

/* Notes whatever the format cannot hold. */
[[nodiscard]] GBytes *
cli_format_encode (const CliFormat *self, VipsImage *picture, CliNotes *notes, GError **error);
