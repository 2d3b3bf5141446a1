/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Adds round sprites to a grid of floats, at a cost that follows the sprites' area and not the grid's. */

#pragma once

#include "goop-simd.h"

/* The sample in column x of row y lies at the point (x, y), and is values[(y - first_row) * stride + x].
 * Threads share a grid by taking different rows. */
typedef struct
{
  float *values;
  int stride; /* a multiple of GOOP_MAX_LANES; all of it is drawn on */
  int first_row, n_rows;
} GoopSplatGrid;

/* In the grid's units. It may lie anywhere; one whose position is not finite adds nothing. */
typedef struct
{
  float x, y;
  float weight;
} GoopSprite;

/* With q = distance / reach, a sprite adds nothing from q = 1 on. */
typedef struct
{
  /* Adds (1 - q^2)^3 to the grid, and that times the weight to `weighted`, which is laid out alike or NULL. */
  void (*add_bells) (const GoopSplatGrid *grid,
                     float *weighted,
                     const GoopSprite *sprites,
                     int n_sprites,
                     float reach);

  /* Adds weight * (exp (-steepness * q) - exp (-steepness)). */
  void (*add_peaks) (const GoopSplatGrid *grid,
                     const GoopSprite *sprites,
                     int n_sprites,
                     float reach,
                     float steepness);
} GoopSplatKernels;

GOOP_DECLARE_KERNELS (GoopSplatKernels, splat)
