/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Halves a picture, once or twice in a pass, with binomial filters that keep fine detail from aliasing. */

#pragma once

#include "goop-grid.h"
#include "goop-simd.h"

/* The largest block, in cells of the input. */
static constexpr int GOOP_REDUCE_MAX_WIDTH = 992;
static constexpr int GOOP_REDUCE_MAX_HEIGHT = 192;

/* A halving has 4, 6 or 8 taps: 1 3 3 1, then 1 5 10 10 5 1, then 1 7 21 35 35 21 7 1. */
static constexpr int GOOP_REDUCE_LEAST_TAPS = 4;
static constexpr int GOOP_REDUCE_MOST_TAPS = 8;

typedef struct
{
  GoopGrid input;
  GoopGrid output; /* pairs; what pads its rows is overwritten */
  int taps;
  bool is_last; /* before the blur */

  /* Whether a halving with the least taps comes first, which is how GOOP_GRID_PIXELS must have such a halving.
   * `taps` is then 4 or 6. */
  bool is_double;
} GoopReduceJob;

typedef struct
{
  size_t scratch_size;

  /* Makes one block of the output. Only the last in a row may be other than a multiple of GOOP_MAX_LANES wide. */
  void (*run) (const GoopReduceJob *job, GoopRect block, void *scratch);
} GoopReduceKernels;

GOOP_DECLARE_KERNELS (GoopReduceKernels, reduce)

/* The first of the cells that a halving makes `cell` from. The last halving moves it half a cell back, to where the
 * spline expects it. */
static inline int
goop_reduce_find_first (int cell, int taps, bool is_last)
{
  return 2 * cell + 1 - taps / 2 - is_last;
}

/* The cells that `bounds` reach in one halving. */
static inline GoopRect
goop_reduce_bounds (GoopRect bounds, int taps, bool is_last)
{
  int first = goop_reduce_find_first (0, taps, is_last);
  int x = (bounds.x - first - taps + 2) >> 1;
  int y = (bounds.y - first - taps + 2) >> 1;

  return (GoopRect) { x, y, ((bounds.x + bounds.width - first + 1) >> 1) - x,
                      ((bounds.y + bounds.height - first + 1) >> 1) - y };
}
