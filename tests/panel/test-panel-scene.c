/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Panels and context menus in a libadwaita dialog. */

#include "goop-menu-scene.h"
#include "goop-panel-fixture.h"

static void
assert_only_menu_closed (Fixture *f, GtkWidget *menu, GtkWidget *focus)
{
  assert_nothing_shows (f, menu);
  g_assert_true (gtk_widget_get_mapped (scene_get (f, "dialog")));
  g_assert_true (gtk_window_get_focus (f->window) == focus);
}

static void
test_panel_in_dialog (Fixture *f)
{
  scene_show (f);
  scene_set_dialog_open (f, TRUE);

  GtkWidget *menu = scene_get_menu (f, "form");

  g_object_set (menu, "layout", GOOP_MENU_LAYOUT_PANEL, "direction", GOOP_MENU_DIRECTION_UP, NULL);
  goop_test_click (get_toggle (menu));
  wait_for_panel (f, menu);
  press (Escape);
  assert_only_menu_closed (f, menu, get_toggle (menu));

  press (Return);
  wait_for_panel (f, menu);
  press (Down);
  press (Return);
  goop_test_wait_until (f->fired->len > 0);
  assert_log (f, "pick(1) ");
  assert_only_menu_closed (f, menu, get_toggle (menu));

  goop_test_click (get_toggle (menu));
  wait_for_panel (f, menu);
  scene_set_dialog_open (f, FALSE);
  g_assert_false (is_open (menu));
}

static void
test_panel_under_dialog (Fixture *f)
{
  scene_show (f);

  GtkWidget *menu = scene_get_menu (f, "header");

  g_object_set (menu, "layout", GOOP_MENU_LAYOUT_PANEL, "autohide", FALSE, "open", TRUE, NULL);
  wait_for_panel (f, menu);
  scene_set_dialog_open (f, TRUE);
  g_assert_false (is_open (menu));
  assert_nothing_shows (f, menu);

  g_object_set (menu, "open", TRUE, NULL);
  g_assert_false (is_open (menu));
  assert_nothing_shows (f, menu);

  scene_set_dialog_open (f, FALSE);
  g_object_set (menu, "open", TRUE, NULL);
  wait_for_panel (f, menu);
  g_object_set (menu, "open", FALSE, NULL);
}

static void
test_ring_in_dialog (Fixture *f)
{
  scene_show (f);

  GtkWidget *child = gtk_button_new ();
  GtkWidget *menu = g_object_new (GOOP_TYPE_CONTEXT_MENU, "menu-model", f->model, "child", child, NULL);

  adw_dialog_set_child (scene_get (f, "dialog"), menu);
  scene_set_dialog_open (f, TRUE);
  gtk_widget_grab_focus (child);
  press (Menu);
  wait_for_entry (menu, "Item 0");
  press (Escape);
  assert_only_menu_closed (f, menu, child);

  goop_test_move_pointer (menu, 100, 100);
  goop_test_set_button (GDK_BUTTON_SECONDARY, TRUE);
  goop_test_move_pointer (menu, 100, -60);
  goop_test_set_button (GDK_BUTTON_SECONDARY, FALSE);
  assert_log (f, "pick(0) ");
  assert_only_menu_closed (f, menu, child);
  scene_set_dialog_open (f, FALSE);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/scene/panel-in-dialog", test_panel_in_dialog);
  fixture_add_test ("/scene/panel-under-dialog", test_panel_under_dialog);
  fixture_add_test ("/scene/ring-in-dialog", test_ring_in_dialog);
  return g_test_run ();
}
