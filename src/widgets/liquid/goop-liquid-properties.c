/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The properties of GoopLiquid, with their getters and setters. */

#include "goop-liquid-private.h"
#include "goop-property.h"
#include "goop-shared-object.h"

#include <math.h>

#define OBSTACLES_TYPE G_VARIANT_TYPE ("a(ddd)")
static constexpr int GREATEST_OBSTACLE = 100;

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

static GParamSpec *properties[N_PROPS];

static void
notify (GoopLiquid *self, guint property)
{
  goop_liquid_wake (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static gboolean
obstacles_are_valid (GVariant *variant)
{
  gsize count;
  const GoopTankObstacle *obstacles = g_variant_get_fixed_array (variant, &count, sizeof *obstacles);

  for (gsize i = 0; i < count; i++)
    if (!(fabs (obstacles[i].x) <= GREATEST_OBSTACLE && fabs (obstacles[i].y) <= GREATEST_OBSTACLE &&
          obstacles[i].radius >= 0 && obstacles[i].radius <= GREATEST_OBSTACLE))
      return FALSE;

  return count <= GOOP_LIQUID_MAX_OBSTACLES;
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

void
goop_liquid_install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = GOOP_PARAM_FLAGS;
  const GParamFlags readable = flags & ~G_PARAM_WRITABLE;

  object_class->get_property = goop_liquid_get_property;
  object_class->set_property = goop_liquid_set_property;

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
   * How full the tank starts. A new level refills it; pouring and resizing leave this as it is.
   */
  properties[PROP_LEVEL] = g_param_spec_double ("level", NULL, NULL, 0, 1, default_setup.level, flags);

  /**
   * GoopLiquid:gravity:
   *
   * Gravity in logical pixels a second squared. A very deep tank of very small droplets feels less.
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

  if (goop_shared_object_set (&self->renderer, renderer ? renderer : own, G_CALLBACK (goop_liquid_wake),
                              self))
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
 * Gets how full the tank starts.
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
 * Sets how full the tank starts.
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

  if (goop_property_store_double (properties[PROP_TILT], &self->setup.tilt, tilt))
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
