/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An open menu is drawn by a childless layer above all else in its window, which also takes the pointer for it.
 * So no ancestor clips it and no sibling covers it, while its items stay its children, with their actions, their
 * style and their place in the focus order. */

#include "goop-menu-private.h"

G_DECLARE_FINAL_TYPE (GoopMenuLayer, goop_menu_layer, GOOP, MENU_LAYER, GtkWidget)

struct _GoopMenuLayer
{
  GtkWidget parent_instance;

  GoopMenu *menu; /* NULL once it is unparented */
  GdkSurface *surface;
  GdkFrameClock *clock;
};

G_DEFINE_FINAL_TYPE (GoopMenuLayer, goop_menu_layer, GTK_TYPE_WIDGET)

static gboolean
is_modal (GoopMenu *menu)
{
  return menu->modal && menu->autohide;
}

/* A window allocates only the children that it knows. A popover's padding is room too, but a window's is its frame. */
static void
fill_parent (GoopMenuLayer *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  graphene_rect_t box;

  if (GTK_IS_NATIVE (parent) || !gtk_widget_compute_bounds (parent, parent, &box))
    graphene_rect_init (&box, 0, 0, gtk_widget_get_width (parent), gtk_widget_get_height (parent));

  goop_widget_allocate_box (self, (int) box.origin.x, (int) box.origin.y, (int) box.size.width,
                            (int) box.size.height);
}

static void
on_layout (GoopMenuLayer *self)
{
  g_autoptr (GoopMenu) menu = g_object_ref (self->menu);
  const GoopBounds *window = &menu->window;

  if (menu->watch && goop_menu_watch_has_scrolled (menu->watch))
    {
      goop_menu_close_now (menu);
      return;
    }

  fill_parent (self);
  goop_menu_arrange (menu);

  if (menu->scrim)
    goop_widget_allocate_box (menu->scrim, (int) floor (window->left), (int) floor (window->top),
                              (int) ceil (window->right - window->left),
                              (int) ceil (window->bottom - window->top));
}

static void
on_motion (GoopMenuLayer *self, double x, double y)
{
  if (self->menu && !self->menu->press.gesture)
    goop_menu_set_hovered (self->menu, goop_menu_pick (self->menu, GTK_WIDGET (self), x, y));
}

static void
on_leave (GoopMenuLayer *self)
{
  if (self->menu)
    goop_menu_set_hovered (self->menu, NULL);
}

static gboolean
goop_menu_layer_contains (GtkWidget *widget, double x, double y)
{
  GoopMenu *menu = GOOP_MENU_LAYER (widget)->menu;

  return menu && menu->open && (is_modal (menu) || goop_menu_pick (menu, widget, x, y));
}

static gboolean
goop_menu_layer_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GoopMenu *menu = GOOP_MENU_LAYER (widget)->menu;
  GtkWidget *button = menu ? goop_menu_pick (menu, widget, x, y) : NULL;
  gboolean answered = FALSE;
  graphene_rect_t area;

  if (!button || !gtk_widget_compute_bounds (button, menu->layer, &area))
    return FALSE;

  g_signal_emit_by_name (button == GTK_WIDGET (menu->toggle) ? GTK_WIDGET (menu) : button, "query-tooltip",
                         (int) (x - area.origin.x), (int) (y - area.origin.y), by_keyboard, tooltip,
                         &answered);
  gtk_tooltip_set_tip_area (
      tooltip, &(GdkRectangle){ area.origin.x, area.origin.y, area.size.width, area.size.height });
  return answered;
}

/* Renderers treat a plain matrix as three-dimensional, and Cairo's cannot draw that, so it is taken apart. */
static void
transform_in_plane (GtkSnapshot *snapshot, const graphene_matrix_t *matrix)
{
  float m[16];
  float scale_x;

  graphene_matrix_to_float (matrix, m);
  scale_x = MAX (hypotf (m[0], m[1]), 1e-6f);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (m[12], m[13]));
  gtk_snapshot_rotate (snapshot, atan2f (m[1], m[0]) * (float) (180 / G_PI));
  gtk_snapshot_scale (snapshot, scale_x, (m[0] * m[5] - m[1] * m[4]) / scale_x);
}

