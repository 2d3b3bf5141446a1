/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-raster.h"

#include "goop-cut.h"

/* x / 255, rounded, for x up to 255 * 255 + 127: with 128 + 255 more, that just fits 16 bits. */
V_INLINE VShort
divide_by_255 (VShort x)
{
  VShort biased = x + 128;

  return (biased + (biased >> 8)) >> 8;
}

/* The sum for a channel is at most alpha * amount + 255 * (255 - covered), and covered is the first term
 * over 255, rounded. */
V_INLINE VUint
blend (VUint below, VUint color, VFloat coverage, bool is_opaque)
{
  VUint amount = (VUint) v_round (coverage * 255);
  VShort above_weight = (VShort) (amount | amount << 16);
  VShort covered = is_opaque ? above_weight : divide_by_255 (above_weight * (uint16_t) (color[0] >> 24));
  VShort below_weight = 255 - covered;
  VShort red_blue = ((VShort) color & 255) * above_weight + ((VShort) below & 255) * below_weight;
  VShort alpha_green = ((VShort) color >> 8) * above_weight + ((VShort) below >> 8) * below_weight;

  return (VUint) (divide_by_255 (red_blue) | divide_by_255 (alpha_green) << 8);
}

V_INLINE void
draw_as (const GoopGrid *grid, GoopRect area, GoopPill pill, bool is_disc, bool is_opaque)
{
  float inverse_length = is_disc ? 0 : 1 / (pill.run_x * pill.run_x + pill.run_y * pill.run_y);
  float outer = (pill.radius + 0.5F) * (pill.radius + 0.5F);
  float inner = (pill.radius - 0.5F) * (pill.radius - 0.5F);
  VUint color = (VUint){ 0 } + pill.pixel;
  VFloat first_dx = v_lane_numbers () + ((float) area.x + 0.5F - pill.x);
  uint32_t *row = goop_grid_at (grid, 0, area.x, area.y);
  int row_end = grid->bounds.x + grid->bounds.width - area.x;
  ptrdiff_t stride = grid->stride;

  for (int y = area.y; y < area.y + area.height; y++, row += stride)
    for (int x = 0; x < area.width; x += GOOP_LANES)
      {
        VFloat dx = first_dx + (float) x;
        VFloat dy = v_splat ((float) y + 0.5F - pill.y);

        if (!is_disc)
          {
            VFloat along = v_clamp ((dx * pill.run_x + dy * pill.run_y) * inverse_length, 0, 1);

            dx -= along * pill.run_x;
            dy -= along * pill.run_y;
          }

        VFloat square = dx * dx + dy * dy;

        /* On a small shape nearly every vector has some edge, and the tests would cost more than they save. */
        if (area.width > 4 * GOOP_LANES)
          {
            if (!v_any (square < outer))
              continue;

            if (is_opaque && v_all (square <= inner))
              {
                v_store_pixels (row + x, color, row_end - x);
                continue;
              }
          }

        VFloat coverage = v_cut_fill (pill.radius - v_sqrt (square));
        VUint below = v_load_pixels (row + x, row_end - x);

        v_store_pixels (row + x, blend (below, color, coverage, is_opaque), row_end - x);
      }
}

static void
draw (const GoopGrid *grid, GoopRect area, const GoopPill *pill)
{
  bool is_disc = fabsf (pill->run_x) + fabsf (pill->run_y) < 1e-3F;
  bool is_opaque = pill->pixel >> 24 == 255;

  if (is_disc && is_opaque)
    draw_as (grid, area, *pill, true, true);
  else
    draw_as (grid, area, *pill, is_disc, is_opaque);
}

const GoopRasterKernels GOOP_KERNEL (goop_raster_kernels) = { draw };
