/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "filter-reference.h"

#include <math.h>

/* Premultiplied blue, green, red and alpha in 0..1. */
typedef double Color[4];

struct _Reference
{
  int width, height;
  Color pixels[];
};

static double
decode (double c)
{
  return c <= 0.04045 ? c / 12.92 : pow ((c + 0.055) / 1.055, 2.4);
}

static double
encode (double light)
{
  return light <= 0.0031308 ? light * 12.92 : 1.055 * pow (light, 1 / 2.4) - 0.055;
}

static void
apply_curve (Color color, double (*curve) (double))
{
  for (int channel = 0; channel < 3 && color[3] > 0; channel++)
    color[channel] = curve (MIN (color[channel] / color[3], 1)) * color[3];
}

static void
read_color (cairo_surface_t *surface, int x, int y, Color color)
{
  const guchar *row =
      cairo_image_surface_get_data (surface) + (gssize) y * cairo_image_surface_get_stride (surface);

  for (int channel = 0; channel < 4; channel++)
    color[channel] = (((const guint32 *) row)[x] >> (8 * channel) & 255) / 255.;
}

/* Blurs the rows, and turns them into columns for the next pass. */
static Color *
blur_and_transpose (Color *picture, int width, int height, double sigma)
{
  int radius = (int) (6 * sigma + 0.5);
  g_autofree double *weights = g_new (double, radius + 1);
  Color *result = g_malloc0_n ((gsize) width * height, sizeof (Color));
  double sum = weights[0] = 1;

  for (int tap = 1; tap <= radius; tap++)
    sum += 2 * (weights[tap] = exp (-0.5 * tap * tap / (sigma * sigma)));

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      for (int from = MAX (x - radius, 0); from <= MIN (x + radius, width - 1); from++)
        for (int channel = 0; channel < 4; channel++)
          result[x * height + y][channel] += picture[y * width + from][channel] * weights[ABS (from - x)];

  for (int i = 0; i < width * height; i++)
    for (int channel = 0; channel < 4; channel++)
      result[i][channel] /= sum;

  return result;
}

static void
composite (const GoopFilterSettings *filter, const Color source, const Color blurred, Color result)
{
  GoopComposite mode = filter->composite;
  double cut = CLAMP (filter->sharpness * blurred[3] - filter->offset, 0, 1);

  for (int channel = 0; channel < 4; channel++)
    {
      double goo = blurred[3] > 0 ? blurred[channel] / blurred[3] * cut : 0;

      if (mode == GOOP_COMPOSITE_NONE)
        result[channel] = goo;
      else
        result[channel] = source[channel] * (mode == GOOP_COMPOSITE_ATOP ? cut : 1) + goo * (1 - source[3]);
    }
}

Reference *
reference_new (const GoopFilterSettings *filter, cairo_surface_t *source)
{
  gboolean linear = filter->color_space == GOOP_COLOR_SPACE_LINEAR_RGB;
  int width = cairo_image_surface_get_width (source);
  int height = cairo_image_surface_get_height (source);
  g_autofree Color *picture = g_malloc_n ((gsize) width * height, sizeof (Color));
  double scale_x;
  double scale_y;

  cairo_surface_flush (source);
  cairo_surface_get_device_scale (source, &scale_x, &scale_y);

  for (int i = 0; i < width * height; i++)
    {
      read_color (source, i % width, i / width, picture[i]);
      if (linear)
        apply_curve (picture[i], decode);
    }

  g_autofree Color *across = blur_and_transpose (picture, width, height, filter->sigma * scale_x);
  int across_width = height;
  int across_height = width;
  g_autofree Color *blurred =
      blur_and_transpose (across, across_width, across_height, filter->sigma * scale_y);

  Reference *self = g_malloc (sizeof *self + sizeof (Color) * width * height);

  self->width = width;
  self->height = height;

  for (int i = 0; i < width * height; i++)
    {
      composite (filter, picture[i], blurred[i], self->pixels[i]);
      if (linear)
        apply_curve (self->pixels[i], encode);
    }

  return self;
}

double
reference_compare (const Reference *self, cairo_surface_t *result)
{
  double worst = 0;

  cairo_surface_flush (result);

  for (int i = 0; i < self->width * self->height; i++)
    {
      Color actual;

      read_color (result, i % self->width, i / self->width, actual);
      for (int channel = 0; channel < 4; channel++)
        worst = MAX (worst, 255 * fabs (actual[channel] - self->pixels[i][channel]));
    }

  return worst;
}

double
reference_measure_error (const GoopFilterSettings *filter, cairo_surface_t *source, cairo_surface_t *result)
{
  g_autoptr (Reference) reference = reference_new (filter, source);

  return reference_compare (reference, result);
}

double
reference_get_tolerance (const GoopFilterSettings *filter)
{
  return MAX (3, 0.15 * filter->sharpness);
}
