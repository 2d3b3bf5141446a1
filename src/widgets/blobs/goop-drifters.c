/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-drifters.h"

#include "goop-drift.h"
#include "goop-spring.h"

#include <math.h>

/* The automatic radius, in parts of the distance between drifters: they meet often, and still tear free. */
static constexpr double RADIUS_PER_SPACING = 0.32;

static constexpr int SPACING_STIFFNESS = 300;
static constexpr double SPACING_TOLERANCE = 0.0001;

struct _GoopDrifters
{
  GoopBlobSet *blobs; /* their radii are in parts of the average */
  GoopSpring spacing; /* 1 / sqrt (count), eased so that automatic radii do not jump */
};

static double
get_spacing (const GoopDrifters *self, const GoopBlobView *view)
{
  return self->spacing.value * sqrt (view->width * view->height);
}

/* The least radius at which drifters come through the filter. Either each is large enough to come out by itself, half
 * a sigma in radius, or together they cover enough of the view for the blurred opacity to reach the cut. */
static double
get_min_radius (const GoopDrifters *self, const GoopBlobView *view, GoopFilter *filter)
{
  double sigma = goop_filter_get_sigma (filter);
  double cut = (goop_filter_get_offset (filter) + 0.5) / goop_filter_get_sharpness (filter);
  double spacing = get_spacing (self, view);

  /* The part of the blur that stays within the crowd, at its centre. The crowd thins out half a spacing from each
   * edge. */
  double kept = erf (fdim (view->width, spacing) / (2 * G_SQRT2 * sigma)) *
                erf (fdim (view->height, spacing) / (2 * G_SQRT2 * sigma));

  /* Discs strewn at random, one to each square of side s, cover 1 - exp (-pi r^2 / s^2). In a view too small for any
   * crowd to reach the cut, r is infinite. */
  double coverage = fmin (fmax (cut / kept, 0), 1);
  double crowd_radius = spacing * sqrt (-log1p (-coverage) / G_PI);

  return fmin (goop_filter_get_source_radius (filter, sigma / 2), crowd_radius);
}

GoopDrifters *
goop_drifters_new (void)
{
  GoopDrifters *self = g_new0 (GoopDrifters, 1);

  self->blobs = goop_blob_set_new (true);
  return self;
}

void
goop_drifters_free (GoopDrifters *self)
{
  goop_blob_set_free (self->blobs);
  g_free (self);
}

guint
goop_drifters_get_count (const GoopDrifters *self)
{
  return goop_blob_set_get_count (self->blobs);
}

void
goop_drifters_set_count (GoopDrifters *self, guint count, double time, bool animate)
{
  goop_blob_set_truncate (self->blobs, count, animate);

  for (guint index = goop_drifters_get_count (self); index < count; index++)
    {
      double radius = 0.6 + 0.8 * goop_drift_random (index, GOOP_DRIFT_FREE_SALT);
      guint id = goop_blob_set_add (self->blobs, 0, 0, radius, index, animate);
      double x, y;

      goop_drift_spread (index, &x, &y);
      goop_blob_set_start_drift (self->blobs, id, index, x, y, time);
    }

  self->spacing.target = 1 / sqrt (MAX (count, 1));
  if (!animate)
    goop_spring_arrive (&self->spacing);
}

bool
goop_drifters_grow (GoopDrifters *self, double seconds)
{
  bool moving = goop_spring_move (&self->spacing, SPACING_STIFFNESS, 1, SPACING_TOLERANCE, seconds);

  return goop_blob_set_grow (self->blobs, seconds) || moving;
}

guint
goop_drifters_get_max_shapes (const GoopDrifters *self)
{
  return goop_blob_set_get_max_shapes (self->blobs);
}

guint
goop_drifters_get_shapes (const GoopDrifters *self,
                          const GoopBlobView *view,
                          double radius,
                          GoopFilter *filter,
                          GoopShape *shapes)
{
  double min_radius = 0;

  if (radius < 0)
    {
      radius = RADIUS_PER_SPACING * get_spacing (self, view);
      min_radius = get_min_radius (self, view, filter);
    }

  return goop_blob_set_get_shapes (self->blobs, view, radius, min_radius, shapes);
}
