/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The panel as its user and its application meet it. */

#include "goop-menu-rows.h"
#include "goop-panel-fixture.h"

static void
show_at_top (Fixture *f)
{
  fixture_show_in (f, fixture_create_overlay (f, GTK_ALIGN_CENTER, GTK_ALIGN_START), 400, 440);
}

static GtkWidget *
open_panel (Fixture *f, gpointer menu)
{
  goop_test_click (get_toggle (menu));
  return wait_for_panel (f, menu);
}

static void
choose (Fixture *f, const char *title)
{
  goop_test_click (wait_for_entry (f->menu, title));
  fixture_settle_window (f);
}

/* A line for each widget that shows, with its place. */
static void
describe (GtkWidget *widget, GtkWidget *popover, GString *text)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  graphene_rect_t bounds = get_bounds (widget, popover);

  g_string_append_printf (text, "%s %d '%s' %g %g %g %g\n", gtk_widget_get_css_name (widget),
                          gtk_widget_is_sensitive (widget),
                          GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "",
                          bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    describe (child, popover, text);
}

static void
note_state (Fixture *f, GtkWidget *menu)
{
  g_autoptr (GVariant) bold = g_action_group_get_action_state (G_ACTION_GROUP (f->actions), "bold");
  g_autoptr (GVariant) size = g_action_group_get_action_state (G_ACTION_GROUP (f->actions), "size");

  g_string_append_printf (f->fired, "%s %d %s\n", is_open (menu) ? "open" : "closed",
                          g_variant_get_boolean (bold), g_variant_get_string (size, NULL));
}

static void
note_focus (Fixture *f, GtkWidget *menu)
{
  GtkWidget *focus = gtk_window_get_focus (f->window);
  GtkLabel *label = focus ? get_title_label (focus) : NULL;

  g_string_append_printf (f->fired, "focus(%s) ",
                          focus == get_toggle (menu) ? "toggle"
                          : label                    ? gtk_label_get_text (label)
                                                     : "");
}

static void
use_keys (Fixture *f, GtkWidget *menu)
{
  static const guint keys[] = {
    GDK_KEY_Return, GDK_KEY_Down,  GDK_KEY_Down, GDK_KEY_Tab,    GDK_KEY_Up,    GDK_KEY_End,    GDK_KEY_Home,
    GDK_KEY_Escape, GDK_KEY_space, GDK_KEY_o,    GDK_KEY_Return, GDK_KEY_e,     GDK_KEY_Down,   GDK_KEY_Left,
    GDK_KEY_Escape, GDK_KEY_space, GDK_KEY_Up,   GDK_KEY_Up,     GDK_KEY_space, GDK_KEY_Escape,
  };

  gtk_widget_grab_focus (menu);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      bool opens = !is_open (menu) && (keys[i] == GDK_KEY_Return || keys[i] == GDK_KEY_space);

      goop_test_press_key (keys[i], 0);
      if (opens)
        wait_for_panel (f, menu);
      fixture_settle_window (f);

      /* GTK 4.8 does not give the focus back to its button. */
      if (!is_open (menu))
        gtk_widget_grab_focus (menu);
      note_focus (f, menu);
      note_state (f, menu);
    }
}

static void
use_pointer (Fixture *f, GtkWidget *menu)
{
  static const char *const titles[] = { "Print", "Bold", "Small", "Export", "Picture" };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      if (!is_open (menu))
        open_panel (f, menu);
      goop_test_click (wait_for_entry (menu, titles[i]));
      fixture_settle_window (f);
      note_state (f, menu);
    }

  goop_test_click (find_node (open_panel (f, menu), "button", "model"));
  note_state (f, menu);
  goop_test_click (find_node (open_panel (f, menu), "button", "text-button"));
  goop_test_wait_until (strstr (f->fired->str, "pick(6)"));
  goop_test_click_at (GTK_WIDGET (f->window), 5, 300);
  goop_test_wait_until (!is_open (menu));
  note_state (f, menu);
}

