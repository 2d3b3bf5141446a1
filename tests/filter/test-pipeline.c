/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pipeline's shapes, islands and outlines against plain arithmetic. */

#include "filter-pictures.h"
#include "filter-reference.h"
#include "goop-pipeline.h"

#include <math.h>

static constexpr int SIZE = 150;
static constexpr int N_SHAPES = 5;
static constexpr GoopRect FRAME = { 0, 0, SIZE, SIZE };

static cairo_surface_t *
render_as (GoopPipelineSetup setup, const GoopShape *shapes, gsize n_shapes, int *n_patches)
{
  g_autoptr (GoopPipeline) pipeline = goop_pipeline_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  GoopScratch buffer = {};
  int count;

  goop_pipeline_set_up (pipeline, &setup);
  g_assert_true (goop_pipeline_plan_shapes (pipeline, shapes, n_shapes, NULL));
  g_assert_true (goop_pipeline_use_buffer (pipeline, &buffer, NULL));
  g_assert_true (goop_pipeline_run (pipeline, NULL));

  const GoopPatch *patches = goop_pipeline_get_patches (pipeline, &count);

  for (int i = 0; i < count; i++)
    {
      GoopGrid result = goop_patch_get_result (&patches[i]);
      g_autoptr (cairo_surface_t) patch = goop_pixel_space_create_surface (&setup.space, &result);

      cairo_set_source_surface (cr, patch, 0, 0);
      cairo_paint (cr);
    }

  if (n_patches)
    *n_patches = count;

  goop_scratch_clear (&buffer);
  return surface;
}

/* With NULL settings, the shapes are only drawn. */
static cairo_surface_t *
render (const GoopFilterSettings *settings, const GoopShape *shapes, gsize n_shapes, int *n_patches)
{
  return render_as (
      (GoopPipelineSetup){
          { 1 }, FRAME, FRAME, settings != NULL, settings ? *settings : (GoopFilterSettings){} },
      shapes, n_shapes, n_patches);
}

static void
test_coverage (void)
{
  for (int round = 0; round < 8; round++)
    {
      float run = round % 2 ? 47.5F : 0;
      GoopShape shape = {
        50.3F, 60.6F, 50.3F + run, 60.6F, 3 + 5.1F * (float) round, { 1, 1, 1, round < 4 ? 1 : 0.6F }
      };
      g_autoptr (cairo_surface_t) picture = render (NULL, &shape, 1, NULL);

      for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
          {
            double distance =
                hypot (x + 0.5 - CLAMP (x + 0.5, shape.start_x, shape.end_x), y + 0.5 - shape.start_y);
            double expected = 255 * shape.color.alpha * CLAMP (shape.radius - distance + 0.5, 0, 1);

            g_assert_cmpfloat_with_epsilon ((double) (goop_test_get_pixel (picture, x, y) >> 24), expected,
                                            1);
          }
    }
}

static void
test_matches_reference (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int most_patches = 0;

  for (int round = 0; round < 24; round++)
    {
      GoopFilterSettings settings = GOOP_DEFAULT_FILTER_SETTINGS;
      GoopShape shapes[N_SHAPES];
      int n_patches;

      settings.sigma = 1 + round / 3.;
      settings.offset = round % 4 * 3;
      settings.composite = round % 3;
      settings.color_space = round % 5 == 0;

      for (int i = 0; i < N_SHAPES; i++)
        {
          float x = (float) g_rand_double_range (random, 0, SIZE);
          float y = (float) g_rand_double_range (random, 0, SIZE);

          shapes[i] = (GoopShape){ x,
                                   y,
                                   x + (float) (i % 2 * 9),
                                   y,
                                   (float) (7 + 2 * i),
                                   { 1, round % 2 ? 0.2F * (float) i : 0, 0.4F, 1 } };
        }

      g_autoptr (cairo_surface_t) source = render (NULL, shapes, N_SHAPES, NULL);
      g_autoptr (cairo_surface_t) result = render (&settings, shapes, N_SHAPES, &n_patches);

      g_assert_cmpfloat (reference_measure_error (&settings, source, result), <=,
                         reference_get_tolerance (&settings));
      most_patches = MAX (most_patches, n_patches);
    }

  g_assert_cmpint (most_patches, >=, 3);
}

