/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A block is walked in slabs of a few pixel rows. Bounds on the blurred alpha sort each slab's spans into clear,
 * full and the rest; the first two mostly need a fill or a copy, and only the rest is expanded and shaded. */

#include "goop-compose.h"

#include "goop-blur.h"
#include "goop-shade.h"
#include "goop-spline.h"

#define MAX_SLAB_ROWS 8
#define SPAN_WORDS (GOOP_COMPOSE_MAX_CELLS / 64 + 1)

/* One row of cells, expanded across for one vector of pixels. */
typedef struct
{
  VColor color;
  VFloat slope;
} Expanded;

typedef struct
{
  const GoopComposeJob *job;
  GoopRect pixels;
  Blur blur;
  int margin; /* cells before the first span: 1 where neighbours matter */
  float outline_level;

  /* For each vector across the block, the last four rows, and the row after them. */
  Expanded (*expanded)[4];
  int *expanded_end;
  VFloat across_weights[4], across_slopes[4];

  /* The slab under way. */
  int y, n_rows;
  int first_cell_row;
  float down_weights[MAX_SLAB_ROWS][4], down_slopes[MAX_SLAB_ROWS][4];
  uint64_t not_clear[SPAN_WORDS], not_full[SPAN_WORDS];
} Block;

/* Returns the bytes of scratch memory that it takes. */
static size_t
block_init (Block *block, const GoopComposeJob *job, GoopRect pixels, void *scratch)
{
  int shift = job->shift;
  int margin = shift > 0 || job->outline.width > 0;
  int n_vectors = v_round_up (pixels.width) / GOOP_LANES;
  size_t expanded_size = shift > 0 ? n_vectors * sizeof *block->expanded : 0;
  GoopRect cells = { (pixels.x >> shift) - margin, (pixels.y >> shift) - margin };

  cells.width = ((pixels.x + n_vectors * GOOP_LANES - 1) >> shift) + 1 + 2 * margin - cells.x;
  cells.height = ((pixels.y + pixels.height - 1) >> shift) + 1 + 2 * margin - cells.y;

  size_t blur_size = sizeof (float) * blur_init (&block->blur, job, cells, scratch);

  block->job = job;
  block->pixels = pixels;
  block->margin = margin;

  if (scratch)
    {
      block->expanded = (void *) ((char *) scratch + blur_size);
      block->expanded_end = (void *) ((char *) scratch + blur_size + expanded_size);
      memset (block->expanded_end, 0, n_vectors * sizeof (int));
    }

  return blur_size + expanded_size + n_vectors * sizeof (int);
}

static size_t
measure_scratch (const GoopComposeJob *job, int block_width, int block_height)
{
  Block block;

  /* A block that starts just before the end of a span reaches into the most. */
  int start = (1 << job->shift) - 1;

  return block_init (&block, job, (GoopRect){ start, start, block_width, block_height }, NULL);
}

V_INLINE void
mark_spans (Block *block, int first, VFloat least, VFloat greatest)
{
  block->not_clear[first / 64] |= (uint64_t) v_mask_bits (greatest > block->job->clear_below) << (first % 64);
  block->not_full[first / 64] |= (uint64_t) v_mask_bits (least < block->job->full_above) << (first % 64);
}

