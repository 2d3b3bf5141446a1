/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Aimless wandering in the unit square, as a function of time. */

#pragma once

#include <glib.h>

static constexpr int GOOP_DRIFT_WAVES = 2;

/* The coordinate is (1 + sin (angle)) / 2, where the angle swings on slow waves. So it never leaves the square,
 * and it turns back at the edges without a bounce. */
typedef struct
{
  float angle;
  float frequency[GOOP_DRIFT_WAVES]; /* radians a second */
  float phase[GOOP_DRIFT_WAVES];
} GoopDriftAxis;

typedef struct
{
  GoopDriftAxis x, y;
} GoopDrift;

/* A salt for goop_drift_random() that the paths do not use. */
static constexpr guint GOOP_DRIFT_FREE_SALT = 100;

/* A number from 0 to 1 that looks random, and is always the same for the same arguments. */
double goop_drift_random (guint seed, guint salt);

/* The starting point of the index-th wanderer. However many there are, they cover the square evenly. */
void goop_drift_spread (guint index, double *x, double *y);

/* A path that is at (x, y) at `time`. Each seed wanders in its own way. */
void goop_drift_init (GoopDrift *drift, guint seed, double x, double y, double time);

void goop_drift_get_position (const GoopDrift *drift, double time, float *x, float *y);
