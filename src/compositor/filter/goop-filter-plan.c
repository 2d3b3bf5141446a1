/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-filter-plan.h"

#include "goop-reduce.h"

#include <math.h>
#include <string.h>

/* With sigma at least this many cells, no picture's blur is off by more than 3.6e-4 of full scale. */
static constexpr double LEAST_SIGMA_IN_CELLS = 1.5;

/* Below this many, the last halving needs its most taps for that. */
static constexpr double EASY_SIGMA_IN_CELLS = 2;

/* With sigma at least this many of a source's pixels, how an edge is smoothed is worth under 4e-4 of full scale. */
static constexpr int LEAST_SIGMA_IN_SOURCE_PIXELS = 12;

/* Those pixels have to divide GOOP_FILTER_STEP. */
static constexpr int GREATEST_SOURCE_SHIFT = 4;

/* Past this, the blur of the largest picture rounds to nothing. */
static constexpr double GREATEST_SIGMA = 1e7;

/* The Gaussian is cut where its tail holds 7e-5. Near black, linear light magnifies errors 13 times, so there it is
 * cut at 4e-6. */
static constexpr double SRGB_RADIUS_IN_SIGMAS = 3.8;
static constexpr double LINEAR_RADIUS_IN_SIGMAS = 4.5;

/* A change of the cut too small to show, even near black in linear light. */
static constexpr double NEGLIGIBLE_CUT = 8e-5;

/* Reducing and expanding blur too. Variances and fourth cumulants add up, so the taps leave out their share of both:
 * the second through Hermite's polynomial, as in the Gram-Charlier series. */
static void
plan_taps (const GoopComposeJob *job, double sigma, GoopBlurTaps *taps)
{
  double radius_in_sigmas = job->linear ? LINEAR_RADIUS_IN_SIGMAS : SRGB_RADIUS_IN_SIGMAS;
  double cell = ldexp (1, job->shift);
  double variance = sigma * sigma / (cell * cell);
  double cumulant = 0;
  double weights[GOOP_BLUR_MAX_RADIUS + 1] = {};
  double sum = 0;

  if (job->shift > 0)
    {
      variance -= 1 / 3. + 2. * GOOP_SPLINE_BEND;
      cumulant = 1 / 30. + 12. * GOOP_SPLINE_BEND * GOOP_SPLINE_BEND;
    }

  /* A binomial filter is a mean of two neighbours for each tap but one. */
  for (int level = 0; level < job->shift; level++)
    {
      int n_means = goop_filter_count_taps (job, level) - 1;

      variance -= ldexp (n_means / 4., 2 * (level - job->shift));
      cumulant += ldexp (n_means / 8., 4 * (level - job->shift));
    }

  taps->radius = (int) (radius_in_sigmas * sqrt (variance) + 0.5);
  g_assert (taps->radius <= GOOP_BLUR_MAX_RADIUS);

  /* The last tap also takes the variance of the first that is cut off. */
  for (int tap = 0; tap <= taps->radius + 1 && taps->radius > 0; tap++)
    {
      double square = tap * tap / variance;
      double hermite = square * square - 6 * square + 3;
      double weight = exp (-square / 2) * (1 + cumulant / (24 * variance * variance) * hermite);

      if (tap > taps->radius)
        weight *= (double) tap * tap / (taps->radius * taps->radius);

      weights[MIN (tap, taps->radius)] += weight;
      sum += tap == 0 ? weight : 2 * weight;
    }

  for (int tap = 0; tap <= taps->radius; tap++)
    taps->weights[tap] = taps->radius > 0 ? (float) (weights[tap] / sum) : 1;
}

/* No picture's blur is steeper than a straight edge's, which bounds the alphas that an outline can have. */
static void
plan_outline (const GoopFilterSettings *settings, double scale, double sigma, GoopComposeJob *job)
{
  double level;

  if (settings->outline_width == 0 || !goop_filter_settings_get_contour (settings, &level))
    return;

  double width = MIN (settings->outline_width * scale, GREATEST_SIGMA);
  double depth = goop_edge_depth (level);
  double spread = MIN (1.25 * (width / 2 + 0.5) / MAX (sigma, 1e-3), 10);

  job->outline.width = (float) width;
  job->outline.level = (float) level;
  goop_color_premultiply (&settings->outline_color, job->outline.color);

  job->clear_below = MIN (job->clear_below, (float) MAX (goop_edge_alpha (depth - spread), 1e-4));
  job->full_above = MAX (job->full_above, (float) MIN (goop_edge_alpha (depth + spread), 1 - 1e-4));
}

