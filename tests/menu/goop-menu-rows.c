/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-rows.h"

static constexpr int N_ROWS = 1000;

static int
get_item_number (GtkListItem *row)
{
  GtkStringObject *item = gtk_list_item_get_item (row);

  return item ? (int) g_ascii_strtoll (gtk_string_object_get_string (item), NULL, 10) : -1;
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer row)
{
  Fixture *f = g_object_get_data (row, "fixture");

  g_string_append_printf (f->fired, "%s(%d) ", g_action_get_name (G_ACTION (action)), get_item_number (row));
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *row, Fixture *f)
{
  const GActionEntry entries[] = { { "star", on_action }, { "share", on_action }, { "delete", on_action } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "height-request", 44, "margin-start", 12, "margin-end", 24, NULL);
  GtkWidget *menu = fixture_create_menu (f, g_object_get_data (G_OBJECT (factory), "model"));

  g_object_set_data (G_OBJECT (row), "fixture", f);
  g_object_set_data (G_OBJECT (menu), "row", row);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), row);
  gtk_widget_insert_action_group (box, "row", G_ACTION_GROUP (actions));

  g_object_set (menu, "icon-name", "view-more-symbolic", "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (menu, "flat");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (box), menu);
  gtk_list_item_set_child (row, box);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *row)
{
  g_autofree char *title = g_strdup_printf ("Note %d", get_item_number (row));

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (row))), title);
}

GtkWidget *
rows_new (Fixture *fixture)
{
  GtkStringList *numbers = gtk_string_list_new (NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GMenu *model = g_menu_new ();
  GtkWidget *rows =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  for (int i = 0; i < N_ROWS; i++)
    gtk_string_list_take (numbers, g_strdup_printf ("%d", i));

  model_append (model, "Star", "starred-symbolic", "row.star");
  model_append (model, "Share", "edit-copy-symbolic", "row.share");
  model_append (model, "Delete", "user-trash-symbolic", "row.delete");
  g_object_set_data_full (G_OBJECT (factory), "model", model, g_object_unref);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), fixture);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);

  g_object_set_data (G_OBJECT (rows), "numbers", numbers);
  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (rows),
      gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (numbers))), factory));
  return rows;
}

int
rows_get_number (GtkWidget *menu)
{
  return get_item_number (g_object_get_data (G_OBJECT (menu), "row"));
}

GtkWidget *
rows_find_menu (GtkWidget *rows, int number)
{
  GtkWidget *list = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (rows));

  for (GtkWidget *row = gtk_widget_get_first_child (list); row; row = gtk_widget_get_next_sibling (row))
    {
      GtkWidget *menu =
          gtk_widget_get_mapped (row) ? gtk_widget_get_last_child (gtk_widget_get_first_child (row)) : NULL;

      if (menu && rows_get_number (menu) == number)
        return menu;
    }

  g_error ("Row %d does not show", number);
  return NULL;
}

GtkAdjustment *
rows_get_adjustment (GtkWidget *rows)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (rows));
}

void
rows_jump (GtkWidget *rows, int distance)
{
  GtkAdjustment *adjustment = rows_get_adjustment (rows);
  double row_height = gtk_adjustment_get_upper (adjustment) /
                      g_list_model_get_n_items (g_object_get_data (G_OBJECT (rows), "numbers"));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + distance * row_height);
}

void
rows_splice (GtkWidget *rows, guint position, guint n_removed, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  gtk_string_list_splice (g_object_get_data (G_OBJECT (rows), "numbers"), position, n_removed,
                          (const char *[]){ text, NULL });
}
