/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Hover, clicks, touches and drags. The press that opens the menu arrives at the menu, and later ones at its layer.
 * Neither reaches the buttons' own gestures, so the buttons are told of their states here. */

#include "goop-menu-private.h"

/* Further than this, a press has become a drag. */
static constexpr int DRAG_DISTANCE = 12;

/* Slots come first, so that a quick hand need not wait for the items to arrive. */
static GtkWidget *
pick_item (GoopMenu *self, double x, double y, gboolean in_flight)
{
  for (GoopMenuLevel *level = self->top; level; level = level->sublevel)
    for (guint i = 0; i < level->page->len; i++)
      {
        GoopBud *bud = level->page->pdata[i];
        GoopCapsule outline = in_flight ? goop_menu_level_get_outline (level, bud) : bud->slot.capsule;

        outline.radius *= 1 + MAX (0, bud->flight.swell.target);
        if (goop_capsule_contains (&outline, x, y) &&
            (!in_flight || goop_flight_get_opacity (&bud->flight) > 0))
          return GTK_WIDGET (bud->item);
      }

  return NULL;
}

GtkWidget *
goop_menu_pick (GoopMenu *self, GtkWidget *widget, double x, double y)
{
  GoopCapsule toggle = goop_widget_get_capsule (self->toggle, self);
  graphene_point_t point;
  GtkWidget *item;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y), &point))
    return NULL;

  item = pick_item (self, point.x, point.y, FALSE);
  if (!item && goop_capsule_contains (&toggle, point.x, point.y))
    return GTK_WIDGET (self->toggle);

  return item ? item : pick_item (self, point.x, point.y, TRUE);
}

void
goop_menu_set_hovered (GoopMenu *self, GtkWidget *button)
{
  GtkWidget *old = self->hovered;

  self->hovered = button && gtk_widget_is_sensitive (button) ? button : NULL;
  if (old && old != self->hovered)
    gtk_widget_unset_state_flags (old, GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_ACTIVE);

  if (self->hovered)
    {
      goop_widget_set_state_flag (button, GTK_STATE_FLAG_PRELIGHT, TRUE);
      goop_widget_set_state_flag (button, GTK_STATE_FLAG_ACTIVE, button == self->press.button);
    }
}

void
goop_menu_forget_button (GoopMenu *self, GtkWidget *button)
{
  if (self->press.button == button)
    self->press.button = NULL;
  if (self->hovered == button)
    goop_menu_set_hovered (self, NULL);
  if (self->focused == button)
    self->focused = NULL;
}

static GtkWidget *
pick_under (GoopMenu *self, GtkGesture *gesture, double offset_x, double offset_y)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y);
  return goop_menu_pick (self, gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)), x + offset_x,
                         y + offset_y);
}

static void
on_press (GoopMenu *menu, double x, double y, GtkGesture *gesture)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);
  gboolean primary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY;
  GtkWidget *button;

  goop_menu_arrange (self);
  button = pick_under (self, gesture, 0, 0);
  if (self->press.gesture || (!self->open && !(primary && button)))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  /* A row, a header bar or a scrolled window around the menu must not act on it as well. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->press =
      (GoopMenuPress){ gesture, primary && button && gtk_widget_is_sensitive (button) ? button : NULL,
                       !self->open };
  goop_menu_set_hovered (self, button);

  if (!button || !self->open)
    goop_menu_set_open (self, !self->open);
  else if (self->press.button)
    goop_menu_focus_button (self, button);
}

static void
on_drag (GoopMenu *self, double offset_x, double offset_y, GtkGesture *gesture)
{
  if (self->press.gesture != gesture || !self->press.button || !self->open)
    return;

  self->press.dragged |= hypot (offset_x, offset_y) > DRAG_DISTANCE;
  goop_menu_set_hovered (self, pick_under (self, gesture, offset_x, offset_y));
}

/* Focus that left during the press has not closed the menu yet, and a closed one has kept its layer. */
static void
end_press (GoopMenu *self)
{
  gboolean focus_left = self->press.focus_left;

  self->press = (GoopMenuPress){ 0 };
  if (!self->toggle)
    return;

  goop_menu_set_hovered (self, self->open ? self->hovered : NULL);
  if (self->open && self->autohide && focus_left && !self->focused)
    goop_menu_set_open (self, FALSE);
  else if (!self->open)
    goop_menu_wake (self);
}

static void
choose (GoopMenu *self, GtkWidget *button)
{
  GtkWidget *toggle = GTK_WIDGET (self->toggle);
  const GoopMenuPress *press = &self->press;

  if (button == toggle)
    {
      if (press->button == toggle && !press->opened)
        goop_menu_set_open (self, FALSE);
    }
  else if (!button)
    {
      if (press->button == toggle && press->dragged && self->autohide)
        goop_menu_set_open (self, FALSE);
    }
  /* Without a drag, another item under the pointer has come there by itself, and was not chosen. */
  else if (gtk_widget_is_sensitive (button) && (button == press->button || press->dragged))
    g_signal_emit_by_name (button, "clicked");
}

static void
on_release (GoopMenu *menu, double offset_x, double offset_y, GtkGesture *gesture)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event ? gdk_event_get_event_type (event) : GDK_GRAB_BROKEN;

  if (self->press.gesture != gesture)
    return;

  /* A gesture that is cancelled ends too, but not with one of these events. */
  if (self->open && self->press.button && (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END))
    {
      on_drag (self, offset_x, offset_y, gesture);
      choose (self, pick_under (self, gesture, offset_x, offset_y));
    }

  if (type != GDK_BUTTON_RELEASE)
    goop_menu_set_hovered (self, NULL);
  end_press (self);
}

void
goop_menu_add_press_gesture (GoopMenu *self, GtkWidget *widget)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (gesture), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  g_signal_connect_object (gesture, "drag-begin", G_CALLBACK (on_press), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gesture, "drag-update", G_CALLBACK (on_drag), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gesture, "drag-end", G_CALLBACK (on_release), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (gesture));
}
