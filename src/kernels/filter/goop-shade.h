/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One vector of the filter's result, from the source and the blurred field there. Part of goop-compose.c. */

#pragma once

#include "goop-compose.h"
#include "goop-light.h"

/* The job's settings, as the arithmetic takes them. */
typedef struct
{
  float sharpness, offset;
  VFloat source_if_cut, source_always; /* the source's weight is cut * source_if_cut + source_always */
  VFloat source_hides;                 /* 1 where it covers the goo */
} Shading;

/* How much of the source and of the blurred field go into a result, and its alpha. */
typedef struct
{
  VFloat source, blurred;
  VFloat alpha;
} Mix;

V_INLINE Shading
shading_for_job (const GoopComposeJob *job)
{
  return (Shading){ job->sharpness, job->offset, v_splat (job->shows_source && job->cuts_source),
                    v_splat (!job->cuts_source), v_splat (job->shows_source) };
}

/* The blurred field is in 0..1. The goo has its straight colour, and the cut as its alpha. */
V_INLINE Mix
find_mix (const Shading *shading, VUint pixels, VFloat blurred_alpha)
{
  VFloat source_alpha = v_color_unpack (pixels).alpha;
  VFloat cut = v_cut (blurred_alpha, shading->sharpness, shading->offset);
  VFloat goo_alpha = cut * (255 - source_alpha * shading->source_hides);
  VFloat source = cut * shading->source_if_cut + shading->source_always;

  return (Mix){ source, goo_alpha / v_max (blurred_alpha, v_splat (1e-20F)),
                source_alpha * source + goo_alpha };
}

V_INLINE VColor
apply_mix (Mix mix, VUint pixels, VColor blurred, bool linear)
{
  VColor source = linear ? v_color_unpack_linear (pixels) : v_color_unpack (pixels);
  VColor result = v_color_add_scaled (v_color_scale (source, mix.source), blurred, mix.blurred);

  result.alpha = mix.alpha;
  return linear ? v_color_apply_curve (result, v_encode_srgb) : result;
}

/* A blurred edge is an S-curve, on which (alpha - level) / |gradient| is a poor distance. With u = 2 alpha - 1,
 * Pólya's form of the normal distribution makes u * stretch (u) all but linear in the distance. */
V_INLINE VFloat
stretch (VFloat u)
{
  VFloat square = v_min (u * u, v_splat (0.99999F));
  VFloat exact = v_log2 (1 - square) * (float) -M_LN2 / v_max (square, v_splat (0.01F));

  return v_sqrt (v_select (square < 0.01F, 1 + square / 2, exact));
}

V_INLINE float
straighten_level (float alpha)
{
  return (2 * alpha - 1) * stretch (v_splat (2 * alpha - 1))[0];
}

/* Lays the outline over a result. The slopes are those of the blurred alpha, for each pixel. */
V_INLINE VColor
add_outline (const GoopOutline *outline,
             float straight_level,
             VColor result,
             VFloat alpha,
             VFloat slope_x,
             VFloat slope_y)
{
  VFloat u = 2 * alpha - 1;
  VFloat factor = stretch (u);
  VFloat headroom = 1 - u * u;
  VFloat slope = v_sqrt (slope_x * slope_x + slope_y * slope_y + 1e-20F);
  VFloat distance = (u * factor - straight_level) * headroom * factor / (2 * slope);
  VFloat coverage = v_cut_outline (v_clamp (distance, -1e5F, 1e5F), outline->width);

  /* In the curve's flat ends, the quotient is of two rounding errors. */
  coverage = v_select (headroom > 2e-3F, coverage, v_splat (0));

  return v_color_over (v_color_scale (v_color_splat (outline->color), coverage), result);
}
