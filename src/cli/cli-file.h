/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The files at both ends, as bytes. The path "-" is standard input or output. No error names the file. */

#pragma once

#include <glib.h>

/* Returns a descriptor that can seek, or -1. */
[[nodiscard]] int cli_file_open (const char *path, GError **error);

/* A failure leaves an existing file as it was. */
[[nodiscard]] bool cli_file_write (const char *path, GBytes *bytes, GError **error);

bool cli_file_is_same (const char *input, const char *output);
