/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-color.h"

/* Whether every channel is in 0..1. */
gboolean goop_color_is_valid (const GoopColor *self);

/* Red, green, blue and alpha in 0..255, as the kernels take them. */
void goop_color_premultiply (const GoopColor *self, float premultiplied[4]);