/* The blur of anything that lies beyond a line is at most the sum of the taps that cross it. */
static int
find_reach (const GoopBlurTaps *taps, float clear_below)
{
  int reach = taps->radius;

  float beyond = taps->weights[reach];

  while (reach > 0 && beyond < 0.999F * clear_below)
    beyond += taps->weights[--reach];

  return reach;
}

void
goop_filter_plan (const GoopFilterSettings *settings,
                  double scale_x,
                  double scale_y,
                  GoopSourceHints hints,
                  GoopComposeJob *job)
{
  double sigma_x = MIN (settings->sigma * scale_x, GREATEST_SIGMA);
  double sigma_y = MIN (settings->sigma * scale_y, GREATEST_SIGMA);
  double sigma = MIN (sigma_x, sigma_y);
  double sharpness = MAX (settings->sharpness, 1e-20);

  const GoopColor *one_color = hints.one_color;

  *job = (GoopComposeJob){
    .source_shift = hints.shift,
    .sharpness = (float) settings->sharpness,
    .offset = (float) settings->offset,
    .clear_below = (float) ((settings->offset + NEGLIGIBLE_CUT) / sharpness),
    .full_above = (float) ((settings->offset + 1 - NEGLIGIBLE_CUT) / sharpness),
    .shows_source = settings->composite != GOOP_COMPOSITE_NONE,
    .cuts_source = settings->composite != GOOP_COMPOSITE_OVER,
    .linear = settings->color_space == GOOP_COLOR_SPACE_LINEAR_RGB,
  };

  /* A colour that mixes only with itself stays as it is, in either space. */
  if (one_color)
    {
      job->linear = false;
      job->has_one_color = true;
      memcpy (job->color, (float[]){ one_color->red, one_color->green, one_color->blue }, sizeof job->color);
    }

  while (sigma >= ldexp (LEAST_SIGMA_IN_CELLS, job->shift + 1))
    job->shift++;

  job->last_taps = GOOP_REDUCE_MOST_TAPS - 2 * (sigma >= ldexp (EASY_SIGMA_IN_CELLS, job->shift));
  plan_taps (job, sigma_x, &job->across);
  if (sigma_y == sigma_x)
    job->down = job->across;
  else
    plan_taps (job, sigma_y, &job->down);

  plan_outline (settings, sqrt (scale_x * scale_y), sigma, job);
  job->reach = MAX (find_reach (&job->across, job->clear_below), find_reach (&job->down, job->clear_below));
}

int
goop_filter_count_taps (const GoopComposeJob *job, int level)
{
  /* A coarse pixel is a plain mean. */
  if (level < job->source_shift)
    return 2;

  return MAX (job->last_taps - 2 * (job->shift - 1 - level), GOOP_REDUCE_LEAST_TAPS);
}

int
goop_filter_find_source_shift (const GoopFilterSettings *settings, double scale)
{
  int shift = 0;

  while (settings->composite == GOOP_COMPOSITE_NONE && shift < GREATEST_SOURCE_SHIFT &&
         settings->sigma * scale >= LEAST_SIGMA_IN_SOURCE_PIXELS << (shift + 1))
    shift++;

  return shift;
}

GoopSupport
goop_filter_find_support (const GoopFilterSettings *settings, double scale, int source_shift)
{
  GoopComposeJob job;

  goop_filter_plan (settings, scale, scale, (GoopSourceHints){ .shift = source_shift }, &job);

  /* Expanding reaches into a second cell. Without it, an outline's slope reaches one. */
  int margin = (job.across.radius + 1) << job.shift;

  for (int level = 0; level < job.shift; level++)
    margin += (goop_filter_count_taps (&job, level) / 2 - (level < job.shift - 1)) << level;

  return (GoopSupport){ margin, 1 << job.shift };
}
