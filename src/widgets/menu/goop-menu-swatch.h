/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A CSS node that draws nothing and carries a colour, because a widget can read no colour but its own `color`. */

#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE (GoopMenuSwatch, goop_menu_swatch, GOOP, MENU_SWATCH, GtkWidget)

/* Becomes the first child of `parent`, which is redrawn when the colour changes. */
GoopMenuSwatch *goop_menu_swatch_new (GtkWidget *parent, const char *css_name);

/* The `blob` node of a button. It gives the button the style class for legible ink on its colour. */
GoopMenuSwatch *goop_menu_swatch_new_blob (GtkButton *button);

/* A colour that wins over the CSS one, or NULL. */
const GdkRGBA *goop_menu_swatch_get_override (GoopMenuSwatch *self);
void goop_menu_swatch_set_override (GoopMenuSwatch *self, const GdkRGBA *color);

GdkRGBA goop_menu_swatch_get_color (GoopMenuSwatch *self);

/* The WCAG contrast ratio of two opaque colours, from 1 to 21. */
double goop_rgba_get_contrast (const GdkRGBA *first, const GdkRGBA *second);
