/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A smooth Voronoi diagram as heights that OpenGL can filter. goop-height-map.h has the formula. */

#pragma once

#include "goop-simd.h"
#include "goop-sprite.h"

#include <stdint.h>

typedef struct
{
  /* Sums the sprites in the grid, whose values it overwrites, and writes a half float for each. */
  void (*draw_heights) (const GoopSplatGrid *grid,
                        const GoopSprite *sprites,
                        int n_sprites,
                        float reach,
                        float steepness,
                        uint16_t *heights);
} GoopReliefKernels;

GOOP_DECLARE_KERNELS (GoopReliefKernels, relief)
