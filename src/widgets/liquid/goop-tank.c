/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-tank.h"

#include "goop-liquid-renderer.h"
#include "goop-still-liquid.h"

#include <math.h>

/* In pixels and seconds. */
static constexpr float SPOON_RADIUS = 44.0F;
static constexpr float SPOUT_RADIUS = 17.0F;
static constexpr float SPOUT_SPEED = 420.0F;

/* A frame simulates at most this many droplet-seconds, or a sixtieth of a second. A tank that is too large for
 * the machine then slows down, instead of asking more of each frame the longer the last one took. */
static constexpr double WORK_PER_FRAME = 800.0;

/* The tints at this speed and at the bottom of a liquid that is at least this deep. */
static constexpr float FOAM_SPEED = 1100.0F;
static constexpr float FOAM_TINT = 0.6F;
static constexpr float DEPTH = 260.0F;
static constexpr float DEPTH_TINT = -0.85F;

/* The surface is drawn this many radii above the room that the droplets take. */
static constexpr double SURFACE_HEIGHT = 1.5;

/* Under its own weight a liquid sinks by up to a twentieth, which would show as a gap at the brim. So from this level
 * up a tank gets a growing surplus, of which it hides what does not fit above its top edge. */
static constexpr double BRIM_LEVEL = 0.9;
static constexpr double BRIM_SURPLUS = 0.08;

/* A few droplets in a corner have more mirror images than one each. */
static constexpr int MIRROR_ROOM = 64;

struct _GoopTank
{
  GoopParticles *particles;
  GoopParticleSettings settings;
  GoopTankSetup setup;
  float down_x, down_y;
  bool filled;
  bool resized;                   /* since the droplets were last counted out */
  guint n_by_level;               /* the droplets that were not poured */
  guint n_kept;                   /* what that was in the first frame after the fill, or 0 before it */
  float laid_down_x, laid_down_y; /* as it was when they were laid, or 0 once they have moved */
  guint64 serial;

  double spout_x, spout_y;
  double seconds_to_pour;
};

/* Without memory for them, the droplets stay as they were. */
static bool
lay_droplets (GoopTank *self, guint count)
{
  if (!goop_particles_fill (self->particles, MIN (count, GOOP_LIQUID_MAX_DROPLETS), NULL))
    return false;

  goop_particles_get_down (self->particles, &self->laid_down_x, &self->laid_down_y);
  self->serial++;
  return true;
}

static guint
count_for_level (GoopTank *self)
{
  double level = self->setup.level;
  double surface = MIN (SURFACE_HEIGHT * self->setup.radius / self->setup.height, level / 2);
  double brim = MAX (level - BRIM_LEVEL, 0) / (1 - BRIM_LEVEL);
  double share = level - surface + brim * (surface + BRIM_SURPLUS);

  return (guint) MIN (share * goop_particles_get_room (self->particles), GOOP_LIQUID_MAX_DROPLETS);
}

static void
fill (GoopTank *self)
{
  self->n_by_level = count_for_level (self);
  self->n_kept = 0;
  self->resized = false;
  self->filled = lay_droplets (self, self->n_by_level);
}

/* A tank that grows is topped up to its level, and gives only that liquid back when it shrinks. Returns whether the
 * droplets were laid anew. */
static bool
top_up (GoopTank *self)
{
  guint n_poured = goop_tank_get_count (self) - self->n_by_level;
  guint n_by_level = MIN (MAX (count_for_level (self), self->n_kept), GOOP_LIQUID_MAX_DROPLETS - n_poured);
  bool changes = n_by_level != self->n_by_level;

  if (changes && !lay_droplets (self, n_by_level + n_poured))
    return false;

  self->n_by_level = n_by_level;
  self->resized = false;
  return changes;
}

static void
convert_setup (GoopTank *self, const GoopTankSetup *setup)
{
  GoopParticleSettings *settings = &self->settings;

  self->down_x = (float) sin (setup->tilt * G_PI / 180);
  self->down_y = (float) cos (setup->tilt * G_PI / 180);

  settings->model = setup->discs ? GOOP_PARTICLE_MODEL_DISCS : GOOP_PARTICLE_MODEL_SPH;
  settings->radius = (float) setup->radius;
  settings->width = (float) setup->width;
  settings->height = (float) setup->height;
  settings->gravity_x = (float) setup->gravity * self->down_x;
  settings->gravity_y = (float) setup->gravity * self->down_y;
  settings->viscosity = (float) setup->viscosity;
  settings->cohesion = (float) setup->surface_tension;
  settings->n_obstacles = setup->n_obstacles;

  for (gsize i = 0; i < setup->n_obstacles; i++)
    settings->obstacles[i] =
        (GoopCircle){ (float) (setup->obstacles[i].x * setup->width),
                      (float) (setup->obstacles[i].y * setup->height),
                      (float) (setup->obstacles[i].radius * MIN (setup->width, setup->height)) };
}

