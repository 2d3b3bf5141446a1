/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid.h"

#include "goop-compat.h"
#include "goop-liquid-controls.h"
#include "goop-liquid-picture.h"
#include "goop-player.h"
#include "goop-property.h"
#include "goop-shared-object.h"

#include <math.h>

/**
 * GoopLiquid:
 *
 * A tank of liquid that the user pours, stirs and tilts.
 *
 * ![A stream of blue liquid splashing over a round obstacle](images/liquid.png)
 *
 * The widget's edges are the tank's walls. Moving the pointer stirs, holding a
 * button or a finger down pours, and a slider tilts. For a decoration that takes
 * no input, turn [property@Goop.Liquid:interactive] off.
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

#define OBSTACLES_TYPE G_VARIANT_TYPE ("a(ddd)")
static constexpr int GREATEST_OBSTACLE = 100;

/* What a click pours. */
static constexpr double PORTION_SECONDS = 0.3;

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
  PROP_INTERACTIVE,
  PROP_N_DROPLETS,
  PROP_SETTLED,
  N_PROPS,
};

struct _GoopLiquid
{
  GtkWidget parent_instance;

  GoopLiquidRenderer *renderer;
  GVariant *obstacles;
  GoopTankSetup setup;
  guint n_droplets;
  bool settled;

  GoopTank *tank;
  GoopLiquidPicture *picture;
  GoopLiquidControls *controls;
  GoopPlayer *player;
};

G_DEFINE_FINAL_TYPE (GoopLiquid, goop_liquid, GTK_TYPE_WIDGET)

static GParamSpec *properties[N_PROPS];

/* Something has changed that the next frame has to take up. */
static void
wake (gpointer data)
{
  goop_player_wake (GOOP_LIQUID (data)->player);
}

