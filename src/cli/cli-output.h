/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-grid.h"

#include <glib.h>

/* Writes a grid of pixels as a PNG, to standard output for "-". A failure leaves an existing file as it was. */
gboolean cli_write_picture (const GoopGrid *picture, const char *path, GError **error);
