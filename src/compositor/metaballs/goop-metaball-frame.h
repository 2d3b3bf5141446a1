/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One picture of metaballs: checks the caller's numbers, turns them into pixels, and shares out the tiles. */

#pragma once

#include "goop-memory.h"
#include "goop-metaball-types.h"

#include <cairo.h>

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
} GoopMetaballSettings;

static inline bool
goop_metaball_settings_multiplies (const GoopMetaballSettings *settings)
{
  return settings->kernel == GOOP_METABALL_KERNEL_INVERSE_SQUARE &&
         settings->blend == GOOP_METABALL_BLEND_PRODUCT;
}

/* Replaces every pixel of an ARGB32 image surface, or after an error leaves it as it was. The colours repeat if there
 * are fewer than balls, and with none the balls are black. */
[[nodiscard]] bool goop_metaball_frame_draw (const GoopMetaballSettings *settings,
                                             GoopScratch *scratch,
                                             cairo_surface_t *surface,
                                             const float *balls,
                                             gsize n_ball_values,
                                             const float *colors,
                                             gsize n_colors,
                                             GError **error);
