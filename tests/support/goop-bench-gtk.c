/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-bench-gtk.h"

#include "goop.h"

typedef struct
{
  GtkNative *native;
  GoopBenchFunc step;
  gpointer data;
  gint64 frame_start;
  GArray *times;
} Stopwatch;

void
goop_bench_init_gtk (void)
{
  gtk_init ();
  goop_init ();
  goop_test_park_pointer ();
}

/* These are emission hooks, because a hook runs before any of GTK's own handlers. */
static gboolean
begin_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Stopwatch *stopwatch = data;

  if (g_value_get_object (values) == gtk_widget_get_frame_clock (GTK_WIDGET (stopwatch->native)))
    {
      stopwatch->frame_start = g_get_monotonic_time ();
      if (stopwatch->step)
        stopwatch->step (stopwatch->data);
    }

  return TRUE;
}

static gboolean
end_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Stopwatch *stopwatch = data;
  GtkWidget *window = GTK_WIDGET (stopwatch->native);
  g_autoptr (GtkSnapshot) snapshot = NULL;
  double seconds;

  if (g_value_get_object (values) != gtk_native_get_surface (stopwatch->native))
    return TRUE;

  /* GTK takes the snapshot and renders it in one call. It reuses the nodes that are made here. */
  snapshot = gtk_snapshot_new ();
  for (GtkWidget *child = gtk_widget_get_first_child (window); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (window, child, snapshot);

  seconds = (double) (g_get_monotonic_time () - stopwatch->frame_start) / G_TIME_SPAN_SECOND;
  g_array_append_val (stopwatch->times, seconds);
  return TRUE;
}

static int
compare_times (gconstpointer first, gconstpointer second)
{
  double difference = *(const double *) first - *(const double *) second;

  return (difference > 0) - (difference < 0);
}

GoopFrameTimes
goop_bench_time_frames (GtkWidget *widget, guint n_frames, GoopBenchFunc step, gpointer data)
{
  g_autoptr (GArray) times = g_array_sized_new (FALSE, FALSE, sizeof (double), n_frames);
  Stopwatch stopwatch = { gtk_widget_get_native (widget), step, data, 0, times };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  guint begin_signal = g_signal_lookup ("before-paint", GDK_TYPE_FRAME_CLOCK);
  guint end_signal = g_signal_lookup ("render", GDK_TYPE_SURFACE);
  gulong begin_hook = g_signal_add_emission_hook (begin_signal, 0, begin_frame, &stopwatch, NULL);
  gulong end_hook = g_signal_add_emission_hook (end_signal, 0, end_frame, &stopwatch, NULL);
  GoopFrameTimes result;

  gdk_frame_clock_begin_updating (clock);
  for (guint frame = 0; frame < n_frames; frame++)
    goop_test_wait_until (times->len > frame);
  gdk_frame_clock_end_updating (clock);
  g_signal_remove_emission_hook (begin_signal, begin_hook);
  g_signal_remove_emission_hook (end_signal, end_hook);

  result.first = g_array_index (times, double, 0);
  g_array_sort (times, compare_times);
  result.median = g_array_index (times, double, times->len / 2);
  result.worst = g_array_index (times, double, times->len - 1);
  return result;
}

typedef struct
{
  GtkWidget *widget;
  GoopBenchFunc func;
  gpointer data;
  GArray *times;
} Sampler;

static void
take_sample (gpointer data)
{
  Sampler *sampler = data;
  gint64 start = g_get_monotonic_time ();

  sampler->func (sampler->data);

  double seconds = (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_SECOND;

  g_array_append_val (sampler->times, seconds);
  gtk_widget_queue_draw (sampler->widget);
}

double
goop_bench_time_once_a_frame (GtkWidget *widget, guint n_frames, GoopBenchFunc func, gpointer data)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  goop_bench_time_frames (widget, n_frames, take_sample, &(Sampler){ widget, func, data, times });
  g_array_sort (times, compare_times);
  return g_array_index (times, double, times->len / 2);
}
