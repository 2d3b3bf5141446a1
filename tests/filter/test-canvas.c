/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* GoopCanvas, and the geometry of the goo that it shows: radii, padding, outlines and smooth motion. */

#include "filter-pictures.h"
#include "goop-canvas.h"
#include "goop-error.h"
#include "goop-memory.h"
#include "goop-test.h"

#include <math.h>

#define SIZE 200

static GoopCanvas *
new_canvas (double sigma, double sharpness, double offset)
{
  g_autoptr (GoopFilter) filter =
      g_object_new (GOOP_TYPE_FILTER, "sigma", sigma, "sharpness", sharpness, "offset", offset, NULL);
  GoopCanvas *canvas = goop_canvas_new (filter);

  goop_canvas_set_color (canvas, 1, 0, 0, 1);
  return canvas;
}

static cairo_surface_t *
paint (GoopCanvas *canvas, double scale)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (SIZE * scale), (int) (SIZE * scale));

  cairo_surface_set_device_scale (surface, scale, scale);

  g_autoptr (cairo_t) cr = cairo_create (surface);

  g_assert_true (goop_canvas_paint (canvas, cr, NULL));
  return surface;
}

static cairo_surface_t *
paint_disc (GoopCanvas *canvas, double x, double radius, double scale)
{
  g_assert_true (
      goop_canvas_begin (canvas, x - radius, SIZE / 2. - radius, 2 * radius, 2 * radius, scale, NULL));
  goop_canvas_add_disc (canvas, x, SIZE / 2., radius);
  return paint (canvas, scale);
}

/* The logical area that one channel covers, and optionally the x of its centre. */
static double
measure (cairo_surface_t *surface, int channel_shift, double *centre)
{
  int size = cairo_image_surface_get_width (surface);
  double scale = (double) size / SIZE;
  double area = 0;
  double moment = 0;

  for (int i = 0; i < size * size; i++)
    {
      double coverage = (goop_test_get_pixel (surface, i % size, i / size) >> channel_shift & 255) / 255.;

      area += coverage;
      moment += coverage * (i % size + 0.5);
    }

  if (centre)
    *centre = moment / area / scale;

  return area / (scale * scale);
}

static double
measure_radius (GoopCanvas *canvas, double radius, double scale)
{
  g_autoptr (cairo_surface_t) surface = paint_disc (canvas, SIZE / 2., radius, scale);

  return sqrt (measure (surface, 24, NULL) / G_PI);
}

/* With sigma 0, k 1 and b 0, the goo alone is the source. */
static void
test_shapes_match_cairo (void)
{
  g_autoptr (GoopCanvas) canvas = new_canvas (0, 1, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  goop_filter_set_composite (goop_canvas_get_filter (canvas), GOOP_COMPOSITE_NONE);

  for (int round = 0; round < 12; round++)
    {
      double scale = 1 + round % 3 / 2.;
      g_autoptr (cairo_surface_t) expected =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (SIZE * scale), (int) (SIZE * scale));
      g_autoptr (cairo_t) cr = cairo_create (expected);

      cairo_scale (cr, scale, scale);
      cairo_set_tolerance (cr, 0.005);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      g_assert_true (goop_canvas_begin (canvas, 0, 0, SIZE, SIZE, scale, NULL));

      for (int i = 0; i < 4; i++)
        {
          double values[8];

          for (int j = 0; j < 8; j++)
            values[j] = g_rand_double (random);

          double x = SIZE * values[0];
          double y = SIZE * values[1];
          double end_x = i % 2 ? SIZE * values[2] : x;
          double end_y = i % 2 ? SIZE * values[3] : y;
          double radius = 2 + 40 * values[4] * values[4];

          goop_canvas_set_color (canvas, values[5], values[6], values[7], i < 2 ? 1 : 0.6);
          goop_canvas_add_pill (canvas, x, y, end_x, end_y, radius);

          cairo_set_source_rgba (cr, values[5], values[6], values[7], i < 2 ? 1 : 0.6);
          cairo_set_line_width (cr, 2 * radius);
          cairo_move_to (cr, x, y);
          cairo_line_to (cr, end_x, end_y);
          cairo_stroke (cr);
        }

      g_autoptr (cairo_surface_t) actual = paint (canvas, scale);

      /* A ramp along the distance differs from a square pixel's coverage by up to 4.3%, and Cairo samples rows. */
      g_assert_cmpint (goop_test_compare_images (actual, expected), <=, 24);
      g_assert_cmpfloat_with_epsilon (measure (actual, 24, NULL), measure (expected, 24, NULL), 8);
      g_assert_true (picture_is_premultiplied (actual));
    }
}

