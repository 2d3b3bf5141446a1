/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Expands the blurred cells under a slab's listed vectors, and shades them. Part of goop-compose.c. */

#pragma once

#include "goop-block.h"
#include "goop-spline.h"

V_INLINE void
set_across_weights (Block *block, int x)
{
  VFloat t = v_spline_locate (x, block->job->shift);
  VFloat weights[4] = GOOP_SPLINE_WEIGHTS (t, GOOP_SPLINE_BEND);
  VFloat slopes[4] = GOOP_SPLINE_SLOPES (t, GOOP_SPLINE_BEND);

  memcpy (block->across_weights, weights, sizeof weights);
  memcpy (block->across_slopes, slopes, sizeof slopes);
}

/* Brings the listed vectors' four rows up to the slab. Down an edge, three of them are there already. */
V_INLINE void
expand_across (Block *block, int shift, bool outlined)
{
  const Blur *blur = &block->blur;
  int first_row = block->first_cell_row;
  ptrdiff_t channel_size = blur->channel_size;
  const bool has_one_color = block->job->has_one_color;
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
          Expanded *expanded = block->slab.expanded[i] + x / GOOP_LANES;
          const float *cells = cell_rows[i] + column;

          expanded->channels[ALPHA] = v_spline_across (cells + ALPHA * channel_size, shift, weights);
          if (!has_one_color)
#pragma GCC unroll 3
            for (int channel = RED; channel < ALPHA; channel++)
              expanded->channels[channel] = v_spline_across (cells + channel * channel_size, shift, weights);
          if (outlined)
            expanded->channels[SLOPE] =
                v_spline_across (cells + ALPHA * channel_size, shift, block->across_slopes);
        }
    }
}

/* The blurred field, in a slab's rows at x. */
V_INLINE void
sample_channel (const Slab *slab,
                size_t x,
                int channel,
                int shift,
                const float weights[4][GOOP_LANES],
                VFloat values[SLAB_ROWS])
{
  if (shift == 0)
    {
      V_FOR_ROWS (i, get_slab_rows (shift))
        values[i] = v_load (slab->cells[i + 1] + channel * slab->channel_size + x);
      return;
    }

  VFloat rows[4];

#pragma GCC unroll 4
  for (int row = 0; row < 4; row++)
    rows[row] = slab->expanded[row][x / GOOP_LANES].channels[channel];

  V_FOR_ROWS (i, get_slab_rows (shift))
    values[i] = v_spline_down (rows[0], rows[1], rows[2], rows[3],
                               (float[]) { weights[0][i], weights[1][i], weights[2][i], weights[3][i] });
}

V_INLINE void
shade_vector (const Slab *slab, const Shading *shading, size_t x, int count, int shift, bool linear)
{
  VUint pixels[SLAB_ROWS];
  VFloat blurred[N_CHANNELS][SLAB_ROWS];
  Mix mixes[SLAB_ROWS];
  VColor results[SLAB_ROWS] = {};

  V_FOR_ROWS (i, get_slab_rows (shift))
    pixels[i] = v_load_pixels (slab->from[i] + x, count);

  sample_channel (slab, x, ALPHA, shift, slab->weights, blurred[ALPHA]);
  V_FOR_ROWS (i, get_slab_rows (shift))
    mixes[i] = find_mix (shading, pixels[i], blurred[ALPHA][i]);

  if (!linear && shading->one_color)
#pragma GCC unroll 3
    for (int channel = RED; channel < ALPHA; channel++)
      V_FOR_ROWS (i, get_slab_rows (shift))
        blurred[channel][i] = blurred[ALPHA][i] * shading->one_color[channel];
  else
#pragma GCC unroll 3
    for (int channel = RED; channel < ALPHA; channel++)
      sample_channel (slab, x, channel, shift, slab->weights, blurred[channel]);

  V_FOR_ROWS (i, get_slab_rows (shift))
    results[i] = apply_mix (mixes[i], pixels[i],
                            (VColor) { blurred[RED][i], blurred[GREEN][i], blurred[BLUE][i] }, linear);

  V_FOR_ROWS (i, get_slab_rows (shift))
    pixels[i] = v_color_pack (linear ? v_color_apply_curve (results[i], v_encode_srgb) : results[i]);

  V_FOR_ROWS (i, get_slab_rows (shift))
    if (i < slab->n_rows)
      v_store_pixels (slab->to[i] + x, pixels[i], count);
}

