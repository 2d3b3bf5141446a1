/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-steering.h"

#include "goop-i18n.h"
#include "goop-style.h"

static constexpr float SMALL_STEP = 16;
static constexpr float BIG_STEP = 64;

struct _GoopSteering
{
  GtkWidget *widget;
  GtkWidget *button;
  GtkEventController *motion;
  GtkGesture *drag;
  GoopSteeringFunc changed;
  GoopSteeringFunc act;
  GoopSteeringLocateFunc locate;
  gpointer data;

  graphene_point_t rest;    /* in units of the widget's size, so that it keeps its place in a resize */
  graphene_point_t pointer; /* where it was last seen */
  bool follows_pointer;
  bool pointer_pressed;
  bool enter_pressed;
  bool dragged; /* too far for a click */
};

static void
act (GoopSteering *self)
{
  if (self->act)
    self->act (self->data);
}

static bool
is_on_button (GoopSteering *self, double x, double y)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (self->button, self->widget, &bounds) &&
         graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x, y));
}

static void
move_pointer (GoopSteering *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->follows_pointer = self->pointer_pressed || !is_on_button (self, x, y);
  self->changed (self->data);
}

static void
on_motion (GoopSteering *self, double x, double y)
{
  /* GTK repeats the last motion event after a layout. That must not undo a move by the arrow keys. */
  if (!graphene_point_near (&self->pointer, &GRAPHENE_POINT_INIT (x, y), 0.01f))
    move_pointer (self, x, y);
}

static void
on_leave (GoopSteering *self)
{
  self->follows_pointer = self->pointer_pressed;
  self->changed (self->data);
}

static void
on_drag_begin (GoopSteering *self, double x, double y)
{
  if (is_on_button (self, x, y))
    {
      gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pointer_pressed = true;
  self->dragged = false;
  move_pointer (self, x, y);
}

static void
on_drag_update (GoopSteering *self, double offset_x, double offset_y)
{
  double x, y;

  if (!self->pointer_pressed || !gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y))
    return;

  self->dragged |= gtk_drag_check_threshold (self->widget, 0, 0, (int) offset_x, (int) offset_y);
  move_pointer (self, x + offset_x, y + offset_y);
}

static void
on_drag_cancel (GoopSteering *self)
{
  self->dragged = true;
}

static void
on_drag_end (GoopSteering *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (self->drag));
  bool stays = event && gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE; /* unlike a finger */
  bool was_pressed = self->pointer_pressed;

  self->pointer_pressed = false;
  if (was_pressed && !self->dragged)
    act (self);

  self->follows_pointer &= stays && gtk_widget_contains (self->widget, self->pointer.x, self->pointer.y);
  self->changed (self->data);
}

/* A widget that is not mapped never hears of the release. */
static void
on_unmap (GoopSteering *self)
{
  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->drag));
}

static void
step (GoopSteering *self, float right, float down)
{
  graphene_point_t point = self->locate ? self->locate (self->data) : goop_steering_get_point (self);
  float width = (float) MAX (gtk_widget_get_width (self->widget), 1);
  float height = (float) MAX (gtk_widget_get_height (self->widget), 1);

  self->rest.x = CLAMP ((point.x + right) / width, 0, 1);
  self->rest.y = CLAMP ((point.y + down) / height, 0, 1);
  self->follows_pointer = false;
  self->changed (self->data);
}

static bool
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static gboolean
on_key_pressed (GoopSteering *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  float distance = modifiers & GDK_SHIFT_MASK ? BIG_STEP : SMALL_STEP;

  if (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left)
    step (self, -distance, 0);
  else if (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
    step (self, distance, 0);
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)
    step (self, 0, -distance);
  else if (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
    step (self, 0, distance);
  else if (!is_enter (keyval))
    return GDK_EVENT_PROPAGATE;
  else if (!self->enter_pressed)
    {
      /* Act now. GtkButton would wait a quarter of a second, by which time the point may have moved. */
      self->enter_pressed = true;
      self->changed (self->data);
      act (self);
    }

  return GDK_EVENT_STOP;
}

static void
on_key_released (GoopSteering *self, guint keyval)
{
  if (!is_enter (keyval))
    return;

  self->enter_pressed = false;
  self->changed (self->data);
}

static void
on_button_state_changed (GoopSteering *self, GtkStateFlags before)
{
  GtkStateFlags changes = before ^ gtk_widget_get_state_flags (self->button);

  /* The release of Enter goes to whatever has the focus by then. */
  if (changes & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_BACKDROP))
    {
      self->enter_pressed = false;
      self->changed (self->data);
    }
}