static char *
record_use (Fixture *f, GType type)
{
  GtkWidget *menu = create_rich_menu (type);

  g_object_set (menu, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
  g_action_group_change_action_state (G_ACTION_GROUP (f->actions), "bold", g_variant_new_boolean (FALSE));
  g_action_group_change_action_state (G_ACTION_GROUP (f->actions), "size", g_variant_new_string ("small"));
  g_string_truncate (f->fired, 0);
  fixture_show_in (f, menu, 400, 440);

  GtkWidget *popover = open_panel (f, menu);

  describe (popover, popover, f->fired);
  press (Escape);
  goop_test_move_pointer (GTK_WIDGET (f->window), 5, 300);
  use_keys (f, menu);
  use_pointer (f, menu);
  fixture_settle_window (f);
  return g_strdup (f->fired->str);
}

static void
test_like_gtk (Fixture *f)
{
  g_autofree char *gtk = record_use (f, GTK_TYPE_MENU_BUTTON);
  g_autofree char *goop = record_use (f, GOOP_TYPE_MENU);
  g_auto (GStrv) gtk_lines = g_strsplit (gtk, "\n", -1);
  g_auto (GStrv) goop_lines = g_strsplit (goop, "\n", -1);

  for (const char *const *text =
           (const char *[]){ "'Ctrl+O'", "'View'", "'Reset Zoom'", "pick(1)", "pick(3)", "pick(5)", NULL };
       *text; text++)
    g_assert_nonnull (strstr (gtk, *text));

  g_assert_cmpstrv (goop_lines, gtk_lines);
}

static void
test_first_frame (Fixture *f)
{
  panel_use_model (f, create_text_model (9));
  show_at_top (f);
  goop_test_stop_clock ();

  goop_test_click (f->toggle);
  wait_for_entry (f->menu, "Entry 0");
  press (Down);
  press (Return);
  goop_test_wait_until (f->fired->len > 0);
  assert_log (f, "pick(1) ");

  goop_test_click (f->toggle);
  goop_test_click (wait_for_entry (f->menu, "Entry 8"));
  assert_log (f, "pick(8) ");
  fixture_assert_closed (f);
}

static void
test_any_popover (Fixture *f)
{
  GtkWidget *entry = gtk_entry_new ();
  GtkPopover *popover = g_object_new (GTK_TYPE_POPOVER, "child", entry, "position", GTK_POS_RIGHT, NULL);

  goop_menu_set_popover (f->menu, popover);
  g_assert_null (goop_menu_get_menu_model (f->menu));
  panel_log_signals (f, f->menu);
  show_at_top (f);

  g_assert_true (open_panel (f, f->menu) == GTK_WIDGET (popover));
  g_assert_cmpint (gtk_popover_get_position (popover), ==, GTK_POS_RIGHT);
  press (a);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "a");
  press (Escape);
  fixture_assert_closed (f);
  assert_focus (f, "toggle");
  assert_log (f, "closed ");

  open_panel (f, f->menu);
  gtk_popover_popdown (popover);
  fixture_assert_closed (f);
  assert_log (f, "closed ");

  open_panel (f, f->menu);
  g_object_ref (popover);
  goop_menu_set_menu_model (f->menu, G_MENU_MODEL (f->model));
  fixture_assert_closed (f);
  assert_log (f, "closed ");
  gtk_window_set_focus (f->window, NULL);
  goop_test_wait_for_frame (GTK_WIDGET (f->window));
  g_assert_null (gtk_widget_get_parent (GTK_WIDGET (popover)));
  g_object_unref (popover);
}

static void
log_target (Fixture *f, GoopMenuItem *item)
{
  g_string_append_printf (
      f->fired, "target(%d) ",
      g_variant_get_int32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (item))));
}

static void
append_with_markup (GMenu *model, const char *label, const char *action, GVariant *use_markup)
{
  g_autoptr (GMenuItem) entry = g_menu_item_new (label, action);

  g_menu_item_set_attribute_value (entry, "use-markup", use_markup);
  g_menu_append_item (model, entry);
}