/* The same for goo that is shown alone, in sRGB. It does not depend on the source's own pixels. */
V_INLINE void
shade_goo_vector (const Slab *slab, const Shading *shading, size_t x, int count, int shift)
{
  VFloat blurred[N_CHANNELS][SLAB_ROWS];
  VFloat alphas[SLAB_ROWS] = {};
  VColor results[SLAB_ROWS] = {};

  sample_channel (slab, x, ALPHA, shift, slab->weights, blurred[ALPHA]);
  V_FOR_ROWS (i, get_slab_rows (shift))
    alphas[i] = 255 * v_cut (blurred[ALPHA][i], shading->sharpness, shading->offset);

  if (shading->one_color)
    V_FOR_ROWS (i, get_slab_rows (shift))
      results[i] = tint_goo (shading->one_color, alphas[i]);
  else
    {
#pragma GCC unroll 3
      for (int channel = RED; channel < ALPHA; channel++)
        sample_channel (slab, x, channel, shift, slab->weights, blurred[channel]);

      V_FOR_ROWS (i, get_slab_rows (shift))
        {
          results[i] = v_color_scale ((VColor) { blurred[RED][i], blurred[GREEN][i], blurred[BLUE][i] },
                                      alphas[i] / v_max (blurred[ALPHA][i], v_splat (1e-20F)));
          results[i].alpha = alphas[i];
        }
    }

  V_FOR_ROWS (i, get_slab_rows (shift))
    if (i < slab->n_rows)
      v_store_pixels (slab->to[i] + x, v_color_pack (results[i]), count);
}

V_INLINE void
outline_vector (const Block *block, size_t x, int count, int shift)
{
  const Slab *slab = &block->slab;
  const GoopOutline *outline = &block->job->outline;
  const float per_pixel = shift > 0 ? 1 / (float) (1 << shift) : 0.5F;
  VFloat rises[SLAB_ROWS] = {};
  VFloat slopes_x[SLAB_ROWS] = { 0 };
  VFloat slopes_y[SLAB_ROWS] = { 0 };
  VFloat coverages[SLAB_ROWS] = {};

  sample_channel (slab, x, ALPHA, shift, slab->weights, rises);
  V_FOR_ROWS (i, get_slab_rows (shift))
    rises[i] = find_rise (block->outline_level, rises[i]);

  if (shift > 0)
    {
      sample_channel (slab, x, SLOPE, shift, slab->weights, slopes_x);
      sample_channel (slab, x, ALPHA, shift, slab->slopes, slopes_y);
    }
  else
    {
      ptrdiff_t at = ALPHA * slab->channel_size + (ptrdiff_t) x;

      V_FOR_ROWS (i, get_slab_rows (shift))
        {
          slopes_x[i] = v_load (slab->cells[i + 1] + at + 1) - v_load (slab->cells[i + 1] + at - 1);
          slopes_y[i] = v_load (slab->cells[i + 2] + at) - v_load (slab->cells[i] + at);
        }
    }

  V_FOR_ROWS (i, get_slab_rows (shift))
    coverages[i] =
        find_outline_coverage (outline->width, rises[i], slopes_x[i] * per_pixel, slopes_y[i] * per_pixel);

  V_FOR_ROWS (i, get_slab_rows (shift))
    if (i < slab->n_rows && v_any (coverages[i] > 0))
      {
        VColor line = v_color_scale (v_color_splat (outline->color), coverages[i]);
        VColor goo = v_color_unpack (v_load_pixels (slab->to[i] + x, count));

        v_store_pixels (slab->to[i] + x, v_color_pack (v_color_over (line, goo)), count);
      }
}

V_INLINE void
shade_listed (const Block *block, int shift, bool linear, bool outlined)
{
  const Shading shading = block->shading;
  const int width = block->pixels.width;
  const bool is_alone = !linear && !block->job->shows_source;

  for (int item = 0; is_alone && item < block->n_listed; item++)
    shade_goo_vector (&block->slab, &shading, block->listed[item], width - block->listed[item], shift);

  for (int item = 0; !is_alone && item < block->n_listed; item++)
    {
      int x = block->listed[item];

      if (width - x >= GOOP_LANES)
        shade_vector (&block->slab, &shading, x, GOOP_LANES, shift, linear);
      else
        shade_vector (&block->slab, &shading, x, width - x, shift, linear);
    }

  for (int item = 0; outlined && item < block->n_listed; item++)
    outline_vector (block, block->listed[item], width - block->listed[item], shift);
}
