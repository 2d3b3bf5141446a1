/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The filter on surfaces: its errors, its memory and its threads. */

#include "filter-pictures.h"
#include "goop-error.h"
#include "goop-filter-apply.h"
#include "goop-memory.h"
#include "goop-test.h"
#include "goop-workers.h"

#include <pthread.h>

static void
assert_refused (cairo_surface_t *source, cairo_surface_t *destination, GoopError code)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  g_autoptr (GError) error = NULL;

  g_assert_false (goop_filter_settings_apply (&filter, source, destination, &error));
  g_assert_error (error, GOOP_ERROR, (int) code);
  goop_filter_drop_scratch ();
}

static void
test_bad_surfaces (void)
{
  g_autoptr (cairo_surface_t) good = picture_new (PICTURE_NOISE, 8, 8, 1, 1);
  g_autoptr (cairo_surface_t) original = picture_new (PICTURE_NOISE, 8, 8, 1, 1);
  g_autoptr (cairo_surface_t) squashed = picture_new (PICTURE_NOISE, 8, 8, 1, 1);
  cairo_surface_t *bad[] = {
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 8, 8), /* finished below, like the next */
    picture_new_guarded (8, 8, 0, FALSE),
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8, 8),
    cairo_image_surface_create (CAIRO_FORMAT_A8, 8, 8),
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 9, 8),
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, -1, 8),
    cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL),
    cairo_surface_create_for_rectangle (original, 0, 0, 8, 8),
  };

  cairo_surface_finish (bad[0]);
  cairo_surface_finish (bad[1]);

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      assert_refused (bad[i], good, GOOP_ERROR_INVALID_SURFACE);
      assert_refused (good, bad[i], GOOP_ERROR_INVALID_SURFACE);
      cairo_surface_destroy (bad[i]);
    }

  cairo_surface_set_device_scale (squashed, 1, 3);
  assert_refused (squashed, good, GOOP_ERROR_INVALID_SURFACE);

  goop_memory_set_limit (100);
  assert_refused (good, good, GOOP_ERROR_NO_MEMORY);
  goop_memory_set_limit (G_MAXSSIZE);

  g_assert_cmpint (goop_test_compare_images (good, original), ==, 0);
}

static void
test_extreme_surfaces (void)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  g_autoptr (cairo_surface_t) empty = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 0, 5);
  g_autoptr (cairo_surface_t) magnified = picture_new (PICTURE_SOLID, 40, 40, 1, 1);

  g_assert_true (goop_filter_settings_apply (&filter, empty, empty, NULL));

  cairo_surface_set_device_scale (magnified, 1e30, 1e30);
  g_assert_true (goop_filter_settings_apply (&filter, magnified, magnified, NULL));
  g_assert_cmphex (goop_test_get_pixel (magnified, 20, 20), ==, 0);
}

static void
test_scratch (void)
{
  const int sizes[][2] = { { 1, 1 }, { 32767, 1 }, { 1, 32767 }, { 16000, 3 }, { 320, 320 }, { 701, 403 } };
  const double sigmas[] = { 0, 3.99, 7.99, 15.99, 31.99, 500 };

  goop_filter_drop_scratch ();
  goop_workers_set_count (GOOP_MAX_WORKERS);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes) * G_N_ELEMENTS (sigmas) * 2; i++)
    {
      const int *size = sizes[i / 2 / G_N_ELEMENTS (sigmas)];
      g_autoptr (cairo_surface_t) surface =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size[0], size[1]);
      GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;

      filter.sigma = sigmas[i / 2 % G_N_ELEMENTS (sigmas)];
      filter.color_space = (int) (i % 2);
      g_assert_true (goop_filter_settings_apply (&filter, surface, surface, NULL));
      g_assert_cmpuint (goop_memory_get_held (), >, 0);
      g_assert_cmpuint (goop_memory_get_held (), <=, 8 * size[0] * size[1] + 1000000);

      gsize n_allocations = goop_memory_get_allocations ();

      g_assert_true (goop_filter_settings_apply (&filter, surface, surface, NULL));
      g_assert_cmpuint (goop_memory_get_allocations (), ==, n_allocations);

      goop_filter_drop_scratch ();
      g_assert_cmpuint (goop_memory_get_held (), ==, 0);
    }

  goop_workers_set_count (0);
}

typedef struct
{
  double sigma;
  cairo_surface_t *result;
} Variant;

static gpointer
filter_variant (gpointer data)
{
  Variant *variant = data;
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;

  filter.sigma = variant->sigma;
  filter.offset = 5.;
  for (int round = 0; round < 2; round++)
    g_assert_true (goop_filter_settings_apply (&filter, variant->result, variant->result, NULL));

  return NULL;
}

/* One worker and one filter at a time, against several workers and all filters at once. */
static void
test_threads (void)
{
  const double sigmas[] = { 2, 5, 12, 40 };
  const int worker_counts[] = { 1, 2, 7 };
  Variant variants[G_N_ELEMENTS (worker_counts)][G_N_ELEMENTS (sigmas)];
  pthread_t threads[G_N_ELEMENTS (sigmas)];

  for (gsize round = 0; round < G_N_ELEMENTS (worker_counts); round++)
    {
      goop_workers_set_count (worker_counts[round]);

      for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
        variants[round][i] = (Variant){ sigmas[i], picture_new (PICTURE_SWARM, 1101, 607, 1, 9) };

      for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
        if (round == 2)
          g_assert_cmpint (pthread_create (&threads[i], NULL, filter_variant, &variants[round][i]), ==, 0);
        else
          filter_variant (&variants[round][i]);

      for (gsize i = 0; i < G_N_ELEMENTS (sigmas) && round == 2; i++)
        pthread_join (threads[i], NULL);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
    for (gsize round = G_N_ELEMENTS (worker_counts); round-- > 0;)
      {
        g_assert_cmpint (goop_test_compare_images (variants[0][i].result, variants[round][i].result), ==, 0);
        cairo_surface_destroy (variants[round][i].result);
      }

  goop_workers_set_count (0);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/filter/bad-surfaces", test_bad_surfaces);
  g_test_add_func ("/filter/extreme-surfaces", test_extreme_surfaces);
  g_test_add_func ("/filter/scratch", test_scratch);
  g_test_add_func ("/filter/threads", test_threads);

  return g_test_run ();
}
