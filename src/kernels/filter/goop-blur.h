/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The separable Gaussian over one block of cells, in floats, from the top down and only on demand: alpha is
 * blurred everywhere, and colour where it shows. Part of goop-compose.c. */

#pragma once

#include "goop-compose.h"
#include "goop-light.h"

/* Rows are blurred in groups, so that several sums are under way at once. Two groups are kept. Eight rows take 24
 * registers, which come with the widest vectors. */
static constexpr int GROUP_ROWS = GOOP_LANES == 16 ? 8 : 4;
static constexpr int ACROSS_ROWS = 4;
static constexpr int KEPT_ROWS = 2 * GROUP_ROWS;

/* A block's rows are too short for a processor to foresee the next, so they are fetched this far ahead. */
static constexpr int PREFETCHED_ROWS = 8;

enum
{
  RED,
  GREEN,
  BLUE,
  ALPHA,
  N_CHANNELS
};

/* Rows and columns count from the block's first cell. A bit stands for one vector of a group. */
typedef struct
{
  const GoopComposeJob *job;
  GoopRect cells;
  GoopRect inked; /* the part of the field that they depend on, less its transparent margins */
  int n_vectors, n_inked_vectors;
  int first_needed, last_needed; /* vector 0 of the cells depends on these inked ones */
  ptrdiff_t stride;
  ptrdiff_t channel_size; /* from a cell to the same one in the next channel */

  /* Each is the red channel. */
  float *window;  /* the inked columns, from the blur's radius above the cells */
  float *columns; /* their kept rows, blurred down, between margins of zeros */
  float *blurred; /* the cells' kept rows, blurred across too, in 0..1 */

  int alpha_rows, color_rows; /* how far the window is filled */
  int n_groups;               /* with their alpha blurred */
  uint64_t color_columns[2], color_blurred[2];
  float down_weights[GOOP_BLUR_MAX_RADIUS + 1];
} Blur;

static int
count_window_rows (const Blur *blur)
{
  return (blur->cells.height + GROUP_ROWS - 1) / GROUP_ROWS * GROUP_ROWS + 2 * blur->job->down.radius;
}

/* Returns the floats of scratch memory that it will take. */
static size_t
blur_init (Blur *blur, const GoopComposeJob *job, GoopRect cells)
{
  int width = v_round_up (cells.width);

  *blur = (Blur) { job, cells, .n_vectors = width / GOOP_LANES };

  /* A row has room for the radius and for rounding to a vector on each side. An odd number of cache lines keeps a
   * column from crowding into a few sets of the cache. */
  blur->stride = (width + 2 * job->across.radius + 2 * GOOP_LANES + 15) / 16 * 16 | 16;
  blur->channel_size = blur->stride * (count_window_rows (blur) + 2 * KEPT_ROWS + 1);
  return N_CHANNELS * blur->channel_size;
}

/* Beyond `content`, the field is transparent. */
static void
blur_begin (Blur *blur, GoopRect content, float *scratch)
{
  const GoopComposeJob *job = blur->job;
  const GoopRect cells = blur->cells;
  const int radius = job->across.radius;
  float unit = job->field.format == GOOP_GRID_PAIRS ? 1.F / GOOP_PAIR_MAX : 1.F / 255;
  GoopRect inked =
      goop_rect_intersect (content, (GoopRect) { cells.x - radius, cells.y - job->down.radius,
                                                 cells.width + 2 * radius, count_window_rows (blur) });

  blur->inked = goop_rect_get_area (inked) > 0 ? inked : (GoopRect) { cells.x, cells.y };
  blur->n_inked_vectors = v_round_up (blur->inked.width) / GOOP_LANES;

  int offset = blur->inked.x - cells.x;
  int margin = v_round_up (offset + radius);
  float *kept = scratch + count_window_rows (blur) * blur->stride;

  blur->first_needed = -margin / GOOP_LANES;
  blur->last_needed = v_round_up (radius - offset) / GOOP_LANES;
  blur->window = scratch;
  blur->columns = kept + margin;
  blur->blurred = kept + KEPT_ROWS * blur->stride;

  for (int channel = job->has_one_color ? ALPHA : RED; channel < N_CHANNELS; channel++)
    memset (kept + channel * blur->channel_size, 0, sizeof (float) * KEPT_ROWS * blur->stride);

  for (int tap = 0; tap <= job->down.radius; tap++)
    blur->down_weights[tap] = job->down.weights[tap] * unit;
}

