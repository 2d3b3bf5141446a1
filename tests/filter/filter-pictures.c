/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "filter-pictures.h"

#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct
{
  char *start;
  gsize size;
} Mapping;

static void
unmap (gpointer data)
{
  Mapping *mapping = data;

  munmap (mapping->start, mapping->size);
  g_free (mapping);
}

cairo_surface_t *
picture_new_guarded (int width, int height, int spare_pixels, gboolean guard_start)
{
  static const cairo_user_data_key_t key;
  gsize page = sysconf (_SC_PAGESIZE);
  int stride = 4 * (width + spare_pixels);
  gsize size = (gsize) stride * (height - 1) + (gsize) 4 * width;
  gsize usable = (size + page - 1) / page * page;
  Mapping *mapping = g_new (Mapping, 1);

  mapping->size = usable + 2 * page;
  mapping->start = mmap (NULL, mapping->size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  g_assert_no_errno (mprotect (mapping->start + page, usable, PROT_READ | PROT_WRITE));
  memset (mapping->start + page, 0xa5, usable);

  guchar *pixels = (guchar *) mapping->start + page + (guard_start ? 0 : usable - size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);

  cairo_surface_set_user_data (surface, &key, mapping, unmap);
  return surface;
}

static guint32 *
get_row (cairo_surface_t *surface, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (surface) +
                      (gssize) y * cairo_image_surface_get_stride (surface));
}

/* Channels are often at their extremes, where errors show most. */
static void
pick_color (cairo_t *cr, GRand *random, double brightness, double alpha)
{
  double channels[3];

  for (int i = 0; i < 3; i++)
    {
      double value = g_rand_double_range (random, -0.3, 1.3);

      channels[i] = brightness * CLAMP (value, 0, 1);
    }

  cairo_set_source_rgba (cr, channels[0], channels[1], channels[2], alpha);
}

typedef struct
{
  double area_each;
  double least_radius, greatest_radius;
  double brightness, alpha;
} Scatter;

static void
draw_discs (cairo_t *cr, GRand *random, double width, double height, Scatter scatter)
{
  for (int i = 0; i < MAX (width * height / scatter.area_each, 2); i++)
    {
      double x = g_rand_double (random) * width;
      double y = g_rand_double (random) * height;

      pick_color (cr, random, scatter.brightness, scatter.alpha);
      cairo_arc (cr, x, y, g_rand_double_range (random, scatter.least_radius, scatter.greatest_radius), 0,
                 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_stripes (cairo_t *cr, GRand *random, double width, double height)
{
  for (int band = 0; band < 4; band++)
    {
      double period = exp2 (g_rand_double_range (random, 1, 5));

      pick_color (cr, random, 1, 1);
      for (int i = 0; i * period < (band % 2 ? width : height / 4); i++)
        if (band % 2)
          cairo_rectangle (cr, i * period, band * height / 4, period * 0.47, height / 4);
        else
          cairo_rectangle (cr, 0, band * height / 4 + i * period, width, period * 0.47);

      cairo_fill (cr);
    }
}

/* Whole pixels with flat runs between them, down to single ones. */
static void
draw_boxes (cairo_t *cr, GRand *random, double width, double height, int count, int greatest)
{
  for (int i = 0; i < count; i++)
    {
      double x = floor (g_rand_double (random) * width);
      double y = floor (g_rand_double (random) * height);
      int box_width = g_rand_int_range (random, 1, greatest + 1);

      pick_color (cr, random, 1, 1);
      cairo_rectangle (cr, x, y, box_width, g_rand_int_range (random, 1, greatest + 1));
      cairo_fill (cr);
    }
}

static void
draw_menu (cairo_t *cr, GRand *random, double width, double height)
{
  double turn = g_rand_double (random);

  for (int i = 6; i >= 0; i--)
    {
      double distance = i > 0 ? 100 - 8 * i : 0;

      pick_color (cr, random, 1, 1);
      cairo_arc (cr, width / 2 + distance * cos (turn + i), height / 2 + distance * sin (turn + i),
                 i > 0 ? 25 : 31, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_text (cairo_t *cr, GRand *random, double width, double height)
{
  cairo_select_font_face (cr, "sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 36);

  for (int y = 30; y < height + 30; y += 38)
    {
      pick_color (cr, random, 1, 1);
      cairo_move_to (cr, -g_rand_double (random) * 200, y);
      for (int x = -200; x < width; x += 400)
        cairo_show_text (cr, "Shapes melt together ");
    }
}

static void
draw_noise (cairo_surface_t *surface, GRand *random)
{
  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    for (int x = 0, width = cairo_image_surface_get_width (surface); x < width; x++)
      {
        guint32 bits = g_rand_int (random);
        guint32 alpha = bits >> 24;
        guint32 pixel = alpha << 24;

        for (int shift = 0; shift < 24; shift += 8)
          pixel |= (bits >> shift & 255) * alpha / 255 << shift;

        get_row (surface, y)[x] = pixel;
      }

  cairo_surface_mark_dirty (surface);
}

void
picture_draw (cairo_surface_t *surface, PictureKind kind, guint32 seed)
{
  static const Scatter scatters[] = {
    [PICTURE_DISCS] = { 86400, 50, 120, 1, 1 },
    [PICTURE_SWARM] = { 1037, 6, 16, 1, 1 },
    [PICTURE_HAZE] = { 5184, 40, 120, 1, 0.2 },
    [PICTURE_NIGHT] = { 4000, 20, 50, 0.1, 0.7 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  double left;
  double top;
  double width;
  double height;

  cairo_clip_extents (cr, &left, &top, &width, &height);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  pick_color (cr, random, 1, kind == PICTURE_SOLID);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  if (kind <= PICTURE_NIGHT)
    draw_discs (cr, random, width, height, scatters[kind]);
  else if (kind == PICTURE_STRIPES)
    draw_stripes (cr, random, width, height);
  else if (kind == PICTURE_NOISE)
    draw_noise (surface, random);
  else if (kind == PICTURE_SPECK)
    draw_boxes (cr, random, width, height, 3, 2);
  else if (kind == PICTURE_BOXES)
    draw_boxes (cr, random, width, height, 8, 70);
  else if (kind == PICTURE_MENU)
    draw_menu (cr, random, width, height);
  else if (kind == PICTURE_TEXT)
    draw_text (cr, random, width, height);

  cairo_surface_flush (surface);
}

cairo_surface_t *
picture_new (PictureKind kind, int width, int height, double scale, guint32 seed)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  cairo_surface_set_device_scale (surface, scale, scale);
  picture_draw (surface, kind, seed);
  return surface;
}

gboolean
picture_is_premultiplied (cairo_surface_t *surface)
{
  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    for (int x = 0, width = cairo_image_surface_get_width (surface); x < width; x++)
      {
        guint32 pixel = get_row (surface, y)[x];

        if (MAX (MAX (pixel & 255, pixel >> 8 & 255), pixel >> 16 & 255) > pixel >> 24)
          return FALSE;
      }

  return TRUE;
}
