/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What closes an open menu from outside: a click or the focus going elsewhere, another menu, scrolling, a change
 * of page, or a change in the list whose row it is in. */

#include "goop-menu-private.h"

struct _GoopMenuWatch
{
  GoopMenu *menu;
  GPtrArray *watched;
  GtkEventController *keys;
  GtkEventController *clicks;
  gboolean in_list;

  /* As they were after the last layout. */
  graphene_point_t position;
  double scrolled;
  gboolean revealing;
};

/* GTK is used from one thread. */
static GoopMenuWatch *latest;

static void
dismiss (GoopMenuWatch *self)
{
  if (self->menu->autohide)
    goop_menu_set_open (self->menu, FALSE);
}

static void
close_now (GoopMenuWatch *self)
{
  goop_menu_close_now (self->menu);
}

static void
on_focus_moved (GoopMenuWatch *self, GParamSpec *pspec, GtkRoot *root)
{
  GoopMenu *menu = self->menu;
  GtkWidget *focus = gtk_root_get_focus (root);

  /* The focus is nowhere for a moment when Tab wraps round, and when its item is disabled. */
  if (!focus)
    return;

  menu->focused =
      goop_widget_is_within (focus, menu) ? gtk_widget_get_ancestor (focus, GTK_TYPE_BUTTON) : NULL;
  if (menu->press.button)
    menu->press.focus_left = !menu->focused;
  else if (!menu->focused)
    dismiss (self);
}

static void
on_active_changed (GoopMenuWatch *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    dismiss (self);
}

static gboolean
on_event (GoopMenuWatch *self, GdkEvent *event, GtkEventController *controller)
{
  GtkWidget *native = gtk_event_controller_get_widget (controller);
  GdkEventType type = gdk_event_get_event_type (event);
  double x, y, shadow_x, shadow_y;

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) || !gdk_event_get_position (event, &x, &y))
    return FALSE;

  /* A press on the layer is the layer's business. This one goes on to its target. */
  gtk_native_get_surface_transform (GTK_NATIVE (native), &shadow_x, &shadow_y);
  if (gtk_widget_pick (native, x - shadow_x, y - shadow_y, GTK_PICK_DEFAULT) != self->menu->layer)
    dismiss (self);

  return FALSE;
}

/* No call tells that a row is bound to another item, but only a removal does that to a row that stays in place. */
static void
on_list_changed (GoopMenuWatch *self, guint position, guint n_removed)
{
  if (n_removed > 0)
    close_now (self);
}

/* The page that it is on stays mapped during the transition. */
static void
on_page_changed (GoopMenuWatch *self, GParamSpec *pspec, GObject *stack)
{
  g_autoptr (GtkWidget) page = NULL;

  g_object_get (stack, "visible-child", &page, NULL);
  if (!page || !goop_widget_is_within (GTK_WIDGET (self->menu), page))
    close_now (self);
}

static void
listen (GoopMenuWatch *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (object, signal, callback, self);
  g_ptr_array_add (self->watched, g_object_ref (object));
}

static void
watch_ancestor (GoopMenuWatch *self, GtkWidget *ancestor)
{
  GParamSpec *page = g_object_class_find_property (G_OBJECT_GET_CLASS (ancestor), "visible-child");

  /* By its property, this also finds libadwaita's stacks. */
  if (page && page->value_type == GTK_TYPE_WIDGET)
    listen (self, ancestor, "notify::visible-child", G_CALLBACK (on_page_changed));

  if (GTK_IS_LIST_VIEW (ancestor) || GTK_IS_GRID_VIEW (ancestor))
    {
      g_autoptr (GListModel) model = NULL;

      self->in_list = TRUE;
      listen (self, ancestor, "notify::model", G_CALLBACK (close_now));
      g_object_get (ancestor, "model", &model, NULL);
      if (model)
        listen (self, model, "items-changed", G_CALLBACK (on_list_changed));
    }
}

