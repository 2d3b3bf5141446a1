/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The filter against its double-precision reference. GOOP_TEST_CASE=N replays one random case, and
 * GOOP_TEST_CASES=N runs more of them. */

#include "filter-pictures.h"
#include "filter-reference.h"
#include "goop-filter-apply.h"
#include "goop-test.h"

#include <math.h>

static void
apply (const GoopFilterSettings *filter, cairo_surface_t *source, cairo_surface_t *destination)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (goop_filter_settings_apply (filter, source, destination, &error));
  g_assert_no_error (error);
}

static double
pick (GRand *random, double least, double greatest)
{
  return least * pow (greatest / least, g_rand_double (random));
}

static GoopFilterSettings
pick_filter (GRand *random, double greatest_sigma)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  double sharpness = g_rand_boolean (random) ? 20 : pick (random, 0.5, 1000);
  int extreme = g_rand_int_range (random, 0, 24);

  filter.sigma = extreme == 0 ? 0 : pick (random, extreme < 4 ? 0.1 : 2, extreme == 4 ? greatest_sigma : 40);
  filter.sharpness = extreme == 5 ? 0 : sharpness;
  filter.offset = g_rand_int_range (random, 0, 5) ? sharpness * pow (g_rand_double (random), 1.5) : 0;
  filter.composite = g_rand_int_range (random, 0, 3);
  filter.color_space = g_rand_int_range (random, 0, 3) == 0;
  return filter;
}

static void
assert_spare_pixels_untouched (cairo_surface_t *surface)
{
  int stride = cairo_image_surface_get_stride (surface);

  for (int y = 0; y < cairo_image_surface_get_height (surface) - 1; y++)
    for (int byte = 4 * cairo_image_surface_get_width (surface); byte < stride; byte++)
      g_assert_cmpuint (cairo_image_surface_get_data (surface)[y * stride + byte], ==, 0xa5);
}

/* Returns the error as a part of the tolerance. */
static double
check_case (guint32 number)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (number);
  gboolean is_long = number % 8 == 7; /* so that it has several blocks */
  int length = is_long ? g_rand_int_range (random, 300, 2200) : (int) pick (random, 1, 200);
  int breadth = (int) pick (random, number % 3 ? 12 : 1, is_long ? 30 : 160);
  gboolean is_wide = g_rand_boolean (random);
  int width = is_wide ? length : breadth;
  int height = is_wide ? breadth : length;
  double scale = g_rand_boolean (random) ? 1 : pick (random, 0.5, 3);

  GoopFilterSettings filter = pick_filter (random, is_long ? 60 : 500);
  g_autoptr (cairo_surface_t) source =
      picture_new_guarded (width, height, g_rand_int_range (random, 0, 4), number % 2 == 0);
  g_autoptr (cairo_surface_t) result =
      picture_new_guarded (width, height, g_rand_int_range (random, 0, 20), number % 4 > 1);

  cairo_surface_set_device_scale (source, scale, number % 11 ? scale : scale * pick (random, 0.5, 2));
  picture_draw (source, g_rand_int_range (random, 0, N_TEST_PICTURES), number);
  apply (&filter, source, result);

  double error = reference_measure_error (&filter, source, result);

  if (error > reference_get_tolerance (&filter))
    g_error ("Case %u is off by %.1f/255: %d x %d at scale %g, sigma %g, k %g, b %g, composite %d, space %d",
             number, error, width, height, scale, filter.sigma, filter.sharpness, filter.offset,
             filter.composite, filter.color_space);

  g_assert_true (picture_is_premultiplied (result));
  assert_spare_pixels_untouched (result);

  apply (&filter, source, source);
  g_assert_cmpint (goop_test_compare_images (source, result), ==, 0);
  assert_spare_pixels_untouched (source);

  return error / reference_get_tolerance (&filter);
}

static guint32
get_number (const char *variable, guint32 fallback)
{
  return g_getenv (variable) ? (guint32) g_ascii_strtoull (g_getenv (variable), NULL, 10) : fallback;
}

static void
test_random (void)
{
  guint32 first = get_number ("GOOP_TEST_CASE", 0);
  guint32 count = get_number ("GOOP_TEST_CASES", g_getenv ("GOOP_TEST_CASE") ? 1 : 240);
  double worst = 0;

  for (guint32 number = first; number < first + count; number++)
    {
      double error = check_case (number);

      if (error > worst)
        g_test_message ("Case %u uses %.0f%% of the tolerance", number, 100 * (worst = error));
    }
}

