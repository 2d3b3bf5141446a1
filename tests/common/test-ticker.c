/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-test-gtk.h"
#include "goop-ticker.h"

/* A small widget at the top of a long scrolled page. */
static struct
{
  GtkWindow *window;
  GtkWidget *page;
  GtkWidget *widget;
  GtkAdjustment *scroll;
  GoopTicker *ticker;

  guint ticks;
  guint changes;
  double longest_step;
  gboolean keep_going;
  void (*during_tick) (void);
} the;

static bool
on_tick (gpointer widget, double seconds)
{
  the.ticks++;
  the.longest_step = MAX (the.longest_step, seconds);
  g_assert_cmpfloat (seconds, >=, 0);

  if (the.during_tick)
    the.during_tick ();

  return the.keep_going;
}

static void
on_changed (gpointer widget)
{
  the.changes++;
}

static void
assert_runs (void)
{
  guint before = the.ticks;

  goop_test_wait_until (the.ticks > before + 1);
  g_assert_true (goop_ticker_is_seen (the.ticker));
}

static void
assert_sleeps (void)
{
  goop_test_wait_until (!goop_ticker_is_seen (the.ticker));
  g_assert_false (goop_test_is_ticking (the.widget));
}

static void
free_ticker (void)
{
  g_clear_pointer (&the.ticker, goop_ticker_free);
}

static void
set_up (gpointer fixture, gconstpointer wants_changes)
{
  GtkWidget *scrolled = gtk_scrolled_window_new ();

  memset (&the, 0, sizeof the);
  the.page = g_object_new (GTK_TYPE_BOX, "height-request", 2000, NULL);
  the.widget =
      g_object_new (GTK_TYPE_BOX, "width-request", 50, "height-request", 50, "valign", GTK_ALIGN_START, NULL);
  the.scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
  the.ticker = goop_ticker_new (the.widget, on_tick, wants_changes ? on_changed : NULL, the.widget);
  the.keep_going = TRUE;

  gtk_box_append (GTK_BOX (the.page), the.widget);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scrolled), the.page);
  goop_ticker_start (the.ticker);
  g_assert_false (goop_test_is_ticking (the.widget));

  the.window = goop_test_show (scrolled, 200, 200);
  assert_runs ();
}

static void
tear_down (gpointer fixture, gconstpointer wants_changes)
{
  free_ticker ();
  g_assert_false (goop_test_is_ticking (the.widget));
  goop_test_close (the.window);
}

static void
test_sleeps_unseen (gpointer fixture, gconstpointer wants_changes)
{
  the.changes = 0;

  gtk_widget_set_visible (the.page, FALSE);
  assert_sleeps ();
  gtk_widget_set_visible (the.page, TRUE);
  assert_runs ();

  gtk_widget_set_opacity (the.page, 0);
  assert_sleeps ();
  gtk_widget_set_opacity (the.page, 0.5);
  assert_runs ();

  gtk_adjustment_set_value (the.scroll, 49);
  assert_runs ();
  gtk_adjustment_set_value (the.scroll, 50);
  assert_sleeps ();
  gtk_adjustment_set_value (the.scroll, 0);
  assert_runs ();

  gtk_window_minimize (the.window);
  assert_sleeps ();
  gtk_window_present (the.window);
  assert_runs ();

  g_assert_cmpuint (the.changes, ==, wants_changes ? 8 : 0);
}

static void
restart (void)
{
  goop_ticker_start (the.ticker);
}

static void
test_rests (gpointer fixture, gconstpointer wants_changes)
{
  the.keep_going = FALSE;
  goop_test_wait_until (!goop_test_is_ticking (the.widget));
  goop_test_wait_until (goop_test_count_frames (the.widget, 100) == 0);

  /* A start from within the tick outweighs its FALSE. */
  the.during_tick = restart;
  restart ();
  assert_runs ();

  goop_ticker_stop (the.ticker);
  g_assert_false (goop_test_is_ticking (the.widget));
}

static void
test_clamps_a_stall (gpointer fixture, gconstpointer wants_changes)
{
  g_usleep (300 * G_TIME_SPAN_MILLISECOND);
  assert_runs ();
  g_assert_cmpfloat (the.longest_step, ==, 0.1);
}

static void
test_freed_in_its_tick (gpointer fixture, gconstpointer wants_changes)
{
  the.keep_going = FALSE;
  the.during_tick = free_ticker;
  goop_test_wait_until (!the.ticker);
}

static void
test_reduced_motion (gpointer fixture, gconstpointer wants_changes)
{
  GtkSettings *settings = gtk_settings_get_default ();

  the.changes = 0;
  g_assert_false (goop_widget_has_reduced_motion (the.widget));
  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  g_assert_true (goop_widget_has_reduced_motion (the.widget));
  g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
  g_assert_cmpuint (the.changes, ==, 2);

#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_set (settings, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE, NULL);
  g_assert_true (goop_widget_has_reduced_motion (the.widget));
  g_object_set (settings, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_NO_PREFERENCE, NULL);
  g_assert_cmpuint (the.changes, ==, 4);
#endif
}

static void
test_high_contrast (gpointer fixture, gconstpointer wants_changes)
{
  GtkSettings *settings = gtk_settings_get_default ();

  g_assert_false (goop_widget_has_high_contrast (the.widget));
  g_object_set (settings, "gtk-theme-name", "HighContrast", NULL);
  g_assert_true (goop_widget_has_high_contrast (the.widget));
  gtk_settings_reset_property (settings, "gtk-theme-name");

#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_set (settings, "gtk-interface-contrast", GTK_INTERFACE_CONTRAST_MORE, NULL);
  g_assert_true (goop_widget_has_high_contrast (the.widget));
  gtk_settings_reset_property (settings, "gtk-interface-contrast");
#endif
}

static void
add (const char *path, gboolean wants_changes, void (*test) (gpointer, gconstpointer))
{
  g_test_add_vtable (path, 0, GINT_TO_POINTER (wants_changes), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  add ("/ticker/sleeps-unseen", FALSE, test_sleeps_unseen);
  add ("/ticker/tells-of-sight", TRUE, test_sleeps_unseen);
  add ("/ticker/rests", FALSE, test_rests);
  add ("/ticker/rests-while-watching", TRUE, test_rests);
  add ("/ticker/clamps-a-stall", FALSE, test_clamps_a_stall);
  add ("/ticker/freed-in-its-tick", TRUE, test_freed_in_its_tick);
  add ("/ticker/reduced-motion", TRUE, test_reduced_motion);
  add ("/ticker/high-contrast", FALSE, test_high_contrast);

  return g_test_run ();
}
