/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The geometry and the colours of the picture, for each kernel. */

#include "goop-test.h"
#include "goop-workers.h"
#include "metaball-reference.h"

#include <math.h>

#define MAX_BALLS 40
#define N_BANDS 3

typedef struct
{
  int width, height;
  int n_balls;
  float balls[3 * MAX_BALLS];
  float colors[4 * MAX_BALLS];
} Scene;

static const GoopMetaballBand test_bands[N_BANDS] = { { 0.4, 1, 0, 0, 0.5 },
                                                      { 1, 0, 1, 0, 1 },
                                                      { 1.6, 0.2, 0.4, 1, 0.8 } };

/* Some balls lie outside the picture. Those of a product are larger, or it would have no contour to speak of. */
static Scene
make_scene (const Variant *variant, guint32 seed, int width, int height, int n_balls, double radius)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Scene scene = { width, height, n_balls };

  if (variant->blend == GOOP_METABALL_BLEND_PRODUCT)
    radius = MAX (radius, 0.55 * MAX (width, height));

  for (gsize i = 0; i < (gsize) n_balls; i++)
    {
      scene.balls[3 * i] = (float) (g_rand_double_range (random, -0.1, 1.1) * width);
      scene.balls[3 * i + 1] = (float) (g_rand_double_range (random, -0.1, 1.1) * height);
      scene.balls[3 * i + 2] = (float) (g_rand_double_range (random, 0.4, 1) * radius);
      for (int channel = 0; channel < 4; channel++)
        scene.colors[4 * i + channel] = (float) g_rand_double_range (random, channel < 3 ? 0 : 0.5, 1);
    }

  return scene;
}

/* To first order, which is all that matters within the half pixel that an edge takes. */
static double
get_distance (const Variant *variant, const Scene *scene, const Sample *sample, double level)
{
  double n = scene->n_balls;

  /* Straightening a power of the field changes only the second order, and makes that small. */
  double power = variant->blend == GOOP_METABALL_BLEND_PRODUCT            ? n / 2
                 : variant->kernel == GOOP_METABALL_KERNEL_INVERSE_SQUARE ? 0.5
                                                                          : 1e-6;

  if (sample->field < level / 2 || sample->field > level * 2)
    return sample->field > level ? INFINITY : -INFINITY;

  return (pow (sample->field / level, power) - 1) / power * sample->field / sample->slope;
}

/* The premultiplied pixel of a fill or of bands. Returns whether it is on an edge. */
static gboolean
get_expected (const Variant *variant, const Scene *scene, gboolean bands, int x, int y, double expected[4])
{
  Sample sample = reference_sample (variant, scene->balls, scene->colors, scene->n_balls, x + 0.5, y + 0.5);
  double outside[4] = { 0 };
  gboolean on_edge = FALSE;

  for (int band = 0; band < (bands ? N_BANDS : 1); band++)
    {
      double distance = get_distance (variant, scene, &sample, bands ? test_bands[band].level : 1);
      const GoopMetaballBand *color = &test_bands[band];
      double fixed[] = { color->red, color->green, color->blue, 1 };

      on_edge |= fabs (distance) < 0.6;
      for (int channel = 0; channel < 4; channel++)
        {
          double inside = bands ? 255 * color->alpha * fixed[channel] : sample.color[channel];

          expected[channel] += CLAMP (distance + 0.5, 0, 1) * (inside - outside[channel]);
          outside[channel] = inside;
        }
    }

  return on_edge;
}

/* A product can have a contour there that is smaller than a pixel, for which no coverage is the right one. */
static gboolean
is_beside_center (const Scene *scene, int x, int y)
{
  for (gsize i = 0; i < (gsize) scene->n_balls; i++)
    if (hypot (x + 0.5 - scene->balls[3 * i], y + 0.5 - scene->balls[3 * i + 1]) < 1)
      return TRUE;

  return FALSE;
}

