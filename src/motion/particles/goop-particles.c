/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Inside, everything is in the kernels' units: the distance between neighbours, and the step. The origin is the
 * box's lower left corner or the dish's centre. */

#include "goop-particles.h"

#include "goop-particle-store.h"

#include <math.h>
#include <string.h>

/* Of a hexagonal lattice: the distance between its rows, and so the area of a particle. */
#define ROW_HEIGHT 0.8660254F

/* A disordered liquid needs this much more room than a lattice. */
#define LOOSENESS 1.12F

#define MAX_PAUSE 0.05
#define MAX_LENGTH 65536.0F /* beyond it, a float is too coarse for a slow particle */
#define LEAST_WIDTH 3.0F
#define WALL_SPEED 0.12F

/* The most pressure, gravity times depth, that the floor may bear. */
#define MAX_LIQUID_LOAD 0.08F
#define MAX_DISC_LOAD 0.026F

/* Speeds in radii a second, as the root of the mean square. Below the first, drag rises to stop the last ripples;
 * below the second the particles are still. */
#define CALM_SPEED 12.0F
#define STILL_SPEED 0.25F
#define STRAGGLER_SPEED 3.0F /* of the fastest one */
#define CALM_DRAG 6.0F
#define STILL_SECONDS 0.25F

#define PARTICLES_PER_TASK 1500

struct _GoopParticles
{
  GoopParallelFunc parallel;
  GoopParticleSettings settings; /* within their ranges */
  GoopParticleStore store;

  float unit; /* in the caller's */
  float origin_x, origin_y;
  GoopParticleWorld wanted; /* the settings, converted */
  GoopCircle obstacles[GOOP_PARTICLES_MAX_OBSTACLES];
  float obstacle_area;
  float width, height; /* where the walls are now; a dish has this diameter */

