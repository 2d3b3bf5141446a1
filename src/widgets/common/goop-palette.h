/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A widget's `colors` property: colours that its shapes take in turn. */

#pragma once

#include "goop-rgba.h"

#include <gtk/gtk.h>

/* All zeros is an empty one. */
typedef struct
{
  GStrv names;
  GoopColor *colors;
  guint n_colors;
  GoopColor fallback; /* what an empty one gives: the widget's CSS `color` */
} GoopPalette;

/* Returns whether it has changed. Blank names are skipped; one that is no colour is a critical warning. */
gboolean goop_palette_set (GoopPalette *self, const char *const *names);

void goop_palette_clear (GoopPalette *self);

/* Call it in snapshot. Returns whether the fallback has changed. */
gboolean goop_palette_update_fallback (GoopPalette *self, GtkWidget *widget);

static inline GoopColor
goop_palette_pick (const GoopPalette *self, guint index)
{
  return self->n_colors > 0 ? self->colors[index % self->n_colors] : self->fallback;
}
