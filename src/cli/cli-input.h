/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-grid.h"

#include <glib.h>

static constexpr int CLI_MAX_SIZE = 16384;

/* Reads a picture, or standard input for "-", with a transparent border of `padding`. Free its plane with
 * g_free(). An error does not name the file. */
gboolean cli_read_picture (const char *path, int padding, GoopGrid *picture, GError **error);
