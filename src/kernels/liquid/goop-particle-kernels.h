/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One step of the particle solvers. The unit of length is the distance between resting neighbours, the unit of
 * time is the step, and a particle's mass is 1, so the constants that keep a step stable hold at any scale. */

#pragma once

#include "goop-simd.h"

#include <stdint.h>

/* How far particles feel each other. */
static constexpr float GOOP_DISC_REACH = 1.0F;
static constexpr float GOOP_SPH_REACH = 2.0F;

/* No particle may jump over another. */
static constexpr float GOOP_PARTICLE_MAX_SPEED = 0.5F;

/* Each array is followed by GOOP_MAX_LANES finite values that may be read. */
typedef struct
{
  float *x, *y;
  float *velocity_x, *velocity_y;
  uint32_t *identity;
} GoopParticleArrays;

/* Particles are sorted by cell, row by row, so a run of cells is a run of particles. A row is at least as tall as
 * the particles' reach. Columns are narrower, which lets a search stop close to the reach. */
typedef struct
{
  float left, top;
  float columns_per_unit, rows_per_unit;
  int n_columns, n_rows;
  int reach_columns;
  uint32_t *starts; /* cell i holds the particles from starts[i] up to starts[i + 1] */
} GoopNeighborGrid;

typedef struct
{
  float x, y;
  float radius;
} GoopCircle;

/* All that acts on the particles. */
typedef struct
{
  float left, top, right, bottom;
  float dish_radius; /* if not 0, a circle around the origin replaces those walls */
  const GoopCircle *obstacles;
  int n_obstacles;

  float gravity_x, gravity_y;
  float drag;
  float stiffness, viscosity, cohesion; /* 0 to 1 */

  GoopCircle magnet;
  float magnet_pull;
  GoopCircle spoon;
  float spoon_velocity_x, spoon_velocity_y;
} GoopParticleWorld;

typedef struct
{
  GoopParticleWorld world;
  GoopNeighborGrid grid;
  GoopParticleArrays before; /* sorted */
  GoopParticleArrays after;  /* in the same order; identities are not written */
  float *pressure;
} GoopParticleStep;

typedef struct
{
  float left, top, right, bottom;
  float max_speed_squared;
  float sum_speed_squared;
} GoopParticleSurvey;

/* Works on the particles in rows first_row to end_row - 1 of the grid, and writes to no others. */
typedef void (*GoopParticlePass) (const GoopParticleStep *step, int first_row, int end_row);

typedef struct
{
  void (*survey) (const GoopParticleArrays *particles, int count, GoopParticleSurvey *survey);

  /* Writes up to GOOP_MAX_LANES cells past `count`. */
  void (*find_cells) (const GoopNeighborGrid *grid,
                      const GoopParticleArrays *particles,
                      int count,
                      uint32_t *cells);

  GoopParticlePass move_discs;
  GoopParticlePass find_pressure;
  GoopParticlePass move_liquid; /* after find_pressure() of all rows */
} GoopParticleKernels;

GOOP_DECLARE_KERNELS (GoopParticleKernels, particle)
