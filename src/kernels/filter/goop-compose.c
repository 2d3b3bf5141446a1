/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A block is walked in slabs of a few pixel rows. Bounds on the blurred alpha sort each slab's spans into clear,
 * full and the rest; the first two mostly need a fill or a copy, and only the rest is expanded and shaded. */

#include "goop-compose.h"

#include "goop-expand.h"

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
      v_spline_bound (v_load (rows[0] + x), v_load (rows[1] + x), v_load (rows[2] + x), v_load (rows[3] + x),
                      &low, &high);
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

/* Whether the vector at x has a marked span. */
V_INLINE bool
is_marked (const Block *block, const uint64_t *marks, int x, int shift)
{
  unsigned span = get_span (block, x, shift);

  return marks[span / 64] >> (span % 64) & ((2U << ((GOOP_LANES - 1) >> shift)) - 1);
}

/* The first vector from x on with a marked span, or the block's width. */
V_INLINE int
find_marked (const Block *block, const uint64_t *marks, int x, int shift)
{
  unsigned span = get_span (block, x, shift);
  unsigned word = span / 64;
  uint64_t bits = marks[word] >> (span % 64) << (span % 64);

  while (!bits && ++word < SPAN_WORDS)
    bits = marks[word];

  if (!bits)
    return block->pixels.width;

  int found = (int) ((word * 64 + __builtin_ctzll (bits)) << shift) - (block->pixels.x & ((1 << shift) - 1));

  return found >= block->pixels.width ? block->pixels.width : goop_max (found & -GOOP_LANES, x);
}

/* Where the cut is 0, the result is nothing, or the source under `over`. */
V_INLINE void
clear_pixels (const GoopComposeJob *job, const uint32_t *from, uint32_t *to, int count)
{
  if (job->cuts_source)
    memset (to, 0, sizeof *to * count);
  else if (to != from)
    memcpy (to, from, sizeof *to * count);
}

/* Where the cut is 1, an opaque source is the result. Returns whether it was. */
V_INLINE bool
copy_if_opaque (const Block *block, int x, int count, int n_rows)
{
  VUint pixels[SLAB_ROWS] = { 0 };
  VUint all = ~(VUint){ 0 };

#pragma GCC unroll 4
  for (int i = 0; i < n_rows; i++)
    {
      v_prefetch (block->from[i] + x, block->ahead);
      pixels[i] = v_load_pixels (block->from[i] + x, count);
      all &= pixels[i];
    }

  if (!v_all ((VInt) (all >> 24) == 255))
    return false;

  if (block->to[0] != block->from[0])
#pragma GCC unroll 4
    for (int i = 0; i < n_rows; i++)
      v_store_uint (block->to[i] + x, pixels[i]);

  return true;
}

/* `shift` and `linear` are constants, so that each case gets loops without tests for them. */
V_INLINE void
compose_slab_as (Block *block, int shift, bool linear, bool outlined)
{
  const int width = block->pixels.width;
  const bool shows_source = block->job->shows_source;
  const int margin = shift == 0 && outlined;
  const unsigned last_cell = ((GOOP_LANES - 1) >> shift) + (shift > 0 ? 3 : margin);
  uint64_t wanted = 0;
  int n_listed = 0;

  for (int x = 0; x < width;)
    if (!is_marked (block, block->not_clear, x, shift))
      {
        int end = find_marked (block, block->not_clear, x, shift);

        for (int i = 0; i < block->n_rows; i++)
          clear_pixels (block->job, block->from[i] + x, block->to[i] + x, end - x);

        x = end;
      }
    else
      {
        if (is_marked (block, block->not_full, x, shift) || !shows_source ||
            !copy_if_opaque (block, x, width - x, shift == 1 ? 2 : SLAB_ROWS))
          {
            unsigned span = get_span (block, x, shift);

            wanted |= (uint64_t) 1 << (span / GOOP_LANES) | (uint64_t) 1 << ((span + last_cell) / GOOP_LANES);
            block->listed[n_listed++] = (uint16_t) x;
          }

        x += GOOP_LANES;
      }

  if (n_listed == 0)
    return;

  block->n_listed = n_listed;
  blur_color (&block->blur, block->first_cell_row + margin, wanted);
  blur_color (&block->blur, block->first_cell_row + (shift > 0 ? 3 : margin + block->n_rows - 1), wanted);

  if (shift > 0)
    expand_across (block, shift, outlined);

  for (int i = 0; i < block->n_rows; i++)
    shade_row (block, i, shift, linear, outlined);
}

V_INLINE void
compose_slab_at_shift (Block *block, int shift)
{
  const GoopComposeJob *job = block->job;

  if (job->linear)
    compose_slab_as (block, shift, true, job->outline.width > 0);
  else
    compose_slab_as (block, shift, false, job->outline.width > 0);
}