  double spare_steps;
  float poured; /* how far the stream has run since its last row */
  guint n_poured_rows;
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

static void
limit_length (float *x, float *y, float greatest)
{
  float length = hypotf (*x, *y);

  if (length > greatest)
    {
      *x *= greatest / length;
      *y *= greatest / length;
    }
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
  GoopParticleWorld *world = &self->wanted;

  self->unit = 2 * settings->radius;
  self->origin_x = settings->round ? settings->width / 2 : 0;
  self->origin_y = settings->round ? settings->height / 2 : settings->height;

  *world = (GoopParticleWorld){
    .top = -fminf (settings->height / self->unit, MAX_LENGTH),
    .right = fminf (settings->width / self->unit, MAX_LENGTH),
    .obstacles = self->obstacles,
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
  world->magnet.radius = fmaxf (world->magnet.radius, 0.5F);

  self->obstacle_area = 0;

  for (guint i = 0; i < settings->n_obstacles; i++)
    {
      GoopCircle obstacle = convert_circle (self, settings->obstacles[i]);

      if (obstacle.radius > 0)
        {
          self->obstacles[world->n_obstacles++] = obstacle;
          self->obstacle_area += (float) G_PI * obstacle.radius * obstacle.radius;
        }
    }

  self->obstacle_area = fminf (self->obstacle_area, world->right * -world->top);
}

/* The size that was asked for, or more if the particles would not fit. */
static void
find_wall_goal (GoopParticles *self, int count, float *width, float *height)
{
  float area = (float) count * ROW_HEIGHT * LOOSENESS + self->obstacle_area;

  if (self->settings.round)
    {
      float crushing = sqrtf (area / (float) G_PI);

      *width = *height = fmaxf (fminf (self->wanted.right, -self->wanted.top), fmaxf (crushing, LEAST_WIDTH));
      return;
    }

  *width = fmaxf (self->wanted.right, fmaxf (sqrtf (area) / 8, LEAST_WIDTH));
  *height = fmaxf (-self->wanted.top, area / (*width - 1) + 2);
}

/* Returns whether they are still on their way. */
static gboolean
move_walls (GoopParticles *self)
{
  float depth = (float) self->store.count * ROW_HEIGHT / self->width;
  float width;
  float height;

  find_wall_goal (self, self->store.count, &width, &height);

  /* A wall that narrows a tall column drives its top up so many times faster. */
  self->width = fmaxf (width, self->width - WALL_SPEED * fminf (self->width / (depth + 1), 1));
  self->height = fmaxf (height, self->height - WALL_SPEED);

  return self->width > width || self->height > height;
}

/* Pressure travels about one particle a step, which bounds the depth that can be held up. */
static void
limit_gravity (GoopParticles *self, GoopParticleWorld *world)
{
  float gravity = hypotf (world->gravity_x, world->gravity_y);
  float load = self->settings.model == GOOP_PARTICLE_MODEL_DISCS ? MAX_DISC_LOAD : MAX_LIQUID_LOAD;

  if (gravity == 0)
    return;

  /* The liquid lies in a corner as a triangle, and against a wall as a layer. */
  float area = (float) self->store.count * ROW_HEIGHT;
  float across = fabsf (world->gravity_x) / gravity;
  float down = fabsf (world->gravity_y) / gravity;
  float depth = fmaxf (sqrtf (2 * area * across * down), area / (self->width * down + self->height * across));

  limit_length (&world->gravity_x, &world->gravity_y, load / depth);
}

static gboolean
is_clear (GoopParticles *self, float x, float y)
{
  const float margin = 0.499F;

  for (int i = 0; i < self->wanted.n_obstacles; i++)
    if (hypotf (x - self->obstacles[i].x, y - self->obstacles[i].y) < self->obstacles[i].radius + margin)
      return FALSE;

  if (self->settings.round)
    return hypotf (x, y) < self->width / 2 - margin;

  return x > margin && x < self->width - margin && y < -margin && y > margin - self->height;
}

/* A perfect lattice would balance for ever, and particles at one point would never part, so each is set a
 * little off, along a sequence that does not repeat. */
static void
append (GoopParticles *self, float x, float y, float velocity_x, float velocity_y)
{
  const float offset = 0.02F;
  double turn = self->store.count * G_PI * (3 - sqrt (5));

  goop_particle_store_append (&self->store, x + offset * (float) cos (turn), y + offset * (float) sin (turn),
                              velocity_x, velocity_y);
  self->still_seconds = 0;
  self->restless_seconds = 0;
}

static gboolean
make_room (GoopParticles *self, int n_more)
{
  int needed = self->store.count + n_more;

  return needed <= self->store.capacity ||
         goop_particle_store_reserve (&self->store, needed + needed / 2 + 256);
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

/* Lays a row of the lattice across the stream each time that the last one has moved on. */
static void
pour (GoopParticles *self, int n_wanted)
{
  GoopCircle spout = convert_circle (self, self->settings.spout);
  float velocity_x = convert_speed (self, self->settings.spout_velocity_x);
  float velocity_y = convert_speed (self, self->settings.spout_velocity_y);
  float speed = hypotf (velocity_x, velocity_y);
  int n_across = count_across_spout (self);

  self->poured += speed;
  if (self->poured < ROW_HEIGHT)
    return;

  self->poured -= ROW_HEIGHT;

  float first = (float) (1 - n_across) / 2 + (self->n_poured_rows++ % 2 ? 0.25F : -0.25F);

  for (int i = 0; i < n_across && n_wanted > 0; i++)
    {
      float x = spout.x + (velocity_x * self->poured + velocity_y * (first + (float) i)) / speed;
      float y = spout.y + (velocity_y * self->poured - velocity_x * (first + (float) i)) / speed;

      if (is_clear (self, x, y) && !goop_particle_store_is_taken (&self->store, x, y, 0.7F))
        {
          append (self, x, y, velocity_x, velocity_y);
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
run_pass (GoopParticles *self, Job *job, GoopParticlePass pass)
{
  job->pass = pass;

  if (self->parallel && job->n_tasks > 2)
    self->parallel (run_task, job, job->n_tasks, job->n_tasks / 2);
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

  return CALM_DRAG / rate * bound ((self->restless_seconds - 2) / 8, 0, 1) *
         bound (self->restless_seconds / 10, 0, 1);
}

static void
move_particles (GoopParticles *self)
{
  const GoopParticleKernels *kernels = goop_particle_kernels ();
  GoopParticleStore *store = &self->store;
  gboolean discs = self->settings.model == GOOP_PARTICLE_MODEL_DISCS;
  GoopParticleSurvey survey;

  kernels->survey (&store->current, store->count, &survey);
  goop_particle_store_sort (store, &survey, discs ? GOOP_DISC_REACH : GOOP_SPH_REACH);

  Job job = {
    .step = { self->wanted, store->grid, store->sorted, store->current, store->pressure },
    .count = store->count,
    .n_tasks = store->count / PARTICLES_PER_TASK + 1,
  };
  GoopParticleWorld *world = &job.step.world;

  world->right = self->width;
  world->top = -self->height;
  world->dish_radius = self->settings.round ? self->width / 2 : 0;
  world->drag = fmaxf (world->drag, watch_motion (self, &survey));
  limit_gravity (self, world);

  if (discs)
    run_pass (self, &job, kernels->move_discs);
  else
    {
      run_pass (self, &job, kernels->find_pressure);
      run_pass (self, &job, kernels->move_liquid);
    }
}

static void
take_step (GoopParticles *self)
{
  int n_wanted = MIN (count_wanted_by_spout (self), count_across_spout (self));

  /* Growing drops the grid, so it comes before the sort, and pouring after it. */
  if (!make_room (self, n_wanted))
    n_wanted = 0;

  if (move_walls (self))
    self->still_seconds = self->restless_seconds = 0;

  if (self->store.count > 0)
    move_particles (self);

  if (n_wanted > 0)
    pour (self, n_wanted);
}

GoopParticles *
goop_particles_new (GoopParallelFunc parallel)
{
  GoopParticles *self = g_new0 (GoopParticles, 1);

  self->parallel = parallel;
  goop_particles_configure (self, &(GoopParticleSettings) GOOP_PARTICLE_SETTINGS_INIT);

  return self;
}

void
goop_particles_free (GoopParticles *self)
{
  goop_particle_store_clear (&self->store);
  g_free (self);
}

void
goop_particles_configure (GoopParticles *self, const GoopParticleSettings *settings)
{
  GoopParticleSettings bounded = *settings;

  bounded.radius = bound (settings->radius, 1e-6F, 1e6F);
  bounded.steps_per_second = bound (settings->steps_per_second, 30, 4000);
  bounded.width = bound (settings->width, 0, 1e9F);
  bounded.height = bound (settings->height, 0, 1e9F);
  bounded.spout_limit = MIN (settings->spout_limit, GOOP_PARTICLES_MAX_COUNT);
  bounded.n_obstacles = MIN (settings->n_obstacles, GOOP_PARTICLES_MAX_OBSTACLES);

  /* The same bits, so that NaN equals itself. NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
  if (memcmp (&bounded, &self->settings, sizeof bounded) == 0)
    return;

  self->settings = bounded;
  self->still_seconds = self->restless_seconds = 0;
  convert_settings (self);

  if (self->store.count == 0)
    find_wall_goal (self, 0, &self->width, &self->height);
}

/* Rows from the floor up, the last one from the middle out. */
static void
fill_box (GoopParticles *self, int count)
{
  int n_across = (int) (self->width - 0.5F);
  float spacing = (self->width - 1.04F) / ((float) n_across - 0.5F);
  float row_height = ROW_HEIGHT / fminf (spacing, 1.04F);

  for (int row = 0; self->store.count < count; row++)
    {
      float y = -0.52F - (float) row * row_height;

      self->height = fmaxf (self->height, 0.52F - y);

      for (int i = 0; i < n_across && self->store.count < count; i++)
        {
          int column = n_across / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
          float x = 0.52F + ((float) column + (row % 2 ? 0.5F : 0)) * spacing;

          if (is_clear (self, x, y))
            append (self, x, y, 0, 0);
        }
    }
}

/* Ring by ring, the lattice's points within a circle. One that has to fit is squeezed. */
static void
fill_dish (GoopParticles *self, int count)
{
  float spacing =
      fminf ((self->width / 2 - 0.52F) / (sqrtf ((float) count * ROW_HEIGHT / (float) G_PI) + 0.5F), 1);

  for (int ring = 0; self->store.count < count; ring++)
    {
      float inner = (float) ring / 2;
      float outer = inner + 0.5F;
      int n_rows = (int) (outer / ROW_HEIGHT);

      self->width = self->height = fmaxf (self->width, 2 * (inner * spacing + 0.5F));

      for (int row = -n_rows; row <= n_rows; row++)
        for (int column = -(int) outer - 1; column <= (int) outer && self->store.count < count; column++)
          {
            float x = (float) column + (row % 2 ? 0.5F : 0);
            float y = (float) row * ROW_HEIGHT;
            float distance_squared = x * x + y * y;

            if (distance_squared >= inner * inner && distance_squared < outer * outer &&
                is_clear (self, x * spacing, y * spacing))
              append (self, x * spacing, y * spacing, 0, 0);
          }
    }
}

gboolean
goop_particles_fill (GoopParticles *self, guint count)
{
  GoopParticleStore store = { 0 };

  if (count > GOOP_PARTICLES_MAX_COUNT || !goop_particle_store_reserve (&store, (int) count))
    return FALSE;

  goop_particle_store_clear (&self->store);
  self->store = store;
  self->spare_steps = 0;
  find_wall_goal (self, (int) count, &self->width, &self->height);

  if (self->settings.round)
    fill_dish (self, (int) count);
  else
    fill_box (self, (int) count);

  return TRUE;
}

gboolean
goop_particles_add (GoopParticles *self, float x, float y, float velocity_x, float velocity_y)
{
  if (!isfinite (x) || !isfinite (y) || !isfinite (velocity_x) || !isfinite (velocity_y) ||
      self->store.count >= GOOP_PARTICLES_MAX_COUNT || !make_room (self, 1))
    return FALSE;

  GoopCircle place = convert_circle (self, (GoopCircle){ x, y });

  if (self->settings.round)
    limit_length (&place.x, &place.y, self->width / 2 - 0.5F);
  else
    place = (GoopCircle){ bound (place.x, 0.5F, self->width - 0.5F),
                          bound (place.y, 0.5F - self->height, -0.5F) };

  append (self, place.x, place.y, convert_speed (self, velocity_x), convert_speed (self, velocity_y));
  return TRUE;
}

guint
goop_particles_get_count (GoopParticles *self)
{
  return self->store.count;
}

guint
goop_particles_get_room (GoopParticles *self)
{
  float width = self->wanted.right;
  float height = -self->wanted.top;
  float radius = fminf (width, height) / 2;
  float area = self->settings.round ? (float) G_PI * radius * radius : fmaxf (width - 1, 0) * (height - 2);

  return (guint) bound ((area - self->obstacle_area) / (ROW_HEIGHT * LOOSENESS), 0, GOOP_PARTICLES_MAX_COUNT);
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

gboolean
goop_particles_is_settled (GoopParticles *self)
{
  return count_wanted_by_spout (self) == 0 &&
         (self->store.count == 0 || self->still_seconds >= STILL_SECONDS);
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

      if (positions)
        {
          positions[place] = (particles.x[i] + particles.velocity_x[i] * ahead) * unit + self->origin_x;
          positions[place + 1] = (particles.y[i] + particles.velocity_y[i] * ahead) * unit + self->origin_y;
        }

      if (velocities)
        {
          velocities[place] = particles.velocity_x[i] * unit_speed;
          velocities[place + 1] = particles.velocity_y[i] * unit_speed;
        }
    }
}
