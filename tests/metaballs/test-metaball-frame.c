/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One picture: its colours, the surfaces it takes, and bad input. */

#include "goop-error.h"
#include "goop-memory.h"
#include "goop-test.h"
#include "metaball-reference.h"

#include <math.h>
#include <string.h>

#define SIZE 64
#define OLD_PIXEL 0x5a5a5a5a

static const float one_ball[] = { 32.5F, 32.5F, 20 };
static const float red[] = { 1, 0, 0, 1 };

static void
test_default_bands (void)
{
  GoopMetaballSettings settings = make_settings (variants, GOOP_METABALL_STYLE_BANDS);
  g_autoptr (cairo_surface_t) surface = render_balls (&settings, 2 * SIZE, SIZE, one_ball, red, 1);
  static const int distances[] = { 0, 22, 27, 33, 40 };
  static const guint32 expected[] = { 0xffff0000, 0x42420000, 0x1f1f0000, 0x0d0d0000, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (distances); i++)
    g_assert_cmphex (goop_test_get_pixel (surface, 32 + distances[i], 32), ==, expected[i]);
}

static void
test_colors_repeat (void)
{
  GoopMetaballSettings settings = make_settings (&variants[3], GOOP_METABALL_STYLE_FILL);
  const float balls[] = { 10, 10, 4, 30, 10, 4, 50, 10, 4 };
  const float colors[] = { 1, 0, 0, 1, 0, 1, 0, 0.2F };
  g_autoptr (cairo_surface_t) surface = render_balls (&settings, SIZE, SIZE, balls, NULL, 3);

  g_assert_cmphex (goop_test_get_pixel (surface, 30, 10), ==, 0xff000000);

  g_assert_true (draw_frame (&settings, surface, balls, 9, colors, 2, NULL));
  g_assert_cmphex (goop_test_get_pixel (surface, 10, 10), ==, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (surface, 30, 10), ==, 0x33003300);
  g_assert_cmphex (goop_test_get_pixel (surface, 50, 10), ==, 0xffff0000);
}

static void
test_device_transform (void)
{
  GoopMetaballSettings settings = make_settings (variants, GOOP_METABALL_STYLE_OUTLINE);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 100);

  cairo_surface_set_device_scale (surface, 1.5, 1.5);
  cairo_surface_set_device_offset (surface, 4, -3);
  g_assert_true (draw_frame (&settings, surface, one_ball, 3, red, 1, NULL));

  settings.outline_width = 3;
  g_autoptr (cairo_surface_t) expected =
      render_balls (&settings, 100, 100, (float[]){ 52.75F, 45.75F, 30 }, red, 1);
  g_assert_cmpint (goop_test_compare_images (surface, expected), ==, 0);

  /* An ellipse, upside down. */
  settings.style = GOOP_METABALL_STYLE_FILL;
  cairo_surface_set_device_scale (surface, 1, -2);
  cairo_surface_set_device_offset (surface, 0, 115.5);
  g_assert_true (draw_frame (&settings, surface, one_ball, 3, red, 1, NULL));
  g_assert_cmpfloat_with_epsilon (get_coverage (surface, 52, 50), 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon (get_coverage (surface, 32, 90), 0.5, 0.01);
}

static void
test_padded_stride (void)
{
  enum
  {
    WIDTH = 37,
    STRIDE = 41
  };
  GoopMetaballSettings settings = {};
  g_autofree guint32 *pixels =
      memset (g_new (guint32, STRIDE * SIZE), OLD_PIXEL & 255, sizeof *pixels * STRIDE * SIZE);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data ((guint8 *) pixels, CAIRO_FORMAT_ARGB32, WIDTH, SIZE, 4 * STRIDE);
  g_autoptr (cairo_surface_t) expected = render_balls (&settings, WIDTH, SIZE, one_ball, red, 1);

  g_assert_true (draw_frame (&settings, surface, one_ball, 3, red, 1, NULL));
  g_assert_cmpint (goop_test_compare_images (surface, expected), ==, 0);

  for (int i = 0; i < STRIDE * SIZE; i++)
    if (i % STRIDE >= WIDTH)
      g_assert_cmphex (pixels[i], ==, OLD_PIXEL);
}

