/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pool.h"

#include "goop-test.h"

#include <math.h>

#define FRAME (1 / 60.0)

static gboolean
step (GoopPool *pool)
{
  gboolean moving = goop_pool_follow (pool, FRAME);

  return goop_pool_advance (pool, FRAME) || moving;
}

static GoopPoolShape
settle (GoopPool *pool)
{
  for (int frame = 0; step (pool); frame++)
    g_assert_cmpfloat (frame * FRAME, <, 8);

  return goop_pool_get_shape (pool);
}

static GoopPool *
create_pool (guint count)
{
  GoopPool *pool = goop_pool_new (NULL);

  g_assert_true (goop_pool_fill (pool, count));
  return pool;
}

static double
get_distance (const GoopPoolShape *shape, gsize particle, double x, double y)
{
  return hypot (shape->positions[2 * particle] - x, shape->positions[2 * particle + 1] - y);
}

static guint
count_near (const GoopPoolShape *shape, double x, double y, double radius)
{
  guint count = 0;

  for (guint i = 0; i < shape->count; i++)
    count += get_distance (shape, i, x, y) < radius;

  return count;
}

/* Over the particles away from the wall, the mean of |mean of exp (6 i angle) over the neighbours|. It is 1 for a
 * hexagonal lattice, and about 0.4 for scattered points. */
static double
get_hexagonal_order (const GoopPoolShape *shape)
{
  double total = 0;
  int n_inner = 0;

  for (gsize i = 0; i < shape->count; i++)
    {
      const float *particle = shape->positions + 2 * i;
      double sum[2] = { 0 };
      int n_neighbors = 0;

      if (get_distance (shape, i, 0, 0) > 0.8)
        continue;

      for (gsize j = 0; j < shape->count; j++)
        if (j != i && get_distance (shape, j, particle[0], particle[1]) < 1.3 * shape->spacing)
          {
            double angle =
                atan2f (shape->positions[2 * j + 1] - particle[1], shape->positions[2 * j] - particle[0]);

            sum[0] += cos (6 * angle);
            sum[1] += sin (6 * angle);
            n_neighbors++;
          }

      total += hypot (sum[0], sum[1]) / MAX (n_neighbors, 1);
      n_inner++;
    }

  return total / n_inner;
}

static void
test_stirred_lattice (gconstpointer data)
{
  g_autoptr (GoopPool) pool = create_pool (GPOINTER_TO_UINT (data));

  for (int frame = 0; frame < 600; frame++)
    {
      goop_pool_set_magnet (pool, sin (frame * 0.09), sin (frame * 0.07), 1.2);
      step (pool);
    }

  GoopPoolShape shape = settle (pool);

  g_assert_cmpuint (count_near (&shape, 0, 0, 1), ==, GPOINTER_TO_UINT (data));
  g_assert_cmpfloat (get_hexagonal_order (&shape), >, 0.8);
}

static void
test_crowding (void)
{
  g_autoptr (GoopPool) pool = create_pool (500);

  for (int quarter = 0; quarter < 4; quarter++)
    {
      double x = cos (quarter * G_PI_2);
      double y = sin (quarter * G_PI_2);

      goop_pool_set_magnet (pool, 0.9 * x, 0.9 * y, 1);

      GoopPoolShape shape = settle (pool);

      g_assert_cmpfloat (count_near (&shape, x / 2, y / 2, 0.4), >,
                         1.1 * count_near (&shape, -x / 2, -y / 2, 0.4));
      g_assert_cmpfloat (shape.crest[0] * x + shape.crest[1] * y, >, 0.4);
      g_assert_cmpfloat (shape.lean[0] * x + shape.lean[1] * y, >, 0.3);
    }
}

static void
test_excitement (void)
{
  g_autoptr (GoopPool) pool = create_pool (100);

  goop_pool_set_excitement (pool, 0.7);
  for (int frame = 0; frame < 600; frame++)
    g_assert_true (step (pool));
  g_assert_cmpfloat_with_epsilon (goop_pool_get_shape (pool).excitement, 0.7, 1e-6);

  goop_pool_set_excitement (pool, 0);

  GoopPoolShape calm = settle (pool);

  g_assert_cmpfloat (calm.excitement, ==, 0);
  g_assert_false (step (pool));
  g_assert_cmpuint (goop_pool_get_shape (pool).serial, ==, calm.serial);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  g_test_add_data_func ("/pool/stirred-lattice/300", GUINT_TO_POINTER (300), test_stirred_lattice);
  g_test_add_data_func ("/pool/stirred-lattice/500", GUINT_TO_POINTER (500), test_stirred_lattice);
  g_test_add_data_func ("/pool/stirred-lattice/2000", GUINT_TO_POINTER (2000), test_stirred_lattice);
  g_test_add_func ("/pool/crowding", test_crowding);
  g_test_add_func ("/pool/excitement", test_excitement);
  return g_test_run ();
}
