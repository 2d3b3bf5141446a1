/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-error.h"
#include "goop-liquid-frame.h"
#include "goop-memory.h"
#include "goop-test.h"
#include "goop-workers.h"

#include <math.h>
#include <string.h>

/* The field that the manual states. */
#define REACH 5
#define LEVEL 0.76

#define RED 0xffff0000
#define GREEN 0xff00ff00

/* Every picture finds what the last one left in it. */
static GoopScratch scratch;

/* Red, with a green meniscus. */
static GoopLiquidLook
make_look (double radius)
{
  return (GoopLiquidLook){ radius, .color = { 1, 0, 0, 1 }, .meniscus_color = { 0, 1, 0, 1 },
                           .meniscus_width = 0.5 };
}

/* With pixels that no picture has, so that one that is not replaced shows. */
static cairo_surface_t *
create_surface (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (int y = 0; y < height && width > 0; y++)
    memset (cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface), 0x80,
            4 * (gsize) width);

  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
render (const GoopLiquidLook *look,
        cairo_surface_t *surface,
        const float *positions,
        const float *tints,
        gsize count)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (
      goop_liquid_frame_draw (look, &scratch, surface, &(GoopDroplets){ positions, tints, count }, &error));
  g_assert_no_error (error);
}

static float *
scatter (GRand *random, gsize count, double width, double height, double margin)
{
  float *positions = g_new (float, 2 * count);

  for (gsize i = 0; i < count; i++)
    {
      positions[2 * i] = (float) g_rand_double_range (random, -margin, width + margin);
      positions[2 * i + 1] = (float) g_rand_double_range (random, -margin, height + margin);
    }

  return positions;
}

/* A packed liquid of radius 8 from y = 100 down, past the edges of a picture 200 px square. */
static GArray *
create_lattice (void)
{
  GArray *positions = g_array_new (FALSE, FALSE, 2 * sizeof (float));

  for (int row = 0; row < 12; row++)
    for (int column = -4; column < 17; column++)
      g_array_append_vals (positions, (float[]){ 16 * column + 8 * (row % 2), 108 + row * 8 * sqrtf (3) }, 1);

  return positions;
}

static double
sum_field (const float *positions, gsize count, double radius, double x, double y)
{
  double sum = 0;

  for (gsize i = 0; i < count; i++)
    {
      double across = (positions[2 * i] - x) / (REACH * radius);
      double down = (positions[2 * i + 1] - y) / (REACH * radius);
      double inside = MAX (1 - across * across - down * down, 0);

      sum += inside * inside * inside;
    }

  return sum;
}

static double
measure_area (cairo_surface_t *surface)
{
  double area = 0;

  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    for (int x = 0; x < cairo_image_surface_get_width (surface); x++)
      area += (goop_test_get_pixel (surface, x, y) >> 24) / 255.0;

  return area;
}

/* A pixel is certain where the exact field is clear of the level by 0.1, and by its change over a pixel. */
static void
test_exact_field (void)
{
  guint n_inside = 0;
  guint n_outside = 0;
  guint n_pixels = 0;

  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      int width = seed == 0 ? 1 : g_rand_int_range (random, 1, 130);
      int height = seed == 0 ? 1 : g_rand_int_range (random, 1, 230);
      double radius = exp (g_rand_double_range (random, log (1), log (50)));
      double margin = REACH * radius;
      gsize count =
          MIN ((gsize) ((width + 2 * margin) * (height + 2 * margin) / (25 * radius * radius)), 150);
      g_autofree float *positions = scatter (random, count, width, height, margin);
      GoopLiquidLook look = make_look (radius);
      g_autoptr (cairo_surface_t) surface = create_surface (width, height);

      g_test_message ("seed %d", seed);
      render (&look, surface, positions, NULL, count);

      for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
          {
            double field = sum_field (positions, count, radius, x + 0.5, y + 0.5);
            double doubt = 0.1 + 0.7 * MAX (field, 1) / radius;
            guint alpha = goop_test_get_pixel (surface, x, y) >> 24;

            if (fabs (field - LEVEL) > doubt)
              g_assert_cmpuint (alpha, ==, field > LEVEL ? 255 : 0);

            n_inside += field > LEVEL + doubt;
            n_outside += field < LEVEL - doubt;
            n_pixels++;
          }
    }

  g_assert_cmpuint (n_inside, >, n_pixels / 10);
  g_assert_cmpuint (n_outside, >, n_pixels / 10);
}

