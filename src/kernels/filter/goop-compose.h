/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From a field to the filter's result, a block at a time: blur, classify, expand, cut and composite. */

#pragma once

#include "goop-grid.h"
#include "goop-simd.h"

static constexpr int GOOP_BLUR_MAX_RADIUS = 27;

/* How much of its own second derivative the filter adds to the spline. */
static constexpr float GOOP_SPLINE_BEND = 1 / 32.F;

/* The most cells across a block, the three that the spline adds included. With the blur's radius, they
 * make fewer than 64 vectors of four. */
static constexpr int GOOP_COMPOSE_MAX_CELLS = 160;

/* And the most pixels. */
static constexpr int GOOP_COMPOSE_MAX_WIDTH = 1024;

typedef struct
{
  int radius;
  float weights[GOOP_BLUR_MAX_RADIUS + 1]; /* from the centre outwards */
} GoopBlurTaps;

typedef struct
{
  float width; /* in pixels; 0 for none */
  float level; /* the blurred alpha along its middle */
  float color[4];
} GoopOutline;

typedef struct
{
  GoopGrid field; /* the source, reduced by 2^shift */
  GoopGrid source;
  GoopGrid destination; /* within the source's bounds */
  int shift;
  int source_shift; /* the halvings that the source was drawn with */
  int last_taps;    /* of the others */
  GoopBlurTaps across, down;

  float sharpness, offset;
  float clear_below, full_above; /* beyond these blurred alphas, the cut is 0 or 1 and there is no outline */
  int reach;         /* further than this many cells outside the bounds of some cells, their blur is clear */
  bool shows_source; /* atop and over */
  bool cuts_source;  /* atop and none */
  bool linear;
  bool has_one_color; /* so that only alpha has to be blurred */
  float color[3];     /* that colour: straight, in 0..1 */
  GoopOutline outline;
} GoopComposeJob;

typedef struct
{
  size_t (*measure_scratch) (const GoopComposeJob *job, int block_width, int block_height);

  /* A block starts at a multiple of GOOP_MAX_LANES across, and of 4 down. */
  void (*run) (const GoopComposeJob *job, GoopRect block, void *scratch);

  /* The bounds of the cells in `area` that are not transparent. */
  GoopRect (*find_content) (const GoopGrid *grid, GoopRect area);
} GoopComposeKernels;

GOOP_DECLARE_KERNELS (GoopComposeKernels, compose)
