/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The menu in an application on libadwaita. */

#include "goop-menu-scene.h"

#define RED_GOO "goopmenu.gooey button > blob { color: #ff0000; }"

static constexpr guint32 RED = 0xffff0000;

static void
open_by_click (Fixture *f, GtkWidget *menu)
{
  goop_test_click (get_toggle (menu));
  wait_for_entry (menu, "Item 0");
  fixture_settle_window (f);
}

/* The middle of a widget, in the window. */
static graphene_point_t
get_middle (Fixture *f, GtkWidget *widget)
{
  graphene_rect_t bounds = get_bounds (widget, f->window);
  graphene_point_t middle;

  graphene_rect_get_center (&bounds, &middle);
  return middle;
}

static guint32
photograph_pixel (Fixture *f, double x, double y)
{
  g_autoptr (cairo_surface_t) screen = goop_test_photograph (GTK_WIDGET (f->window));
  graphene_point_t point = goop_test_locate (GTK_WIDGET (f->window), x, y);

  return goop_test_get_pixel (screen, (int) point.x, (int) point.y);
}

/* The colour on the screen just inside the top of a button, clear of its icon or text. */
static guint32
photograph_button (Fixture *f, GtkWidget *button)
{
  return photograph_pixel (f, get_middle (f, button).x, get_bounds (button, f->window).origin.y + 5);
}

/* Keeps a slow machine from turning the next touch into a hold. */
static void
postpone_holds (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-long-press-time", 20'000, NULL);
}

/* A finger lands on a widget and slides off at once. */
static void
slide (Fixture *f, GtkWidget *widget, double across, double down)
{
  graphene_point_t start = get_middle (f, widget);
  GtkWidget *window = GTK_WIDGET (f->window);

  postpone_holds ();
  goop_test_touch_down (window, start.x, start.y);
  for (int step = 2; step <= 7; step++)
    goop_test_touch_move (window, start.x + across * step / 7, start.y + down * step / 7);
  goop_test_touch_up ();
  fixture_settle_window (f);
}

static void
test_finger_scrolls_list (Fixture *f)
{
  GtkWidget *menu;

  scene_show (f);
  menu = rows_find_menu (scene_get (f, "rows"), 4);

  /* So the finger ends on an item, if the menu opens. */
  if (GOOP_IS_MENU (menu))
    goop_menu_set_direction (GOOP_MENU (menu), GOOP_MENU_DIRECTION_UP);

  slide (f, get_toggle (menu), 0, -70);
  assert_fired (f, "");
  g_assert_cmpfloat (gtk_adjustment_get_value (rows_get_adjustment (scene_get (f, "rows"))), >, 30);
  g_assert_null (find_entry (f->window, "Delete"));
}

static void
test_finger_swipes_carousel (Fixture *f)
{
  scene_show (f);
  slide (f, get_toggle (scene_get_menu (f, "card")), -350, 0);
  assert_fired (f, "");
  g_assert_cmpfloat (adw_carousel_get_position (scene_get (f, "carousel")), ==, 1);
  g_assert_false (is_open (scene_get_menu (f, "card")));
}

static void
test_finger_opens_on_release (Fixture *f)
{
  GtkWidget *menu;

  scene_show (f);
  menu = rows_find_menu (scene_get (f, "rows"), 4);

  /* Mutter 43 refuses a grab to a popover that opens after the finger has lifted. */
  if (GTK_IS_MENU_BUTTON (menu))
    gtk_popover_set_autohide (gtk_menu_button_get_popover (GTK_MENU_BUTTON (menu)), FALSE);

  postpone_holds ();
  goop_test_touch_down (get_toggle (menu), 10, 10);
  g_assert_false (is_open (menu));
  goop_test_touch_up ();
  fixture_settle_window (f);
  g_assert_true (is_open (menu));

  goop_test_tap (wait_for_entry (menu, "Delete"));
  fixture_settle_window (f);
  assert_fired (f, "delete(4) ");
  g_assert_false (is_open (menu));
}

