/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The processor time from asking for a menu of 1,000 entries until its popover has drawn a frame and takes input. */

#include "goop-bench-gtk.h"
#include "goop-panel-fixture.h"

#include <time.h>

static constexpr int N_ENTRIES = 1000;
static constexpr int N_ROUNDS = 2;

typedef struct
{
  double first, later;
} Times;

static double
get_time (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
time_opening (Fixture *f, GtkWidget *menu, GMenuModel *model)
{
  double start = get_time ();
  g_autoptr (GtkWidget) popover = NULL;

  if (model)
    g_object_set (menu, "menu-model", model, NULL);
  if (GOOP_IS_MENU (menu))
    goop_menu_popup (GOOP_MENU (menu));
  else
    gtk_menu_button_popup (GTK_MENU_BUTTON (menu));

  g_object_get (menu, "popover", &popover, NULL);
  goop_test_wait_until (gtk_widget_get_width (popover) > 0);
  goop_test_wait_for_frame (popover);

  double seconds = get_time () - start;

  fixture_settle_window (f);
  gtk_popover_popdown (GTK_POPOVER (popover));
  fixture_settle_window (f);
  return seconds;
}

static void
run_round (Fixture *f, GType type, Times *best)
{
  g_autoptr (GMenu) model = create_text_model (N_ENTRIES);
  GtkWidget *menu = g_object_new (type, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);

  fixture_show_in (f, menu, 300, 400);

  /* Mutter lets a popover grab only after an input event. */
  goop_test_click_at (GTK_WIDGET (f->window), 5, 300);
  best->first = fmin (best->first, time_opening (f, menu, G_MENU_MODEL (model)));
  for (int i = 0; i < 8; i++)
    best->later = fmin (best->later, time_opening (f, menu, NULL));
}

int
main (void)
{
  Fixture fixture;
  Times goop = { INFINITY, INFINITY }, gtk = goop;

  goop_bench_init_gtk ();
  fixture_init (&fixture);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      run_round (&fixture, GTK_TYPE_MENU_BUTTON, &gtk);
      run_round (&fixture, GOOP_TYPE_MENU, &goop);
    }

  goop_bench_report ("1,000 entries, built and opened", goop.first, "GtkMenuButton", gtk.first, 1);
  goop_bench_report ("1,000 entries, opened again", goop.later, "GtkMenuButton", gtk.later, 1);
  fixture_clear (&fixture);
  return 0;
}
