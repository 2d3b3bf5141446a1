/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-color.h"

/* Whether every channel is in 0..1. */
gboolean goop_color_is_valid (const GoopColor *self);

/* Red, green, blue and alpha in 0..255, as the kernels take them. */
void goop_color_premultiply (const GoopColor *self, float premultiplied[4]);

#define GOOP_COLOR_TEXT_SIZE sizeof "#rrggbbaa"

/* The setter of a colour property: parses `value` into `color`, and keeps the getter's `text`, which is empty at
 * first. Returns whether they changed. A bad value is a critical warning. */
gboolean goop_color_property_set (char text[GOOP_COLOR_TEXT_SIZE], GoopColor *color, const char *value);
