/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The separable Gaussian over one block of cells, in floats, from the top down and only on demand: alpha is
 * blurred everywhere, and colour where it shows. Part of goop-compose.c. */

#pragma once

#include "goop-compose.h"
#include "goop-light.h"

/* Rows are blurred in groups, so that several sums are under way at once. Two groups are kept. */
#define GROUP_ROWS 4
#define KEPT_ROWS (2 * GROUP_ROWS)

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
  int n_vectors;
  int n_margin_vectors; /* how many further ones the blur across reads */
  ptrdiff_t stride;
  ptrdiff_t channel_size; /* from a cell to the same one in the next channel */

  float *window[N_CHANNELS];  /* the field, with the blur's radius around the block */
  float *columns[N_CHANNELS]; /* the kept rows, blurred down */
  float *blurred[N_CHANNELS]; /* and across, in 0..1 */

  int alpha_rows, color_rows; /* how far the window is filled */
  int n_groups;               /* with their alpha blurred */
  uint64_t color_columns[2], color_blurred[2];
  float down_weights[GOOP_BLUR_MAX_RADIUS + 1];
} Blur;

/* Returns the floats of scratch memory that it takes. */
static size_t
blur_init (Blur *blur, const GoopComposeJob *job, GoopRect cells, float *scratch)
{
  int window_rows = (cells.height + GROUP_ROWS - 1) / GROUP_ROWS * GROUP_ROWS + 2 * job->down.radius;
  float unit = job->field.format == GOOP_GRID_PAIRS ? 1.F / GOOP_PAIR_MAX : 1.F / 255;

  *blur = (Blur){ job, cells, v_round_up (cells.width) / GOOP_LANES,
                  v_round_up (2 * job->across.radius) / GOOP_LANES };

  /* An odd number of cache lines keeps a column from crowding into a few sets of the cache. */
  blur->stride = ((blur->n_vectors + blur->n_margin_vectors + 1) * GOOP_LANES + 15) / 16 * 16 | 16;

  blur->channel_size = blur->stride * (window_rows + 2 * KEPT_ROWS + 1);

  for (int channel = 0; scratch && channel < N_CHANNELS; channel++)
    {
      blur->window[channel] = scratch + channel * blur->channel_size;
      blur->columns[channel] = blur->window[channel] + window_rows * blur->stride;
      blur->blurred[channel] = blur->columns[channel] + (ptrdiff_t) KEPT_ROWS * blur->stride;
    }

  for (int tap = 0; tap <= job->down.radius; tap++)
    blur->down_weights[tap] = job->down.weights[tap] * unit;

  return N_CHANNELS * blur->channel_size;
}

V_INLINE float *
blur_get_row (const Blur *blur, int channel, int row)
{
  return blur->blurred[channel] + (row & (KEPT_ROWS - 1)) * blur->stride;
}

V_INLINE VColor
load_cells (const uint32_t *first, const uint32_t *second, int count, GoopGridFormat format, bool alpha_only)
{
  if (format == GOOP_GRID_PAIRS)
    {
      VUint alpha_green = v_load_pixels (second, count);
      VUint red_blue = alpha_only ? alpha_green : v_load_pixels (first, count);

      return (VColor){ v_to_float ((VInt) (red_blue >> 16)), v_to_float ((VInt) (alpha_green & 0xffff)),
                       v_to_float ((VInt) (red_blue & 0xffff)), v_to_float ((VInt) (alpha_green >> 16)) };
    }

  if (format == GOOP_GRID_PIXELS_AS_LINEAR && !alpha_only)
    return v_color_unpack_linear (v_load_pixels (first, count));

  return v_color_unpack (v_load_pixels (first, count));
}

