/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A block is walked in slabs of a few pixel rows. Bounds on the blurred alpha sort each slab's spans into clear,
 * full and the rest; the first two mostly need a fill or a copy, and only the rest is expanded and shaded. */

#include "goop-compose.h"

#include "goop-blur.h"
#include "goop-shade.h"
#include "goop-spline.h"

#define SLAB_ROWS GROUP_ROWS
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

  ptrdiff_t
      ahead; /* bytes from a source pixel to the same one in the next slab, which is likely to be read too */
  int n_vectors;

  /* The last four rows of cells, for each vector across the block, and the row that each has got to. */
  Expanded *expanded;
  int *expanded_end;
  VFloat across_weights[4], across_slopes[4];

  /* The slab under way. Rows past the block's end repeat its last. */
  int n_rows;
  const uint32_t *from[SLAB_ROWS];
  uint32_t *to[SLAB_ROWS];
  float down_weights[SLAB_ROWS][4], down_slopes[SLAB_ROWS][4];
  int first_cell_row;
  Expanded *expanded_rows[4];
  uint64_t not_clear[SPAN_WORDS], not_full[SPAN_WORDS];
  uint16_t listed[GOOP_COMPOSE_MAX_WIDTH / GOOP_LANES]; /* where the vectors to shade start */
  int n_listed;
  Mix mixes[GOOP_COMPOSE_MAX_WIDTH / GOOP_LANES];
} Block;

