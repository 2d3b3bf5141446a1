/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Halves a picture, up to three times in one pass, with binomial filters that keep fine detail from aliasing. */

#pragma once

#include "goop-grid.h"
#include "goop-simd.h"

#include <stdbool.h>

#define GOOP_REDUCE_MAX_HALVINGS 3

/* A halving with `taps` weights makes cell i from cells 2 i + 3 - taps to 2 i + 2. The last one before the blur
 * has the most to keep out, and puts cell i where the spline expects it. */
#define GOOP_REDUCE_TAPS 4      /* 1 3 3 1, of variance 3/4 */
#define GOOP_REDUCE_LAST_TAPS 6 /* 1 5 10 10 5 1, of variance 5/4 */

typedef struct
{
  GoopGrid input;
  GoopGrid output; /* pairs, in rows that are padded to GOOP_MAX_LANES */
  int n_halvings;
  bool is_last;
} GoopReduceJob;

typedef struct
{
  size_t (*measure_scratch) (const GoopReduceJob *job, int block_width);

  /* Makes one block of the output. */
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

  return (GoopRect){ x, y, ((bounds.x + bounds.width + taps - 2) >> 1) - x,
                     ((bounds.y + bounds.height + taps - 2) >> 1) - y };
}
