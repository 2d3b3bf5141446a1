/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A block is walked in slabs of a few pixel rows. Bounds on the blurred alpha sort each slab's spans into clear,
 * full and the rest; the first two mostly need a fill or a copy, and only the rest is expanded and shaded. */

#include "goop-compose.h"

#include "goop-expand.h"
#include "goop-flat.h"

/* A picture of this size is still in the cache from being drawn or reduced. */
static constexpr size_t CACHED_PIXELS = (size_t) 128 * 1024;

static size_t
measure_scratch (const GoopComposeJob *job, int block_width, int block_height)
{
  Block block;

  /* A block that starts just before the end of a span reaches into the most. */
  int start = (1 << job->shift) - 1;

  return block_init (&block, job, (GoopRect){ start, start, block_width, block_height }, (GoopRect){ 0 },
                     NULL);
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
  alignas (VFloat) float least[GOOP_COMPOSE_MAX_CELLS + 2 * GOOP_LANES];
  alignas (VFloat) float greatest[GOOP_COMPOSE_MAX_CELLS + 2 * GOOP_LANES];
  const float *rows[4];
  VFloat low;
  VFloat high;
  VFloat unused;

  for (int i = 0; i < 4; i++)
    rows[i] = blur_get_row (blur, ALPHA, block->first_cell_row + i);

  for (int x = 0; x < width; x += GOOP_LANES)
    {
      v_spline_bound (v_load (rows[0] + x), v_load (rows[1] + x), v_load (rows[2] + x), v_load (rows[3] + x),
                      GOOP_SPLINE_BEND, &low, &high);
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

      v_spline_bound (v_load (a), v_load_shifted (a, 1), v_load_shifted (a, 2), v_load_shifted (a, 3),
                      GOOP_SPLINE_BEND, &low, &unused);
      v_spline_bound (v_load (b), v_load_shifted (b, 1), v_load_shifted (b, 2), v_load_shifted (b, 3),
                      GOOP_SPLINE_BEND, &unused, &high);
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

      for (int i = 0; i < block->slab.n_rows; i++)
        {
          int row = block->first_cell_row + block->margin + i;
          VFloat alpha = v_load (blur_get_row (&block->blur, ALPHA, row) + block->margin + x);

          least = v_min (least, alpha);
          greatest = v_max (greatest, alpha);
        }

      mark_spans (block, x, least, greatest);
    }
}

/* Where the cut is 0, the result is nothing, or the source under `over`. */
static void
clear_rows (const GoopComposeJob *job, GoopRect area)
{
  const uint32_t *from = goop_grid_at (&job->source, 0, area.x, area.y);
  uint32_t *to = goop_grid_at (&job->destination, 0, area.x, area.y);
  size_t size = sizeof *to * area.width;

  if (job->cuts_source && job->destination.stride == area.width)
    memset (to, 0, size * area.height);
  else if (job->cuts_source)
    for (int y = 0; y < area.height; y++)
      memset (to + y * job->destination.stride, 0, size);
  else if (to != from)
    for (int y = 0; y < area.height; y++)
      memcpy (to + y * job->destination.stride, from + y * job->source.stride, size);
}

/* The same for some columns of the slab. Short runs are too many for a call each. */
V_INLINE void
clear_slab (const Block *block, int start, int end, int shift)
{
  const Slab *slab = &block->slab;

  if (block->job->cuts_source)
    for (int x = start; x < end; x += GOOP_LANES)
      V_FOR_ROWS (i, get_slab_rows (shift))
        v_store_pixels (slab->to[i] + x, (VUint){ 0 }, end - x);
  else if (slab->to[0] != slab->from[0])
    for (int x = start; x < end; x += GOOP_LANES)
      V_FOR_ROWS (i, get_slab_rows (shift))
        v_store_pixels (slab->to[i] + x, v_load_pixels (slab->from[i] + x, end - x), end - x);
}

