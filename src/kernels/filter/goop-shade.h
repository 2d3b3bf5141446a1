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
  const float *one_color;              /* or NULL */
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
  return (Shading) { job->sharpness,
                     job->offset,
                     v_splat (job->shows_source && job->cuts_source),
                     v_splat (!job->cuts_source),
                     v_splat (job->shows_source),
                     job->has_one_color ? job->color : NULL };
}

/* The blurred field is in 0..1. The goo has its straight colour, and the cut as its alpha. */
V_INLINE Mix
find_mix (const Shading *shading, VUint pixels, VFloat blurred_alpha)
{
  VFloat source_alpha = v_color_unpack (pixels).alpha;
  VFloat cut = v_cut (blurred_alpha, shading->sharpness, shading->offset);
  VFloat goo_alpha = cut * (255 - source_alpha * shading->source_hides);
  VFloat source = cut * shading->source_if_cut + shading->source_always;

  return (Mix) { source, goo_alpha / v_max (blurred_alpha, v_splat (1e-20F)),
                 source_alpha * source + goo_alpha };
}

V_INLINE VColor
apply_mix (Mix mix, VUint pixels, VColor blurred, bool linear)
{
  VColor source = linear ? v_color_unpack_linear (pixels) : v_color_unpack (pixels);
  VColor result = v_color_add_scaled (v_color_scale (source, mix.source), blurred, mix.blurred);

  result.alpha = mix.alpha;
  return result;
}

/* Goo of one straight colour in 0..1, with an alpha in 0..255. */
V_INLINE VColor
tint_goo (const float color[3], VFloat alpha)
{
  return (VColor) { alpha * color[0], alpha * color[1], alpha * color[2], alpha };
}

/* A blurred edge is an S-curve, on which (alpha - level) / |gradient| is a poor distance. With u = 2 alpha - 1 and
 * headroom = 1 - u^2, Pólya's form of the normal distribution makes u sqrt (-ln headroom / u^2) all but linear in the
 * distance. This is that root, within 0.1%. */
V_INLINE VFloat
stretch (VFloat headroom)
{
  VFloat t = v_sqrt (v_sqrt (v_max (headroom, v_splat (0))));
  VFloat square = t * t;

  return 3.463145F - 5.778389F * t + square * (6.562227F - 4.693434F * t + 1.447365F * square);
}

V_INLINE float
straighten_level (float alpha)
{
  return (2 * alpha - 1) * stretch (v_splat (4 * alpha * (1 - alpha)))[0];
}

/* The distance to the contour, times the slope of alpha. */
V_INLINE VFloat
find_rise (float straight_level, VFloat alpha)
{
  VFloat u = 2 * alpha - 1;
  VFloat headroom = 1 - u * u;
  VFloat factor = stretch (headroom);

  /* In the curve's flat ends, the distance would be a quotient of two rounding errors. */
  return v_select (headroom > 2e-3F, (u * factor - straight_level) * (0.5F * headroom * factor),
                   v_splat (1e10F));
}

V_INLINE VFloat
find_outline_coverage (float width, VFloat rise, VFloat slope_x, VFloat slope_y)
{
  VFloat distance = rise * v_rsqrt (slope_x * slope_x + slope_y * slope_y + 1e-20F);

  return v_cut_outline (v_min (v_abs (distance), v_splat (width + 1)), width);
}
