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

/* Shows a menu of either type with one plain entry, and "Parent", whose submenu entry has an attribute. */
static GtkWidget *
open_with_submenu (Fixture *f, const char *attribute, const char *value, const char *hidden_when)
{
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autoptr (GMenuItem) entry = g_menu_item_new_submenu ("Parent", G_MENU_MODEL (submenu));
  GtkWidget *menu;

  g_menu_append (submenu, "Sub", "test.pick(8)");
  g_menu_item_set_attribute (entry, attribute, "s", value);
  if (hidden_when)
    g_menu_item_set_attribute (entry, "hidden-when", "s", hidden_when);
  fixture_fill (f, 1);
  g_menu_append_item (f->model, entry);

  menu = fixture_create_menu (f, G_MENU_MODEL (f->model));
  g_object_set (menu, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  fixture_show_in (f, menu, 480, 400);
  goop_test_click (get_toggle (menu));
  wait_for_entry (menu, "Item 0");
  fixture_settle_window (f);
  return menu;
}

static void
click_entry (Fixture *f, GtkWidget *menu, const char *title)
{
  goop_test_click (wait_for_entry (menu, title));
  fixture_settle_window (f);
}

static void
test_disabled_submenu (Fixture *f)
{
  GtkWidget *menu = open_with_submenu (f, "action", "test.off", NULL);

  g_assert_false (gtk_widget_is_sensitive (find_entry (menu, "Parent")));
  click_entry (f, menu, "Parent");
  g_assert_null (find_entry (menu, "Sub"));
  g_assert_true (is_open (menu));

  g_simple_action_set_enabled (get_action (f, "off"), TRUE);
  click_entry (f, menu, "Parent");
  click_entry (f, menu, "Sub");
  assert_fired (f, "pick(8) ");
}

static void
test_hidden_submenu (Fixture *f)
{
  GtkWidget *menu = open_with_submenu (f, "action", "test.off", "action-disabled");

  g_assert_null (find_entry (menu, "Parent"));
  g_simple_action_set_enabled (get_action (f, "off"), TRUE);
  fixture_settle_window (f);
  g_assert_nonnull (find_entry (menu, "Parent"));
  press (Escape);
}

static bool
is_bold (Fixture *f)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (f->actions), "bold");

  return g_variant_get_boolean (state);
}

static void
test_submenu_action (Fixture *f)
{
  GtkWidget *menu = open_with_submenu (f, "submenu-action", "test.bold", NULL);

  g_assert_false (is_bold (f));
  click_entry (f, menu, "Parent");
  g_assert_true (is_bold (f));

  /* In GTK's popover, the submenu's heading leads back. */
  if (GOOP_IS_MENU (menu))
    press (Escape);
  else
    click_entry (f, menu, "Parent");
  fixture_settle_window (f);
  g_assert_false (is_bold (f));
  press (Escape);
}

static void
test_submenu_action_on_closing (Fixture *f)
{
  GtkWidget *menu = open_with_submenu (f, "submenu-action", "test.bold", NULL);

  click_entry (f, menu, "Parent");
  g_assert_true (is_bold (f));
  click_entry (f, menu, "Sub");
  g_assert_false (is_bold (f));
}

static void
edit_on_focus (Fixture *f)
{
  g_signal_handlers_disconnect_by_func (f->window, edit_on_focus, f);
  g_menu_remove (f->model, 0);
  model_append (f->model, "Added", "edit-cut-symbolic", "test.pick(9)");
}

static void
destroy_on_focus (Fixture *f)
{
  g_signal_handlers_disconnect_by_func (f->window, destroy_on_focus, f);
  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_window_get_child (f->window)), GTK_WIDGET (f->menu));
  g_object_unref (f->menu);
}

static void
remove_focused_entry (Fixture *f, GCallback on_focus)
{
  fixture_show (f);
  fixture_open (f);
  gtk_widget_grab_focus (fixture_find (f, "Item 2"));
  g_signal_connect_swapped (f->window, "notify::focus-widget", on_focus, f);
  g_menu_remove (f->model, 2);
}

static void
test_focus_handler_edits (Fixture *f)
{
  static const char *const titles[] = { "Item 1", "Item 3", "Item 4", "Added" };

  remove_focused_entry (f, G_CALLBACK (edit_on_focus));
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, G_N_ELEMENTS (titles));
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      goop_test_press_key (i == 0 ? GDK_KEY_Home : GDK_KEY_Tab, 0);
      assert_focus (f, titles[i]);
    }
}

static void
test_focus_handler_destroys (Fixture *f)
{
  g_object_add_weak_pointer (G_OBJECT (f->menu), (gpointer *) &f->menu);
  remove_focused_entry (f, G_CALLBACK (destroy_on_focus));
  goop_test_wait_until (f->menu == NULL);
  goop_test_click (f->backdrop);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 1);
}

static void
test_holds_itself (Fixture *f)
{
  fixture_fill (f, 2);
  fixture_show (f);
  g_test_expect_message ("Goop", G_LOG_LEVEL_WARNING, "*");
  g_menu_append_section (f->model, NULL, G_MENU_MODEL (f->model));
  fixture_open (f);
  g_test_assert_expected_messages ();

  g_assert_nonnull (find_entry (f->menu, "Item 0"));
  goop_test_click (fixture_find (f, "Item 1"));
  assert_fired (f, "pick(1) ");
  fixture_fill (f, 0);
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
  fixture_add_test_of_both ("/model/disabled-submenu", test_disabled_submenu);
  fixture_add_test_of_both ("/model/hidden-submenu", test_hidden_submenu);
  fixture_add_test_of_both ("/model/submenu-action", test_submenu_action);
  fixture_add_test ("/model/submenu-action-on-closing", test_submenu_action_on_closing);
  fixture_add_test ("/model/focus-handler-edits", test_focus_handler_edits);
  fixture_add_test ("/model/focus-handler-destroys", test_focus_handler_destroys);
  fixture_add_test ("/model/holds-itself", test_holds_itself);
  return g_test_run ();
}
