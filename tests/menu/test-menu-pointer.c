/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-fixture.h"

static void
hold (void)
{
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
}

static void
release (void)
{
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

static void
test_click (Fixture *f)
{
  fixture_show (f);
  goop_test_click (f->toggle);
  g_assert_true (goop_menu_get_open (f->menu));
  goop_test_click (f->toggle);
  fixture_assert_closed (f);

  goop_test_click (f->toggle);
  fixture_settle (f);
  goop_test_click (fixture_find (f, "Item 1"));
  assert_fired (f, "pick(1) ");
  assert_focus (f, "toggle");
  fixture_assert_closed (f);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 0);
}

static void
test_states (Fixture *f)
{
  GtkWidget *item, *other;

  fixture_show (f);
  fixture_open (f);
  item = fixture_find (f, "Item 1");
  other = fixture_find (f, "Item 2");

  goop_test_hover (item);
  g_assert_true (has_state (item, GTK_STATE_FLAG_PRELIGHT));
  goop_test_hover (other);
  g_assert_false (has_state (item, GTK_STATE_FLAG_PRELIGHT));
  hold ();
  g_assert_true (has_state (other, GTK_STATE_FLAG_ACTIVE));

  /* Letting go elsewhere takes the press back. */
  goop_test_move_pointer (GTK_WIDGET (f->window), 5, 5);
  release ();
  g_assert_false (has_state (other, GTK_STATE_FLAG_ACTIVE | GTK_STATE_FLAG_PRELIGHT));
  assert_fired (f, "");
  g_assert_true (goop_menu_get_open (f->menu));

  goop_test_click (f->toggle);
  fixture_assert_closed (f);
  g_assert_false (has_state (f->toggle, GTK_STATE_FLAG_ACTIVE));
  goop_test_move_pointer (GTK_WIDGET (f->window), 5, 5);
  g_assert_false (has_state (f->toggle, GTK_STATE_FLAG_PRELIGHT));
}

static gboolean
count_query (guint *count)
{
  (*count)++;
  return FALSE;
}

static void
test_tooltip (Fixture *f)
{
  guint n_queries = 0;

  fixture_show (f);
  fixture_open (f);
  g_assert_cmpstr (gtk_widget_get_tooltip_text (fixture_find (f, "Item 2")), ==, "Item 2");
  g_signal_connect_swapped (fixture_find (f, "Item 2"), "query-tooltip", G_CALLBACK (count_query),
                            &n_queries);
  goop_test_hover (fixture_find (f, "Item 2"));
  goop_test_wait_until (n_queries > 0);
  g_signal_handlers_disconnect_by_data (fixture_find (f, "Item 2"), &n_queries);
}

static void
test_modal (Fixture *f)
{
  fixture_show (f);
  for (int animated = 0; animated < 2; animated++)
    {
      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated, NULL);
      fixture_open (f);
      goop_test_click_at (GTK_WIDGET (f->window), 20, 20);
      g_assert_false (goop_menu_get_open (f->menu));
      g_assert_cmpuint (f->n_backdrop_clicks, ==, animated);

      /* The next click need not wait for the motion. */
      goop_test_click_at (GTK_WIDGET (f->window), 21, 21);
      g_assert_cmpuint (f->n_backdrop_clicks, ==, animated + 1);
    }
}

static void
test_button_beneath (Fixture *f)
{
  GoopCapsule first, second;

  goop_menu_set_modal (f->menu, FALSE);
  fixture_show (f);
  fixture_open (f);
  first = get_outline (fixture_find (f, "Item 1"), f->window);
  second = get_outline (fixture_find (f, "Item 2"), f->window);

  /* So that it is the click, and not the focus, that closes the menu. */
  gtk_widget_set_focus_on_click (f->backdrop, FALSE);
  goop_test_click_at (GTK_WIDGET (f->window), (first.x + second.x) / 2, (first.y + second.y) / 2);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 1);
  fixture_assert_closed (f);

  goop_test_click_at (GTK_WIDGET (f->window), first.x, first.y);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 2);

  /* Neither does the toggle take clicks in the corners of its box. */
  goop_test_click_at (f->toggle, 2, 2);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 3);
  assert_fired (f, "");

  fixture_open (f);
  goop_test_click_at (GTK_WIDGET (f->window), first.x, first.y);
  assert_fired (f, "pick(1) ");
}

static void
test_no_autohide (Fixture *f)
{
  goop_menu_set_autohide (f->menu, FALSE);
  fixture_show (f);
  fixture_open (f);
  goop_test_click_at (GTK_WIDGET (f->window), 20, 20);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 1);
  g_assert_true (goop_menu_get_open (f->menu));
  goop_test_click (f->toggle);
  fixture_assert_closed (f);
}

