/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Metaballs as the kernels see them: in pixels, checked, and within the range that floats can sum. */

#pragma once

#include "goop-simd.h"

#include <stddef.h>
#include <stdint.h>

static constexpr int GOOP_METABALL_TILE_SIZE = 256;
static constexpr int GOOP_METABALL_MAX_LEVELS = 16;

/* With these bounds, 100,000 balls give a field below 1e12 and a squared gradient below 1e35. */
static constexpr double GOOP_METABALL_LEAST_RADIUS = 1e-2;
static constexpr double GOOP_METABALL_GREATEST_LENGTH = 1e12;

typedef enum
{
  GOOP_FALLOFF_INVERSE_SQUARE,
  GOOP_FALLOFF_BLINN,
  GOOP_FALLOFF_OMURA,
  GOOP_FALLOFF_WYVILL,
  GOOP_FALLOFF_PRODUCT, /* the field is the sum of the inverse squares' binary logarithms */
} GoopFalloff;

typedef struct
{
  float x, y;
  float per_radius_x, per_radius_y; /* 1 / radius along each axis */
  float color[4];                   /* premultiplied, in 0..255 */
} GoopMetaball;

/* Crossing a level inwards adds `color`, and `mix` times the mixed colour of the balls. */
typedef struct
{
  float field;
  float mix;
  float color[4];
} GoopMetaballLevel;

typedef struct
{
  GoopFalloff falloff;
  const GoopMetaball *balls;
  int n_balls;

  GoopMetaballLevel levels[GOOP_METABALL_MAX_LEVELS]; /* from the outside in */
  int n_levels;
  bool mixes; /* whether any level has a `mix` */

  bool outlines; /* a level is a line, rather than all that lies within it */
  float outline_width;

  uint8_t *pixels;
  ptrdiff_t stride;
  int width, height;
} GoopMetaballScene;

typedef struct
{
  /* Replaces the pixels of the tile whose corner is at x, y. `order` is room for n_balls numbers. */
  void (*draw_tile) (const GoopMetaballScene *scene, int x, int y, int32_t *order);
} GoopMetaballKernels;

GOOP_DECLARE_KERNELS (GoopMetaballKernels, metaball)
