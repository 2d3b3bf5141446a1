/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pad.h"

#include <X11/Xatom.h>
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>

static Hand
get_last_hand (void)
{
  return goop_test_is_on_mutter () ? HAND_FINGER : HAND_MOUSE;
}

static void
open_at (Fixture *f, Hand hand, GoopContextMenu *menu, double x, double y)
{
  hand_press (hand, menu, x, y);

  /* GTK 4.8 warns of a release that comes before a popover is laid out, an entry's own too. */
  if (find_node (menu, "popover", NULL))
    wait_for_panel (f, menu);
  hand_release (hand);
  fixture_settle_window (f);
}

static GtkWidget *
get_hub (GoopContextMenu *menu)
{
  return find_node (menu, "button", "hub");
}

static void
assert_hub_at (GoopContextMenu *menu, double x, double y)
{
  GoopCapsule hub = get_outline (get_hub (menu), menu);

  g_assert_cmpfloat (hypot (hub.x - x, hub.y - y), <, 1.5);
}

static const char *
get_hub_title (Fixture *f, GoopContextMenu *menu)
{
  fixture_settle_window (f);
  return get_title_label (get_hub (menu)) ? gtk_label_get_text (get_title_label (get_hub (menu))) : "";
}

static void
test_dead_zone (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  for (Hand hand = HAND_MOUSE; hand <= get_last_hand (); hand++)
    {
      hand_press (hand, menu, 140, 160);
      hand_move (hand, menu, 152, 148);
      hand_release (hand);
      fixture_settle_window (f);
      assert_log (f, "");
      assert_hub_at (menu, 140, 160);

      (hand == HAND_FINGER ? goop_test_tap : goop_test_click) (find_entry (menu, "Item 5"));
      assert_log (f, "closed item(Item 5) pick(5) ");
      pad_assert_closed (f, menu);
    }
}

static void
test_out_and_back (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  for (Hand hand = HAND_MOUSE; hand <= get_last_hand (); hand++)
    {
      hand_press (hand, menu, 150, 150);
      hand_move (hand, menu, 200, 150);
      g_assert_cmpstr (get_hub_title (f, menu), ==, "Item 2");
      hand_move (hand, menu, 153, 150);
      g_assert_cmpstr (get_hub_title (f, menu), ==, "");
      hand_release (hand);
      assert_log (f, "closed ");
      pad_assert_closed (f, menu);
    }
}

static void
test_hub (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  open_at (f, HAND_MOUSE, menu, 150, 150);
  g_assert_cmpstr (get_hub_title (f, menu), ==, "");
  goop_test_hover (find_entry (menu, "Item 3"));
  g_assert_cmpstr (get_hub_title (f, menu), ==, "Item 3");
  goop_test_click (get_hub (menu));
  assert_log (f, "closed ");
  pad_assert_closed (f, menu);
}

static void
test_near_edges (Fixture *f)
{
  static const graphene_point_t points[] = { { 2, 2 }, { 150, 28 }, { 297, 150 }, { 28, 150 }, { 245, 245 } };
  GoopContextMenu *menu = pad_show (f, NULL);
  graphene_rect_t room = get_bounds (menu, menu);

  for (Hand hand = HAND_MOUSE; hand <= get_last_hand (); hand++)
    for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
      {
        hand_press (hand, menu, points[i].x, points[i].y);
        fixture_advance (f, 1);
        hand_move (hand, menu, points[i].x + 1, points[i].y + 1);
        hand_release (hand);
        assert_log (f, "");

        g_autoptr (GPtrArray) buttons = list_nodes (menu, "button");

        g_assert_cmpuint (buttons->len, ==, 9);
        for (guint button = 0; button < buttons->len; button++)
          {
            graphene_rect_t bounds = get_bounds (buttons->pdata[button], menu);

            g_assert_true (graphene_rect_contains_rect (&room, &bounds));
          }

        press (Escape);
        assert_log (f, "closed ");
        fixture_advance (f, 1);
      }
}

static void
test_disabled_direction (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  fixture_fill (f, 3);
  model_append (f->model, "Off", "edit-cut-symbolic", "test.off");
  hand_press (HAND_MOUSE, menu, 150, 150);
  hand_move (HAND_MOUSE, menu, 100, 150);
  hand_release (HAND_MOUSE);
  g_assert_null (strstr (f->fired->str, "("));
}

