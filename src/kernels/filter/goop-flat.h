/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where the goo is shown alone, most of its inside is one opaque colour, and needs only a fill.
 * Part of goop-compose.c. */

#pragma once

#include "goop-block.h"

/* How far a colour may stray and still count as flat: a tenth of what rounding can show. */
static constexpr float FLAT_TOLERANCE = 0.1F / 255;

/* For one vector of columns in the slab's four rows of cells: the opaque pixel that has their straight colour,
 * or 0 if the rows differ. */
V_INLINE VUint
find_flat_pixels (const Block *block, int column)
{
  const Blur *blur = &block->blur;
  const float *rows[4];
  VFloat alphas[4];
  VFloat straight[ALPHA];
  VFloat stray = v_splat (0);

  V_FOR_ROWS (i, 4)
    {
      rows[i] = blur_get_row (blur, RED, block->first_cell_row + i) + column;
      alphas[i] = v_load (rows[i] + ALPHA * blur->channel_size);
    }

  VFloat inverse = 1 / v_max (alphas[1], v_splat (1e-20F));

#pragma GCC unroll 3
  for (int channel = RED; channel < ALPHA; channel++)
    {
      straight[channel] = v_load (rows[1] + channel * blur->channel_size) * inverse;
      V_FOR_ROWS (i, 4)
        if (i != 1)
          stray = v_max (
              stray, v_abs (v_load (rows[i] + channel * blur->channel_size) - straight[channel] * alphas[i]));
    }

  VColor color = { straight[RED], straight[GREEN], straight[BLUE], v_splat (1) };

  return v_color_pack (v_color_scale (color, v_splat (255))) &
         (VUint) (stray < FLAT_TOLERANCE * block->job->full_above);
}

/* The spline's weights are positive, so between columns of one colour there is no other. */
V_INLINE uint32_t
get_common_pixel (const uint32_t *columns, unsigned last)
{
  uint32_t difference = 0;

#pragma GCC unroll 10
  for (unsigned i = 1; i <= last; i++)
    difference |= columns[i] ^ columns[0];

  return difference == 0 ? columns[0] : 0;
}

/* Fills the listed vectors that are full and flat, and takes them off the list. `wanted` has a bit for each vector
 * of cells that they depend on. */
V_INLINE void
fill_flat (Block *block, uint64_t wanted, int shift)
{
  const GoopComposeJob *job = block->job;
  const int n_listed = block->n_listed;
  alignas (VUint) uint32_t columns[GOOP_COMPOSE_MAX_CELLS + 2 * GOOP_LANES];
  uint32_t pixel = 0;
  int n_left = 0;

  if (job->has_one_color)
    pixel = v_color_pack (tint_goo (job->color, v_splat (255)))[0];
  else if (shift == 0)
    return;
  else
    for (; wanted; wanted &= wanted - 1)
      {
        int column = __builtin_ctzll (wanted) * GOOP_LANES;

        v_store_uint (columns + column, find_flat_pixels (block, column));
      }

  for (int item = 0; item < n_listed; item++)
    {
      int x = block->listed[item];
      bool is_full = !is_marked (block, block->not_full, x, shift);

      if (is_full && !job->has_one_color)
        pixel = get_common_pixel (columns + get_span (block, x, shift), ((GOOP_LANES - 1) >> shift) + 3);

      if (is_full && pixel != 0)
        V_FOR_ROWS (i, get_slab_rows (shift))
          v_store_pixels (block->slab.to[i] + x, (VUint) { 0 } + pixel, block->pixels.width - x);
      else
        block->listed[n_left++] = (uint16_t) x;
    }

  block->n_listed = n_left;
}
