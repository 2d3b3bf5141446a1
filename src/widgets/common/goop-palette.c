/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-palette.h"

#include "goop-compat.h"

gboolean
goop_palette_set (GoopPalette *self, const char *const *names)
{
  if (self->names && g_strv_equal (names, (const char *const *) self->names))
    return FALSE;

  g_autofree GoopColor *colors = g_new (GoopColor, g_strv_length ((GStrv) names));
  guint n_colors = 0;

  for (guint i = 0; names[i]; i++)
    {
      /* A UI file brings indentation and empty lines along. */
      g_autofree char *name = g_strstrip (g_strdup (names[i]));
      GdkRGBA rgba;

      if (gdk_rgba_parse (&rgba, name))
        colors[n_colors++] = goop_color_from_rgba (&rgba);
      else if (*name)
        {
          g_critical ("“%s” is not a colour", name);
          return FALSE;
        }
    }

  /* The new names may be part of the old ones. */
  GoopPalette parsed = { g_strdupv ((GStrv) names), g_steal_pointer (&colors), n_colors, self->fallback };

  goop_palette_clear (self);
  *self = parsed;
  return TRUE;
}

void
goop_palette_clear (GoopPalette *self)
{
  g_strfreev (self->names);
  g_free (self->colors);
  *self = (GoopPalette){ 0 };
}

gboolean
goop_palette_update_fallback (GoopPalette *self, GtkWidget *widget)
{
  GoopColor before = self->fallback;
  GdkRGBA rgba;

  goop_widget_get_color (widget, &rgba);
  self->fallback = goop_color_from_rgba (&rgba);
  return !goop_color_equal (&before, &self->fallback);
}