static void
test_keys (Fixture *f)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "margin-top", 140, "margin-start", 20, NULL);

  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (box), gtk_button_new ());

  GoopContextMenu *menu = pad_show (f, box);
  GoopCapsule outline = get_outline (button, menu);

  gtk_widget_grab_focus (button);
  press (Menu);
  fixture_settle_window (f);
  assert_hub_at (menu, outline.x, outline.y);
  for (int i = 0; i < 12; i++)
    {
      press (Tab);
      g_assert_false (gtk_widget_is_ancestor (gtk_window_get_focus (f->window), box));
    }
  press (Escape);
  assert_log (f, "closed ");
  g_assert_true (gtk_widget_is_focus (button));

  goop_test_press_key (GDK_KEY_F10, GDK_SHIFT_MASK);
  press (Right);
  g_assert_cmpstr (get_hub_title (f, menu), ==, "Item 2");
  press (Return);
  goop_test_wait_until (f->fired->len > 0);
  assert_log (f, "closed item(Item 2) pick(2) ");
  g_assert_true (gtk_widget_is_focus (button));
  assert_nothing_shows (f, menu);
}

/* GDK takes an X11 pointer for a pen when it has the properties that the Wacom driver sets. */
static void
set_pen_in_use (bool is_in_use)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  G_GNUC_END_IGNORE_DEPRECATIONS
  guint32 type = XInternAtom (display, "STYLUS", False);
  guint32 serials[] = { 1, 1, 1, is_in_use, is_in_use };
  int n_devices;
  XIDeviceInfo *devices = XIQueryDevice (display, XIAllDevices, &n_devices);

  for (int i = 0; i < n_devices; i++)
    if (g_str_has_suffix (devices[i].name, "XTEST pointer"))
      {
        XIChangeProperty (display, devices[i].deviceid, XInternAtom (display, "Wacom Tool Type", False),
                          XA_ATOM, 32, PropModeReplace, (guchar *) &type, 1);
        XIChangeProperty (display, devices[i].deviceid, XInternAtom (display, "Wacom Serial IDs", False),
                          XA_INTEGER, 32, PropModeReplace, (guchar *) serials, G_N_ELEMENTS (serials));
      }

  XIFreeDeviceInfo (devices);
}

static void
test_pen (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  for (int is_pen = 0; is_pen < 2; is_pen++)
    {
      set_pen_in_use (is_pen);
      hand_move (HAND_MOUSE, menu, 150, 150);
      goop_test_set_button (GDK_BUTTON_MIDDLE, TRUE);
      hand_move (HAND_MOUSE, menu, 150, 200);
      goop_test_set_button (GDK_BUTTON_MIDDLE, FALSE);
      assert_log (f, is_pen ? "closed item(Item 4) pick(4) " : "");
    }

  set_pen_in_use (false);
  pad_assert_closed (f, menu);
}

/* The left third has the ring, the middle has a panel, and the right has no menu. */
static void
pick_model (GoopContextMenu *menu, double x, double y, Fixture *f)
{
  g_autoptr (GMenu) text = create_text_model (3);

  g_string_append_printf (f->fired, "opening(%g, %g) ", x, y);
  goop_context_menu_set_menu_model (menu, G_MENU_MODEL (x < 100 ? f->model : text));
  if (x > 200)
    goop_context_menu_popdown (menu);
}

static void
test_opening (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  g_signal_connect (menu, "opening", G_CALLBACK (pick_model), f);
  open_at (f, HAND_MOUSE, menu, 250, 50);
  assert_log (f, "opening(250, 50) ");
  pad_assert_closed (f, menu);

  for (int i = 0; i < 2; i++)
    {
      open_at (f, HAND_MOUSE, menu, 150, 60);
      wait_for_panel (f, menu);
      goop_test_click (find_entry (menu, "Entry 1"));
      assert_log (f, "opening(150, 60) closed item(Entry 1) pick(1) ");
      pad_assert_closed (f, menu);

      open_at (f, HAND_MOUSE, menu, 50, 70);
      goop_test_click (find_entry (menu, "Item 1"));
      assert_log (f, "opening(50, 70) closed item(Item 1) pick(1) ");
    }
}