static void
classify_spans (Block *block)
{
  const Blur *blur = &block->blur;
  int width = blur->n_vectors * GOOP_LANES;
  float least[GOOP_COMPOSE_MAX_CELLS + 2 * GOOP_LANES];
  float greatest[GOOP_COMPOSE_MAX_CELLS + 2 * GOOP_LANES];
  const float *rows[4];
  VFloat low;
  VFloat high;
  VFloat unused;

  for (int i = 0; i < 4; i++)
    rows[i] = blur_get_row (blur, ALPHA, block->first_cell_row + i);

  for (int x = 0; x < width; x += GOOP_LANES)
    {
      v_spline_bound (v_load (rows[0] + x), v_load (rows[1] + x), v_load (rows[2] + x), v_load (rows[3] + x), &low, &high);
      v_store (least + x, low);
      v_store (greatest + x, high);
    }

  v_store (least + width, v_splat (0));
  v_store (greatest + width, v_splat (0));

  /* The weights are positive, so a spline through bounds is a bound on the spline. */
  for (int x = 0; x < width; x += GOOP_LANES)
    {
      const float *a = least + x;
      const float *b = greatest + x;

      v_spline_bound (v_load (a), v_load (a + 1), v_load (a + 2), v_load (a + 3), &low, &unused);
      v_spline_bound (v_load (b), v_load (b + 1), v_load (b + 2), v_load (b + 3), &unused, &high);
      mark_spans (block, x, low, high);
    }
}

/* Unreduced, a span is a pixel, and a slab has several rows of them. */
static void
classify_pixels (Block *block)
{
  for (int x = 0; x < block->pixels.width; x += GOOP_LANES)
    {
      VFloat least = v_splat (2);
      VFloat greatest = v_splat (-1);

      for (int i = 0; i < block->n_rows; i++)
        {
          int row = block->first_cell_row + block->margin + i;
          VFloat alpha = v_load (blur_get_row (&block->blur, ALPHA, row) + block->margin + x);

          least = v_min (least, alpha);
          greatest = v_max (greatest, alpha);
        }

      mark_spans (block, x, least, greatest);
    }
}

/* The first vector from x on with a marked span, or the block's width. */
V_INLINE int
find_marked (const Block *block, const uint64_t *marks, int x, int shift)
{
  int first_span = block->pixels.x >> shift;
  unsigned span = ((block->pixels.x + x) >> shift) - first_span;
  unsigned word = span / 64;
  uint64_t bits = marks[word] >> (span % 64) << (span % 64);

  while (!bits && ++word < SPAN_WORDS)
    bits = marks[word];

  if (!bits)
    return block->pixels.width;

  int64_t found = ((int64_t) (first_span + word * 64 + __builtin_ctzll (bits)) << shift) - block->pixels.x;

  return found >= block->pixels.width ? block->pixels.width : goop_max ((int) found & -GOOP_LANES, x);
}

V_INLINE void
set_across_weights (Block *block, int x)
{
  VFloat t = v_spline_locate (x, block->job->shift);
  VFloat weights[4] = GOOP_SPLINE_WEIGHTS (t);
  VFloat slopes[4] = GOOP_SPLINE_SLOPES (t);

  memcpy (block->across_weights, weights, sizeof weights);
  memcpy (block->across_slopes, slopes, sizeof slopes);
}

/* Brings a vector's four rows up to the slab. Down an edge, three of them are there already. */
V_INLINE void
expand_across (Block *block, int x, int shift, bool outlined)
{
  Blur *blur = &block->blur;
  int vector = x / GOOP_LANES;
  int column = ((block->pixels.x + x) >> shift) - (block->pixels.x >> shift);
  int row = goop_max (block->expanded_end[vector], block->first_cell_row);
  int end = block->first_cell_row + 4;

  if (1 << shift > GOOP_LANES && row < end)
    set_across_weights (block, block->pixels.x + x);

  for (; row < end; row++)
    {
      Expanded *expanded = &block->expanded[vector][row & 3];
      const VFloat *weights = block->across_weights;

      blur_color (blur, row, column, column + ((GOOP_LANES - 1) >> shift) + 3);
      expanded->color = (VColor){ v_spline_across (blur_get_row (blur, RED, row) + column, shift, weights),
                                  v_spline_across (blur_get_row (blur, GREEN, row) + column, shift, weights),
                                  v_spline_across (blur_get_row (blur, BLUE, row) + column, shift, weights),
                                  v_spline_across (blur_get_row (blur, ALPHA, row) + column, shift, weights) };
      if (outlined)
        expanded->slope = v_spline_across (blur_get_row (blur, ALPHA, row) + column, shift, block->across_slopes);
    }

  block->expanded_end[vector] = end;
}