static void
notify (GoopLiquid *self, guint property)
{
  wake (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static bool
obstacles_are_valid (GVariant *variant)
{
  gsize count;
  const GoopTankObstacle *obstacles = g_variant_get_fixed_array (variant, &count, sizeof *obstacles);

  for (gsize i = 0; i < count; i++)
    if (!(fabs (obstacles[i].x) <= GREATEST_OBSTACLE && fabs (obstacles[i].y) <= GREATEST_OBSTACLE &&
          obstacles[i].radius >= 0 && obstacles[i].radius <= GREATEST_OBSTACLE))
      return false;

  return count <= GOOP_LIQUID_MAX_OBSTACLES;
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
respond (gpointer data, double seconds)
{
  GoopLiquid *self = data;
  GoopTankHand hand;

  configure_tank (self);
  goop_liquid_controls_advance (self->controls, seconds, &hand);

  bool moving = goop_tank_advance (self->tank, &hand, seconds);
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
release (gpointer data)
{
  goop_liquid_picture_release (GOOP_LIQUID (data)->picture);
}

/* The tank has a way of its own to hold still, so all of it counts as a response. */
static const GoopPlayerFuncs player_funcs = { .respond = respond, .release = release };

static void
on_clicked (gpointer data, double x, double y)
{
  if (!goop_liquid_get_paused (data))
    goop_liquid_pour (data, x, y, PORTION_SECONDS);
}

static void
on_tilted (gpointer data, double tilt)
{
  goop_liquid_set_tilt (data, tilt);
}

static const GoopLiquidControlsFuncs controls_funcs = { .moved = wake,
                                                        .clicked = on_clicked,
                                                        .tilted = on_tilted };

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
      wake (self);
    }
}

static void
goop_liquid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopLiquid *self = GOOP_LIQUID (widget);
  graphene_rect_t area;

  if (goop_player_choose_area (self->player, &area))
    goop_liquid_picture_snapshot (self->picture, snapshot, self->tank, self->renderer, &area);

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
    case PROP_INTERACTIVE:
      g_value_set_boolean (value, goop_liquid_get_interactive (self));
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
    case PROP_INTERACTIVE:
      goop_liquid_set_interactive (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_liquid_dispose (GObject *object)
{
  goop_liquid_controls_detach (GOOP_LIQUID (object)->controls);

  G_OBJECT_CLASS (goop_liquid_parent_class)->dispose (object);
}

static void
goop_liquid_finalize (GObject *object)
{
  GoopLiquid *self = GOOP_LIQUID (object);

  goop_shared_object_set (&self->renderer, NULL, G_CALLBACK (wake), self);
  goop_player_free (self->player);
  goop_liquid_controls_free (self->controls);
  goop_liquid_picture_free (self->picture);
  goop_tank_free (self->tank);
  g_clear_pointer (&self->obstacles, g_variant_unref);

  G_OBJECT_CLASS (goop_liquid_parent_class)->finalize (object);
}

static void
goop_liquid_class_init (GoopLiquidClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  const GParamFlags flags = GOOP_PARAM_FLAGS;
  const GParamFlags readable = flags & ~G_PARAM_WRITABLE;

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
   * The colours, and the radius of a droplet. A new radius refills the tank.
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
   * How full the tank is before anything is poured, from 0 for empty to 1 for full.
   *
   * A new level refills the tank. A tank that grows is topped up to its level.
   */
  properties[PROP_LEVEL] = g_param_spec_double ("level", NULL, NULL, 0, 1, default_setup.level, flags);

  /**
   * GoopLiquid:gravity:
   *
   * Gravity in logical pixels a second squared. It is reduced in a very deep tank of very small droplets.
   */
  properties[PROP_GRAVITY] =
      g_param_spec_double ("gravity", NULL, NULL, 0, 10000, default_setup.gravity, flags);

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
   * An entry is x and y as fractions of the widget's width and height, and a radius
   * as a fraction of its shorter side. No number may be larger than 100.
   */
  properties[PROP_OBSTACLES] = g_param_spec_variant ("obstacles", NULL, NULL, OBSTACLES_TYPE, NULL, flags);

  /**
   * GoopLiquid:paused:
   *
   * Whether the liquid holds still as it is, and ignores stirring and pouring.
   */
  properties[PROP_PAUSED] = goop_player_create_paused_property ();

  /**
   * GoopLiquid:interactive:
   *
   * Whether the liquid takes input, and shows the “Move” button and the “Tilt” slider.
   */
  properties[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, flags);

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
  self->picture = goop_liquid_picture_new (GTK_WIDGET (self));
  self->controls = goop_liquid_controls_new (GTK_WIDGET (self), &controls_funcs, self);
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
 * goop_liquid_get_renderer:
 * @self: a liquid
 *
 * Gets the renderer, whose properties set the colors and the droplets' size.
 *
 * Returns: (transfer none): the renderer
 */
GoopLiquidRenderer *
goop_liquid_get_renderer (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), NULL);

  return self->renderer;
}

/**
 * goop_liquid_set_renderer:
 * @self: a liquid
 * @renderer: (nullable): a renderer, which other widgets may share, or `NULL` for a new one
 *
 * Sets the renderer.
 */
void
goop_liquid_set_renderer (GoopLiquid *self, GoopLiquidRenderer *renderer)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));
  g_return_if_fail (renderer == NULL || GOOP_IS_LIQUID_RENDERER (renderer));

  g_autoptr (GoopLiquidRenderer) own = renderer ? NULL : goop_liquid_renderer_new ();

  if (goop_shared_object_set (&self->renderer, renderer ? renderer : own, G_CALLBACK (wake), self))
    notify (self, PROP_RENDERER);
}

/**
 * goop_liquid_get_solver:
 * @self: a liquid
 *
 * Gets how the droplets move.
 *
 * Returns: the solver
 */
GoopLiquidSolver
goop_liquid_get_solver (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), GOOP_LIQUID_SOLVER_SPH);

  return self->setup.discs ? GOOP_LIQUID_SOLVER_DISCS : GOOP_LIQUID_SOLVER_SPH;
}

/**
 * goop_liquid_set_solver:
 * @self: a liquid
 * @solver: the solver
 *
 * Sets how the droplets move. They carry on from where they are.
 */
void
goop_liquid_set_solver (GoopLiquid *self, GoopLiquidSolver solver)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));
  g_return_if_fail ((guint) solver <= GOOP_LIQUID_SOLVER_DISCS);

  if (goop_liquid_get_solver (self) == solver)
    return;

  self->setup.discs = solver == GOOP_LIQUID_SOLVER_DISCS;
  notify (self, PROP_SOLVER);
}

/**
 * goop_liquid_get_level:
 * @self: a liquid
 *
 * Gets how full the tank is before anything is poured.
 *
 * Returns: the share of its room
 */
