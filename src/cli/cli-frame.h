/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Between a picture's straight RGBA and the premultiplied pixels of the filter. A frame's own pixels start at (0, 0)
 * of the grid, and any padding lies round them. */

#pragma once

#include "cli-picture.h"
#include "goop-grid.h"

/* An alpha of `opaque`, out of 255, becomes fully opaque. The padding is left as it is. */
void cli_frame_load (VipsImage *picture, int index, int opaque, const GoopGrid *frame);

/* The reverse, with the padding, into a picture that may be the original. Where the filter has not changed a colour
 * or an alpha, the original's exact value is stored. */
void cli_frame_store (const GoopGrid *frame, int index, int opaque, VipsImage *original, VipsImage *result);
