/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "filter-timing.h"

#include "goop-bench.h"

#include <string.h>

void
trial_init (Trial *trial, PictureKind kind, int width, int height, double scale, double sigma)
{
  *trial =
      (Trial){ g_object_new (GOOP_TYPE_FILTER, "sigma", sigma, NULL),
               { picture_new (kind, width, height, scale, 1), picture_new (kind, width, height, scale, 2) },
               cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height) };
}

void
trial_clear (Trial *trial)
{
  g_object_unref (trial->filter);
  cairo_surface_destroy (trial->sources[0]);
  cairo_surface_destroy (trial->sources[1]);
  cairo_surface_destroy (trial->result);
}

void
trial_filter_both (gpointer data)
{
  Trial *trial = data;

  for (int i = 1; i >= 0; i--)
    g_assert_true (goop_filter_apply (trial->filter, trial->sources[i], trial->result, NULL));
}

static void
copy_both (gpointer data)
{
  Trial *trial = data;
  gsize size =
      (gsize) cairo_image_surface_get_stride (trial->result) * cairo_image_surface_get_height (trial->result);

  for (int i = 1; i >= 0; i--)
    memcpy (cairo_image_surface_get_data (trial->result), cairo_image_surface_get_data (trial->sources[i]),
            size);
}

double
trial_time_filter (Trial *trial)
{
  return goop_bench_time (trial_filter_both, trial) / 2;
}

double
trial_time_memcpy (Trial *trial)
{
  return goop_bench_time (copy_both, trial) / 2;
}
