/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "peer-gsk.h"

#include "goop-test.h"

#include <math.h>

/* What a blur node's radius means depends on GTK's version, so measure it on a blurred edge, whose quartiles are
 * 1.349 sigmas apart. A variance would come out too small, because GTK rounds the tails away. */
static double
measure_sigma (float radius)
{
  int reach = (int) (4 * radius) + 8;
  int bar = 2 * reach;
  GskRenderNode *color =
      gsk_color_node_new (&(GdkRGBA){ 1, 1, 1, 1 }, &GRAPHENE_RECT_INIT (reach, -reach, bar, 2 * reach));
  GskRenderNode *blur = gsk_blur_node_new (color, radius);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * reach + bar, 2 * reach);
  cairo_t *cr = cairo_create (surface);
  double spread = 0;

  cairo_translate (cr, 0, reach);
  gsk_render_node_draw (blur, cr);

  for (int x = 0; x < 2 * reach; x++)
    {
      double alpha = (goop_test_get_pixel (surface, x, reach) >> 24) / 255.;
      double next = (goop_test_get_pixel (surface, x + 1, reach) >> 24) / 255.;

      if (next > alpha)
        spread += (CLAMP (next, 0.25, 0.75) - CLAMP (alpha, 0.25, 0.75)) / (next - alpha);
      else if (alpha > 0.25 && alpha < 0.75)
        spread += 1;
    }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  gsk_render_node_unref (blur);
  gsk_render_node_unref (color);
  return spread / 1.349;
}

static float
match_radius (double sigma)
{
  double guess = sigma * 20 / measure_sigma (20);
  double least_miss = G_MAXDOUBLE;
  float best = 0;

  for (int step = -4; step <= 4; step++)
    {
      float radius = (float) (guess * (1 + step / 20.));
      double miss = fabs (measure_sigma (radius) - sigma);

      if (miss < least_miss)
        {
          least_miss = miss;
          best = radius;
        }
    }

  return best;
}

GskRenderNode *
peer_gsk_new_node (GskRenderNode *child, GoopFilter *filter, double sigma)
{
  const float rows[16] = { [0] = 1, [5] = 1, [10] = 1, [15] = (float) goop_filter_get_sharpness (filter) };
  GskRenderNode *blur = gsk_blur_node_new (child, match_radius (sigma));
  graphene_matrix_t matrix;
  graphene_vec4_t offset;
  GskRenderNode *node = gsk_color_matrix_node_new (
      blur, graphene_matrix_init_from_float (&matrix, rows),
      graphene_vec4_init (&offset, 0, 0, 0, (float) -goop_filter_get_offset (filter)));

  gsk_render_node_unref (blur);
  return node;
}
