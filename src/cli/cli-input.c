/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-input.h"

#include "cli-errno.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

/* Twice what the largest picture takes uncompressed, with 16 bits a channel. */
static constexpr int MAX_STREAM_GIB = 4;

static gboolean
copy_stream (FILE *from, const char *path, GError **error)
{
  FILE *to = fopen (path, "wb");
  char buffer[1 << 16];
  guint64 total = 0;
  gsize count;

  if (!to)
    return cli_fail_with_errno (error);

  while (total >> 30 < MAX_STREAM_GIB && (count = fread (buffer, 1, sizeof buffer, from)) > 0 &&
         fwrite (buffer, 1, count, to) == count)
    total += count;

  gboolean failed = ferror (from) || ferror (to);

  if (fclose (to) != 0 || failed)
    return cli_fail_with_errno (error);

  if (!feof (from))
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("It is longer than %d GiB"), MAX_STREAM_GIB);

  return feof (from) != 0;
}

static void
count_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, gint64 *n_rows)
{
  *n_rows += height;
}

/* The JPEG and BMP decoders make up the rest of a picture that is cut short, without an error. What tells is that
 * rows are still missing when the data has run out. */
static GdkPixbuf *
decode_every_row (const char *path, const char *type, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GdkPixbufLoader) loader = file ? gdk_pixbuf_loader_new_with_type (type, error) : NULL;
  gint64 n_rows = 0;

  if (!loader)
    return NULL;

  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows), &n_rows);
  if (!gdk_pixbuf_loader_write (loader, (guchar *) g_mapped_file_get_contents (file),
                                g_mapped_file_get_length (file), error))
    return NULL;

  gint64 n_read = n_rows;
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_close (loader, error) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (pixbuf && n_read >= gdk_pixbuf_get_height (pixbuf))
    return g_object_ref (pixbuf);

  if (!*error)
    g_set_error_literal (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE, "");

  return NULL;
}

static GdkPixbuf *
decode_file (const char *path, GError **error)
{
  int width;
  int height;
  GdkPixbufFormat *format = gdk_pixbuf_get_file_info (path, &width, &height);

  if (!format)
    {
      g_set_error_literal (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE,
                           _ ("It is damaged, or not a picture in a known format"));
      return NULL;
    }

  if (width > CLI_MAX_SIZE || height > CLI_MAX_SIZE)
    {
      g_set_error (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED,
                   _ ("It is %d by %d pixels, and the limit is %d a side"), width, height, CLI_MAX_SIZE);
      return NULL;
    }

  g_autoptr (GError) reason = NULL;
  g_autofree char *name = gdk_pixbuf_format_get_name (format);
  gboolean is_lenient = g_str_equal (name, "jpeg") || g_str_equal (name, "bmp");
  g_autoptr (GdkPixbuf) stored =
      is_lenient ? decode_every_row (path, name, &reason) : gdk_pixbuf_new_from_file (path, &reason);

  /* A GIF that is cut short gives both a picture and an error. */
  GdkPixbuf *upright = stored && !reason ? gdk_pixbuf_apply_embedded_orientation (stored) : NULL;

  /* The loader's own message may name a temporary file. */
  if (reason && !g_error_matches (reason, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    g_set_error_literal (error, reason->domain, reason->code, _ ("The picture is damaged or incomplete"));
  else if (!upright)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, g_strerror (ENOMEM));

  return upright;
}

/* The size is read before the pixels, and a pipe cannot be read twice, so it goes through a file. */
static GdkPixbuf *
decode_stream (FILE *stream, GError **error)
{
  g_autofree char *name = NULL;
  int descriptor = g_file_open_tmp ("goop-filter-XXXXXX", &name, error);

  if (descriptor < 0)
    return NULL;

  /* With no name, it cannot be left behind by an interruption. */
  unlink (name);

  g_autofree char *path = g_strdup_printf ("/dev/fd/%d", descriptor);
  GdkPixbuf *pixbuf = copy_stream (stream, path, error) ? decode_file (path, error) : NULL;

  close (descriptor);
  return pixbuf;
}

static GdkPixbuf *
decode (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    return decode_stream (stdin, error);

  FILE *file = fopen (path, "rb");

  if (!file)
    {
      cli_fail_with_errno (error);
      return NULL;
    }

  GdkPixbuf *pixbuf =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? decode_file (path, error) : decode_stream (file, error);

  (void) fclose (file);
  return pixbuf;
}

static void
premultiply_row (const guint8 *from, int n_channels, uint32_t *to, int width)
{
  for (int x = 0; x < width; x++, from += n_channels)
    {
      uint32_t alpha = n_channels == 4 ? from[3] : 255;

      /* The picture starts clear, and a page that is never written costs nothing. */
      if (alpha > 0)
        to[x] = alpha << 24 | (from[0] * alpha + 127) / 255 << 16 | (from[1] * alpha + 127) / 255 << 8 |
                (from[2] * alpha + 127) / 255;
    }
}

gboolean
cli_read_picture (const char *path, int padding, GoopGrid *picture, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (path, error);

  if (!pixbuf)
    return FALSE;

  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  GoopRect bounds = { 0, 0, width + 2 * padding, height + 2 * padding };

  *picture = (GoopGrid){
    GOOP_GRID_PIXELS, bounds, { g_try_new0 (uint32_t, goop_rect_get_area (bounds)) }, bounds.width
  };
  if (!picture->planes[0])
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, g_strerror (ENOMEM));
      return FALSE;
    }

  for (int y = 0; y < height; y++)
    premultiply_row (gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf),
                     gdk_pixbuf_get_n_channels (pixbuf), goop_grid_at (picture, 0, padding, y + padding),
                     width);

  return TRUE;
}