/* Each side of every sigma at which the halvings change. */
static void
test_thresholds (void)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  g_autoptr (cairo_surface_t) source = picture_new (PICTURE_STRIPES, 131, 140, 1, 3);
  g_autoptr (cairo_surface_t) result = picture_new_guarded (131, 140, 0, FALSE);

  filter.offset = 4;

  for (int sigma = 3; sigma <= 64; sigma += sigma / (sigma % 3 == 0 ? 3 : 2))
    for (int side = -1; side <= 0; side++)
      {
        filter.sigma = sigma + side * 1e-6;
        apply (&filter, source, result);
        g_assert_cmpfloat (reference_measure_error (&filter, source, result), <=, 3);
      }
}

/* The cells are coarsest at three times a power of two. Checks of a period near one cell alias most there, and those
 * near four cells leave the most ripple. Each is half inked, so the cut is steep all over. */
static void
test_worst_checks (void)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;

  filter.offset = 9.5;
  filter.composite = GOOP_COMPOSITE_NONE;

  for (int cell = 2; cell <= 8; cell *= 2)
    for (int step = 0; step < 26; step++)
      for (int is_checked = 0; is_checked < 2; is_checked++)
        {
          const int size = 18 * cell;
          g_autoptr (cairo_surface_t) source = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
          g_autoptr (cairo_surface_t) result = picture_new_guarded (size, size, 0, FALSE);
          guint32 *pixels = (guint32 *) cairo_image_surface_get_data (source);
          double half_period = 0.2 * pow (1.12, step) * cell;

          for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
              pixels[y * size + x] =
                  ((int) (x / half_period) + is_checked * (int) (y / half_period)) % 2 ? 0xffffffff : 0;

          filter.sigma = 1.5 * cell;
          apply (&filter, source, result);
          g_assert_cmpfloat (reference_measure_error (&filter, source, result), <=, 3);
        }
}

static void
test_one_pixel (void)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  guint32 pixel = 0xffffffff;
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data ((guchar *) &pixel, CAIRO_FORMAT_ARGB32, 1, 1, 4);

  filter.sigma = 1.;
  filter.offset = 2.5;
  /* 255 (20 / (2 pi) - 2.5) = 174.2 */
  apply (&filter, surface, surface);
  g_assert_cmphex (pixel, ==, 0xaeaeaeae);
}

/* The cut acts on straight colour, so the rim is not dark. */
static void
test_red_stays_red (void)
{
  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 120, 120);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  int n_on_rim = 0;

  filter.offset = 3.;
  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_arc (cr, 60, 60, 35, 0, 2 * G_PI);
  cairo_fill (cr);
  apply (&filter, surface, surface);

  for (int i = 0; i < 120 * 120; i++)
    {
      guint32 pixel = goop_test_get_pixel (surface, i % 120, i / 120);

      g_assert_cmphex (pixel, ==, (pixel >> 24) * 0x01010000);
      n_on_rim += pixel != 0 && pixel != 0xffff0000;
    }

  g_assert_cmpint (n_on_rim, >, 200);
}

/* Two surfaces over one buffer, a few rows and pixels apart. */
static void
test_overlapping_surfaces (void)
{
  for (int sigma = 2; sigma <= 12; sigma += 10)
    {
      GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
      g_autofree guchar *pixels = g_malloc0 (400 * 110);
      g_autoptr (cairo_surface_t) source =
          cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, 90, 100, 400);
      g_autoptr (cairo_surface_t) result =
          cairo_image_surface_create_for_data (pixels + 2012, CAIRO_FORMAT_ARGB32, 90, 100, 400);
      g_autoptr (cairo_surface_t) original = picture_new (PICTURE_SWARM, 90, 100, 1, 5);

      filter.sigma = (double) sigma;
      picture_draw (source, PICTURE_SWARM, 5);
      apply (&filter, source, result);
      g_assert_cmpfloat (reference_measure_error (&filter, original, result), <=, 3);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/filter/accuracy/random", test_random);
  g_test_add_func ("/filter/accuracy/thresholds", test_thresholds);
  g_test_add_func ("/filter/accuracy/worst-checks", test_worst_checks);
  g_test_add_func ("/filter/accuracy/one-pixel", test_one_pixel);
  g_test_add_func ("/filter/accuracy/red-stays-red", test_red_stays_red);
  g_test_add_func ("/filter/accuracy/overlapping-surfaces", test_overlapping_surfaces);

  return g_test_run ();
}