static void
test_signals (Fixture *f)
{
  static const char *const titles[] = { "Same",       "_Same",      "<b>Same</b>", "<b>R&D__x</b>",
                                        "<i>One</i>", "<i>Two</i>", "Same" };
  GMenu *model = g_menu_new ();
  GMenu *submenu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (model, titles[0], "test.pick(0)");
  g_menu_append (model, titles[1], "test.pick(1)");
  append_with_markup (model, titles[2], "test.pick(2)", g_variant_new_string ("yes"));
  g_menu_append (model, titles[3], "test.pick(3)");
  append_with_markup (model, titles[4], "test.pick(4)", g_variant_new_boolean (TRUE));
  append_with_markup (model, titles[5], "test.pick(5)", g_variant_new_string ("no"));
  g_menu_append (section, titles[6], "test.pick(6)");
  g_menu_append_section (model, "Same", G_MENU_MODEL (section));
  g_menu_append (submenu, "Same", "test.pick(7)");
  model_append_submenu (model, "_More", submenu);

  panel_use_model (f, model);
  panel_log_signals (f, f->menu);
  g_signal_connect_swapped (f->menu, "item-activated", G_CALLBACK (log_target), f);
  show_at_top (f);

  for (int i = 0; i < (int) G_N_ELEMENTS (titles); i++)
    {
      g_autoptr (GPtrArray) rows = list_nodes (open_panel (f, f->menu), "modelbutton");
      g_autofree char *expected = g_strdup_printf ("closed item(%s) target(%d) pick(%d) ", titles[i], i, i);

      goop_test_click (rows->pdata[i]);
      assert_log (f, expected);
    }

  open_panel (f, f->menu);
  choose (f, "More");
  assert_log (f, "");
  choose (f, "Same");
  assert_log (f, "closed item(Same) target(7) pick(7) ");
}

static void
test_icon_buttons (Fixture *f)
{
  g_autoptr (GtkWidget) menu = g_object_ref_sink (create_rich_menu (GOOP_TYPE_MENU));

  fixture_use (f, menu);
  panel_log_signals (f, menu);
  show_at_top (f);

  g_autoptr (GPtrArray) buttons = list_nodes (open_panel (f, menu), "button");

  goop_test_click (buttons->pdata[1]);
  assert_log (f, "closed item(Copy) pick(2) ");
}

static void
log_clicked (Fixture *f)
{
  g_string_append (f->fired, "clicked ");
}

static GtkWidget *
add_own_item (Fixture *f, const char *title, const char *action)
{
  GtkWidget *item = goop_menu_item_new (title, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (item), action);
  g_signal_connect_swapped (item, "clicked", G_CALLBACK (log_clicked), f);
  goop_menu_append (f->menu, GOOP_MENU_ITEM (item));
  return item;
}

static void
test_own_items (Fixture *f)
{
  panel_use_model (f, create_text_model (1));
  panel_log_signals (f, f->menu);

  GtkWidget *plain = add_own_item (f, "R&D_x", NULL);
  GtkWidget *acting = add_own_item (f, "Acting", "test.pick(7)");

  show_at_top (f);
  open_panel (f, f->menu);
  choose (f, "R&D_x");
  assert_log (f, "closed item(R&D_x) clicked ");
  open_panel (f, f->menu);
  choose (f, "Acting");
  assert_log (f, "closed item(Acting) clicked pick(7) ");
  open_panel (f, f->menu);
  choose (f, "Entry 0");
  assert_log (f, "closed item(Entry 0) pick(0) ");

  /* The rows follow the items. */
  open_panel (f, f->menu);
  gtk_widget_set_sensitive (plain, FALSE);
  g_assert_false (gtk_widget_is_sensitive (wait_for_entry (f->menu, "R&D_x")));
  goop_menu_item_set_title (GOOP_MENU_ITEM (plain), "Renamed");
  g_assert_nonnull (find_entry (f->menu, "Renamed"));
  gtk_widget_set_visible (plain, FALSE);
  g_assert_null (find_entry (f->menu, "Renamed"));

  g_signal_connect_swapped (acting, "clicked", G_CALLBACK (goop_menu_remove), f->menu);
  choose (f, "Acting");
  assert_log (f, "closed item(Acting) clicked pick(7) ");
}

