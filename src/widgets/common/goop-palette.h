/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A widget's `colors` property: colours that its shapes take in turn. */

#pragma once

#include "goop-rgba.h"

#include <gtk/gtk.h>

typedef struct _GoopPalette GoopPalette;

/* Keeps `default_names`, and starts with those colours. */
GoopPalette *goop_palette_new (const char *const *default_names);

void goop_palette_free (GoopPalette *self);

const char *const *goop_palette_get_names (const GoopPalette *self);

/* Returns whether it has changed. NULL sets the defaults. Blank names are skipped, and one that is no colour is a
 * critical warning. */
bool goop_palette_set_names (GoopPalette *self, const char *const *names);

/* The fallback is the widget's CSS `color`, which an empty palette gives. Returns whether it has changed. */
bool goop_palette_update_fallback (GoopPalette *self, GtkWidget *widget);

GoopColor goop_palette_get_fallback (const GoopPalette *self);

GoopColor goop_palette_pick (const GoopPalette *self, guint index);

/* Whether a caller's colour for one shape can be used. NULL can: it leaves the choice to the palette. */
static inline bool
goop_palette_accepts (const GdkRGBA *color)
{
  return !color || isfinite (color->red + color->green + color->blue + color->alpha);
}
