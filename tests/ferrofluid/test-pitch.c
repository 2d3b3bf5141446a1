/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pitch.h"

#include "goop-test.h"

#include <math.h>

#define RATE 22050.0
#define N_SAMPLES 1024
#define N_LEVELS (N_SAMPLES / 2 + 1)

static void
add_tone (double *samples, double frequency, double amplitude)
{
  for (int i = 0; i < N_SAMPLES; i++)
    samples[i] += amplitude * sin (2 * G_PI * frequency * i / RATE);
}

/* White noise through a low-pass filter: `memory` is 0 for white, and near 1 for brown. */
static void
add_noise (double *samples, guint32 seed, double amplitude, double memory)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  double value = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      value = memory * value + sqrt (1 - memory * memory) * g_rand_double_range (random, -1, 1);
      samples[i] += amplitude * value;
    }
}

/* By Goertzel's recurrence for each band, under a Hamming window. */
static double
get_excitement (const double *samples)
{
  double windowed[N_SAMPLES];
  float levels[N_LEVELS];

  for (int i = 0; i < N_SAMPLES; i++)
    windowed[i] = samples[i] * (0.54 - 0.46 * cos (2 * G_PI * i / N_SAMPLES)) / N_SAMPLES;

  for (int band = 0; band < N_LEVELS; band++)
    {
      double factor = 2 * cos (2 * G_PI * band / N_SAMPLES);
      double last = 0;
      double before = 0;

      for (int i = 0; i < N_SAMPLES; i++)
        {
          double next = windowed[i] + factor * last - before;

          before = last;
          last = next;
        }

      levels[band] = (float) (10 * log10 (last * last + before * before - factor * last * before));
    }

  return goop_pitch_get_excitement (levels, N_LEVELS, RATE / 2);
}

static double
get_tone_excitement (double frequency, double amplitude)
{
  double samples[N_SAMPLES] = { 0 };

  add_tone (samples, frequency, amplitude);
  return get_excitement (samples);
}

static void
test_octaves (void)
{
  for (int semitone = 0; semitone <= 60; semitone++)
    g_assert_cmpfloat_with_epsilon (get_tone_excitement (110 * exp2 (semitone / 12.0), 0.5), semitone / 60.0,
                                    0.003);

  g_assert_cmpfloat (get_tone_excitement (60, 0.5), ==, 0);
  g_assert_cmpfloat (get_tone_excitement (9000, 0.5), ==, 1);
}

static void
test_loudness (void)
{
  g_assert_cmpfloat_with_epsilon (get_tone_excitement (880, 0.01), 0.6, 0.003);
  g_assert_cmpfloat (get_tone_excitement (880, 0.0005), ==, 0);
  g_assert_cmpfloat (get_tone_excitement (880, 0), ==, 0);
}

static void
test_noise (void)
{
  const double memories[] = { 0, 0.7, 0.95, 0.995 };

  for (guint32 seed = 0; seed < 80; seed++)
    {
      double samples[N_SAMPLES] = { 0 };

      add_noise (samples, seed, 0.1, memories[seed % G_N_ELEMENTS (memories)]);
      g_assert_cmpfloat (get_excitement (samples), ==, 0);

      add_tone (samples, 1760, 0.5);
      g_assert_cmpfloat_with_epsilon (get_excitement (samples), 0.8, 0.01);
    }
}

/* Its overtones raise a sung note a little. */
static void
test_voice (void)
{
  double low[N_SAMPLES] = { 0 };
  double high[N_SAMPLES] = { 0 };

  for (int harmonic = 1; harmonic <= 12; harmonic++)
    {
      add_tone (low, 196 * harmonic, 0.2 / harmonic);
      add_tone (high, 392 * harmonic, 0.2 / harmonic);
    }

  g_assert_cmpfloat_with_epsilon (get_excitement (low), 0.27, 0.05);
  g_assert_cmpfloat_with_epsilon (get_excitement (high) - get_excitement (low), 0.2, 0.03);
}

static void
test_bad_levels (void)
{
  const float values[] = { NAN, INFINITY, -INFINITY, G_MAXFLOAT, -G_MAXFLOAT, 0, -20, -90 };
  const double top_frequencies[] = { G_MINDOUBLE * DBL_EPSILON, 1, 24000, G_MAXDOUBLE };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize round = 0; round < 2000; round++)
    {
      gsize count = round % 41;
      g_autofree float *levels = g_new (float, count);

      for (gsize i = 0; i < count; i++)
        levels[i] = values[g_rand_int_range (random, 0, G_N_ELEMENTS (values))];

      double excitement = goop_pitch_get_excitement (levels, count, top_frequencies[round % 4]);

      g_assert_true (excitement >= 0 && excitement <= 1);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  g_test_add_func ("/pitch/octaves", test_octaves);
  g_test_add_func ("/pitch/loudness", test_loudness);
  g_test_add_func ("/pitch/noise", test_noise);
  g_test_add_func ("/pitch/voice", test_voice);
  g_test_add_func ("/pitch/bad-levels", test_bad_levels);
  return g_test_run ();
}
