/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a GoopLiquid's properties do to the liquid, in simulated time and with no display. */

#include "goop-tank.h"
#include "goop-test.h"

#include <math.h>

static constexpr double FRAME = 1 / 60.0;

static GoopTankSetup
make_setup (int width, int height, double level)
{
  GoopTankSetup setup = GOOP_TANK_SETUP_INIT;

  setup.width = width;
  setup.height = height;
  setup.level = level;
  setup.radius = 3;
  return setup;
}

static void
run (GoopTank *tank, const GoopTankSetup *setup, int n_frames)
{
  goop_tank_configure (tank, setup);

  for (int frame = 0; frame < n_frames; frame++)
    goop_tank_advance (tank, &(GoopTankHand){}, FRAME);
}

static void
settle (GoopTank *tank, const GoopTankSetup *setup)
{
  goop_tank_configure (tank, setup);

  for (int frame = 0; goop_tank_advance (tank, &(GoopTankHand){}, FRAME); frame++)
    g_assert_cmpfloat (frame * FRAME, <, 45);
}

/* The share of the tank's picture that is liquid. */
static double
measure_fullness (GoopTank *tank, const GoopTankSetup *setup)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, setup->width, setup->height);
  GoopLiquidLook look = { .radius = setup->radius,
                          .color = { 0, 0, 0, 1 },
                          .meniscus_color = { 0, 0, 0, 1 } };
  GoopScratch values = {};
  GoopScratch frame = {};
  GoopDroplets droplets;
  GoopTankBounds bounds;
  double area = 0;

  g_assert_true (goop_tank_read (tank, &values, &droplets, &bounds, NULL));
  g_assert_true (goop_liquid_frame_draw (&look, &frame, surface, &droplets, NULL));
  goop_scratch_clear (&values);
  goop_scratch_clear (&frame);

  for (int y = 0; y < setup->height; y++)
    for (int x = 0; x < setup->width; x++)
      area += (goop_test_get_pixel (surface, x, y) >> 24) / 255.0;

  return area / setup->width / setup->height;
}

static GoopTankBounds
get_bounds (GoopTank *tank)
{
  GoopScratch values = {};
  GoopDroplets droplets;
  GoopTankBounds bounds;

  g_assert_true (goop_tank_read (tank, &values, &droplets, &bounds, NULL));
  goop_scratch_clear (&values);
  return bounds;
}

static void
test_level (gconstpointer discs)
{
  const double levels[] = { 0.3, 0.7, 1 };
  const int sizes[][2] = { { 200, 120 }, { 160, 300 }, { 120, 700 } };

  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
    for (gsize level = 0; level < G_N_ELEMENTS (levels); level++)
      for (GoopTankMotion motion = GOOP_TANK_FLOWING; motion <= GOOP_TANK_AT_REST; motion++)
        {
          g_autoptr (GoopTank) tank = goop_tank_new ();
          GoopTankSetup setup = make_setup (sizes[size][0], sizes[size][1], levels[level]);

          setup.discs = discs != NULL;
          setup.motion = motion;
          settle (tank, &setup);

          /* Deep discs sink by three hundredths. A lattice between close walls stands as much higher. */
          g_assert_cmpfloat_with_epsilon (measure_fullness (tank, &setup), setup.level,
                                          setup.level == 1 ? 0.002 : 0.04);
        }
}

static void
test_first_size (void)
{
  const int first_sizes[][2] = { { 1, 1 }, { 60, 240 }, { 300, 40 }, { 900, 700 } };

  for (gsize i = 0; i < G_N_ELEMENTS (first_sizes); i++)
    for (GoopTankMotion motion = GOOP_TANK_FLOWING; motion <= GOOP_TANK_AT_REST; motion++)
      {
        g_autoptr (GoopTank) tank = goop_tank_new ();
        GoopTankSetup setup = make_setup (first_sizes[i][0], first_sizes[i][1], 0.3);

        /* A small size may have been shown for a while. Liquid that was shown in a large one is kept. */
        setup.motion = motion;
        run (tank, &setup, setup.width > 300 ? 0 : 10);

        setup.width = 300;
        setup.height = 240;
        settle (tank, &setup);
        g_assert_cmpfloat_with_epsilon (measure_fullness (tank, &setup), 0.3, 0.025);
      }
}

