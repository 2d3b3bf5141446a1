/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Between sRGB and linear light. The polynomials are minimax fits to the curved parts of the transfer function;
 * in sRGB terms, they are within 0.013/255 and 0.04/255 of it. */

#pragma once

#include "goop-cut.h"

V_INLINE VFloat
v_decode_srgb (VFloat c)
{
  VFloat curve =
      0.0009168678F +
      c * (0.03274654F + c * (0.5193796F + c * (0.6671646F + c * (-0.3073787F + c * 0.08728132F))));

  return v_select (c <= 0.04045F, c * (1 / 12.92F), curve);
}

V_INLINE VFloat
v_encode_srgb (VFloat light)
{
  VFloat s = v_sqrt (light);
  VFloat tail = 3.898826F + s * (-5.003713F + s * (3.419056F + s * -0.9477661F));
  VFloat curve = -0.04223307F + s * (1.575292F + s * (-1.899611F + s * tail));

  return v_select (light <= 0.0031308F, light * 12.92F, curve);
}

/* A curve acts on straight colour. No channel comes out above alpha, whatever went in. */
V_INLINE VColor
v_color_apply_curve (VColor color, VFloat (*curve) (VFloat))
{
  VFloat inverse = 1 / v_max (color.alpha, v_splat (1e-10F));
  VFloat one = v_splat (1);

  return (VColor) { v_min (curve (v_min (color.red * inverse, one)), one) * color.alpha,
                    v_min (curve (v_min (color.green * inverse, one)), one) * color.alpha,
                    v_min (curve (v_min (color.blue * inverse, one)), one) * color.alpha, color.alpha };
}

V_INLINE VColor
v_color_unpack_linear (VUint pixels)
{
  VColor color = v_color_unpack (pixels);

  return v_any_bit (pixels) ? v_color_apply_curve (color, v_decode_srgb) : color;
}
