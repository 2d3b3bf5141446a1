/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-relief-kernels.h"

#include "goop-vector.h"

typedef uint16_t VHalf __attribute__ ((vector_size (2 * GOOP_LANES)));

/* A half float has 13 fewer bits of fraction, and an exponent bias of 15 for 127. Values below its least
 * normal one, 2^-14, are raised to that. */
V_INLINE VHalf
to_half (VFloat value)
{
  VUint bits = (VUint) v_max (value, v_splat (0x1p-14F));

  return __builtin_convertvector((bits - ((127U - 15) << 23) + (1U << 12)) >> 13, VHalf);
}

static void
make_heights (const float *sums, int count, float steepness, uint16_t *heights)
{
  float level = expf (-steepness);
  float scale = (float) M_LN2 / steepness;

  for (int i = 0; i < count; i += GOOP_LANES)
    {
      VHalf height = to_half (1 + v_log2 (level + v_load (sums + i)) * scale);

      memcpy (heights + i, &height, sizeof height);
    }
}

const GoopReliefKernels GOOP_KERNEL (goop_relief_kernels) = { make_heights };