/* Returns the bytes of scratch memory that it takes. */
static size_t
block_init (Block *block, const GoopComposeJob *job, GoopRect pixels, void *scratch)
{
  int shift = job->shift;
  int margin = shift > 0 || job->outline.width > 0;
  int n_vectors = v_round_up (pixels.width) / GOOP_LANES;
  size_t expanded_size = shift > 0 ? 4 * sizeof (Expanded) * n_vectors : 0;
  GoopRect cells = { (pixels.x >> shift) - margin, (pixels.y >> shift) - margin };

  cells.width = ((pixels.x + n_vectors * GOOP_LANES - 1) >> shift) + 1 + 2 * margin - cells.x;
  cells.height = ((pixels.y + pixels.height - 1) >> shift) + 1 + 2 * margin - cells.y;

  size_t blur_size = sizeof (float) * blur_init (&block->blur, job, cells, scratch);

  block->job = job;
  block->pixels = pixels;
  block->margin = margin;
  block->n_vectors = n_vectors;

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

V_INLINE unsigned
get_span (const Block *block, int x, int shift)
{
  /* A block starts on a span's edge unless spans are wider than the vectors of every variant. */
  return (unsigned) (x + (1 << shift > GOOP_MAX_LANES ? block->pixels.x & ((1 << shift) - 1) : 0)) >> shift;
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

V_INLINE void
set_across_weights (Block *block, int x)
{
  VFloat t = v_spline_locate (x, block->job->shift);
  VFloat weights[4] = GOOP_SPLINE_WEIGHTS (t);
  VFloat slopes[4] = GOOP_SPLINE_SLOPES (t);

  memcpy (block->across_weights, weights, sizeof weights);
  memcpy (block->across_slopes, slopes, sizeof slopes);
}

/* Brings the listed vectors' four rows up to the slab. Down an edge, three of them are there already. */
V_INLINE void
expand_across (Block *block, int shift, bool outlined)
{
  const Blur *blur = &block->blur;
  int first_row = block->first_cell_row;
  ptrdiff_t channel = blur->channel_size;
  VFloat weights[4];
  const float *cell_rows[4];

  memcpy (weights, block->across_weights, sizeof weights);
  for (int i = 0; i < 4; i++)
    cell_rows[i] = blur_get_row (blur, RED, first_row + i);

  for (int item = 0; item < block->n_listed; item++)
    {
      unsigned x = block->listed[item];
      unsigned column = get_span (block, (int) x, shift);
      int first_new = goop_max (block->expanded_end[x / GOOP_LANES] - first_row, 0);

      block->expanded_end[x / GOOP_LANES] = first_row + 4;

      if (1 << shift > GOOP_LANES && first_new < 4)
        {
          set_across_weights (block, block->pixels.x + (int) x);
          memcpy (weights, block->across_weights, sizeof weights);
        }

      for (int i = first_new; i < 4; i++)
        {
          Expanded *expanded = block->expanded_rows[i] + x / GOOP_LANES;
          const float *cells = cell_rows[i] + column;

          expanded->color = (VColor){ v_spline_across (cells, shift, weights),
                                      v_spline_across (cells + GREEN * channel, shift, weights),
                                      v_spline_across (cells + BLUE * channel, shift, weights),
                                      v_spline_across (cells + ALPHA * channel, shift, weights) };
          if (outlined)
            expanded->slope = v_spline_across (cells + ALPHA * channel, shift, block->across_slopes);
        }
    }
}

/* Shades the listed vectors in one row of the slab. The division gets a loop of its own: in one long chain of
 * dependent instructions, a processor could not overlap a vector with the next. */
V_INLINE void
shade_row (Block *block, int i, int shift, bool linear, bool outlined)
{
  const Shading shading = shading_for_job (block->job);
  const uint32_t *from = block->from[i];
  uint32_t *to = block->to[i];
  const uint16_t *listed = block->listed;
  const int n_listed = block->n_listed;
  const int width = block->pixels.width;
  const ptrdiff_t channel = block->blur.channel_size;
  const ptrdiff_t ahead = block->ahead;
  const int cell_row = block->first_cell_row + outlined + i;
  const float *cells = blur_get_row (&block->blur, RED, cell_row) + outlined;
  const Expanded *rows[4];
  float weights[4];
  Mix *mixes = block->mixes;

  memcpy (rows, block->expanded_rows, sizeof rows);
  memcpy (weights, block->down_weights[i], sizeof weights);

#define DOWN(member, weights)                                                                                \
  v_spline_down (rows[0][x / GOOP_LANES].member, rows[1][x / GOOP_LANES].member,                             \
                 rows[2][x / GOOP_LANES].member, rows[3][x / GOOP_LANES].member, weights)
#define BLURRED(member, CHANNEL)                                                                             \
  (shift > 0 ? DOWN (color.member, weights) : v_load (cells + channel * (CHANNEL) + x))
#define NEIGHBOR(dx, dy) v_load (blur_get_row (&block->blur, ALPHA, cell_row + (dy)) + x + 1 + (dx))

  for (int item = 0; item < n_listed; item++)
    {
      size_t x = listed[item];

      v_prefetch (from + x, ahead);
      mixes[item] = find_mix (&shading, v_load_pixels (from + x, width - (int) x), BLURRED (alpha, ALPHA));
    }

  for (int item = 0; item < n_listed; item++)
    {
      size_t x = listed[item];
      VColor blurred = { BLURRED (red, RED), BLURRED (green, GREEN), BLURRED (blue, BLUE) };
      VColor result = apply_mix (mixes[item], v_load_pixels (from + x, width - (int) x), blurred, linear);

      if (outlined)
        {
          float per_pixel = shift > 0 ? 1 / (float) (1 << shift) : 0.5F;
          VFloat slope_x = shift > 0 ? DOWN (slope, weights) : NEIGHBOR (1, 0) - NEIGHBOR (-1, 0);
          VFloat slope_y =
              shift > 0 ? DOWN (color.alpha, block->down_slopes[i]) : NEIGHBOR (0, 1) - NEIGHBOR (0, -1);

          result = add_outline (&block->job->outline, block->outline_level, result, BLURRED (alpha, ALPHA),
                                slope_x * per_pixel, slope_y * per_pixel);
        }

      v_store_pixels (to + x, v_color_pack (result), width - (int) x);
    }

#undef DOWN
#undef BLURRED
#undef NEIGHBOR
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

/* The arguments after the block are constants, so that each common case gets a loop without tests for them. */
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

  if (job->linear || job->outline.width > 0)
    compose_slab_as (block, shift, job->linear, job->outline.width > 0);
  else
    compose_slab_as (block, shift, false, false);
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