static void
test_panel (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  goop_context_menu_set_layout (menu, GOOP_MENU_LAYOUT_PANEL);
  for (Hand hand = HAND_MOUSE; hand <= get_last_hand (); hand++)
    {
      hand_press (hand, menu, 60, 20);
      wait_for_panel (f, menu);
      hand_release (hand);

      graphene_point_t point = goop_test_locate (GTK_WIDGET (menu), 60, 20);
      graphene_point_t row = goop_test_locate (wait_for_entry (menu, "Item 0"), 0, 0);

      g_assert_cmpfloat (graphene_point_distance (&point, &row, NULL, NULL), <, 40);
      (hand == HAND_FINGER ? goop_test_tap : goop_test_click) (find_entry (menu, "Item 3"));
      assert_log (f, "closed item(Item 3) pick(3) ");
      pad_assert_closed (f, menu);

      press (Menu);
      wait_for_panel (f, menu);
      press (Escape);
      assert_log (f, "closed ");
      pad_assert_closed (f, menu);
    }

  /* A panel that took the last press must not spoil the next. */
  goop_context_menu_set_layout (menu, GOOP_MENU_LAYOUT_AUTO);
  hand_press (HAND_MOUSE, menu, 150, 150);
  hand_move (HAND_MOUSE, menu, 150, 100);
  hand_release (HAND_MOUSE);
  assert_log (f, "closed item(Item 0) pick(0) ");
}

/* Mutter 43 dismisses a popover that opens as a finger lifts, so a finger cannot be tried. */
static void
test_flick_to_submenu (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  fixture_fill (f, 3);
  model_append_submenu (f->model, "More", create_text_model (3));
  for (int waits = 0; waits < 2; waits++)
    {
      goop_test_stop_clock ();
      hand_press (HAND_MOUSE, menu, 150, 150);
      if (waits)
        fixture_settle_window (f);
      hand_move (HAND_MOUSE, menu, 100, 150);
      hand_release (HAND_MOUSE);
      wait_for_panel (f, menu);

      /* It points at the item's place in the ring, even if the item was not there yet. */
      GoopCapsule item = get_outline (find_entry (menu, "More"), menu);
      GdkRectangle tip;

      gtk_popover_get_pointing_to (GTK_POPOVER (find_node (menu, "popover", NULL)), &tip);
      g_assert_cmpfloat (hypot (tip.x + tip.width / 2.0 - item.x, tip.y + tip.height / 2.0 - item.y), <, 6);

      press (Escape);
      fixture_settle_window (f);
      g_assert_true (gtk_widget_is_focus (find_entry (menu, "More")));
      goop_test_click (find_entry (menu, "More"));
      wait_for_panel (f, menu);
      goop_test_click (find_entry (menu, "Entry 2"));
      assert_log (f, "closed item(Entry 2) pick(2) ");
      pad_assert_closed (f, menu);
    }
}

static void
test_focus_returns_from_panel (Fixture *f)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", "Words", NULL);

  g_autoptr (GoopContextMenu) menu = g_object_ref (pad_show (f, NULL));

  gtk_window_set_child (f->window, box);
  gtk_widget_set_vexpand (GTK_WIDGET (menu), TRUE);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (menu));
  goop_test_wait_for_frame (box);

  goop_context_menu_set_layout (menu, GOOP_MENU_LAYOUT_PANEL);
  gtk_widget_grab_focus (entry);
  press (End);
  for (int way = 0; way < 3; way++)
    {
      open_at (f, HAND_MOUSE, menu, 100 + 10 * way, 100);
      wait_for_panel (f, menu);

      /* Escape comes last. GTK 4.8 on X11 loses the secondary click after it, also in an entry. */
      if (way == 2)
        press (Escape);
      else if (way == 1)
        goop_test_click (find_entry (menu, "Item 1"));
      else
        goop_test_click_at (GTK_WIDGET (menu), 20, 240);

      goop_test_wait_until (!goop_context_menu_get_open (menu));
      assert_nothing_shows (f, menu);
      press (x);
    }

  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "Wordsxxx");
}

