/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The menu in each kind of parent. */

#include "goop-menu-fixture.h"

/* Every item must be whole, be drawn above all else, and take its click. */
static void
check_open_menu (Fixture *f, gpointer container)
{
  g_autoptr (GPtrArray) items = NULL;
  cairo_surface_t *image;

  fixture_add_css (f, "goopmenu.gooey button > blob { color: #ff0000; }");
  goop_test_click (f->toggle);
  fixture_settle (f);
  fixture_assert_whole (f, container);

  items = fixture_list_items (f);
  g_assert_cmpuint (items->len, ==, 5);
  image = goop_test_render (GTK_WIDGET (gtk_widget_get_native (f->toggle)));
  for (guint i = 0; i < items->len; i++)
    {
      graphene_rect_t bounds =
          get_bounds (gtk_widget_get_native (f->toggle), gtk_widget_get_native (f->toggle));
      GdkRGBA color = get_color_at (image, items->pdata[i], 22 - bounds.origin.x, 3 - bounds.origin.y);

      assert_color (color, &(GdkRGBA){ 1, 0, 0, 1 });
    }
  cairo_surface_destroy (image);

  goop_test_click (items->pdata[4]);
  assert_fired (f, "pick(4) ");
  g_string_truncate (f->fired, 0);
  fixture_assert_closed (f);
}

static void
test_edges (Fixture *f)
{
  static const GtkAlign aligns[] = { GTK_ALIGN_START, GTK_ALIGN_CENTER, GTK_ALIGN_END };

  fixture_show (f);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  for (int place = 0; place < 9; place++)
    {
      g_object_set (f->menu, "halign", aligns[place % 3], "valign", aligns[place / 3], NULL);
      fixture_open (f);
      for (int setting = 0; setting < 3 * 9 * 2; setting++)
        {
          g_object_set (f->menu, "layout", setting % 3, "direction", setting / 3 % 9, "show-labels",
                        setting >= 27, NULL);
          goop_test_wait_for_frame (f->toggle);
          g_assert_cmpuint (fixture_count_items (f), ==, 5);
          fixture_assert_whole (f, f->window);
        }
    }
}

static void
test_resize (Fixture *f)
{
  fixture_show (f);
  fixture_open (f);
  gtk_window_set_default_size (f->window, 260, 180);
  goop_test_wait_until (gtk_widget_get_width (GTK_WIDGET (f->window)) == 260);
  fixture_settle (f);
  g_assert_true (goop_menu_get_open (f->menu));
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
  fixture_assert_whole (f, f->window);
}

static void
test_box (Fixture *f)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *frame = gtk_frame_new (NULL);

  /* The frame clips, and the button is drawn and picked after it. */
  gtk_frame_set_child (GTK_FRAME (frame), GTK_WIDGET (f->menu));
  gtk_box_append (GTK_BOX (box), frame);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, "vexpand", TRUE, NULL));
  fixture_show_in (f, box, 400, 300);
  check_open_menu (f, f->window);
}

static void
test_header_bar (Fixture *f)
{
  GtkWidget *header = gtk_header_bar_new ();
  g_autoptr (cairo_surface_t) closed = NULL;
  int height;

  f->window = g_object_new (GTK_TYPE_WINDOW, "titlebar", header, NULL);
  fixture_show_in (f, gtk_button_new (), 500, 400);
  height = gtk_widget_get_height (header);

  gtk_header_bar_pack_end (GTK_HEADER_BAR (header), GTK_WIDGET (f->menu));
  fixture_settle (f);
  g_assert_cmpint (gtk_widget_get_height (header), ==, height);
  g_assert_cmpint (gtk_widget_get_width (f->toggle), ==, 34);
  closed = goop_test_render_alone (GTK_WIDGET (f->menu));
  g_assert_cmphex (goop_test_get_pixel (closed, 17, gtk_widget_get_height (GTK_WIDGET (f->menu)) / 2 - 13),
                   ==, 0);
  check_open_menu (f, f->window);
}

static GtkWidget *
show_in_popover (Fixture *f, GtkWidget *content)
{
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", content, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "valign", GTK_ALIGN_START, NULL);

  fixture_show_in (f, button, 500, 400);
  goop_test_click (button);
  goop_test_wait_until (gtk_widget_get_width (f->toggle) > 0);
  return popover;
}