static void
test_lone_droplet (void)
{
  const double radii[] = { 2, 2.4, 3, 4.6, 4.7, 9.3, 20, 40 };

  for (gsize i = 0; i < G_N_ELEMENTS (radii); i++)
    {
      GoopLiquidLook look = make_look (radii[i]);
      int size = (int) (6 * radii[i]);
      g_autoptr (cairo_surface_t) surface = create_surface (size, size);
      double expected = REACH * radii[i] * sqrt (1 - cbrt (LEVEL));

      /* It must not swell and shrink as it crosses the coarse grid. */
      for (int step = 0; step < 8; step++)
        {
          float place = (float) (radii[i] * (2 + step / 4.0));

          render (&look, surface, (float[]){ place, place }, NULL, 1);
          g_assert_cmpfloat_with_epsilon (sqrt (measure_area (surface) / G_PI) / expected, 1, 0.07);
        }
    }
}

static void
test_meniscus (void)
{
  GoopLiquidLook look = make_look (8);
  g_autoptr (cairo_surface_t) surface = create_surface (200, 200);
  g_autoptr (GArray) lattice = create_lattice ();
  const double widths[] = { 0, 0.5, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      int n_rim = 0;
      int n_soft = 0;

      look.meniscus_width = widths[i];
      render (&look, surface, (float *) lattice->data, NULL, lattice->len);
      g_assert_cmphex (goop_test_get_pixel (surface, 100, 80), ==, 0);
      g_assert_cmphex (goop_test_get_pixel (surface, 100, 160), ==, RED);

      for (int y = 0; y < 200; y++)
        {
          guint32 pixel = goop_test_get_pixel (surface, 100, y);

          n_rim += (pixel >> 8 & 255) > 200;
          n_soft += pixel >> 24 != 0 && pixel >> 24 != 255;
        }

      g_assert_cmpfloat_with_epsilon (n_rim, widths[i] * 8 * 1.5, widths[i] * 3 + 0.1);
      g_assert_cmpint (n_soft, ==, 1);
    }
}

static void
test_tints (void)
{
  const float tints[] = { 0, 1, 1e30F, -1, -INFINITY, NAN };
  const guint32 pixels[] = { RED, GREEN, GREEN, 0xffd90000, 0xffd90000, RED };
  GoopLiquidLook look = make_look (8);
  g_autoptr (cairo_surface_t) surface = create_surface (200, 200);
  g_autoptr (GArray) lattice = create_lattice ();
  g_autofree float *values = g_new (float, lattice->len);

  for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
    {
      for (guint droplet = 0; droplet < lattice->len; droplet++)
        values[droplet] = tints[i];

      render (&look, surface, (float *) lattice->data, values, lattice->len);
      g_assert_cmphex (goop_test_get_pixel (surface, 100, 160), ==, pixels[i]);
    }

  look.color.alpha = 0.4F;
  render (&look, surface, (float *) lattice->data, NULL, lattice->len);
  g_assert_cmphex (goop_test_get_pixel (surface, 100, 160), ==, 0x66660000);
}

static void
test_device_transform (void)
{
  GoopLiquidLook small = make_look (3);
  GoopLiquidLook large = make_look (6);
  g_autoptr (cairo_surface_t) scaled = create_surface (90, 70);
  g_autoptr (cairo_surface_t) plain = create_surface (90, 70);

  cairo_surface_set_device_scale (scaled, 2, 2);
  cairo_surface_set_device_offset (scaled, -100, 10);
  render (&small, scaled, (float[]){ 70, 10, 76, 13 }, NULL, 2);
  render (&large, plain, (float[]){ 40, 30, 52, 36 }, NULL, 2);
  g_assert_cmpfloat (measure_area (plain), >, 400);
  g_assert_cmpint (goop_test_compare_images (scaled, plain), <=, 1);
}

