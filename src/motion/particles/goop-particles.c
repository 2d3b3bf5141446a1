/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Inside, everything is in the kernels' units and the vessel's coordinates. */

#include "goop-particles.h"

#include "goop-workers.h"

#include <math.h>
#include <string.h>

static constexpr double MAX_PAUSE = 0.05;
static constexpr float MAX_LENGTH = 65536.0F; /* beyond it, a float is too coarse for a slow particle */

/* The most pressure, gravity times depth, that the floor may bear. */
static constexpr float MAX_LIQUID_LOAD = 0.08F;
static constexpr float MAX_DISC_LOAD = 0.032F;

/* Left alone, a liquid would ripple for minutes. So after a while of free motion, drag rises to this rate. */
static constexpr float FREE_SECONDS = 2.0F;
static constexpr float CALMING_SECONDS = 10.0F;
static constexpr float CALM_DRAG = 4.0F;

/* Particles are still below these speeds, in radii a second. */
static constexpr float STILL_SPEED = 0.4F;     /* the root of the mean square */
static constexpr float STRAGGLER_SPEED = 4.0F; /* of the fastest one */
static constexpr float STILL_SECONDS = 0.25F;

/* What still moves after so long is a particle that rattles in a crevice, which is no reason to stay awake. */
static constexpr float MAX_RESTLESS_SECONDS = 40.0F;

static constexpr int PARTICLES_PER_TASK = 1500;

struct _GoopParticles
{
  GoopParticleSettings settings; /* within their ranges */
  GoopParticleStore store;

  float unit; /* in the caller's */
  float origin_x, origin_y;
  GoopVessel vessel;
  GoopParticleWorld forces;

  double spare_steps;
  float poured; /* how far the stream has run since its last row */
  guint n_poured_rows;
  bool out_of_memory; /* pouring has failed, so it must not keep the simulation running */
  float restless_seconds;
  float still_seconds;
};

typedef struct
{
  GoopParticleStep step;
  GoopParticlePass pass;
  int count;
  int n_tasks;
} Job;

/* NaN gives `least`. */
static float
bound (float value, float least, float greatest)
{
  return fminf (fmaxf (value, least), greatest);
}

/* NaN gives 0. */
static float
bound_size (float value, float greatest)
{
  return isnan (value) ? 0 : bound (value, -greatest, greatest);
}

static GoopCircle
convert_circle (GoopParticles *self, GoopCircle circle)
{
  return (GoopCircle){ bound ((circle.x - self->origin_x) / self->unit, -2 * MAX_LENGTH, 2 * MAX_LENGTH),
                       bound ((circle.y - self->origin_y) / self->unit, -2 * MAX_LENGTH, 2 * MAX_LENGTH),
                       bound (circle.radius / self->unit, 0, MAX_LENGTH) };
}

static float
convert_speed (GoopParticles *self, float speed)
{
  return bound_size (speed / self->unit / self->settings.steps_per_second, GOOP_PARTICLE_MAX_SPEED);
}

static float
convert_acceleration (GoopParticles *self, float acceleration)
{
  return convert_speed (self, acceleration / self->settings.steps_per_second);
}

static void
convert_settings (GoopParticles *self)
{
  const GoopParticleSettings *settings = &self->settings;

  self->unit = 2 * settings->radius;
  self->origin_x = settings->round ? settings->width / 2 : 0;
  self->origin_y = settings->round ? settings->height / 2 : settings->height;

  self->forces = (GoopParticleWorld){
    .gravity_x = convert_acceleration (self, settings->gravity_x),
    .gravity_y = convert_acceleration (self, settings->gravity_y),
    .drag = bound (settings->drag / settings->steps_per_second, 0, 0.5F),
    .stiffness = bound (settings->stiffness, 0, 1),
    .viscosity = bound (settings->viscosity, 0, 1),
    .cohesion = bound (settings->cohesion, 0, 1),
    .magnet = convert_circle (self, settings->magnet),
    .magnet_pull = convert_acceleration (self, settings->magnet_pull),
    .spoon = convert_circle (self, settings->spoon),
    .spoon_velocity_x = convert_speed (self, settings->spoon_velocity_x),
    .spoon_velocity_y = convert_speed (self, settings->spoon_velocity_y),
  };
  self->forces.magnet.radius = fmaxf (self->forces.magnet.radius, 0.5F);

  goop_vessel_set_shape (&self->vessel, settings->round, fminf (settings->width / self->unit, MAX_LENGTH),
                         fminf (settings->height / self->unit, MAX_LENGTH));

  for (guint i = 0; i < settings->n_obstacles; i++)
    goop_vessel_add_obstacle (&self->vessel, convert_circle (self, settings->obstacles[i]));
}

static void
unsettle (GoopParticles *self)
{
  self->still_seconds = 0;
  self->restless_seconds = 0;
  self->out_of_memory = false;
}

