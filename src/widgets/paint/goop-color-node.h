/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A CSS node that carries a colour, because a widget can read no colour but its own `color`. Its parent allocates it
 * no room, with goop_color_node_allocate(), and unparents it in dispose. */

#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE (GoopColorNode, goop_color_node, GOOP, COLOR_NODE, GtkWidget)

/* Becomes the first child of `parent`, which is redrawn when the colour changes. */
GoopColorNode *goop_color_node_new (GtkWidget *parent, const char *css_name);

/* A `blob` node, which gives its parent the style classes of goop_widget_pick_ink(). It has an `accent` node. */
GoopColorNode *goop_color_node_new_blob (GtkWidget *parent);

void goop_color_node_allocate (GoopColorNode *self);

/* A colour that wins over the CSS one, or NULL. It fades while the node is insensitive. */
void goop_color_node_set_override (GoopColorNode *self, const GdkRGBA *color);

GdkRGBA goop_color_node_get_color (GoopColorNode *self);
