/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include <goop.h>

static void
create (GSimpleAction *action, GVariant *target, GtkLabel *status)
{
  gtk_label_set_text (status, g_variant_get_string (target, NULL));
}

static void
activate (GtkApplication *application)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/org/example/Hello/hello.ui");
  g_autoptr (GSimpleAction) action = g_simple_action_new ("create", G_VARIANT_TYPE_STRING);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  g_signal_connect (action, "activate", G_CALLBACK (create), gtk_builder_get_object (builder, "status"));
  g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (action));

  gtk_window_set_application (window, application);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application =
      gtk_application_new ("org.example.Hello", G_APPLICATION_NON_UNIQUE);

  goop_init ();
  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