static void
test_threads_and_memory (void)
{
  constexpr gsize count = 250000;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree float *positions = scatter (random, count, 1001, 703, 10);
  GoopLiquidLook look = make_look (0.6);
  g_autoptr (cairo_surface_t) alone = create_surface (1001, 703);
  g_autoptr (cairo_surface_t) shared = create_surface (1001, 703);
  gsize allocations;

  goop_workers_set_count (4);
  render (&look, shared, positions, NULL, count);
  allocations = goop_memory_get_allocations ();
  goop_workers_set_count (1);
  render (&look, alone, positions, NULL, count);
  goop_workers_set_count (0);

  g_assert_cmpfloat (measure_area (alone), >, 1001 * 703 / 2.0);
  g_assert_cmpint (goop_test_compare_images (alone, shared), ==, 0);
  g_assert_cmpuint (goop_memory_get_allocations (), ==, allocations);
  goop_scratch_clear (&scratch);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static void
test_bad_positions (void)
{
  const float positions[] = { 20.5F, 20.5F, NAN,       20,    20, NAN, INFINITY,
                              20,    20,    -INFINITY, 1e30F, 20, 20,  -3e38F };
  GoopLiquidLook look = make_look (4);
  g_autoptr (cairo_surface_t) expected = create_surface (41, 41);
  g_autoptr (cairo_surface_t) surface = create_surface (41, 41);
  g_autoptr (cairo_surface_t) nothing = create_surface (0, 10);
  g_autofree float *heap = g_new (float, 2 * 1000);

  render (&look, expected, positions, NULL, 1);
  render (&look, surface, positions, NULL, G_N_ELEMENTS (positions) / 2);
  g_assert_cmphex (goop_test_get_pixel (surface, 20, 20) >> 24, ==, 255);
  g_assert_cmpint (goop_test_compare_images (surface, expected), ==, 0);

  for (int i = 0; i < 2 * 1000; i++)
    heap[i] = 20.5F;

  render (&look, surface, heap, NULL, 1000);
  g_assert_cmphex (goop_test_get_pixel (surface, 20, 20), ==, RED);
  g_assert_cmphex (goop_test_get_pixel (surface, 0, 0), ==, 0);

  render (&look, nothing, positions, NULL, 1);
  render (&look, surface, NULL, NULL, 0);
  g_assert_cmpfloat (measure_area (surface), ==, 0);
}

static void
test_extreme_scales (void)
{
  GoopLiquidLook look = make_look (4);
  g_autoptr (cairo_surface_t) surface = create_surface (30, 30);

  cairo_surface_set_device_scale (surface, 1e30, 1e30);
  render (&look, surface, (float[]){ 0, 0, 1, 1 }, NULL, 2);
  g_assert_cmpfloat (measure_area (surface), ==, 30 * 30);

  cairo_surface_set_device_scale (surface, 1e-30, 1e-30);
  render (&look, surface, (float[]){ 0, 0, 1, 1 }, NULL, 2);
  g_assert_cmpfloat (measure_area (surface), ==, 0);
}

static void
assert_refused (cairo_surface_t *surface, GoopError code)
{
  GoopLiquidLook look = make_look (4);
  GoopDroplets droplets = { .positions = (float[]){ 5, 5 }, .count = 1 };
  g_autoptr (GError) error = NULL;

  g_assert_false (goop_liquid_frame_draw (&look, &(GoopScratch){}, surface, &droplets, &error));
  g_assert_error (error, GOOP_ERROR, (int) code);
}

static void
test_errors (void)
{
  g_autoptr (cairo_surface_t) surface = create_surface (10, 10);
  g_autoptr (cairo_surface_t) mask = cairo_image_surface_create (CAIRO_FORMAT_A8, 10, 10);

  assert_refused (mask, GOOP_ERROR_INVALID_SURFACE);

  goop_memory_set_limit (16);
  assert_refused (surface, GOOP_ERROR_NO_MEMORY);
  goop_memory_set_limit (G_MAXSSIZE);

  g_assert_cmphex (goop_test_get_pixel (surface, 0, 0), ==, 0x80808080);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/liquid-frame/exact-field", test_exact_field);
  g_test_add_func ("/liquid-frame/lone-droplet", test_lone_droplet);
  g_test_add_func ("/liquid-frame/meniscus", test_meniscus);
  g_test_add_func ("/liquid-frame/tints", test_tints);
  g_test_add_func ("/liquid-frame/device-transform", test_device_transform);
  g_test_add_func ("/liquid-frame/threads-and-memory", test_threads_and_memory);
  g_test_add_func ("/liquid-frame/bad-positions", test_bad_positions);
  g_test_add_func ("/liquid-frame/extreme-scales", test_extreme_scales);
  g_test_add_func ("/liquid-frame/errors", test_errors);

  return g_test_run ();
}