static void
test_context_and_shapes_mix (void)
{
  g_autoptr (GoopCanvas) canvas = new_canvas (4, 20, 9);

  g_assert_true (goop_canvas_begin (canvas, 20.3, 30.7, 150, 100, 1.5, NULL));

  cairo_t *cr = goop_canvas_get_context (canvas);

  goop_canvas_add_disc (canvas, 60, 80, 30);
  cairo_set_source_rgb (cr, 0, 0, 1);
  cairo_rectangle (cr, 60, 60, 100, 40);
  cairo_fill (cr);
  goop_canvas_add_disc (canvas, 140, 80, 10);
  goop_canvas_add_disc (canvas, NAN, 80, 10);
  goop_canvas_add_pill (canvas, 0, 0, INFINITY, 0, 10);
  goop_canvas_add_disc (canvas, 100, 80, -10);

  g_autoptr (cairo_surface_t) surface = paint (canvas, 1.5);

  g_assert_cmphex (goop_test_get_pixel (surface, 89, 120), ==, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (surface, 90, 120), ==, 0xff0000ff);
  g_assert_cmphex (goop_test_get_pixel (surface, 150, 120), ==, 0xff0000ff);
  g_assert_cmphex (goop_test_get_pixel (surface, 210, 120), ==, 0xffff0000);
}

/* Asking for the context makes the frame one piece. Shapes cross the frame's edge, which clips them. */
static void
test_islands_change_nothing (void)
{
  g_autoptr (GoopCanvas) canvas = goop_canvas_new (NULL);

  for (int round = 0; round < 24; round++)
    {
      double scale = 1 + round % 4 / 2.;
      cairo_surface_t *results[2];

      g_object_set (goop_canvas_get_filter (canvas), "sigma", 1 + round / 6., "offset", round % 4 * 3.,
                    "composite", round % 3, "padding", round % 5 - 1., NULL);

      for (int whole = 0; whole < 2; whole++)
        {
          g_autoptr (GRand) random = g_rand_new_with_seed (round);

          g_assert_true (goop_canvas_begin (canvas, 20.3, 10.6, 160, 170, scale, NULL));
          for (int i = 0; i < 7; i++)
            {
              double x = g_rand_double_range (random, 0, SIZE);

              goop_canvas_set_color (canvas, 1, round % 2 * i / 7., 0.2, i % 3 ? 1 : 0.8);
              goop_canvas_add_disc (canvas, x, g_rand_double_range (random, 0, SIZE), 8 + i);
            }

          if (whole)
            goop_canvas_get_context (canvas);
          results[whole] = paint (canvas, scale);
        }

      g_assert_cmpint (goop_test_compare_images (results[0], results[1]), <=, 3);
      cairo_surface_destroy (results[0]);
      cairo_surface_destroy (results[1]);
    }
}

