/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A moving frame of each widget at its usual size: its tick, its allocation and its snapshot, with whatever those ask
 * of GTK. The rest of a frame is left out, since under X11 each layout waits for the server for longer than all of that. */

#include "goop-bench-gtk.h"
#include "goop-toolkit-fixture.h"

static constexpr double BUDGET_SECONDS = 0.3e-3;
static constexpr guint N_FRAMES = 120;

/* A new motion begins before the last has ended. */
static constexpr int FRAMES_PER_CHANGE = 20;

typedef struct
{
  GtkWidget *widget;
  void (*change) (GtkWidget *widget, bool on);
  GArray *times; /* in microseconds */
  int frame;
} Run;

static GtkWidgetClass untimed;
static gint64 spent;

static void
timed_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  spent -= g_get_monotonic_time ();
  untimed.size_allocate (widget, width, height, baseline);
  spent += g_get_monotonic_time ();
}

static void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  spent -= g_get_monotonic_time ();
  untimed.snapshot (widget, snapshot);
  spent += g_get_monotonic_time ();
}

static void
step (gpointer data)
{
  Run *run = data;

  g_array_append_val (run->times, spent);
  if (run->change && run->frame % FRAMES_PER_CHANGE == 0)
    run->change (run->widget, run->frame / FRAMES_PER_CHANGE % 2 == 0);
  run->frame++;

  /* The surface's own handler of a tick is what asks the server for its size. */
  GdkFrameClock *clock = gtk_widget_get_frame_clock (run->widget);
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (run->widget));

  g_signal_handlers_block_matched (clock, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, surface);
  spent = -g_get_monotonic_time ();
  goop_test_step_clock (run->widget, FRAME);
  spent += g_get_monotonic_time ();
  g_signal_handlers_unblock_matched (clock, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, surface);
}

static int
compare_times (gconstpointer first, gconstpointer second)
{
  return (int) (*(const gint64 *) first - *(const gint64 *) second);
}

/* The median. The window grows to fit, so that a long box is laid out and drawn whole. */
static double
time_frames (GtkWidget *widget, void (*change) (GtkWidget *, bool))
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  GtkWidgetClass *widget_class = GTK_WIDGET_GET_CLASS (widget);
  GtkWindow *window = toolkit_show (widget);

  untimed = *widget_class;
  widget_class->size_allocate = timed_size_allocate;
  widget_class->snapshot = timed_snapshot;
  goop_bench_time_frames (widget, N_FRAMES, step, &(Run){ widget, change, times });
  widget_class->size_allocate = untimed.size_allocate;
  widget_class->snapshot = untimed.snapshot;
  g_array_sort (times, compare_times);

  gint64 median = g_array_index (times, gint64, times->len / 2);

  if (change)
    {
      toolkit_settle (widget);
      goop_test_run_for (300);
      if (goop_test_count_frames (widget, 300) > 0)
        g_error ("%s wakes up at rest", G_OBJECT_TYPE_NAME (widget));
    }

  gtk_window_destroy (window);
  return (double) median / G_USEC_PER_SEC;
}

static void
report (const char *name, GtkWidget *widget, void (*change) (GtkWidget *, bool))
{
  goop_bench_print (&(GoopBenchRow){ name, time_frames (widget, change), "budget", BUDGET_SECONDS, 1,
                                     .note = change ? "no frames at rest" : NULL });
}

static void
report_large (const char *name, GtkWidget *widget, void (*change) (GtkWidget *, bool))
{
  goop_bench_report (name, time_frames (widget, change), NULL, 0, 0);
}

static void
toggle_first (GtkWidget *box, bool on)
{
  gtk_widget_set_visible (gtk_widget_get_first_child (box), !on);
}

static void
switch_tab (GtkWidget *switcher, bool on)
{
  gtk_selection_model_select_item (goop_switcher_get_model (GOOP_SWITCHER (switcher)), on ? 3 : 0, TRUE);
}

static void
turn_page (GtkWidget *dots, bool on)
{
  goop_dots_set_position (GOOP_DOTS (dots), on ? 3 : 0);
}

static GtkWidget *
create_box (int n_children)
{
  GtkWidget *box = goop_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  for (int i = 0; i < n_children; i++)
    goop_box_append (GOOP_BOX (box), gtk_button_new_from_icon_name ("edit-copy-symbolic"));

  return box;
}

int
main (void)
{
  goop_bench_init_gtk ();
  goop_test_stop_clock ();

  g_autoptr (GtkSingleSelection) model = toolkit_create_strings ("Day Week Month Year");

  report ("box of 5 buttons, moving", create_box (5), toggle_first);
  report ("switcher of 4 tabs, moving", g_object_new (GOOP_TYPE_SWITCHER, "model", model, NULL), switch_tab);
  report ("6 dots, moving", g_object_new (GOOP_TYPE_DOTS, "n-pages", 6, NULL), turn_page);
  report ("spinner, 32 px", g_object_new (GOOP_TYPE_SPINNER, "width-request", 32, "height-request", 32, NULL),
          NULL);
  report ("spinner with a level, 64 px",
          g_object_new (GOOP_TYPE_SPINNER, "width-request", 64, "height-request", 64, "level", 0.7, NULL),
          NULL);

  g_autoptr (GtkSingleSelection) months =
      toolkit_create_strings ("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");

  report_large ("switcher of 12 tabs, moving", g_object_new (GOOP_TYPE_SWITCHER, "model", months, NULL),
                switch_tab);
  report_large ("60 dots, moving", g_object_new (GOOP_TYPE_DOTS, "n-pages", 60, NULL), turn_page);
  report_large ("spinner, 512 px",
                g_object_new (GOOP_TYPE_SPINNER, "width-request", 512, "height-request", 512, NULL), NULL);

  double few = time_frames (create_box (20), toggle_first);

  goop_bench_report ("box of 200 buttons, all moving", time_frames (create_box (200), toggle_first),
                     "10 boxes of 20", 10 * few, 1);
  return 0;
}
