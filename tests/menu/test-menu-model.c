/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-fixture.h"

static void
append_with (GMenu *model, const char *label, const char *action, const char *attribute, const char *value)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, attribute, "s", value);
  g_menu_append_item (model, item);
}

static GSimpleAction *
get_action (Fixture *f, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (f->actions), name));
}

static gboolean
is_checked (GtkWidget *item)
{
  return has_state (item, GTK_STATE_FLAG_CHECKED);
}

static void
test_attributes (Fixture *f)
{
  g_autoptr (GMenuItem) both = g_menu_item_new ("Both", "test.pick(1)");
  g_autoptr (GIcon) verb_icon = g_themed_icon_new ("edit-cut-symbolic");
  GtkWidget *image;

  fixture_fill (f, 0);
  g_menu_item_set_attribute (both, "icon", "s", "edit-copy-symbolic");
  g_menu_item_set_attribute (both, "verb-icon", "s", "edit-cut-symbolic");
  g_menu_append_item (f->model, both);
  append_with (f->model, "Green", "test.pick(2)", "blob-color", "#00ff00");
  append_with (f->model, "Odd", NULL, "blob-color", "no colour");
  append_with (f->model, NULL, NULL, "custom", "zoom");
  fixture_show (f);
  fixture_open (f);

  g_assert_cmpuint (fixture_count_items (f), ==, 3);
  image = find_node (fixture_find (f, "Both"), "image", NULL);
  g_assert_true (g_icon_equal (gtk_image_get_gicon (GTK_IMAGE (image)), verb_icon));
  g_assert_null (get_title_label (fixture_find (f, "Both")));
  g_assert_nonnull (get_title_label (fixture_find (f, "Green")));
  g_assert_cmpfloat (goop_menu_item_get_blob_color (GOOP_MENU_ITEM (fixture_find (f, "Green")))->green, ==,
                     1);
  g_assert_null (goop_menu_item_get_blob_color (GOOP_MENU_ITEM (fixture_find (f, "Odd"))));
}

static void
test_live (Fixture *f)
{
  g_autoptr (GMenu) section = g_menu_new ();
  GtkWidget *item;

  fixture_fill (f, 2);
  g_menu_append_section (f->model, NULL, G_MENU_MODEL (section));
  fixture_show (f);
  fixture_open (f);
  item = fixture_find (f, "Item 1");
  gtk_widget_grab_focus (item);

  /* An entry with the same action keeps its widget, and so the focus. */
  g_menu_remove (f->model, 1);
  g_menu_prepend (f->model, "Renamed", "test.pick(1)");
  g_menu_append (section, "In section", "test.pick(7)");
  fixture_settle (f);
  g_assert_true (fixture_find (f, "Renamed") == item);
  assert_focus (f, "Renamed");

  fixture_assert_whole (f, f->window);

  g_menu_remove (f->model, 0);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 2);
  g_assert_true (GOOP_IS_MENU_ITEM (gtk_window_get_focus (f->window)));

  goop_menu_set_menu_model (f->menu, G_MENU_MODEL (section));
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 1);
  goop_test_click (fixture_find (f, "In section"));
  assert_fired (f, "pick(7) ");
}

static double
get_gap (Fixture *f, const char *first, const char *second)
{
  GoopCapsule outlines[] = { get_outline (fixture_find (f, first), f->window),
                             get_outline (fixture_find (f, second), f->window) };

  return goop_capsule_get_gap (&outlines[0], &outlines[1]);
}

static void
test_section_gap (Fixture *f)
{
  g_autoptr (GMenu) section = g_menu_new ();

  fixture_fill (f, 2);
  g_menu_append_section (f->model, NULL, G_MENU_MODEL (section));
  fixture_show (f);
  fixture_open (f);
  model_append (section, "In section", "edit-cut-symbolic", "test.pick(7)");
  fixture_settle (f);
  g_assert_cmpfloat (get_gap (f, "Item 1", "In section"), >, get_gap (f, "Item 0", "Item 1") + 4);
}

static void
test_handler_empties_model (Fixture *f)
{
  fixture_show (f);
  fixture_open (f);
  g_signal_connect_swapped (f->menu, "item-activated", G_CALLBACK (g_menu_remove_all), f->model);
  goop_test_click (fixture_find (f, "Item 2"));
  assert_fired (f, "pick(2) ");
  fixture_assert_closed (f);
}

