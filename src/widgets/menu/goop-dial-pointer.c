/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dial-pointer.h"

#include "goop-widget-utils.h"

/* A press that moves further than the first of these is a drag. It has to pass the second to choose by direction. */
static constexpr double DRAG_DISTANCE = 12;
static constexpr double DEAD_ZONE = 20;

/* How far outside its blob a button still takes a click. A dial that is not modal leaves the middle of each gap to
 * what lies beneath. */
static constexpr double MODAL_REACH = 12;
static constexpr double REACH = 6;

/* A finger that rests this long on an icon asks a question: the dial shows the title, and lifting chooses nothing. */
static constexpr guint QUESTION_MILLISECONDS = 800;

/* A button or a finger that is down. */
typedef struct
{
  GtkGesture *gesture; /* NULL if none is */
  gulong update_handler, end_handler;
  bool has_opened; /* it opened the dial */
  bool can_choose;
  bool is_dragged;
  bool is_aiming;
  bool is_question;
} Press;

struct _GoopDialPointer
{
  const GoopMenuPlace *place;
  GtkWidget *overlay; /* NULL once it is detached */
  GoopLevelStack *stack;
  GoopDialFocus *focus;
  const GoopDialPointerFuncs *funcs;
  GObject *owner;
  GtkWidget *hub;
  GtkEventController *motion;
  GtkGesture *gesture;
  bool is_open;

  Press press;
  GtkWidget *pressed; /* the button that the press began on; this and the next are references */
  GtkWidget *hovered;
  guint question_id;
};

static bool
is_usable (GoopDialPointer *self, GtkWidget *button)
{
  return button && (button == self->hub || goop_level_stack_is_available (self->stack, button));
}

static bool
is_finger (GtkGesture *gesture)
{
  return gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
}

static void
on_rested (gpointer data)
{
  GoopDialPointer *self = data;

  self->question_id = 0;
  self->press.is_question = true;
  self->funcs->changed (self->owner);
}

static void
set_hovered (GoopDialPointer *self, GtkWidget *button)
{
  g_autoptr (GtkWidget) old = g_steal_pointer (&self->hovered);

  self->hovered = is_usable (self, button) ? g_object_ref (button) : NULL;
  if (old && old != self->hovered)
    gtk_widget_unset_state_flags (old, GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_ACTIVE);

  if (self->hovered)
    {
      goop_widget_set_state_flag (button, GTK_STATE_FLAG_PRELIGHT, true);
      goop_widget_set_state_flag (button, GTK_STATE_FLAG_ACTIVE, button == self->pressed);
    }

  if (old == self->hovered)
    return;

  /* A drag that chooses by direction needs no caption, because the hub shows the title. */
  g_clear_handle_id (&self->question_id, g_source_remove);
  self->press.is_question = false;
  if (self->press.gesture && is_finger (self->press.gesture) && !self->press.is_aiming &&
      GOOP_IS_MENU_ITEM (self->hovered) && goop_menu_item_is_icon_only (GOOP_MENU_ITEM (self->hovered)))
    self->question_id = g_timeout_add_once (QUESTION_MILLISECONDS, on_rested, self);

  self->funcs->changed (self->owner);
}

static GtkWidget *
pick_from (GoopDialPointer *self, GtkWidget *widget, double x, double y)
{
  graphene_point_t point;

  if (!gtk_widget_compute_point (widget, self->place->anchor, &GRAPHENE_POINT_INIT (x, y), &point))
    return NULL;

  return goop_dial_pointer_pick (self, point.x, point.y);
}

/* The item whose wedge holds a direction. Returns false if the items are not on one ring round the hub. */
static bool
aim (GoopDialPointer *self, double right, double down, GtkWidget **item)
{
  GoopMenuLevel *level = goop_level_stack_get_level (self->stack, 0);
  GoopCapsule hub = goop_widget_get_capsule (self->hub, self->place->anchor);
  GoopMenuLayout layout = self->place->settings->layout;
  double best = -INFINITY;
  double radius = 0;

  for (guint i = 0; i < goop_menu_level_get_page_size (level); i++)
    {
      const GoopSlot *slot = goop_menu_level_get_page_slot (level, i);
      double distance = hypot (slot->anchor_x - hub.x, slot->anchor_y - hub.y);
      double alignment = (right * (slot->anchor_x - hub.x) + down * (slot->anchor_y - hub.y)) / distance;

      if (i > 0 && fabs (distance - radius) > DRAG_DISTANCE)
        return false;

      radius = distance;
      if (alignment > best)
        *item = GTK_WIDGET (goop_menu_level_get_page_item (level, i));
      best = MAX (best, alignment);
    }

  return radius > 0 && (layout == GOOP_MENU_LAYOUT_RING ||
                        (layout == GOOP_MENU_LAYOUT_AUTO && !self->place->settings->show_labels));
}