static void
goop_menu_layer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopMenu *menu = GOOP_MENU_LAYER (widget)->menu;
  graphene_matrix_t matrix;

  if (!gtk_widget_compute_transform (GTK_WIDGET (menu), widget, &matrix))
    return;

  transform_in_plane (snapshot, &matrix);
  if (is_modal (menu))
    goop_widget_snapshot_faded (menu->scrim, snapshot, menu->progress.value);

  goop_menu_goo_snapshot (menu->goo, snapshot);
  for (guint i = menu->levels->len; i-- > 0;)
    gtk_widget_snapshot_child (GTK_WIDGET (menu), menu->levels->pdata[i], snapshot);
  gtk_widget_snapshot_child (GTK_WIDGET (menu), GTK_WIDGET (menu->toggle), snapshot);
}

static void
goop_menu_layer_class_init (GoopMenuLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->contains = goop_menu_layer_contains;
  widget_class->query_tooltip = goop_menu_layer_query_tooltip;
  widget_class->snapshot = goop_menu_layer_snapshot;

  gtk_widget_class_set_css_name (widget_class, "goopmenulayer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_menu_layer_init (GoopMenuLayer *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
}

/* A popover draws no child but the one that holds its contents. */
static GtkWidget *
find_host (GtkNative *native)
{
  if (GTK_IS_POPOVER (native) && gtk_popover_get_child (GTK_POPOVER (native)))
    return gtk_widget_get_parent (gtk_popover_get_child (GTK_POPOVER (native)));

  return GTK_WIDGET (native);
}

void
goop_menu_project (GoopMenu *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  GoopMenuLayer *layer;

  if (self->layer)
    return;

  layer = g_object_new (goop_menu_layer_get_type (), NULL);
  layer->menu = self;
  layer->surface = g_object_ref (gtk_native_get_surface (native));
  layer->clock = g_object_ref (gdk_surface_get_frame_clock (layer->surface));
  goop_menu_add_press_gesture (self, GTK_WIDGET (layer));

  /* A change in the menu's children does not mark the layer, so it is drawn anew in every frame that there is. */
  g_signal_connect_swapped (layer->clock, "before-paint", G_CALLBACK (gtk_widget_queue_draw), layer);
  g_signal_connect_data (layer->surface, "layout", G_CALLBACK (on_layout), layer, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  self->layer = GTK_WIDGET (layer);
  self->goo = goop_menu_goo_new (self);
  self->scrim = GTK_WIDGET (goop_menu_swatch_new (GTK_WIDGET (self), "scrim"));
  goop_widget_allocate_box (self->scrim, 0, 0, 0, 0);
  gtk_widget_add_css_class (GTK_WIDGET (self), "gooey");
  gtk_widget_set_parent (self->layer, find_host (native));
  fill_parent (layer);

  /* The menu may have been mapped during a layout, which is then too late for the handler above. */
  gdk_surface_request_layout (layer->surface);
}

void
goop_menu_unproject (GoopMenu *self)
{
  GoopMenuLayer *layer = GOOP_MENU_LAYER (g_steal_pointer (&self->layer));

  if (!layer)
    return;

  goop_menu_set_hovered (self, NULL);
  g_signal_handlers_disconnect_by_data (layer->clock, layer);
  g_signal_handlers_disconnect_by_data (layer->surface, layer);
  g_clear_object (&layer->clock);
  g_clear_object (&layer->surface);
  layer->menu = NULL;

  g_clear_pointer (&self->goo, goop_menu_goo_free);
  g_clear_pointer (&self->scrim, gtk_widget_unparent);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "gooey");
  gtk_widget_unparent (GTK_WIDGET (layer));
}
