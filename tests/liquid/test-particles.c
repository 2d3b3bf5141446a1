/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-error.h"
#include "goop-particles.h"
#include "goop-test.h"
#include "goop-workers.h"

#include <math.h>
#include <string.h>

#define FRAME (1 / 60.0)
#define STEP (1 / 480.0)

typedef struct
{
  float x, y;
} Point;

static GoopParticleSettings
make_tank (gconstpointer model, float width, float height)
{
  GoopParticleSettings settings = GOOP_PARTICLE_SETTINGS_INIT;

  settings.model = GPOINTER_TO_INT (model);
  settings.width = width;
  settings.height = height;
  settings.gravity_y = 1500;
  return settings;
}

static GoopParticles *
create_filled (const GoopParticleSettings *settings, guint count)
{
  GoopParticles *particles = goop_particles_new ();

  goop_particles_configure (particles, settings);
  g_assert_true (goop_particles_fill (particles, count, NULL));
  g_assert_cmpuint (goop_particles_get_count (particles), ==, count);
  return particles;
}

/* A column against the left wall, about to collapse. */
static GoopParticles *
create_dam (const GoopParticleSettings *settings, guint count)
{
  GoopParticleSettings narrow = *settings;
  GoopParticles *particles;

  narrow.width /= 2;
  particles = create_filled (&narrow, count);
  goop_particles_configure (particles, settings);
  return particles;
}

/* Every identity must be written, so a lost particle shows as NaN. */
static Point *
read_positions (GoopParticles *particles)
{
  guint count = goop_particles_get_count (particles);
  Point *points = g_new (Point, count);

  for (guint i = 0; i < count; i++)
    points[i] = (Point){ NAN, NAN };

  goop_particles_read (particles, &points->x, NULL);

  for (guint i = 0; i < count; i++)
    g_assert_true (isfinite (points[i].x) && isfinite (points[i].y));

  return points;
}

static double
get_mean_speed (GoopParticles *particles)
{
  guint count = goop_particles_get_count (particles);
  g_autofree Point *points = g_new (Point, count);
  g_autofree Point *velocities = g_new (Point, count);
  double sum = 0;

  goop_particles_read (particles, &points->x, &velocities->x);
  for (guint i = 0; i < count; i++)
    sum += hypotf (velocities[i].x, velocities[i].y);

  return sum / count;
}

static Point
get_centre (GoopParticles *particles)
{
  g_autofree Point *points = read_positions (particles);
  guint count = goop_particles_get_count (particles);
  Point centre = { 0 };

  for (guint i = 0; i < count; i++)
    centre = (Point){ centre.x + points[i].x / count, centre.y + points[i].y / count };

  return centre;
}

static void
run (GoopParticles *particles, int n_frames)
{
  for (int frame = 0; frame < n_frames; frame++)
    goop_particles_advance (particles, FRAME);
}

static void
settle (GoopParticles *particles)
{
  for (int frame = 0; !goop_particles_is_settled (particles); frame++)
    {
      g_assert_cmpfloat (frame * FRAME, <, 20);
      goop_particles_advance (particles, FRAME);
    }
}

static void
assert_within (GoopParticles *particles, float left, float top, float right, float bottom)
{
  g_autofree Point *points = read_positions (particles);

  for (guint i = 0; i < goop_particles_get_count (particles); i++)
    {
      g_assert_cmpfloat (points[i].x, >, left);
      g_assert_cmpfloat (points[i].x, <, right);
      g_assert_cmpfloat (points[i].y, >, top);
      g_assert_cmpfloat (points[i].y, <, bottom);
    }
}

typedef struct
{
  double least_distance;
  double mean_overlap; /* of the pairs that touch */
  double contacts;     /* of a particle, on average */
} Packing;

/* Over all pairs, so that it does not depend on the grid. */
static Packing
measure_packing (GoopParticles *particles, double diameter)
{
  g_autofree Point *points = read_positions (particles);
  guint count = goop_particles_get_count (particles);
  Packing packing = { diameter };
  guint n_pairs = 0;

  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < i; j++)
      if (fabsf (points[i].x - points[j].x) < diameter)
        {
          double distance = hypotf (points[i].x - points[j].x, points[i].y - points[j].y);

          packing.least_distance = MIN (packing.least_distance, distance);
          packing.mean_overlap += MAX (diameter - distance, 0);
          n_pairs += distance < diameter;
        }

  packing.mean_overlap /= MAX (n_pairs, 1);
  packing.contacts = 2.0 * n_pairs / count;
  return packing;
}