/* The row is lower than an item. Whether they show as a dial or as a panel, all must be whole and apart. */
static void
test_one_row_popover (Fixture *f)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "width-request", 400, NULL);
  graphene_rect_t bounds[5];
  GtkWidget *popover;

  gtk_widget_add_css_class (GTK_WIDGET (f->menu), "flat");
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (f->menu));
  popover = show_in_popover (f, row);
  g_assert_cmpint (gtk_widget_get_height (row), <, 44);
  goop_test_click (f->toggle);
  fixture_settle (f);

  for (int i = 0; i < 5; i++)
    {
      g_autofree char *title = g_strdup_printf ("Item %d", i);
      GtkWidget *entry = wait_for_entry (f->menu, title);
      GtkNative *native = gtk_widget_get_native (entry);
      graphene_rect_t room = get_bounds (native, native);

      bounds[i] = get_bounds (entry, native);
      g_assert_true (graphene_rect_contains_rect (&room, &bounds[i]));
      for (int other = 0; other < i; other++)
        g_assert_false (graphene_rect_intersection (&bounds[i], &bounds[other], NULL));
    }

  goop_test_click (fixture_find (f, "Item 4"));
  assert_fired (f, "pick(4) ");
  fixture_assert_closed (f);
  gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
test_popover (Fixture *f)
{
  GtkWidget *content = fixture_create_overlay (f, GTK_ALIGN_END, GTK_ALIGN_END);
  GtkWidget *popover;

  gtk_widget_set_size_request (content, 260, 240);
  popover = show_in_popover (f, content);
  check_open_menu (f, gtk_widget_get_parent (content));

  fixture_open (f);
  press (Escape);
  fixture_assert_closed (f);
  g_assert_true (gtk_widget_get_visible (popover));

  fixture_open (f);
  gtk_popover_popdown (GTK_POPOVER (popover));
  fixture_assert_closed (f);
}

static GtkAdjustment *
show_scrolled (Fixture *f, GtkWidget *content)
{
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, "margin-bottom", 200, NULL);

  fixture_show_in (f, scrolled, 400, 400);
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
}

static void
test_scrolled (Fixture *f)
{
  GtkWidget *content = gtk_fixed_new ();
  GtkAdjustment *adjustment;

  gtk_widget_set_size_request (content, 300, 1000);
  gtk_fixed_put (GTK_FIXED (content), GTK_WIDGET (f->menu), 170, 130);
  adjustment = show_scrolled (f, content);
  check_open_menu (f, f->window);

  fixture_open (f);
  gtk_adjustment_set_value (adjustment, 20);
  goop_test_wait_for_frame (content);
  fixture_assert_closed (f);

  /* The scrolling that its own focus causes is no reason to close. */
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (content)), TRUE);
  gtk_window_set_focus (f->window, NULL);
  gtk_adjustment_set_value (adjustment, 150);
  fixture_settle (f);
  fixture_open (f);
  goop_test_wait_until (gtk_adjustment_get_value (adjustment) <= 130);
  fixture_settle (f);
  g_assert_true (goop_menu_get_open (f->menu));
}

static void
test_stack (Fixture *f)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "transition-type", GTK_STACK_TRANSITION_TYPE_CROSSFADE,
                                  "transition-duration", 100000, NULL);
  GtkWidget *first = fixture_create_overlay (f, GTK_ALIGN_END, GTK_ALIGN_END);
  GtkWidget *second = g_object_new (GTK_TYPE_BUTTON, "focusable", FALSE, NULL);
  guint n_clicks = 0;

  goop_menu_append (f->menu, GOOP_MENU_ITEM (goop_menu_item_new ("Own", NULL)));
  gtk_stack_add_child (stack, first);
  gtk_stack_add_child (stack, second);
  goop_test_count_signal (second, "clicked", &n_clicks);
  fixture_show_in (f, GTK_WIDGET (stack), 400, 400);
  fixture_open (f);
  press (Home);

  gtk_stack_set_visible_child (stack, second);
  g_assert_false (goop_menu_get_open (f->menu));
  fixture_assert_gone (f);
  goop_test_wait_for_frame (second);
  goop_test_click_at (GTK_WIDGET (f->window), 200, 200);
  g_assert_cmpuint (n_clicks, ==, 1);

  gtk_stack_set_transition_type (stack, GTK_STACK_TRANSITION_TYPE_NONE);
  gtk_stack_set_visible_child (stack, first);
  g_assert_false (GOOP_IS_MENU_ITEM (gtk_window_get_focus (f->window)));
}

