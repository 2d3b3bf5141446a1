/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A small application for a screen reader to use. It prints the titles of the items that are activated. */

#include "goop.h"

static const char ui[] =
    "<interface>"
    "  <object class='GtkWindow' id='window'>"
    "    <property name='default-width'>500</property><property name='default-height'>400</property>"
    "    <property name='decorated'>false</property>"
    "    <child><object class='GtkOverlay'>"
    "    <child><object class='GtkLabel'><property name='label'>Notes</property></object></child>"
    "    <child type='overlay'><object class='GoopMenu' id='menu'>"
    "      <property name='halign'>center</property><property name='valign'>end</property>"
    "      <property name='label'>Create</property><property name='icon-name'>list-add-symbolic</property>"
    "      <property name='menu-model'>model</property><property name='layout'>arc</property>"
    "      <child><object class='GoopMenuItem'>"
    "        <property name='title'>Copy</property><property name='icon-name'>edit-copy-symbolic</property>"
    "      </object></child>"
    "    </object></child>"
    "    </object></child>"
    "  </object>"
    "  <menu id='model'>"
    "    <item><attribute name='label'>_Bold</attribute><attribute name='action'>test.bold</attribute>"
    "      <attribute name='icon'>edit-cut-symbolic</attribute></item>"
    "    <item><attribute name='label'>Missing</attribute><attribute "
    "name='action'>test.missing</attribute></item>"
    "    <submenu><attribute name='label'>Size</attribute>"
    "      <item><attribute name='label'>Small</attribute><attribute name='action'>test.size</attribute>"
    "        <attribute name='target'>small</attribute></item>"
    "      <item><attribute name='label'>Large</attribute><attribute name='action'>test.size</attribute>"
    "        <attribute name='target'>large</attribute></item>"
    "    </submenu>"
    "  </menu>"
    "</interface>";

static void
print_title (GoopMenu *menu, GoopMenuItem *item)
{
  g_print ("%s\n", goop_menu_item_get_title (item));
}

int
main (void)
{
  const GActionEntry entries[] = { { "bold", NULL, NULL, "false" }, { "size", NULL, "s", "'small'" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkBuilder *builder;
  GtkWidget *window;

  gtk_init ();
  goop_init ();
  builder = gtk_builder_new_from_string (ui, -1);
  window = GTK_WIDGET (gtk_builder_get_object (builder, "window"));
  g_signal_connect (gtk_builder_get_object (builder, "menu"), "item-activated", G_CALLBACK (print_title),
                    NULL);
  g_object_unref (builder);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  gtk_widget_insert_action_group (window, "test", G_ACTION_GROUP (actions));
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return 0;
}
