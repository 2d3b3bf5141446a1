/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Uses the code of docs/recipes.md and the README. Its functions are static, so the compiler warns of any recipe that
 * has no test here. */

#include "goop-test-gtk.h"

#include <adwaita.h>

#include "recipes/recipes.h"

static GSimpleActionGroup *actions;
static GString *activations;

static void
note_action (GSimpleAction *action, GVariant *target, gpointer data)
{
  g_string_append (activations, g_action_get_name (G_ACTION (action)));
  if (target)
    g_variant_print_string (target, g_string_append_c (activations, ' '), FALSE);
  g_string_append_c (activations, ';');
}

static void
note_item (GoopMenu *menu, GoopMenuItem *item)
{
  g_string_append (activations, goop_menu_item_get_title (item));
}

static GtkWindow *
show (GtkWidget *widget)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", widget, "default-width", 400, "default-height",
                                    400, "decorated", FALSE, NULL);

  g_string_truncate (activations, 0);
  gtk_widget_set_halign (widget, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "win", G_ACTION_GROUP (actions));
  goop_test_present (window);
  return window;
}

/* The label or the menu item with this text that is showing, or NULL. */
static GtkWidget *
find (GtkWidget *widget, GType type, const char *text)
{
  const char *own_text = NULL;
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  if (G_OBJECT_TYPE (widget) == type)
    own_text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                                     : goop_menu_item_get_title (GOOP_MENU_ITEM (widget));
  if (g_strcmp0 (own_text, text) == 0)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, type, text);

  return found;
}

static void
click_item (GtkWidget *menu, const char *title)
{
  GtkWidget *item;

  goop_test_wait_until ((item = find (menu, GOOP_TYPE_MENU_ITEM, title)) && gtk_widget_get_width (item) > 0);
  goop_test_wait_for_frame (menu);
  goop_test_click (item);
}

static void
test_first_menu (void)
{
  GtkWidget *menu = create_first_menu (G_CALLBACK (note_item));
  GtkWindow *window = show (menu);

  goop_test_click (menu);
  click_item (menu, "Photo");
  g_assert_cmpstr (activations->str, ==, "Photo");
  goop_test_close (window);
}

static void
test_row_menu (void)
{
  GtkWidget *menu = goop_menu_new ();
  GtkWidget *list = gtk_list_box_new ();

  gtk_list_box_append (GTK_LIST_BOX (list), menu);
  set_row_menu (GOOP_MENU (menu), "first");

  GtkWindow *window = show (list);

  goop_test_click (menu);
  click_item (menu, "Delete");
  set_row_menu (GOOP_MENU (menu), "it's second");
  goop_test_click (menu);
  click_item (menu, "Delete");
  g_assert_cmpstr (activations->str, ==, "delete 'first';delete \"it's second\";");
  goop_test_close (window);
}

static void
test_recent_menu (void)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ "old.txt", NULL });
  GtkWidget *menu = create_recent_menu (names);
  GtkWindow *window = show (menu);

  gtk_string_list_append (names, "to_do.txt");
  goop_test_click (menu);
  goop_test_wait_until (find (menu, GTK_TYPE_LABEL, "to_do.txt") != NULL);
  gtk_widget_activate (gtk_widget_get_ancestor (find (menu, GTK_TYPE_LABEL, "to_do.txt"),
                                                g_type_from_name ("GtkModelButton")));
  goop_test_wait_until (activations->len > 0);
  g_assert_cmpstr (activations->str, ==, "open 'to_do.txt';");
  goop_test_close (window);
}

static void
test_view_menu (void)
{
  GtkWidget *menu = create_view_menu ();
  GtkWindow *window = show (menu);

  goop_test_click (menu);
  click_item (menu, "Zoom In");
  click_item (menu, "Zoom In");
  click_item (menu, "Grid");
  g_assert_cmpstr (activations->str, ==, "zoom-in;zoom-in;");
  g_assert_true (gtk_widget_get_state_flags (find (menu, GOOP_TYPE_MENU_ITEM, "Grid")) &
                 GTK_STATE_FLAG_CHECKED);
  g_assert_true (goop_menu_get_open (GOOP_MENU (menu)));
  goop_test_close (window);
}

