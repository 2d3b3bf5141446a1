/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-palette.h"

#include "goop-compat.h"

struct _GoopPalette
{
  const char *const *default_names;
  GStrv names;
  GoopColor *colors;
  guint n_colors;
  GdkRGBA fallback;
};

GoopPalette *
goop_palette_new (const char *const *default_names)
{
  GoopPalette *self = g_new0 (GoopPalette, 1);

  self->default_names = default_names;
  goop_palette_set_names (self, NULL);
  return self;
}

void
goop_palette_free (GoopPalette *self)
{
  g_strfreev (self->names);
  g_free (self->colors);
  g_free (self);
}

const char *const *
goop_palette_get_names (const GoopPalette *self)
{
  return (const char *const *) self->names;
}

bool
goop_palette_set_names (GoopPalette *self, const char *const *names)
{
  if (!names)
    names = self->default_names;

  if (self->names && g_strv_equal (names, (const char *const *) self->names))
    return false;

  g_autofree GoopColor *colors = g_new (GoopColor, g_strv_length ((GStrv) names));
  guint n_colors = 0;

  for (guint i = 0; names[i]; i++)
    {
      /* Names from a UI file include its indentation and empty lines. */
      g_autofree char *name = g_strstrip (g_strdup (names[i]));
      GdkRGBA rgba;

      if (gdk_rgba_parse (&rgba, name))
        colors[n_colors++] = goop_color_from_rgba (&rgba);
      else if (*name)
        {
          g_critical ("“%s” is not a colour", name);
          return false;
        }
    }

  /* The new names may point into the old ones, so copy them before freeing those. */
  GStrv copy = g_strdupv ((GStrv) names);

  g_strfreev (self->names);
  g_free (self->colors);
  self->names = copy;
  self->colors = g_steal_pointer (&colors);
  self->n_colors = n_colors;
  return true;
}

bool
goop_palette_update_fallback (GoopPalette *self, GtkWidget *widget)
{
  GdkRGBA before = self->fallback;

  goop_widget_get_color (widget, &self->fallback);
  return !gdk_rgba_equal (&before, &self->fallback);
}

GoopColor
goop_palette_get_fallback (const GoopPalette *self)
{
  return goop_color_from_rgba (&self->fallback);
}

GoopColor
goop_palette_pick (const GoopPalette *self, guint index)
{
  return self->n_colors > 0 ? self->colors[index % self->n_colors] : goop_palette_get_fallback (self);
}