static void
assert_same (GoopParticles *first, GoopParticles *second)
{
  g_autofree Point *first_points = read_positions (first);
  g_autofree Point *second_points = read_positions (second);
  gsize size = goop_particles_get_count (first) * sizeof (Point);

  g_assert_cmpmem (first_points, size, second_points, goop_particles_get_count (second) * sizeof (Point));
}

static void
test_free_fall (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 200, 900);

  /* It is laid against the ceiling, which then rises out of its way. */
  settings.drag = 0;
  settings.gravity_y = -1500;

  g_autoptr (GoopParticles) particles = create_filled (&settings, 1);

  settings.height = 1000;
  settings.gravity_x = 80;
  settings.gravity_y = 1500;
  goop_particles_configure (particles, &settings);

  Point start = get_centre (particles);

  run (particles, 30);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).x - start.x, 80 * 0.5 * 0.5 / 2, 0.5);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).y - start.y, 1500 * 0.5 * 0.5 / 2, 1.5);

  settings.gravity_x = 0;
  goop_particles_configure (particles, &settings);
  settle (particles);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).y, 1000 - settings.radius, 0.4);
}

static void
test_resizes (gconstpointer model)
{
  const guint count = 600;
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  GoopParticleSettings settings = make_tank (model, 400, 300);
  g_autoptr (GoopParticles) particles = create_filled (&settings, count);

  settings.n_obstacles = 1;

  for (int step = 0; step < 10000; step += 250)
    {
      /* Some sizes are far too small for the liquid, and some are nothing at all. */
      settings.width = fmaxf (g_rand_int_range (random, -60, 600), 0);
      settings.height = fmaxf (g_rand_int_range (random, -60, 600), 0);
      settings.obstacles[0] = (GoopCircle){ settings.width / 2, settings.height * 0.8F, settings.width / 10 };
      goop_particles_configure (particles, &settings);

      for (int i = 0; i < 250; i++)
        goop_particles_advance (particles, STEP);

      g_assert_cmpuint (goop_particles_get_count (particles), ==, count);
      assert_within (particles, 0, settings.height - 3000, 600, settings.height);

      /* An explosion would send them all to the speed limit, which is a radius a step. */
      g_assert_cmpfloat (get_mean_speed (particles), <, 0.5 * settings.radius / STEP);
    }

  settings = make_tank (model, 300, 200);
  goop_particles_configure (particles, &settings);
  settle (particles);

  /* Level, they are 111 px deep, but discs may rest in a heap. */
  assert_within (particles, 0, settings.model == GOOP_PARTICLE_MODEL_DISCS ? 30 : 70, 300, 200);
  g_assert_cmpfloat (measure_packing (particles, 2 * settings.radius).least_distance, >, settings.radius);
}

static void
test_pile (gconstpointer deep)
{
  GoopParticleSettings settings =
      make_tank (GINT_TO_POINTER (GOOP_PARTICLE_MODEL_DISCS), deep ? 120 : 500, 2000);
  g_autoptr (GoopParticles) particles = NULL;
  Packing packing;

  settings.radius = deep ? 2 : 6;
  settings.gravity_y = deep ? 10000 : 1500;
  particles = create_dam (&settings, deep ? 2000 : 1200);
  settle (particles);

  packing = measure_packing (particles, 2 * settings.radius);
  g_test_message ("mean overlap: %.1f%% of a radius", 100 * packing.mean_overlap / settings.radius);
  g_assert_cmpfloat (packing.contacts, >, 3);
  g_assert_cmpfloat (packing.mean_overlap, <, 0.1 * settings.radius);
}