/* Corners that are sharper than a pixel do not make a box faint, as they do a hairline. */
static void
test_sharp_box (void)
{
  g_autoptr (cairo_surface_t) picture =
      render (NULL, &(GoopShape){ 20.1F, 20.1F, 59.9F, 39.9F, 0.1F, { 1, 1, 1, 1 }, TRUE }, 1, NULL);

  g_assert_cmphex (goop_test_get_pixel (picture, 40, 30), ==, 0xffffffff);
  g_assert_cmphex (goop_test_get_pixel (picture, 20, 30), ==, 0xffffffff);
  g_assert_cmphex (goop_test_get_pixel (picture, 19, 30), ==, 0);
  g_assert_cmphex (goop_test_get_pixel (picture, 40, 39), ==, 0xffffffff);
  g_assert_cmphex (goop_test_get_pixel (picture, 40, 40), ==, 0);
}

/* A disc, a pill and a sharp box, each beside a disc of another colour, against the same drawn with every pixel. */
static void
test_coarse_drawing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  int most_apart = 0;

  for (int round = 0; round < 18; round++)
    {
      GoopPipelineSetup setup = {
        { 1 }, FRAME, FRAME, true, GOOP_DEFAULT_FILTER_SETTINGS, .draws_coarsely = true
      };
      float x = (float) g_rand_double_range (random, 40, 45);
      float y = (float) g_rand_double_range (random, 40, 60);
      const GoopShape kinds[] = { { x, y, x, y, 33, { 1, 0, 0, 1 } },
                                  { x, y, x + 7, y + 40, 28, { 1, 0, 0, 1 } },
                                  { x - 30, y - 30, x + 30, y + 50, 0.5F, { 1, 0, 0, 1 }, TRUE } };
      const GoopShape shapes[] = { kinds[round % 3], { x + 70, y + 20, x + 70, y + 20, 29, { 0, 0, 1, 1 } } };

      setup.settings.sigma = round < 12 ? 24 : 48;
      setup.settings.offset = round < 6 ? 9 : 3;
      setup.settings.composite = GOOP_COMPOSITE_NONE;
      setup.settings.color_space = round % 5 == 4;

      g_autoptr (cairo_surface_t) fine = render (&setup.settings, shapes, 2, NULL);
      g_autoptr (cairo_surface_t) coarse = render_as (setup, shapes, 2, NULL);

      most_apart = MAX (most_apart, goop_test_compare_images (fine, coarse));
    }

  g_assert_cmpint (most_apart, >, 0);
  g_assert_cmpint (most_apart, <=, 3);
}

static void
test_outline_width (void)
{
  for (int sigma = 2; sigma < 30; sigma *= 3)
    {
      GoopFilterSettings settings = GOOP_DEFAULT_FILTER_SETTINGS;
      double area = 0;

      settings.sigma = sigma;
      settings.outline_width = 3;
      settings.outline_color = (GoopColor){ 0, 0, 1, 1 };

      GoopShape disc = {
        75, 75, 75, 75, (float) goop_filter_settings_get_source_radius (&settings, 50), { 1, 0, 0, 1 }
      };
      g_autoptr (cairo_surface_t) picture = render (&settings, &disc, 1, NULL);

      for (int i = 0; i < SIZE * SIZE; i++)
        area += (goop_test_get_pixel (picture, i % SIZE, i / SIZE) & 255) / 255.;

      g_assert_cmpfloat_with_epsilon (area / (2 * G_PI * 50), 3, 0.25);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/pipeline/coverage", test_coverage);
  g_test_add_func ("/pipeline/matches-reference", test_matches_reference);
  g_test_add_func ("/pipeline/sharp-box", test_sharp_box);
  g_test_add_func ("/pipeline/coarse-drawing", test_coarse_drawing);
  g_test_add_func ("/pipeline/outline-width", test_outline_width);

  return g_test_run ();
}
