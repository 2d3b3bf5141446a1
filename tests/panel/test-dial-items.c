/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Items that keep their dial open, and the titles and shortcuts in their tooltips. */

#include "goop-pad.h"

static void
append_with (Fixture *f, const char *label, const char *action, const char *attribute, const char *value)
{
  g_autoptr (GMenuItem) entry = g_menu_item_new (label, action);

  g_menu_item_set_attribute (entry, "icon", "s", "zoom-in-symbolic");
  g_menu_item_set_attribute (entry, attribute, "s", value);
  g_menu_append_item (f->model, entry);
}

static void
test_keep_open (Fixture *f)
{
  GtkWidget *own = g_object_new (GOOP_TYPE_MENU_ITEM, "title", "Own", "keep-open", TRUE, NULL);
  guint n_openings = 0;

  fixture_fill (f, 1);
  append_with (f, "Zoom In", "test.pick(9)", "keep-open", "true");
  goop_menu_append (f->menu, GOOP_MENU_ITEM (own));
  goop_test_count_signal (f->menu, "opening", &n_openings);
  panel_log_signals (f, f->menu);
  fixture_show (f);
  fixture_open (f);

  goop_test_click (fixture_find (f, "Zoom In"));
  goop_test_click (fixture_find (f, "Zoom In"));
  assert_log (f, "item(Zoom In) pick(9) item(Zoom In) pick(9) ");
  press (Return);
  goop_test_wait_until (f->fired->len > 0);
  assert_log (f, "item(Zoom In) pick(9) ");

  goop_test_click (own);
  goop_test_click (fixture_find (f, "Item 0"));
  assert_log (f, "item(Own) closed item(Item 0) pick(0) ");
  g_assert_cmpuint (n_openings, ==, 1);
  fixture_assert_closed (f);
}

static void
test_keep_open_in_ring (Fixture *f)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  fixture_fill (f, 3);
  append_with (f, "Zoom In", "test.pick(9)", "keep-open", "true");
  hand_press (HAND_MOUSE, menu, 150, 150);
  hand_move (HAND_MOUSE, menu, 100, 150);
  hand_release (HAND_MOUSE);
  fixture_settle_window (f);
  goop_test_click (find_entry (menu, "Zoom In"));
  press (Escape);
  assert_log (f, "item(Zoom In) pick(9) item(Zoom In) pick(9) closed ");
  pad_assert_closed (f, menu);
}

static const char *
get_tooltip (Fixture *f)
{
  GtkWidget *tooltip = find_node (f->window, "tooltip", NULL);

  return tooltip && get_title_label (tooltip) ? gtk_label_get_text (get_title_label (tooltip)) : "";
}

static void
assert_tooltip (Fixture *f, const char *title, const char *text)
{
  /* GTK hides a tooltip on the move that leaves its area, and shows the next one after a further move. */
  goop_test_move_pointer (fixture_find (f, title), 15, 15);
  goop_test_hover (fixture_find (f, title));
  goop_test_wait_until (g_str_has_prefix (get_tooltip (f), title));
  g_assert_cmpstr (get_tooltip (f), ==, text);
}

static void
test_shortcuts (Fixture *f)
{
  g_autoptr (GtkApplication) application = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  gtk_application_set_accels_for_action (application, "test.pick(0)", (const char *[]){ "<Control>n", NULL });
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string ("<Alt>x|F4"),
                                       gtk_named_action_new ("test.pick"), "i", 1));
  fixture_fill (f, 3);
  append_with (f, "<R&D>", "test.pick(3)", "accel", "<Control><Shift>s");

  f->window = g_object_new (GTK_TYPE_WINDOW, "application", application, "decorated", FALSE, NULL);
  gtk_widget_add_controller (GTK_WIDGET (f->window), shortcuts);
  fixture_show (f);
  fixture_open (f);

  assert_tooltip (f, "Item 0", "Item 0 (Ctrl+N)");
  assert_tooltip (f, "Item 1", "Item 1 (Alt+X)");
  assert_tooltip (f, "Item 2", "Item 2");
  assert_tooltip (f, "<R&D>", "<R&D> (Shift+Ctrl+S)");
  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
  gtk_window_set_application (f->window, NULL);
}

/* An item that shows only its icon has no label, and must read its title as one would. */
static void
test_hidden_titles (void)
{
  static const char *const titles[] = { "_Open",
                                        "a__b",
                                        "a_b_c",
                                        "Last_",
                                        "_",
                                        "_Ärger",
                                        "R&amp;_D",
                                        "<b>_Bold</b>",
                                        "<b>End_</b>s",
                                        "_&lt;",
                                        "<i>Broken",
                                        "Two\nlines",
                                        "<span font_weight='bold'>_x</span>" };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    for (int flags = 0; flags < 4; flags++)
      {
        g_autoptr (GtkWidget) item = g_object_ref_sink (goop_menu_item_new (titles[i], "zoom-in-symbolic"));
        gboolean underline = flags & 1, markup = flags >> 1;
        bool parses = pango_parse_markup (titles[i], -1, 0, NULL, NULL, NULL, NULL);
        g_autoptr (GtkWidget) label = g_object_ref_sink (
            g_object_new (GTK_TYPE_LABEL, "use-underline", underline, "use-markup", markup && parses, NULL));

        g_object_set (item, "use-underline", underline, "use-markup", markup, NULL);
        gtk_label_set_label (GTK_LABEL (label), titles[i]);
        g_assert_cmpstr (gtk_widget_get_tooltip_text (item), ==, gtk_label_get_text (GTK_LABEL (label)));
      }
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/items/keep-open", test_keep_open);
  fixture_add_test ("/items/keep-open-in-ring", test_keep_open_in_ring);
  fixture_add_test ("/items/shortcuts", test_shortcuts);
  g_test_add_func ("/items/hidden-titles", test_hidden_titles);
  return g_test_run ();
}
