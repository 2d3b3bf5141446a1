/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The getters and setters of GoopLiquid. */

#include "goop-liquid-private.h"

#include <math.h>

#define GREATEST_OBSTACLE 100

static void
notify (GoopLiquid *self, const char *property)
{
  goop_liquid_wake (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), property);
}

static void
change_number (GoopLiquid *self, double *field, double value, const char *property)
{
  if (*field == value)
    return;

  *field = value;
  notify (self, property);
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

  if (renderer && renderer == self->renderer)
    return;

  if (self->renderer)
    g_signal_handlers_disconnect_by_func (self->renderer, goop_liquid_wake, self);

  g_clear_object (&self->renderer);
  self->renderer = renderer ? g_object_ref (renderer) : goop_liquid_renderer_new ();
  g_signal_connect_object (self->renderer, "notify", G_CALLBACK (goop_liquid_wake), self, G_CONNECT_SWAPPED);

  notify (self, "renderer");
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
  notify (self, "solver");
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
  g_return_if_fail (level >= 0 && level <= 1);

  change_number (self, &self->setup.level, level, "level");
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
  g_return_if_fail (gravity >= 0 && gravity <= GREATEST_GRAVITY);

  change_number (self, &self->setup.gravity, gravity, "gravity");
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
  g_return_if_fail (fabs (tilt) <= 180);

  change_number (self, &self->setup.tilt, tilt, "tilt");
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
  g_return_if_fail (viscosity >= 0 && viscosity <= 1);

  change_number (self, &self->setup.viscosity, viscosity, "viscosity");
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
  g_return_if_fail (surface_tension >= 0 && surface_tension <= 1);

  change_number (self, &self->setup.surface_tension, surface_tension, "surface-tension");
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

  notify (self, "obstacles");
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

  return self->player && goop_player_get_paused (self->player);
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

  if (self->player)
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