static void
test_operator_applies_once (void)
{
  g_autoptr (GoopCanvas) canvas = new_canvas (2, 20, 9);
  g_autoptr (cairo_surface_t) surface = picture_new (PICTURE_SOLID, SIZE, SIZE, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  g_assert_true (goop_canvas_begin (canvas, 0, 0, SIZE, SIZE, 1, NULL));
  goop_canvas_add_disc (canvas, 30, 30, 15);
  goop_canvas_add_disc (canvas, 170, 170, 15);
  g_assert_true (goop_canvas_paint (canvas, cr, NULL));

  g_assert_cmphex (goop_test_get_pixel (surface, 30, 30), ==, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (surface, 100, 100), ==, 0);
  g_assert_cmphex (goop_test_get_pixel (surface, 170, 170), ==, 0xffff0000);
}

/* A recording is replayed after the canvas has drawn something else into the same memory. */
static void
test_recorded_frame_lasts (void)
{
  g_autoptr (GoopCanvas) canvas = new_canvas (12, 20, 9);
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr (cairo_surface_t) replayed = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  g_autoptr (cairo_t) record = cairo_create (recording);
  g_autoptr (cairo_t) replay = cairo_create (replayed);

  g_assert_true (goop_canvas_begin (canvas, 0, 0, SIZE, SIZE, 1, NULL));
  goop_canvas_add_disc (canvas, 100, 100, 50);
  g_assert_true (goop_canvas_paint (canvas, record, NULL));
  g_assert_true (goop_canvas_begin (canvas, 0, 0, SIZE, SIZE, 1, NULL));

  cairo_set_source_surface (replay, recording, 0, 0);
  cairo_paint (replay);
  g_assert_cmphex (goop_test_get_pixel (replayed, 100, 100), ==, 0xffff0000);
}

static void
assert_refused (GoopCanvas *canvas, double width, double scale, GoopError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (goop_canvas_begin (canvas, 0, 0, width, 100, scale, &error));
  g_assert_error (error, GOOP_ERROR, (int) code);
}

static void
test_bad_frames (void)
{
  GoopCanvas *canvas = goop_canvas_new (NULL);

  assert_refused (canvas, NAN, 1, GOOP_ERROR_INVALID_VALUE);
  assert_refused (canvas, -1, 1, GOOP_ERROR_INVALID_VALUE);
  assert_refused (canvas, 100, 0, GOOP_ERROR_INVALID_VALUE);
  assert_refused (canvas, 40000, 1, GOOP_ERROR_TOO_LARGE);
  assert_refused (canvas, 1e300, 1, GOOP_ERROR_TOO_LARGE);

  goop_memory_set_limit (100);
  assert_refused (canvas, 100, 1, GOOP_ERROR_NO_MEMORY);
  goop_memory_set_limit (G_MAXSSIZE);

  goop_filter_set_padding (goop_canvas_get_filter (canvas), 0);
  g_assert_cmpfloat (measure_radius (canvas, 0, 1), ==, 0);
  g_assert_cmpfloat (measure_radius (canvas, 40, 1), >, 30);

  gsize n_allocations = goop_memory_get_allocations ();

  g_assert_cmpfloat (measure_radius (canvas, 40, 1), >, 30);
  g_assert_cmpuint (goop_memory_get_allocations (), ==, n_allocations);

  goop_test_assert_finalized (canvas);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static void
test_source_radius (void)
{
  const double settings[][3] = { { 12, 20, 9 }, { 3, 20, 9 }, { 8, 40, 8 }, { 16, 60, 40 } };

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    for (int radius = 12; radius < 60; radius += 22)
      {
        g_autoptr (GoopCanvas) canvas = new_canvas (settings[i][0], settings[i][1], settings[i][2]);
        double drawn = goop_filter_get_source_radius (goop_canvas_get_filter (canvas), radius);

        g_assert_cmpfloat_with_epsilon (measure_radius (canvas, drawn, 1 + (double) i / 2), radius, 0.1);
      }

  g_autoptr (GoopCanvas) canvas = goop_canvas_new (NULL);

  g_assert_cmpfloat (measure_radius (canvas, 13, 1), ==, 0);
  g_assert_cmpfloat_with_epsilon (measure_radius (canvas, 22, 1), 19, 0.3);
  g_assert_cmpfloat_with_epsilon (goop_filter_get_source_radius (goop_canvas_get_filter (canvas), 0), 13.62,
                                  0.01);
}

static void
test_padding (void)
{
  const double settings[][4] = {
    { 12, 20, 4, 0 }, { 8, 20, 0, 0 }, { 10, 255, 1, 0 }, { 6, 20, 9, 8 }, { 0.6, 20, 0, 0 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GoopCanvas) canvas = new_canvas (settings[i][0], settings[i][1], settings[i][2]);
      GoopFilter *filter = goop_canvas_get_filter (canvas);

      goop_filter_set_outline_width (filter, settings[i][3]);

      g_autoptr (cairo_surface_t) automatic = paint_disc (canvas, 100, 50, 1);

      goop_filter_set_padding (filter, 60);

      g_autoptr (cairo_surface_t) ample = paint_disc (canvas, 100, 50, 1);

      goop_filter_set_padding (filter, 0);

      g_autoptr (cairo_surface_t) sliced = paint_disc (canvas, 100, 50, 1);

      g_assert_cmpfloat (goop_test_compare_images (automatic, ample), <=, MAX (2, 0.1 * settings[i][1]));
      g_assert_cmphex (goop_test_get_pixel (automatic, 150, 100) >> 24, ==, 255);
      g_assert_cmphex (goop_test_get_pixel (sliced, 149, 100) >> 24, ==, 255);
      g_assert_cmphex (goop_test_get_pixel (sliced, 150, 100), ==, 0);
    }

  g_autoptr (GoopFilter) fat = g_object_new (GOOP_TYPE_FILTER, "offset", 4., NULL);
  g_autoptr (GoopFilter) barren = g_object_new (GOOP_TYPE_FILTER, "sharpness", 0., NULL);

  g_assert_cmpfloat_with_epsilon (goop_filter_get_reach (fat), 12 * 0.8413, 0.01);
  g_assert_cmpfloat (goop_filter_get_reach (barren), ==, 0);
}

static void
test_outline_width (void)
{
  const double cases[][4] = {
    /* sigma, radius, width, scale */
    { 12, 20, 2, 1 }, { 12, 80, 2, 1 }, { 12, 40, 1, 2 }, { 12, 50, 8, 1.5 }, { 5, 30, 2, 1 },
    { 3, 30, 2, 1 },  { 2, 10, 3, 1 },  { 1, 30, 2, 1 },  { 30, 60, 3, 1 },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      const double *values = cases[i / 2];
      g_autoptr (GoopCanvas) canvas = new_canvas (values[0], 20, 9);
      GoopFilter *filter = goop_canvas_get_filter (canvas);
      double drawn = goop_filter_get_source_radius (filter, values[1]);

      g_object_set (filter, "outline-width", values[2], "outline-color", &(GdkRGBA){ 0, 0, 1, 1 },
                    "color-space", (int) (i % 2), NULL);

      g_autoptr (cairo_surface_t) surface = paint_disc (canvas, 100, drawn, values[3]);
      int middle = (int) (100 * values[3]);

      g_assert_cmpfloat_with_epsilon (measure (surface, 0, NULL) / (2 * G_PI * values[1]), values[2], 0.25);
      g_assert_cmphex (goop_test_get_pixel (surface, middle, middle), ==, 0xffff0000);
      g_assert_true (picture_is_premultiplied (surface));
    }
}

/* A disc crosses a whole coarse cell in small steps, and neither pulses nor lurches. */
static void
test_no_shimmer (void)
{
  g_autoptr (GoopCanvas) canvas = new_canvas (16, 20, 9);
  double first_area = 0;

  for (int step = 0; step < 24; step++)
    {
      g_autoptr (cairo_surface_t) surface = paint_disc (canvas, 96 + step * 0.37, 30, 1);
      double centre;
      double area = measure (surface, 24, &centre);

      first_area = step == 0 ? area : first_area;
      g_assert_cmpfloat_with_epsilon (area / first_area, 1, 1e-3);
      g_assert_cmpfloat_with_epsilon (centre, 96 + step * 0.37, 0.01);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/canvas/shapes-match-cairo", test_shapes_match_cairo);
  g_test_add_func ("/canvas/context-and-shapes-mix", test_context_and_shapes_mix);
  g_test_add_func ("/canvas/islands-change-nothing", test_islands_change_nothing);
  g_test_add_func ("/canvas/operator-applies-once", test_operator_applies_once);
  g_test_add_func ("/canvas/recorded-frame-lasts", test_recorded_frame_lasts);
  g_test_add_func ("/canvas/bad-frames", test_bad_frames);
  g_test_add_func ("/canvas/source-radius", test_source_radius);
  g_test_add_func ("/canvas/padding", test_padding);
  g_test_add_func ("/canvas/outline-width", test_outline_width);
  g_test_add_func ("/canvas/no-shimmer", test_no_shimmer);

  return g_test_run ();
}
