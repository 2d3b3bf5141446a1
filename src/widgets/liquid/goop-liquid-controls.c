/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid-controls.h"

#include "goop-capsule-nodes.h"
#include "goop-i18n.h"
#include "goop-spring.h"
#include "goop-steering.h"
#include "goop-style.h"

/* A spring turns the jumps of keys and pointer events into a speed. */
static constexpr int HAND_STIFFNESS = 900;
static constexpr double HAND_TOLERANCE = 1.0;

static constexpr int SLIDER_LIMIT = 90;
static constexpr int SLIDER_STEP = 5;
static constexpr int SLIDER_PAGE = 30;

static constexpr int RING_RADIUS = 16;

struct _GoopLiquidControls
{
  GtkWidget *widget;
  GoopSteering *steering;
  GtkWidget *panel;
  GtkWidget *slider;
  const GoopLiquidControlsFuncs *funcs;
  gpointer data;

  GoopSpring x, y;
  bool engaged;
};

static void
on_steered (gpointer data)
{
  GoopLiquidControls *self = data;
  graphene_point_t point = goop_steering_get_point (self->steering);
  bool engaged = goop_steering_is_engaged (self->steering);

  /* A hand that arrives or leaves does not sweep through the liquid on its way. */
  if (!engaged || !self->engaged)
    {
      self->x = (GoopSpring){ point.x };
      self->y = (GoopSpring){ point.y };
    }

  self->x.target = point.x;
  self->y.target = point.y;
  self->engaged = engaged;
  self->funcs->moved (self->data);
}

static void
on_acted (gpointer data)
{
  GoopLiquidControls *self = data;
  graphene_point_t point = goop_steering_get_point (self->steering);

  self->funcs->clicked (self->data, point.x / (float) MAX (gtk_widget_get_width (self->widget), 1),
                        point.y / (float) MAX (gtk_widget_get_height (self->widget), 1));
}

static void
on_slider_moved (GoopLiquidControls *self)
{
  self->funcs->tilted (self->data, gtk_range_get_value (GTK_RANGE (self->slider)));
}

static void
ensure_style (GtkWidget *slider)
{
  goop_style_ensure (slider, "/org/goop/liquid/liquid.css", GOOP_STYLE_PRIORITY_ABOVE_THEME);
}

static void
add_slider (GoopLiquidControls *self)
{
  self->slider =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, -SLIDER_LIMIT, SLIDER_LIMIT, SLIDER_STEP);
  gtk_range_set_increments (GTK_RANGE (self->slider), SLIDER_STEP, SLIDER_PAGE);
  gtk_range_set_value (GTK_RANGE (self->slider), 0);
  gtk_scale_set_has_origin (GTK_SCALE (self->slider), FALSE);
  gtk_scale_add_mark (GTK_SCALE (self->slider), 0, GTK_POS_BOTTOM, NULL);

  /* The liquid runs the way that the knob goes, in any language. */
  gtk_range_set_flippable (GTK_RANGE (self->slider), FALSE);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tilt"),
                                  -1);

  self->panel = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (self->panel, "goop-tilt");
  gtk_box_append (GTK_BOX (self->panel), gtk_label_new (_ ("Tilt")));
  gtk_box_append (GTK_BOX (self->panel), self->slider);
  gtk_widget_set_parent (g_object_ref_sink (self->panel), self->widget);
  ensure_style (self->slider);

  g_signal_connect (self->slider, "realize", G_CALLBACK (ensure_style), NULL);
  g_signal_connect_swapped (self->slider, "value-changed", G_CALLBACK (on_slider_moved), self);
}

GoopLiquidControls *
goop_liquid_controls_new (GtkWidget *widget, const GoopLiquidControlsFuncs *funcs, gpointer data)
{
  GoopLiquidControls *self = g_new0 (GoopLiquidControls, 1);

  self->widget = widget;
  self->funcs = funcs;
  self->data = data;
  self->steering = goop_steering_new (
      self->widget, _ ("The arrow keys stir the liquid, and Enter pours more"), on_steered, on_acted, self);
  add_slider (self);

  return self;
}

