/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-clusters.h"

#include <math.h>

/* How far a cluster drifts, as a fraction of the view, and a member, as a fraction of its radius. */
static constexpr double CLUSTER_DRIFT = 0.016;
static constexpr double MEMBER_WANDER = 0.27;

/* In radians a second. */
static constexpr double CLUSTER_FREQUENCY = 0.2;
static constexpr double MEMBER_FREQUENCY = 0.45;

static constexpr int PRODUCT_SAMPLES = 32;

enum
{
  TOP_START,
  TOP_END,
  BOTTOM_END,
  BOTTOM_START,
  TOP,
  BOTTOM,
  START,
  END,
};

static const GoopCluster default_clusters[] = {
  [TOP_START] = { 0.22, 0.25 },    [TOP_END] = { 0.82, 0.18 }, [BOTTOM_END] = { 0.76, 0.76 },
  [BOTTOM_START] = { 0.17, 0.82 }, [TOP] = { 0.56, 0.08 },     [BOTTOM] = { 0.42, 0.92 },
  [START] = { 0.06, 0.58 },        [END] = { 0.94, 0.45 },
};

/* Neighbours are about 1.1 times the sum of their radii apart. That is far enough to show a narrow join between
 * them. They never separate, because inverse squares stay joined up to 1.41 times that sum. */
static const GoopClusterMember default_members[] = {
  { TOP_START, -0.118, 0.118, 0.045 },
  { TOP_START, -0.073, 0.017, 0.058 },
  { TOP_START, 0.022, -0.084, 0.078 },
  { TOP_START, 0.134, -0.011, 0.043 },

  { TOP_END, -0.062, 0.019, 0.036 },
  { TOP_END, 0.028, -0.034, 0.065 },
  { TOP_END, 0.092, 0.050, 0.034 },

  { BOTTOM_END, -0.146, 0.067, 0.038 },
  { BOTTOM_END, -0.034, 0.078, 0.067 },
  { BOTTOM_END, 0.095, 0.000, 0.074 },
  { BOTTOM_END, 0.078, -0.129, 0.040 },

  { BOTTOM_START, -0.090, -0.034, 0.034 },
  { BOTTOM_START, -0.011, 0.034, 0.060 },
  { BOTTOM_START, 0.078, -0.022, 0.036 },

  { TOP, -0.024, 0.009, 0.029 },
  { TOP, 0.022, -0.009, 0.020 },

  { BOTTOM, -0.020, -0.008, 0.020 },
  { BOTTOM, 0.022, 0.009, 0.027 },

  { START, 0.000, 0.000, 0.018 },

  { END, 0.000, 0.000, 0.020 },
};

const GoopComposition *
goop_composition_get_default (void)
{
  static const GoopComposition composition = { default_clusters, G_N_ELEMENTS (default_clusters),
                                               default_members, G_N_ELEMENTS (default_members) };

  return &composition;
}

/* One axis of a Lissajous path, from -1 to 1. Frequencies are a + b sqrt (2), with no two in a rational ratio,
 * so the picture never repeats. */
static double
swing (guint axis, double frequency, double seconds)
{
  double spread = fmod ((axis + 1) * G_SQRT2, 1);

  return sin ((axis % 3 == 0 ? -1 : 1) * frequency * (0.6 + 0.8 * spread) * seconds);
}

void
goop_cluster_member_place (const GoopClusterMember *member,
                           const GoopCluster *clusters,
                           guint seed,
                           double seconds,
                           double width,
                           double height,
                           float ball[3])
{
  const GoopCluster *cluster = &clusters[member->cluster];
  double unit = MIN (width, height);
  double wander = MEMBER_WANDER * member->radius;
  double cluster_x = cluster->x + CLUSTER_DRIFT * swing (2 * member->cluster, CLUSTER_FREQUENCY, seconds);
  double cluster_y = cluster->y + CLUSTER_DRIFT * swing (2 * member->cluster + 1, CLUSTER_FREQUENCY, seconds);
  double x = member->x + wander * swing (2 * seed, MEMBER_FREQUENCY, seconds);
  double y = member->y + wander * swing (2 * seed + 1, MEMBER_FREQUENCY, seconds);

  ball[0] = (float) (width * cluster_x + unit * x);
  ball[1] = (float) (height * cluster_y + unit * y);
  ball[2] = (float) (unit * member->radius);
}

/* The logarithm of the geometric mean of distance / radius, at about a radius from a point. */
static double
get_log_distance (const float *balls, guint n_balls, const float *from)
{
  double sum = 0;
  guint count = 0;

  for (const float *ball = balls; n_balls > 0; ball += 3, n_balls--)
    if (ball[2] > 0)
      {
        double distance = hypotf (ball[0] - from[0], ball[1] - from[1]);

        sum += log (hypot (distance, MAX (from[2], ball[2])) / ball[2]);
        count++;
      }

  return count > 0 ? sum / count : 0;
}

void
goop_balls_grow_for_product (float *balls, guint n_balls)
{
  guint n_samples = MIN (n_balls, PRODUCT_SAMPLES);
  double mean = 0;

  for (gsize sample = 0; sample < n_samples; sample++)
    mean += get_log_distance (balls, n_balls, &balls[3 * (sample * n_balls / n_samples)]) / n_samples;

  for (gsize i = 0; i < n_balls; i++)
    balls[3 * i + 2] *= (float) exp (mean);
}
