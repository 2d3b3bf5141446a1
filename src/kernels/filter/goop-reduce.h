/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Halves a picture, once or twice in a pass, with binomial filters that keep fine detail from aliasing. */

#pragma once

#include "goop-grid.h"
#include "goop-simd.h"

/* The largest block, in cells of the input. */
static constexpr int GOOP_REDUCE_MAX_WIDTH = 992;
static constexpr int GOOP_REDUCE_MAX_HEIGHT = 192;

/* A halving with `taps` weights makes cell i from cells 2 i + 3 - taps to 2 i + 2. The last one before the blur
 * has the most to keep out, and puts cell i where the spline expects it. */
static constexpr int GOOP_REDUCE_TAPS = 4;      /* 1 3 3 1, of variance 3/4 */
static constexpr int GOOP_REDUCE_LAST_TAPS = 6; /* 1 5 10 10 5 1, of variance 5/4 */

typedef struct
{
  GoopGrid input;
  GoopGrid output; /* pairs; what pads its rows is overwritten */
  int n_halvings;  /* 2 for GOOP_GRID_PIXELS unless one is all there is to do; otherwise 1 */
  bool is_last;
} GoopReduceJob;

typedef struct
{
  size_t scratch_size;

  /* Makes one block of the output. Only the last in a row may be other than a multiple of GOOP_MAX_LANES wide. */
  void (*run) (const GoopReduceJob *job, GoopRect block, void *scratch);
} GoopReduceKernels;

GOOP_DECLARE_KERNELS (GoopReduceKernels, reduce)

static inline int
goop_reduce_get_taps (const GoopReduceJob *job, int halving)
{
  return job->is_last && halving == job->n_halvings ? GOOP_REDUCE_LAST_TAPS : GOOP_REDUCE_TAPS;
}

/* The cells that `bounds` reach in one halving. */
static inline GoopRect
goop_reduce_bounds (GoopRect bounds, int taps)
{
  int x = (bounds.x - 1) >> 1;
  int y = (bounds.y - 1) >> 1;

  return (GoopRect) { x, y, ((bounds.x + bounds.width + taps - 2) >> 1) - x,
                      ((bounds.y + bounds.height + taps - 2) >> 1) - y };
}
