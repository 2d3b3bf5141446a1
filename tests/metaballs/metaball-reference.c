/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "metaball-reference.h"

#include "goop-test.h"

#include <math.h>
#include <string.h>

const Variant variants[N_VARIANTS] = {
  { "inverse-square", GOOP_METABALL_KERNEL_INVERSE_SQUARE, GOOP_METABALL_BLEND_SUM },
  { "blinn", GOOP_METABALL_KERNEL_BLINN, GOOP_METABALL_BLEND_SUM },
  { "omura", GOOP_METABALL_KERNEL_OMURA, GOOP_METABALL_BLEND_SUM },
  { "wyvill", GOOP_METABALL_KERNEL_WYVILL, GOOP_METABALL_BLEND_SUM },
  { "product", GOOP_METABALL_KERNEL_INVERSE_SQUARE, GOOP_METABALL_BLEND_PRODUCT },
};

/* The kernels as they are usually written, before scaling. `q` is the distance over twice the radius. */
static double
get_kernel (GoopMetaballKernel kernel, double q)
{
  double rest = MAX (1 - q * q, 0);

  switch (kernel)
    {
    case GOOP_METABALL_KERNEL_BLINN:
      return exp (-4 * q * q);
    case GOOP_METABALL_KERNEL_OMURA:
      return q < 1 / 3. ? 1 - 3 * q * q : 1.5 * MAX (1 - q, 0) * MAX (1 - q, 0);
    case GOOP_METABALL_KERNEL_WYVILL:
      return rest * rest * rest;
    default:
      return 1 / MAX (q * q, 1e-20);
    }
}

Sample
reference_sample (const Variant *variant,
                  const float *balls,
                  const float *colors,
                  int n_balls,
                  double x,
                  double y)
{
  const double step = 1e-6;
  gboolean multiplies = variant->blend == GOOP_METABALL_BLEND_PRODUCT;
  double at_radius = get_kernel (variant->kernel, 0.5);
  double weights = 0;
  double gradient_x = 0;
  double gradient_y = 0;
  Sample sample = { 0 };

  for (gsize i = 0; i < (gsize) n_balls; i++)
    {
      const float *ball = &balls[3 * i];
      double across = x - ball[0];
      double down = y - ball[1];
      double distance = MAX (sqrt (across * across + down * down), step);
      double weight = get_kernel (variant->kernel, distance / (2 * ball[2])) / at_radius;
      double slope =
          (get_kernel (variant->kernel, (distance + step) / (2 * ball[2])) / at_radius - weight) / step;

      sample.field += multiplies ? log (weight) / n_balls : weight;
      slope /= multiplies ? weight * n_balls : 1;
      gradient_x += slope * across / distance;
      gradient_y += slope * down / distance;
      weights += weight;

      for (int channel = 0; colors && channel < 4; channel++)
        sample.color[channel] +=
            weight * 255 * colors[4 * i + 3] * (channel < 3 ? colors[4 * i + channel] : 1);
    }

  for (int channel = 0; channel < 4; channel++)
    sample.color[channel] /= MAX (weights, DBL_MIN);

  sample.field = multiplies ? exp (sample.field) : sample.field;
  sample.slope = hypot (gradient_x, gradient_y) * (multiplies ? sample.field : 1);
  return sample;
}

GoopMetaballSettings
make_settings (const Variant *variant, GoopMetaballStyle style)
{
  return (GoopMetaballSettings){
    .kernel = variant->kernel, .blend = variant->blend, .style = style, .outline_width = 2
  };
}

bool
draw_frame (const GoopMetaballSettings *settings,
            cairo_surface_t *surface,
            const float *balls,
            gsize n_ball_values,
            const float *colors,
            gsize n_colors,
            GError **error)
{
  GoopScratch scratch = {};
  bool drawn =
      goop_metaball_frame_draw (settings, &scratch, surface, balls, n_ball_values, colors, n_colors, error);

  goop_scratch_clear (&scratch);
  return drawn;
}

cairo_surface_t *
render_balls (const GoopMetaballSettings *settings,
              int width,
              int height,
              const float *balls,
              const float *colors,
              int n_balls)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (GError) error = NULL;

  memset (cairo_image_surface_get_data (surface), 0x5a,
          (gsize) cairo_image_surface_get_stride (surface) * height);
  draw_frame (settings, surface, balls, 3 * (gsize) n_balls, colors, colors ? n_balls : 0, &error);
  g_assert_no_error (error);
  return surface;
}

double
get_coverage (cairo_surface_t *surface, int x, int y)
{
  return (goop_test_get_pixel (surface, x, y) >> 24) / 255.;
}

void
add_variant_tests (const char *path, int n_variants, GTestDataFunc func)
{
  for (int i = 0; i < n_variants; i++)
    {
      g_autofree char *name = g_strconcat (path, "/", variants[i].name, NULL);

      g_test_add_data_func (name, &variants[i], func);
    }
}
