/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-fixture.h"

static void
show_focused (Fixture *f)
{
  fixture_show (f);
  gtk_widget_grab_focus (GTK_WIDGET (f->menu));
  assert_focus (f, "toggle");
}

static void
test_activate (Fixture *f)
{
  show_focused (f);
  press (space);
  g_assert_true (goop_menu_get_open (f->menu));
  assert_focus (f, "toggle");
  press (End);
  press (Return);
  press (Return);
  press (Home);
  press (space);
  assert_fired (f, "pick(4) pick(0) ");
  assert_focus (f, "toggle");
  fixture_assert_closed (f);
}

static void
test_arrow_escape_enter (Fixture *f)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right };

  show_focused (f);
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    {
      press (Return);
      g_assert_true (goop_menu_get_open (f->menu));
      goop_test_press_key (arrows[i], 0);
      g_assert_true (gtk_widget_has_visible_focus (gtk_window_get_focus (f->window)));
      g_assert_true (g_str_has_prefix (fixture_get_focus (f), "Item"));
      press (Escape);
      g_assert_false (goop_menu_get_open (f->menu));
      assert_focus (f, "toggle");
    }

  assert_fired (f, "");
}

static void
test_tab (Fixture *f)
{
  fixture_fill (f, 2);
  goop_menu_append (f->menu, GOOP_MENU_ITEM (goop_menu_item_new ("Own", NULL)));
  show_focused (f);
  press (Tab);
  assert_focus (f, "elsewhere");
  goop_test_press_key (GDK_KEY_Tab, GDK_SHIFT_MASK);
  assert_focus (f, "toggle");

  press (Return);
  press (Tab);
  assert_focus (f, "Own");
  goop_test_press_key (GDK_KEY_Tab, GDK_SHIFT_MASK);
  assert_focus (f, "toggle");
  press (Tab);
  press (Tab);
  press (Tab);
  assert_focus (f, "Item 1");

  /* Items that are still melting away are out of reach at once. */
  goop_menu_set_stiffness (f->menu, 1);
  press (Tab);
  assert_focus (f, "elsewhere");
  g_assert_false (goop_menu_get_open (f->menu));
  goop_test_press_key (GDK_KEY_Tab, GDK_SHIFT_MASK);
  assert_focus (f, "toggle");
}

static void
test_right_to_left (Fixture *f)
{
  g_autoptr (GPtrArray) items = NULL;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  fixture_fill (f, 4);
  goop_menu_set_show_labels (f->menu, TRUE);
  show_focused (f);
  fixture_open (f);
  fixture_assert_whole (f, f->window);
  g_assert_cmpfloat (get_bounds (f->toggle, f->window).origin.x, ==, 10);

  items = fixture_list_items (f);
  press (Home);
  for (guint i = 0; i < items->len; i++)
    {
      GoopMenuItem *item = items->pdata[i];

      g_assert_true (gtk_window_get_focus (f->window) == GTK_WIDGET (item));
      g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (get_title_label (item))));
      g_assert_cmpfloat (get_bounds (get_title_label (item), item).origin.x, <,
                         get_bounds (find_node (item, "image", NULL), item).origin.x);
      if (i > 0)
        g_assert_cmpfloat (get_bounds (item, f->window).origin.x, <,
                           get_bounds (items->pdata[i - 1], f->window).origin.x);
      press (Left);
    }

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

/* Tab leads to the pager, and Enter on it to the next page. */
static void
visit_all (Fixture *f, int n_items)
{
  fixture_fill (f, n_items);
  fixture_show_in (f, fixture_create_overlay (f, GTK_ALIGN_CENTER, GTK_ALIGN_CENTER), 300, 300);
  fixture_open (f);

  for (int i = 0; i < n_items; i++)
    {
      g_autofree char *title = g_strdup_printf ("Item %d", i);

      press (Tab);
      if (g_str_equal (fixture_get_focus (f), "More"))
        {
          press (Return);
          fixture_settle (f);
          fixture_assert_whole (f, f->window);
        }
      assert_focus (f, title);
    }
}

static void
test_fifteen_items (Fixture *f)
{
  visit_all (f, 15);
  press (Return);
  assert_fired (f, "pick(14) ");
}

static void
test_hundred_items (Fixture *f)
{
  g_autofree char *next = NULL;
  g_autofree char *last = NULL;

  visit_all (f, 100);
  press (Home);
  assert_focus (f, "Item 0");
  fixture_settle (f);

  /* The pager is one of the items that show. */
  next = g_strdup_printf ("Item %u", fixture_count_items (f) - 1);
  last = g_strdup_printf ("Item %u", fixture_count_items (f) - 2);
  goop_test_click (fixture_find (f, "More"));
  fixture_settle (f);
  g_assert_nonnull (find_entry (f->menu, next));
  g_assert_null (find_entry (f->menu, last));
  press (Page_Up);
  assert_focus (f, "Item 0");
  press (Page_Down);
  assert_focus (f, next);

  press (End);
  press (Return);
  assert_fired (f, "pick(99) ");
}