/* Pressure travels about one particle in each step. That limits the weight that the liquid can support. */
static void
apply_gravity (GoopParticles *self, GoopParticleWorld *world)
{
  float load = self->settings.model == GOOP_PARTICLE_MODEL_DISCS ? MAX_DISC_LOAD : MAX_LIQUID_LOAD;
  float down_x;
  float down_y;
  float gravity = hypotf (self->forces.gravity_x, self->forces.gravity_y);

  goop_particles_get_down (self, &down_x, &down_y);
  gravity = fminf (gravity, load / goop_vessel_get_depth (&self->vessel, self->store.count, down_x, down_y));
  world->gravity_x = gravity * down_x;
  world->gravity_y = gravity * down_y;
}

static bool
make_room (GoopParticles *self, int n_more)
{
  int needed = self->store.count + n_more;

  return needed <= self->store.capacity ||
         goop_particle_store_reserve (&self->store, needed + needed / 2 + 256, NULL);
}

static int
count_wanted_by_spout (GoopParticles *self)
{
  if (!(self->settings.spout.radius > 0))
    return 0;

  return MAX ((int) MIN (self->settings.spout_limit, goop_particles_get_room (self)) - self->store.count, 0);
}

static int
count_across_spout (GoopParticles *self)
{
  return (int) bound (2 * self->settings.spout.radius / self->unit, 1, 256);
}

/* Adds a row of particles across the stream whenever the previous row has moved out of the way. */
static void
pour (GoopParticles *self, int n_wanted)
{
  GoopCircle spout = convert_circle (self, self->settings.spout);
  float velocity_x = convert_speed (self, self->settings.spout_velocity_x);
  float velocity_y = convert_speed (self, self->settings.spout_velocity_y);
  float speed = hypotf (velocity_x, velocity_y);
  int n_across = count_across_spout (self);

  self->poured += speed;
  if (self->poured < GOOP_LATTICE_ROW)
    return;

  self->poured -= GOOP_LATTICE_ROW;

  float first = (float) (1 - n_across) / 2 + (self->n_poured_rows++ % 2 ? 0.25F : -0.25F);

  for (int i = 0; i < n_across && n_wanted > 0; i++)
    {
      float x = spout.x + (velocity_x * self->poured + velocity_y * (first + (float) i)) / speed;
      float y = spout.y + (velocity_y * self->poured - velocity_x * (first + (float) i)) / speed;

      if (goop_vessel_is_clear (&self->vessel, x, y) &&
          !goop_particle_store_is_taken (&self->store, x, y, 0.7F))
        {
          goop_particle_store_append (&self->store, x, y, velocity_x, velocity_y);
          unsettle (self);
          n_wanted--;
        }
    }
}

