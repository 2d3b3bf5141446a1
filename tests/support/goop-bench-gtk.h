/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The cost of a widget's frames. Show the widget with goop_test_show() first. */

#pragma once

#include "goop-bench.h"
#include "goop-test-gtk.h"

/* Starts GTK, without the test harness. */
void goop_bench_init_gtk (void);

typedef struct
{
  double first, median, worst;
} GoopFrameTimes;

/* Seconds for real frames of the widget's window: ticks, layout and snapshot, but not GTK's renderer. Only frames
 * that redraw something count. `step` may be NULL; it begins every frame, and its time is included. */
GoopFrameTimes goop_bench_time_frames (GtkWidget *widget, guint n_frames, GoopBenchFunc step, gpointer data);

/* The median seconds for a call that is made once in each of the widget's frames. Unlike a tight loop, it finds the
 * caches cold and the workers asleep. */
double goop_bench_time_once_a_frame (GtkWidget *widget, guint n_frames, GoopBenchFunc func, gpointer data);