/* Where the cut is 1, an opaque source is the result. Returns whether it was. */
V_INLINE bool
copy_if_opaque (const Block *block, int x, int count, int n_rows)
{
  VUint pixels[SLAB_ROWS] = { 0 };
  VUint all = ~(VUint){ 0 };

  V_FOR_ROWS (i, n_rows)
    {
      pixels[i] = v_load_pixels (block->slab.from[i] + x, count);
      all &= pixels[i];
    }

  if (v_any_bit (~all & 0xff000000))
    return false;

  if (block->slab.to[0] != block->slab.from[0])
    V_FOR_ROWS (i, n_rows)
      v_store_uint (block->slab.to[i] + x, pixels[i]);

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
  const bool prefetches = goop_rect_get_area (block->job->source.bounds) > CACHED_PIXELS;
  const bool is_busy = 4 * block->n_listed > block->n_vectors;
  uint64_t wanted = 0;
  int n_listed = 0;

  clear_slab (block, -block->before, 0, shift);

  for (int x = 0; x < width; x += GOOP_LANES)
    {
      bool is_clear = !is_marked (block, block->not_clear, x, shift);

      /* The next slab is likely to be like this one. In a busy picture, goo may begin anywhere. */
      if (prefetches && x % GOOP_MAX_LANES == 0)
        V_FOR_ROWS (i, get_slab_rows (shift))
          {
            v_prefetch (block->slab.to[i] + x, block->to_ahead);
            if (shows_source && (!is_clear || is_busy))
              v_prefetch (block->slab.from[i] + x, block->from_ahead);
          }

      if (is_clear)
        clear_slab (block, x, goop_min (x + GOOP_LANES, width), shift);
      else if (is_marked (block, block->not_full, x, shift) || !shows_source ||
               !copy_if_opaque (block, x, width - x, get_slab_rows (shift)))
        {
          unsigned span = get_span (block, x, shift);

          wanted |= (uint64_t) 1 << (span / GOOP_LANES) | (uint64_t) 1 << ((span + last_cell) / GOOP_LANES);
          block->listed[n_listed++] = (uint16_t) x;
        }
    }

  clear_slab (block, width, width + block->after, shift);

  block->n_listed = n_listed;
  if (n_listed == 0)
    return;

  if (!block->job->has_one_color)
    {
      blur_color (&block->blur, block->first_cell_row + margin, wanted);
      blur_color (&block->blur, block->first_cell_row + (shift > 0 ? 3 : margin + block->slab.n_rows - 1),
                  wanted);
    }

  if (!shows_source && !linear)
    fill_flat (block, wanted, shift);

  if (shift > 0)
    expand_across (block, shift, outlined);

  shade_listed (block, shift, linear, outlined);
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
  blur_alpha (&block->blur, first_cell_row + (shift > 0 ? 3 : block->slab.n_rows - 1 + 2 * block->margin));

  if (shift == 0)
    {
      for (int i = 0; i < SLAB_ROWS + 2; i++)
        block->slab.cells[i] =
            blur_get_row (&block->blur, RED,
                          first_cell_row + block->margin - 1 + goop_min (i, block->slab.n_rows + 1)) +
            block->margin;

      classify_pixels (block);
      return;
    }

  classify_spans (block);
  for (int i = 0; i < 4; i++)
    block->slab.expanded[i] = block->expanded + (ptrdiff_t) ((first_cell_row + i) & 3) * block->n_vectors;
}

static void
begin_slab (Block *block, int y, int n_rows)
{
  const GoopComposeJob *job = block->job;
  int first_cell_row = (y >> job->shift) - (block->pixels.y >> job->shift);

  block->slab.n_rows = n_rows;
  for (int i = 0; i < SLAB_ROWS; i++)
    {
      block->slab.from[i] = goop_grid_at (&job->source, 0, block->pixels.x, y + goop_min (i, n_rows - 1));
      block->slab.to[i] = goop_grid_at (&job->destination, 0, block->pixels.x, y + goop_min (i, n_rows - 1));
    }

  /* Slabs as tall as their span all have the same weights. */
  if (y == block->pixels.y || 1 << job->shift > SLAB_ROWS)
    {
      VFloat t = v_spline_locate (y, job->shift);

      memcpy (block->slab.weights, (VFloat[]) GOOP_SPLINE_WEIGHTS (t, GOOP_SPLINE_BEND),
              sizeof block->slab.weights);
      memcpy (block->slab.slopes, (VFloat[]) GOOP_SPLINE_SLOPES (t, GOOP_SPLINE_BEND),
              sizeof block->slab.slopes);
    }

  if (first_cell_row != block->first_cell_row)
    begin_cell_row (block, first_cell_row);
}

static void
compose_slabs (const GoopComposeJob *job, GoopRect whole, GoopRect live, GoopRect content, void *scratch)
{
  Block block;
  int slab_rows = get_slab_rows (job->shift);
  int end = live.y + live.height;

  block_init (&block, job, live, content, scratch);
  block.from_ahead = job->source.stride * slab_rows * (ptrdiff_t) sizeof (uint32_t);
  block.to_ahead = job->destination.stride * slab_rows * (ptrdiff_t) sizeof (uint32_t);
  block.slab.channel_size = block.blur.channel_size;
  block.before = live.x - whole.x;
  block.after = whole.width - live.width - block.before;
  block.shading = shading_for_job (job);
  block.outline_level = straighten_level (job->outline.level);
  block.first_cell_row = -1;
  block.n_listed = 0;
  set_across_weights (&block, 0);

  for (int y = live.y; y < end; y += slab_rows)
    {
      begin_slab (&block, y, goop_min (slab_rows, end - y));
      compose_slab (&block);
    }
}