/* The first row that begins at or after a particle. */
static int
find_row (const GoopNeighborGrid *grid, gint64 particle)
{
  int low = 0;
  int high = grid->n_rows;

  while (low < high)
    {
      int middle = (low + high) / 2;

      if (grid->starts[(gsize) middle * grid->n_columns] < particle)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
run_task (gpointer data, int task, int worker)
{
  const Job *job = data;

  job->pass (&job->step, find_row (&job->step.grid, (gint64) job->count * task / job->n_tasks),
             find_row (&job->step.grid, (gint64) job->count * (task + 1) / job->n_tasks));
}

static void
run_pass (Job *job, GoopParticlePass pass)
{
  job->pass = pass;

  if (job->n_tasks > 2)
    goop_workers_run (run_task, job, job->n_tasks, job->n_tasks / 2);
  else
    pass (&job->step, 0, job->step.grid.n_rows);
}

/* Counts the time for which nothing has moved, and returns the drag that brings the last ripples to rest. */
static float
watch_motion (GoopParticles *self, const GoopParticleSurvey *survey)
{
  float rate = self->settings.steps_per_second;
  float speed = 2 * rate * sqrtf (survey->sum_speed_squared / (float) self->store.count);
  float fastest = 2 * rate * sqrtf (survey->max_speed_squared);

  self->restless_seconds += 1 / rate;
  self->still_seconds = speed < STILL_SPEED && fastest < STRAGGLER_SPEED ? self->still_seconds + 1 / rate : 0;

  float calm = bound ((self->restless_seconds - FREE_SECONDS) / CALMING_SECONDS, 0, 1);

  return CALM_DRAG / rate * calm * calm;
}

static void
move_particles (GoopParticles *self)
{
  const GoopParticleKernels *kernels = goop_particle_kernels ();
  GoopParticleStore *store = &self->store;
  bool discs = self->settings.model == GOOP_PARTICLE_MODEL_DISCS;
  GoopParticleSurvey survey;

  kernels->survey (&store->current, store->count, &survey);
  goop_particle_store_sort (store, &survey, discs ? GOOP_DISC_REACH : GOOP_SPH_REACH);

  Job job = {
    .step = { self->forces, store->grid, store->sorted, store->current, store->pressure },
    .count = store->count,
    .n_tasks = store->count / PARTICLES_PER_TASK + 1,
  };
  GoopParticleWorld *world = &job.step.world;

  goop_vessel_apply (&self->vessel, world);
  world->drag = fmaxf (world->drag, watch_motion (self, &survey));
  apply_gravity (self, world);

  if (discs)
    run_pass (&job, kernels->move_discs);
  else
    {
      run_pass (&job, kernels->find_pressure);
      run_pass (&job, kernels->move_liquid);
    }
}

static void
take_step (GoopParticles *self)
{
  int n_wanted = MIN (count_wanted_by_spout (self), count_across_spout (self));

  /* Growing the store discards the grid, so it must come before the sort. Pouring must come after the sort. */
  self->out_of_memory = !make_room (self, n_wanted);

  if (goop_vessel_move_walls (&self->vessel, self->store.count))
    unsettle (self);

  if (self->store.count > 0)
    move_particles (self);

  if (n_wanted > 0 && !self->out_of_memory)
    pour (self, n_wanted);
}

GoopParticles *
goop_particles_new (void)
{
  GoopParticles *self = g_new0 (GoopParticles, 1);

  goop_particles_configure (self, &(GoopParticleSettings) GOOP_PARTICLE_SETTINGS_INIT);

  return self;
}

void
goop_particles_free (GoopParticles *self)
{
  goop_particle_store_clear (&self->store);
  g_free (self);
}

bool
goop_particles_configure (GoopParticles *self, const GoopParticleSettings *settings)
{
  GoopParticleSettings bounded = *settings;

  bounded.radius = bound (settings->radius, 1e-6F, 1e6F);
  bounded.steps_per_second = bound (settings->steps_per_second, 30, 4000);
  bounded.width = bound (settings->width, 0, 1e9F);
  bounded.height = bound (settings->height, 0, 1e9F);
  bounded.spout_limit = MIN (settings->spout_limit, GOOP_PARTICLES_MAX_COUNT);
  bounded.n_obstacles = MIN (settings->n_obstacles, GOOP_VESSEL_MAX_OBSTACLES);

  /* The same bits, so that NaN equals itself. NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
  if (memcmp (&bounded, &self->settings, sizeof bounded) == 0)
    return false;

  self->settings = bounded;
  unsettle (self);
  convert_settings (self);

  if (self->store.count == 0)
    goop_vessel_place_walls (&self->vessel, 0);

  return true;
}

bool
goop_particles_fill (GoopParticles *self, guint count, GError **error)
{
  g_return_val_if_fail (count <= GOOP_PARTICLES_MAX_COUNT, false);

  GoopParticleStore store = { 0 };
  float down_x;
  float down_y;

  if (!goop_particle_store_reserve (&store, (int) count, error))
    return false;

  goop_particle_store_clear (&self->store);
  self->store = store;
  self->spare_steps = 0;
  goop_particles_get_down (self, &down_x, &down_y);
  goop_vessel_fill (&self->vessel, &self->store, (int) count, down_x, down_y);
  unsettle (self);

  return true;
}

guint
goop_particles_get_count (GoopParticles *self)
{
  return self->store.count;
}

/* With no gravity, down is where it usually is. */
void
goop_particles_get_down (GoopParticles *self, float *down_x, float *down_y)
{
  float gravity = hypotf (self->forces.gravity_x, self->forces.gravity_y);

  *down_x = isnormal (gravity) ? self->forces.gravity_x / gravity : 0;
  *down_y = isnormal (gravity) ? self->forces.gravity_y / gravity : 1;
}

guint
goop_particles_get_room (GoopParticles *self)
{
  return (guint) fminf (goop_vessel_get_room (&self->vessel), GOOP_PARTICLES_MAX_COUNT);
}

void
goop_particles_advance (GoopParticles *self, double seconds)
{
  self->spare_steps += fmin (fmax (seconds, 0), MAX_PAUSE) * self->settings.steps_per_second;

  /* Eight times 1/480 s must be eight steps, however it was rounded. */
  int n_steps = (int) (self->spare_steps + 1e-4);

  self->spare_steps -= n_steps;

  for (int i = 0; i < n_steps; i++)
    take_step (self);
}

bool
goop_particles_is_settled (GoopParticles *self)
{
  if (count_wanted_by_spout (self) > 0 && !self->out_of_memory)
    return false;

  return self->store.count == 0 || self->still_seconds >= STILL_SECONDS ||
         self->restless_seconds >= MAX_RESTLESS_SECONDS;
}

void
goop_particles_read (GoopParticles *self, float *positions, float *velocities)
{
  GoopParticleArrays particles = self->store.current;
  float unit = self->unit;
  float unit_speed = unit * self->settings.steps_per_second;

  /* Frames fall between steps, and would judder if they showed the last one as it is. */
  float ahead = (float) self->spare_steps;

  for (int i = 0; i < self->store.count; i++)
    {
      gsize place = 2 * (gsize) particles.identity[i];

      positions[place] = (particles.x[i] + particles.velocity_x[i] * ahead) * unit + self->origin_x;
      positions[place + 1] = (particles.y[i] + particles.velocity_y[i] * ahead) * unit + self->origin_y;

      if (velocities)
        {
          velocities[place] = particles.velocity_x[i] * unit_speed;
          velocities[place + 1] = particles.velocity_y[i] * unit_speed;
        }
    }
}