/* Shades one vector of each row of the slab. */
V_INLINE void
shade_vector (Block *block, int x, int count, int shift, bool linear, bool outlined)
{
  const GoopComposeJob *job = block->job;
  const uint32_t *from = goop_grid_at (&job->source, 0, block->pixels.x + x, block->y);
  uint32_t *to = goop_grid_at (&job->destination, 0, block->pixels.x + x, block->y);
  ptrdiff_t from_stride = job->source.stride;
  ptrdiff_t to_stride = job->destination.stride;
  Shading shading = shading_for_job (job);
  Blur *blur = &block->blur;
  int first_row = block->first_cell_row;
  int n_rows = block->n_rows;
  int margin = outlined;
  const Expanded *rows[4] = { 0 };

  if (shift > 0)
    {
      expand_across (block, x, shift, outlined);
      for (int i = 0; i < 4; i++)
        rows[i] = &block->expanded[x / GOOP_LANES][(first_row + i) & 3];
    }
  else
    {
      blur_color (blur, first_row + margin, x + margin, x + margin + GOOP_LANES - 1);
      if (outlined)
        blur_color (blur, first_row + n_rows, x + 1, x + GOOP_LANES);
    }

#define DOWN(member, weights) v_spline_down (rows[0]->member, rows[1]->member, rows[2]->member, rows[3]->member, weights)
#define CELLS(channel, dx, dy) v_load (blur_get_row (blur, channel, first_row + margin + i + (dy)) + x + margin + (dx))

  for (int i = 0; i < n_rows; i++)
    {
      const float *weights = block->down_weights[i];
      VColor blurred = shift > 0 ? (VColor){ DOWN (color.red, weights), DOWN (color.green, weights),
                                             DOWN (color.blue, weights), DOWN (color.alpha, weights) }
                                 : (VColor){ CELLS (RED, 0, 0), CELLS (GREEN, 0, 0), CELLS (BLUE, 0, 0), CELLS (ALPHA, 0, 0) };
      VColor result = shade (shading, v_load_pixels (from + i * from_stride, count), blurred, linear);

      if (outlined)
        {
          float per_pixel = shift > 0 ? 1 / (float) (1 << shift) : 0.5F;
          VFloat slope_x = shift > 0 ? DOWN (slope, weights) : CELLS (ALPHA, 1, 0) - CELLS (ALPHA, -1, 0);
          VFloat slope_y = shift > 0 ? DOWN (color.alpha, block->down_slopes[i]) : CELLS (ALPHA, 0, 1) - CELLS (ALPHA, 0, -1);

          result = add_outline (&job->outline, block->outline_level, result, blurred.alpha, slope_x * per_pixel,
                                slope_y * per_pixel);
        }

      v_store_pixels (to + i * to_stride, v_color_pack (result), count);
    }

#undef DOWN
#undef CELLS
}

/* Where the cut is 0, the result is nothing, or the source under `over`. */
V_INLINE void
clear_run (const Block *block, int x, int end)
{
  const GoopComposeJob *job = block->job;

  for (int y = block->y; y < block->y + block->n_rows; y++)
    {
      const uint32_t *from = goop_grid_at (&job->source, 0, block->pixels.x + x, y);
      uint32_t *to = goop_grid_at (&job->destination, 0, block->pixels.x + x, y);

      if (job->cuts_source)
        memset (to, 0, sizeof *to * (end - x));
      else if (to != from)
        memcpy (to, from, sizeof *to * (end - x));
    }
}

