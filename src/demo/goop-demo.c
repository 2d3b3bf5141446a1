/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-screenshot.h"
#include "demo-window.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

typedef struct
{
  char *page;
  char *screenshot;
  gboolean dark;
  gboolean version;
  int status;
} Options;

static void
fail (Options *options, const char *message)
{
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  options->status = EXIT_FAILURE;
}

static int
on_local_options (GApplication *application, GVariantDict *dictionary, Options *options)
{
  if (options->version)
    {
      g_print ("goop-demo %s\n", GOOP_VERSION_S);
      return EXIT_SUCCESS;
    }

  return -1;
}

static void
on_startup (GtkApplication *application)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/org/goop/Demo/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  goop_init ();
  gtk_window_set_default_icon_name (g_application_get_application_id (G_APPLICATION (application)));
  gtk_application_set_accels_for_action (application, "window.close",
                                         (const char *[]){ "<Control>q", "<Control>w", NULL });
}

static void
on_screenshot_saved (GObject *window, GAsyncResult *result, gpointer options)
{
  g_autoptr (GError) error = NULL;

  if (!demo_screenshot_save_finish (result, &error))
    fail (options, error->message);

  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
reveal (gpointer content)
{
  gtk_widget_set_opacity (content, 1);
  return G_SOURCE_REMOVE;
}

/* GTK announces a window to screen readers in an idle callback, and on a slow machine an animated page leaves no idle
 * time. A transparent page does not animate, so it stays transparent until then. */
static void
present (GtkWindow *window)
{
  GtkWidget *content = gtk_window_get_child (window);

  gtk_widget_set_opacity (content, 0);
  gtk_window_present (window);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, reveal, g_object_ref (content), g_object_unref);
}

static void
on_activate (GtkApplication *application, Options *options)
{
  DemoWindow *window = demo_window_new (application);
  g_autoptr (GError) error = NULL;

  if (options->page && !demo_window_show_page (window, options->page, &error))
    {
      fail (options, error->message);
      gtk_window_destroy (GTK_WINDOW (window));
      return;
    }

  if (options->dark)
    demo_window_set_dark (window, TRUE);

  if (options->screenshot)
    {
      gtk_window_present (GTK_WINDOW (window));
      demo_screenshot_save (window, options->screenshot, on_screenshot_saved, options);
    }
  else
    present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = gtk_application_new ("org.goop.Demo", G_APPLICATION_NON_UNIQUE);
  Options options = { 0 };
  const GOptionEntry entries[] = {
    { "page", 0, 0, G_OPTION_ARG_STRING, &options.page, N_ ("Open this page"), N_ ("NAME") },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &options.dark, N_ ("Use the dark style"), NULL },
    { "screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options.screenshot,
      N_ ("Save a picture of the page in motion as a PNG, and quit"), N_ ("FILE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options.version, N_ ("Show the version"), NULL },
    { NULL },
  };
  const char *locale_dir = g_getenv ("GOOP_LOCALEDIR");
  int status;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir ? locale_dir : GOOP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Goop Demo"));

  g_application_add_main_option_entries (G_APPLICATION (application), entries);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_local_options), &options);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &options);
  status = g_application_run (G_APPLICATION (application), argc, argv);

  g_free (options.page);
  g_free (options.screenshot);
  return status ? status : options.status;
}
