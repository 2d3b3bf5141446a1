/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* All that differs between the kinds of ball. Each is a function K of s = distance / radius, with K (1) = 1:
 *
 *   inverse square   1 / s^2
 *   Blinn            exp (1 - s^2)
 *   Omura            8/3 - 2 s^2 up to s = 2/3, then (2 - s)^2 up to s = 2
 *   Wyvill           ((4 - s^2) / 3)^3 up to s = 2
 *
 * `square` is s^2 throughout. */

#pragma once

#include "goop-metaball-kernels.h"
#include "goop-vector.h"

/* Keeps the inverse square finite at its centre, and moves its contour by less than a float can tell. */
static constexpr float FALLOFF_SOFTENING = 1e-7F;

typedef struct
{
  VFloat field;
  VFloat slope;  /* of the field, by `square` */
  VFloat weight; /* of the ball's colour */
} VFalloff;

V_INLINE VFalloff
falloff_evaluate (GoopFalloff falloff, VFloat square)
{
  switch (falloff)
    {
    case GOOP_FALLOFF_BLINN:
      {
        /* The floor keeps the square of the gradient clear of subnormal numbers, which are slow. */
        VFloat field = v_exp2 (v_max (1 - square, v_splat (-20)) * (float) M_LOG2E);
        return (VFalloff) { field, -field, field };
      }

    case GOOP_FALLOFF_OMURA:
      {
        VFloat s = v_sqrt (square);
        VFloat rest = v_max (2 - s, v_splat (0));
        VFloat field = v_select (s < 2 / 3.F, 8 / 3.F - 2 * square, rest * rest);
        return (VFalloff) { field, v_max (-rest / s, v_splat (-2)), field };
      }

    case GOOP_FALLOFF_WYVILL:
      {
        VFloat rest = v_max (4 / 3.F - square * (1 / 3.F), v_splat (0));
        VFloat field = rest * rest * rest;
        return (VFalloff) { field, -rest * rest, field };
      }

    case GOOP_FALLOFF_PRODUCT:
      {
        VFloat weight = 1 / (square + FALLOFF_SOFTENING);
        return (VFalloff) { -v_log2 (square + FALLOFF_SOFTENING), weight * (float) -M_LOG2E, weight };
      }

    case GOOP_FALLOFF_INVERSE_SQUARE:
    default:
      {
        VFloat field = 1 / (square + FALLOFF_SOFTENING);
        return (VFalloff) { field, -field * field, field };
      }
    }
}

/* The square beyond which a ball adds nothing. Blinn's adds 1e-6 there. */
V_INLINE float
falloff_get_support (GoopFalloff falloff)
{
  if (falloff == GOOP_FALLOFF_OMURA || falloff == GOOP_FALLOFF_WYVILL)
    return 4;

  return falloff == GOOP_FALLOFF_BLINN ? 15 : INFINITY;
}

/* Whether a cubic stands in for a ball to within about 1e-4, over a tile that reaches `half_size` radii from a
 * middle at `square`. The inverse square's relative error is 0.6 (half_size / s)^4. The others are bounded by
 * their roughest place: Wyvill's third derivative jumps, and Omura's second. */
V_INLINE bool
falloff_is_smooth (GoopFalloff falloff, float square, float half_size)
{
  switch (falloff)
    {
    case GOOP_FALLOFF_BLINN:
      return half_size < 1 / 6.F;
    case GOOP_FALLOFF_OMURA:
      return half_size < 1 / 64.F;
    case GOOP_FALLOFF_WYVILL:
      return half_size < 1 / 16.F;
    default:
      return square > 64 * half_size * half_size;
    }
}

/* A function of the field that, divided by the length of the gradient, is the distance to the contour at
 * `level`, positive inside. It is (1 - s) |K' (s)| for the s at which K (s) is the field, so it is exact for a
 * lone ball, and unlike (field - level) it does not let the distance fall to zero at a centre.
 *
 * A bounded K is flat at its peak, which a sum of balls reaches on a slope, and that would draw a false ring.
 * So s stops at 1/2, and the result goes on rising with the field that is left over. */
V_INLINE VFloat
falloff_straighten (GoopFalloff falloff, VFloat field, float level)
{
  VFloat ratio = v_max (field * (1 / level), v_splat (1e-6F));

  switch (falloff)
    {
    case GOOP_FALLOFF_BLINN:
      {
        VFloat power = v_log2 (ratio) * (float) M_LN2;
        VFloat bounded = v_min (power, v_splat (0.75F));
        VFloat s = v_sqrt (1 - bounded);
        return level * ratio * ((1 - s) * 2 * s + power - bounded);
      }

    case GOOP_FALLOFF_OMURA:
      {
        /* The outer parabola, carried on inwards, has no peak. */
        VFloat rest = v_sqrt (ratio);
        return level * 2 * rest * (rest - 1);
      }

    case GOOP_FALLOFF_WYVILL:
      {
        VFloat bounded = v_min (ratio, v_splat (125 / 64.F));
        VFloat rest = v_exp2 (v_log2 (bounded) * (1 / 3.F));
        VFloat s = v_sqrt (4 - 3 * rest);
        return level * ((1 - s) * 2 * s * rest * rest + ratio - bounded);
      }

    case GOOP_FALLOFF_PRODUCT:
      {
        /* The inverse square's, in logarithms. Far outside, where that levels off, it goes on falling. */
        VFloat excess = field - level;
        VFloat root = v_exp2 (v_max (excess, v_splat (-4)) * 0.5F);
        return (root - 1) * (float) (2 * M_LOG2E) + v_min (excess + 4, v_splat (0));
      }

    case GOOP_FALLOFF_INVERSE_SQUARE:
    default:
      return level * 2 * ratio * (v_sqrt (ratio) - 1);
    }
}