/* Bit i is set where cell x + i of a row is not transparent. */
V_INLINE unsigned
find_ink (const uint32_t *row, int x, int width, uint32_t alpha_bits)
{
  return v_mask_bits ((v_load_pixels (row + x, width - x) & alpha_bits) != 0);
}

V_INLINE bool
is_row_clear (const uint32_t *row, int width, uint32_t alpha_bits)
{
  VUint any = { 0 };

  for (int x = 0; x < width; x += GOOP_LANES)
    any |= v_load_pixels (row + x, width - x);

  return !v_any_bit (any & alpha_bits);
}

/* Each row is read only outside the bounds so far, except at the top and the bottom. */
static GoopRect
find_content (const GoopGrid *field, GoopRect area)
{
  const int plane = field->format == GOOP_GRID_PAIRS;
  const uint32_t alpha_bits = plane ? 0xffff0000 : 0xff000000;
  const ptrdiff_t ahead = PREFETCHED_ROWS * field->stride * (ptrdiff_t) sizeof (uint32_t);
  int left = area.width;
  int right = 0;
  int top = 0;
  int bottom = area.width > 0 ? area.height : 0;

  while (top < bottom &&
         is_row_clear (goop_grid_at (field, plane, area.x, area.y + top), area.width, alpha_bits))
    top++;
  while (top < bottom &&
         is_row_clear (goop_grid_at (field, plane, area.x, area.y + bottom - 1), area.width, alpha_bits))
    bottom--;

  for (int y = top; y < bottom && right - left < area.width; y++)
    {
      const uint32_t *row = goop_grid_at (field, plane, area.x, area.y + y);

      v_prefetch (row, ahead);
      v_prefetch (row + area.width - 1, ahead);

      for (int x = 0; x < left; x += GOOP_LANES)
        {
          unsigned ink = find_ink (row, x, area.width, alpha_bits);

          left = ink ? goop_min (left, x + __builtin_ctz (ink)) : left;
        }

      for (int x = v_round_up (area.width) - GOOP_LANES; x + GOOP_LANES > goop_max (right, left);
           x -= GOOP_LANES)
        {
          unsigned ink = find_ink (row, x, area.width, alpha_bits);

          right = ink ? goop_max (right, x + 32 - __builtin_clz (ink)) : right;
        }
    }

  return top < bottom ? (GoopRect){ area.x + left, area.y + top, right - left, bottom - top }
                      : (GoopRect){ 0 };
}

/* The part of a block where there may be goo. It starts as a block must. */
static GoopRect
find_live_part (const GoopComposeJob *job, GoopRect pixels, GoopRect *content)
{
  int shift = job->shift;
  int spline = shift > 0 ? 2 : 0;
  int neighbours = shift > 0 ? spline : job->outline.width > 0;
  int radius = goop_max (job->across.radius, job->down.radius);
  GoopRect spans = { pixels.x >> shift, pixels.y >> shift, (pixels.width >> shift) + 2,
                     (pixels.height >> shift) + 2 };

  *content = find_content (
      &job->field, goop_rect_intersect (goop_rect_grow (spans, radius + neighbours), job->field.bounds));

  GoopRect live = goop_rect_intersect (goop_rect_grow (*content, job->reach + spline), spans);

  if (content->width == 0 || goop_rect_get_area (live) == 0)
    return (GoopRect){ pixels.x, pixels.y };

  int x = (live.x << shift) & -GOOP_MAX_LANES;
  int y = (live.y << shift) & -SLAB_ROWS;
  int end_x = (((live.x + live.width) << shift) + GOOP_MAX_LANES - 1) & -GOOP_MAX_LANES;

  return goop_rect_intersect (pixels, (GoopRect){ x, y, end_x - x, ((live.y + live.height) << shift) - y });
}

static void
compose_block (const GoopComposeJob *job, GoopRect pixels, void *scratch)
{
  GoopRect content;
  GoopRect live = find_live_part (job, pixels, &content);

  if (goop_rect_get_area (live) == 0)
    {
      clear_rows (job, pixels);
      return;
    }

  int end = live.y + live.height;

  clear_rows (job, (GoopRect){ pixels.x, pixels.y, pixels.width, live.y - pixels.y });
  compose_slabs (job, pixels, live, content, scratch);
  clear_rows (job, (GoopRect){ pixels.x, end, pixels.width, pixels.y + pixels.height - end });
}

const GoopComposeKernels GOOP_KERNEL (goop_compose_kernels) = { measure_scratch, compose_block,
                                                                find_content };
