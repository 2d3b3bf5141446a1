/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-drift.h"
#include "goop-follower.h"
#include "goop-test.h"

#include <math.h>

typedef struct
{
  float x, y;
} Point;

static const double damping_ratios[] = { 0, 0.1, 0.62, 1 - 1e-9, 1, 1 + 1e-9, 1.5, 5 };

static GoopSpring
random_spring (void)
{
  return (GoopSpring){ g_test_rand_double_range (-100, 100), g_test_rand_double_range (-500, 500),
                       g_test_rand_double_range (-100, 100) };
}

static void
test_spring_solves_its_equation (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (damping_ratios); i++)
    {
      double stiffness = g_test_rand_double_range (1, 1000);
      double friction = 2 * damping_ratios[i] * sqrt (stiffness);
      GoopSpring spring = random_spring ();
      GoopSpring stepped = spring;

      for (int step = 0; step < 300000; step++)
        {
          stepped.velocity -=
              1e-6 * (stiffness * (stepped.value - stepped.target) + friction * stepped.velocity);
          stepped.value += 1e-6 * stepped.velocity;
        }

      /* In two unequal steps, since the frame rate must not matter. */
      goop_spring_advance (&spring, stiffness, damping_ratios[i], 0.01);
      goop_spring_advance (&spring, stiffness, damping_ratios[i], 0.29);
      g_assert_cmpfloat_with_epsilon (spring.value, stepped.value, 0.02);
      g_assert_cmpfloat_with_epsilon (spring.velocity, stepped.velocity, 0.2);
    }
}

static void
test_spring_settles (void)
{
  GoopSpring passing = { .value = 5, .velocity = 100, .target = 5 };

  g_assert_true (goop_spring_move (&passing, 200, 1, 0.1, 0));

  for (gsize i = 1; i < G_N_ELEMENTS (damping_ratios); i++)
    {
      GoopSpring spring = random_spring ();

      g_assert_false (goop_spring_move (&spring, 5000, damping_ratios[i], 0.01, 1e6));
      g_assert_cmpfloat (spring.value, ==, spring.target);
      g_assert_cmpfloat (spring.velocity, ==, 0);

      spring = random_spring ();
      g_assert_false (goop_spring_move (&spring, 200, damping_ratios[i], 0.01, INFINITY));
      g_assert_true (goop_spring_is_resting (&spring));
    }
}

/* A year on, it still starts where it was put, stays in the square, and moves a little in every frame. */
static void
test_drift (void)
{
  for (guint seed = 0; seed < 50; seed++)
    {
      double start = seed % 2 ? 3.2e7 : 0;
      double x = g_test_rand_double (), y = g_test_rand_double ();
      double travelled = 0;
      Point last;
      GoopDrift drift;

      goop_drift_init (&drift, seed, x, y, start);
      goop_drift_get_position (&drift, start, &last.x, &last.y);
      g_assert_cmpfloat (hypot (last.x - x, last.y - y), <, 1e-5);

      for (int frame = 1; frame < 3600; frame++)
        {
          Point now;

          goop_drift_get_position (&drift, start + frame / 60.0, &now.x, &now.y);
          g_assert_true (now.x >= 0 && now.x <= 1 && now.y >= 0 && now.y <= 1);
          g_assert_cmpfloat (hypotf (now.x - last.x, now.y - last.y), <, 0.003);
          travelled += hypotf (now.x - last.x, now.y - last.y);
          last = now;
        }

      g_assert_cmpfloat (travelled, >, 0.2);
    }
}

static void
test_spread_is_even (void)
{
  int cells[4][4] = { 0 };

  for (guint i = 0; i < 160; i++)
    {
      double x, y;

      goop_drift_spread (i, &x, &y);
      cells[(int) (4 * x)][(int) (4 * y)]++;
    }

  for (int i = 0; i < 16; i++)
    g_assert_cmpint (ABS (cells[i / 4][i % 4] - 10), <=, 3);
}

static void
test_follower (void)
{
  GoopFollower follower;
  int frames = 0;

  goop_follower_place (&follower, 0, 0);
  for (; frames < 4; frames++)
    g_assert_true (goop_follower_advance (&follower, 400, -300, 1 / 60.0));

  for (int i = 1; i < GOOP_FOLLOWER_LINKS; i++)
    g_assert_cmpfloat (follower.x[i].value, <, follower.x[i - 1].value);

  while (goop_follower_advance (&follower, 400, -300, 1 / 60.0))
    g_assert_cmpint (frames++, <, 120);

  g_assert_cmpfloat (follower.x[GOOP_FOLLOWER_LINKS - 1].value, ==, 400);
  g_assert_cmpfloat (follower.y[GOOP_FOLLOWER_LINKS - 1].value, ==, -300);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/paths/spring-solves-its-equation", test_spring_solves_its_equation);
  g_test_add_func ("/paths/spring-settles", test_spring_settles);
  g_test_add_func ("/paths/drift", test_drift);
  g_test_add_func ("/paths/spread-is-even", test_spread_is_even);
  g_test_add_func ("/paths/follower", test_follower);

  return g_test_run ();
}
