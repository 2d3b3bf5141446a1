/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* For kernel sources: adds round sprites to a grid, at a cost that follows their area and not the grid's. */

#pragma once

#include "goop-sprite.h"
#include "goop-vector.h"

/* Adds a vector of one sprite's profile to `samples`. With q = distance / reach, it adds nothing from q = 1 on.
 * Make it V_INLINE, and `data` the address of a local variable, so that the loop holds no call or load. */
typedef void (*VSpriteFunc) (float *samples, VFloat q_squared, float weight, const void *data);

V_INLINE void
v_add_sprites (GoopSplatGrid grid,
               const GoopSprite *sprites,
               int n_sprites,
               float reach,
               VSpriteFunc add,
               const void *data)
{
  float scale = 1 / reach;
  float top = (float) grid.first_row;
  float bottom = (float) (grid.first_row + grid.n_rows - 1);
  float right = (float) (grid.stride - 1);

  for (int i = 0; i < n_sprites; i++)
    {
      GoopSprite sprite = sprites[i];

      if (!(sprite.x + reach > 0 && sprite.x - reach < right && sprite.y + reach > top &&
            sprite.y - reach < bottom))
        continue;

      /* Whole vectors at fixed columns, so that the next sprite's loads match this one's stores. */
      int first_x = sprite.x > reach ? ((int) (sprite.x - reach) + 1) & -GOOP_LANES : 0;
      int last_x = (int) (sprite.x + reach < right ? sprite.x + reach : right);
      int first_y = sprite.y - reach > top ? (int) (sprite.y - reach - top) + 1 : 0;
      int last_y = (int) ((sprite.y + reach < bottom ? sprite.y + reach : bottom) - top);

      for (int x = first_x; x <= last_x; x += GOOP_LANES)
        {
          VFloat across = (v_lane_numbers () + ((float) x - sprite.x)) * scale;
          VFloat across_squared = across * across;
          VFloat row = v_splat (top + (float) first_y);

          for (int y = first_y; y <= last_y; y++)
            {
              VFloat down = (row - sprite.y) * scale;

              add (grid.values + (long) y * grid.stride + x, across_squared + down * down, sprite.weight,
                   data);
              row += 1;
            }
        }
    }
}
