/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "studio.h"

#include <glib/gstdio.h>
#include <math.h>

typedef struct
{
  cairo_surface_t *picture;
  int n_steps;
} Frame;

static GtkWindow *window;
static GArray *frames;
static gint64 now;

/* The linker sends the library's calls of gdk_frame_clock_get_frame_time() here. */
gint64 __wrap_gdk_frame_clock_get_frame_time (GdkFrameClock *clock);

gint64
__wrap_gdk_frame_clock_get_frame_time (GdkFrameClock *clock)
{
  return now;
}

void
studio_init (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_init ();
  goop_init ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  gtk_css_provider_load_from_path (provider, STUDIO_STYLESHEET);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  frames = g_array_new (FALSE, FALSE, sizeof (Frame));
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
  for (long step = lround (seconds / STUDIO_STEP_SECONDS); step > 0; step--)
    {
      now += (gint64) (STUDIO_STEP_SECONDS * G_USEC_PER_SEC);
      goop_test_wait_for_frame (GTK_WIDGET (window));
    }
}

static void
write_png (cairo_surface_t *picture, const char *path)
{
  cairo_status_t status = cairo_surface_write_to_png (picture, path);

  if (status != CAIRO_STATUS_SUCCESS)
    g_error ("Cannot write %s: %s", path, cairo_status_to_string (status));
  cairo_surface_destroy (picture);
}

void
studio_save (const char *path)
{
  write_png (goop_test_render (GTK_WIDGET (window)), path);
}

void
studio_record (double seconds)
{
  for (long step = lround (seconds / STUDIO_STEP_SECONDS); step > 0; step--)
    {
      Frame *last = frames->len ? &g_array_index (frames, Frame, frames->len - 1) : NULL;
      Frame frame = { goop_test_render (GTK_WIDGET (window)), 1 };

      if (last && goop_test_compare_images (last->picture, frame.picture) == 0)
        {
          last->n_steps++;
          cairo_surface_destroy (frame.picture);
        }
      else
        {
          g_array_append_val (frames, frame);
        }

      studio_advance (STUDIO_STEP_SECONDS);
    }
}

void
studio_save_animation (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;
  g_autofree char *folder = g_dir_make_tmp ("goop-frames-XXXXXX", &error);
  int status;

  g_assert_no_error (error);
  g_strv_builder_add (words, "convert");

  for (guint i = 0; i < frames->len; i++)
    {
      Frame *frame = &g_array_index (frames, Frame, i);
      g_autofree char *file = g_strdup_printf ("%s/%u.png", folder, i);
      g_autofree char *delay = g_strdup_printf ("%ld", lround (frame->n_steps * STUDIO_STEP_SECONDS * 100));

      write_png (frame->picture, file);
      g_strv_builder_add_many (words, "-delay", delay, file, NULL);
    }

  /* Dither would crawl from frame to frame. */
  g_strv_builder_add_many (words, "+dither", "-layers", "Optimize", "-loop", "0", path, NULL);
  command = g_strv_builder_end (words);
  if (g_spawn_sync (NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);

  for (char **word = command; *word; word++)
    if (g_str_has_prefix (*word, folder))
      g_remove (*word);
  g_rmdir (folder);
  g_array_set_size (frames, 0);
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
  if (caption)
    gtk_box_append (GTK_BOX (column),
                    g_object_new (GTK_TYPE_LABEL, "label", caption, "use-markup", TRUE, NULL));
  gtk_box_append (GTK_BOX (strip), column);
}