static void
test_level (void)
{
  const guint count = 800;
  GoopParticleSettings settings = make_tank (GINT_TO_POINTER (GOOP_PARTICLE_MODEL_SPH), 400, 300);
  g_autoptr (GoopParticles) particles = create_dam (&settings, count);
  double depth = count * 2 * sqrt (3) * settings.radius * settings.radius / settings.width;

  settle (particles);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).x, 200, 3);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).y, 300 - depth / 2, 0.03 * depth);
  assert_within (particles, 0, 300 - depth - settings.radius, 400, 300);
}

static void
test_tilt (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 300, 200);
  g_autoptr (GoopParticles) particles = create_filled (&settings, 250);
  g_autoptr (GoopParticles) laid = NULL;
  double tolerance = settings.model == GOOP_PARTICLE_MODEL_DISCS ? 22 : 6;

  settle (particles);
  settings.gravity_x = settings.gravity_y = -1000;
  goop_particles_configure (particles, &settings);
  g_assert_false (goop_particles_is_settled (particles));
  settle (particles);

  /* A triangle in the upper left corner with legs of 166, whose centre is a third of the way along them. Discs
   * may rest at a slope. */
  g_assert_cmpfloat_with_epsilon (get_centre (particles).x, 55, tolerance);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).y, 55, tolerance);

  laid = create_filled (&settings, 250);
  g_assert_cmpfloat_with_epsilon (get_centre (laid).x, 58, 4);
  g_assert_cmpfloat_with_epsilon (get_centre (laid).y, 58, 4);
}

static void
test_obstacle (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 300, 300);
  g_autoptr (GoopParticles) particles = create_filled (&settings, 600);
  g_autofree Point *points = NULL;

  /* Put on top of the particles, it has to shed them. */
  settings.obstacles[settings.n_obstacles++] = (GoopCircle){ 150, 240, 40 };
  goop_particles_configure (particles, &settings);
  settle (particles);

  points = read_positions (particles);
  for (guint i = 0; i < 600; i++)
    g_assert_cmpfloat (hypotf (points[i].x - 150, points[i].y - 240), >, 40 + 0.9 * settings.radius);
}

/* With no way out, they must not be driven into a heap, where each would have all the others as neighbours. */
static void
test_buried (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 300, 300);
  g_autoptr (GoopParticles) particles = create_filled (&settings, 600);

  for (int radius = 200; radius <= 400; radius += 200)
    {
      settings.obstacles[0] = (GoopCircle){ 150, 150, radius };
      settings.n_obstacles = 1;
      goop_particles_configure (particles, &settings);
      run (particles, 90);
      g_assert_cmpfloat (measure_packing (particles, 2 * settings.radius).contacts, <, 20);
    }
}

static void
test_endless_motion (void)
{
  GoopParticleSettings settings = make_tank (NULL, 100, 100);
  g_autoptr (GoopParticles) particles = NULL;

  settings.spoon = (GoopCircle){ 50, 90, 30 };
  settings.spoon_velocity_y = -500;
  particles = create_filled (&settings, 30);
  run (particles, 30 * 60);
  g_assert_false (goop_particles_is_settled (particles));
  settle (particles);
}

static void
test_room (void)
{
  GoopParticleSettings settings = make_tank (NULL, 400, 400);
  g_autoptr (GoopParticles) particles = create_filled (&settings, 0);
  guint room = goop_particles_get_room (particles);

  /* Only the cap of this one is in the box, and makes its floor about 35 px higher. */
  settings.obstacles[settings.n_obstacles++] = (GoopCircle){ 200, 1360, 1000 };
  goop_particles_configure (particles, &settings);
  g_assert_cmpfloat_with_epsilon ((double) goop_particles_get_room (particles) / room, 1 - 35 / 400.0, 0.01);

  g_assert_true (goop_particles_fill (particles, goop_particles_get_room (particles), NULL));
  assert_within (particles, 0, -4 * settings.radius, 400, 385);

  /* The middle of all that the obstacle leaves. */
  g_assert_cmpfloat_with_epsilon (get_centre (particles).y, (400 - 35) / 2.0, 2 * settings.radius);

  settings.obstacles[0] = (GoopCircle){ 200, 200, 1000 };
  goop_particles_configure (particles, &settings);
  g_assert_cmpuint (goop_particles_get_room (particles), ==, 0);
  g_assert_true (goop_particles_fill (particles, 10, NULL));
  g_assert_cmpuint (goop_particles_get_count (particles), ==, 10);
}

