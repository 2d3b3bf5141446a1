/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Expands a coarse field to pixels with a cubic B-spline.
 *
 * Cells are 2^shift pixels apart, and cell i lies on the left edge of pixel i << shift. The pixels from there to
 * the next cell are span i, and depend on cells i - 1 to i + 2. The spline adds a variance of 1/3 cell squared. */

#pragma once

#include "goop-vector.h"

/* The weights of four cells at t in 0..1 along their span, for a float or a VFloat. */
#define GOOP_SPLINE_WEIGHTS(t) \
  { (1 - (t)) * (1 - (t)) * (1 - (t)) * (1 / 6.F), (t) * (t) * ((t) * 0.5F - 1) + 2 / 3.F, \
    (1 - (t)) * (1 - (t)) * ((t) * -0.5F - 0.5F) + 2 / 3.F, (t) * (t) * (t) * (1 / 6.F) }

/* Their derivatives by t. */
#define GOOP_SPLINE_SLOPES(t) \
  { (1 - (t)) * (1 - (t)) * -0.5F, (t) * ((t) * 1.5F - 2), (1 - (t)) * ((t) * 1.5F + 0.5F), (t) * (t) * 0.5F }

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
  VInt pixels = (VInt){ V_EACH_LANE () } + x;

  return (v_to_float (pixels & ((1 << shift) - 1)) + 0.5F) * (1 / (float) (1 << shift));
}

#define V_LANE_OVER_2(lane) ((lane) / 2)
#define V_LANE_OVER_4(lane) ((lane) / 4)
#define V_LANE_OVER_8(lane) ((lane) / 8)

/* Lane i is cells[i >> shift]. Reads up to a whole vector. */
V_INLINE VFloat
v_spline_spread (const float *cells, int shift)
{
  if (1 << shift >= GOOP_LANES)
    return v_splat (*cells);

  VFloat values = v_load (cells);

  switch (shift)
    {
    case 0:
      return values;
    case 1:
      return V_SHUFFLE (values, values, V_LANE_OVER_2);
    case 2:
      return V_SHUFFLE (values, values, V_LANE_OVER_4);
    default:
      return V_SHUFFLE (values, values, V_LANE_OVER_8);
    }
}

/* Along a row, for the vector of pixels at x, a multiple of GOOP_LANES. `cells` points at cell (x >> shift) - 1. */
V_INLINE VFloat
v_spline_across (const float *cells, int shift, const VFloat weights[4])
{
  return v_spline_spread (cells, shift) * weights[0] + v_spline_spread (cells + 1, shift) * weights[1] +
         v_spline_spread (cells + 2, shift) * weights[2] + v_spline_spread (cells + 3, shift) * weights[3];
}

/* Between four rows that v_spline_across() gave. */
V_INLINE VFloat
v_spline_down (VFloat a, VFloat b, VFloat c, VFloat d, const float weights[4])
{
  return a * weights[0] + b * weights[1] + c * weights[2] + d * weights[3];
}

/* A span stays between the points of its Bézier form, which hug it far more closely than its cells do. */
V_INLINE void
v_spline_bound (VFloat a, VFloat b, VFloat c, VFloat d, VFloat *least, VFloat *greatest)
{
  VFloat third = (c - b) * (1 / 3.F);
  VFloat start = b + ((a - b) + (c - b)) * (1 / 6.F);
  VFloat end = c + ((b - c) + (d - c)) * (1 / 6.F);

  *least = v_min (v_min (start, end), v_min (b + third, c - third));
  *greatest = v_max (v_max (start, end), v_max (b + third, c - third));
}