V_INLINE float *
blur_get_row (const Blur *blur, int channel, int row)
{
  return blur->blurred + channel * blur->channel_size + (row & (KEPT_ROWS - 1)) * blur->stride;
}

V_INLINE VColor
load_cells (const uint32_t *first, const uint32_t *second, int count, GoopGridFormat format, bool alpha_only)
{
  if (format == GOOP_GRID_PAIRS)
    {
      VUint alpha_green = v_load_pixels (second, count);
      VUint red_blue = alpha_only ? alpha_green : v_load_pixels (first, count);

      return (VColor) { v_to_float ((VInt) (red_blue >> 16)), v_to_float ((VInt) (alpha_green & 0xffff)),
                        v_to_float ((VInt) (red_blue & 0xffff)), v_to_float ((VInt) (alpha_green >> 16)) };
    }

  if (format == GOOP_GRID_PIXELS_AS_LINEAR && !alpha_only)
    return v_color_unpack_linear (v_load_pixels (first, count));

  return v_color_unpack (v_load_pixels (first, count));
}

V_INLINE void
store_cells (float *to, ptrdiff_t channel_size, VColor color, bool alpha_only)
{
  if (alpha_only)
    v_store (to + ALPHA * channel_size, color.alpha);
  else
    {
      v_store (to + RED * channel_size, color.red);
      v_store (to + GREEN * channel_size, color.green);
      v_store (to + BLUE * channel_size, color.blue);
    }
}

/* Fills some rows of the window, with either alpha or the three colours. */
V_INLINE void
fill_window_as (const Blur *blur, int first_row, int end_row, GoopGridFormat format, bool alpha_only)
{
  const GoopGrid field = blur->job->field;
  const GoopRect inked = blur->inked;
  const ptrdiff_t channel = blur->channel_size;
  const ptrdiff_t stride = blur->stride;
  const int top = blur->cells.y - blur->job->down.radius;
  float *to = blur->window + first_row * stride;

  for (int y = top + first_row; y < top + end_row; y++, to += stride)
    {
      int x = 0;

      if (y >= inked.y && y < inked.y + inked.height)
        {
          const uint32_t *first = goop_grid_at (&field, 0, inked.x, y);
          const uint32_t *second = goop_grid_at (&field, format == GOOP_GRID_PAIRS, inked.x, y);

          for (; x < inked.width; x += GOOP_LANES)
            {
              if (alpha_only)
                v_prefetch (first + x, PREFETCHED_ROWS * field.stride * (ptrdiff_t) sizeof *first);
              if (alpha_only && format == GOOP_GRID_PAIRS)
                v_prefetch (second + x, PREFETCHED_ROWS * field.stride * (ptrdiff_t) sizeof *first);

              store_cells (to + x, channel,
                           load_cells (first + x, second + x, inked.width - x, format, alpha_only),
                           alpha_only);
            }
        }

      for (; x < inked.width; x += GOOP_LANES)
        store_cells (to + x, channel, (VColor) { 0 }, alpha_only);
    }
}

/* Makes sure that the window has the rows that a group depends on. `filled` says how far it has got. */
V_INLINE void
fill_window (const Blur *blur, int group, int *filled, bool alpha_only)
{
  int first_row = goop_max (*filled, group * GROUP_ROWS - KEPT_ROWS / 2);
  int end_row = (group + 1) * GROUP_ROWS + 2 * blur->job->down.radius;

  if (first_row >= end_row)
    return;

  if (blur->job->field.format == GOOP_GRID_PAIRS)
    fill_window_as (blur, first_row, end_row, GOOP_GRID_PAIRS, alpha_only);
  else if (blur->job->field.format == GOOP_GRID_PIXELS || alpha_only)
    fill_window_as (blur, first_row, end_row, GOOP_GRID_PIXELS, alpha_only);
  else
    fill_window_as (blur, first_row, end_row, GOOP_GRID_PIXELS_AS_LINEAR, alpha_only);

  *filled = end_row;
}

