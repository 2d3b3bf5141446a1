/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-goo-style.h"

#include "goop-color-node.h"
#include "goop-compat.h"
#include "goop-widget-utils.h"

static constexpr double HIGH_CONTRAST_OUTLINE_WIDTH = 2;

struct _GoopGooNodes
{
  GoopColorNode *shadow, *outline, *ground;
};

GoopGooNodes *
goop_goo_nodes_new (GtkWidget *widget)
{
  GoopGooNodes *self = g_new (GoopGooNodes, 1);

  self->shadow = goop_color_node_new (widget, "shadow");
  self->outline = goop_color_node_new (widget, "outline");
  self->ground = goop_color_node_new (widget, "ground");
  return self;
}

void
goop_goo_nodes_free (GoopGooNodes *self)
{
  goop_clear_child (self->shadow);
  goop_clear_child (self->outline);
  goop_clear_child (self->ground);
  g_free (self);
}

void
goop_goo_nodes_allocate (GoopGooNodes *self)
{
  goop_color_node_allocate (self->shadow);
  goop_color_node_allocate (self->outline);
  goop_color_node_allocate (self->ground);
}

GoopGooStyle
goop_goo_nodes_get_style (GoopGooNodes *self, GoopFilter *filter)
{
  GoopGooStyle style = goop_widget_get_plain_goo_style (GTK_WIDGET (self->outline));

  style.shadow = goop_color_node_get_color (self->shadow);
  style.ground = goop_color_node_get_color (self->ground);
  if (filter && goop_filter_get_outline_width (filter) > 0)
    {
      style.outline = *goop_filter_get_outline_color (filter);
      style.outline_width = goop_filter_get_outline_width (filter);
    }

  return style;
}

GoopGooStyle
goop_widget_get_plain_goo_style (GtkWidget *widget)
{
  GoopGooStyle style = {};

  if (goop_widget_has_high_contrast (widget))
    {
      goop_widget_get_color (widget, &style.outline);
      style.outline_width = HIGH_CONTRAST_OUTLINE_WIDTH;
    }

  return style;
}
