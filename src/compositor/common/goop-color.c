/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-color-private.h"

/**
 * GoopColor:
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 * @alpha: from 0, clear, to 1, opaque
 *
 * An sRGB colour, not premultiplied, for the parts of Goop that need no GTK.
 */
G_DEFINE_BOXED_TYPE (GoopColor, goop_color, goop_color_copy, goop_color_free)

gboolean
goop_color_is_valid (const GoopColor *self)
{
  return self->red >= 0 && self->red <= 1 && self->green >= 0 && self->green <= 1 && self->blue >= 0 &&
         self->blue <= 1 && self->alpha >= 0 && self->alpha <= 1;
}

/* NaN gives 0. */
static float
saturate (float value)
{
  return value > 0 ? MIN (value, 1) : 0;
}

void
goop_color_premultiply (const GoopColor *self, float premultiplied[4])
{
  float alpha = 255 * saturate (self->alpha);

  premultiplied[0] = saturate (self->red) * alpha;
  premultiplied[1] = saturate (self->green) * alpha;
  premultiplied[2] = saturate (self->blue) * alpha;
  premultiplied[3] = alpha;
}

/**
 * goop_color_new:
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 * @alpha: from 0, clear, to 1, opaque
 *
 * Creates a colour.
 *
 * Returns: (transfer full): the new colour
 */
GoopColor *
goop_color_new (float red, float green, float blue, float alpha)
{
  return goop_color_copy (&(GoopColor){ red, green, blue, alpha });
}

/**
 * goop_color_copy:
 * @self: a colour
 *
 * Copies a colour.
 *
 * Returns: (transfer full): the copy
 */
GoopColor *
goop_color_copy (const GoopColor *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_memdup2 (self, sizeof *self);
}

/**
 * goop_color_free:
 * @self: a colour
 *
 * Frees a colour.
 */
void
goop_color_free (GoopColor *self)
{
  g_free (self);
}

/**
 * goop_color_equal:
 * @self: a colour
 * @other: another colour
 *
 * Compares two colours.
 *
 * Returns: whether all their channels are the same
 */
gboolean
goop_color_equal (const GoopColor *self, const GoopColor *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  return self->red == other->red && self->green == other->green && self->blue == other->blue &&
         self->alpha == other->alpha;
}