static void
set_tools (GoopTank *self, const GoopTankHand *hand)
{
  GoopParticleSettings *settings = &self->settings;
  float radius = settings->radius;

  settings->spoon = (GoopCircle){ 0 };
  settings->spoon_velocity_x = settings->spoon_velocity_y = 0;
  settings->spout = (GoopCircle){ 0 };

  if (hand->moving)
    {
      settings->spoon = (GoopCircle){ hand->x, hand->y, fmaxf (SPOON_RADIUS, 4 * radius) };
      settings->spoon_velocity_x = hand->velocity_x;
      settings->spoon_velocity_y = hand->velocity_y;
    }

  if (hand->pouring || self->seconds_to_pour > 0)
    {
      float x = hand->pouring ? hand->x : (float) self->spout_x * settings->width;
      float y = hand->pouring ? hand->y : (float) self->spout_y * settings->height;
      float margin = 2 * radius;

      settings->spout = (GoopCircle){ fminf (fmaxf (x, margin), settings->width - margin),
                                      fminf (fmaxf (y, margin), settings->height - margin), SPOUT_RADIUS };
    }

  /* The solver's speed limit is a radius a step; half of that leaves the stream room to fall. */
  float speed = fminf (SPOUT_SPEED, radius * settings->steps_per_second / 2);

  settings->spout_velocity_x = speed * self->down_x;
  settings->spout_velocity_y = speed * self->down_y;
  settings->spout_limit = GOOP_LIQUID_MAX_DROPLETS;
}

/* Adds what the stream would have brought. */
static void
pour_at_once (GoopTank *self)
{
  double droplet_area = 4 * GOOP_LATTICE_ROW * self->setup.radius * self->setup.radius;
  double poured = ceil (self->seconds_to_pour * 2 * SPOUT_RADIUS * SPOUT_SPEED / droplet_area);
  double count = MIN (goop_tank_get_count (self) + poured, goop_particles_get_room (self->particles));

  if (count > goop_tank_get_count (self))
    lay_droplets (self, (guint) count);
}

GoopTank *
goop_tank_new (void)
{
  GoopTank *self = g_new0 (GoopTank, 1);

  self->particles = goop_particles_new ();
  self->settings = (GoopParticleSettings) GOOP_PARTICLE_SETTINGS_INIT;
  return self;
}

void
goop_tank_free (GoopTank *self)
{
  goop_particles_free (self->particles);
  g_free (self);
}

void
goop_tank_configure (GoopTank *self, const GoopTankSetup *setup)
{
  bool resized = setup->width != self->setup.width || setup->height != self->setup.height;
  bool stopped = setup->motion != self->setup.motion;

  if (setup->width == 0 || setup->height == 0)
    return;

  if (setup->radius != self->setup.radius || setup->level != self->setup.level)
    self->filled = false;

  self->setup = *setup;
  self->setup.obstacles = NULL;
  convert_setup (self, setup);

  bool changed = goop_particles_configure (self->particles, &self->settings);
  bool must_lie_level =
      setup->motion == GOOP_TANK_AT_REST ? changed || stopped : setup->motion == GOOP_TANK_FROZEN && resized;

  self->resized |= resized;

  if (!self->filled)
    fill (self);
  else if (!(self->resized && top_up (self)) && must_lie_level)
    lay_droplets (self, goop_tank_get_count (self));

  self->serial += changed;
}

void
goop_tank_refill (GoopTank *self)
{
  self->filled = false;
  self->seconds_to_pour = 0;
}

void
goop_tank_pour (GoopTank *self, double x, double y, double seconds)
{
  self->spout_x = x;
  self->spout_y = y;
  self->seconds_to_pour = seconds;
}

bool
goop_tank_advance (GoopTank *self, const GoopTankHand *hand, double seconds)
{
  if (self->n_kept == 0)
    self->n_kept = self->n_by_level;

  if (!self->filled || self->setup.motion == GOOP_TANK_FROZEN)
    return false;

  if (self->setup.motion == GOOP_TANK_AT_REST)
    {
      pour_at_once (self);
      self->seconds_to_pour = 0;
      return false;
    }

  if (goop_tank_get_count (self) >= MIN (goop_particles_get_room (self->particles), GOOP_LIQUID_MAX_DROPLETS))
    self->seconds_to_pour = 0;

  set_tools (self, hand);
  goop_particles_configure (self->particles, &self->settings);

  if (goop_particles_is_settled (self->particles))
    return false;

  seconds = MIN (seconds, MAX (WORK_PER_FRAME / (goop_tank_get_count (self) + 1), 1 / 60.0));
  goop_particles_advance (self->particles, seconds);
  self->laid_down_x = self->laid_down_y = 0;
  self->seconds_to_pour = MAX (self->seconds_to_pour - seconds, 0);
  self->serial++;
  return true;
}

