/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid-private.h"

#include "goop-compat.h"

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

G_STATIC_ASSERT (GOOP_LIQUID_MAX_OBSTACLES <= GOOP_VESSEL_MAX_OBSTACLES);

static const GoopTankSetup default_setup = GOOP_TANK_SETUP_INIT;

enum
{
  PROP_RENDERER = 1,
  PROP_SOLVER,
  PROP_LEVEL,
  PROP_GRAVITY,
  PROP_TILT,
  PROP_VISCOSITY,
  PROP_SURFACE_TENSION,
  PROP_OBSTACLES,
  PROP_PAUSED,
  PROP_N_DROPLETS,
  PROP_SETTLED,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (GoopLiquid, goop_liquid, GTK_TYPE_WIDGET)

static GParamSpec *properties[N_PROPS];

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

static gboolean
respond (GtkWidget *widget, double seconds)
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
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_DROPLETS]);
  if (self->settled == moving)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SETTLED]);
  self->n_droplets = n_droplets;
  self->settled = !moving;
  g_object_thaw_notify (G_OBJECT (self));

  return moving || hand.moving;
}

static void
release (GtkWidget *widget)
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
goop_liquid_get_property (GObject *object, guint property_id, GValue *value, GParamSpec *pspec)
{
  GoopLiquid *self = GOOP_LIQUID (object);

  switch (property_id)
    {
    case PROP_RENDERER:
      g_value_set_object (value, goop_liquid_get_renderer (self));
      break;
    case PROP_SOLVER:
      g_value_set_enum (value, goop_liquid_get_solver (self));
      break;
    case PROP_LEVEL:
      g_value_set_double (value, goop_liquid_get_level (self));
      break;
    case PROP_GRAVITY:
      g_value_set_double (value, goop_liquid_get_gravity (self));
      break;
    case PROP_TILT:
      g_value_set_double (value, goop_liquid_get_tilt (self));
      break;
    case PROP_VISCOSITY:
      g_value_set_double (value, goop_liquid_get_viscosity (self));
      break;
    case PROP_SURFACE_TENSION:
      g_value_set_double (value, goop_liquid_get_surface_tension (self));
      break;
    case PROP_OBSTACLES:
      g_value_set_variant (value, goop_liquid_get_obstacles (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, goop_liquid_get_paused (self));
      break;
    case PROP_N_DROPLETS:
      g_value_set_uint (value, goop_liquid_get_n_droplets (self));
      break;
    case PROP_SETTLED:
      g_value_set_boolean (value, goop_liquid_get_settled (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_liquid_set_property (GObject *object, guint property_id, const GValue *value, GParamSpec *pspec)
{
  GoopLiquid *self = GOOP_LIQUID (object);

  switch (property_id)
    {
    case PROP_RENDERER:
      goop_liquid_set_renderer (self, g_value_get_object (value));
      break;
    case PROP_SOLVER:
      goop_liquid_set_solver (self, g_value_get_enum (value));
      break;
    case PROP_LEVEL:
      goop_liquid_set_level (self, g_value_get_double (value));
      break;
    case PROP_GRAVITY:
      goop_liquid_set_gravity (self, g_value_get_double (value));
      break;
    case PROP_TILT:
      goop_liquid_set_tilt (self, g_value_get_double (value));
      break;
    case PROP_VISCOSITY:
      goop_liquid_set_viscosity (self, g_value_get_double (value));
      break;
    case PROP_SURFACE_TENSION:
      goop_liquid_set_surface_tension (self, g_value_get_double (value));
      break;
    case PROP_OBSTACLES:
      goop_liquid_set_obstacles (self, g_value_get_variant (value));
      break;
    case PROP_PAUSED:
      goop_liquid_set_paused (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_liquid_dispose (GObject *object)
{
  GoopLiquid *self = GOOP_LIQUID (object);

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
  g_object_unref (self->renderer);
  g_clear_pointer (&self->obstacles, g_variant_unref);

  G_OBJECT_CLASS (goop_liquid_parent_class)->finalize (object);
}

static void
goop_liquid_class_init (GoopLiquidClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;
  const GParamFlags flags = readable | G_PARAM_WRITABLE;

  object_class->get_property = goop_liquid_get_property;
  object_class->set_property = goop_liquid_set_property;
  object_class->dispose = goop_liquid_dispose;
  object_class->finalize = goop_liquid_finalize;

  widget_class->measure = goop_liquid_measure;
  widget_class->size_allocate = goop_liquid_size_allocate;
  widget_class->snapshot = goop_liquid_snapshot;

  /**
   * GoopLiquid:renderer:
   *
   * The colors, and the radius of a droplet. A new radius refills the tank.
   */
  properties[PROP_RENDERER] = g_param_spec_object ("renderer", NULL, NULL, GOOP_TYPE_LIQUID_RENDERER, flags);

  /**
   * GoopLiquid:solver:
   *
   * How the droplets move.
   */
  properties[PROP_SOLVER] =
      g_param_spec_enum ("solver", NULL, NULL, GOOP_TYPE_LIQUID_SOLVER, GOOP_LIQUID_SOLVER_SPH, flags);

  /**
   * GoopLiquid:level:
   *
   * How full the tank starts. A new level refills it; pouring and resizing leave this as it is.
   */
  properties[PROP_LEVEL] = g_param_spec_double ("level", NULL, NULL, 0, 1, default_setup.level, flags);

  /**
   * GoopLiquid:gravity:
   *
   * Gravity in logical pixels a second squared. A very deep tank of very small droplets feels less.
   */
  properties[PROP_GRAVITY] =
      g_param_spec_double ("gravity", NULL, NULL, 0, GREATEST_GRAVITY, default_setup.gravity, flags);

  /**
   * GoopLiquid:tilt:
   *
   * How far gravity is turned from straight down towards the right, in degrees.
   */
  properties[PROP_TILT] = g_param_spec_double ("tilt", NULL, NULL, -180, 180, 0, flags);

  /**
   * GoopLiquid:viscosity:
   *
   * How thick the liquid is. Discs ignore it.
   */
  properties[PROP_VISCOSITY] =
      g_param_spec_double ("viscosity", NULL, NULL, 0, 1, default_setup.viscosity, flags);

  /**
   * GoopLiquid:surface-tension:
   *
   * How strongly the liquid holds together in drops. Discs ignore it.
   */
  properties[PROP_SURFACE_TENSION] =
      g_param_spec_double ("surface-tension", NULL, NULL, 0, 1, default_setup.surface_tension, flags);

  /**
   * GoopLiquid:obstacles:
   *
   * Circles that the liquid flows around, as an array of type `a(ddd)`.
   *
   * An entry is x and y as fractions of the widget's width and height, and a
   * radius as a fraction of its shorter side. None may be beyond 100.
   */
  properties[PROP_OBSTACLES] = g_param_spec_variant ("obstacles", NULL, NULL, OBSTACLES_TYPE, NULL, flags);

  /**
   * GoopLiquid:paused:
   *
   * Whether the liquid holds still as it is, and ignores stirring and pouring.
   */
  properties[PROP_PAUSED] = goop_player_create_paused_property ();

  /**
   * GoopLiquid:n-droplets:
   *
   * How many droplets the last frame had, up to [const@Goop.LIQUID_MAX_DROPLETS].
   */
  properties[PROP_N_DROPLETS] =
      g_param_spec_uint ("n-droplets", NULL, NULL, 0, GOOP_LIQUID_MAX_DROPLETS, 0, readable);

  /**
   * GoopLiquid:settled:
   *
   * Whether the liquid was still in the last frame, so that the widget sleeps.
   */
  properties[PROP_SETTLED] = g_param_spec_boolean ("settled", NULL, NULL, FALSE, readable);

  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "goopliquid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_liquid_init (GoopLiquid *self)
{
  self->setup = default_setup;
  self->tank = goop_tank_new ();
  goop_liquid_picture_init (&self->picture, GTK_WIDGET (self));
  self->controls = goop_liquid_controls_new (self, goop_liquid_wake);
  self->player = goop_player_new (GTK_WIDGET (self), &player_funcs);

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