/* Returns how many pixels were on an edge. */
static int
compare_scene (const Variant *variant, const Scene *scene, gboolean bands)
{
  GoopMetaballSettings settings =
      make_settings (variant, bands ? GOOP_METABALL_STYLE_BANDS : GOOP_METABALL_STYLE_FILL);
  double worst[2] = { 0 };
  int n_on_edge = 0;

  for (int band = 0; band < N_BANDS; band++)
    settings.bands[settings.n_bands++] = test_bands[band];

  g_autoptr (cairo_surface_t) surface =
      render_balls (&settings, scene->width, scene->height, scene->balls, scene->colors, scene->n_balls);

  for (int y = 0; y < scene->height; y++)
    for (int x = 0; x < scene->width; x++)
      {
        static const int shifts[] = { 16, 8, 0, 24 };
        guint32 pixel = goop_test_get_pixel (surface, x, y);
        double expected[4] = { 0 };
        gboolean on_edge = get_expected (variant, scene, bands, x, y, expected);

        if (on_edge && is_beside_center (scene, x, y))
          continue;

        n_on_edge += on_edge;
        for (int channel = 0; channel < 4; channel++)
          worst[on_edge] =
              MAX (worst[on_edge], fabs (((pixel >> shifts[channel]) & 255) - expected[channel]));
      }

  g_test_message ("%dx%d, %d balls: off by %.2f, and by %.2f on %d edge pixels", scene->width, scene->height,
                  scene->n_balls, worst[0], worst[1], n_on_edge);

  /* On an edge, 255 is one pixel of distance. */
  g_assert_cmpfloat (worst[FALSE], <, 1);
  g_assert_cmpfloat (worst[TRUE], <, 0.05 * 255);
  return n_on_edge;
}

static void
test_every_pixel (gconstpointer variant)
{
  /* Large balls, and distant ones, are summed through polynomials. */
  static const struct
  {
    int width, height, n_balls;
    double radius;
  } cases[] = {
    { 1, 1, 1, 30 },      { 37, 19, 2, 20 },    { 531, 277, 6, 70 },
    { 701, 131, 40, 24 }, { 1900, 37, 3, 400 }, { 33, 5000, 2, 1500 },
  };
  int n_on_edge = 0;

  for (guint32 i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Scene scene =
          make_scene (variant, i, cases[i].width, cases[i].height, cases[i].n_balls, cases[i].radius);

      n_on_edge += compare_scene (variant, &scene, FALSE) + compare_scene (variant, &scene, TRUE);
    }

  g_assert_cmpint (n_on_edge, >, 1000);
}

static void
test_lone_ball (gconstpointer variant)
{
  static const float radii[] = { 3, 7.3F, 24, 101.7F, 480 };
  GoopMetaballSettings settings = make_settings (variant, GOOP_METABALL_STYLE_FILL);

  for (gsize i = 0; i < G_N_ELEMENTS (radii); i++)
    {
      float ball[] = { radii[i] + 6.3F, radii[i] + 5.8F, radii[i] };
      int size = 2 * (int) radii[i] + 14;
      g_autoptr (cairo_surface_t) surface = render_balls (&settings, size, size, ball, NULL, 1);

      /* Coverage falls by 1 over the pixel at the contour, so its error is the contour's, in pixels. */
      for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
          {
            double inside = radii[i] - hypot (x + 0.5 - ball[0], y + 0.5 - ball[1]);

            g_assert_cmpfloat_with_epsilon (get_coverage (surface, x, y), CLAMP (inside + 0.5, 0, 1), 0.05);
          }
    }
}

static gboolean
are_bridged (const GoopMetaballSettings *settings, float first, float second, float distance)
{
  float balls[] = { 0.5F, 8.5F, first, 0.5F + distance, 8.5F, second };
  g_autoptr (cairo_surface_t) surface = render_balls (settings, (int) distance, 17, balls, NULL, 2);

  for (int x = 0; x < (int) distance; x++)
    if (get_coverage (surface, x, 8) < 0.5)
      return FALSE;

  return TRUE;
}

static void
test_bridging (void)
{
  static const float pairs[][2] = { { 20, 20 }, { 150, 150 }, { 12, 40 }, { 200, 25 } };
  GoopMetaballSettings settings = {};

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      float predicted = powf (powf (pairs[i][0], 2 / 3.F) + powf (pairs[i][1], 2 / 3.F), 1.5F);

      g_assert_true (are_bridged (&settings, pairs[i][0], pairs[i][1], predicted - 0.1F));
      g_assert_false (are_bridged (&settings, pairs[i][0], pairs[i][1], predicted + 0.1F));
    }
}

/* The picture's coverage, interpolated, summed along a ray from `start` to `end`. */
static double
measure_along_ray (cairo_surface_t *surface, const float *center, double angle, double start, double end)
{
  const double step = 0.125;
  double length = 0;

  for (int i = 0; i < (end - start) / step; i++)
    {
      double x = center[0] + (start + (i + 0.5) * step) * cos (angle) - 0.5;
      double y = center[1] + (start + (i + 0.5) * step) * sin (angle) - 0.5;

      for (int row = (int) y; row <= (int) y + 1; row++)
        for (int column = (int) x; column <= (int) x + 1; column++)
          length +=
              step * get_coverage (surface, column, row) * (1 - fabs (x - column)) * (1 - fabs (y - row));
    }

  return length;
}

