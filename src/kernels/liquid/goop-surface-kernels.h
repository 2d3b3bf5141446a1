/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A liquid's surface: droplets are splatted into a coarse field, which is expanded and cut. */

#pragma once

#include "goop-simd.h"
#include "goop-sprite.h"

#include <stddef.h>
#include <stdint.h>

/* A pixel reads four samples each way, so the grid has this many more than the picture has cells. */
static constexpr int GOOP_SURFACE_HALO = 3;

static constexpr int GOOP_SURFACE_MAX_SHIFT = 6;

/* Sample (i, j) lies at the point ((i - 1) << shift, (j - 1) << shift) of the picture, where the first pixel's
 * centre is (1/2, 1/2). */
typedef struct
{
  int shift;         /* a cell is 2^shift pixels wide */
  int grid_stride;   /* a multiple of GOOP_MAX_LANES */
  float reach;       /* of a sprite, in cells */
  float outer_level; /* of the field: the outline, */
  float fill_level;  /* the inner edge of the meniscus, */
  float deep_level;  /* and where its last glow has faded */
  float meniscus_opacity;

  /* Premultiplied, 0 to 255. A sprite's weight leads from `color` to the meniscus's at 1, and the deep one at -1. */
  float color[4];
  float meniscus_color[4];
  float deep_color[4];

  uint8_t *pixels;
  ptrdiff_t stride;
  int width, height;
} GoopSurfaceScene;

static inline int
goop_surface_get_line_length (const GoopSurfaceScene *scene)
{
  return (scene->width / GOOP_MAX_LANES + 1) * GOOP_MAX_LANES;
}

/* How many floats a band needs: for the field and for the tint, its part of the grid and four expanded lines.
 * The lines come last, since expanding reads a little past the end of the grid. */
static inline size_t
goop_surface_get_scratch_length (const GoopSurfaceScene *scene, int n_rows)
{
  return 2 * ((size_t) (n_rows + GOOP_SURFACE_HALO) * scene->grid_stride +
              4 * (size_t) goop_surface_get_line_length (scene));
}

typedef struct
{
  /* Draws every pixel of `n_rows` rows of cells, from the sprites that reach their samples. */
  void (*draw_band) (const GoopSurfaceScene *scene,
                     int first_row,
                     int n_rows,
                     const GoopSprite *sprites,
                     int n_sprites,
                     float *scratch);
} GoopSurfaceKernels;

GOOP_DECLARE_KERNELS (GoopSurfaceKernels, surface)
