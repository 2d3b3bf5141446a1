/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Writes an ARGB32 surface as a PNG, to standard output for "-". A failure leaves an existing file as it was. */
gboolean cli_write_picture (cairo_surface_t *surface, const char *path, GError **error);
