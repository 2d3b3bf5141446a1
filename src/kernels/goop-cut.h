/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The cut: how every kind of field becomes coverage, and coverage becomes pixels. */

#pragma once

#include "goop-vector.h"

/* Premultiplied, in 0..255. */
typedef struct
{
  VFloat red, green, blue, alpha;
} VColor;

/* clamp (k * field - b) */
V_INLINE VFloat
v_cut (VFloat field, float sharpness, float offset)
{
  return v_clamp (field * sharpness - offset, 0, 1);
}

/* How much of a pixel a shape covers, from the signed distance to its contour in pixels, positive inside. */
V_INLINE VFloat
v_cut_fill (VFloat distance)
{
  return v_cut (distance, 1, -0.5F);
}

/* The same for a line of some width along the middle of the contour. */
V_INLINE VFloat
v_cut_outline (VFloat distance, float width)
{
  return v_cut_fill (distance + width / 2) - v_cut_fill (distance - width / 2);
}

/* From premultiplied red, green, blue and alpha in 0..255. */
V_INLINE VColor
v_color_splat (const float color[4])
{
  return (VColor) { v_splat (color[0]), v_splat (color[1]), v_splat (color[2]), v_splat (color[3]) };
}

V_INLINE VColor
v_color_scale (VColor color, VFloat factor)
{
  return (VColor) { color.red * factor, color.green * factor, color.blue * factor, color.alpha * factor };
}

/* base + color * factor */
V_INLINE VColor
v_color_add_scaled (VColor base, VColor color, VFloat factor)
{
  return (VColor) { base.red + color.red * factor, base.green + color.green * factor,
                    base.blue + color.blue * factor, base.alpha + color.alpha * factor };
}

V_INLINE VColor
v_color_over (VColor above, VColor below)
{
  return v_color_add_scaled (above, below, 1 - above.alpha * (1 / 255.F));
}

/* From Cairo's ARGB32. */
V_INLINE VColor
v_color_unpack (VUint pixels)
{
  return (VColor) { v_to_float ((VInt) ((pixels >> 16) & 255)), v_to_float ((VInt) ((pixels >> 8) & 255)),
                    v_to_float ((VInt) (pixels & 255)), v_to_float ((VInt) (pixels >> 24)) };
}

/* To Cairo's ARGB32. No channel may be negative or NaN; none comes out above alpha. */
V_INLINE VUint
v_color_pack (VColor color)
{
  VFloat alpha = v_min (color.alpha, v_splat (255));

  return (VUint) v_round (alpha) << 24 | (VUint) v_round (v_min (color.red, alpha)) << 16 |
         (VUint) v_round (v_min (color.green, alpha)) << 8 | (VUint) v_round (v_min (color.blue, alpha));
}
