/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dish.h"

#include "goop-spring.h"

#include <math.h>

/* The share of the dish that the particles take at rest. */
static constexpr double FULLNESS = 0.9;

/* The solver's dish has its centre at (1, 1). It is rotated, because a lattice whose rows face the viewer looks
 * artificial. */
static constexpr float TURN_COSINE = 0.96F;
static constexpr float TURN_SINE = 0.28F;

/* The rate does not depend on the number of particles, so the cost is proportional to that number. */
static constexpr int STEPS_PER_SECOND = 120;

/* The liquid's resistance goes with the square of the particles' radius, so the pull that crowds it does too. */
static constexpr int PULL_PER_SQUARE_RADIUS = 1000;
static constexpr float PULL_REACH = 0.4F;

/* How far from the centre the crest goes for a magnet at the rim. Further out it would be flattened. */
static constexpr double CREST_RANGE = 0.52;

static constexpr int CREST_STIFFNESS = 70;
static constexpr double CREST_DAMPING = 0.7;
static constexpr int LEAN_STIFFNESS = 200;
static constexpr double LEAN_DAMPING = 0.45;
static constexpr int RISE_STIFFNESS = 160;
static constexpr double RISE_DAMPING = 0.55;
static constexpr int EXCITEMENT_STIFFNESS = 300;
static constexpr int EXCITEMENT_DAMPING = 1;
static constexpr double SPRING_TOLERANCE = 0.001;

static constexpr double RIPPLES_PER_SECOND = 1.6;

struct _GoopDish
{
  GoopParticles *particles;
  GoopScratch positions; /* float x and y of each particle */
  guint64 serial, positions_serial;
  float radius; /* of a particle */

  GoopSpring crest[2];
  GoopSpring magnet[2];
  GoopSpring strength;
  GoopSpring excitement;
  double phase;
};

/* Returns whether it still moves. */
static bool
move_spring (GoopDish *self, GoopSpring *spring, double stiffness, double damping, double seconds)
{
  self->serial += !goop_spring_is_resting (spring);
  return goop_spring_move (spring, stiffness, damping, SPRING_TOLERANCE, seconds);
}

static void
configure_particles (GoopDish *self)
{
  float x = (float) self->crest[0].value;
  float y = (float) self->crest[1].value;
  GoopParticleSettings settings = {
    .model = GOOP_PARTICLE_MODEL_SPH,
    .radius = self->radius,
    .steps_per_second = STEPS_PER_SECOND,
    .width = 2,
    .height = 2,
    .round = true,
    .stiffness = 0.4F,
    .viscosity = 0.15F,
    .drag = 4,
    .magnet = { 1 + TURN_COSINE * x + TURN_SINE * y, 1 - TURN_SINE * x + TURN_COSINE * y, PULL_REACH },
    .magnet_pull = (float) self->strength.value * PULL_PER_SQUARE_RADIUS * self->radius * self->radius,
  };

  goop_particles_configure (self->particles, &settings);
}

static void
read_positions (GoopDish *self)
{
  float *positions = self->positions.data;
  guint n_coordinates = 2 * goop_particles_get_count (self->particles);

  goop_particles_read (self->particles, positions, NULL);
  for (guint i = 0; i < n_coordinates; i += 2)
    {
      float x = positions[i] - 1;
      float y = positions[i + 1] - 1;

      positions[i] = TURN_COSINE * x - TURN_SINE * y;
      positions[i + 1] = TURN_SINE * x + TURN_COSINE * y;
    }

  self->positions_serial = ++self->serial;
}

GoopDish *
goop_dish_new (void)
{
  GoopDish *self = g_new0 (GoopDish, 1);

  self->particles = goop_particles_new ();
  self->strength = (GoopSpring){ .value = 1, .target = 1 };

  return self;
}

void
goop_dish_free (GoopDish *self)
{
  goop_particles_free (self->particles);
  goop_scratch_clear (&self->positions);
  g_free (self);
}

bool
goop_dish_fill (GoopDish *self, guint count, GError **error)
{
  GoopScratch positions = {};
  float old_radius = self->radius;

  if (!goop_scratch_reserve (&positions, 2 * sizeof (float) * count, error))
    return false;

  /* In a hexagonal lattice each particle takes 2 sqrt (3) radius^2. */
  self->radius = (float) sqrt (FULLNESS * G_PI / (2 * sqrt (3) * count));
  configure_particles (self);

  if (!goop_particles_fill (self->particles, count, error))
    {
      goop_scratch_clear (&positions);
      self->radius = old_radius;
      configure_particles (self);
      return false;
    }

  goop_scratch_clear (&self->positions);
  self->positions = positions;
  read_positions (self);

  return true;
}

void
goop_dish_set_magnet (GoopDish *self, double x, double y, double strength)
{
  double distance = hypot (x, y);
  double within_dish = 1 / MAX (distance, 1);

  /* Near the centre the crest is right above the magnet. */
  double within_range = distance > 0 ? CREST_RANGE * tanh (distance / CREST_RANGE) / distance : 0;

  self->magnet[0].target = x * within_dish;
  self->magnet[1].target = y * within_dish;
  self->crest[0].target = x * within_range;
  self->crest[1].target = y * within_range;
  self->strength.target = strength;
}

void
goop_dish_set_excitement (GoopDish *self, double excitement)
{
  self->excitement.target = excitement;
}

void
goop_dish_skip (GoopDish *self)
{
  GoopSpring *springs[] = { &self->crest[0],  &self->crest[1], &self->magnet[0],
                            &self->magnet[1], &self->strength, &self->excitement };

  for (gsize i = 0; i < G_N_ELEMENTS (springs); i++)
    goop_spring_arrive (springs[i]);

  self->serial++;
}

bool
goop_dish_follow (GoopDish *self, double seconds)
{
  bool moving = move_spring (self, &self->strength, RISE_STIFFNESS, RISE_DAMPING, seconds);

  for (int axis = 0; axis < 2; axis++)
    {
      moving |= move_spring (self, &self->crest[axis], CREST_STIFFNESS, CREST_DAMPING, seconds);
      moving |= move_spring (self, &self->magnet[axis], LEAN_STIFFNESS, LEAN_DAMPING, seconds);
    }

  return moving;
}

bool
goop_dish_advance (GoopDish *self, double seconds)
{
  bool moving = move_spring (self, &self->excitement, EXCITEMENT_STIFFNESS, EXCITEMENT_DAMPING, seconds);

  if (self->excitement.value > 0)
    {
      self->phase = fmod (self->phase + seconds * RIPPLES_PER_SECOND * (1 + self->excitement.value), 1);
      self->serial++;
      moving = true;
    }

  if (!self->positions.data)
    return moving;

  configure_particles (self);
  if (goop_particles_is_settled (self->particles))
    return moving;

  goop_particles_advance (self->particles, seconds);
  read_positions (self);

  return true;
}

GoopDishShape
goop_dish_get_shape (GoopDish *self)
{
  GoopDishShape shape = {
    .positions = self->positions.data,
    .count = goop_particles_get_count (self->particles),
    .serial = self->serial,
    .positions_serial = self->positions_serial,
    .spacing = 2 * self->radius,
    .strength = (float) MAX (self->strength.value, 0),
    .excitement = (float) MAX (self->excitement.value, 0),
    .phase = (float) self->phase,
  };

  for (int axis = 0; axis < 2; axis++)
    {
      shape.crest[axis] = (float) self->crest[axis].value;
      shape.lean[axis] = (float) (self->magnet[axis].value - self->crest[axis].value);
    }

  return shape;
}
