/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The particles' arrays, and the neighbour grid that both solvers search. */

#pragma once

#include "goop-memory.h"
#include "goop-particle-kernels.h"

/* All zeros is an empty store. */
typedef struct
{
  int count;
  int capacity;
  GoopScratch memory;

  GoopParticleArrays current;
  GoopParticleArrays sorted; /* the first grid.starts[n_columns * n_rows] particles, as last sorted */
  GoopNeighborGrid grid;
  uint32_t *cells;
  float *pressure;
} GoopParticleStore;

void goop_particle_store_clear (GoopParticleStore *self);

/* Keeps the particles but not the grid. False, with nothing changed, without memory. */
[[nodiscard]] bool goop_particle_store_reserve (GoopParticleStore *self, int capacity, GError **error);

/* Adds a particle to a store that has space for it. Its position is shifted slightly, because a perfect lattice
 * would balance for ever, and particles at the same point would have no direction in which to separate. */
void
goop_particle_store_append (GoopParticleStore *self, float x, float y, float velocity_x, float velocity_y);

/* Lays the grid over `bounds`, which hold every particle, and sorts `current` into `sorted`. A step then writes
 * positions and velocities back to `current`, whose identities are already in that order. */
void goop_particle_store_sort (GoopParticleStore *self, const GoopParticleSurvey *bounds, float reach);

/* Whether a sorted particle is within `distance` of the point, which is at most the reach. */
bool goop_particle_store_is_taken (const GoopParticleStore *self, float x, float y, float distance);