static void
on_row_action (GSimpleAction *action, GVariant *parameter, GtkListItem *row)
{
  Fixture *f = g_object_get_data (G_OBJECT (row), "fixture");

  g_string_append (f->fired, gtk_string_object_get_string (gtk_list_item_get_item (row)));
}

/* As in many applications, the rows share one model, and each row's action reads the row's item as it fires. */
static void
set_up_row (Fixture *f, GtkListItem *row)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("tell", NULL);
  GtkWidget *menu = GTK_WIDGET (create_dial (G_MENU_MODEL (f->model)));

  g_object_set_data (G_OBJECT (row), "fixture", f);
  g_signal_connect (action, "activate", G_CALLBACK (on_row_action), row);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (menu, "row", G_ACTION_GROUP (actions));
  gtk_widget_set_halign (menu, GTK_ALIGN_END);
  gtk_widget_add_css_class (menu, "flat");
  gtk_list_item_set_child (row, menu);
}

static void
use_menu_of_row (Fixture *f, GtkWidget *list, int place)
{
  GtkWidget *row = gtk_widget_get_first_child (list);

  while (place-- > 0)
    row = gtk_widget_get_next_sibling (row);

  fixture_use (f, gtk_widget_get_first_child (row));
}

static void
test_list_view (Fixture *f)
{
  GtkStringList *strings = gtk_string_list_new ((const char *[]){ "a", "b", "c", "d", NULL });
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list =
      gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (strings))), factory);
  guint n_activations = 0;
  GoopCapsule item;

  fixture_fill (f, 0);
  model_append (f->model, "Tell", "edit-cut-symbolic", "row.tell");
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), f);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  goop_test_count_signal (list, "activate", &n_activations);
  show_scrolled (f, list);

  use_menu_of_row (f, list, 1);
  goop_test_click (f->toggle);
  fixture_settle (f);
  goop_test_click (fixture_find (f, "Tell"));
  press (Return);
  press (Down);
  press (Return);
  assert_fired (f, "bb");
  g_assert_cmpuint (n_activations, ==, 0);
  fixture_assert_closed (f);

  press (Down);
  use_menu_of_row (f, list, 2);
  g_assert_true (gtk_widget_get_focus_child (list) == gtk_widget_get_parent (GTK_WIDGET (f->menu)));

  fixture_open (f);
  item = get_outline (fixture_find (f, "Tell"), f->window);
  gtk_string_list_splice (strings, 2, 1, (const char *[]){ "x", NULL });
  g_assert_false (goop_menu_get_open (f->menu));
  goop_test_click_at (GTK_WIDGET (f->window), item.x, item.y);
  assert_fired (f, "bb");
}

static void
test_list_box (Fixture *f)
{
  GtkWidget *list = gtk_list_box_new ();
  guint n_activations = 0;

  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (f->menu));
  gtk_list_box_append (GTK_LIST_BOX (list), g_object_new (GTK_TYPE_LABEL, "height-request", 140, NULL));
  goop_test_count_signal (list, "row-activated", &n_activations);
  show_scrolled (f, list);
  check_open_menu (f, f->window);

  /* A list box acts even on a release whose press it did not see. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  fixture_open (f);
  goop_test_click_at (list, 10, 150);
  fixture_assert_closed (f);
  g_assert_cmpuint (n_activations, ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/placement/edges", test_edges);
  fixture_add_test ("/placement/resize", test_resize);
  fixture_add_test ("/placement/box", test_box);
  fixture_add_test ("/placement/header-bar", test_header_bar);
  fixture_add_test ("/placement/popover", test_popover);
  fixture_add_test ("/placement/one-row-popover", test_one_row_popover);
  fixture_add_test ("/placement/scrolled", test_scrolled);
  fixture_add_test ("/placement/stack", test_stack);
  fixture_add_test ("/placement/list-view", test_list_view);
  fixture_add_test ("/placement/list-box", test_list_box);
  return g_test_run ();
}
