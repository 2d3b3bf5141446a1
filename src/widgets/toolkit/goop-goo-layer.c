/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-goo-layer.h"

#include "goop-style.h"
#include "goop-widget-utils.h"

/* A shadow reaches this far. It also keeps a widget without a size in sight, so that a first blob can grow in it. */
static constexpr double MARGIN = 16;

struct _GoopGooLayer
{
  GtkWidget *widget;
  GoopTickFunc advance;
  GoopTicker *ticker;
  GoopBlobPainter *painter;
  GoopFilter *filter;
  bool may_move;  /* it is in sight, and motion is not reduced */
  bool was_drawn; /* since it was mapped */
};

static void
ensure_styles (GtkWidget *widget)
{
  goop_style_ensure (widget, "/org/goop/toolkit/defaults.css", GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
  goop_style_ensure (widget, "/org/goop/toolkit/controls.css", GOOP_STYLE_PRIORITY_ABOVE_THEME);
}

static bool
on_tick (gpointer data, double seconds)
{
  GoopGooLayer *self = data;

  gtk_widget_queue_draw (self->widget);
  return self->advance (self->widget, seconds);
}

static void
on_ticker_changed (gpointer data)
{
  GoopGooLayer *self = data;

  self->may_move = goop_ticker_is_seen (self->ticker) && !goop_widget_has_reduced_motion (self->widget);
  self->was_drawn &= gtk_widget_get_mapped (self->widget);
  if (!goop_ticker_is_seen (self->ticker))
    goop_blob_painter_release (self->painter);

  goop_goo_layer_wake (self);
}

GoopGooLayer *
goop_goo_layer_new (GtkWidget *widget, GoopTickFunc advance)
{
  GoopGooLayer *self = g_new0 (GoopGooLayer, 1);

  self->widget = widget;
  self->advance = advance;
  self->ticker = goop_ticker_new (widget, on_tick, on_ticker_changed, self);
  self->painter = goop_blob_painter_new (widget);
  self->filter = g_object_new (GOOP_TYPE_FILTER, "crisp", TRUE, NULL);

  ensure_styles (widget);
  g_signal_connect (widget, "notify::root", G_CALLBACK (ensure_styles), NULL);
  return self;
}

void
goop_goo_layer_free (GoopGooLayer *self)
{
  goop_ticker_free (self->ticker);
  goop_blob_painter_free (self->painter);
  g_object_unref (self->filter);
  g_free (self);
}

bool
goop_goo_layer_animates (GoopGooLayer *self)
{
  return self->was_drawn && self->may_move;
}

void
goop_goo_layer_wake (GoopGooLayer *self)
{
  gtk_widget_queue_draw (self->widget);
  if (!goop_goo_layer_animates (self))
    self->advance (self->widget, INFINITY);

  (self->may_move ? goop_ticker_start : goop_ticker_stop) (self->ticker);
}

GoopBlobPainter *
goop_goo_layer_begin (GoopGooLayer *self,
                      const GoopBounds *bounds,
                      double sigma,
                      const GoopGooStyle *style,
                      graphene_rect_t *area)
{
  GoopBounds reach = goop_bounds_inset (*bounds, -MARGIN);
  graphene_rect_t drawing = goop_bounds_to_rect (&reach);

  self->was_drawn = true;
  if (!goop_ticker_choose_area (self->ticker, &drawing, area))
    return NULL;

  goop_filter_set_sigma (self->filter, sigma);
  goop_blob_painter_begin (self->painter, self->filter, style);
  return self->painter;
}

void
goop_widget_show_orientation (GtkWidget *widget, GtkOrientation orientation)
{
  goop_widget_set_css_class (widget, "horizontal", orientation == GTK_ORIENTATION_HORIZONTAL);
  goop_widget_set_css_class (widget, "vertical", orientation == GTK_ORIENTATION_VERTICAL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_ORIENTATION, orientation,
                                  -1);
  gtk_widget_queue_resize (widget);
}

void
goop_widget_class_copy_role (GtkWidgetClass *widget_class, GType stock_type)
{
  g_autoptr (GTypeClass) stock_class = g_type_class_ref (stock_type);

  gtk_widget_class_set_accessible_role (
      widget_class, gtk_widget_class_get_accessible_role (GTK_WIDGET_CLASS (stock_class)));
}
