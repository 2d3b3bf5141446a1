/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Expands a coarse field to pixels with a cubic B-spline.
 *
 * Cells are 2^shift pixels apart, and cell i lies on the left edge of pixel i << shift. The pixels from there to
 * the next cell are span i, and depend on cells i - 1 to i + 2.
 *
 * A `bend` from 0 to 1/20 adds that much of the spline's own second derivative. That damps the ripple that a fast
 * change between cells leaves among the pixels, but puts slight corners in the slope. The spline adds a variance of
 * 1/3 + 2 bend cells squared, and a fourth cumulant of -1/30 - 12 bend^2. */

#pragma once

#include "goop-vector.h"

#define GOOP_SPLINE_OUTER(t, bend) ((t) * ((t) * (t) * (1 / 6.F) + (bend)))
#define GOOP_SPLINE_INNER(t, bend) ((t) * ((t) * ((t) * 0.5F - 1) + 3 * (bend)) + (2 / 3.F - 2 * (bend)))

/* The weights of four cells at t in 0..1 along their span, for a float or a VFloat. */
#define GOOP_SPLINE_WEIGHTS(t, bend)                                                                         \
  { GOOP_SPLINE_OUTER (1 - (t), bend), GOOP_SPLINE_INNER (t, bend), GOOP_SPLINE_INNER (1 - (t), bend),       \
    GOOP_SPLINE_OUTER (t, bend) }

/* Their derivatives by t. */
#define GOOP_SPLINE_SLOPES(t, bend)                                                                          \
  { (1 - (t)) * (1 - (t)) * -0.5F - (bend), (t) * ((t) * 1.5F - 2) + 3 * (bend),                             \
    (1 - (t)) * ((t) * 1.5F + 0.5F) - 3 * (bend), (t) * (t) * 0.5F + (bend) }

/* Where the centre of a pixel lies in its span. */
V_INLINE float
goop_spline_locate (int pixel, int shift)
{
  return ((float) (pixel & ((1 << shift) - 1)) + 0.5F) / (float) (1 << shift);
}

/* The same for a vector of pixels from x on. */
V_INLINE VFloat
v_spline_locate (int x, int shift)
{
  VInt pixels = (VInt) { V_EACH_LANE () } + x;

  return (v_to_float (pixels & ((1 << shift) - 1)) + 0.5F) * (1 / (float) (1 << shift));
}

/* Shuffles across a vector are slow, and those within its groups of four lanes are quick. So one of the first kind
 * gives each group the four cells from its first pixel's on, and the second kind picks from those. */
#define V_CELLS_AT_SHIFT_1(lane) ((lane) / 4 * 2 + (lane) % 4)
#define V_CELLS_AT_SHIFT_2(lane) ((lane) / 4 + (lane) % 4)
#define V_CELLS_AT_SHIFT_3(lane) ((lane) / 8 + (lane) % 4)
#define V_PICK_0(lane) ((lane) / 4 * 4)
#define V_PICK_1(lane) (V_PICK_0 (lane) + 1)
#define V_PICK_2(lane) (V_PICK_0 (lane) + 2)
#define V_PICK_3(lane) (V_PICK_0 (lane) + 3)
#define V_PICK_0_AND_1(lane) (V_PICK_0 (lane) + (lane) % 4 / 2)
#define V_PICK_1_AND_2(lane) (V_PICK_0_AND_1 (lane) + 1)
#define V_PICK_2_AND_3(lane) (V_PICK_0_AND_1 (lane) + 2)
#define V_PERMUTE(values, F) V_SHUFFLE (values, values, F)

/* Along a row, for the vector of pixels at x, a multiple of GOOP_LANES. `cells` points at cell (x >> shift) - 1,
 * and up to a vector is read from three cells on. */
V_INLINE VFloat
v_spline_across (const float *cells, int shift, const VFloat weights[4])
{
  if (1 << shift >= GOOP_LANES)
    return cells[0] * weights[0] + cells[1] * weights[1] + cells[2] * weights[2] + cells[3] * weights[3];

  VFloat row = v_load (cells);

  if (shift == 0)
    return row * weights[0] + v_load (cells + 1) * weights[1] + v_load (cells + 2) * weights[2] +
           v_load (cells + 3) * weights[3];

  if (shift == 1)
    {
      VFloat next_row = v_load (cells + 1);
      VFloat near = V_PERMUTE (row, V_CELLS_AT_SHIFT_1);
      VFloat far = V_PERMUTE (next_row, V_CELLS_AT_SHIFT_1);

      return V_PERMUTE (near, V_PICK_0_AND_1) * weights[0] + V_PERMUTE (near, V_PICK_1_AND_2) * weights[1] +
             V_PERMUTE (near, V_PICK_2_AND_3) * weights[2] + V_PERMUTE (far, V_PICK_2_AND_3) * weights[3];
    }

  VFloat near = shift == 2 ? V_PERMUTE (row, V_CELLS_AT_SHIFT_2) : V_PERMUTE (row, V_CELLS_AT_SHIFT_3);

  return V_PERMUTE (near, V_PICK_0) * weights[0] + V_PERMUTE (near, V_PICK_1) * weights[1] +
         V_PERMUTE (near, V_PICK_2) * weights[2] + V_PERMUTE (near, V_PICK_3) * weights[3];
}

/* Between four rows that v_spline_across() gave. */
V_INLINE VFloat
v_spline_down (VFloat a, VFloat b, VFloat c, VFloat d, const float weights[4])
{
  return a * weights[0] + b * weights[1] + c * weights[2] + d * weights[3];
}

/* A span stays between its two middle cells and its two ends, as the points of its Bézier form do. That hugs it far
 * more closely than all four cells would. */
V_INLINE void
v_spline_bound (VFloat a, VFloat b, VFloat c, VFloat d, float bend, VFloat *least, VFloat *greatest)
{
  VFloat start = (a + c) * (1 / 6.F + bend) + b * (2 / 3.F - 2 * bend);
  VFloat end = (b + d) * (1 / 6.F + bend) + c * (2 / 3.F - 2 * bend);

  *least = v_min (v_min (start, end), v_min (b, c));
  *greatest = v_max (v_max (start, end), v_max (b, c));
}
