/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid-private.h"

#include "goop-compat.h"
#include "goop-shared-object.h"

/**
 * GoopLiquid:
 *
 * A tank of liquid that the user pours, stirs and tilts.
 *
 * ![A stream of blue liquid splashing over a round obstacle](images/liquid.png)
 *
 * The widget's edges are the tank's walls. Moving the pointer stirs, holding a
 * button or a finger down pours, and a slider tilts.
 *
 * ```xml
 * <object class="GoopLiquid">
 *   <property name="level">0.4</property>
 *   <property name="obstacles">[(0.5, 0.45, 0.1)]</property>
 * </object>
 * ```
 *
 * It uses no processor time once the liquid has settled, while it is paused, or
 * out of sight. Under reduced motion the liquid always lies at rest: pouring
 * raises it and tilting slants it, at once.
 *
 * ## Keys
 *
 * On the "Move" button, the arrow keys stir (further with <kbd>Shift</kbd>),
 * <kbd>Enter</kbd> pours while it is held, and <kbd>Space</kbd> pours a little.
 * The "Tilt" slider has the keys of a [class@Gtk.Scale].
 *
 * ## CSS nodes
 *
 * ```
 * goopliquid
 * ├── button.goop-move
 * ╰── box.goop-tilt
 *     ├── label
 *     ╰── scale
 * ```
 *
 * Obstacles have the `color` of `goopliquid`.
 *
 * ## Accessibility
 *
 * `GoopLiquid` uses the `GTK_ACCESSIBLE_ROLE_GROUP` role. It holds the button
 * and the slider; the liquid itself is decorative.
 */

/**
 * GoopLiquidSolver:
 * @GOOP_LIQUID_SOLVER_SPH: Smoothed-particle hydrodynamics: a liquid that flows, splashes and levels out.
 * @GOOP_LIQUID_SOLVER_DISCS: Frictionless rigid discs, which tumble and pack like wet beads.
 *
 * How the droplets of a [class@Goop.Liquid] move.
 */
G_DEFINE_ENUM_TYPE (GoopLiquidSolver,
                    goop_liquid_solver,
                    G_DEFINE_ENUM_VALUE (GOOP_LIQUID_SOLVER_SPH, "sph"),
                    G_DEFINE_ENUM_VALUE (GOOP_LIQUID_SOLVER_DISCS, "discs"))

static_assert (GOOP_LIQUID_MAX_OBSTACLES <= GOOP_VESSEL_MAX_OBSTACLES);

G_DEFINE_FINAL_TYPE (GoopLiquid, goop_liquid, GTK_TYPE_WIDGET)

void
goop_liquid_wake (GtkWidget *widget)
{
  GoopLiquid *self = GOOP_LIQUID (widget);

  if (self->player)
    goop_player_wake (self->player);
}

/* Brings the tank up to date with the properties and the size. */
static void
configure_tank (GoopLiquid *self)
{
  self->setup.width = gtk_widget_get_width (GTK_WIDGET (self));
  self->setup.height = gtk_widget_get_height (GTK_WIDGET (self));
  self->setup.radius = goop_liquid_renderer_get_radius (self->renderer);
  self->setup.motion = goop_widget_has_reduced_motion (GTK_WIDGET (self)) ? GOOP_TANK_AT_REST
                       : goop_liquid_get_paused (self)                    ? GOOP_TANK_FROZEN
                                                                          : GOOP_TANK_FLOWING;
  goop_tank_configure (self->tank, &self->setup);
}

static bool
respond (gpointer widget, double seconds)
{
  GoopLiquid *self = GOOP_LIQUID (widget);
  GoopTankHand hand;

  configure_tank (self);
  goop_liquid_controls_advance (self->controls, seconds, &hand);

  gboolean moving = goop_tank_advance (self->tank, &hand, seconds);
  guint n_droplets = goop_tank_get_count (self->tank);

  /* Handlers run at the thaw, when nothing is left to do, since they may drop the widget. */
  g_object_freeze_notify (G_OBJECT (self));
  if (self->n_droplets != n_droplets)
    g_object_notify (G_OBJECT (self), "n-droplets");
  if (self->settled == moving)
    g_object_notify (G_OBJECT (self), "settled");
  self->n_droplets = n_droplets;
  self->settled = !moving;
  g_object_thaw_notify (G_OBJECT (self));

  return moving || hand.moving;
}