void
goop_liquid_controls_detach (GoopLiquidControls *self)
{
  g_signal_handlers_disconnect_by_data (self->slider, self);
  goop_steering_detach (self->steering);
  gtk_widget_unparent (self->panel);
}

void
goop_liquid_controls_free (GoopLiquidControls *self)
{
  goop_steering_free (self->steering);
  g_object_unref (self->panel);
  g_free (self);
}

bool
goop_liquid_controls_get_enabled (GoopLiquidControls *self)
{
  return goop_steering_get_enabled (self->steering);
}

void
goop_liquid_controls_set_enabled (GoopLiquidControls *self, bool enabled)
{
  goop_steering_set_enabled (self->steering, enabled);
  gtk_widget_set_visible (self->panel, enabled);

  /* A hand that was on its way stops where it is. */
  self->engaged = false;
  self->x = (GoopSpring){ .value = self->x.value, .target = self->x.value };
  self->y = (GoopSpring){ .value = self->y.value, .target = self->y.value };
}

/* The tilt can go further than the slider, which must not pull it back. */
void
goop_liquid_controls_show_tilt (GoopLiquidControls *self, double tilt)
{
  g_signal_handlers_block_by_func (self->slider, on_slider_moved, self);
  gtk_range_set_value (GTK_RANGE (self->slider), tilt);
  g_signal_handlers_unblock_by_func (self->slider, on_slider_moved, self);
}

int
goop_liquid_controls_measure (GoopLiquidControls *self, GtkOrientation orientation)
{
  int button = goop_steering_measure (self->steering, orientation);
  int panel;

  gtk_widget_measure (self->panel, orientation, -1, NULL, &panel, NULL, NULL);
  return orientation == GTK_ORIENTATION_HORIZONTAL ? button + panel : MAX (button, panel);
}

void
goop_liquid_controls_allocate (GoopLiquidControls *self, int width, int height)
{
  if (!goop_liquid_controls_get_enabled (self))
    return;

  goop_steering_allocate (self->steering, width, height);
  gtk_widget_allocate (self->panel,
                       MAX (width, goop_liquid_controls_measure (self, GTK_ORIENTATION_HORIZONTAL)),
                       MAX (height, goop_liquid_controls_measure (self, GTK_ORIENTATION_VERTICAL)), -1, NULL);
}

void
goop_liquid_controls_advance (GoopLiquidControls *self, double seconds, GoopTankHand *hand)
{
  double x = self->x.value;
  double y = self->y.value;
  bool x_moves = goop_spring_move (&self->x, HAND_STIFFNESS, 1, HAND_TOLERANCE, seconds);
  bool y_moves = goop_spring_move (&self->y, HAND_STIFFNESS, 1, HAND_TOLERANCE, seconds);

  *hand = (GoopTankHand){
    .x = (float) (x + self->x.value) / 2,
    .y = (float) (y + self->y.value) / 2,
    .velocity_x = (float) self->x.velocity,
    .velocity_y = (float) self->y.velocity,
    .moving = x_moves || y_moves,
    .pouring = goop_steering_is_pressed (self->steering),
  };
}

void
goop_liquid_controls_snapshot (GoopLiquidControls *self, GtkSnapshot *snapshot)
{
  static const GdkRGBA colors[] = { { 0, 0, 0, 0.75F }, { 1, 1, 1, 1 } };

  if (!goop_liquid_controls_get_enabled (self) ||
      !gtk_widget_has_visible_focus (goop_steering_get_button (self->steering)))
    return;

  /* White on black, to show on any colour. */
  for (int i = 0; i < 2; i++)
    goop_snapshot_append_rim (snapshot, &(GoopCapsule){ self->x.value, self->y.value, RING_RADIUS - i },
                              (float) (4 - 2 * i), &colors[i]);
}
