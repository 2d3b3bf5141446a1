/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pitch.h"

#include <math.h>

static constexpr double LOWEST_PITCH = 110.0;
static constexpr int N_OCTAVES = 5;

/* Levels, in decibels. */
static constexpr double SILENT = -140.0;
static constexpr double INAUDIBLE = -72.0;
static constexpr double AUDIBLE = -58.0;
static constexpr double LOUDEST = 200.0;

/* How far a tone stands above the bands around it. The power in a band of noise is exponentially distributed:
 * the chance that it is 18 dB above the true median is 2^-63, which leaves room for a median of few bands. */
static constexpr double NOISE_PROMINENCE = 18.0;
static constexpr double TONE_PROMINENCE = 26.0;

/* A window spreads a tone over two bands on either side. Its surroundings are the next few beyond those. */
static constexpr int TONE_SPREAD = 2;
static constexpr int N_SURROUNDING = 11;

/* At the very ends of a spectrum, a tone cannot be told from noise that rises towards them. */
static constexpr int MARGIN = TONE_SPREAD + 3;

typedef struct
{
  const float *levels;
  gssize n_levels;
} Spectrum;

static double
get_level (const Spectrum *spectrum, gssize band)
{
  double level = spectrum->levels[band];

  return level > SILENT ? MIN (level, LOUDEST) : SILENT;
}

static double
ramp (double value, double from, double to)
{
  return CLAMP ((value - from) / (to - from), 0, 1);
}

/* The median level on one side of a band. */
static double
get_surroundings (const Spectrum *spectrum, gssize band, gssize direction)
{
  double sorted[N_SURROUNDING] = { 0 };
  int count = 0;

  for (gssize other = band + direction * (TONE_SPREAD + 1);
       count < N_SURROUNDING && other >= 0 && other < spectrum->n_levels; other += direction)
    {
      double level = get_level (spectrum, other);
      int place = count++;

      for (; place > 0 && sorted[place - 1] > level; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = level;
    }

  return sorted[count / 2];
}

double
goop_pitch_get_excitement (const float *levels, gsize n_levels, double top_frequency)
{
  Spectrum spectrum = { levels, (gssize) n_levels };
  double total_weight = 0;
  double total_octaves = 0;
  double clearest = 0;

  for (gssize band = MARGIN; band + MARGIN < spectrum.n_levels; band++)
    {
      double before = get_level (&spectrum, band - 1);
      double level = get_level (&spectrum, band);
      double after = get_level (&spectrum, band + 1);

      if (level <= INAUDIBLE || level <= before || level < after)
        continue;

      /* The louder side counts, so that neither the slope of coloured noise nor the edge of a band of noise
       * passes for a tone. */
      double surroundings =
          MAX (get_surroundings (&spectrum, band, -1), get_surroundings (&spectrum, band, 1));
      double clarity =
          ramp (level - surroundings, NOISE_PROMINENCE, TONE_PROMINENCE) * ramp (level, INAUDIBLE, AUDIBLE);

      if (clarity == 0)
        continue;

      /* Low notes are less than a band apart: take the top of the parabola through the three levels. */
      double peak = (double) band + (before - after) / (2 * (before - 2 * level + after));
      double frequency = top_frequency * (peak / (double) (n_levels - 1));
      double weight = clarity * pow (10, level / 10);

      total_weight += weight;
      total_octaves += weight * log2 (frequency / LOWEST_PITCH);
      clearest = MAX (clearest, clarity);
    }

  return total_weight > 0 ? clearest * ramp (total_octaves / total_weight, 0, N_OCTAVES) : 0;
}
