/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The default composition, judged from its pictures. */

#include "goop-clusters.h"
#include "goop-test.h"
#include "metaball-reference.h"

#include <math.h>

#define SECONDS 600

typedef struct
{
  const char *name;
  int width, height;
} Aspect;

static const Aspect aspects[] = {
  { "9:21", 108, 252 }, { "9:16", 108, 192 }, { "3:4", 108, 144 },  { "1:1", 108, 108 },
  { "4:3", 144, 108 },  { "16:9", 192, 108 }, { "21:9", 252, 108 }, { "32:9", 384, 108 },
};

static float *
place_default (double seconds, int width, int height)
{
  const GoopComposition *composition = goop_composition_get_default ();
  float *balls = g_new (float, 3 * (gsize) composition->n_members);

  for (gsize i = 0; i < composition->n_members; i++)
    goop_cluster_member_place (&composition->members[i], composition->clusters, i, seconds, width, height,
                               &balls[3 * i]);

  return balls;
}

/* Labels the piece of goo at a pixel, asserting that it is in no other piece and touches no edge. */
static void
label_piece (cairo_surface_t *surface, const Aspect *aspect, guint8 *labels, int start, guint8 label)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (int));

  g_assert_cmpint (labels[start], ==, 0);
  g_array_append_val (pending, start);

  for (guint next = 0; next < pending->len; next++)
    {
      int index = g_array_index (pending, int, next);
      int x = index % aspect->width;
      int y = index / aspect->width;

      if (labels[index] != 0 || get_coverage (surface, x, y) < 0.5)
        continue;

      g_assert_true (x > 0 && y > 0 && x < aspect->width - 1 && y < aspect->height - 1);
      labels[index] = label;
      g_array_append_vals (
          pending, ((int[]){ index - 1, index + 1, index - aspect->width, index + aspect->width }), 4);
    }
}

static void
check_moment (const GoopMetaballSettings *settings, const Aspect *aspect, double seconds)
{
  const GoopComposition *composition = goop_composition_get_default ();
  g_autofree float *balls = place_default (seconds, aspect->width, aspect->height);
  g_autoptr (cairo_surface_t) surface =
      render_balls (settings, aspect->width, aspect->height, balls, NULL, (int) composition->n_members);
  g_autofree guint8 *labels = g_malloc0 ((gsize) aspect->width * aspect->height);

  for (gsize i = 0; i < composition->n_members; i++)
    {
      guint cluster = composition->members[i].cluster;
      int index = (int) balls[3 * i + 1] * aspect->width + (int) balls[3 * i];

      if (i == 0 || cluster != composition->members[i - 1].cluster)
        label_piece (surface, aspect, labels, index, cluster + 1);

      g_assert_cmpint (labels[index], ==, cluster + 1);
    }

  /* The place of a title. */
  for (int x = aspect->width / 4; x < 3 * aspect->width / 4; x++)
    g_assert_cmpfloat (get_coverage (surface, x, aspect->height / 2), ==, 0);
}

static void
test_ten_minutes (gconstpointer aspect)
{
  GoopMetaballSettings settings = {};

  for (int seconds = 0; seconds <= SECONDS; seconds++)
    check_moment (&settings, aspect, seconds);
}

/* Narrowing the view scales a cluster about its centre, which stays where it was put. */
static void
test_narrow_view (void)
{
  const GoopComposition *composition = goop_composition_get_default ();
  g_autofree float *square = place_default (0, 1000, 1000);
  g_autofree float *narrow = place_default (0, 400, 1000);

  for (gsize i = 0; i < composition->n_members; i++)
    {
      const GoopCluster *cluster = &composition->clusters[composition->members[i].cluster];

      g_assert_cmpfloat_with_epsilon (narrow[3 * i] - 400 * cluster->x,
                                      0.4 * (square[3 * i] - 1000 * cluster->x), 1e-3);
      g_assert_cmpfloat_with_epsilon (narrow[3 * i + 1] - 1000 * cluster->y,
                                      0.4 * (square[3 * i + 1] - 1000 * cluster->y), 1e-3);
      g_assert_cmpfloat_with_epsilon (narrow[3 * i + 2], 0.4 * square[3 * i + 2], 1e-3);
    }
}

/* After a year as at the start, every ball moves, and none jumps. */
static void
test_motion (void)
{
  static const double starts[] = { 0, 365 * 24 * 3600. };

  for (gsize start = 0; start < G_N_ELEMENTS (starts); start++)
    {
      g_autofree float *now = place_default (starts[start], 1920, 1080);
      g_autofree float *next = place_default (starts[start] + 1 / 60., 1920, 1080);

      for (gsize i = 0; i < goop_composition_get_default ()->n_members; i++)
        {
          float step = hypotf (next[3 * i] - now[3 * i], next[3 * i + 1] - now[3 * i + 1]);

          g_assert_cmpfloat (step, >, 0);
          g_assert_cmpfloat (step, <, 0.5);
        }
    }
}

/* A product neither vanishes nor floods. */
static void
test_product (void)
{
  GoopMetaballSettings settings = make_settings (&variants[N_SUM_VARIANTS], GOOP_METABALL_STYLE_FILL);
  guint n_balls = goop_composition_get_default ()->n_members;

  for (const Aspect *aspect = aspects; aspect < aspects + G_N_ELEMENTS (aspects); aspect++)
    {
      g_autofree float *balls = place_default (0, aspect->width, aspect->height);
      double covered = 0;

      goop_balls_grow_for_product (balls, n_balls);

      g_autoptr (cairo_surface_t) surface =
          render_balls (&settings, aspect->width, aspect->height, balls, NULL, (int) n_balls);

      for (int y = 0; y < aspect->height; y++)
        for (int x = 0; x < aspect->width; x++)
          covered += get_coverage (surface, x, y) / (aspect->width * aspect->height);

      g_assert_cmpfloat (covered, >, 0.05);
      g_assert_cmpfloat (covered, <, 0.7);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (aspects); i++)
    {
      g_autofree char *path = g_strconcat ("/clusters/ten-minutes/", aspects[i].name, NULL);

      g_test_add_data_func (path, &aspects[i], test_ten_minutes);
    }

  g_test_add_func ("/clusters/narrow-view", test_narrow_view);
  g_test_add_func ("/clusters/motion", test_motion);
  g_test_add_func ("/clusters/product", test_product);

  return g_test_run ();
}
