/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-filter-settings.h"

#include <math.h>

/* Beyond this many sigmas lies 3e-5 of a Gaussian. */
static constexpr int INFLUENCE_SIGMAS = 4;

double
goop_edge_alpha (double depth)
{
  return 0.5 * erfc (-depth / G_SQRT2);
}

static double
gaussian (double x)
{
  return exp (-x * x / 2) / sqrt (2 * G_PI);
}

double
goop_edge_depth (double alpha)
{
  double tail = MIN (alpha, 1 - alpha);
  double depth = 0;

  /* The logarithm of the tail is concave, so Newton's method on it converges from anywhere. */
  for (int step = 0; step < 8; step++)
    depth -= log (goop_edge_alpha (depth) / tail) * goop_edge_alpha (depth) / gaussian (depth);

  return alpha < 0.5 ? depth : -depth;
}

bool
goop_filter_settings_equal (const GoopFilterSettings *a, const GoopFilterSettings *b)
{
  return a->sigma == b->sigma && a->sharpness == b->sharpness && a->offset == b->offset &&
         a->padding == b->padding && a->outline_width == b->outline_width &&
         goop_color_equal (&a->outline_color, &b->outline_color) && a->composite == b->composite &&
         a->color_space == b->color_space;
}

bool
goop_filter_settings_get_contour (const GoopFilterSettings *self, double *level)
{
  if (self->offset + 0.5 >= self->sharpness)
    return false;

  *level = (self->offset + 0.5) / self->sharpness;
  return true;
}

double
goop_filter_settings_get_reach (const GoopFilterSettings *self)
{
  double faintest = self->offset + 0.5 / 255;
  double reach = 0;
  double level;

  if (faintest < self->sharpness)
    reach = -self->sigma * goop_edge_depth (faintest / self->sharpness);

  if (self->outline_width > 0 && goop_filter_settings_get_contour (self, &level))
    reach = MAX (reach, self->outline_width / 2 - self->sigma * goop_edge_depth (level));

  return MAX (reach, 0);
}

double
goop_filter_settings_get_padding (const GoopFilterSettings *self)
{
  /* The reach is to a pixel's centre from an ideal edge; the further one is for anti-aliasing. */
  return self->padding >= 0 ? self->padding : goop_filter_settings_get_reach (self) + 1;
}

double
goop_filter_settings_get_influence (const GoopFilterSettings *self)
{
  return INFLUENCE_SIGMAS * self->sigma + 1;
}

/* A disc's blurred alpha at some distance from its centre, and how fast it grows with the radius, all in sigmas.
 * The disc is summed in chords at y = radius * sin (angle), each of which is the difference of two edges. */
static double
blur_disc (double radius, double distance, double *growth)
{
  const int n_chords = 8;
  double step = asin (MIN (1, 5 / radius)) / n_chords;
  double alpha = 0;

  *growth = 0;
  for (int i = 0; i < n_chords; i++)
    {
      double half_chord = radius * cos ((i + 0.5) * step);
      double weight = 2 * step * gaussian (radius * sin ((i + 0.5) * step));

      alpha += weight * half_chord *
               (goop_edge_alpha (half_chord - distance) - goop_edge_alpha (-half_chord - distance));
      *growth += weight * radius * (gaussian (half_chord - distance) + gaussian (half_chord + distance));
    }

  return alpha;
}

double
goop_filter_settings_get_source_radius (const GoopFilterSettings *self, double radius)
{
  double level;

  if (self->sigma < 1e-3 || !goop_filter_settings_get_contour (self, &level))
    return radius;

  /* The disc lies within a half-plane, and contains the one around the point that just vanishes. */
  double distance = radius / self->sigma;
  double least = MAX (distance + goop_edge_depth (level), 0);
  double greatest = distance + sqrt (-2 * log (1 - level));
  double guess = CLAMP (hypot (least, 1), least, greatest);

  for (int step = 0; step < 30; step++)
    {
      double growth;
      double excess = blur_disc (guess, distance, &growth) - level;

      if (fabs (excess) < 1e-4 * growth)
        break;

      *(excess > 0 ? &greatest : &least) = guess;
      guess -= excess / MAX (growth, 1e-12);
      if (guess <= least || guess >= greatest)
        guess = (least + greatest) / 2;
    }

  /* Under `over` the source itself shows. */
  return self->composite == GOOP_COMPOSITE_OVER ? MIN (guess * self->sigma, radius) : guess * self->sigma;
}