/* The button that letting go here would choose. */
static GtkWidget *
follow_drag (GoopDialPointer *self, double right, double down)
{
  GtkGesture *gesture = self->press.gesture;
  GtkWidget *item = NULL;
  double x = 0, y = 0;

  /* A floating hub may have been moved from the press, so an item may lie there that the user has not chosen. */
  bool is_directed = self->press.has_opened && self->place->floats;
  bool is_far = hypot (right, down) > (is_directed ? DEAD_ZONE : DRAG_DISTANCE);

  self->press.is_dragged |= is_far;
  self->press.is_aiming =
      is_directed && goop_level_stack_get_depth (self->stack) == 1 && aim (self, right, down, &item);
  if (is_directed && !is_far)
    return NULL;
  if (self->press.is_aiming)
    return item;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y);
  return pick_from (self, gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)), x + right,
                    y + down);
}

static void
on_drag (GoopDialPointer *self, double right, double down)
{
  if (self->is_open && self->press.can_choose)
    set_hovered (self, follow_drag (self, right, down));
}

static void
end_press (GoopDialPointer *self)
{
  g_clear_signal_handler (&self->press.update_handler, self->press.gesture);
  g_clear_signal_handler (&self->press.end_handler, self->press.gesture);
  g_clear_object (&self->press.gesture);
  g_clear_object (&self->pressed);
  g_clear_handle_id (&self->question_id, g_source_remove);
  self->press = (Press){};
}

/* `press` has just ended on `button`, and began on `pressed`. */
static void
choose (GoopDialPointer *self, const Press *press, GtkWidget *pressed, GtkWidget *button)
{
  if (button == self->hub)
    {
      if (pressed == button && !press->has_opened)
        self->funcs->closed (self->owner);
    }
  else if (!button)
    {
      if ((press->has_opened || pressed == self->hub) && press->is_dragged)
        self->funcs->cancelled (self->owner);
    }
  /* Without a drag, another item under the pointer has come there by itself, and was not chosen. */
  else if (is_usable (self, button) && (button == pressed || press->is_dragged))
    g_signal_emit_by_name (button, "clicked");
}

static void
on_release (GoopDialPointer *self, double right, double down, GtkGesture *gesture)
{
  g_autoptr (GObject) owner = g_object_ref (self->owner);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event ? gdk_event_get_event_type (event) : GDK_GRAB_BROKEN;

  self->funcs->arrange (owner);

  /* A gesture that is cancelled ends too, but not with one of these events. */
  bool chooses = (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) && self->is_open &&
                 self->press.can_choose && !self->press.is_question;
  GtkWidget *button = chooses ? follow_drag (self, right, down) : NULL;
  g_autoptr (GtkWidget) pressed = g_steal_pointer (&self->pressed);
  Press press = self->press;

  /* The press is over first, because a choice may grab input and so end the gesture a second time. */
  end_press (self);
  set_hovered (self, type == GDK_BUTTON_RELEASE && !press.is_aiming ? self->hovered : NULL);
  if (chooses)
    choose (self, &press, pressed, button);

  self->funcs->released (owner);
}

static void
begin_press (GoopDialPointer *self, GtkGesture *gesture, GtkWidget *button, Press press)
{
  self->press = press;
  self->press.gesture = g_object_ref (gesture);
  self->pressed = press.can_choose && button ? g_object_ref (button) : NULL;
  self->press.update_handler = g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (on_drag), self);
  self->press.end_handler = g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (on_release), self);

  /* A finger has no hover, so whatever the mouse has left there does not count. */
  set_hovered (self, is_finger (gesture) ? NULL : self->hovered);
  set_hovered (self, button);
}

