/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Whole frames of a half-full 1920x1080 tank that is being rocked: the solver and the drawing. */

#include "goop-bench-gtk.h"
#include "goop-liquid.h"
#include "goop-tank.h"

#include <math.h>

#define WIDTH 1920
#define HEIGHT 1080
#define LEVEL 0.5
#define BUDGET 0.008
#define N_WARM_FRAMES 45
#define N_FRAMES 45

typedef struct
{
  double frame, drawing;
} Times;

static double
rock (int frame)
{
  return 50 * sin (frame / 25.0);
}

static int
compare_doubles (const void *first, const void *second)
{
  return (*(const double *) first > *(const double *) second) -
         (*(const double *) first < *(const double *) second);
}

static double
find_median (double *values)
{
  qsort (values, N_FRAMES, sizeof *values, compare_doubles);
  return values[N_FRAMES / 2];
}

/* The radius at which the level takes at least so many droplets. */
static double
find_radius (guint count)
{
  GoopTankSetup setup = { .width = WIDTH, .height = HEIGHT, .level = LEVEL };
  g_autoptr (GoopTank) tank = goop_tank_new ();
  double enough = 1;
  double too_large = 10;

  while (too_large - enough > 1e-4)
    {
      setup.radius = (enough + too_large) / 2;
      goop_tank_configure (tank, &setup);

      if (goop_tank_get_count (tank) >= count)
        enough = setup.radius;
      else
        too_large = setup.radius;
    }

  return enough;
}

/* Every frame is a sixtieth of a second, and draws all of the surface. */
static Times
time_tank (gboolean discs, guint count)
{
  g_autoptr (GoopLiquidRenderer) renderer = goop_liquid_renderer_new ();
  g_autoptr (GoopTank) tank = goop_tank_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  GoopTankSetup setup = GOOP_TANK_SETUP_INIT;
  GoopScratch values = { 0 };
  double frames[N_FRAMES];
  double drawings[N_FRAMES];

  setup.width = WIDTH;
  setup.height = HEIGHT;
  setup.level = LEVEL;
  setup.discs = discs;
  setup.radius = find_radius (count);
  goop_liquid_renderer_set_radius (renderer, setup.radius);

  for (int frame = 0; frame < N_WARM_FRAMES + N_FRAMES; frame++)
    {
      gint64 start = g_get_monotonic_time ();
      GoopDroplets droplets;
      GoopTankBounds bounds;

      setup.tilt = rock (frame);
      goop_tank_configure (tank, &setup);
      goop_tank_advance (tank, &(GoopTankHand){ 0 }, 1 / 60.0);

      gint64 solved = g_get_monotonic_time ();

      if (goop_tank_get_count (tank) < count || !goop_tank_read (tank, &values, &droplets, &bounds, NULL) ||
          !goop_liquid_renderer_render (renderer, surface, droplets.positions, 2 * droplets.count,
                                        droplets.tints, droplets.count, NULL))
        g_error ("Could not draw %u droplets", count);

      frames[frame % N_FRAMES] = (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_SECOND;
      drawings[frame % N_FRAMES] = (double) (g_get_monotonic_time () - solved) / G_TIME_SPAN_SECOND;
    }

  goop_scratch_clear (&values);
  cairo_surface_destroy (surface);
  return (Times){ find_median (frames), find_median (drawings) };
}

static void
report (const char *solver,
        const char *count,
        Times times,
        const char *baseline_name,
        double baseline,
        double target)
{
  g_autofree char *name = g_strdup_printf ("%s %s droplets, 1920x1080", count, solver);
  g_autofree char *note = g_strdup_printf ("drawing takes %.2f ms of it", 1000 * times.drawing);

  goop_bench_print (&(GoopBenchRow){ name, times.frame, baseline_name, baseline, target, FALSE, note });
}

static void
rock_widget (gpointer liquid)
{
  static int frame;

  goop_liquid_set_tilt (liquid, rock (frame++));
}

/* A real frame simulates the time since the last, so it costs more where GTK's renderer is slow. */
static void
time_widget (void)
{
  GoopLiquid *liquid = g_object_new (GOOP_TYPE_LIQUID, "level", LEVEL, NULL);
  GoopBenchRow row = { "GoopLiquid, 10,000 droplets, 1920x1080" };
  g_autofree char *note = NULL;
  GtkWindow *window;
  gint64 start;

  goop_liquid_renderer_set_radius (goop_liquid_get_renderer (liquid), find_radius (10000));
  window = goop_test_show (GTK_WIDGET (liquid), WIDTH, HEIGHT);

  start = g_get_monotonic_time ();
  row.goop = goop_bench_time_frames (GTK_WIDGET (liquid), N_FRAMES, rock_widget, liquid).median;
  note = g_strdup_printf ("frames came every %.0f ms",
                          (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND / N_FRAMES);
  row.note = note;
  goop_bench_print (&row);
  gtk_window_destroy (window);
}

int
main (void)
{
  for (int discs = FALSE; discs <= TRUE; discs++)
    {
      const char *solver = discs ? "rigid" : "SPH";
      Times few = time_tank (discs, 10000);

      report (solver, "10,000", few, "budget", BUDGET, 1);
      report (solver, "100,000", time_tank (discs, 100000), "10,000 droplets", few.frame, 1 / 12.0);
    }

  goop_bench_init_gtk ();
  time_widget ();
  return 0;
}