static void
test_entry (Fixture *f)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", "Some words", "valign", GTK_ALIGN_START, NULL);
  GoopContextMenu *menu = pad_show (f, entry);

  for (int by_key = 0; by_key < 2; by_key++)
    {
      if (by_key)
        press (Menu);
      else
        open_at (f, HAND_MOUSE, menu, 150, 16);
      wait_for_panel (f, entry);
      g_assert_false (goop_context_menu_get_open (menu));
      press (Escape);
      assert_nothing_shows (f, menu);
    }

  /* Beside the entry the ring opens, and gives the focus back without selecting the text. */
  gtk_editable_set_position (GTK_EDITABLE (entry), 4);
  open_at (f, HAND_MOUSE, menu, 150, 150);
  press (Escape);
  assert_log (f, "closed ");
  press (x);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "Somex words");
}

static void
test_finger_in_entry (Fixture *f)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", "Some words", "valign", GTK_ALIGN_START, NULL);
  GoopContextMenu *menu = pad_show (f, entry);

  goop_test_touch_down (entry, 30, 16);
  goop_test_run_for (300);
  g_assert_false (goop_context_menu_get_open (menu));
  goop_test_touch_up ();
  gtk_window_set_focus (f->window, NULL);
}

static void
log_stroke (Fixture *f, double right, double down)
{
  if (right != 0)
    g_string_append_printf (f->fired, "stroke(%.0f) ", right);
}

static void
test_child_draws (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (log_stroke), f);
  gtk_widget_add_controller (goop_context_menu_get_child (menu), GTK_EVENT_CONTROLLER (drag));

  for (Hand hand = HAND_MOUSE; hand <= get_last_hand (); hand++)
    {
      hand_press (hand, menu, 150, 150);
      hand_move (hand, menu, 200, 150);
      hand_release (hand);
      assert_log (f, "closed item(Item 2) pick(2) ");

      /* The next stroke need not wait for the ring to close. */
      g_object_set (gtk_settings_get_default (), "gtk-long-press-time", 30000, NULL);
      if (hand == HAND_FINGER)
        goop_test_touch_down (GTK_WIDGET (menu), 200, 150);
      else
        {
          hand_move (hand, menu, 199, 150);
          hand_move (hand, menu, 200, 150);
          goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
        }
      hand_move (hand, menu, 260, 150);
      g_assert_true (g_str_has_suffix (f->fired->str, "stroke(60) "));
      if (hand == HAND_FINGER)
        goop_test_touch_up ();
      else
        goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);

      g_object_set (gtk_settings_get_default (), "gtk-long-press-time", 60, NULL);
      g_string_truncate (f->fired, 0);
      pad_assert_closed (f, menu);
    }
}

static void
test_nothing_to_show (Fixture *f)
{
  GtkWidget *button = gtk_button_new ();
  GoopContextMenu *menu = pad_show (f, button);
  guint n_clicks = 0;

  goop_test_count_signal (button, "clicked", &n_clicks);
  g_menu_remove_all (f->model);
  for (guint i = 1; i <= 3; i++)
    {
      open_at (f, HAND_MOUSE, menu, 150, 150);
      press (Menu);
      pad_assert_closed (f, menu);
      goop_test_click (button);
      g_assert_cmpuint (n_clicks, ==, i);

      if (i == 1)
        goop_context_menu_set_layout (menu, GOOP_MENU_LAYOUT_PANEL);
      else
        goop_context_menu_set_menu_model (menu, NULL);
    }

  assert_log (f, "");
}

/* In the outer menu's list row or canvas, an inner one is for one thing. */
static void
test_nested (Fixture *f)
{
  g_autoptr (GMenu) model = g_menu_new ();
  GoopContextMenu *inner =
      g_object_new (GOOP_TYPE_CONTEXT_MENU, "menu-model", model, "child", gtk_drawing_area_new (), NULL);
  GoopContextMenu *outer = pad_show (f, GTK_WIDGET (inner));

  for (Hand hand = HAND_MOUSE; hand <= get_last_hand (); hand++)
    {
      model_append (model, "Inner", "edit-cut-symbolic", "test.pick(9)");
      hand_press (hand, inner, 150, 150);
      hand_move (hand, inner, 150, 100);
      hand_release (hand);
      assert_log (f, "pick(9) ");

      g_menu_remove_all (model);
      hand_press (hand, outer, 150, 150);
      hand_move (hand, outer, 150, 100);
      hand_release (hand);
      assert_log (f, "closed item(Item 0) pick(0) ");
    }
}

static void
remove_child (GtkWindow *window)
{
  gtk_window_set_child (window, NULL);
}