static void
on_press (GoopDialPointer *self, double x, double y, GtkGesture *gesture)
{
  g_autoptr (GObject) owner = g_object_ref (self->owner);
  bool is_primary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY;

  self->funcs->arrange (owner);
  if (self->press.gesture)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  /* A pointer that has not moved since the dial began to close still presses the overlay, which must outlast that. */
  if (!self->is_open)
    {
      begin_press (self, gesture, NULL, (Press){});
      return;
    }

  GtkWidget *button = pick_from (self, self->overlay, x, y);

  /* A header bar or a list round the anchor must not act on it as well. A context menu takes any button. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  begin_press (self, gesture, button,
               (Press){ .can_choose = (is_primary || self->place->floats) && is_usable (self, button) });

  if (!button)
    self->funcs->closed (owner);
  else if (self->pressed)
    goop_dial_focus_grab (self->focus, button);
}

static void
on_motion (GoopDialPointer *self, double x, double y, GtkEventController *motion)
{
  GdkEvent *event = gtk_event_controller_get_current_event (motion);

  if (self->is_open && !self->press.gesture && !(event && gdk_event_get_event_sequence (event)))
    set_hovered (self, pick_from (self, self->overlay, x, y));
}

static void
on_leave (GoopDialPointer *self)
{
  if (!self->press.gesture)
    set_hovered (self, NULL);
}

static gboolean
on_query_tooltip (GoopDialPointer *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkWidget *button = pick_from (self, self->overlay, x, y);
  gboolean answered = FALSE;
  graphene_rect_t area;

  if (!button || self->press.gesture || !gtk_widget_compute_bounds (button, self->overlay, &area))
    return FALSE;

  g_signal_emit_by_name (button == self->hub && !self->place->floats ? self->place->anchor : button,
                         "query-tooltip", (int) (x - area.origin.x), (int) (y - area.origin.y), by_keyboard,
                         tooltip, &answered);
  gtk_tooltip_set_tip_area (
      tooltip, &(GdkRectangle){ area.origin.x, area.origin.y, area.size.width, area.size.height });
  return answered;
}

GoopDialPointer *
goop_dial_pointer_new (const GoopMenuPlace *place,
                       GtkWidget *overlay,
                       GoopLevelStack *stack,
                       GoopDialFocus *focus,
                       const GoopDialPointerFuncs *funcs,
                       gpointer owner)
{
  GoopDialPointer *self = g_new (GoopDialPointer, 1);

  *self = (GoopDialPointer){ place,
                             overlay,
                             stack,
                             focus,
                             funcs,
                             owner,
                             goop_menu_place_get_hub (place).button,
                             gtk_event_controller_motion_new (),
                             gtk_gesture_drag_new () };

  g_signal_connect_swapped (self->motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (self->motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (self->motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (overlay, self->motion);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->gesture), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->gesture), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->gesture, "drag-begin", G_CALLBACK (on_press), self);
  gtk_widget_add_controller (overlay, GTK_EVENT_CONTROLLER (self->gesture));

  g_signal_connect_swapped (overlay, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  gtk_widget_set_has_tooltip (overlay, TRUE);
  return self;
}

void
goop_dial_pointer_detach (GoopDialPointer *self)
{
  if (!self->overlay)
    return;

  self->is_open = false;
  end_press (self);
  set_hovered (self, NULL);
  g_signal_handlers_disconnect_by_data (self->motion, self);
  g_signal_handlers_disconnect_by_data (self->gesture, self);
  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->overlay), self);
}

void
goop_dial_pointer_free (GoopDialPointer *self)
{
  goop_dial_pointer_detach (self);
  g_free (self);
}

void
goop_dial_pointer_set_open (GoopDialPointer *self, bool is_open)
{
  self->is_open = is_open;
  self->press.can_choose &= is_open;
  goop_dial_pointer_repair (self);
}

void
goop_dial_pointer_take_press (GoopDialPointer *self, GtkGesture *gesture)
{
  end_press (self);
  begin_press (self, gesture, self->place->floats ? NULL : self->hub,
               (Press){ .has_opened = true, .can_choose = true });
}

void
goop_dial_pointer_repair (GoopDialPointer *self)
{
  if (self->pressed && !is_usable (self, self->pressed))
    {
      g_clear_object (&self->pressed);
      self->press.can_choose = false;
    }

  if (self->hovered && !is_usable (self, self->hovered))
    set_hovered (self, NULL);
}

/* An item's final place wins over a blob that is passing over it, so the user need not wait for the items. */
GtkWidget *
goop_dial_pointer_pick (GoopDialPointer *self, double x, double y)
{
  const GoopCapsule point = { x, y };
  GoopCapsule hub = goop_widget_get_capsule (self->hub, self->place->anchor);
  guint n_levels = goop_level_stack_get_depth (self->stack);
  GtkWidget *nearest = self->hub;
  double least_gap = MAX (goop_capsule_get_gap (&hub, &point), 0);

  for (guint depth = 0; depth < n_levels; depth++)
    {
      GoopMenuLevel *level = goop_level_stack_get_level (self->stack, depth);

      for (guint i = 0; i < goop_menu_level_get_page_size (level); i++)
        {
          double gap = goop_capsule_get_gap (&goop_menu_level_get_page_slot (level, i)->capsule, &point);

          if (gap < least_gap)
            nearest = GTK_WIDGET (goop_menu_level_get_page_item (level, i));
          least_gap = MIN (least_gap, gap);
        }
    }

  for (guint depth = 0; depth < n_levels && least_gap > 0; depth++)
    {
      GoopMenuItem *item =
          goop_menu_level_pick_in_flight (goop_level_stack_get_level (self->stack, depth), x, y);

      if (item)
        return GTK_WIDGET (item);
    }

  return least_gap <= (goop_menu_settings_are_modal (self->place->settings) ? MODAL_REACH : REACH) ? nearest
                                                                                                   : NULL;
}

bool
goop_dial_pointer_is_pressed (GoopDialPointer *self)
{
  return self->press.gesture != NULL;
}

bool
goop_dial_pointer_holds_overlay (GoopDialPointer *self)
{
  return self->overlay && self->press.gesture == self->gesture;
}

GtkWidget *
goop_dial_pointer_get_hovered (GoopDialPointer *self)
{
  return self->hovered;
}

bool
goop_dial_pointer_is_aiming (GoopDialPointer *self)
{
  return self->press.is_aiming;
}

GoopMenuItem *
goop_dial_pointer_get_questioned (GoopDialPointer *self)
{
  return self->press.is_question ? GOOP_MENU_ITEM (self->hovered) : NULL;
}