static void
test_resizes_keep_liquid (void)
{
  g_autoptr (GoopTank) tank = goop_tank_new ();
  GoopTankSetup setup = make_setup (200, 200, 0.3);

  run (tank, &setup, 1);

  guint n_filled = goop_tank_get_count (tank);

  goop_tank_pour (tank, 0.5, 0.1, 0.2);
  run (tank, &setup, 20);

  guint n_poured = goop_tank_get_count (tank) - n_filled;

  g_assert_cmpuint (n_poured, >, 50);

  setup.width = 400;
  run (tank, &setup, 1);
  g_assert_cmpfloat_with_epsilon (goop_tank_get_count (tank), 2 * n_filled + n_poured, 3);

  for (setup.width = 200; setup.width > 0; setup.width -= 90)
    {
      run (tank, &setup, 1);
      g_assert_cmpuint (goop_tank_get_count (tank), ==, n_filled + n_poured);
    }
}

/* Neither a fill nor a top-up is forgotten. */
static void
test_no_memory (void)
{
  g_autoptr (GoopTank) tank = goop_tank_new ();

  for (int width = 100; width <= 300; width += 200)
    {
      GoopTankSetup setup = make_setup (width, 240, 0.5);
      guint count = goop_tank_get_count (tank);

      goop_memory_set_limit (16);
      settle (tank, &setup);
      g_assert_cmpuint (goop_tank_get_count (tank), ==, count);

      goop_memory_set_limit (G_MAXSSIZE);
      run (tank, &setup, 1);
      g_assert_cmpfloat_with_epsilon (measure_fullness (tank, &setup), 0.5, 0.025);
    }
}

/* How far a puddle has run along the floor, some frames after the wall that held it has gone. */
static double
measure_run (double viscosity, double surface_tension, int n_frames)
{
  g_autoptr (GoopTank) tank = goop_tank_new ();
  GoopTankSetup setup = make_setup (60, 1000, 0.065);

  setup.gravity = 300;
  setup.viscosity = viscosity;
  setup.surface_tension = surface_tension;
  run (tank, &setup, 1);

  /* The area stays the same, so it is not topped up. */
  setup.width = 600;
  setup.height = 100;
  run (tank, &setup, n_frames);
  return get_bounds (tank).right - 60;
}

static void
test_viscosity (void)
{
  double thin = measure_run (0, 0.5, 40);
  double middling = measure_run (0.5, 0.5, 40);
  double thick = measure_run (1, 0.5, 40);

  g_assert_cmpfloat (middling, <, 0.9 * thin);
  g_assert_cmpfloat (thick, <, 0.95 * middling);
}

/* With none it spreads to the far wall, and with more it stays a shorter, deeper puddle. */
static void
test_surface_tension (void)
{
  double none = measure_run (0.15, 0, 600);
  double middling = measure_run (0.15, 0.5, 600);
  double strong = measure_run (0.15, 1, 600);

  g_assert_cmpfloat (middling, <, 0.9 * none);
  g_assert_cmpfloat (strong, <, 0.95 * middling);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_data_func ("/tank/sph/level", NULL, test_level);
  g_test_add_data_func ("/tank/discs/level", GINT_TO_POINTER (true), test_level);
  g_test_add_func ("/tank/viscosity", test_viscosity);
  g_test_add_func ("/tank/surface-tension", test_surface_tension);
  g_test_add_func ("/tank/first-size", test_first_size);
  g_test_add_func ("/tank/resizes-keep-liquid", test_resizes_keep_liquid);
  g_test_add_func ("/tank/no-memory", test_no_memory);

  return g_test_run ();
}
