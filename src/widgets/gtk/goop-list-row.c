/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-list-row.h"

GListModel *
goop_list_view_get_model (GtkWidget *widget)
{
  if (GTK_IS_LIST_VIEW (widget))
    return G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (widget)));

  return GTK_IS_GRID_VIEW (widget) ? G_LIST_MODEL (gtk_grid_view_get_model (GTK_GRID_VIEW (widget))) : NULL;
}

static void
note_position (GSimpleAction *action, GVariant *parameter, gpointer position)
{
  *(guint *) position = g_variant_get_uint32 (parameter);
}

/* GTK 4.8 has no "listitem.scroll-to", and a row does the same when the focus enters it. */
static void
pretend_focus_entered (GtkWidget *row)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (row);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_FOCUS (controller))
        g_signal_emit_by_name (controller, "enter");
    }
}

/* A row's action "listitem.scroll-to" passes its position to "list.scroll-to-item". For a moment the row has an action
 * of that name itself, which is nearer than the list's. */
gpointer
goop_list_row_dup_item (GtkWidget *row)
{
  static const GActionEntry entry = { "scroll-to-item", note_position, "u" };
  GListModel *model = goop_list_view_get_model (gtk_widget_get_parent (row));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  guint position = GTK_INVALID_LIST_POSITION;

  g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, &position);
  gtk_widget_insert_action_group (row, "list", G_ACTION_GROUP (actions));
  if (!gtk_widget_activate_action (row, "listitem.scroll-to", NULL))
    pretend_focus_entered (row);
  gtk_widget_insert_action_group (row, "list", NULL);

  return model ? g_list_model_get_item (model, position) : NULL;
}
