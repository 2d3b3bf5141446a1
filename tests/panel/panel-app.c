/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The menu of rich.ui in a GtkMenuButton and in a GoopMenu, inside a context menu, for a screen reader to use. It prints
 * the actions that fire. */

#include "goop-panel-fixture.h"

static void
print_choice (GSimpleAction *action, GVariant *parameter, gpointer unused)
{
  g_print ("%d\n", g_variant_get_int32 (parameter));
}

static void
add_menu (GtkWidget *box, GType type)
{
  GtkWidget *menu = create_rich_menu (type);

  g_object_set (menu, "label", type == GOOP_TYPE_MENU ? "Goop" : "Stock", "valign", GTK_ALIGN_START, NULL);
  gtk_box_append (GTK_BOX (box), menu);
}

int
main (void)
{
  const GActionEntry entries[] = { { "pick", print_choice, "i" },
                                   { "bold", NULL, NULL, "true" },
                                   { "size", NULL, "s", "'small'" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) ring = g_menu_new ();

  gtk_init ();

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 400, "default-height", 440, "child",
                    g_object_new (GOOP_TYPE_CONTEXT_MENU, "menu-model", ring, "child", box, NULL), NULL);

  model_append (ring, "Pencil", "document-edit-symbolic", "test.pick(7)");
  model_append (ring, "Thick", "format-text-bold-symbolic", "test.bold");
  add_menu (box, GTK_TYPE_MENU_BUTTON);
  add_menu (box, GOOP_TYPE_MENU);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  gtk_widget_insert_action_group (window, "test", G_ACTION_GROUP (actions));
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return 0;
}
