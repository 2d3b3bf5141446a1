/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lifts shapes off a plain, opaque background, so that they can melt. */

#pragma once

#include "goop-grid.h"

#include <glib.h>

/* Returns the colour of an opaque frame's background, as a pixel, or 0 if it has no plain one with something on it. */
uint32_t cli_background_find (const GoopGrid *frame);

/* Makes the background clear. Putting the frame over that colour again gives back what it was, less any noise. */
[[nodiscard]] bool cli_background_remove (const GoopGrid *frame, uint32_t background, GError **error);

/* Puts the frame over the colour. */
void cli_background_add (const GoopGrid *frame, uint32_t background);
