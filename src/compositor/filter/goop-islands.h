/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Sorts shapes into groups that are too far apart to affect each other, so that the gaps cost nothing. */

#pragma once

#include "goop-shape.h"

static constexpr int GOOP_MAX_ISLANDS = 32;

typedef struct
{
  gsize first, n_shapes;
  GoopRect bounds;
} GoopIsland;

/* Reorders `shapes` by island, keeping their order within each; `spare` has room for as many. The shapes of two
 * islands are at least `gap` pixels apart, though their bounds may overlap. Returns the number of islands. */
int goop_islands_find (GoopPlacedShape *shapes,
                       GoopPlacedShape *spare,
                       gsize n_shapes,
                       int gap,
                       GoopIsland islands[GOOP_MAX_ISLANDS]);
