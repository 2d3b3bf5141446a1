/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-shapes.h"

#include "cli-error.h"
#include "goop-filter-run.h"

static constexpr int STEPS_PER_PIXEL = 4;

/* At the default sigma, a lone disc keeps this much of its area if its radius is about 21. */
static constexpr double LEAST_SHARE_KEPT = 0.7;

/* In pixels. Smaller specks are ignored, so that they do not lower the sigma for the real shapes. */
static constexpr int LEAST_AREA = 16;

/* A pixel passes the default cut from SOLID_ALPHA up, and is hard to see below VISIBLE_ALPHA. */
static constexpr uint32_t SOLID_ALPHA = 128;
static constexpr uint32_t VISIBLE_ALPHA = 24;

/* Solid pixels side by side. Runs that touch are one shape, whose first run stands for it. */
typedef struct
{
  int y, start, end;
  guint earlier; /* a run of the same shape, or itself if it is the first */
  int area;      /* of the shape */
  int kept;      /* how much of that area the last trial kept */
} Run;

static bool
is_solid (uint32_t pixel)
{
  return pixel >> 24 >= SOLID_ALPHA;
}

static guint
find_first (Run *runs, guint index)
{
  while (runs[index].earlier != index)
    index = runs[index].earlier = runs[runs[index].earlier].earlier;

  return index;
}

static void
join (Run *runs, guint a, guint b)
{
  guint first_a = find_first (runs, a);
  guint first_b = find_first (runs, b);

  if (first_a == first_b)
    return;

  runs[MAX (first_a, first_b)].earlier = MIN (first_a, first_b);
  runs[MIN (first_a, first_b)].area += runs[MAX (first_a, first_b)].area;
}

static GArray *
find_runs (const GoopGrid *frame)
{
  GArray *array = g_array_new (FALSE, FALSE, sizeof (Run));

  for (int y = 0; y < frame->bounds.height; y++)
    {
      const uint32_t *row = goop_grid_at (frame, 0, 0, y);

      for (int x = 0; x < frame->bounds.width; x++)
        if (is_solid (row[x]))
          {
            int start = x;

            while (x < frame->bounds.width && is_solid (row[x]))
              x++;

            Run run = { y, start, x, array->len, x - start };

            g_array_append_val (array, run);
          }
    }

  return array;
}

/* Joins each run to those that touch it from above, even at a corner. Runs are in reading order, so the search of
 * the row above never has to go back. */
static void
join_runs (Run *runs, guint n_runs)
{
  for (guint i = 0, above = 0; i < n_runs; i++)
    {
      while (runs[above].y < runs[i].y - 1 || (runs[above].y < runs[i].y && runs[above].end < runs[i].start))
        above++;

      for (guint j = above; runs[j].y < runs[i].y && runs[j].start <= runs[i].end; j++)
        join (runs, i, j);
    }
}

static bool
keeps_shapes (Run *runs, guint n_runs, const GoopGrid *goo)
{
  int largest = 0;

  for (guint i = 0; i < n_runs; i++)
    {
      const uint32_t *row = goop_grid_at (goo, 0, 0, runs[i].y);
      int kept = 0;

      for (int x = runs[i].start; x < runs[i].end; x++)
        kept += is_solid (row[x]);

      runs[i].kept = 0;
      runs[find_first (runs, i)].kept += kept;
      largest = goop_max (largest, runs[i].area);
    }

  for (guint i = 0; i < n_runs; i++)
    if (runs[i].earlier == i && runs[i].area >= goop_min (LEAST_AREA, largest) &&
        runs[i].kept < LEAST_SHARE_KEPT * runs[i].area)
      return false;

  return true;
}

bool
cli_shapes_fit_sigma (const GoopGrid *frame, double *sigma, GError **error)
{
  g_autofree uint32_t *pixels = g_try_new (uint32_t, goop_rect_get_area (frame->bounds));

  if (!pixels)
    return cli_fail_with_errno (ENOMEM, error);

  g_autoptr (GArray) array = find_runs (frame);
  Run *runs = (Run *) array->data;
  GoopGrid goo = { GOOP_GRID_PIXELS, frame->bounds, { pixels }, frame->bounds.width };
  GoopFilterSettings trial = GOOP_DEFAULT_FILTER_SETTINGS;
  GoopScratch scratch = {};
  bool done = true;
  int good = 0;
  int bad = (int) (*sigma * STEPS_PER_PIXEL) + 1;

  join_runs (runs, array->len);
  trial.composite = GOOP_COMPOSITE_NONE;

  /* Try the current sigma first, because it is usually right. Then search by halving the range. */
  for (int step = bad - 1; done && step > good; step = (good + bad) / 2)
    {
      trial.sigma = (double) step / STEPS_PER_PIXEL;
      done = goop_filter_run (&trial, 1, 1, (GoopSourceHints){}, frame, &goo, &scratch, error);
      *(done && keeps_shapes (runs, array->len, &goo) ? &good : &bad) = step;
    }

  goop_scratch_clear (&scratch);
  *sigma = (double) good / STEPS_PER_PIXEL;
  return done;
}

static bool
is_faint (uint32_t pixel)
{
  return pixel >> 24 >= VISIBLE_ALPHA && !is_solid (pixel);
}

bool
cli_shapes_have_faint_area (const GoopGrid *frame)
{
  int area = 0;

  for (int y = 1; y < frame->bounds.height - 1 && area < LEAST_AREA; y++)
    for (int x = 1; x < frame->bounds.width - 1; x++)
      {
        const uint32_t *pixel = goop_grid_at (frame, 0, x, y);

        area += is_faint (*pixel) && is_faint (pixel[-1]) && is_faint (pixel[1]) &&
                is_faint (pixel[-frame->stride]) && is_faint (pixel[frame->stride]);
      }

  return area >= LEAST_AREA;
}