/* Where the cut is 1, an opaque source is the result. Returns where it stops being opaque. */
V_INLINE int
copy_opaque_run (const Block *block, int x, int end)
{
  const GoopComposeJob *job = block->job;
  const uint32_t *from = goop_grid_at (&job->source, 0, block->pixels.x, block->y);
  uint32_t *to = goop_grid_at (&job->destination, 0, block->pixels.x, block->y);
  ptrdiff_t from_stride = job->source.stride;
  ptrdiff_t to_stride = job->destination.stride;
  int n_rows = block->n_rows;

  for (; x + GOOP_LANES <= end; x += GOOP_LANES)
    {
      VUint all = ~(VUint){ 0 };

      for (int i = 0; i < n_rows; i++)
        all &= v_load_uint (from + i * from_stride + x);

      if (!v_all ((VInt) (all >> 24) == 255))
        break;

      for (int i = 0; i < n_rows && to != from; i++)
        v_store_uint (to + i * to_stride + x, v_load_uint (from + i * from_stride + x));
    }

  return x;
}

/* The arguments after the block are constants, so that each common case gets a loop without tests for them. */
V_INLINE void
compose_slab_as (Block *block, int shift, bool linear, bool outlined)
{
  int width = block->pixels.width;

  for (int x = 0; x < width;)
    {
      int next = find_marked (block, block->not_clear, x, shift);

      if (next > x)
        clear_run (block, x, next);
      else if (block->job->shows_source)
        next = copy_opaque_run (block, x, find_marked (block, block->not_full, x, shift));

      if (next == x)
        {
          shade_vector (block, x, width - x, shift, linear, outlined);
          next += GOOP_LANES;
        }

      x = next;
    }
}

V_INLINE void
compose_slab_at_shift (Block *block, int shift)
{
  const GoopComposeJob *job = block->job;

  if (job->linear || job->outline.width > 0)
    compose_slab_as (block, shift, job->linear, job->outline.width > 0);
  else
    compose_slab_as (block, shift, false, false);
}

static void
compose_slab (Block *block)
{
  int shift = block->job->shift;

  for (int i = 0; shift > 0 && i < block->n_rows; i++)
    {
      float t = goop_spline_locate (block->y + i, shift);

      memcpy (block->down_weights[i], (float[4]) GOOP_SPLINE_WEIGHTS (t), sizeof (float[4]));
      memcpy (block->down_slopes[i], (float[4]) GOOP_SPLINE_SLOPES (t), sizeof (float[4]));
    }

  if (shift == 0)
    compose_slab_at_shift (block, 0);
  else if (shift == 1)
    compose_slab_at_shift (block, 1);
  else if (shift == 2)
    compose_slab_at_shift (block, 2);
  else
    compose_slab_at_shift (block, goop_max (shift, 3));
}

static void
compose_block (const GoopComposeJob *job, GoopRect pixels, void *scratch)
{
  Block block;
  int shift = job->shift;
  int slab_rows = shift == 0 ? GROUP_ROWS : goop_min (1 << shift, MAX_SLAB_ROWS);

  block_init (&block, job, pixels, scratch);
  block.outline_level = straighten_level (job->outline.level);
  block.first_cell_row = -1;
  set_across_weights (&block, 0);

  for (block.y = pixels.y; block.y < pixels.y + pixels.height; block.y += slab_rows)
    {
      int first_cell_row = (block.y >> shift) - (pixels.y >> shift);

      block.n_rows = goop_min (slab_rows, pixels.y + pixels.height - block.y);

      if (first_cell_row != block.first_cell_row)
        {
          block.first_cell_row = first_cell_row;
          memset (block.not_clear, 0, sizeof block.not_clear);
          memset (block.not_full, 0, sizeof block.not_full);
          blur_alpha (&block.blur, first_cell_row + (shift > 0 ? 3 : block.n_rows - 1 + 2 * block.margin));

          if (shift > 0)
            classify_spans (&block);
          else
            classify_pixels (&block);
        }

      compose_slab (&block);
    }
}

const GoopComposeKernels GOOP_KERNEL (goop_compose_kernels) = { measure_scratch, compose_block };