static void
test_tools (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 200, 200);
  g_autoptr (GoopParticles) particles = NULL;

  settings.spout = (GoopCircle){ 100, 20, 12 };
  settings.spout_velocity_y = 400;
  settings.spout_limit = 300;
  particles = create_filled (&settings, 0);
  g_assert_false (goop_particles_is_settled (particles));

  /* Three abreast, in rows sqrt (3) radii apart. */
  run (particles, 30);
  g_assert_cmpfloat_with_epsilon (goop_particles_get_count (particles), 3 * 200 / (sqrt (3) * 4), 4);
  settle (particles);
  g_assert_cmpuint (goop_particles_get_count (particles), ==, 300);

  settings.spoon = (GoopCircle){ 100, 160, 40 };
  settings.spoon_velocity_x = 400;
  goop_particles_configure (particles, &settings);
  run (particles, 15);
  g_assert_cmpfloat (get_centre (particles).x, >, 105);
}

static void
test_dish (void)
{
  GoopParticleSettings settings = GOOP_PARTICLE_SETTINGS_INIT;
  g_autoptr (GoopParticles) particles = NULL;
  g_autofree Point *points = NULL;

  settings.round = TRUE;
  settings.width = 400;
  settings.height = 200;
  settings.drag = 4;
  particles = create_filled (&settings, 200);
  g_assert_cmpfloat_with_epsilon (get_centre (particles).x, 200, 1);
  g_assert_cmpfloat_with_epsilon (measure_packing (particles, 8).least_distance, 8, 0.5);

  settings.magnet = (GoopCircle){ 400, 100, 100 };
  settings.magnet_pull = 1000;
  goop_particles_configure (particles, &settings);
  settle (particles);
  g_assert_cmpfloat (get_centre (particles).x, >, 250);

  points = read_positions (particles);
  for (guint i = 0; i < 200; i++)
    g_assert_cmpfloat (hypotf (points[i].x - 200, points[i].y - 100), <, 100 - 0.9 * settings.radius);
}

static void
test_frame_rate (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 300, 300);
  g_autoptr (GoopParticles) slow = create_dam (&settings, 300);
  g_autoptr (GoopParticles) fast = create_dam (&settings, 300);
  g_autofree Point *slow_points = NULL;
  g_autofree Point *fast_points = NULL;

  for (int frame = 0; frame < 24; frame++)
    goop_particles_advance (slow, 1 / 24.0);
  for (int frame = 0; frame < 144; frame++)
    goop_particles_advance (fast, 1 / 144.0);

  slow_points = read_positions (slow);
  fast_points = read_positions (fast);
  for (guint i = 0; i < 300; i++)
    g_assert_cmpfloat (hypotf (slow_points[i].x - fast_points[i].x, slow_points[i].y - fast_points[i].y), <,
                       1e-3);
}

static void
test_threads (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 1500, 1000);
  g_autoptr (GoopParticles) alone = create_dam (&settings, 10000);
  g_autoptr (GoopParticles) shared = create_dam (&settings, 10000);

  goop_workers_set_count (1);
  run (alone, 3);
  goop_workers_set_count (3);
  run (shared, 3);
  goop_workers_set_count (0);
  assert_same (alone, shared);
}

static void
test_long_pause (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 300, 300);
  g_autoptr (GoopParticles) paused = create_dam (&settings, 300);
  g_autoptr (GoopParticles) brief = create_dam (&settings, 300);

  goop_particles_advance (paused, INFINITY);
  goop_particles_advance (paused, NAN);
  goop_particles_advance (paused, -1);
  goop_particles_advance (brief, 0.05);
  assert_same (paused, brief);
}

