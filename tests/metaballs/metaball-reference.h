/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Metaballs the plain way: a sum over all balls in double precision. */

#pragma once

#include "goop-metaball-frame.h"
#include "goop-test.h"

typedef struct
{
  const char *name;
  GoopMetaballKernel kernel;
  GoopMetaballBlend blend;
} Variant;

/* The four kernels that add, then the product. */
#define N_SUM_VARIANTS 4
#define N_VARIANTS 5
extern const Variant variants[N_VARIANTS];

typedef struct
{
  double field;    /* for a product, the geometric mean */
  double slope;    /* the length of its gradient */
  double color[4]; /* premultiplied red, green, blue and alpha in 0..255 */
} Sample;

/* `colors` has one for each ball, or is NULL. */
Sample reference_sample (const Variant *variant,
                         const float *balls,
                         const float *colors,
                         int n_balls,
                         double x,
                         double y);

/* Outlines are 2 pixels wide. */
GoopMetaballSettings make_settings (const Variant *variant, GoopMetaballStyle style);

/* goop_metaball_frame_draw() with memory of its own. */
bool draw_frame (const GoopMetaballSettings *settings,
                 cairo_surface_t *surface,
                 const float *balls,
                 gsize n_ball_values,
                 const float *colors,
                 gsize n_colors,
                 GError **error);

/* Renders over old data, and asserts success. */
cairo_surface_t *render_balls (const GoopMetaballSettings *settings,
                               int width,
                               int height,
                               const float *balls,
                               const float *colors,
                               int n_balls);

/* From 0 to 1. */
double get_coverage (cairo_surface_t *surface, int x, int y);

/* Adds PATH/NAME for each of the first `n_variants`. */
void add_variant_tests (const char *path, int n_variants, GTestDataFunc func);
