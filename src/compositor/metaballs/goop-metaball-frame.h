/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One picture of metaballs: checks the caller's numbers, turns them into pixels, and shares out the tiles. */

#pragma once

#include "goop-memory.h"
#include "goop-metaball-renderer.h"

/* A ball is x, y and radius, and a colour is red, green, blue and alpha. */
static constexpr int GOOP_METABALL_BALL_VALUES = 3;
static constexpr int GOOP_METABALL_COLOR_VALUES = 4;

/* Laid out as the GVariant type (ddddd). */
typedef struct
{
  double level;
  double red, green, blue, alpha;
} GoopMetaballBand;

typedef struct
{
  GoopMetaballKernel kernel;
  GoopMetaballBlend blend;
  GoopMetaballStyle style;
  double outline_width;
  GoopMetaballBand bands[GOOP_METABALL_MAX_BANDS]; /* by rising level */
  gsize n_bands;
} GoopMetaballLook;

static inline gboolean
goop_metaball_look_multiplies (const GoopMetaballLook *look)
{
  return look->kernel == GOOP_METABALL_KERNEL_INVERSE_SQUARE && look->blend == GOOP_METABALL_BLEND_PRODUCT;
}

/* As goop_metaball_renderer_render(), with the caller's memory. */
gboolean goop_metaball_frame_draw (const GoopMetaballLook *look,
                                   GoopScratch *scratch,
                                   cairo_surface_t *surface,
                                   const float *balls,
                                   gsize n_ball_values,
                                   const float *colors,
                                   gsize n_color_values,
                                   GError **error);

const GoopMetaballLook *goop_metaball_renderer_get_look (GoopMetaballRenderer *self);
