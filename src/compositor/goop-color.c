/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-color-private.h"

#include <string.h>

/**
 * GoopColor:
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 * @alpha: from 0, clear, to 1, opaque
 *
 * An sRGB colour, not premultiplied, for the parts of Goop that need no GTK.
 *
 * Their colour properties hold text, so that a `.ui` file can set them: see
 * [method@Color.parse] and [method@Color.to_string].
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

static void
format (const GoopColor *self, char text[GOOP_COLOR_TEXT_SIZE])
{
  const float channels[] = { self->red, self->green, self->blue, self->alpha };

  text[0] = '#';
  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    g_snprintf (text + 1 + 2 * i, 3, "%02x", (guint) (255 * saturate (channels[i]) + 0.5F));

  if (g_str_has_suffix (text, "ff"))
    text[7] = '\0';
}

gboolean
goop_color_property_set (char text[GOOP_COLOR_TEXT_SIZE], GoopColor *color, const char *value)
{
  GoopColor parsed;

  if (!value || !goop_color_parse (&parsed, value))
    {
      g_critical ("“%s” is not a colour such as #3584e4 or #00000080", value ? value : "NULL");
      return FALSE;
    }

  if (text[0] && goop_color_equal (color, &parsed))
    return FALSE;

  *color = parsed;
  format (color, text);
  return TRUE;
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

/**
 * goop_color_parse:
 * @self: a colour
 * @text: `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, as in CSS
 *
 * Sets a colour from text.
 *
 * Returns: whether @text has one of those forms; if not, the colour is as it was
 */
gboolean
goop_color_parse (GoopColor *self, const char *text)
{
  g_return_val_if_fail (self != NULL && text != NULL, FALSE);

  gsize n_digits = text[0] == '#' ? strspn (text + 1, "0123456789abcdefABCDEF") : 0;
  gsize each = n_digits > 4 ? 2 : 1;
  float channels[4] = { 0, 0, 0, 1 };

  if ((n_digits != 3 * each && n_digits != 4 * each) || text[n_digits + 1] != '\0')
    return FALSE;

  for (gsize i = 0; i < n_digits; i += each)
    channels[i / each] =
        (float) (16 * g_ascii_xdigit_value (text[i + 1]) + g_ascii_xdigit_value (text[i + each])) / 255;

  *self = (GoopColor){ channels[0], channels[1], channels[2], channels[3] };
  return TRUE;
}

/**
 * goop_color_to_string:
 * @self: a colour
 *
 * Writes a colour as `#rrggbb`, or as `#rrggbbaa` if it is not opaque.
 *
 * Returns: (transfer full): the text
 */
char *
goop_color_to_string (const GoopColor *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  char text[GOOP_COLOR_TEXT_SIZE];

  format (self, text);
  return g_strdup (text);
}