static void
assert_error (int code, const float *balls, gsize n_ball_values, const float *colors, gsize n_colors)
{
  GoopMetaballSettings settings = {};
  guint32 pixel = OLD_PIXEL;
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data ((guint8 *) &pixel, CAIRO_FORMAT_ARGB32, 1, 1, 4);
  g_autoptr (GError) error = NULL;

  g_assert_false (draw_frame (&settings, surface, balls, n_ball_values, colors, n_colors, &error));
  g_assert_error (error, GOOP_ERROR, code);
  g_assert_cmphex (pixel, ==, OLD_PIXEL);
}

static void
test_errors (void)
{
  static const float bad_values[] = { NAN, INFINITY, -INFINITY };
  g_autofree float *many = g_new0 (float, 3 * (GOOP_METABALL_MAX_BALLS + 1));

  for (gsize i = 0; i < G_N_ELEMENTS (bad_values); i++)
    for (int place = 0; place < 4; place++)
      {
        float values[] = { 1, 1, 1, 1 };

        values[place] = bad_values[i];
        assert_error (GOOP_ERROR_INVALID_VALUE, one_ball, 3, values, 1);
        if (place < 3)
          assert_error (GOOP_ERROR_INVALID_VALUE, values, 3, NULL, 0);
      }

  assert_error (GOOP_ERROR_INVALID_VALUE, (float[]){ 1, 1, -1 }, 3, NULL, 0);
  assert_error (GOOP_ERROR_INVALID_VALUE, one_ball, 2, NULL, 0);
  assert_error (GOOP_ERROR_INVALID_VALUE, one_ball, 3, (float[]){ 255, 0, 0, 255 }, 1);
  assert_error (GOOP_ERROR_TOO_LARGE, many, 3 * (gsize) (GOOP_METABALL_MAX_BALLS + 1), NULL, 0);

  goop_memory_set_limit (0);
  assert_error (GOOP_ERROR_NO_MEMORY, one_ball, 3, NULL, 0);
  goop_memory_set_limit (G_MAXSSIZE);
}

static void
test_surfaces (void)
{
  GoopMetaballSettings settings = {};
  g_autoptr (cairo_surface_t) empty = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 0, 5);
  g_autoptr (cairo_surface_t) opaque = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 5, 5);
  g_autoptr (GError) error = NULL;

  g_assert_true (draw_frame (&settings, empty, one_ball, 3, NULL, 0, NULL));
  g_assert_false (draw_frame (&settings, opaque, one_ball, 3, NULL, 0, &error));
  g_assert_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE);
}

static void
assert_same_picture (const GoopMetaballSettings *settings,
                     const float *balls,
                     int n_balls,
                     const float *others,
                     int n_others)
{
  g_autoptr (cairo_surface_t) first = render_balls (settings, SIZE, SIZE, balls, NULL, n_balls);
  g_autoptr (cairo_surface_t) second = render_balls (settings, SIZE, SIZE, others, NULL, n_others);

  g_assert_cmpint (goop_test_compare_images (first, second), <=, 1);
}

static void
assert_plain (const GoopMetaballSettings *settings, const float *balls, int n_balls, guint32 pixel)
{
  g_autoptr (cairo_surface_t) surface = render_balls (settings, SIZE, SIZE, balls, NULL, n_balls);

  for (int i = 0; i < SIZE * SIZE; i++)
    g_assert_cmphex (goop_test_get_pixel (surface, i % SIZE, i / SIZE), ==, pixel);
}

