/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a widget's goo has besides the colours of its blobs, and the CSS nodes that it comes from. */

#pragma once

#include "goop-filter.h"

#include <gtk/gtk.h>

typedef struct
{
  GdkRGBA shadow;  /* clear for none */
  GdkRGBA outline; /* of the line round the goo */
  double outline_width;
  GdkRGBA ground; /* what lies behind the goo, as far as is known */
} GoopGooStyle;

typedef struct _GoopGooNodes GoopGooNodes;

/* Gives the widget the children `ground`, `outline` and `shadow`. */
GoopGooNodes *goop_goo_nodes_new (GtkWidget *widget);

/* Unparents them, so call it in dispose. */
void goop_goo_nodes_free (GoopGooNodes *self);

void goop_goo_nodes_allocate (GoopGooNodes *self);

/* The outline is the filter's own, or else the one for high contrast, or else none. `filter` may be NULL. */
GoopGooStyle goop_goo_nodes_get_style (GoopGooNodes *self, GoopFilter *filter);

/* For a widget without such nodes: no shadow, and under high contrast an outline in the widget's `color`. */
GoopGooStyle goop_widget_get_plain_goo_style (GtkWidget *widget);