static void
right_click (GtkWidget *widget, double x, double y)
{
  goop_test_move_pointer (widget, x, y);
  goop_test_set_button (GDK_BUTTON_SECONDARY, TRUE);
  goop_test_set_button (GDK_BUTTON_SECONDARY, FALSE);
}

static void
test_context_menu (void)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "width-request", 200, "height-request", 200, NULL);

  gtk_list_box_append (list, gtk_label_new ("First"));
  gtk_list_box_append (list, gtk_label_new ("Second"));

  GtkWidget *menu = wrap_in_context_menu (list);
  GtkWindow *window = show (menu);

  right_click (menu, 100, 190);
  g_assert_false (goop_context_menu_get_open (GOOP_CONTEXT_MENU (menu)));

  right_click (find (menu, GTK_TYPE_LABEL, "Second"), 100, 5);
  click_item (menu, "Archive");

  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
  goop_test_press_key (GDK_KEY_Menu, 0);
  click_item (menu, "Archive");

  g_assert_cmpstr (activations->str, ==, "archive 1;archive 0;");
  goop_test_close (window);
}

static void
test_period_switcher (void)
{
  g_autoptr (GtkWidget) chart = g_object_ref_sink (g_object_new (GOOP_TYPE_DOTS, "n-pages", 1, NULL));
  GtkWidget *switcher = create_period_switcher (G_OBJECT (chart), "n-pages");
  GtkWindow *window = show (switcher);

  g_assert_true (gtk_selection_model_is_selected (goop_switcher_get_model (GOOP_SWITCHER (switcher)), 1));
  goop_test_click (find (switcher, GTK_TYPE_LABEL, "Month"));
  g_assert_cmpuint (goop_dots_get_n_pages (GOOP_DOTS (chart)), ==, 2);
  goop_test_close (window);
}

static void
test_dots (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  AdwCarousel *carousel = g_object_new (ADW_TYPE_CAROUSEL, NULL);
  GtkWidget *dots = create_dots (carousel);

  for (int page = 0; page < 3; page++)
    adw_carousel_append (carousel, gtk_label_new ("Page"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (carousel));
  gtk_box_append (GTK_BOX (box), dots);

  GtkWindow *window = show (box);

  g_assert_cmpuint (goop_dots_get_n_pages (GOOP_DOTS (dots)), ==, 3);
  goop_test_click (dots);
  goop_test_wait_until (goop_dots_get_position (GOOP_DOTS (dots)) == 1);
  goop_test_close (window);
}

static void
test_sync_button (void)
{
  GSimpleAction *sync = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "sync"));
  GtkWidget *box = create_sync_button ();
  GtkWindow *window = show (box);
  GtkWidget *spinner = gtk_widget_get_first_child (gtk_widget_get_last_child (box));

  g_assert_true (GOOP_IS_SPINNER (spinner));
  g_assert_false (gtk_widget_get_mapped (spinner));
  g_simple_action_set_enabled (sync, FALSE);
  g_assert_true (gtk_widget_get_mapped (spinner));
  g_simple_action_set_enabled (sync, TRUE);
  g_assert_false (gtk_widget_get_mapped (spinner));
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  static const GActionEntry entries[] = {
    { "archive", note_action, "i" }, { "delete", note_action, "s" }, { "grid", .state = "false" },
    { "open", note_action, "s" },    { "sync", note_action },        { "zoom-in", note_action },
  };

  goop_test_init_gtk (&argc, &argv);
  adw_init ();
  goop_test_set_animations (false);

  activations = g_string_new (NULL);
  actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);

  g_test_add_func ("/recipes/first-menu", test_first_menu);
  g_test_add_func ("/recipes/row-menu", test_row_menu);
  g_test_add_func ("/recipes/recent-menu", test_recent_menu);
  g_test_add_func ("/recipes/view-menu", test_view_menu);
  g_test_add_func ("/recipes/context-menu", test_context_menu);
  g_test_add_func ("/recipes/period-switcher", test_period_switcher);
  g_test_add_func ("/recipes/dots", test_dots);
  g_test_add_func ("/recipes/sync-button", test_sync_button);

  return g_test_run ();
}
