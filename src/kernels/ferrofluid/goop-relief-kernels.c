/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-relief-kernels.h"

#include "goop-splat.h"

typedef uint16_t VHalf __attribute__ ((vector_size (2 * GOOP_LANES)));

/* A half float has 13 fewer bits of fraction, and an exponent bias of 15 for 127. Values below its least
 * normal one, 2^-14, are raised to that. */
V_INLINE VHalf
to_half (VFloat value)
{
  VUint bits = (VUint) v_max (value, v_splat (0x1p-14F));

  return __builtin_convertvector ((bits - ((127U - 15) << 23) + (1U << 12)) >> 13, VHalf);
}

/* The eighth power of Taylor's series for t / 8. Up to t = 5 it is within 0.4%, which moves a height by less than
 * 0.001, and it takes half the time of v_exp2(). */
V_INLINE VFloat
rough_exp (VFloat t)
{
  VFloat power = 1 + t * (1 / 8.F + t * (1 / 128.F + t * (1 / 3072.F + t * (1 / 98304.F))));

  power *= power;
  power *= power;
  return power * power;
}

/* With t = s (R - d), it is exp (t) - 1 - t: the sprite of the formula over exp (-s R). */
V_INLINE void
add_peak (float *sums, VFloat q_squared, float weight, const void *data)
{
  const float *steepness = data;
  VFloat t = v_max (*steepness - *steepness * v_sqrt (q_squared), v_splat (0));

  v_store (sums, v_load (sums) + (rough_exp (t) - 1 - t));
}

static void
draw_heights (const GoopSplatGrid *grid,
              const GoopSprite *sprites,
              int n_sprites,
              float reach,
              float steepness,
              uint16_t *heights)
{
  float *sums = grid->values;
  int count = grid->stride * grid->n_rows;
  float scale = (float) M_LN2 / steepness;

  memset (sums, 0, sizeof *sums * count);
  v_add_sprites (*grid, sprites, n_sprites, reach, add_peak, &steepness);

  for (int i = 0; i < count; i += GOOP_LANES)
    {
      VHalf height = to_half (v_log2 (1 + v_load (sums + i)) * scale);

      memcpy (heights + i, &height, sizeof height);
    }
}

const GoopReliefKernels GOOP_KERNEL (goop_relief_kernels) = { draw_heights };