static void
ensure_style (GtkWidget *button)
{
  goop_style_ensure (button, "/org/goop/common/steering.css", GOOP_STYLE_PRIORITY_ABOVE_THEME);
}

static void
add_button (GoopSteering *self, const char *description)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);

  self->button = g_object_ref_sink (gtk_button_new_with_label (_ ("Move")));
  gtk_widget_add_controller (self->button, keys);
  gtk_widget_add_css_class (self->button, "goop-move");
  gtk_widget_set_halign (self->button, GTK_ALIGN_START);
  gtk_widget_set_valign (self->button, GTK_ALIGN_END);
  gtk_widget_set_tooltip_text (self->button, description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_set_parent (self->button, self->widget);
  ensure_style (self->button);

  /* Install the style on realize, because the window may be on another display than the default. */
  g_signal_connect (self->button, "realize", G_CALLBACK (ensure_style), NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (act), self);
  g_signal_connect_swapped (self->button, "state-flags-changed", G_CALLBACK (on_button_state_changed), self);
}

GoopSteering *
goop_steering_new (GtkWidget *widget,
                   const char *description,
                   GoopSteeringFunc changed,
                   GoopSteeringFunc act_func,
                   gpointer data)
{
  GoopSteering *self = g_new0 (GoopSteering, 1);

  self->widget = widget;
  self->changed = changed;
  self->act = act_func;
  self->data = data;
  self->rest = GRAPHENE_POINT_INIT (0.5f, 0.5f);
  add_button (self, description);

  self->motion = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (self->motion, "enter", G_CALLBACK (move_pointer), self);
  g_signal_connect_swapped (self->motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (self->motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, g_object_ref (self->motion));

  self->drag = gtk_gesture_drag_new ();
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, g_object_ref (GTK_EVENT_CONTROLLER (self->drag)));
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (on_unmap), self);

  return self;
}

void
goop_steering_detach (GoopSteering *self)
{
  if (!gtk_widget_get_parent (self->button))
    return;

  GtkEventController *controllers[] = { self->motion, GTK_EVENT_CONTROLLER (self->drag) };

  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      g_signal_handlers_disconnect_by_data (controllers[i], self);
      gtk_widget_remove_controller (self->widget, controllers[i]);
    }

  g_signal_handlers_disconnect_by_data (self->widget, self);
  g_signal_handlers_disconnect_by_data (self->button, self);
  gtk_widget_unparent (self->button);
}

void
goop_steering_free (GoopSteering *self)
{
  goop_steering_detach (self);
  g_object_unref (self->button);
  g_object_unref (self->motion);
  g_object_unref (self->drag);
  g_free (self);
}

void
goop_steering_set_locate_func (GoopSteering *self, GoopSteeringLocateFunc locate)
{
  self->locate = locate;
}

bool
goop_steering_get_enabled (GoopSteering *self)
{
  return gtk_widget_get_visible (self->button);
}

void
goop_steering_set_enabled (GoopSteering *self, bool enabled)
{
  GtkPropagationPhase phase = enabled ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE;

  self->follows_pointer = self->pointer_pressed = self->enter_pressed = false;
  gtk_event_controller_set_propagation_phase (self->motion, phase);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->drag), phase);
  gtk_widget_set_visible (self->button, enabled);
}

int
goop_steering_measure (GoopSteering *self, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (self->button, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

void
goop_steering_allocate (GoopSteering *self, int width, int height)
{
  /* The button gets the whole area, and its own alignment puts it in the corner. */
  if (goop_steering_get_enabled (self))
    gtk_widget_allocate (self->button, MAX (width, goop_steering_measure (self, GTK_ORIENTATION_HORIZONTAL)),
                         MAX (height, goop_steering_measure (self, GTK_ORIENTATION_VERTICAL)), -1, NULL);
}

graphene_point_t
goop_steering_get_point (GoopSteering *self)
{
  float width = (float) gtk_widget_get_width (self->widget);
  float height = (float) gtk_widget_get_height (self->widget);

  if (self->follows_pointer)
    return GRAPHENE_POINT_INIT (CLAMP (self->pointer.x, 0, width), CLAMP (self->pointer.y, 0, height));

  return GRAPHENE_POINT_INIT (self->rest.x * width, self->rest.y * height);
}

bool
goop_steering_is_engaged (GoopSteering *self)
{
  return self->follows_pointer || gtk_widget_is_focus (self->button);
}

bool
goop_steering_is_pressed (GoopSteering *self)
{
  return self->pointer_pressed || self->enter_pressed;
}

GtkWidget *
goop_steering_get_button (GoopSteering *self)
{
  return self->button;
}
