/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-raster.h"

#include "goop-cut.h"

static constexpr int GROUP_ROWS = 4;

typedef enum
{
  DISC,
  SEGMENT,
  BOX,
} Core;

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

/* The squares of the distances to a pill's core, from points relative to its start. */
V_INLINE VFloat
measure (const GoopPill *pill, VFloat dx, float dy, float inverse_length, Core core)
{
  if (core == DISC)
    return dx * dx + dy * dy;

  if (core == BOX)
    {
      VFloat beside = dx - v_clamp (dx, 0, pill->run_x);
      float below = dy < 0 ? dy : dy > pill->run_y ? dy - pill->run_y : 0;

      return beside * beside + below * below;
    }

  VFloat along = v_clamp ((dx * pill->run_x + dy * pill->run_y) * inverse_length, 0, 1);
  VFloat across = dx - along * pill->run_x;
  VFloat down = dy - along * pill->run_y;

  return across * across + down * down;
}

V_INLINE void
draw_rows (const GoopGrid *grid, GoopRect area, const GoopPill *pill, int n_rows, Core core, bool is_opaque)
{
  const float inverse_length =
      core != SEGMENT ? 0 : 1 / (pill->run_x * pill->run_x + pill->run_y * pill->run_y);
  const float outer = (pill->radius + 0.5F) * (pill->radius + 0.5F);
  const float inner = (pill->radius - 0.5F) * (pill->radius - 0.5F);
  const VUint color = (VUint){ 0 } + pill->pixel;
  const VFloat centres = v_lane_numbers () + ((float) area.x + 0.5F);
  const int row_end = grid->bounds.x + grid->bounds.width - area.x;
  const ptrdiff_t stride = grid->stride;
  uint32_t *row = goop_grid_at (grid, 0, area.x, area.y);

  for (int y = area.y; y < area.y + area.height; y += n_rows, row += n_rows * stride)
    for (int x = 0; x < area.width; x += GOOP_LANES)
      {
        VFloat squares[GROUP_ROWS] = { 0 };
        VFloat coverages[GROUP_ROWS] = { 0 };
        VUint pixels[GROUP_ROWS] = { 0 };

        /* In this order, rounding does not depend on where the area begins. */
        VFloat dx = centres + (float) x - pill->x;

        V_FOR_ROWS (i, n_rows)
          squares[i] = measure (pill, dx, (float) (y + i) + 0.5F - pill->y, inverse_length, core);

        VFloat least = squares[0];
        VFloat greatest = squares[0];

        V_FOR_ROWS (i, n_rows)
          {
            least = v_min (least, squares[i]);
            greatest = v_max (greatest, squares[i]);
          }

        if (!v_any (least < outer))
          continue;

        if (is_opaque && v_all (greatest <= inner))
          {
            V_FOR_ROWS (i, n_rows)
              v_store_pixels (row + i * stride + x, color, row_end - x);
            continue;
          }

        V_FOR_ROWS (i, n_rows)
          coverages[i] = v_cut_fill (pill->radius - v_sqrt (squares[i]));
        V_FOR_ROWS (i, n_rows)
          pixels[i] =
              blend (v_load_pixels (row + i * stride + x, row_end - x), color, coverages[i], is_opaque);
        V_FOR_ROWS (i, n_rows)
          v_store_pixels (row + i * stride + x, pixels[i], row_end - x);
      }
}

V_INLINE void
draw_as (const GoopGrid *grid, GoopRect area, GoopPill pill, Core core, bool is_opaque)
{
  int grouped = area.height & -GROUP_ROWS;

  draw_rows (grid, (GoopRect){ area.x, area.y, area.width, grouped }, &pill, GROUP_ROWS, core, is_opaque);
  if (grouped < area.height)
    draw_rows (grid, (GoopRect){ area.x, area.y + grouped, area.width, area.height - grouped }, &pill, 1,
               core, is_opaque);
}

static void
draw (const GoopGrid *grid, GoopRect area, const GoopPill *pill)
{
  Core core = fabsf (pill->run_x) + fabsf (pill->run_y) < 1e-3F ? DISC : pill->is_box ? BOX : SEGMENT;
  bool is_opaque = pill->pixel >> 24 == 255;

  if (is_opaque && core == DISC)
    draw_as (grid, area, *pill, DISC, true);
  else if (is_opaque && core == SEGMENT)
    draw_as (grid, area, *pill, SEGMENT, true);
  else if (is_opaque)
    draw_as (grid, area, *pill, BOX, true);
  else
    draw_as (grid, area, *pill, core, false);
}

static void
fade (uint32_t *pixels, int width, uint16_t opacity)
{
  for (int x = 0; x < width; x += GOOP_LANES)
    {
      VShort pairs = (VShort) v_load_pixels (pixels + x, width - x);
      VShort faded = divide_by_255 ((pairs & 255) * opacity) | divide_by_255 ((pairs >> 8) * opacity) << 8;

      v_store_pixels (pixels + x, (VUint) faded, width - x);
    }
}

const GoopRasterKernels GOOP_KERNEL (goop_raster_kernels) = { draw, fade };