static void
test_drag_to_choose (Fixture *f)
{
  fixture_show (f);
  goop_test_hover (f->toggle);
  hold ();
  g_assert_true (goop_menu_get_open (f->menu));
  fixture_settle (f);
  goop_test_hover (fixture_find (f, "Item 0"));
  goop_test_hover (fixture_find (f, "Item 3"));
  g_assert_true (has_state (fixture_find (f, "Item 3"), GTK_STATE_FLAG_PRELIGHT));
  release ();
  assert_fired (f, "pick(3) ");
  fixture_assert_closed (f);

  goop_test_hover (f->toggle);
  hold ();
  goop_test_move_pointer (GTK_WIDGET (f->window), 20, 20);
  release ();
  assert_fired (f, "pick(3) ");
  fixture_assert_closed (f);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 0);
}

static void
test_focus_moves_during_press (Fixture *f)
{
  fixture_show (f);
  fixture_open (f);
  goop_test_hover (fixture_find (f, "Item 2"));
  hold ();
  gtk_widget_grab_focus (f->backdrop);
  goop_test_wait_for_frame (f->backdrop);
  release ();
  assert_fired (f, "pick(2) ");
  fixture_assert_closed (f);
}

static void
test_no_focus_to_take (Fixture *f)
{
  gtk_widget_set_can_focus (GTK_WIDGET (f->menu), FALSE);
  fixture_show (f);
  goop_test_click (f->toggle);
  fixture_settle (f);
  goop_test_click (fixture_find (f, "Item 1"));
  assert_fired (f, "pick(1) ");
  fixture_assert_closed (f);
}

static void
test_focus_leaves_while_opening (Fixture *f)
{
  fixture_show (f);
  goop_test_hover (f->toggle);
  hold ();
  gtk_widget_grab_focus (f->backdrop);
  g_assert_true (goop_menu_get_open (f->menu));
  release ();
  fixture_assert_closed (f);
}

static void
drop_items (Fixture *f)
{
  goop_menu_remove_all (f->menu);
  fixture_fill (f, 0);
}

static void
test_item_removed_as_it_is_chosen (Fixture *f)
{
  static const char *const signals[] = { "notify::open", "item-activated" };

  fixture_show (f);
  for (int round = 0; round < 4; round++)
    {
      gulong handler;

      fixture_fill (f, 1);
      goop_menu_append (f->menu, g_object_new (GOOP_TYPE_MENU_ITEM, "title", "Own", "action-name",
                                               "test.pick", "action-target", g_variant_new_int32 (7), NULL));
      fixture_open (f);
      handler = g_signal_connect_swapped (f->menu, signals[round / 2], G_CALLBACK (drop_items), f);
      goop_test_click (fixture_find (f, round % 2 ? "Own" : "Item 0"));
      g_signal_handler_disconnect (f->menu, handler);
      fixture_assert_closed (f);
    }

  assert_fired (f, "pick(0) pick(7) pick(0) pick(7) ");
}

static void
test_item_replaced_during_press (Fixture *f)
{
  fixture_fill (f, 1);
  fixture_show (f);
  fixture_open (f);
  goop_test_hover (fixture_find (f, "Item 0"));
  hold ();
  fixture_fill (f, 0);
  model_append (f->model, "Delete", "user-trash-symbolic", "test.pick(13)");
  fixture_settle (f);
  release ();
  assert_fired (f, "");
}

static void
test_click_on_label (Fixture *f)
{
  GtkWidget *label;

  fixture_fill (f, 3);
  goop_menu_set_show_labels (f->menu, TRUE);
  fixture_show (f);
  fixture_open (f);
  label = GTK_WIDGET (get_title_label (fixture_find (f, "Item 1")));
  goop_test_click_at (label, gtk_widget_get_width (label) - 1, gtk_widget_get_height (label) / 2.0);
  assert_fired (f, "pick(1) ");
}

static gboolean
count_touch (guint *count, GdkEvent *event)
{
  *count += gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
  return FALSE;
}

static void
test_touch (Fixture *f)
{
  GtkEventController *witness = gtk_event_controller_legacy_new ();
  guint n_touches = 0;
  guint n_changes = 0;

  fixture_show (f);

  /* A mouse that was left on the toggle would rightly light it. */
  goop_test_move_pointer (GTK_WIDGET (f->window), 20, 20);
  gtk_event_controller_set_propagation_phase (witness, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (witness, "event", G_CALLBACK (count_touch), &n_touches);
  gtk_widget_add_controller (GTK_WIDGET (f->window), witness);
  goop_test_count_signal (f->menu, "notify::open", &n_changes);

  goop_test_tap (f->toggle);
  fixture_settle (f);
  g_assert_cmpuint (n_touches, ==, 1);
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_true (goop_menu_get_open (f->menu));
  g_assert_false (has_state (f->toggle, GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_ACTIVE));

  goop_test_tap (fixture_find (f, "Item 4"));
  assert_fired (f, "pick(4) ");
  fixture_assert_closed (f);

  goop_test_touch_down (f->toggle, 28, 28);
  goop_test_wait_until (goop_menu_get_open (f->menu));
  fixture_settle (f);
  goop_test_touch_move (fixture_find (f, "Item 0"), 22, 22);
  goop_test_touch_up ();
  assert_fired (f, "pick(4) pick(0) ");
  fixture_assert_closed (f);

  fixture_open (f);
  goop_test_tap_at (GTK_WIDGET (f->window), 20, 20);
  fixture_assert_closed (f);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 0);

  gtk_widget_remove_controller (GTK_WIDGET (f->window), witness);
}