double
goop_liquid_get_level (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), 0);

  return self->setup.level;
}

/**
 * goop_liquid_set_level:
 * @self: a liquid
 * @level: the share of its room, from 0 to 1
 *
 * Sets how full the tank is before anything is poured.
 */
void
goop_liquid_set_level (GoopLiquid *self, double level)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  if (goop_property_store_double (properties[PROP_LEVEL], &self->setup.level, level))
    notify (self, PROP_LEVEL);
}

/**
 * goop_liquid_get_gravity:
 * @self: a liquid
 *
 * Gets the strength of gravity.
 *
 * Returns: logical pixels a second squared
 */
double
goop_liquid_get_gravity (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), 0);

  return self->setup.gravity;
}

/**
 * goop_liquid_set_gravity:
 * @self: a liquid
 * @gravity: logical pixels a second squared, from 0 to 10000
 *
 * Sets the strength of gravity.
 */
void
goop_liquid_set_gravity (GoopLiquid *self, double gravity)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  if (goop_property_store_double (properties[PROP_GRAVITY], &self->setup.gravity, gravity))
    notify (self, PROP_GRAVITY);
}

/**
 * goop_liquid_get_tilt:
 * @self: a liquid
 *
 * Gets how far gravity is turned to the right.
 *
 * Returns: the angle in degrees
 */
double
goop_liquid_get_tilt (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), 0);

  return self->setup.tilt;
}

/**
 * goop_liquid_set_tilt:
 * @self: a liquid
 * @tilt: the angle in degrees, from -180 to 180
 *
 * Sets how far gravity is turned to the right.
 */
void
goop_liquid_set_tilt (GoopLiquid *self, double tilt)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  if (!goop_property_store_double (properties[PROP_TILT], &self->setup.tilt, tilt))
    return;

  goop_liquid_controls_show_tilt (self->controls, tilt);
  notify (self, PROP_TILT);
}

/**
 * goop_liquid_get_viscosity:
 * @self: a liquid
 *
 * Gets how thick the liquid is.
 *
 * Returns: the viscosity
 */
double
goop_liquid_get_viscosity (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), 0);

  return self->setup.viscosity;
}

/**
 * goop_liquid_set_viscosity:
 * @self: a liquid
 * @viscosity: the viscosity, from 0 to 1
 *
 * Sets how thick the liquid is.
 */
void
goop_liquid_set_viscosity (GoopLiquid *self, double viscosity)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  if (goop_property_store_double (properties[PROP_VISCOSITY], &self->setup.viscosity, viscosity))
    notify (self, PROP_VISCOSITY);
}

/**
 * goop_liquid_get_surface_tension:
 * @self: a liquid
 *
 * Gets how strongly the liquid holds together.
 *
 * Returns: the surface tension
 */
double
goop_liquid_get_surface_tension (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), 0);

  return self->setup.surface_tension;
}

/**
 * goop_liquid_set_surface_tension:
 * @self: a liquid
 * @surface_tension: the surface tension, from 0 to 1
 *
 * Sets how strongly the liquid holds together.
 */
void
goop_liquid_set_surface_tension (GoopLiquid *self, double surface_tension)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  if (goop_property_store_double (properties[PROP_SURFACE_TENSION], &self->setup.surface_tension,
                                  surface_tension))
    notify (self, PROP_SURFACE_TENSION);
}

/**
 * goop_liquid_get_obstacles:
 * @self: a liquid
 *
 * Gets the circles that the liquid flows around.
 *
 * Returns: (transfer none) (nullable): the obstacles
 */
GVariant *
goop_liquid_get_obstacles (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), NULL);

  return self->obstacles;
}

/**
 * goop_liquid_set_obstacles:
 * @self: a liquid
 * @obstacles: (nullable): up to [const@Goop.LIQUID_MAX_OBSTACLES] circles, or `NULL` for none
 *
 * Sets the circles that the liquid flows around. See [property@Goop.Liquid:obstacles].
 */
