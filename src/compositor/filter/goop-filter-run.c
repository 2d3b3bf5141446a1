/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-filter-run.h"

#include "goop-error.h"
#include "goop-i18n.h"
#include "goop-reduce.h"
#include "goop-workers.h"

/* The halvings of the greatest sigma. */
static constexpr int MAX_PASSES = 22;

/* In pixels. It keeps a worker's rows in its cache, and gives every worker several blocks. */
static constexpr int BLOCK_HEIGHT = 128;

/* Waking a thread takes about as long as this many reduced pixels do. Unreduced ones take eight times as long. */
static constexpr int PIXELS_PER_WORKER = 128 * 1024;

static_assert (GOOP_FILTER_STEP % GOOP_MAX_LANES == 0);

static constexpr gsize SCRATCH_ALLOWANCE = (gsize) 1000 * 1000;

/* An area in even blocks. They never depend on the number of workers, so neither does the result. */
typedef struct
{
  GoopRect area;
  int block_width, block_height;
  int n_columns, n_blocks;
} Tiling;

typedef struct
{
  GoopReduceJob passes[MAX_PASSES];
  Tiling pass_tilings[MAX_PASSES];
  int n_passes;
  int pass;

  GoopComposeJob compose;
  Tiling compose_tiling;

  GoopGrid original; /* where the source is copied from, if it has to be */
  Tiling copy_tiling;

  char *worker_scratch;
  gsize worker_size;
} Run;

static int
divide_up (int value, int divisor)
{
  return (value + divisor - 1) / divisor;
}

/* The limits are multiples of GOOP_MAX_LANES and of 8, and so are the blocks. */
static Tiling
tile (GoopRect area, int max_width, int max_height)
{
  int width = divide_up (area.width, divide_up (area.width, max_width) * GOOP_MAX_LANES) * GOOP_MAX_LANES;
  int height = divide_up (area.height, divide_up (area.height, max_height) * 8) * 8;
  int n_columns = divide_up (area.width, width);

  return (Tiling){ area, width, height, n_columns, n_columns * divide_up (area.height, height) };
}

static GoopRect
get_block (const Tiling *tiling, int index)
{
  GoopRect block = { tiling->area.x + index % tiling->n_columns * tiling->block_width,
                     tiling->area.y + index / tiling->n_columns * tiling->block_height, tiling->block_width,
                     tiling->block_height };

  return goop_rect_intersect (block, tiling->area);
}

static void
copy_block (gpointer data, int task, int worker)
{
  const Run *run = data;
  GoopGrid block = goop_grid_crop (&run->original, get_block (&run->copy_tiling, task));

  goop_grid_copy (&block, &run->compose.source);
}

static void
reduce_block (gpointer data, int task, int worker)
{
  const Run *run = data;

  goop_reduce_kernels ()->run (&run->passes[run->pass], get_block (&run->pass_tilings[run->pass], task),
                               run->worker_scratch + worker * run->worker_size);
}

static void
compose_block (gpointer data, int task, int worker)
{
  const Run *run = data;

  goop_compose_kernels ()->run (&run->compose, get_block (&run->compose_tiling, task),
                                run->worker_scratch + worker * run->worker_size);
}

static gsize
measure_plane (const GoopGrid *grid)
{
  return goop_memory_align (goop_size_multiply (sizeof (uint32_t) * grid->stride, grid->bounds.height));
}

static void
get_address_range (const GoopGrid *grid, guintptr *start, guintptr *end)
{
  guintptr first_row = (guintptr) grid->planes[0];
  guintptr last_row = (guintptr) (grid->planes[0] + grid->stride * (grid->bounds.height - 1));

  *start = MIN (first_row, last_row);
  *end = MAX (first_row, last_row) + sizeof (uint32_t) * grid->bounds.width;
}

/* Composing reads only the source pixel that it replaces, unless the source is also the field that it blurs. */
static bool
needs_copy (const GoopComposeJob *job)
{
  guintptr source_start;
  guintptr source_end;
  guintptr start;
  guintptr end;

  get_address_range (&job->source, &source_start, &source_end);
  get_address_range (&job->destination, &start, &end);

  if (start >= source_end || end <= source_start)
    return false;

  bool in_place = goop_grid_at (&job->source, 0, job->destination.bounds.x, job->destination.bounds.y) ==
                      job->destination.planes[0] &&
                  job->source.stride == job->destination.stride;

  return !in_place || job->shift == 0;
}

/* Returns the bytes that the reduced pictures take. */
static gsize
plan_passes (Run *run)
{
  GoopRect bounds = run->compose.field.bounds;
  gsize size = 0;

  for (int level = run->compose.source_shift; level < run->compose.shift; level++, run->n_passes++)
    {
      GoopReduceJob *job = &run->passes[run->n_passes];

      job->is_double = run->n_passes == 0 && !run->compose.linear &&
                       goop_filter_count_taps (&run->compose, level) == GOOP_REDUCE_LEAST_TAPS;
      if (job->is_double)
        bounds = goop_reduce_bounds (bounds, GOOP_REDUCE_LEAST_TAPS, false);

      level += job->is_double;
      job->taps = goop_filter_count_taps (&run->compose, level);
      job->is_last = level == run->compose.shift - 1;
      bounds = goop_reduce_bounds (bounds, job->taps, job->is_last);

      /* Whole vectors are quicker, but would multiply the size of a thin picture. */
      int unit = bounds.width > 2 * GOOP_MAX_LANES ? GOOP_MAX_LANES : 1;

      job->output =
          (GoopGrid){ GOOP_GRID_PAIRS, bounds, .stride = (gssize) divide_up (bounds.width, unit) * unit };
      run->pass_tilings[run->n_passes] =
          tile (bounds, (GOOP_REDUCE_MAX_WIDTH >> (1 + job->is_double)) & -GOOP_MAX_LANES,
                GOOP_REDUCE_MAX_HEIGHT >> (1 + job->is_double));

      size = goop_size_add (size, goop_size_multiply (2, measure_plane (&job->output)));
      run->worker_size = goop_reduce_kernels ()->scratch_size;
    }

  return size;
}