static void
test_custom_widget_beside_own_items (Fixture *f)
{
  g_autoptr (GtkWidget) menu = g_object_ref_sink (goop_menu_new ());
  g_autoptr (GMenu) model = g_menu_new ();
  g_autoptr (GMenuItem) entry = g_menu_item_new (NULL, NULL);
  GtkWidget *custom = gtk_spinner_new ();

  fixture_use (f, menu);
  g_menu_item_set_attribute (entry, "custom", "s", "slot");
  g_menu_append_item (model, entry);
  goop_menu_set_menu_model (f->menu, G_MENU_MODEL (model));
  add_own_item (f, "Own", NULL);
  g_assert_true (
      gtk_popover_menu_add_child (GTK_POPOVER_MENU (goop_menu_get_popover (f->menu)), custom, "slot"));
  show_at_top (f);

  for (int i = 0; i < 2; i++)
    {
      g_assert_nonnull (find_node (open_panel (f, f->menu), "spinner", NULL));
      g_assert_nonnull (find_entry (f->menu, "Own"));
      press (Escape);
      add_own_item (f, "Another", NULL);
    }
}

static void
clear_model (GoopMenu *menu)
{
  goop_menu_set_menu_model (menu, NULL);
}

static void
test_handler_drops_model (Fixture *f)
{
  panel_use_model (f, NULL);
  show_at_top (f);

  for (const char *const *signal = (const char *[]){ "closed", "item-activated", NULL }; *signal; signal++)
    {
      g_autoptr (GMenu) model = create_text_model (2);
      gulong handler = g_signal_connect (f->menu, *signal, G_CALLBACK (clear_model), NULL);

      goop_menu_set_menu_model (f->menu, G_MENU_MODEL (model));
      open_panel (f, f->menu);
      choose (f, "Entry 1");
      assert_log (f, "pick(1) ");
      fixture_assert_closed (f);
      g_signal_handler_disconnect (f->menu, handler);
    }
}

static void
assert_opens_as (Fixture *f, guint n_blobs)
{
  goop_test_click (f->toggle);
  if (n_blobs == 0)
    wait_for_panel (f, f->menu);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, n_blobs);
  g_assert_cmpint (find_node (f->menu, "popover", NULL) != NULL, ==, n_blobs == 0);
  press (Escape);
  fixture_assert_closed (f);
}

static void
test_auto (Fixture *f)
{
  goop_menu_set_layout (f->menu, GOOP_MENU_LAYOUT_AUTO);
  fixture_show_in (f, fixture_create_overlay (f, GTK_ALIGN_CENTER, GTK_ALIGN_START), 480, 640);

  fixture_fill (f, 8);
  assert_opens_as (f, 8);
  fixture_fill (f, 9);
  assert_opens_as (f, 0);
  fixture_fill (f, 2);
  g_menu_append (f->model, "Text", "test.pick(2)");
  assert_opens_as (f, 0);

  goop_menu_set_show_labels (f->menu, TRUE);
  assert_opens_as (f, 3);
  fixture_open (f);
  g_assert_cmpfloat (get_bounds (fixture_find (f, "Text"), f->window).origin.y, >,
                     get_bounds (fixture_find (f, "Item 1"), f->window).origin.y + 40);

  goop_menu_set_layout (f->menu, GOOP_MENU_LAYOUT_PANEL);
  wait_for_panel (f, f->menu);
  choose (f, "Text");
  assert_log (f, "pick(2) ");
}

static void
test_header_bar (Fixture *f)
{
  GtkWidget *bar = gtk_header_bar_new ();

  panel_use_model (f, create_text_model (9));
  gtk_header_bar_pack_end (GTK_HEADER_BAR (bar), GTK_WIDGET (f->menu));
  goop_menu_set_primary (f->menu, TRUE);
  f->window = GTK_WINDOW (gtk_window_new ());
  gtk_window_set_titlebar (f->window, bar);
  fixture_show_in (f, gtk_label_new ("Notes"), 480, 400);

  press (F10);
  wait_for_panel (f, f->menu);

  graphene_point_t toggle = goop_test_locate (f->toggle, 0, 0);
  graphene_point_t row = goop_test_locate (fixture_find (f, "Entry 0"), 0, 0);

  g_assert_cmpfloat (graphene_point_distance (&toggle, &row, NULL, NULL), <, 120);
  choose (f, "Entry 8");
  assert_log (f, "pick(8) ");
  fixture_assert_closed (f);
}

static void
use_three_items (Fixture *f)
{
  fixture_fill (f, 3);
  goop_menu_set_layout (f->menu, GOOP_MENU_LAYOUT_AUTO);
  panel_log_signals (f, f->menu);
}

