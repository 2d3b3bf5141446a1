/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dish.h"

#include "goop-error.h"
#include "goop-test.h"

#include <math.h>

#define FRAME (1 / 60.0)

static bool
step (GoopDish *dish)
{
  bool moving = goop_dish_follow (dish, FRAME);

  return goop_dish_advance (dish, FRAME) || moving;
}

static GoopDishShape
settle (GoopDish *dish)
{
  for (int frame = 0; step (dish); frame++)
    g_assert_cmpfloat (frame * FRAME, <, 8);

  return goop_dish_get_shape (dish);
}

static GoopDish *
create_dish (guint count)
{
  GoopDish *dish = goop_dish_new ();

  g_assert_true (goop_dish_fill (dish, count, NULL));
  return dish;
}

static double
get_distance (const GoopDishShape *shape, gsize particle, double x, double y)
{
  return hypot (shape->positions[2 * particle] - x, shape->positions[2 * particle + 1] - y);
}

static guint
count_near (const GoopDishShape *shape, double x, double y, double radius)
{
  guint count = 0;

  for (guint i = 0; i < shape->count; i++)
    count += get_distance (shape, i, x, y) < radius;

  return count;
}

/* Over the particles away from the wall, the mean of |mean of exp (6 i angle) over the neighbours|. It is 1 for a
 * hexagonal lattice, and about 0.4 for scattered points. */
static double
get_hexagonal_order (const GoopDishShape *shape)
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
  g_autoptr (GoopDish) dish = create_dish (GPOINTER_TO_UINT (data));

  for (int frame = 0; frame < 600; frame++)
    {
      goop_dish_set_magnet (dish, sin (frame * 0.09), sin (frame * 0.07), 1.2);
      step (dish);
    }

  GoopDishShape shape = settle (dish);

  g_assert_cmpuint (count_near (&shape, 0, 0, 1), ==, GPOINTER_TO_UINT (data));
  g_assert_cmpfloat (get_hexagonal_order (&shape), >, 0.8);
}

static void
test_crowding (void)
{
  g_autoptr (GoopDish) dish = create_dish (500);

  for (int quarter = 0; quarter < 4; quarter++)
    {
      double x = cos (quarter * G_PI_2);
      double y = sin (quarter * G_PI_2);

      goop_dish_set_magnet (dish, 0.9 * x, 0.9 * y, 1);

      GoopDishShape shape = settle (dish);

      g_assert_cmpfloat (count_near (&shape, x / 2, y / 2, 0.4), >,
                         1.1 * count_near (&shape, -x / 2, -y / 2, 0.4));
      g_assert_cmpfloat (shape.crest[0] * x + shape.crest[1] * y, >, 0.4);
      g_assert_cmpfloat (shape.lean[0] * x + shape.lean[1] * y, >, 0.3);
    }
}

static void
test_excitement (void)
{
  g_autoptr (GoopDish) dish = create_dish (100);

  goop_dish_set_excitement (dish, 0.7);
  for (int frame = 0; frame < 600; frame++)
    g_assert_true (step (dish));
  g_assert_cmpfloat_with_epsilon (goop_dish_get_shape (dish).excitement, 0.7, 1e-6);

  goop_dish_set_excitement (dish, 0);

  GoopDishShape calm = settle (dish);

  g_assert_cmpfloat (calm.excitement, ==, 0);
  g_assert_false (step (dish));
  g_assert_cmpuint (goop_dish_get_shape (dish).serial, ==, calm.serial);
}

static void
test_no_memory (void)
{
  /* The first is too little for the positions, and the second for the solver's arrays. */
  const gsize limits[] = { 16, 2 * sizeof (float) * 400 };
  g_autoptr (GoopDish) dish = create_dish (100);
  GoopDishShape before = goop_dish_get_shape (dish);
  gsize held = goop_memory_get_held ();

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autoptr (GError) error = NULL;

      goop_memory_set_limit (limits[i]);
      g_assert_false (goop_dish_fill (dish, 400, &error));
      g_assert_error (error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY);
      g_assert_cmpuint (goop_memory_get_held (), ==, held);
    }

  GoopDishShape after = settle (dish);

  goop_memory_set_limit (G_MAXSSIZE);
  g_assert_cmpuint (count_near (&after, 0, 0, 1), ==, 100);
  g_assert_cmpfloat (after.spacing, ==, before.spacing);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  g_test_add_data_func ("/dish/stirred-lattice/300", GUINT_TO_POINTER (300), test_stirred_lattice);
  g_test_add_data_func ("/dish/stirred-lattice/500", GUINT_TO_POINTER (500), test_stirred_lattice);
  g_test_add_data_func ("/dish/stirred-lattice/2000", GUINT_TO_POINTER (2000), test_stirred_lattice);
  g_test_add_func ("/dish/crowding", test_crowding);
  g_test_add_func ("/dish/excitement", test_excitement);
  g_test_add_func ("/dish/no-memory", test_no_memory);
  return g_test_run ();
}
