/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns a sum of exponential peaks into heights that OpenGL can filter. */

#pragma once

#include "goop-simd.h"

#include <stdint.h>

typedef struct
{
  /* Writes 1 + log (exp (-steepness) + sum) / steepness as half floats.
   * `count` is a multiple of GOOP_MAX_LANES. */
  void (*make_heights) (const float *sums, int count, float steepness, uint16_t *heights);
} GoopReliefKernels;

GOOP_DECLARE_KERNELS (GoopReliefKernels, relief)