static double
get_scrolled_distance (GtkWidget *widget)
{
  double distance = 0;

  for (; !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (GTK_IS_SCROLLABLE (widget))
      {
        GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget));
        GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget));

        distance +=
            (across ? gtk_adjustment_get_value (across) : 0) + (down ? gtk_adjustment_get_value (down) : 0);
      }

  return distance;
}

/* Focusing the toggle makes a viewport scroll it into view, and a list its whole row. */
static gboolean
is_partly_scrolled_out (GtkWidget *menu)
{
  GtkWidget *list = gtk_widget_get_ancestor (menu, GTK_TYPE_LIST_BASE);
  GtkWidget *target = menu;
  graphene_rect_t area;

  while (list && gtk_widget_get_parent (target) != list)
    target = gtk_widget_get_parent (target);

  return !goop_widget_compute_visible_area (target, &area) ||
         area.size.width < gtk_widget_get_width (target) - 0.5 ||
         area.size.height < gtk_widget_get_height (target) - 0.5;
}

gboolean
goop_menu_watch_has_scrolled (GoopMenuWatch *self)
{
  GtkWidget *menu = GTK_WIDGET (self->menu);
  GoopMenuWatch before = *self;

  if (!gtk_widget_compute_point (menu, self->menu->layer, graphene_point_zero (), &self->position))
    return FALSE;

  self->scrolled = get_scrolled_distance (menu);
  self->revealing = self->revealing && is_partly_scrolled_out (menu);

  /* A resize moves the toggle without scrolling, and a list may change its adjustment without moving a row. */
  return self->menu->autohide && self->menu->has_drawn && !before.revealing &&
         self->scrolled != before.scrolled && !graphene_point_near (&self->position, &before.position, 0.5f);
}

gboolean
goop_menu_watch_is_in_list (GoopMenuWatch *self)
{
  return self->in_list;
}

static GtkEventController *
capture (GtkWidget *widget, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

static gboolean
remove_controller (gpointer controller)
{
  if (gtk_event_controller_get_widget (controller))
    gtk_widget_remove_controller (gtk_event_controller_get_widget (controller), controller);

  return G_SOURCE_REMOVE;
}

void
goop_event_controller_retire (GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  g_idle_add_full (G_PRIORITY_HIGH, remove_controller, g_object_ref (controller), g_object_unref);
}

GoopMenuWatch *
goop_menu_watch_new (GoopMenu *menu)
{
  GoopMenuWatch *self = g_new0 (GoopMenuWatch, 1);
  GtkWidget *widget = GTK_WIDGET (menu);
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkRoot *root = gtk_widget_get_root (widget);

  self->menu = menu;
  self->watched = g_ptr_array_new_with_free_func (g_object_unref);
  self->revealing = TRUE;
  goop_menu_watch_has_scrolled (self);

  /* Captured there, Escape comes before a dialog's or an application's shortcut. */
  self->keys = capture (native, goop_menu_create_key_controller (menu));
  self->clicks = capture (native, gtk_event_controller_legacy_new ());
  g_signal_connect_swapped (self->clicks, "event", G_CALLBACK (on_event), self);

  if (GTK_IS_WINDOW (root))
    {
      listen (self, root, "notify::focus-widget", G_CALLBACK (on_focus_moved));
      listen (self, root, "notify::is-active", G_CALLBACK (on_active_changed));
    }

  for (GtkWidget *ancestor = widget; ancestor; ancestor = gtk_widget_get_parent (ancestor))
    watch_ancestor (self, ancestor);

  if (menu->autohide)
    latest = self;

  return self;
}

void
goop_menu_watch_free (GoopMenuWatch *self)
{
  if (latest == self)
    latest = NULL;

  for (guint i = 0; i < self->watched->len; i++)
    g_signal_handlers_disconnect_by_data (self->watched->pdata[i], self);

  goop_event_controller_retire (self->keys);
  goop_event_controller_retire (self->clicks);
  g_ptr_array_unref (self->watched);
  g_free (self);
}

void
goop_menu_dismiss_latest (void)
{
  if (latest)
    dismiss (latest);
}
