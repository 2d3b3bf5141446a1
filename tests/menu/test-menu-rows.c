/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A menu in each row of a long list, whose rows GTK recycles. */

#include "goop-menu-rows.h"

static GtkWidget *
show_rows (Fixture *f)
{
  GtkWidget *rows = rows_new (f);

  fixture_show_in (f, rows, 400, 700);
  return rows;
}

static GtkWidget *
open_row (Fixture *f, GtkWidget *rows, int number)
{
  GtkWidget *menu = rows_find_menu (rows, number);

  goop_test_click (get_toggle (menu));
  wait_for_entry (menu, "Delete");
  fixture_settle_window (f);
  return menu;
}

static void
check_jump (Fixture *f, bool keeps_focus)
{
  GtkWidget *rows = show_rows (f);
  GoopCapsule item;

  fixture_use (f, rows_find_menu (rows, 12));
  goop_menu_set_autohide (f->menu, FALSE);
  open_row (f, rows, 12);
  item = get_outline (fixture_find (f, "Delete"), f->window);
  if (!keeps_focus)
    gtk_widget_grab_focus (rows_find_menu (rows, 1));

  rows_jump (rows, 205);
  fixture_settle_window (f);
  if (find_entry (f->menu, "Delete"))
    item = get_outline (fixture_find (f, "Delete"), f->window);
  goop_test_click_at (GTK_WIDGET (f->window), item.x, item.y);
  assert_fired (f, "");
  g_assert_false (goop_menu_get_open (f->menu));
}

static void
test_jump (Fixture *f)
{
  check_jump (f, false);
}

/* A list keeps the row that has the focus, and recycles the others. */
static void
test_jump_with_focus (Fixture *f)
{
  check_jump (f, true);
}

static void
test_other_row_replaced (Fixture *f)
{
  GtkWidget *rows = show_rows (f);
  GtkWidget *menu = open_row (f, rows, 2);

  rows_splice (rows, 900, 1, 5000);
  fixture_settle_window (f);
  g_assert_true (is_open (menu));
  goop_test_click (wait_for_entry (menu, "Delete"));
  assert_fired (f, "delete(2) ");
}

static void
test_own_row_replaced (Fixture *f)
{
  GtkWidget *rows = show_rows (f);

  fixture_use (f, rows_find_menu (rows, 2));
  goop_menu_set_autohide (f->menu, FALSE);
  open_row (f, rows, 2);
  rows_splice (rows, 2, 1, 5000);
  fixture_assert_closed (f);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/rows/own-row-replaced", test_own_row_replaced);
  fixture_add_test_of_both ("/rows/other-row-replaced", test_other_row_replaced);
  fixture_add_test ("/rows/jump", test_jump);
  fixture_add_test ("/rows/jump-with-focus", test_jump_with_focus);
  return g_test_run ();
}
