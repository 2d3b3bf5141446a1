/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-popover-hooks.h"

#include "goop-compat.h"
#include "goop-widget-utils.h"

struct _GoopPopoverTakeover
{
  GtkPopover *popover;
  GdkSurface *surface;
  GoopPopoverDrawFunc draw;
  gpointer data;
  gulong stock_handler, handler;
};

typedef struct
{
  GoopPopoverEntryFunc func;
  gpointer data;
} EntryListener;

static const char LISTENER_KEY[] = "goop-entry-listener";

/* The corner of the popover's surface in the coordinates of its parent. GTK 4.8 cannot compute across surfaces. */
static bool
compute_surface_corner (GtkPopover *popover, graphene_point_t *corner)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (popover));
  GtkNative *native = gtk_widget_get_native (parent);
  double x, y;

  if (!surface || !gdk_surface_get_mapped (surface))
    return false;

  gtk_native_get_surface_transform (native, &x, &y);
  return gtk_widget_compute_point (GTK_WIDGET (native), parent,
                                   &GRAPHENE_POINT_INIT (gdk_popup_get_position_x (GDK_POPUP (surface)) - x,
                                                         gdk_popup_get_position_y (GDK_POPUP (surface)) - y),
                                   corner);
}

static graphene_point_t
get_surface_transform (GtkPopover *popover)
{
  double x, y;

  gtk_native_get_surface_transform (GTK_NATIVE (popover), &x, &y);
  return GRAPHENE_POINT_INIT (x, y);
}

GtkWidget *
goop_popover_get_body (GtkPopover *popover)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (popover));

  while (!g_str_equal (gtk_widget_get_css_name (child), "contents"))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

bool
goop_popover_compute_body (GtkPopover *popover, GoopBounds *body)
{
  graphene_point_t corner;
  graphene_rect_t rect;

  if (!compute_surface_corner (popover, &corner) ||
      !gtk_widget_compute_bounds (goop_popover_get_body (popover), GTK_WIDGET (popover), &rect) ||
      gtk_widget_get_width (GTK_WIDGET (popover)) == 0)
    return false;

  graphene_point_t inset = get_surface_transform (popover);

  *body = goop_bounds_from_rect (graphene_rect_offset (&rect, corner.x + inset.x, corner.y + inset.y));
  return true;
}

GdkRGBA
goop_popover_get_background (GtkPopover *popover)
{
  constexpr int SIZE = 100;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);

  goop_snapshot_append_background (snapshot, goop_popover_get_body (popover), SIZE, SIZE);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, -SIZE / 2.0, -SIZE / 2.0);
  if (node)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  guint32 pixel = *(guint32 *) cairo_image_surface_get_data (surface);
  float alpha = MAX (pixel >> 24, 1);

  cairo_surface_destroy (surface);
  return (GdkRGBA){ (pixel >> 16 & 255) / alpha, (pixel >> 8 & 255) / alpha, (pixel & 255) / alpha,
                    (pixel >> 24) / 255.F };
}

static gboolean
on_render (GoopPopoverTakeover *self, cairo_region_t *region)
{
  GtkWidget *widget = GTK_WIDGET (self->popover);
  graphene_point_t inset = get_surface_transform (self->popover);
  graphene_point_t corner = {};
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  compute_surface_corner (self->popover, &corner);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x + inset.x, corner.y + inset.y));
  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

  g_autoptr (GskRenderNode) picture = gtk_snapshot_free_to_node (snapshot);

  snapshot = gtk_snapshot_new ();
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-corner.x, -corner.y));
  self->draw (self->data, snapshot, picture);

  g_autoptr (GskRenderNode) frame = gtk_snapshot_free_to_node (snapshot);

  /* A popup stays unmapped, and so without input, until it has drawn something. */
  if (!frame)
    frame = gsk_color_node_new (&(GdkRGBA){}, &GRAPHENE_RECT_INIT (0, 0, 1, 1));

  goop_surface_clear_opaque_region (self->surface);
  gsk_renderer_render (gtk_native_get_renderer (GTK_NATIVE (widget)), frame, region);
  return TRUE;
}