static void
test_mnemonics (Fixture *f)
{
  fixture_fill (f, 0);
  model_append (f->model, "_Cut", "edit-cut-symbolic", "test.pick(1)");
  model_append (f->model, "_Copy", "edit-copy-symbolic", "test.pick(2)");
  model_append (f->model, "_Paste", "edit-paste-symbolic", "test.pick(3)");
  g_object_set (f->menu, "label", "_Edit", "use-underline", TRUE, NULL);
  fixture_show (f);

  goop_test_press_key (GDK_KEY_p, GDK_ALT_MASK);
  goop_test_press_key (GDK_KEY_e, GDK_ALT_MASK);
  goop_test_wait_until (goop_menu_get_open (f->menu));
  gtk_test_accessible_assert_property (fixture_find (f, "_Cut"), GTK_ACCESSIBLE_PROPERTY_LABEL, "Cut");

  press (c);
  assert_focus (f, "_Cut");
  press (c);
  assert_focus (f, "_Copy");
  press (p);
  fixture_open (f);
  goop_test_press_key (GDK_KEY_p, GDK_ALT_MASK);
  assert_fired (f, "pick(3) pick(3) ");
}

static void
test_mnemonics_in_any_script (Fixture *f)
{
  static const struct
  {
    const char *title;
    gboolean use_markup;
    guint keyval;
  } cases[] = {
    { "_Открыть", FALSE, GDK_KEY_Cyrillic_o },
    { "_فتح", FALSE, GDK_KEY_Arabic_feh },
    { "<a> & _Öl", FALSE, GDK_KEY_odiaeresis },
    { "<b>A_b</b>", TRUE, GDK_KEY_b },

  };

  GoopMenuItem *item = g_object_new (GOOP_TYPE_MENU_ITEM, "use-underline", TRUE, NULL);
  guint n_clicks = 0;

  goop_menu_append (f->menu, item);
  goop_test_count_signal (item, "clicked", &n_clicks);
  fixture_show (f);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_object_set (item, "use-markup", cases[i].use_markup, "title", cases[i].title, NULL);
      fixture_open (f);
      goop_test_press_key (cases[i].keyval, 0);
      g_assert_cmpuint (n_clicks, ==, i + 1);
    }

  goop_menu_item_set_title (item, "a__b");
  fixture_open (f);
  press (b);
  goop_test_press_key (GDK_KEY_underscore, GDK_SHIFT_MASK);
  g_assert_cmpuint (n_clicks, ==, G_N_ELEMENTS (cases));
}

static void
test_primary (Fixture *f)
{
  GtkWidget *header = gtk_header_bar_new ();

  gtk_header_bar_pack_start (GTK_HEADER_BAR (header), gtk_button_new ());
  f->window = g_object_new (GTK_TYPE_WINDOW, "titlebar", header, NULL);
  fixture_show (f);
  press (F10);
  g_assert_false (goop_menu_get_open (f->menu));

  gtk_widget_grab_focus (f->backdrop);
  goop_menu_set_primary (f->menu, TRUE);
  press (F10);
  g_assert_true (goop_menu_get_open (f->menu));
  assert_focus (f, "toggle");
  press (F10);
  fixture_assert_closed (f);
}

static void
test_escape_in_dialog (Fixture *f)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  /* The most eager kind of dialog, which captures the key. */
  f->window = g_object_new (GTK_TYPE_WINDOW, "modal", TRUE, "hide-on-close", TRUE, NULL);
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (f->window), shortcuts);
  fixture_show (f);
  fixture_open (f);
  fixture_assert_whole (f, f->window);

  press (Escape);
  fixture_assert_closed (f);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (f->window)));
  press (Escape);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (f->window)));
}

static void
test_item_opens_dialog (Fixture *f)
{
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "modal", TRUE, "child", gtk_button_new (), NULL);

  show_focused (f);
  gtk_window_set_transient_for (dialog, f->window);
  g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (f->actions), "pick"), "activate",
                            G_CALLBACK (gtk_window_present), dialog);
  press (Return);
  press (Up);
  press (Return);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (dialog)));
  goop_test_present (dialog);

  goop_test_close (dialog);
  goop_test_present (f->window);
  fixture_assert_closed (f);
  assert_focus (f, "toggle");
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/keys/activate", test_activate);
  fixture_add_test ("/keys/arrow-escape-enter", test_arrow_escape_enter);
  fixture_add_test ("/keys/tab", test_tab);
  fixture_add_test ("/keys/right-to-left", test_right_to_left);
  fixture_add_test ("/keys/fifteen-items", test_fifteen_items);
  fixture_add_test ("/keys/hundred-items", test_hundred_items);
  fixture_add_test ("/keys/mnemonics", test_mnemonics);
  /* Only the X server lets a test add keys to its keyboard. */
  if (!goop_test_is_on_mutter ())
    fixture_add_test ("/keys/mnemonics-in-any-script", test_mnemonics_in_any_script);
  fixture_add_test ("/keys/primary", test_primary);
  fixture_add_test ("/keys/escape-in-dialog", test_escape_in_dialog);
  fixture_add_test ("/keys/item-opens-dialog", test_item_opens_dialog);
  return g_test_run ();
}
