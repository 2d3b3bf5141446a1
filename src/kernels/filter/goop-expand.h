/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Expands the blurred cells under a slab's listed vectors, and shades them. Part of goop-compose.c. */

#pragma once

#include "goop-block.h"
#include "goop-spline.h"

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

/* Shades the listed vectors in one row of the slab. Each slow step gets a loop of its own: in one long chain of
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

      if (linear)
        block->lights[item] = result;
      else
        v_store_pixels (to + x, v_color_pack (result), width - (int) x);
    }

  for (int item = 0; linear && item < n_listed; item++)
    v_store_pixels (to + listed[item],
                    v_color_pack (v_color_apply_curve (block->lights[item], v_encode_srgb)),
                    width - listed[item]);

  if (!outlined)
    return;

  const GoopOutline outline = block->job->outline;
  const float per_pixel = shift > 0 ? 1 / (float) (1 << shift) : 0.5F;
  const float *above = blur_get_row (&block->blur, ALPHA, cell_row - 1) + 1;
  const float *beside = blur_get_row (&block->blur, ALPHA, cell_row) + 1;
  const float *below = blur_get_row (&block->blur, ALPHA, cell_row + 1) + 1;

  for (int item = 0; item < n_listed; item++)
    {
      size_t x = listed[item];

      block->rises[item] = find_rise (block->outline_level, BLURRED (alpha, ALPHA));
    }

  for (int item = 0; item < n_listed; item++)
    {
      size_t x = listed[item];
      VFloat slope_x = shift > 0 ? DOWN (slope, weights) : v_load (beside + x + 1) - v_load (beside + x - 1);
      VFloat slope_y =
          shift > 0 ? DOWN (color.alpha, block->down_slopes[i]) : v_load (below + x) - v_load (above + x);
      VFloat coverage =
          find_outline_coverage (outline.width, block->rises[item], slope_x * per_pixel, slope_y * per_pixel);

      if (!v_any (coverage > 0))
        continue;

      VColor line = v_color_scale (v_color_splat (outline.color), coverage);
      VColor goo = v_color_unpack (v_load_pixels (to + x, width - (int) x));

      v_store_pixels (to + x, v_color_pack (v_color_over (line, goo)), width - (int) x);
    }

#undef DOWN
#undef BLURRED
}