/* After a hold the finger is the menu's, and the list stays where it is. */
static void
test_finger_holds_and_drags (Fixture *f)
{
  GtkWidget *menu;

  scene_show (f);
  menu = rows_find_menu (scene_get (f, "rows"), 4);
  goop_test_touch_down (get_toggle (menu), 17, 17);
  goop_test_wait_until (is_open (menu));
  fixture_settle_window (f);
  goop_test_touch_move (find_entry (menu, "Star"), 22, 22);
  goop_test_touch_up ();
  assert_fired (f, "star(4) ");
  g_assert_cmpfloat (gtk_adjustment_get_value (rows_get_adjustment (scene_get (f, "rows"))), ==, 0);
}

static void
check_keys (Fixture *f, GtkWidget *menu)
{
  open_by_click (f, menu);
  press (Escape);
  fixture_settle_window (f);
  g_assert_false (is_open (menu));
  g_assert_true (gtk_widget_get_mapped (menu));
  g_assert_true (gtk_widget_has_focus (get_toggle (menu)));

  /* GTK's popover begins with the focus on its first row. */
  press (space);
  wait_for_entry (menu, "Item 0");
  fixture_settle_window (f);
  if (GOOP_IS_MENU (menu))
    {
      press (End);
      assert_focus (f, "Item 4");
      press (Home);
    }
  press (Tab);
  press (Return);
  goop_test_wait_until (f->fired->len > 0);
  assert_fired (f, "pick(1) ");
  fixture_settle_window (f);
  g_assert_true (gtk_widget_get_mapped (menu));

  press (Escape);
  goop_test_wait_until (!gtk_widget_get_mapped (menu));
}

static void
test_keys_in_dialog (Fixture *f)
{
  scene_show (f);
  scene_set_dialog_open (f, TRUE);
  goop_test_click (scene_get (f, "entry"));
  press (a);
  check_keys (f, scene_get_menu (f, "form"));
  g_assert_cmpstr (gtk_editable_get_text (scene_get (f, "entry")), ==, "a");
}

static void
test_keys_in_sheet (Fixture *f)
{
  scene_show (f);
  scene_set_sheet_open (f, TRUE);
  check_keys (f, scene_get_menu (f, "sheet"));
}

static GtkWidget *
show_red_menu (Fixture *f)
{
  fixture_add_css (f, RED_GOO);
  scene_show (f);
  fixture_use (f, scene_get_menu (f, "corner"));
  goop_menu_set_autohide (f->menu, FALSE);
  open_by_click (f, GTK_WIDGET (f->menu));
  goop_test_park_pointer ();
  g_assert_cmphex (photograph_button (f, fixture_find (f, "Item 1")), ==, RED);
  return fixture_find (f, "Item 1");
}

static void
check_beneath (Fixture *f, void (*set_open) (Fixture *f, gboolean open))
{
  GtkWidget *item = show_red_menu (f);

  g_object_set (scene_get (f, "dialog"), "can-close", FALSE, NULL);
  g_object_set (scene_get (f, "bottom-sheet"), "can-close", FALSE, NULL);
  set_open (f, TRUE);
  g_assert_true (goop_menu_get_open (f->menu));
  g_assert_cmphex (photograph_button (f, item), !=, RED);

  goop_test_click (item);
  if (goop_test_is_on_mutter ())
    goop_test_tap (item);
  press (Home);
  g_assert_false (GOOP_IS_MENU_ITEM (gtk_window_get_focus (f->window)));
  press (Escape);
  assert_fired (f, "");
  g_assert_true (goop_menu_get_open (f->menu));

  set_open (f, FALSE);
  g_assert_cmphex (photograph_button (f, item), ==, RED);
  goop_test_click (item);
  assert_fired (f, "pick(1) ");
}

static void
test_beneath_dialog (Fixture *f)
{
  check_beneath (f, scene_set_dialog_open);
}

static void
test_beneath_sheet (Fixture *f)
{
  check_beneath (f, scene_set_sheet_open);
}