static void
plan_composing (Run *run)
{
  int shift = run->compose.shift;
  int max_width = MIN ((GOOP_COMPOSE_MAX_CELLS - GOOP_MAX_LANES) << MIN (shift, 4), GOOP_COMPOSE_MAX_WIDTH);
  Tiling *tiling = &run->compose_tiling;

  GoopRect bounds = run->compose.destination.bounds;
  int max_height = BLOCK_HEIGHT;

  /* Each block blurs some rows of its neighbours again, which is pure loss with one worker. */
  if (shift > 1 && goop_rect_get_area (bounds) < (gsize) 2 * PIXELS_PER_WORKER)
    max_height = 3 * BLOCK_HEIGHT;

  *tiling = tile (bounds, max_width, max_height);

  gsize size =
      goop_compose_kernels ()->measure_scratch (&run->compose, tiling->block_width, tiling->block_height);

  run->worker_size = goop_memory_align (MAX (run->worker_size, size));
}

static int
count_workers (gsize n_pixels, int limit)
{
  return goop_min (goop_workers_count_for (n_pixels, PIXELS_PER_WORKER), limit);
}

static void
execute (Run *run, char *memory, int max_workers)
{
  GoopComposeJob *compose = &run->compose;

  if (run->copy_tiling.n_blocks > 0)
    {
      compose->source.planes[0] = compose->field.planes[0] = (uint32_t *) memory;
      memory += measure_plane (&compose->source);
      goop_workers_run (copy_block, run, run->copy_tiling.n_blocks,
                        count_workers (goop_rect_get_area (compose->source.bounds) / 2, max_workers));
    }

  for (run->pass = 0; run->pass < run->n_passes; run->pass++)
    {
      GoopReduceJob *job = &run->passes[run->pass];

      for (int plane = 0; plane < 2; plane++, memory += measure_plane (&job->output))
        job->output.planes[plane] = (uint32_t *) memory;

      job->input = compose->field;
      compose->field = job->output;
      goop_workers_run (reduce_block, run, run->pass_tilings[run->pass].n_blocks,
                        count_workers (goop_rect_get_area (job->input.bounds), max_workers));
    }

  goop_workers_run (compose_block, run, run->compose_tiling.n_blocks, max_workers);
}

bool
goop_filter_run (const GoopFilterSettings *settings,
                 double scale_x,
                 double scale_y,
                 GoopSourceHints hints,
                 const GoopGrid *source,
                 const GoopGrid *destination,
                 GoopScratch *scratch,
                 GError **error)
{
  Run run = {};
  GoopComposeJob *compose = &run.compose;
  gsize shared_size = 0;

  if (scale_x > GOOP_MAX_SCALE_RATIO * scale_y || scale_y > GOOP_MAX_SCALE_RATIO * scale_x)
    {
      g_set_error_literal (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE,
                           _ ("The device scale of one axis is more than twice that of the other"));
      return false;
    }

  if (goop_rect_get_area (destination->bounds) == 0)
    return true;

  goop_filter_plan (settings, scale_x, scale_y, hints, compose);

  /* The kernels count from the corner of a cell, which is a whole number of steps before the destination's. */
  int within_cell = ((1 << compose->shift) - 1) & -GOOP_FILTER_STEP;

  compose->destination = *destination;
  compose->destination.bounds.x &= within_cell;
  compose->destination.bounds.y &= within_cell;
  compose->source = *source;
  compose->source.bounds.x += (compose->destination.bounds.x - destination->bounds.x) >> hints.shift;
  compose->source.bounds.y += (compose->destination.bounds.y - destination->bounds.y) >> hints.shift;

  if (needs_copy (compose))
    {
      run.original = compose->source;
      run.copy_tiling = tile (compose->source.bounds, GOOP_IMAGE_MAX_SIZE + 1, BLOCK_HEIGHT);
      compose->source.stride = source->bounds.width;
      shared_size = measure_plane (&compose->source);
    }

  compose->field = compose->source;
  compose->field.format = compose->linear ? GOOP_GRID_PIXELS_AS_LINEAR : GOOP_GRID_PIXELS;
  shared_size = goop_size_add (shared_size, plan_passes (&run));

  /* A coarse source is not shown, but the kernels may read a pixel before they give it no weight. */
  if (hints.shift > 0)
    compose->source = compose->destination;

  plan_composing (&run);

  gsize n_pixels = goop_rect_get_area (compose->source.bounds);
  gsize allowance = goop_size_add (goop_size_multiply (2 * sizeof (uint32_t), n_pixels), SCRATCH_ALLOWANCE);
  gsize affordable = (allowance - MIN (shared_size, allowance)) / run.worker_size;
  int n_workers = count_workers (compose->shift == 0 ? goop_size_multiply (8, n_pixels) : n_pixels,
                                 (int) CLAMP (affordable, 1, GOOP_MAX_WORKERS));
  gsize size = goop_size_add (shared_size, n_workers * run.worker_size);

  /* A widget's frames vary in size, so it takes some to spare, within the allowance. */
  if (size > scratch->size &&
      !goop_scratch_reserve (scratch, MAX (size, MIN (goop_size_add (size, size / 2), allowance)), error))
    return false;

  run.worker_scratch = (char *) scratch->data + shared_size;
  execute (&run, scratch->data, n_workers);
  return true;
}
