/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The colour of the layers that have no GTK. The public API takes GdkRGBA instead. */

#pragma once

#include <stdint.h>

/* sRGB, not premultiplied, with each channel in 0..1. */
typedef struct
{
  float red, green, blue, alpha;
} GoopColor;

static inline bool
goop_color_equal (const GoopColor *self, const GoopColor *other)
{
  return self->red == other->red && self->green == other->green && self->blue == other->blue &&
         self->alpha == other->alpha;
}

static inline bool
goop_color_is_valid (const GoopColor *self)
{
  return self->red >= 0 && self->red <= 1 && self->green >= 0 && self->green <= 1 && self->blue >= 0 &&
         self->blue <= 1 && self->alpha >= 0 && self->alpha <= 1;
}

/* NaN gives 0. */
static inline float
goop_color_clamp_channel (float value)
{
  if (value > 1)
    return 1;

  return value > 0 ? value : 0;
}

/* Red, green, blue and alpha in 0..255, as the kernels take them. */
static inline void
goop_color_premultiply (const GoopColor *self, float premultiplied[4])
{
  float alpha = 255 * goop_color_clamp_channel (self->alpha);

  premultiplied[0] = goop_color_clamp_channel (self->red) * alpha;
  premultiplied[1] = goop_color_clamp_channel (self->green) * alpha;
  premultiplied[2] = goop_color_clamp_channel (self->blue) * alpha;
  premultiplied[3] = alpha;
}

/* Premultiplied ARGB32. */
static inline uint32_t
goop_color_to_pixel (const GoopColor *self)
{
  float channels[4];

  goop_color_premultiply (self, channels);
  return (uint32_t) (channels[3] + 0.5F) << 24 | (uint32_t) (channels[0] + 0.5F) << 16 |
         (uint32_t) (channels[1] + 0.5F) << 8 | (uint32_t) (channels[2] + 0.5F);
}