static void
test_extreme_balls (gconstpointer data)
{
  const Variant *variant = data;

  for (GoopMetaballStyle style = 0; style <= GOOP_METABALL_STYLE_BANDS; style++)
    {
      GoopMetaballSettings settings = make_settings (variant, style);
      guint32 inside = style == GOOP_METABALL_STYLE_OUTLINE ? 0 : 0xff000000;

      assert_plain (&settings, NULL, 0, 0);
      assert_plain (&settings, (float[]){ 32.5F, 32.5F, 0 }, 1, 0);
      assert_plain (&settings, (float[]){ 32.5F, 32.5F, FLT_MIN }, 1, 0);
      assert_plain (&settings, (float[]){ 1e9F, -1e9F, 20 }, 1, 0);
      assert_plain (&settings, (float[]){ FLT_MAX, -FLT_MAX, 1e30F }, 1, 0);
      assert_plain (&settings, (float[]){ 32.5F, 32.5F, FLT_MAX }, 1, inside);
      assert_plain (&settings, (float[]){ 1e30F, 0, 2e30F }, 1, inside);
      assert_same_picture (&settings, (float[]){ 32.5F, 32.5F, 20, 9, 9, 0 }, 2, one_ball, 1);

      if (variant->blend == GOOP_METABALL_BLEND_SUM)
        assert_same_picture (&settings, (float[]){ 32.5F, 32.5F, 20, 1e11F, 9, 20, 9, -FLT_MAX, 20 }, 3,
                             one_ball, 1);
    }
}

/* All are on the centre of one pixel. */
static void
test_coincident_balls (gconstpointer variant)
{
  const int n_balls = 500;
  g_autofree float *balls = g_new (float, 3 * (gsize) n_balls);
  GoopMetaballSettings settings = make_settings (variant, GOOP_METABALL_STYLE_FILL);

  for (gsize i = 0; i < (gsize) n_balls; i++)
    memcpy (&balls[3 * i], (float[]){ 32.5F, 32.5F, 1.25F }, sizeof one_ball);

  g_autoptr (cairo_surface_t) surface = render_balls (&settings, SIZE, SIZE, balls, NULL, n_balls);

  for (int x = 0; x < SIZE; x++)
    {
      gboolean nearer_is_outside =
          reference_sample (variant, balls, NULL, n_balls, 32.5 + MAX (abs (x - 32) - 1, 0), 32.5).field < 1;
      gboolean further_is_inside =
          reference_sample (variant, balls, NULL, n_balls, 32.5 + abs (x - 32) + 1, 32.5).field > 1;

      if (nearer_is_outside || further_is_inside)
        g_assert_cmpfloat (get_coverage (surface, x, 32), ==, further_is_inside);
    }
}

static void
test_most_balls (void)
{
  GoopMetaballSettings settings = {};
  g_autofree float *balls = g_new (float, 3 * (gsize) GOOP_METABALL_MAX_BALLS);

  /* Inverse squares in one place make one ball of their whole area, here with its edge in the picture. */
  for (gsize i = 0; i < GOOP_METABALL_MAX_BALLS; i++)
    memcpy (&balls[3 * i], (float[]){ -1967.5F, 32.5F, 2000 / sqrtf (GOOP_METABALL_MAX_BALLS) },
            sizeof one_ball);

  g_autoptr (cairo_surface_t) surface =
      render_balls (&settings, SIZE, SIZE, balls, NULL, GOOP_METABALL_MAX_BALLS);

  g_assert_cmpfloat (get_coverage (surface, 28, 32), ==, 1);
  g_assert_cmpfloat (get_coverage (surface, 36, 32), ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/metaball-frame/default-bands", test_default_bands);
  g_test_add_func ("/metaball-frame/colors-repeat", test_colors_repeat);
  g_test_add_func ("/metaball-frame/device-transform", test_device_transform);
  g_test_add_func ("/metaball-frame/padded-stride", test_padded_stride);
  g_test_add_func ("/metaball-frame/errors", test_errors);
  g_test_add_func ("/metaball-frame/surfaces", test_surfaces);
  g_test_add_func ("/metaball-frame/most-balls", test_most_balls);
  add_variant_tests ("/metaball-frame/extreme-balls", N_VARIANTS, test_extreme_balls);
  add_variant_tests ("/metaball-frame/coincident-balls", N_VARIANTS, test_coincident_balls);

  return g_test_run ();
}
