/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "studio.h"

#include <math.h>

static GtkWindow *window;

void
studio_init (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_init ();
  goop_init ();
  goop_test_stop_clock ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  gtk_css_provider_load_from_path (provider, STUDIO_STYLESHEET);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
studio_open (GtkWidget *content, const char *style, int width, int height)
{
  GtkWidget *card = g_object_new (GTK_TYPE_OVERLAY, "child", content, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, style);
  goop_test_park_pointer ();
  window = goop_test_show (card, width, height);
  gtk_window_set_focus_visible (window, FALSE);
}

void
studio_close (void)
{
  goop_test_set_button (GDK_BUTTON_SECONDARY, FALSE);
  g_clear_pointer (&window, gtk_window_destroy);
}

void
studio_advance (double seconds)
{
  for (long step = lround (seconds / FILM_STEP_SECONDS); step > 0; step--)
    {
      goop_test_skip_time (FILM_STEP_SECONDS);
      goop_test_wait_for_frame (GTK_WIDGET (window));
    }
}

void
studio_save (const char *path)
{
  film_save_picture (goop_test_render (GTK_WIDGET (window)), path);
}

void
studio_record (double seconds)
{
  for (long step = lround (seconds / FILM_STEP_SECONDS); step > 0; step--)
    {
      film_add_frame (goop_test_render (GTK_WIDGET (window)));
      studio_advance (FILM_STEP_SECONDS);
    }
}

GtkWidget *
studio_strip_new (void)
{
  GtkWidget *strip = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (strip, "strip");
  return strip;
}

void
studio_strip_append (GtkWidget *strip, GtkWidget *panel, const char *caption)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (panel, TRUE);
  gtk_box_append (GTK_BOX (column), panel);
  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_LABEL, "label", caption, "use-markup", TRUE, NULL));
  gtk_box_append (GTK_BOX (strip), column);
}