static void
test_no_memory (gconstpointer model)
{
  GoopParticleSettings settings = make_tank (model, 200, 200);
  g_autoptr (GoopParticles) particles = create_filled (&settings, 50);
  g_autoptr (GoopParticles) twin = create_filled (&settings, 50);
  g_autoptr (GError) error = NULL;

  goop_test_assert_refused (
      g_assert_false (goop_particles_fill (particles, GOOP_PARTICLES_MAX_COUNT + 1, NULL)));

  goop_memory_set_limit (16);
  g_assert_false (goop_particles_fill (particles, 60, &error));
  g_assert_error (error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY);
  assert_same (particles, twin);

  /* A stream that cannot run does not keep the rest awake. */
  settings.spout = (GoopCircle){ 100, 20, 12 };
  settings.spout_velocity_y = 400;
  settings.spout_limit = 100;
  goop_particles_configure (particles, &settings);
  settle (particles);
  g_assert_cmpuint (goop_particles_get_count (particles), ==, 50);

  goop_memory_set_limit (G_MAXSSIZE);
  run (particles, 30);
  g_assert_cmpuint (goop_particles_get_count (particles), ==, 100);

  g_assert_cmpuint (goop_memory_get_held (), >, 150 * 4 * sizeof (float));
  g_clear_pointer (&particles, goop_particles_free);
  g_clear_pointer (&twin, goop_particles_free);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static void
test_bad_settings (gconstpointer model)
{
  const float values[] = { 0, -1, 1e-40F, 1e-20F, 1e30F, -1e30F, INFINITY, -INFINITY, NAN };
  GoopParticleSettings good = make_tank (model, 200, 200);
  GoopParticleSettings bad;
  float *fields[] = {
    &bad.radius,
    &bad.steps_per_second,
    &bad.width,
    &bad.height,
    &bad.gravity_x,
    &bad.gravity_y,
    &bad.stiffness,
    &bad.viscosity,
    &bad.cohesion,
    &bad.drag,
    &bad.magnet.x,
    &bad.magnet.radius,
    &bad.magnet_pull,
    &bad.spoon.y,
    &bad.spoon.radius,
    &bad.spoon_velocity_x,
    &bad.spout.x,
    &bad.spout.radius,
    &bad.spout_velocity_y,
    &bad.obstacles[0].x,
    &bad.obstacles[0].radius,
  };

  good.magnet = good.spoon = good.spout = good.obstacles[0] = (GoopCircle){ 50, 180, 10 };
  good.spout.y = 50;
  good.magnet_pull = good.spout_velocity_y = 500;
  good.spout_limit = 60;
  good.n_obstacles = 1;

  for (gsize field = 0; field < G_N_ELEMENTS (fields); field++)
    for (gsize value = 0; value < 2 * G_N_ELEMENTS (values); value++)
      {
        g_autoptr (GoopParticles) particles = NULL;

        good.round = value % 2 == 1;
        particles = create_filled (&good, 50);
        bad = good;
        *fields[field] = values[value / 2];
        goop_particles_configure (particles, &bad);
        run (particles, 1);
        g_free (read_positions (particles));
        g_assert_cmpuint (goop_particles_get_count (particles), >=, 50);
      }
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  g_autofree char *sph = g_strconcat ("/particles/sph/", name, NULL);
  g_autofree char *discs = g_strconcat ("/particles/discs/", name, NULL);

  g_test_add_data_func (sph, GINT_TO_POINTER (GOOP_PARTICLE_MODEL_SPH), test);
  g_test_add_data_func (discs, GINT_TO_POINTER (GOOP_PARTICLE_MODEL_DISCS), test);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  add_for_both ("free-fall", test_free_fall);
  add_for_both ("resizes", test_resizes);
  add_for_both ("tilt", test_tilt);
  add_for_both ("obstacle", test_obstacle);
  add_for_both ("buried", test_buried);
  add_for_both ("tools", test_tools);
  add_for_both ("frame-rate", test_frame_rate);
  add_for_both ("threads", test_threads);
  add_for_both ("long-pause", test_long_pause);
  add_for_both ("no-memory", test_no_memory);
  add_for_both ("bad-settings", test_bad_settings);
  g_test_add_data_func ("/particles/discs/pile", GINT_TO_POINTER (FALSE), test_pile);
  g_test_add_data_func ("/particles/discs/deep-pile", GINT_TO_POINTER (TRUE), test_pile);
  g_test_add_func ("/particles/sph/level", test_level);
  g_test_add_func ("/particles/sph/dish", test_dish);
  g_test_add_func ("/particles/endless-motion", test_endless_motion);
  g_test_add_func ("/particles/room", test_room);

  return g_test_run ();
}
