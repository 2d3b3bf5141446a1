/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Round sprites, and the grid of floats that goop-splat.h adds them to. */

#pragma once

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