/* One vector of each row of a group. The rows share what they load, each passing it on to the next. */
V_NOINLINE void
blur_down (const Blur *blur, int channel, int group, int vector)
{
  const ptrdiff_t stride = blur->stride;
  const ptrdiff_t x = channel * blur->channel_size + (ptrdiff_t) vector * GOOP_LANES;
  const int radius = blur->job->down.radius;
  const float *weights = blur->down_weights;
  const float *upper = blur->window + x + stride * (group * GROUP_ROWS + radius);
  const float *lower = upper + (GROUP_ROWS - 1) * stride;
  float *to = blur->columns + x + stride * (group & 1) * GROUP_ROWS;
  VFloat above[GROUP_ROWS];
  VFloat below[GROUP_ROWS];
  VFloat sums[GROUP_ROWS];

  V_FOR_ROWS (row, GROUP_ROWS)
    {
      above[row] = below[row] = v_load (upper + row * stride);
      sums[row] = above[row] * weights[0];
    }

  /* The rows move through the two arrays as through rings, so that unrolled they stay in their registers. */
  for (int tap = 1; tap <= radius;)
#pragma GCC unroll 8
    for (int turn = 1; turn <= GROUP_ROWS; turn++)
      {
        above[-turn & (GROUP_ROWS - 1)] = v_load (upper -= stride);
        below[turn - 1] = v_load (lower += stride);

        V_FOR_ROWS (row, GROUP_ROWS)
          sums[row] += (above[(row - turn) & (GROUP_ROWS - 1)] + below[(row + turn) & (GROUP_ROWS - 1)]) *
                       weights[tap];

        if (++tap > radius)
          break;
      }

  V_FOR_ROWS (row, GROUP_ROWS)
    v_store (to + row * stride, sums[row]);
}

V_NOINLINE void
blur_rows_across (const Blur *blur, ptrdiff_t at)
{
  const ptrdiff_t stride = blur->stride;
  const int radius = blur->job->across.radius;
  const float *weights = blur->job->across.weights;
  const float *middle = blur->columns + at + (blur->cells.x - blur->inked.x);
  float *to = blur->blurred + at;
  VFloat sums[ACROSS_ROWS];

  V_FOR_ROWS (row, ACROSS_ROWS)
    sums[row] = v_load (middle + row * stride) * weights[0];

  for (int done = 0; done < radius; done += V_SHIFT_SPAN)
#pragma GCC unroll 16
    for (int step = 1; step <= V_SHIFT_SPAN; step++)
      {
        V_FOR_ROWS (row, ACROSS_ROWS)
          sums[row] += (v_load_shifted (middle + row * stride - done - V_SHIFT_SPAN, V_SHIFT_SPAN - step) +
                        v_load_shifted (middle + row * stride + done, step)) *
                       weights[done + step];

        if (done + step == radius)
          break;
      }

  V_FOR_ROWS (row, ACROSS_ROWS)
    v_store (to + row * stride, sums[row]);
}

V_INLINE void
blur_across (const Blur *blur, int channel, int group, int vector)
{
  for (int row = 0; row < GROUP_ROWS; row += ACROSS_ROWS)
    blur_rows_across (blur, channel * blur->channel_size + blur->stride * ((group & 1) * GROUP_ROWS + row) +
                                (ptrdiff_t) vector * GOOP_LANES);
}

/* Blurs alpha down to a row. The rows before the last KEPT_ROWS are dropped. */
static void
blur_alpha (Blur *blur, int last_row)
{
  for (; blur->n_groups <= last_row / GROUP_ROWS; blur->n_groups++)
    {
      int group = blur->n_groups;

      fill_window (blur, group, &blur->alpha_rows, true);

      for (int vector = 0; vector < blur->n_inked_vectors; vector++)
        blur_down (blur, ALPHA, group, vector);
      for (int vector = 0; vector < blur->n_vectors; vector++)
        blur_across (blur, ALPHA, group, vector);

      blur->color_columns[group & 1] = 0;
      blur->color_blurred[group & 1] = 0;
    }
}

/* Makes sure that some vectors of a kept row have their colour blurred too. */
static void
blur_color (Blur *blur, int row, uint64_t wanted)
{
  int group = row / GROUP_ROWS;
  uint64_t vectors = wanted & ~blur->color_blurred[group & 1];
  uint64_t columns = 0;

  if (!vectors)
    return;

  for (int i = blur->first_needed; i <= blur->last_needed; i++)
    columns |= i < 0 ? vectors >> -i : vectors << i;

  columns &= ((uint64_t) 1 << blur->n_inked_vectors) - 1;
  fill_window (blur, group, &blur->color_rows, false);

  for (uint64_t left = columns & ~blur->color_columns[group & 1]; left; left &= left - 1)
    for (int channel = 0; channel < ALPHA; channel++)
      blur_down (blur, channel, group, __builtin_ctzll (left));

  for (uint64_t left = vectors; left; left &= left - 1)
    for (int channel = 0; channel < ALPHA; channel++)
      blur_across (blur, channel, group, __builtin_ctzll (left));

  blur->color_columns[group & 1] |= columns;
  blur->color_blurred[group & 1] |= vectors;
}
