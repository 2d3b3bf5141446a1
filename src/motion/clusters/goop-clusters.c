/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-clusters.h"

#include <math.h>

/* How far a cluster drifts, as a fraction of the view, and a member, as a fraction of its radius. */
#define CLUSTER_DRIFT 0.016
#define MEMBER_WANDER 0.3

/* In radians a second. */
#define CLUSTER_FREQUENCY 0.2
#define MEMBER_FREQUENCY 0.45

#define PRODUCT_SAMPLES 32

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
  [TOP_START] = { 0.21, 0.25 }, [TOP_END] = { 0.83, 0.19 }, [BOTTOM_END] = { 0.78, 0.76 },
  [BOTTOM_START] = { 0.17, 0.81 }, [TOP] = { 0.55, 0.09 }, [BOTTOM] = { 0.46, 0.91 },
  [START] = { 0.06, 0.56 }, [END] = { 0.94, 0.47 },
};

/* Neighbours are under 1.15 times the sum of their radii apart. All kernels bridge at 1.25 times or more. */
static const GoopClusterMember default_members[] = {
  { TOP_START, -0.105, 0.105, 0.040 },
  { TOP_START, -0.065, 0.015, 0.052 },
  { TOP_START, 0.020, -0.075, 0.070 },
  { TOP_START, 0.120, -0.010, 0.038 },

  { TOP_END, -0.060, 0.020, 0.032 },
  { TOP_END, 0.025, -0.030, 0.058 },
  { TOP_END, 0.085, 0.050, 0.030 },

  { BOTTOM_END, -0.130, 0.060, 0.034 },
  { BOTTOM_END, -0.030, 0.070, 0.060 },
  { BOTTOM_END, 0.085, 0.000, 0.066 },
  { BOTTOM_END, 0.070, -0.115, 0.036 },

  { BOTTOM_START, -0.080, -0.030, 0.030 },
  { BOTTOM_START, -0.010, 0.030, 0.054 },
  { BOTTOM_START, 0.070, -0.020, 0.032 },

  { TOP, -0.025, 0.010, 0.026 },
  { TOP, 0.020, -0.008, 0.018 },

  { BOTTOM, -0.022, -0.010, 0.018 },
  { BOTTOM, 0.020, 0.008, 0.024 },

  { START, 0, 0, 0.016 },

  { END, 0, 0, 0.018 },
};

const GoopComposition *
goop_composition_get_default (void)
{
  static const GoopComposition composition = { default_clusters, G_N_ELEMENTS (default_clusters), default_members, G_N_ELEMENTS (default_members) };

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
goop_composition_place (const GoopComposition *self, double seconds, double width, double height, float *balls)
{
  double unit = MIN (width, height);

  for (guint i = 0; i < self->n_members; i++)
    {
      const GoopClusterMember *member = &self->members[i];
      const GoopCluster *cluster = &self->clusters[member->cluster];
      double wander = MEMBER_WANDER * member->radius;
      double cluster_x = cluster->x + CLUSTER_DRIFT * swing (2 * member->cluster, CLUSTER_FREQUENCY, seconds);
      double cluster_y = cluster->y + CLUSTER_DRIFT * swing (2 * member->cluster + 1, CLUSTER_FREQUENCY, seconds);

      *balls++ = (float) (width * cluster_x + unit * (member->x + wander * swing (2 * i, MEMBER_FREQUENCY, seconds)));
      *balls++ = (float) (height * cluster_y + unit * (member->y + wander * swing (2 * i + 1, MEMBER_FREQUENCY, seconds)));
      *balls++ = (float) (unit * member->radius);
    }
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
        sum += log (hypot (hypot (ball[0] - from[0], ball[1] - from[1]), MAX (from[2], ball[2])) / ball[2]);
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
