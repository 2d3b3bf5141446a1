/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-color.h"

#include <stdint.h>

/* Whether every channel is in 0..1. */
gboolean goop_color_is_valid (const GoopColor *self);

/* Red, green, blue and alpha in 0..255, as the kernels take them. */
void goop_color_premultiply (const GoopColor *self, float premultiplied[4]);

/* Premultiplied ARGB32. */
static inline uint32_t
goop_color_to_pixel (const GoopColor *self)
{
  float channels[4];

  goop_color_premultiply (self, channels);
  return (uint32_t) (channels[3] + 0.5F) << 24 | (uint32_t) (channels[0] + 0.5F) << 16 |
         (uint32_t) (channels[1] + 0.5F) << 8 | (uint32_t) (channels[2] + 0.5F);
}

#define GOOP_COLOR_TEXT_SIZE sizeof "#rrggbbaa"

/* The setter of a colour property: parses `value` into `color`, and keeps the getter's `text`, which is empty at
 * first. Returns whether they changed. A bad value is a critical warning. */
gboolean goop_color_property_set (char text[GOOP_COLOR_TEXT_SIZE], GoopColor *color, const char *value);
