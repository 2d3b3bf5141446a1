/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The subdivided plane that the ferrofluid's height map displaces: equilateral triangles over the unit disc.
 *
 * A tip that fell between vertices would be blunt, and would flicker as it moved. So the vertex nearest to each
 * particle is nudged onto it. */

#pragma once

#include "goop-memory.h"

#include <stdint.h>

/* RIM_RADIUS in surface.glsl: no spike rises beyond it. */
static constexpr float GOOP_SPIKE_MESH_SPIKY_RADIUS = 0.92F;

/* Signed bytes, in which 127 is 1. */
typedef struct
{
  int8_t x, y; /* in edges */
  int8_t is_tip;
  int8_t padding;
} GoopNudge;

/* All zeros is an empty one. */
typedef struct
{
  float edge; /* the length of a triangle's side */
  int columns, rows;
  int n_indices;
  GoopScratch points;  /* float x and y of each vertex */
  GoopScratch indices; /* uint32_t; anticlockwise triangles */
  GoopScratch nudges;  /* a GoopNudge for each vertex */
} GoopSpikeMesh;

/* Makes it fine enough for spikes that are `spacing` apart. On failure it is left empty. */
[[nodiscard]] bool goop_spike_mesh_build (GoopSpikeMesh *self, float spacing, GError **error);

/* `positions` holds x and y of each particle. */
void goop_spike_mesh_nudge (GoopSpikeMesh *self, const float *positions, guint count);

void goop_spike_mesh_clear (GoopSpikeMesh *self);
