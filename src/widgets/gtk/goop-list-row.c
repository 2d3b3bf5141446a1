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
  if (g_variant_is_container (parameter))
    g_variant_get_child (parameter, 0, "u", position);
  else
    g_variant_get (parameter, "u", position);
}

/* A row passes its position to the actions of its list. For a moment the row has actions of those names itself, which
 * are nearer than the list's. */
gpointer
goop_list_row_dup_item (GtkWidget *row)
{
  static const GActionEntry entries[] = { { "scroll-to-item", note_position, "u" },
                                          { "select-item", note_position, "(ubb)" },
                                          { "activate-item", note_position, "u" } };
  GListModel *model = goop_list_view_get_model (gtk_widget_get_parent (row));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  guint position = GTK_INVALID_LIST_POSITION;

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), &position);
  gtk_widget_insert_action_group (row, "list", G_ACTION_GROUP (actions));

  /* GTK 4.8 has no "listitem.scroll-to", so there a row tells only if it can be selected or activated. */
  if (!gtk_widget_activate_action (row, "listitem.scroll-to", NULL))
    {
      gtk_widget_activate_action (row, "listitem.select", "(bb)", FALSE, FALSE);
      gtk_widget_activate (row);
    }
  gtk_widget_insert_action_group (row, "list", NULL);

  return model ? g_list_model_get_item (model, position) : NULL;
}