static void
test_lone_outline (gconstpointer variant)
{
  static const float radii[] = { 5, 12.4F, 60, 300 };
  static const double widths[] = { 0.5, 2, 9 };
  GoopMetaballSettings settings = make_settings (variant, GOOP_METABALL_STYLE_OUTLINE);

  for (gsize i = 0; i < G_N_ELEMENTS (radii); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (widths) && widths[j] < radii[i] / 2; j++)
      {
        /* The centre is exactly that of a pixel. */
        float ball[] = { floorf (radii[i]) + 12.5F, floorf (radii[i]) + 12.5F, radii[i] };

        settings.outline_width = widths[j];

        g_autoptr (cairo_surface_t) surface =
            render_balls (&settings, 2 * (int) ball[0], 2 * (int) ball[1], ball, NULL, 1);

        for (int degrees = 0; degrees < 360; degrees += 23)
          {
            double angle = degrees * G_PI / 180;

            g_assert_cmpfloat_with_epsilon (measure_along_ray (surface, ball, angle, 0, radii[i] + 10),
                                            widths[j], 0.25);
            g_assert_cmpfloat (measure_along_ray (surface, ball, angle, 0, radii[i] - widths[j] / 2 - 2), ==,
                               0);
          }
      }
}

/* A small ball fused to a large one. Away from the neck the contour is nearly square to a ray from a centre. */
static void
test_fused_outline (gconstpointer data)
{
  const Variant *variant = data;
  const float balls[] = { 200.5F, 200.5F,
                          110,    variant->blend == GOOP_METABALL_BLEND_PRODUCT ? 275.5F : 350.5F,
                          200.5F, 14 };
  GoopMetaballSettings settings = make_settings (variant, GOOP_METABALL_STYLE_OUTLINE);
  g_autoptr (cairo_surface_t) surface = render_balls (&settings, 460, 400, balls, NULL, 2);

  for (int degrees = -40; degrees <= 40; degrees += 5)
    {
      double angle = degrees * G_PI / 180;

      g_assert_cmpfloat_with_epsilon (measure_along_ray (surface, &balls[0], G_PI + angle, 0, 150), 2, 0.25);
      g_assert_cmpfloat_with_epsilon (measure_along_ray (surface, &balls[3], angle, 0, 60), 2, 0.25);
    }
}

/* A heap of balls sums past the peak of one, which must draw nothing. */
static void
test_outline_is_hollow (gconstpointer variant)
{
  GoopMetaballSettings settings = make_settings (variant, GOOP_METABALL_STYLE_OUTLINE);
  Scene scene = make_scene (variant, 7, 200, 200, 12, 60);
  g_autoptr (cairo_surface_t) surface = render_balls (&settings, 300, 300, scene.balls, NULL, scene.n_balls);
  int n_drawn = 0;

  for (int y = 0; y < 300; y++)
    for (int x = 0; x < 300; x++)
      if (get_coverage (surface, x, y) > 0)
        {
          Sample sample = reference_sample (variant, scene.balls, NULL, scene.n_balls, x + 0.5, y + 0.5);

          g_assert_cmpfloat (fabs (get_distance (variant, &scene, &sample, 1)), <, 1.75);
          n_drawn++;
        }

  g_assert_cmpint (n_drawn, >, 300);
}

static void
test_thread_counts (gconstpointer variant)
{
  GoopMetaballSettings settings = make_settings (variant, GOOP_METABALL_STYLE_BANDS);
  Scene scene = make_scene (variant, 3, 900, 600, MAX_BALLS, 40);

  goop_workers_set_count (1);
  g_autoptr (cairo_surface_t) alone =
      render_balls (&settings, 900, 600, scene.balls, scene.colors, MAX_BALLS);
  goop_workers_set_count (5);
  g_autoptr (cairo_surface_t) shared =
      render_balls (&settings, 900, 600, scene.balls, scene.colors, MAX_BALLS);
  goop_workers_set_count (0);

  g_assert_cmpint (goop_test_compare_images (alone, shared), ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  add_variant_tests ("/metaballs/every-pixel", N_VARIANTS, test_every_pixel);
  add_variant_tests ("/metaballs/lone-ball", N_VARIANTS, test_lone_ball);
  add_variant_tests ("/metaballs/lone-outline", N_VARIANTS, test_lone_outline);
  add_variant_tests ("/metaballs/fused-outline", N_VARIANTS, test_fused_outline);
  add_variant_tests ("/metaballs/outline-is-hollow", N_VARIANTS, test_outline_is_hollow);
  add_variant_tests ("/metaballs/thread-counts", N_VARIANTS, test_thread_counts);
  g_test_add_func ("/metaballs/bridging", test_bridging);

  return g_test_run ();
}