static void
choose_from_cramped (Fixture *f)
{
  open_panel (f, f->menu);
  g_assert_true (goop_menu_get_open (f->menu));
  g_assert_cmpuint (fixture_count_items (f), ==, 0);
  choose (f, "Item 2");
  assert_log (f, "closed item(Item 2) pick(2) ");
  fixture_assert_closed (f);
}

static void
test_low_window (Fixture *f)
{
  use_three_items (f);
  g_object_set (f->menu, "halign", GTK_ALIGN_END, NULL);
  fixture_show_in (f, GTK_WIDGET (f->menu), 140, 48);
  choose_from_cramped (f);
  choose_from_cramped (f);
}

static void
test_snug_popover (Fixture *f)
{
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", f->menu, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "halign", GTK_ALIGN_CENTER,
                                    "valign", GTK_ALIGN_START, NULL);

  use_three_items (f);
  fixture_show_in (f, button, 400, 400);
  open_panel (f, button);
  choose_from_cramped (f);
  gtk_popover_popdown (GTK_POPOVER (popover));
  fixture_settle_window (f);
}

static void
show_dial_with_text_submenu (Fixture *f)
{
  fixture_fill (f, 2);
  model_append_submenu (f->model, "More", create_text_model (3));
  goop_menu_set_layout (f->menu, GOOP_MENU_LAYOUT_AUTO);
  panel_log_signals (f, f->menu);
  show_at_top (f);
}

static void
test_submenu_by_click (Fixture *f)
{
  show_dial_with_text_submenu (f);
  goop_test_click (f->toggle);
  fixture_settle (f);
  for (int i = 0; i < 2; i++)
    {
      goop_test_click (fixture_find (f, "More"));
      wait_for_panel (f, f->menu);
      g_assert_true (has_state (fixture_find (f, "More"), GTK_STATE_FLAG_CHECKED));
      if (i == 0)
        press (Escape);
    }

  choose (f, "Entry 1");
  assert_log (f, "closed item(Entry 1) pick(1) ");
  fixture_assert_closed (f);
  assert_focus (f, "toggle");
}

static void
test_submenu_by_key (Fixture *f)
{
  show_dial_with_text_submenu (f);
  fixture_open (f);
  press (End);
  press (Return);
  wait_for_panel (f, f->menu);
  press (Escape);
  fixture_settle (f);
  g_assert_null (find_node (f->menu, "popover", NULL));
  assert_focus (f, "More");

  press (Return);
  wait_for_panel (f, f->menu);
  press (Down);
  press (Return);
  goop_test_wait_until (f->fired->len > 0);
  assert_log (f, "closed item(Entry 1) pick(1) ");
  fixture_assert_closed (f);
  assert_focus (f, "toggle");
}

static void
test_submenu_by_drag (Fixture *f)
{
  show_dial_with_text_submenu (f);
  goop_test_hover (f->toggle);
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  fixture_settle (f);
  goop_test_hover (fixture_find (f, "More"));
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
  wait_for_panel (f, f->menu);
  choose (f, "Entry 2");
  assert_log (f, "closed item(Entry 2) pick(2) ");
  fixture_assert_closed (f);
}

/* GTK's own menu would recurse until it crashed. */
static void
test_holds_itself (Fixture *f)
{
  g_autoptr (GMenu) model = create_text_model (2);
  g_autoptr (GMenu) submenu = create_text_model (1);
  g_autoptr (GMenu) inner = create_text_model (1);

  g_menu_append_submenu (model, "More", G_MENU_MODEL (submenu));
  g_menu_append_submenu (submenu, "Again", G_MENU_MODEL (model));
  panel_use_model (f, g_object_ref (model));
  show_at_top (f);
  g_assert_null (goop_menu_get_popover (f->menu));
  assert_opens_as (f, 3);

  /* It comes to hold itself while its panel is open, and then while that is closed. */
  for (int i = 0; i < 2; i++)
    {
      g_menu_remove_all (submenu);
      open_panel (f, f->menu);
      if (i == 1)
        press (Escape);

      g_menu_remove_all (inner);
      g_menu_append_section (submenu, NULL, G_MENU_MODEL (inner));
      g_menu_append_submenu (inner, "Again", G_MENU_MODEL (model));
      fixture_assert_closed (f);
      assert_opens_as (f, 3);
    }

  g_menu_remove_all (submenu);
}