static void
compose_slab (Block *block)
{
  int shift = block->job->shift;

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
begin_cell_row (Block *block, int first_cell_row)
{
  int shift = block->job->shift;

  block->first_cell_row = first_cell_row;
  memset (block->not_clear, 0, sizeof block->not_clear);
  memset (block->not_full, 0, sizeof block->not_full);
  blur_alpha (&block->blur, first_cell_row + (shift > 0 ? 3 : block->n_rows - 1 + 2 * block->margin));

  if (shift == 0)
    {
      classify_pixels (block);
      return;
    }

  classify_spans (block);
  for (int i = 0; i < 4; i++)
    block->expanded_rows[i] = block->expanded + (ptrdiff_t) ((first_cell_row + i) & 3) * block->n_vectors;
}

static void
begin_slab (Block *block, int y, int n_rows)
{
  const GoopComposeJob *job = block->job;
  int first_cell_row = (y >> job->shift) - (block->pixels.y >> job->shift);

  block->n_rows = n_rows;
  for (int i = 0; i < SLAB_ROWS; i++)
    {
      block->from[i] = goop_grid_at (&job->source, 0, block->pixels.x, y + goop_min (i, n_rows - 1));
      block->to[i] = goop_grid_at (&job->destination, 0, block->pixels.x, y + goop_min (i, n_rows - 1));
    }

  /* Slabs as tall as their span all have the same weights. */
  for (int i = 0; i < SLAB_ROWS && (y == block->pixels.y || 1 << job->shift > SLAB_ROWS); i++)
    {
      float t = goop_spline_locate (y + i, job->shift);

      memcpy (block->down_weights[i], (float[4]) GOOP_SPLINE_WEIGHTS (t), sizeof (float[4]));
      memcpy (block->down_slopes[i], (float[4]) GOOP_SPLINE_SLOPES (t), sizeof (float[4]));
    }

  if (first_cell_row != block->first_cell_row)
    begin_cell_row (block, first_cell_row);
}

static void
compose_slabs (const GoopComposeJob *job, GoopRect pixels, void *scratch)
{
  Block block;
  int slab_rows = job->shift == 1 ? 2 : SLAB_ROWS;
  int end = pixels.y + pixels.height;

  block_init (&block, job, pixels, scratch);
  block.ahead = job->source.stride * slab_rows * (ptrdiff_t) sizeof (uint32_t);
  block.outline_level = straighten_level (job->outline.level);
  block.first_cell_row = -1;
  set_across_weights (&block, 0);

  for (int y = pixels.y; y < end; y += slab_rows)
    {
      begin_slab (&block, y, goop_min (slab_rows, end - y));
      compose_slab (&block);
    }
}

/* The bounds, to a vector's width, of the cells in `area` that are not transparent. */
static GoopRect
find_content (const GoopGrid *field, GoopRect area)
{
  const int plane = field->format == GOOP_GRID_PAIRS;
  const uint32_t alpha_bits = plane ? 0xffff0000 : 0xff000000;
  int left = area.width;
  int right = 0;
  int top = area.height;
  int bottom = 0;

  for (int y = 0; y < area.height && area.width > 0; y++)
    {
      const uint32_t *row = goop_grid_at (field, plane, area.x, area.y + y);
      int start = 0;
      int last = v_round_up (area.width) - GOOP_LANES;

      while (start <= last && v_all ((v_load_pixels (row + start, area.width - start) & alpha_bits) == 0))
        start += GOOP_LANES;

      if (start > last)
        continue;

      while (last > start && last >= right &&
             v_all ((v_load_pixels (row + last, area.width - last) & alpha_bits) == 0))
        last -= GOOP_LANES;

      left = goop_min (left, start);
      right = goop_max (right, last + GOOP_LANES);
      top = goop_min (top, y);
      bottom = y + 1;
    }

  return bottom > 0 ? (GoopRect){ area.x + left, area.y + top, right - left, bottom - top } : (GoopRect){ 0 };
}

/* The part of a block where there may be goo. It starts as a block must. */
static GoopRect
find_live_part (const GoopComposeJob *job, GoopRect pixels)
{
  int shift = job->shift;
  int spline = shift > 0 ? 2 : 0;
  int radius = goop_max (job->across.radius, job->down.radius);
  GoopRect spans = { pixels.x >> shift, pixels.y >> shift, (pixels.width >> shift) + 2,
                     (pixels.height >> shift) + 2 };
  GoopRect content = find_content (
      &job->field, goop_rect_intersect (goop_rect_grow (spans, radius + spline), job->field.bounds));
  GoopRect live = goop_rect_intersect (goop_rect_grow (content, job->reach + spline), spans);

  if (content.width == 0 || goop_rect_get_area (live) == 0)
    return (GoopRect){ pixels.x, pixels.y };

  int x = (live.x << shift) & -GOOP_MAX_LANES;
  int y = (live.y << shift) & -SLAB_ROWS;
  int end_x = (((live.x + live.width) << shift) + GOOP_MAX_LANES - 1) & -GOOP_MAX_LANES;

  return goop_rect_intersect (pixels, (GoopRect){ x, y, end_x - x, ((live.y + live.height) << shift) - y });
}

static void
compose_block (const GoopComposeJob *job, GoopRect pixels, void *scratch)
{
  GoopRect live = find_live_part (job, pixels);

  for (int y = pixels.y; y < pixels.y + pixels.height; y++)
    {
      const uint32_t *from = goop_grid_at (&job->source, 0, pixels.x, y);
      uint32_t *to = goop_grid_at (&job->destination, 0, pixels.x, y);
      bool is_live = y >= live.y && y < live.y + live.height && live.width > 0;
      int after = is_live ? live.x + live.width - pixels.x : 0;

      if (is_live && live.x > pixels.x)
        clear_pixels (job, from, to, live.x - pixels.x);
      if (after < pixels.width)
        clear_pixels (job, from + after, to + after, pixels.width - after);
    }

  if (goop_rect_get_area (live) > 0)
    compose_slabs (job, live, scratch);
}

const GoopComposeKernels GOOP_KERNEL (goop_compose_kernels) = { measure_scratch, compose_block };