static void
release (gpointer widget)
{
  goop_liquid_picture_release (&GOOP_LIQUID (widget)->picture);
}

/* The tank has a way of its own to hold still, so all of it counts as a response. */
static const GoopPlayerFuncs player_funcs = { .respond = respond, .release = release };

static void
goop_liquid_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  *minimum = *natural = goop_liquid_controls_measure (GOOP_LIQUID (widget)->controls, orientation);
}

static void
goop_liquid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopLiquid *self = GOOP_LIQUID (widget);

  goop_liquid_controls_allocate (self->controls, width, height);

  if (width != self->setup.width || height != self->setup.height)
    {
      configure_tank (self);
      goop_liquid_wake (widget);
    }
}

static void
goop_liquid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopLiquid *self = GOOP_LIQUID (widget);

  if (goop_player_should_draw (self->player))
    goop_liquid_picture_snapshot (&self->picture, snapshot, self->tank,
                                  goop_liquid_renderer_get_look (self->renderer));

  goop_liquid_controls_snapshot (self->controls, snapshot);
  GTK_WIDGET_CLASS (goop_liquid_parent_class)->snapshot (widget, snapshot);
}

static void
goop_liquid_dispose (GObject *object)
{
  GoopLiquid *self = GOOP_LIQUID (object);

  goop_shared_object_set (&self->renderer, NULL, G_CALLBACK (goop_liquid_wake), self);
  g_clear_pointer (&self->player, goop_player_free);
  g_clear_pointer (&self->controls, goop_liquid_controls_free);
  goop_liquid_picture_clear (&self->picture);

  G_OBJECT_CLASS (goop_liquid_parent_class)->dispose (object);
}

static void
goop_liquid_finalize (GObject *object)
{
  GoopLiquid *self = GOOP_LIQUID (object);

  goop_tank_free (self->tank);
  g_clear_pointer (&self->obstacles, g_variant_unref);

  G_OBJECT_CLASS (goop_liquid_parent_class)->finalize (object);
}

static void
goop_liquid_class_init (GoopLiquidClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  object_class->dispose = goop_liquid_dispose;
  object_class->finalize = goop_liquid_finalize;

  widget_class->measure = goop_liquid_measure;
  widget_class->size_allocate = goop_liquid_size_allocate;
  widget_class->snapshot = goop_liquid_snapshot;

  goop_liquid_install_properties (object_class);

  gtk_widget_class_set_css_name (widget_class, "goopliquid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_liquid_init (GoopLiquid *self)
{
  self->setup = (GoopTankSetup) GOOP_TANK_SETUP_INIT;
  self->tank = goop_tank_new ();
  goop_liquid_picture_init (&self->picture, GTK_WIDGET (self));
  self->controls = goop_liquid_controls_new (self, (GoopSteeringFunc) goop_liquid_wake);
  self->player = goop_player_new (GTK_WIDGET (self), &player_funcs, self);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  goop_liquid_set_renderer (self, NULL);
}

/**
 * goop_liquid_new:
 *
 * Creates a tank of water.
 *
 * Returns: the new widget
 */
GtkWidget *
goop_liquid_new (void)
{
  return g_object_new (GOOP_TYPE_LIQUID, NULL);
}

/**
 * goop_liquid_pour:
 * @self: a liquid
 * @x: where, as a fraction of the widget's width
 * @y: where, as a fraction of its height
 * @seconds: for how long; 0 stops an earlier stream
 *
 * Pours a stream, until the time is up or the tank is full. There is one
 * stream, and the user's own pouring takes it over.
 */
void
goop_liquid_pour (GoopLiquid *self, double x, double y, double seconds)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));
  g_return_if_fail (x >= 0 && x <= 1 && y >= 0 && y <= 1);
  g_return_if_fail (seconds >= 0);

  goop_tank_pour (self->tank, x, y, seconds);
  goop_liquid_wake (GTK_WIDGET (self));
}

/**
 * goop_liquid_refill:
 * @self: a liquid
 *
 * Replaces what is in the tank with still liquid, up to [property@Goop.Liquid:level].
 */
void
goop_liquid_refill (GoopLiquid *self)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  goop_tank_refill (self->tank);
  goop_liquid_wake (GTK_WIDGET (self));
}
