/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the box, the switcher, the dots and the spinner share: their stylesheets, a crisp filter, a painter, and a clock.
 * Motion that nobody would see, or that the user has turned off, is over at once. */

#pragma once

#include "goop-blob-painter.h"
#include "goop-ticker.h"

typedef struct _GoopGooLayer GoopGooLayer;

/* `advance` is given the widget, and INFINITY to end the motion. Holds no reference; free it in finalize. */
GoopGooLayer *goop_goo_layer_new (GtkWidget *widget, GoopTickFunc advance);

void goop_goo_layer_free (GoopGooLayer *self);

/* Whether a change would be animated: the widget is in sight, has been drawn, and motion is not reduced. */
bool goop_goo_layer_animates (GoopGooLayer *self);

/* Redraws, and starts the motion or ends it. */
void goop_goo_layer_wake (GoopGooLayer *self);

/* Begins a frame that lies within `bounds`. Returns the painter for its shapes, or NULL if none of it is in view.
 * `area` is as much as is worth drawing. */
GoopBlobPainter *goop_goo_layer_begin (GoopGooLayer *self,
                                       const GoopBounds *bounds,
                                       double sigma,
                                       const GoopGooStyle *style,
                                       graphene_rect_t *area);

static inline GoopBounds
goop_widget_get_content_bounds (GtkWidget *widget)
{
  return (GoopBounds) { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
}

/* Gives a GtkOrientable its style class and its accessible orientation. */
void goop_widget_show_orientation (GtkWidget *widget, GtkOrientation orientation);

/* Gives a class the role of the stock widget that it stands in for, which differs between versions of GTK. */
void goop_widget_class_copy_role (GtkWidgetClass *widget_class, GType stock_type);