/* A popover draws nothing but its body and its arrow, and its surface is sized by their style. So the surface's
 * `render` signal is the one place where more can be drawn without moving it. */
GoopPopoverTakeover *
goop_popover_takeover_new (GtkPopover *popover, GoopPopoverDrawFunc draw, gpointer data)
{
  GoopPopoverTakeover *self = g_new (GoopPopoverTakeover, 1);

  *self = (GoopPopoverTakeover){ popover, g_object_ref (gtk_native_get_surface (GTK_NATIVE (popover))), draw,
                                 data };
  self->stock_handler =
      g_signal_handler_find (self->surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                             g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, NULL, NULL, popover);
  g_signal_handler_block (self->surface, self->stock_handler);
  self->handler = g_signal_connect_swapped (self->surface, "render", G_CALLBACK (on_render), self);
  return self;
}

void
goop_popover_takeover_queue_draw (GoopPopoverTakeover *self)
{
  gdk_surface_queue_render (self->surface);
}

void
goop_popover_takeover_free (GoopPopoverTakeover *self)
{
  g_signal_handler_disconnect (self->surface, self->handler);
  if (g_signal_handler_is_connected (self->surface, self->stock_handler))
    {
      g_signal_handler_unblock (self->surface, self->stock_handler);
      gdk_surface_queue_render (self->surface);
    }

  g_object_unref (self->surface);
  g_free (self);
}

/* The label of a row, or NULL if the widget is not a row. `leads_to_page` tells whether it opens or leaves a submenu. */
static char *
get_row_label (GtkWidget *widget, GType row_type, bool *leads_to_page)
{
  g_autofree char *menu_name = NULL;
  char *text = NULL;

  if (G_OBJECT_TYPE (widget) == row_type)
    g_object_get (widget, "text", &text, "menu-name", &menu_name, NULL);

  *leads_to_page = menu_name != NULL;
  return text;
}

/* Returns whether `row` was reached. */
static bool
count_namesakes (GtkWidget *widget, GtkWidget *row, const char *label, guint *count)
{
  bool leads_to_page;
  g_autofree char *text = get_row_label (widget, G_OBJECT_TYPE (row), &leads_to_page);

  if (widget == row)
    return true;

  *count += text && !leads_to_page && g_str_equal (text, label);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !text;
       child = gtk_widget_get_next_sibling (child))
    if (count_namesakes (child, row, label, count))
      return true;

  return false;
}

static gboolean
on_row_clicked (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *row = g_value_get_object (values);
  GtkNative *popover = gtk_widget_get_native (row);
  const EntryListener *listener = popover ? g_object_get_data (G_OBJECT (popover), LISTENER_KEY) : NULL;
  GtkWidget *page = row;
  bool leads_to_page;
  guint n_earlier = 0;

  if (!listener)
    return TRUE;

  g_autofree char *label = get_row_label (row, G_OBJECT_TYPE (row), &leads_to_page);

  while (page && !GTK_IS_STACK (gtk_widget_get_parent (page)))
    page = gtk_widget_get_parent (page);
  if (!label || leads_to_page || !page)
    return TRUE;

  /* A submenu's page begins with the row that leads back, and that bears its label. */
  g_autofree char *title =
      get_row_label (gtk_widget_get_first_child (page), G_OBJECT_TYPE (row), &leads_to_page);

  count_namesakes (page, row, label, &n_earlier);
  listener->func (listener->data, leads_to_page ? title : NULL, label, n_earlier);
  return TRUE;
}

/* The rows are of a private type that is known by its name, and tell nothing of their entries but the label. */
void
goop_popover_set_entry_func (GtkPopover *popover, GoopPopoverEntryFunc func, gpointer data)
{
  static gulong hook;
  GType row_type = g_type_from_name ("GtkModelButton");

  if (!hook && row_type && g_type_class_ref (row_type))
    hook = g_signal_add_emission_hook (g_signal_lookup ("clicked", row_type), 0, on_row_clicked, NULL, NULL);

  g_object_set_data_full (G_OBJECT (popover), LISTENER_KEY,
                          func ? g_memdup2 (&(EntryListener){ func, data }, sizeof (EntryListener)) : NULL,
                          g_free);
}
