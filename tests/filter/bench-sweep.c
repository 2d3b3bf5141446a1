/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Looks for cliffs: the filter over sigmas, sizes, settings and kinds of picture, beside Chromium. */

#include "filter-timing.h"
#include "goop-bench.h"
#include "goop-memory.h"
#include "peer-chromium.h"

#define WIDTH 1279
#define HEIGHT 719
#define MAX_CASES 80

static const char *const kind_names[] = {
  [PICTURE_DISCS] = "discs",     [PICTURE_SWARM] = "swarm", [PICTURE_HAZE] = "haze",
  [PICTURE_STRIPES] = "stripes", [PICTURE_NOISE] = "noise", [PICTURE_TEXT] = "text",
};

static struct
{
  ChromiumCase cases[MAX_CASES];
  char *names[MAX_CASES];
  double seconds[MAX_CASES];
  gsize count;
  GoopBenchRow fullest; /* the case that came nearest to its allowance of memory */
} sweep;

/* Takes the trial and the name. */
static double
measure (Trial *trial, char *name)
{
  gsize frame = (gsize) 4 * cairo_image_surface_get_width (trial->result) *
                cairo_image_surface_get_height (trial->result);
  GoopBenchRow memory = {
    "scratch, at its fullest", 0, "2 frames + 1 MB", 2. * (double) frame + 1e6, 1, TRUE, name
  };
  gsize i = sweep.count++;

  g_assert_cmpuint (i, <, MAX_CASES);
  sweep.names[i] = name;
  sweep.seconds[i] = trial_time_filter (trial);
  sweep.cases[i] =
      (ChromiumCase){ goop_filter_copy (trial->filter), cairo_surface_reference (trial->sources[0]) };

  memory.goop = (double) goop_memory_get_held ();
  if (i == 0 || memory.goop / memory.baseline > sweep.fullest.goop / sweep.fullest.baseline)
    sweep.fullest = memory;

  trial_clear (trial);
  return sweep.seconds[i];
}

static void
sweep_sigmas (PictureKind kind)
{
  const double sigmas[] = { 3, 0, 0.7, 2, 2.99, 3.99, 4, 5.99, 8, 11.9, 15.9, 24, 63, 200 };
  g_autofree char *name = g_strdup_printf ("%s, slowest sigma", kind_names[kind]);
  Trial trials[G_N_ELEMENTS (sigmas)];
  GoopBenchCall calls[G_N_ELEMENTS (sigmas)];
  gsize slowest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
    {
      trial_init (&trials[i], kind, WIDTH, HEIGHT, 1, sigmas[i]);
      calls[i] = (GoopBenchCall){ trial_filter_both, &trials[i] };
    }

  goop_bench_time_in_turns (calls, G_N_ELEMENTS (calls));

  for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
    {
      slowest = calls[i].seconds > calls[slowest].seconds ? i : slowest;
      measure (&trials[i], g_strdup_printf ("%s, sigma %g", kind_names[kind], sigmas[i]));
    }

  g_autofree char *note = g_strdup_printf ("sigma %g", sigmas[slowest]);

  goop_bench_print (&(GoopBenchRow){ name, calls[slowest].seconds / 2, "sigma 3", calls[0].seconds / 2,
                                     1 / 1.5, FALSE, note });
}

static void
sweep_sizes (void)
{
  const int sizes[][2] = { { 17, 17 },     { 63, 61 },     { 255, 257 },
                           { 1024, 1024 }, { 2559, 1441 }, { 7679, 4321 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      char *name = g_strdup_printf ("swarm, %dx%d", sizes[i][0], sizes[i][1]);
      Trial trial;

      trial_init (&trial, PICTURE_SWARM, sizes[i][0], sizes[i][1], 1, 12);

      double copy = trial_time_memcpy (&trial);

      goop_bench_report (name, measure (&trial, name), "memcpy", copy, 0);
    }
}

static void
sweep_settings (PictureKind kind)
{
  static const struct
  {
    const char *name;
    double scale, sigma, sharpness, offset, outline_width;
    GoopComposite composite;
    GoopColorSpace color_space;
  } settings[] = {
    { "scale 1.25", 1.25, 12, 20, 9 },
    { "k 255", 1, 12, 255, 100 },
    { "over", 1, 12, 20, 9, .composite = GOOP_COMPOSITE_OVER },
    { "goo alone", 1, 12, 20, 9, .composite = GOOP_COMPOSITE_NONE },
    { "linear light", 1, 12, 20, 9, .color_space = GOOP_COLOR_SPACE_LINEAR_RGB },
    { "linear light, sigma 3", 1, 3, 20, 9, .color_space = GOOP_COLOR_SPACE_LINEAR_RGB },
    { "outline", 1, 12, 20, 9, 2 }, /* which Chromium does not draw */
    { "outline, sigma 3", 1, 3, 20, 9, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      Trial trial;

      trial_init (&trial, kind, WIDTH, HEIGHT, settings[i].scale, settings[i].sigma);
      g_object_set (trial.filter, "sharpness", settings[i].sharpness, "offset", settings[i].offset,
                    "outline-width", settings[i].outline_width, "composite", settings[i].composite,
                    "color-space", settings[i].color_space, NULL);
      measure (&trial, g_strdup_printf ("%s, %s", kind_names[kind], settings[i].name));
    }
}

int
main (void)
{
  sweep_sigmas (PICTURE_DISCS);
  sweep_sigmas (PICTURE_NOISE);
  sweep_sizes ();
  sweep_settings (PICTURE_TEXT);
  sweep_settings (PICTURE_STRIPES);
  sweep_settings (PICTURE_NOISE);
  goop_bench_print (&sweep.fullest);

  gboolean has_chromium = peer_chromium_run (sweep.cases, sweep.count);

  for (gsize i = 0; i < sweep.count; i++)
    {
      goop_bench_report (sweep.names[i], sweep.seconds[i], has_chromium ? "Chromium" : NULL,
                         sweep.cases[i].seconds, has_chromium ? 4 : 0);
      g_object_unref (sweep.cases[i].filter);
      cairo_surface_destroy (sweep.cases[i].source);
      g_free (sweep.names[i]);
    }

  return 0;
}
