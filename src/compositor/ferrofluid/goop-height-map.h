/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The ferrofluid's height map: a smooth Voronoi diagram with a cone of height 1 on each particle,
 *
 *   1 + log (exp (-s R) + sum (exp (-s d) - exp (-s R) (1 + s (R - d)))) / (s R)
 *
 * The sum is over the particles at a distance d below R. What is taken from each term brings it and its slope to
 * zero at R, so that a cone has no crease at its foot. The map covers the square from -1 to 1. */

#pragma once

#include "goop-memory.h"

#include <stdint.h>

/* R, in spacings. Three neighbours meet at 0.58, so the cones leave no flat floor between them. */
static constexpr float GOOP_HEIGHT_MAP_REACH = 0.8F;

/* s R. The lower it is, the rounder the valleys. */
static constexpr float GOOP_HEIGHT_MAP_STEEPNESS = 5.F;

/* All zeros is an empty one. */
typedef struct
{
  int size;            /* texels a side */
  GoopScratch heights; /* half floats, by rows of rising y */
  GoopScratch work;
} GoopHeightMap;

/* `positions` holds x and y of each particle, and `spacing` is the distance between neighbours. */
[[nodiscard]] bool goop_height_map_update (GoopHeightMap *self,
                                           const float *positions,
                                           guint count,
                                           float spacing,
                                           GError **error);

void goop_height_map_clear (GoopHeightMap *self);