static void
test_half_hidden_beneath_sheet (Fixture *f)
{
  scene_show (f);

  GtkWidget *rows = scene_get (f, "rows");
  GtkAdjustment *adjustment = rows_get_adjustment (rows);

  /* The lower edge of the window cuts through this row's toggle. */
  gtk_adjustment_set_value (adjustment, 500);
  fixture_settle_window (f);
  fixture_use (f, rows_find_menu (rows, 17));
  gtk_adjustment_set_value (adjustment, 500 + get_outline (f->toggle, f->window).y -
                                            gtk_widget_get_height (GTK_WIDGET (f->window)));
  fixture_settle_window (f);

  goop_menu_set_autohide (f->menu, FALSE);
  fixture_open (f);
  scene_set_sheet_open (f, TRUE);
  goop_test_click (fixture_find (f, "Star"));
  assert_fired (f, "");
}

static void
test_closing_beneath_dialog (Fixture *f)
{
  graphene_point_t item = get_middle (f, show_red_menu (f));
  GtkWidget *dialog = scene_get (f, "dialog");

  /* The menu stays as it is when it begins to close, while the dialog comes by GTK's own clock. */
  goop_test_stop_clock ();
  goop_test_click (fixture_find (f, "Item 0"));
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (f->window));
  goop_test_wait_until (gtk_widget_get_mapped (scene_get (f, "entry")) && !goop_test_is_ticking (dialog));
  g_assert_cmphex (photograph_pixel (f, item.x, item.y - 17), !=, RED);
}

static void
assert_like_suggested_action (Fixture *f)
{
  GtkWidget *button = scene_get (f, "suggested");
  GdkRGBA ink;

  fixture_settle_window (f);
  ink = get_css_color (button);
  g_assert_cmphex (photograph_button (f, f->toggle), ==, photograph_button (f, button));
  assert_color (get_css_color (f->toggle), &ink);

  fixture_open (f);
  g_assert_cmphex (photograph_button (f, fixture_find (f, "Item 1")), ==, photograph_button (f, button));
  assert_color (get_css_color (fixture_find (f, "Item 1")), &ink);
  goop_menu_popdown (f->menu);
}

static void
show_without_transitions (Fixture *f)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  scene_show (f);
  fixture_use (f, scene_get_menu (f, "corner"));
}

static void
test_accent (Fixture *f)
{
  show_without_transitions (f);
  assert_like_suggested_action (f);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_FORCE_DARK);
  assert_like_suggested_action (f);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_own_accent (Fixture *f)
{
  fixture_add_css (f, ":root { --accent-bg-color: red; }");
  show_without_transitions (f);
  g_assert_cmphex (photograph_button (f, f->toggle), ==, RED);
  assert_like_suggested_action (f);

  fixture_add_css (f, ":root { --accent-bg-color: #f6d32d; --accent-fg-color: #3d3846; }");
  assert_like_suggested_action (f);
}

static void
check_room (Fixture *f, const char *place, const char *pane)
{
  fixture_use (f, scene_get_menu (f, place));
  open_by_click (f, GTK_WIDGET (f->menu));
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
  fixture_assert_whole (f, scene_get (f, pane));
  goop_test_click (fixture_find (f, "Item 4"));
  assert_fired (f, "pick(4) ");
  fixture_assert_closed (f);
}

static void
test_room_in_sidebar (Fixture *f)
{
  scene_show (f);
  check_room (f, "sidebar", "sidebar-page");
}

static void
test_room_in_dialog (Fixture *f)
{
  scene_show (f);
  scene_set_dialog_open (f, TRUE);
  check_room (f, "form", "dialog-contents");
}

static void
test_header_bar (Fixture *f)
{
  scene_show (f);
  check_room (f, "header", "window");
}

static void
test_breakpoint (Fixture *f)
{
  scene_show (f);
  fixture_use (f, scene_get_menu (f, "sidebar"));
  fixture_open (f);
  scene_set_width (f, 360);
  g_assert_true (adw_navigation_split_view_get_collapsed (scene_get (f, "split")));
  fixture_assert_closed (f);
  check_room (f, "corner", "window");
}

