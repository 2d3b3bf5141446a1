/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

#define CLI_MAX_SIZE 16384

/* Reads a picture, or standard input for "-", into an ARGB32 surface with a transparent border of `padding`.
 * An error does not name the file. */
cairo_surface_t *cli_read_picture (const char *path, int padding, GError **error);