/* Fills some rows of the window, with either alpha or the three colours. */
V_INLINE void
fill_window_as (const Blur *blur, int first_row, int end_row, GoopGridFormat format, bool alpha_only)
{
  const GoopGrid field = blur->job->field;
  int left = blur->cells.x - blur->job->across.radius;
  int top = blur->cells.y - blur->job->down.radius;
  int width = (blur->n_vectors + blur->n_margin_vectors) * GOOP_LANES;
  GoopRect inside = goop_rect_intersect ((GoopRect){ left, top, width, end_row }, field.bounds);

  for (int row = first_row; row < end_row; row++)
    {
      float *red = blur->window[RED] + row * blur->stride;
      float *green = blur->window[GREEN] + row * blur->stride;
      float *blue = blur->window[BLUE] + row * blur->stride;
      float *alpha = blur->window[ALPHA] + row * blur->stride;
      int count = goop_grid_has_row (&field, top + row) ? inside.width : 0;
      int start = count > 0 ? inside.x - left : 0;

#define STORE_CELLS(x, color)                                                                                \
  (alpha_only ? v_store (alpha + (x), (color).alpha)                                                         \
              : (v_store (red + (x), (color).red), v_store (green + (x), (color).green),                     \
                 v_store (blue + (x), (color).blue)))

      for (int x = 0; x < start; x += GOOP_LANES)
        STORE_CELLS (x, (VColor){ 0 });

      if (count > 0)
        {
          const uint32_t *first = goop_grid_at (&field, 0, inside.x, top + row);
          const uint32_t *second = goop_grid_at (&field, format == GOOP_GRID_PAIRS, inside.x, top + row);

          for (int x = 0; x < count; x += GOOP_LANES)
            {
              VColor color = load_cells (first + x, second + x, count - x, format, alpha_only);

              STORE_CELLS (start + x, color);
            }
        }

      for (int x = start + v_round_up (count); x < width; x += GOOP_LANES)
        STORE_CELLS (x, (VColor){ 0 });

#undef STORE_CELLS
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

/* One vector of each row of a group. Taps lie `step` floats apart, and `from` points at the first. */
V_INLINE void
convolve (const float *from, ptrdiff_t step, const float *weights, int radius, ptrdiff_t stride, float *to)
{
  const float *before = from;
  const float *after = from + 2 * step * radius;
  VFloat sums[GROUP_ROWS];

#pragma GCC unroll 4
  for (int row = 0; row < GROUP_ROWS; row++)
    sums[row] = v_load (from + radius * step + row * stride) * weights[0];

  for (int tap = radius; tap > 0; tap--, before += step, after -= step)
    {
#pragma GCC unroll 4
      for (int row = 0; row < GROUP_ROWS; row++)
        sums[row] += (v_load (before + row * stride) + v_load (after + row * stride)) * weights[tap];
    }

#pragma GCC unroll 4
  for (int row = 0; row < GROUP_ROWS; row++)
    v_store (to + row * stride, sums[row]);
}

V_INLINE void
blur_down (const Blur *blur, int channel, int group, int vector)
{
  ptrdiff_t stride = blur->stride;
  ptrdiff_t x = (ptrdiff_t) vector * GOOP_LANES;

  convolve (blur->window[channel] + stride * group * GROUP_ROWS + x, stride, blur->down_weights,
            blur->job->down.radius, stride, blur->columns[channel] + stride * (group & 1) * GROUP_ROWS + x);
}

V_INLINE void
blur_across (const Blur *blur, int channel, int group, int vector)
{
  ptrdiff_t at = blur->stride * (group & 1) * GROUP_ROWS + (ptrdiff_t) vector * GOOP_LANES;

  convolve (blur->columns[channel] + at, 1, blur->job->across.weights, blur->job->across.radius, blur->stride,
            blur->blurred[channel] + at);
}

/* Blurs alpha down to a row. The rows before the last KEPT_ROWS are dropped. */
static void
blur_alpha (Blur *blur, int last_row)
{
  for (; blur->n_groups <= last_row / GROUP_ROWS; blur->n_groups++)
    {
      int group = blur->n_groups;

      fill_window (blur, group, &blur->alpha_rows, true);

      for (int vector = 0; vector < blur->n_vectors + blur->n_margin_vectors; vector++)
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
  uint64_t columns = vectors;

  if (!vectors)
    return;

  for (int i = 0; i < blur->n_margin_vectors; i++)
    columns |= columns << 1;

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