static void
test_namespace (Fixture *f)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autoptr (GMenuItem) entry = g_menu_item_new_section (NULL, G_MENU_MODEL (section));

  fixture_fill (f, 0);
  g_menu_append (submenu, "Deep", "pick(9)");
  g_menu_append_submenu (section, "More", G_MENU_MODEL (submenu));
  g_menu_item_set_attribute (entry, "action-namespace", "s", "test");
  g_menu_append_item (f->model, entry);
  fixture_show (f);
  fixture_open (f);

  goop_test_click (fixture_find (f, "More"));
  fixture_settle (f);
  goop_test_click (fixture_find (f, "Deep"));
  assert_fired (f, "pick(9) ");
  fixture_assert_closed (f);
}

static void
test_disabled (Fixture *f)
{
  GtkWidget *item;

  fixture_fill (f, 1);
  model_append (f->model, "Off", "edit-cut-symbolic", "test.off");
  model_append (f->model, "Missing", "edit-cut-symbolic", "test.missing");
  model_append (f->model, "On", "edit-cut-symbolic", "test.pick(5)");
  fixture_show (f);
  fixture_open (f);
  item = fixture_find (f, "Off");
  g_assert_false (gtk_widget_is_sensitive (item));

  press (Tab);
  press (Tab);
  assert_focus (f, "On");
  press (Down);
  assert_focus (f, "Item 0");

  goop_test_click (item);
  g_signal_emit_by_name (item, "clicked");
  assert_fired (f, "");
  g_assert_true (goop_menu_get_open (f->menu));

  g_simple_action_set_enabled (get_action (f, "off"), TRUE);
  goop_test_click (item);
  assert_fired (f, "off(0) ");
}

static void
test_hidden_when (Fixture *f)
{
  g_autoptr (GSimpleAction) late = g_simple_action_new ("late", NULL);

  fixture_fill (f, 1);
  append_with (f->model, "Disabled", "test.off", "hidden-when", "action-disabled");
  append_with (f->model, "Late", "test.late", "hidden-when", "action-missing");
  fixture_show (f);
  fixture_open (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 1);

  g_action_map_add_action (G_ACTION_MAP (f->actions), G_ACTION (late));
  g_simple_action_set_enabled (get_action (f, "off"), TRUE);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 3);

  g_simple_action_set_enabled (late, FALSE);
  g_simple_action_set_enabled (get_action (f, "off"), FALSE);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 2);
  g_assert_false (gtk_widget_is_sensitive (fixture_find (f, "Late")));

  g_simple_action_set_enabled (late, TRUE);
  fixture_settle (f);
  g_action_map_remove_action (G_ACTION_MAP (f->actions), "late");
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 1);
}

static void
test_check_and_radio (Fixture *f)
{
  GtkWidget *own = g_object_new (GOOP_TYPE_MENU_ITEM, "title", "Own", "action-name", "test.bold", NULL);
  cairo_surface_t *unset, *set;
  GtkWidget *bold;

  fixture_fill (f, 0);
  goop_menu_append (f->menu, GOOP_MENU_ITEM (own));
  append_with (f->model, "Bold", "test.bold", "blob-color", "purple");
  g_menu_append (f->model, "Small", "test.size::small");
  g_menu_append (f->model, "Large", "test.size::large");
  fixture_show (f);
  fixture_open (f);

  bold = fixture_find (f, "Bold");
  gtk_test_accessible_assert_role (bold, GTK_ACCESSIBLE_ROLE_CHECKBOX);
  gtk_test_accessible_assert_role (fixture_find (f, "Large"), GTK_ACCESSIBLE_ROLE_RADIO);
  g_assert_false (is_checked (bold));
  g_assert_true (is_checked (fixture_find (f, "Small")));

  /* The state is seen even where the blob's colour is fixed. */
  unset = goop_test_render (bold);
  g_action_group_activate_action (G_ACTION_GROUP (f->actions), "bold", NULL);
  set = goop_test_render (bold);
  g_assert_true (is_checked (bold));
  g_assert_true (is_checked (own));
  g_assert_cmpint (goop_test_compare_images (unset, set), >, 100);
  cairo_surface_destroy (unset);
  cairo_surface_destroy (set);

  goop_test_click (fixture_find (f, "Large"));
  fixture_open (f);
  g_assert_true (is_checked (fixture_find (f, "Large")));
  g_assert_false (is_checked (fixture_find (f, "Small")));
}

