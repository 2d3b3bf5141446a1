/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Our own work for a frame of the ferrofluid, and whole frames in a window. */

#include "goop.h"

#include "goop-bench-gtk.h"
#include "goop-dish.h"
#include "goop-height-map.h"
#include "goop-spike-mesh.h"
#include "goop-workers.h"

#include <epoxy/gl.h>
#include <math.h>
#include <time.h>

#define SIZE 600
#define N_FRAMES 45

typedef struct
{
  GoopDish *dish;
  GoopHeightMap map;
  GoopSpikeMesh mesh;
  int frame;
} Work;

/* All that a frame does before it calls OpenGL, with the magnet going round. */
static void
do_work (gpointer data)
{
  Work *work = data;
  double angle = work->frame++ * 0.05;

  goop_dish_set_magnet (work->dish, 0.7 * cos (angle), 0.7 * sin (angle), 1);
  goop_dish_follow (work->dish, 1 / 60.0);
  goop_dish_advance (work->dish, 1 / 60.0);

  GoopDishShape shape = goop_dish_get_shape (work->dish);

  g_assert_true (goop_height_map_update (&work->map, shape.positions, shape.count, shape.spacing, NULL));
  goop_spike_mesh_nudge (&work->mesh, shape.positions, shape.count);
}

/* On one thread, so that it is the processor's time. */
static double
time_work (guint count)
{
  Work work = { goop_dish_new () };

  g_assert_true (goop_dish_fill (work.dish, count, NULL));
  g_assert_true (goop_spike_mesh_build (&work.mesh, goop_dish_get_shape (work.dish).spacing, NULL));

  goop_workers_set_count (1);
  double seconds = goop_bench_time (do_work, &work);
  goop_workers_set_count (0);

  goop_dish_free (work.dish);
  goop_height_map_clear (&work.map);
  goop_spike_mesh_clear (&work.mesh);
  return seconds;
}

/* By the clock on the wall, so it takes in the driver, GTK's renderer and the X server. */
static void
time_window (const char *name, guint count, double excitement, double target)
{
  GtkWidget *widget =
      g_object_new (GOOP_TYPE_FERROFLUID, "particle-count", count, "excitement", excitement, NULL);
  GtkWindow *window = goop_test_show (widget, SIZE, SIZE);
  GskRenderer *renderer = gtk_native_get_renderer (GTK_NATIVE (window));
  gint64 start = 0;
  clock_t thread_start = 0;

  g_assert_null (goop_ferrofluid_get_error (GOOP_FERROFLUID (widget)));

  for (int frame = -3; frame < N_FRAMES; frame++)
    {
      if (frame == 0)
        {
          start = g_get_monotonic_time ();
          thread_start = clock ();
        }

      g_object_set (widget, "magnet-x", 0.5 * cos (frame * 0.14), "magnet-y", 0.5 * sin (frame * 0.14), NULL);
      goop_test_wait_for_frame (widget);
    }

  double seconds = (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_SECOND / N_FRAMES;
  double thread_seconds = (double) (clock () - thread_start) / CLOCKS_PER_SEC / N_FRAMES;

  gtk_gl_area_make_current (GTK_GL_AREA (gtk_widget_get_first_child (widget)));

  g_autofree char *note = g_strdup_printf (
      "%.0f frames a second, %.0f ms of all threads; %s, %s", 1 / seconds, 1000 * thread_seconds,
      (const char *) glGetString (GL_RENDERER), G_OBJECT_TYPE_NAME (renderer));

  goop_bench_print (&(GoopBenchRow){ name, seconds, "30 frames a second", 1 / 30.0, target, .note = note });
  gtk_window_destroy (window);
}

int
main (void)
{
  double base = time_work (500);

  goop_bench_report ("own work, 500 particles", base, "budget", 0.5e-3, 1);
  goop_bench_report ("own work, 1,500 particles", time_work (1500), "3 x 500 particles", 3 * base, 0.85);
  goop_bench_report ("own work, 5,000 particles", time_work (5000), "10 x 500 particles", 10 * base, 0.85);

  goop_bench_init_gtk ();
  time_window ("whole frame, 600x600, 500 particles", 500, 0, 1);
  time_window ("whole frame, 600x600, 500 particles, excited", 500, 1, 1);
  time_window ("whole frame, 600x600, 5,000 particles", 5000, 0, 0);
  return 0;
}
