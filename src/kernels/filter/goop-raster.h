/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Anti-aliased discs, pills and rounded rectangles, drawn over the pixels of a grid. */

#pragma once

#include "goop-grid.h"
#include "goop-simd.h"

/* The points within `radius` of a segment, or of the upright box that has it for a diagonal, in pixels. */
typedef struct
{
  float x, y;
  float run_x, run_y; /* from the segment's start to its end */
  float radius;
  bool is_box;    /* neither run is negative then */
  uint32_t pixel; /* premultiplied ARGB32 */
} GoopPill;

typedef struct
{
  /* `area` lies within the grid's bounds, and has all of the pill that is wanted. No other row is touched. */
  void (*draw) (const GoopGrid *grid, GoopRect area, const GoopPill *pill);

  /* Multiplies a row of pixels by an opacity in 0..255. */
  void (*fade) (uint32_t *pixels, int width, uint16_t opacity);
} GoopRasterKernels;

GOOP_DECLARE_KERNELS (GoopRasterKernels, raster)
