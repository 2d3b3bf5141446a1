/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-box-examples.h"

#include <glib/gi18n.h>

static GtkWidget *
icon_button (GType type, const char *icon_name, const char *title)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon_name, "tooltip-text", title, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return button;
}

GtkWidget *
demo_create_search (void)
{
  GtkWidget *box = goop_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *entry = gtk_search_entry_new ();
  GtkWidget *toggle = icon_button (GTK_TYPE_TOGGLE_BUTTON, "edit-find-symbolic", _ ("Search"));

  goop_box_append (GOOP_BOX (box), entry);
  goop_box_append (GOOP_BOX (box), toggle);
  g_object_bind_property (toggle, "active", entry, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (entry, "show", G_CALLBACK (gtk_widget_grab_focus), NULL);
  return box;
}

GtkWidget *
demo_create_toolbar (void)
{
  GtkWidget *box = goop_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *toggle = gtk_toggle_button_new_with_label (_ ("Select"));

  goop_box_append (GOOP_BOX (box), toggle);
  goop_box_append (GOOP_BOX (box), icon_button (GTK_TYPE_BUTTON, "edit-copy-symbolic", _ ("Copy")));
  goop_box_append (GOOP_BOX (box), icon_button (GTK_TYPE_BUTTON, "user-trash-symbolic", _ ("Delete")));
  for (GtkWidget *action = toggle; (action = gtk_widget_get_next_sibling (action));)
    g_object_bind_property (toggle, "active", action, "visible", G_BINDING_SYNC_CREATE);
  return box;
}

static void
add_chip (GoopBox *box)
{
  GtkWidget *chip = gtk_button_new_with_label (_ ("Tag"));

  g_signal_connect_swapped (chip, "clicked", G_CALLBACK (goop_box_remove), box);
  goop_box_append (box, chip);
}

GtkWidget *
demo_create_chips (void)
{
  GtkWidget *box = goop_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *add = icon_button (GTK_TYPE_BUTTON, "list-add-symbolic", _ ("Add Tag"));

  g_signal_connect_swapped (add, "clicked", G_CALLBACK (add_chip), box);
  goop_box_append (GOOP_BOX (box), add);
  return box;
}

GtkWidget *
demo_create_player (void)
{
  GtkWidget *box = goop_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *play = icon_button (GTK_TYPE_TOGGLE_BUTTON, "media-playback-start-symbolic", _ ("Play"));
  GtkWidget *seek = g_object_new (GTK_TYPE_SCALE, "width-request", 150, "tooltip-text", _ ("Position"), NULL);

  gtk_range_set_adjustment (GTK_RANGE (seek), gtk_adjustment_new (30, 0, 100, 5, 20, 0));
  gtk_widget_add_css_class (play, "suggested-action");
  goop_box_append (GOOP_BOX (box), play);
  goop_box_append (GOOP_BOX (box), seek);
  g_object_bind_property (play, "active", seek, "visible", G_BINDING_SYNC_CREATE);
  return box;
}
