/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-output.h"

#include "cli-errno.h"

#include <png.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static void
unpremultiply_row (const uint32_t *from, guint8 *to, int width)
{
  for (int x = 0; x < width; x++, to += 4)
    {
      uint32_t alpha = from[x] >> 24;

      to[0] = from[x] >> 16;
      to[1] = from[x] >> 8;
      to[2] = from[x];
      to[3] = alpha;

      if (alpha > 0 && alpha < 255)
        for (int channel = 0; channel < 3; channel++)
          to[channel] = (to[channel] * 255 + alpha / 2) / alpha;
    }
}

/* Without this, libpng prints a line of its own. */
static void
on_png_error (png_structp png, const char *message)
{
  png_longjmp (png, 1);
}

/* Goo is flat colour and smooth ramps, which one filter and run lengths pack nearly as well as the usual search
 * among filters and for matches, in a fraction of the time. */
static gboolean
write_rows (png_structp png, png_infop info, const GoopGrid *picture, guint8 *row, FILE *stream)
{
  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  int width = picture->bounds.width;
  int height = picture->bounds.height;

  png_init_io (png, stream);
  png_set_IHDR (png, info, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_strategy (png, Z_RLE);
  png_write_info (png, info);

  for (int y = 0; y < height; y++)
    {
      unpremultiply_row (goop_grid_at (picture, 0, 0, y), row, width);
      png_write_row (png, row);
    }

  png_write_end (png, info);
  return TRUE;
}

/* Closes the stream, which may be NULL after a failure to open it. */
static gboolean
write_stream (const GoopGrid *picture, FILE *stream, GError **error)
{
  if (!stream)
    return cli_fail_with_errno (error);

  g_autofree guint8 *row = g_malloc_n (picture->bounds.width, 4);
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, on_png_error, NULL);
  png_infop info = png_create_info_struct (png);
  gboolean written = info && write_rows (png, info, picture, row, stream);

  png_destroy_write_struct (&png, &info);
  return (fclose (stream) == 0 && written) || cli_fail_with_errno (error);
}

/* Writes beside the file and renames, so that it is at all times either the old picture or the new. */
static gboolean
replace_file (const GoopGrid *picture, const char *path, const struct stat *old, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize size = 0;

  if (old && access (path, W_OK) != 0)
    return cli_fail_with_errno (error);

  if (!write_stream (picture, open_memstream (&bytes, &size), error) ||
      !g_file_set_contents_full (path, bytes, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 old ? 0600 : 0666, error))
    return FALSE;

  /* Not every file system has permissions, and the picture is safe by now. */
  if (old)
    (void) chmod (path, old->st_mode & 0777);

  return TRUE;
}

gboolean
cli_write_picture (const GoopGrid *picture, const char *path, GError **error)
{
  struct stat old;

  if (g_str_equal (path, "-"))
    return write_stream (picture, stdout, error);

  if (lstat (path, &old) != 0)
    return replace_file (picture, path, NULL, error);

  g_autofree char *target = realpath (path, NULL);

  if (target && stat (target, &old) == 0 && S_ISREG (old.st_mode))
    return replace_file (picture, target, &old, error);

  /* A pipe, a device or a link to nothing has no contents to lose, and must stay what it is. */
  return write_stream (picture, fopen (path, "wb"), error);
}