static void
test_submenu (Fixture *f)
{
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autoptr (GMenu) deeper = g_menu_new ();
  GoopCapsule parent, bud;

  g_menu_append (deeper, "Deep", "test.pick(9)");
  g_menu_append (submenu, "Sub", "test.pick(8)");
  g_menu_append_submenu (submenu, "Deeper", G_MENU_MODEL (deeper));
  g_menu_append_submenu (f->model, "Parent", G_MENU_MODEL (submenu));
  fixture_show (f);
  fixture_open (f);

  parent = get_outline (fixture_find (f, "Parent"), f->window);
  goop_test_stop_clock ();
  g_signal_emit_by_name (fixture_find (f, "Parent"), "clicked");
  fixture_advance (f, 0);
  bud = get_outline (fixture_find (f, "Sub"), f->window);
  g_assert_cmpfloat (hypot (bud.x - parent.x, bud.y - parent.y), <, 1);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 3);
  fixture_assert_whole (f, f->window);

  press (End);
  press (Return);
  press (Up);
  assert_focus (f, "Deep");
  fixture_settle (f);
  fixture_assert_whole (f, f->window);

  press (Escape);
  assert_focus (f, "Deeper");
  press (Escape);
  assert_focus (f, "Parent");
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 6);

  /* A submenu goes with its item. */
  press (Return);
  press (Up);
  g_menu_remove (f->model, 5);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (f->window)));
  assert_fired (f, "");
}

static void
test_labels_stay_text (Fixture *f)
{
  g_autofree char *long_label = g_strnfill (500, 'w');
  const char *arabic = "\xd9\x85\xd8\xb4\xd8\xa7\xd8\xb1\xd9\x83\xd8\xa9";

  fixture_fill (f, 0);
  g_menu_append (f->model, "<b>R&D__x</b>", NULL);
  g_menu_append (f->model, "<b>R&D_x</b>", NULL);
  append_with (f->model, "<b>Bold</b>", NULL, "use-markup", "true");
  append_with (f->model, "<b>Broken&", NULL, "use-markup", "true");
  g_menu_append (f->model, long_label, NULL);
  g_menu_append (f->model, arabic, NULL);
  goop_menu_append (f->menu, GOOP_MENU_ITEM (goop_menu_item_new ("<i>Own_&</i>", NULL)));
  fixture_show_in (f, fixture_create_overlay (f, GTK_ALIGN_END, GTK_ALIGN_END), 300, 640);
  fixture_open (f);

  g_assert_cmpstr (gtk_label_get_text (get_title_label (fixture_find (f, "<b>R&D__x</b>"))), ==,
                   "<b>R&D_x</b>");
  g_assert_cmpstr (gtk_label_get_text (get_title_label (fixture_find (f, "<b>R&D_x</b>"))), ==,
                   "<b>R&Dx</b>");
  g_assert_cmpstr (gtk_label_get_text (get_title_label (fixture_find (f, "<b>Bold</b>"))), ==, "Bold");
  g_assert_cmpstr (gtk_label_get_text (get_title_label (fixture_find (f, "<b>Broken&"))), ==, "<b>Broken&");
  g_assert_cmpstr (gtk_label_get_text (get_title_label (fixture_find (f, "<i>Own_&</i>"))), ==,
                   "<i>Own_&</i>");
  g_assert_true (
      pango_layout_is_ellipsized (gtk_label_get_layout (get_title_label (fixture_find (f, long_label)))));
  g_assert_false (
      pango_layout_is_ellipsized (gtk_label_get_layout (get_title_label (fixture_find (f, arabic)))));
  fixture_assert_whole (f, f->window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/model/attributes", test_attributes);
  fixture_add_test ("/model/live", test_live);
  fixture_add_test ("/model/section-gap", test_section_gap);
  fixture_add_test ("/model/handler-empties-model", test_handler_empties_model);
  fixture_add_test ("/model/namespace", test_namespace);
  fixture_add_test ("/model/disabled", test_disabled);
  fixture_add_test ("/model/hidden-when", test_hidden_when);
  fixture_add_test ("/model/check-and-radio", test_check_and_radio);
  fixture_add_test ("/model/submenu", test_submenu);
  fixture_add_test ("/model/labels-stay-text", test_labels_stay_text);
  return g_test_run ();
}
