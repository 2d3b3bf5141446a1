/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-test-gtk.h"

#include <math.h>

/* An animation takes a longer step than this for a pause, and shortens it. */
static constexpr gint64 LONGEST_STEP = G_USEC_PER_SEC / 60;

static bool is_stopped;
static gint64 stopped_time;
static gint64 offset;

/* The linker sends each call of gdk_frame_clock_get_frame_time() in Goop and its tests here. */
gint64 __wrap_gdk_frame_clock_get_frame_time (GdkFrameClock *clock);
gint64 __real_gdk_frame_clock_get_frame_time (GdkFrameClock *clock);

static gint64 latest_time;

gint64
__wrap_gdk_frame_clock_get_frame_time (GdkFrameClock *clock)
{
  gint64 time =
      is_stopped ? stopped_time : MAX (stopped_time, __real_gdk_frame_clock_get_frame_time (clock) + offset);

  latest_time = MAX (latest_time, time);
  return time;
}

void
goop_test_stop_clock (void)
{
  if (!is_stopped)
    stopped_time = latest_time > 0 ? latest_time : g_get_monotonic_time ();
  is_stopped = true;
}

void
goop_test_skip_time (double seconds)
{
  goop_test_stop_clock ();
  stopped_time += llround (seconds * G_USEC_PER_SEC);
}

void
goop_test_step_clock (GtkWidget *widget, double seconds)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));

  /* The first tick takes no time, so that an animation that has just begun learns when it did. */
  goop_test_stop_clock ();
  g_signal_emit_by_name (clock, "update");

  for (gint64 left = llround (seconds * G_USEC_PER_SEC); left > 0; left -= LONGEST_STEP)
    {
      stopped_time += MIN (left, LONGEST_STEP);
      g_signal_emit_by_name (clock, "update");
    }
}

void
goop_test_resume_clock (void)
{
  if (is_stopped)
    offset = stopped_time - g_get_monotonic_time ();
  is_stopped = false;
}