static void
test_emptied_while_open (Fixture *f)
{
  g_autoptr (GMenu) model = create_text_model (2);

  panel_use_model (f, g_object_ref (model));
  show_at_top (f);
  open_panel (f, f->menu);

  /* An application rebuilds a menu by emptying it first. */
  g_menu_remove_all (model);
  g_menu_append (model, "New", "test.pick(5)");
  choose (f, "New");
  assert_log (f, "pick(5) ");

  open_panel (f, f->menu);
  g_menu_remove_all (model);
  goop_test_wait_until (!goop_menu_get_open (f->menu));
  goop_test_click (f->toggle);
  fixture_assert_closed (f);
  goop_test_click (f->backdrop);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 1);
}

static void
test_list_row (Fixture *f)
{
  GtkWidget *rows = rows_new (f);

  fixture_show_in (f, rows, 400, 400);

  GtkWidget *menu = rows_find_menu (rows, 2);

  g_object_set (menu, "layout", GOOP_MENU_LAYOUT_PANEL, NULL);
  open_panel (f, menu);
  rows_splice (rows, 900, 1, 2000);
  goop_test_click (wait_for_entry (menu, "Delete"));
  assert_log (f, "delete(2) ");

  open_panel (f, menu);
  rows_splice (rows, 2, 1, 3000);
  assert_nothing_shows (f, rows);

  menu = rows_find_menu (rows, 4);
  g_object_set (menu, "layout", GOOP_MENU_LAYOUT_PANEL, "autohide", FALSE, NULL);
  open_panel (f, menu);
  gtk_window_set_focus (f->window, NULL);
  rows_jump (rows, 205);
  assert_nothing_shows (f, rows);
  assert_log (f, "");
}

static void
remove_child (GtkWindow *window)
{
  gtk_window_set_child (window, NULL);
}

static void
test_removed_at_any_moment (Fixture *f)
{
  g_autoptr (GMenu) model = create_text_model (4);

  fixture_show_in (f, gtk_label_new (""), 300, 300);
  for (int moment = 0; moment < 7; moment++)
    {
      GtkWidget *menu = g_object_new (GOOP_TYPE_MENU, "menu-model", model, "valign", GTK_ALIGN_START, NULL);

      g_object_add_weak_pointer (G_OBJECT (menu), (gpointer *) &menu);
      gtk_window_set_child (f->window, menu);
      goop_test_wait_for_frame (menu);
      goop_test_stop_clock ();
      goop_test_click (get_toggle (menu));
      if (moment > 0)
        wait_for_entry (menu, "Entry 0");
      if (moment > 1)
        fixture_advance (f, moment == 2 ? 0.1 : 1);
      if (moment == 4)
        press (Escape);

      if (moment > 4)
        {
          g_signal_connect_swapped (menu, moment == 5 ? "closed" : "item-activated",
                                    G_CALLBACK (remove_child), f->window);
          goop_test_click (find_entry (menu, "Entry 0"));
        }
      else
        remove_child (f->window);

      goop_test_wait_until (!menu);
      fixture_settle_window (f);
    }
}

static void
test_second_panel (Fixture *f)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 40);
  GoopMenu *menus[2];

  for (int i = 0; i < 2; i++)
    {
      menus[i] = GOOP_MENU (create_rich_menu (GOOP_TYPE_MENU));
      gtk_widget_set_valign (GTK_WIDGET (menus[i]), GTK_ALIGN_START);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (menus[i]));
    }

  fixture_show_in (f, box, 300, 440);
  goop_test_click (get_toggle (menus[0]));
  wait_for_panel (f, menus[0]);
  goop_menu_popup (menus[1]);
  wait_for_panel (f, menus[1]);
  g_assert_false (goop_menu_get_open (menus[0]));
  g_assert_true (goop_menu_get_open (menus[1]));
}

