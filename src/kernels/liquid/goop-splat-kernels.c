/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-splat-kernels.h"

#include "goop-vector.h"

typedef struct
{
  float *weighted;
  float steepness;
  float rim; /* exp (-steepness) */
} Profile;

/* Adds one vector of a sprite at `offset`, from the squares of q. */
typedef void (*AddFunc) (float *values, long offset, VFloat q_squared, float weight, Profile profile);

V_INLINE void
add_sprites (GoopSplatGrid grid,
             const GoopSprite *sprites,
             int n_sprites,
             float reach,
             AddFunc add,
             Profile profile)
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
      int first_y = sprite.y - reach > top ? (int) (sprite.y - top - reach) + 1 : 0;
      int last_y = (int) ((sprite.y + reach < bottom ? sprite.y + reach : bottom) - top);

      for (int x = first_x; x <= last_x; x += GOOP_LANES)
        {
          VFloat across = (v_lane_numbers () + ((float) x - sprite.x)) * scale;
          VFloat across_squared = across * across;
          VFloat row = v_splat (top + (float) first_y);

          for (int y = first_y; y <= last_y; y++, row += 1)
            {
              VFloat down = (row - sprite.y) * scale;

              add (grid.values, (long) y * grid.stride + x, across_squared + down * down, sprite.weight,
                   profile);
            }
        }
    }
}

V_INLINE VFloat
bell (VFloat q_squared)
{
  VFloat inside = v_max (1 - q_squared, v_splat (0));

  return inside * inside * inside;
}

V_INLINE void
add_bell (float *values, long offset, VFloat q_squared, float weight, Profile profile)
{
  v_store (values + offset, v_load (values + offset) + bell (q_squared));
}

V_INLINE void
add_weighted_bell (float *values, long offset, VFloat q_squared, float weight, Profile profile)
{
  add_bell (values, offset, q_squared, weight, profile);
  v_store (profile.weighted + offset, v_load (profile.weighted + offset) + bell (q_squared) * weight);
}

V_INLINE void
add_peak (float *values, long offset, VFloat q_squared, float weight, Profile profile)
{
  VFloat peak = v_exp2 (v_sqrt (q_squared) * (profile.steepness * (float) -M_LOG2E)) - profile.rim;

  v_store (values + offset, v_load (values + offset) + v_max (peak, v_splat (0)) * weight);
}

static void
add_bells (const GoopSplatGrid *grid, float *weighted, const GoopSprite *sprites, int n_sprites, float reach)
{
  if (weighted)
    add_sprites (*grid, sprites, n_sprites, reach, add_weighted_bell, (Profile){ .weighted = weighted });
  else
    add_sprites (*grid, sprites, n_sprites, reach, add_bell, (Profile){ 0 });
}

static void
add_peaks (const GoopSplatGrid *grid, const GoopSprite *sprites, int n_sprites, float reach, float steepness)
{
  Profile profile = { .steepness = steepness, .rim = expf (-steepness) };

  add_sprites (*grid, sprites, n_sprites, reach, add_peak, profile);
}

const GoopSplatKernels GOOP_KERNEL (goop_splat_kernels) = { add_bells, add_peaks };