guint
goop_tank_get_count (GoopTank *self)
{
  return goop_particles_get_count (self->particles);
}

const GoopCircle *
goop_tank_get_obstacles (GoopTank *self, guint *n_obstacles)
{
  *n_obstacles = self->settings.n_obstacles;
  return self->settings.obstacles;
}

guint64
goop_tank_get_serial (GoopTank *self)
{
  return self->serial;
}

/* Returns the mean of how far down they are. */
static float
measure_droplets (GoopTank *self, const float *positions, gsize count, GoopTankBounds *result)
{
  GoopTankBounds bounds = { G_MAXFLOAT, G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT };
  double sum = 0;

  for (gsize i = 0; i < count; i++)
    {
      float x = positions[2 * i];
      float y = positions[2 * i + 1];

      bounds = (GoopTankBounds){ MIN (x, bounds.left), MIN (y, bounds.top), MAX (x, bounds.right),
                                 MAX (y, bounds.bottom) };
      sum += x * self->down_x + y * self->down_y;
    }

  *result = bounds;
  return (float) (sum / (double) MAX (count, 1));
}

/* Mirrors the droplets near the two walls across one axis, so that the liquid meets them with no rim. Returns the
 * new count. */
static gsize
mirror_droplets (float *positions,
                 float *tints,
                 gsize count,
                 gsize capacity,
                 int axis,
                 float length,
                 float reach)
{
  gsize end = count;

  for (gsize i = 0; i < count && end < capacity; i++)
    {
      float place = positions[2 * i + axis];

      if (fabsf (place - length / 2) > length / 2 - reach && place > 0 && place < length)
        {
          positions[2 * end + axis] = place < length / 2 ? -place : 2 * length - place;
          positions[2 * end + !axis] = positions[2 * i + !axis];
          tints[end++] = tints[i];
        }
    }

  return end;
}

bool
goop_tank_read (GoopTank *self,
                GoopScratch *scratch,
                GoopDroplets *droplets,
                GoopTankBounds *bounds,
                GError **error)
{
  gsize count = goop_tank_get_count (self);
  gsize capacity = 2 * count + MIRROR_ROOM;

  if (!goop_scratch_grow (scratch, 3 * capacity * sizeof (float), error))
    return false;

  float *positions = scratch->data;
  float *velocities = positions + 2 * capacity;
  float *tints = velocities; /* each is written after its velocity is read */

  goop_particles_read (self->particles, positions, velocities);

  /* The surface is about as far above the mean as the bottom is below it. */
  float down_x = self->down_x;
  float down_y = self->down_y;
  float mean = measure_droplets (self, positions, count, bounds);
  float bottom = fmaxf (self->settings.width * down_x, 0) + fmaxf (self->settings.height * down_y, 0);
  float surface = 2 * mean - bottom;
  float per_depth = DEPTH_TINT / fmaxf (bottom - surface, DEPTH);
  float reach = GOOP_DROPLET_REACH * self->settings.radius;
  gsize n_still = 0;

  if (self->laid_down_x != 0 || self->laid_down_y != 0)
    n_still = goop_still_liquid_lay (&self->settings, self->laid_down_x, self->laid_down_y, reach, positions,
                                     count, capacity);
  if (n_still > 0)
    count = n_still;

  for (gsize i = 0; i < count; i++)
    {
      float depth = positions[2 * i] * down_x + positions[2 * i + 1] * down_y - surface;
      float speed_squared =
          n_still > 0 ? 0
                      : velocities[2 * i] * velocities[2 * i] + velocities[2 * i + 1] * velocities[2 * i + 1];
      float foam = speed_squared / (speed_squared + FOAM_SPEED * FOAM_SPEED / 4);

      tints[i] = (depth + fabsf (depth)) / 2 * per_depth * (1 - foam) + FOAM_TINT * foam;
    }

  if (n_still == 0)
    {
      count = mirror_droplets (positions, tints, count, capacity, 0, self->settings.width, reach);
      count = mirror_droplets (positions, tints, count, capacity, 1, self->settings.height, reach);
    }

  *droplets = (GoopDroplets){ positions, tints, count };
  return true;
}
