/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-drift.h"

#include <math.h>

/* A long slow wave and a short quicker one: radians of swing, and the least frequency. */
static const float amplitudes[GOOP_DRIFT_WAVES] = { 0.42f, 0.13f };
static const float frequencies[GOOP_DRIFT_WAVES] = { 0.12f, 0.37f };

double
goop_drift_random (guint seed, guint salt)
{
  guint32 bits = seed * 0x9e3779b1u + salt * 0x85ebca77u + 1;

  for (int i = 0; i < 3; i++)
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;

  return bits / 0x1p32;
}

/* Steps of 1 / p and 1 / p^2, where p^3 = p + 1, spread points evenly over a square, as steps of the golden ratio do
 * along a line. */
void
goop_drift_spread (guint index, double *x, double *y)
{
  static const double p = 1.324717957244746;

  *x = fmod (0.5 + (index + 1) / p, 1);
  *y = fmod (0.5 + (index + 1) / (p * p), 1);
}

static float
get_swing (const GoopDriftAxis *axis, double time)
{
  float swing = 0;

  for (int i = 0; i < GOOP_DRIFT_WAVES; i++)
    {
      /* Whole turns are subtracted in double precision, because a float would stutter after a few hours. */
      double turns = (axis->frequency[i] * time + axis->phase[i]) * (0.5 / G_PI);

      swing += amplitudes[i] * sinf ((float) (2 * G_PI * (turns - (double) (gint64) turns)));
    }

  return swing;
}

static void
init_axis (GoopDriftAxis *axis, guint seed, double position, double time)
{
  for (guint i = 0; i < GOOP_DRIFT_WAVES; i++)
    {
      axis->frequency[i] = frequencies[i] * (float) (1 + goop_drift_random (seed, 2 * i));
      axis->phase[i] = (float) (2 * G_PI * goop_drift_random (seed, 2 * i + 1));
    }

  axis->angle = (float) asin (2 * CLAMP (position, 0, 1) - 1) - get_swing (axis, time);
}

void
goop_drift_init (GoopDrift *drift, guint seed, double x, double y, double time)
{
  init_axis (&drift->x, 2 * seed, x, time);
  init_axis (&drift->y, 2 * seed + 1, y, time);
}

void
goop_drift_get_position (const GoopDrift *drift, double time, float *x, float *y)
{
  *x = (1 + sinf (drift->x.angle + get_swing (&drift->x, time))) / 2;
  *y = (1 + sinf (drift->y.angle + get_swing (&drift->y, time))) / 2;
}