static void
test_removed_at_any_moment (Fixture *f)
{
  static const char *const signals[] = { "opening", "notify::open", "closed", "item-activated" };
  constexpr int N_SIGNALS = G_N_ELEMENTS (signals);

  for (int round = 0; round < 2 * (N_SIGNALS + 4); round++)
    {
      GoopContextMenu *menu = pad_show (f, NULL);
      GtkWidget *window = GTK_WIDGET (f->window);
      int moment = round / 2;
      bool is_panel = round % 2;

      g_object_add_weak_pointer (G_OBJECT (menu), (gpointer *) &menu);
      goop_context_menu_set_layout (menu, is_panel ? GOOP_MENU_LAYOUT_PANEL : GOOP_MENU_LAYOUT_RING);
      if (moment < N_SIGNALS)
        g_signal_connect_swapped (menu, signals[moment], G_CALLBACK (remove_child), window);

      goop_test_stop_clock ();
      hand_press (HAND_MOUSE, menu, 150, 150);
      if (moment == N_SIGNALS)
        remove_child (f->window);

      fixture_advance (f, moment == N_SIGNALS + 1 ? 0.1 : 1);
      if (!is_panel)
        goop_test_move_pointer (window, 200, 150);
      if (moment == N_SIGNALS + 1 || moment == N_SIGNALS + 2)
        remove_child (f->window);

      hand_release (HAND_MOUSE);
      if (is_panel && gtk_window_get_child (f->window))
        goop_test_click (wait_for_entry (menu, "Item 2"));
      if (moment >= N_SIGNALS)
        remove_child (f->window);

      goop_test_wait_until (!menu);
      fixture_settle_window (f);
    }
}

static void
test_disposed_while_open (Fixture *f)
{
  for (int is_panel = 0; is_panel < 2; is_panel++)
    {
      g_autoptr (GoopContextMenu) menu = g_object_ref (pad_show (f, NULL));

      goop_context_menu_set_layout (menu, is_panel ? GOOP_MENU_LAYOUT_PANEL : GOOP_MENU_LAYOUT_RING);
      hand_press (HAND_MOUSE, menu, 150, 150);
      fixture_advance (f, 0.1);
      goop_test_close (g_steal_pointer (&f->window));
      hand_release (HAND_MOUSE);

      g_object_run_dispose (G_OBJECT (menu));
      goop_context_menu_popup_at (menu, 1, 1);
      g_assert_false (goop_context_menu_get_open (menu));
      g_assert_null (goop_context_menu_get_popover (menu));
    }
}

/* Mutter refuses a popover that does not touch its window. */
static void
test_refused_panel (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  goop_context_menu_set_layout (menu, GOOP_MENU_LAYOUT_PANEL);
  goop_context_menu_popup_at (menu, -170, -170);
  fixture_settle_window (f);
  g_assert_cmpint (goop_context_menu_get_open (menu), ==, find_node (menu, "popover", NULL) != NULL);
  goop_context_menu_popdown (menu);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/context/dead-zone", test_dead_zone);
  fixture_add_test ("/context/out-and-back", test_out_and_back);
  fixture_add_test ("/context/hub", test_hub);
  fixture_add_test ("/context/near-edges", test_near_edges);
  fixture_add_test ("/context/disabled-direction", test_disabled_direction);
  fixture_add_test ("/context/keys", test_keys);
  fixture_add_test ("/context/opening", test_opening);
  fixture_add_test ("/context/panel", test_panel);
  fixture_add_test ("/context/flick-to-submenu", test_flick_to_submenu);
  fixture_add_test ("/context/focus-returns-from-panel", test_focus_returns_from_panel);
  fixture_add_test ("/context/entry", test_entry);
  fixture_add_test ("/context/child-draws", test_child_draws);
  fixture_add_test ("/context/nothing-to-show", test_nothing_to_show);
  fixture_add_test ("/context/nested", test_nested);
  fixture_add_test ("/context/removed-at-any-moment", test_removed_at_any_moment);
  fixture_add_test ("/context/disposed-while-open", test_disposed_while_open);
  if (goop_test_is_on_mutter ())
    fixture_add_test ("/context/finger-in-entry", test_finger_in_entry);
  else
    fixture_add_test ("/context/pen", test_pen);
  fixture_add_test ("/context/refused-panel", test_refused_panel);
  return g_test_run ();
}