void
goop_liquid_set_obstacles (GoopLiquid *self, GVariant *obstacles)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));
  g_return_if_fail (obstacles == NULL || g_variant_is_of_type (obstacles, OBSTACLES_TYPE));

  g_autoptr (GVariant) held = obstacles ? g_variant_ref_sink (obstacles) : NULL;

  g_return_if_fail (held == NULL || obstacles_are_valid (held));

  if (held == self->obstacles || (held && self->obstacles && g_variant_equal (held, self->obstacles)))
    return;

  self->setup.n_obstacles = 0;
  self->setup.obstacles =
      held ? g_variant_get_fixed_array (held, &self->setup.n_obstacles, sizeof (GoopTankObstacle)) : NULL;
  g_clear_pointer (&self->obstacles, g_variant_unref);
  self->obstacles = g_steal_pointer (&held);

  notify (self, PROP_OBSTACLES);
}

/**
 * goop_liquid_add_obstacle:
 * @self: a liquid
 * @x: its center, as a fraction of the widget's width
 * @y: its center, as a fraction of the widget's height
 * @radius: its radius, as a fraction of the widget's shorter side
 *
 * Adds an entry to [property@Goop.Liquid:obstacles].
 */
void
goop_liquid_add_obstacle (GoopLiquid *self, double x, double y, double radius)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  GoopTankObstacle obstacles[GOOP_LIQUID_MAX_OBSTACLES + 1];
  gsize count = 0;

  for (; count < self->setup.n_obstacles; count++)
    obstacles[count] = self->setup.obstacles[count];

  obstacles[count++] = (GoopTankObstacle){ x, y, radius };
  goop_liquid_set_obstacles (self, g_variant_new_fixed_array (g_variant_type_element (OBSTACLES_TYPE),
                                                              obstacles, count, sizeof *obstacles));
}

/**
 * goop_liquid_get_paused:
 * @self: a liquid
 *
 * Gets whether the liquid holds still.
 *
 * Returns: whether it is paused
 */
gboolean
goop_liquid_get_paused (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), FALSE);

  return goop_player_get_paused (self->player);
}

/**
 * goop_liquid_set_paused:
 * @self: a liquid
 * @paused: whether to pause
 *
 * Holds the liquid still as it is, or lets it flow on.
 */
void
goop_liquid_set_paused (GoopLiquid *self, gboolean paused)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  goop_player_set_paused (self->player, paused);
}

/**
 * goop_liquid_get_interactive:
 * @self: a liquid
 *
 * Gets whether the user can stir, pour and tilt.
 *
 * Returns: whether it takes input
 */
gboolean
goop_liquid_get_interactive (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), FALSE);

  return goop_liquid_controls_get_enabled (self->controls);
}

/**
 * goop_liquid_set_interactive:
 * @self: a liquid
 * @interactive: whether to take input
 *
 * Sets whether the user can stir, pour and tilt. Turn it off for a decoration.
 */
void
goop_liquid_set_interactive (GoopLiquid *self, gboolean interactive)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));

  if (goop_liquid_controls_get_enabled (self->controls) == !!interactive)
    return;

  goop_liquid_controls_set_enabled (self->controls, interactive);
  notify (self, PROP_INTERACTIVE);
}

/**
 * goop_liquid_get_n_droplets:
 * @self: a liquid
 *
 * Gets how many droplets the last frame had.
 *
 * Returns: the number of droplets
 */
guint
goop_liquid_get_n_droplets (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), 0);

  return self->n_droplets;
}

/**
 * goop_liquid_get_settled:
 * @self: a liquid
 *
 * Gets whether the liquid was still in the last frame.
 *
 * Returns: whether it has settled
 */
gboolean
goop_liquid_get_settled (GoopLiquid *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID (self), FALSE);

  return self->settled;
}

/**
 * goop_liquid_pour:
 * @self: a liquid
 * @x: where, as a fraction of the widget's width
 * @y: where, as a fraction of its height
 * @seconds: for how long; 0 stops an earlier stream
 *
 * Pours a stream, until the time is up or the tank is full. There is one stream, so
 * it is replaced if the user pours.
 */
void
goop_liquid_pour (GoopLiquid *self, double x, double y, double seconds)
{
  g_return_if_fail (GOOP_IS_LIQUID (self));
  g_return_if_fail (x >= 0 && x <= 1 && y >= 0 && y <= 1);
  g_return_if_fail (seconds >= 0);

  goop_tank_pour (self->tank, x, y, seconds);
  wake (self);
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
  wake (self);
}