/* libadwaita draws its contents in the middle of the layout in which a breakpoint changes. Warnings are fatal. */
static void
test_breakpoint_beneath_sheet (Fixture *f)
{
  scene_show (f);
  fixture_use (f, scene_get_menu (f, "corner"));
  goop_menu_set_autohide (f->menu, FALSE);
  fixture_open (f);
  scene_set_sheet_open (f, TRUE);

  goop_menu_append (f->menu, GOOP_MENU_ITEM (goop_menu_item_new ("Own", "edit-find-symbolic")));
  scene_set_width (f, 360);
  g_assert_true (adw_navigation_split_view_get_collapsed (scene_get (f, "split")));
}

static void
test_carousel_turns (Fixture *f)
{
  AdwCarousel *carousel;

  scene_show (f);
  carousel = scene_get (f, "carousel");
  fixture_use (f, scene_get_menu (f, "card"));
  fixture_open (f);
  adw_carousel_scroll_to (carousel, adw_carousel_get_nth_page (carousel, 1), TRUE);
  fixture_settle_window (f);
  fixture_assert_closed (f);
}

/* The items' places are inside the window, though nothing shows there. */
static void
test_opened_out_of_sight (Fixture *f)
{
  AdwCarousel *carousel;

  scene_show (f);
  scene_set_width (f, 360);
  carousel = scene_get (f, "carousel");
  fixture_use (f, scene_get_menu (f, "card"));
  adw_carousel_scroll_to (carousel, adw_carousel_get_nth_page (carousel, 1), FALSE);
  fixture_settle_window (f);

  goop_menu_set_autohide (f->menu, FALSE);
  fixture_open (f);
  for (int cell = 0; cell < 20; cell++)
    goop_test_click_at (GTK_WIDGET (f->window), 14 + 30 * (cell % 4), 70 + 30 * (cell / 4));
  assert_fired (f, "");
}

static void
test_toast (Fixture *f)
{
  scene_show (f);
  fixture_use (f, scene_get_menu (f, "corner"));
  fixture_open (f);
  adw_toast_overlay_add_toast (
      scene_get (f, "toasts"),
      g_object_new (ADW_TYPE_TOAST, "title", "One note was deleted", "timeout", 0, NULL));
  fixture_settle_window (f);
  goop_test_click (fixture_find (f, "Item 2"));
  assert_fired (f, "pick(2) ");
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/scene/header-bar", test_header_bar);
  fixture_add_test ("/scene/breakpoint", test_breakpoint);
  fixture_add_test ("/scene/breakpoint-beneath-sheet", test_breakpoint_beneath_sheet);
  fixture_add_test ("/scene/toast", test_toast);
  fixture_add_test ("/scene/carousel-turns", test_carousel_turns);
  fixture_add_test ("/scene/opened-out-of-sight", test_opened_out_of_sight);
  fixture_add_test_of_both ("/scene/keys-in-dialog", test_keys_in_dialog);
  fixture_add_test_of_both ("/scene/keys-in-sheet", test_keys_in_sheet);
  fixture_add_test ("/scene/beneath-dialog", test_beneath_dialog);
  fixture_add_test ("/scene/beneath-sheet", test_beneath_sheet);
  fixture_add_test ("/scene/half-hidden-beneath-sheet", test_half_hidden_beneath_sheet);
  fixture_add_test ("/scene/closing-beneath-dialog", test_closing_beneath_dialog);
  fixture_add_test ("/scene/accent", test_accent);
  fixture_add_test ("/scene/own-accent", test_own_accent);
  fixture_add_test ("/scene/room-in-sidebar", test_room_in_sidebar);
  fixture_add_test ("/scene/room-in-dialog", test_room_in_dialog);

  if (goop_test_is_on_mutter ())
    {
      fixture_add_test_of_both ("/scene/finger-scrolls-list", test_finger_scrolls_list);
      fixture_add_test_of_both ("/scene/finger-swipes-carousel", test_finger_swipes_carousel);
      fixture_add_test_of_both ("/scene/finger-opens-on-release", test_finger_opens_on_release);
      fixture_add_test ("/scene/finger-holds-and-drags", test_finger_holds_and_drags);
    }

  return g_test_run ();
}