static void
test_near_miss (Fixture *f)
{
  fixture_show (f);
  for (int from = 1; from <= 2; from++)
    {
      GoopCapsule items[3];
      const GoopCapsule *near = &items[from], *far = &items[3 - from];
      double part;

      fixture_open (f);
      items[1] = get_outline (fixture_find (f, "Item 1"), f->window);
      items[2] = get_outline (fixture_find (f, "Item 2"), f->window);
      part = (near->radius + 3) / hypot (far->x - near->x, far->y - near->y);
      goop_test_click_at (GTK_WIDGET (f->window), round (near->x + part * (far->x - near->x)),
                          round (near->y + part * (far->y - near->y)));
      fixture_assert_closed (f);
    }

  assert_fired (f, "pick(1) pick(2) ");
}

static void
test_item_removes_itself (Fixture *f)
{
  fixture_show (f);
  for (int by_key = 0; by_key < 2; by_key++)
    {
      GoopMenuItem *item = g_object_new (GOOP_TYPE_MENU_ITEM, "title", "Own", "action-name", "test.pick",
                                         "action-target", g_variant_new_int32 (by_key), NULL);

      goop_menu_append (f->menu, item);
      g_signal_connect_swapped (item, "clicked", G_CALLBACK (goop_menu_remove), f->menu);
      fixture_open (f);
      if (by_key)
        {
          press (Home);
          press (Return);
        }
      else
        goop_test_click (GTK_WIDGET (item));

      g_assert_cmpuint (goop_menu_get_n_items (f->menu), ==, 0);
      fixture_assert_closed (f);
    }

  assert_fired (f, "pick(0) pick(1) ");
}

/* GTK 4.8 counts each widget's presses, and warns if a release comes to one that had none. */
static void
test_two_buttons_while_closing (Fixture *f)
{
  fixture_show (f);
  goop_test_click (f->toggle);
  fixture_settle (f);
  goop_test_stop_clock ();
  press (Escape);
  goop_test_set_button (GDK_BUTTON_SECONDARY, TRUE);
  fixture_settle (f);
  hold ();
  goop_test_set_button (GDK_BUTTON_SECONDARY, FALSE);
  release ();

  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
  assert_fired (f, "");
}

static void
test_finger_rests (Fixture *f)
{
  fixture_show (f);
  fixture_open (f);
  goop_test_touch_down (fixture_find (f, "Item 2"), 22, 22);
  g_assert_null (find_node (f->menu, "tooltip", NULL));
  goop_test_wait_until (find_node (f->menu, "tooltip", NULL));
  g_assert_cmpstr (gtk_label_get_text (get_title_label (find_node (f->menu, "tooltip", NULL))), ==, "Item 2");

  goop_test_touch_up ();
  fixture_settle (f);
  assert_fired (f, "");
  g_assert_true (goop_menu_get_open (f->menu));

  goop_test_tap (fixture_find (f, "Item 2"));
  assert_fired (f, "pick(2) ");
  fixture_assert_closed (f);
  g_assert_null (find_node (f->menu, "tooltip", NULL));
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/pointer/click", test_click);
  fixture_add_test ("/pointer/states", test_states);
  fixture_add_test ("/pointer/tooltip", test_tooltip);
  fixture_add_test ("/pointer/modal", test_modal);
  fixture_add_test ("/pointer/button-beneath", test_button_beneath);
  fixture_add_test ("/pointer/no-autohide", test_no_autohide);
  fixture_add_test ("/pointer/drag-to-choose", test_drag_to_choose);
  fixture_add_test ("/pointer/focus-moves-during-press", test_focus_moves_during_press);
  fixture_add_test ("/pointer/no-focus-to-take", test_no_focus_to_take);
  fixture_add_test ("/pointer/focus-leaves-while-opening", test_focus_leaves_while_opening);
  fixture_add_test ("/pointer/item-removed-as-it-is-chosen", test_item_removed_as_it_is_chosen);
  fixture_add_test ("/pointer/item-replaced-during-press", test_item_replaced_during_press);
  fixture_add_test ("/pointer/click-on-label", test_click_on_label);
  if (goop_test_is_on_mutter ())
    fixture_add_test ("/pointer/touch", test_touch);
  fixture_add_test ("/pointer/near-miss", test_near_miss);
  fixture_add_test ("/pointer/item-removes-itself", test_item_removes_itself);

  /* On Wayland, GTK 4.8 gives a held secondary button the middle one's mask, and so no gesture can follow it. */
  if (!goop_test_is_on_mutter () || GTK_CHECK_VERSION (4, 10, 0))
    fixture_add_test ("/pointer/two-buttons-while-closing", test_two_buttons_while_closing);
  if (goop_test_is_on_mutter ())
    fixture_add_test ("/pointer/finger-rests", test_finger_rests);
  return g_test_run ();
}