static void
test_all_rows_disabled (Fixture *f)
{
  GMenu *model = g_menu_new ();

  model_append (model, "Cut", "edit-cut-symbolic", "test.pick(1)");
  panel_use_model (f, model);
  fixture_show (f);
  fixture_open (f);
  press (Home);
  assert_focus (f, "Cut");

  g_menu_remove (model, 0);
  model_append (model, "Off", NULL, "test.off");
  goop_menu_set_layout (f->menu, GOOP_MENU_LAYOUT_PANEL);
  wait_for_panel (f, f->menu);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (f->window)));
  press (Escape);
  assert_nothing_shows (f, f->menu);
  assert_focus (f, "toggle");

  /* With the focus nowhere, GTK would log a critical for the opening and for these keys. */
  gtk_window_set_focus (f->window, NULL);
  goop_menu_popup (f->menu);
  wait_for_panel (f, f->menu);
  gtk_widget_set_can_focus (f->backdrop, FALSE);
  gtk_window_set_focus (f->window, NULL);
  press (Tab);
  press (Up);
  press (Escape);
  assert_nothing_shows (f, f->menu);
}

static void
test_open_before_window_shows (Fixture *f)
{
  panel_use_model (f, create_text_model (3));
  g_object_set (f->menu, "autohide", FALSE, "open", TRUE, NULL);
  fixture_show (f);
  wait_for_panel (f, f->menu);
  g_assert_true (goop_menu_get_open (f->menu));
  goop_menu_popdown (f->menu);
}

/* GTK registers the type of its rows when it makes the first one, so this case comes before all others. */
static void
test_filled_while_open (Fixture *f)
{
  g_autoptr (GMenu) model = g_menu_new ();
  GtkWidget *popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (model));

  gtk_widget_set_size_request (popover, 120, 80);
  goop_menu_set_popover (f->menu, GTK_POPOVER (popover));
  panel_log_signals (f, f->menu);
  show_at_top (f);
  open_panel (f, f->menu);

  g_menu_append (model, "Late", "test.pick(1)");
  wait_for_entry (f->menu, "Late");
  fixture_settle_window (f);
  choose (f, "Late");
  assert_log (f, "closed item(Late) pick(1) ");
}

static void
test_menu_in_popover (Fixture *f)
{
  g_autoptr (GMenu) model = create_text_model (2);
  GoopMenu *inner = g_object_new (GOOP_TYPE_MENU, "menu-model", model, NULL);

  goop_menu_set_popover (f->menu, g_object_new (GTK_TYPE_POPOVER, "child", inner, NULL));
  show_at_top (f);
  open_panel (f, f->menu);
  open_panel (f, inner);
  g_assert_true (goop_menu_get_open (f->menu));

  choose (f, "Entry 1");
  assert_fired (f, "pick(1) ");
  g_assert_false (goop_menu_get_open (inner));
  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/panel/filled-while-open", test_filled_while_open);
  fixture_add_test ("/panel/like-gtk", test_like_gtk);
  fixture_add_test ("/panel/first-frame", test_first_frame);
  fixture_add_test ("/panel/any-popover", test_any_popover);
  fixture_add_test ("/panel/signals", test_signals);
  fixture_add_test ("/panel/icon-buttons", test_icon_buttons);
  fixture_add_test ("/panel/own-items", test_own_items);
  fixture_add_test ("/panel/custom-widget-beside-own-items", test_custom_widget_beside_own_items);
  fixture_add_test ("/panel/handler-drops-model", test_handler_drops_model);
  fixture_add_test ("/panel/auto", test_auto);
  fixture_add_test ("/panel/header-bar", test_header_bar);
  fixture_add_test ("/panel/low-window", test_low_window);
  fixture_add_test ("/panel/snug-popover", test_snug_popover);
  fixture_add_test ("/panel/submenu-by-click", test_submenu_by_click);
  fixture_add_test ("/panel/submenu-by-key", test_submenu_by_key);
  fixture_add_test ("/panel/submenu-by-drag", test_submenu_by_drag);
  fixture_add_test ("/panel/holds-itself", test_holds_itself);
  fixture_add_test ("/panel/emptied-while-open", test_emptied_while_open);
  fixture_add_test ("/panel/all-rows-disabled", test_all_rows_disabled);
  fixture_add_test ("/panel/open-before-window-shows", test_open_before_window_shows);
  fixture_add_test ("/panel/list-row", test_list_row);
  fixture_add_test ("/panel/removed-at-any-moment", test_removed_at_any_moment);
  fixture_add_test ("/panel/second-panel", test_second_panel);
  fixture_add_test ("/panel/menu-in-popover", test_menu_in_popover);
  return g_test_run ();
}
