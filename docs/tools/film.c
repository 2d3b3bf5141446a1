/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "film.h"

#include "goop-test.h"

#include <glib/gstdio.h>
#include <math.h>

typedef struct
{
  cairo_surface_t *picture;
  int n_steps;
} Frame;

static GArray *frames;

void
film_add_frame (cairo_surface_t *picture)
{
  Frame *last = frames ? &g_array_index (frames, Frame, frames->len - 1) : NULL;

  if (last && goop_test_compare_images (last->picture, picture) == 0)
    {
      last->n_steps++;
      cairo_surface_destroy (picture);
      return;
    }

  if (!frames)
    frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_array_append_vals (frames, &(Frame){ picture, 1 }, 1);
}

void
film_save_picture (cairo_surface_t *picture, const char *path)
{
  cairo_status_t status = cairo_surface_write_to_png (picture, path);

  if (status != CAIRO_STATUS_SUCCESS)
    g_error ("Cannot write %s: %s", path, cairo_status_to_string (status));
  cairo_surface_destroy (picture);
}

void
film_save (const char *path)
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
      g_autofree char *delay = g_strdup_printf ("%ld", lround (frame->n_steps * FILM_STEP_SECONDS * 100));

      film_save_picture (frame->picture, file);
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
  g_clear_pointer (&frames, g_array_unref);
}
