/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-panel-fixture.h"

void
panel_use_model (Fixture *f, GMenu *model)
{
  g_autoptr (GtkWidget) menu = g_object_ref_sink (g_object_new (GOOP_TYPE_MENU, "menu-model", model, NULL));

  fixture_use (f, menu);
  g_clear_object (&model);
}

static void
log_closed (Fixture *f)
{
  g_string_append (f->fired, "closed ");
}

static void
log_item (Fixture *f, GoopMenuItem *item)
{
  g_string_append_printf (f->fired, "item(%s) ", goop_menu_item_get_title (item));
}

void
panel_log_signals (Fixture *f, gpointer menu)
{
  g_signal_connect_swapped (menu, "closed", G_CALLBACK (log_closed), f);
  g_signal_connect_swapped (menu, "item-activated", G_CALLBACK (log_item), f);
}

GMenu *
create_text_model (int n_entries)
{
  GMenu *model = g_menu_new ();

  for (int i = 0; i < n_entries; i++)
    {
      g_autofree char *label = g_strdup_printf ("Entry %d", i);
      g_autofree char *action = g_strdup_printf ("test.pick(%d)", i);

      g_menu_append (model, label, action);
    }

  return model;
}

void
model_append_submenu (GMenu *model, const char *label, GMenu *submenu)
{
  g_autoptr (GMenuItem) entry = g_menu_item_new_submenu (label, G_MENU_MODEL (submenu));

  g_menu_item_set_attribute (entry, "icon", "s", "view-more-symbolic");
  g_menu_append_item (model, entry);
  g_object_unref (submenu);
}

GtkWidget *
create_rich_menu (GType type)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_file (PANEL_DIR "/rich.ui");
  GtkWidget *menu = g_object_new (type, "menu-model", gtk_builder_get_object (builder, "model"), "icon-name",
                                  "open-menu-symbolic", NULL);
  g_autoptr (GtkPopoverMenu) popover = NULL;

  g_object_get (menu, "popover", &popover, NULL);
  g_assert_true (
      gtk_popover_menu_add_child (popover, GTK_WIDGET (gtk_builder_get_object (builder, "zoom")), "zoom"));
  return menu;
}

GtkWidget *
wait_for_panel (Fixture *f, gpointer root)
{
  goop_test_wait_until (find_node (root, "popover", NULL));
  goop_test_wait_for_frame (find_node (root, "popover", NULL));
  fixture_settle_window (f);
  g_assert_nonnull (find_node (root, "popover", NULL));
  return find_node (root, "popover", NULL);
}

void
assert_nothing_shows (Fixture *f, gpointer root)
{
  fixture_settle_window (f);
  g_assert_null (find_node (root, "popover", NULL));
  g_assert_null (find_node (root, "button", "item"));
  g_assert_null (find_node (root, "button", "hub"));
}
