/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A vector holds consecutive particles of one row of the grid, and meets their neighbours one at a time. That
 * needs no gather, mask or horizontal sum, and each particle adds up its own forces, so threads share nothing. */

#include "goop-particle-kernels.h"

#include "goop-vector.h"

/* Discs are springs with dampers. The fastest mode of a hexagonal pile has eigenvalue 6, so a step is stable
 * while 6 (stiffness + 2 damping) < 4. */
static constexpr float DISC_STIFFNESS = 0.26F;
static constexpr float DISC_DAMPING = 0.16F;

/* SPH. With w = 1 - distance / reach, density is the sum of w^2, and a pair repels by
 * w (pressure + other pressure + core w^2). The fastest modes have eigenvalues of about 4.1 times the stiffness
 * and 3.5 times the viscosity. */
static constexpr float REST_DENSITY =
    2.608F; /* of a hexagonal lattice: 1 + 6 (1/2)^2 + 6 (1 - sqrt (3) / 2)^2 */
static constexpr float MAX_STIFFNESS = 0.25F;
static constexpr float MAX_PRESSURE = 0.25F;
static constexpr float MAX_VISCOSITY = 0.25F;
static constexpr float MAX_COHESION = 0.011F;

/* At 11.3 the lattice is free of stress, and drops freeze into lumps. Far below it the surface becomes a skin that
 * wrinkles. */
static constexpr float CORE_PER_COHESION = 8.5F;
static constexpr float LEAST_CORE = 0.02F; /* keeps particles from pairing up */

/* A wall at distance d stands in for the liquid behind it with a density of WALL_DENSITY (1 - d / WALL_REACH)^2,
 * which is what a row of the lattice misses at d = 1/2. */
static constexpr float WALL_REACH = 1.5F;
static constexpr float WALL_DENSITY = 1.3F;

/* Each particle stops a little short of a wall, by an amount of its own. Otherwise they would line up exactly, and
 * stand in towers, or meet at one point in a corner. */
static constexpr float WALL_ROUGHNESS = 0.04F;

/* The speed at which a boundary pushes out a particle that overlaps it. */
static constexpr float SHEDDING_SPEED = 0.15F;

/* An obstacle may be put on top of particles. Those buried deeper than this only drift outwards, gently enough for
 * pressure to stop them where there is no way out. */
static constexpr float BURIED_DEPTH = 1.0F;
static constexpr float BURIED_ACCELERATION = 0.006F;

static constexpr float SPOON_GRIP = 0.12F;

/* Added to a squared distance, so that a particle's direction from itself is 0 and not NaN. */
static constexpr float TINY = 1e-12F;

typedef struct
{
  VFloat x, y;
} VPoint;

typedef struct
{
  int first, count;
  float top, bottom; /* of the row */
  VPoint position;
  VPoint velocity;
  VFloat pressure;
  VFloat density;
  VPoint force;
  VFloat clearance; /* from walls and obstacles */
} Block;

/* Where a wall or an obstacle is, seen from the particles. */
typedef struct
{
  VFloat distance; /* negative inside it */
  VPoint normal;   /* out of it */
} Boundary;

typedef void (*BlockFunc) (const GoopParticleStep *step, Block *block);
typedef void (*NeighborFunc) (const GoopParticleStep *step, Block *block, long neighbor);
typedef void (*BoundaryFunc) (Block *block, Boundary boundary);

V_INLINE VFloat
dot (VPoint a, VPoint b)
{
  return a.x * b.x + a.y * b.y;
}

V_INLINE VPoint
add_scaled (VPoint base, VPoint direction, VFloat factor)
{
  return (VPoint){ base.x + direction.x * factor, base.y + direction.y * factor };
}

V_INLINE VPoint
relative_to (VPoint point, float x, float y)
{
  return (VPoint){ point.x - x, point.y - y };
}

V_INLINE VFloat
padded_length_squared (VPoint offset)
{
  return offset.x * offset.x + (offset.y * offset.y + TINY);
}

V_INLINE VFloat
positive_part (VFloat value)
{
  return v_max (value, v_splat (0));
}

/* From 0 to 1, by Fibonacci hashing. */
V_INLINE VFloat
hash (VUint value)
{
  return v_to_float ((VInt) (value * 2654435769U >> 8)) * 0x1p-24F;
}

V_INLINE void
store_block (float *array, const Block *block, VFloat value)
{
  v_store_pixels ((uint32_t *) array + block->first, (VUint) value, block->count);
}

static void
survey (const GoopParticleArrays *particles, int count, GoopParticleSurvey *result)
{
  VPoint least = { v_splat (particles->x[0]), v_splat (particles->y[0]) };
  VPoint greatest = least;
  VFloat fastest = { 0 };
  VFloat sum = { 0 };

  for (int i = 0; i < count; i += GOOP_LANES)
    {
      VInt present = v_lane_numbers () < (float) (count - i);
      VPoint position = { v_select (present, v_load (particles->x + i), v_splat (particles->x[0])),
                          v_select (present, v_load (particles->y + i), v_splat (particles->y[0])) };
      VPoint velocity = { v_load (particles->velocity_x + i), v_load (particles->velocity_y + i) };
      VFloat speed_squared = v_select (present, dot (velocity, velocity), v_splat (0));

      least = (VPoint){ v_min (position.x, least.x), v_min (position.y, least.y) };
      greatest = (VPoint){ v_max (position.x, greatest.x), v_max (position.y, greatest.y) };
      fastest = v_max (speed_squared, fastest);
      sum += speed_squared;
    }

  *result = (GoopParticleSurvey){ least.x[0], least.y[0], greatest.x[0], greatest.y[0], 0, v_sum (sum) };

  for (int lane = 0; lane < GOOP_LANES; lane++)
    {
      result->left = fminf (result->left, least.x[lane]);
      result->top = fminf (result->top, least.y[lane]);
      result->right = fmaxf (result->right, greatest.x[lane]);
      result->bottom = fmaxf (result->bottom, greatest.y[lane]);
      result->max_speed_squared = fmaxf (result->max_speed_squared, fastest[lane]);
    }
}

V_INLINE VInt
find_columns (const GoopNeighborGrid *grid, VFloat x)
{
  return v_to_int (v_clamp ((x - grid->left) * grid->columns_per_unit, 0, (float) (grid->n_columns - 1)));
}

static void
find_cells (const GoopNeighborGrid *shared_grid,
            const GoopParticleArrays *particles,
            int count,
            uint32_t *cells)
{
  GoopNeighborGrid grid = *shared_grid;

  for (int i = 0; i < count; i += GOOP_LANES)
    {
      VFloat rows = (v_load (particles->y + i) - grid.top) * grid.rows_per_unit;
      VInt row_starts = v_to_int (v_clamp (rows, 0, (float) (grid.n_rows - 1))) * grid.n_columns;

      v_store_uint (cells + i, (VUint) (row_starts + find_columns (&grid, v_load (particles->x + i))));
    }
}

/* Shows each block of the rows to `begin`, then to `meet` with each particle that is near it (its own too), then
 * to `finish`. */
V_INLINE void
for_each_block (const GoopParticleStep *step,
                int first_row,
                int end_row,
                BlockFunc begin,
                NeighborFunc meet,
                BlockFunc finish)
{
  const GoopNeighborGrid *grid = &step->grid;
  float row_height = 1 / grid->rows_per_unit;

  for (int row = first_row; row < end_row; row++)
    {
      const uint32_t *own = grid->starts + (long) row * grid->n_columns;
      const uint32_t *above = row > 0 ? own - grid->n_columns : own;
      const uint32_t *below = row + 1 < grid->n_rows ? own + grid->n_columns : own;
      int end = (int) own[grid->n_columns];

      for (int first = (int) own[0]; first < end; first += GOOP_LANES)
        {
          Block block = {
            .first = first,
            .count = end - first < GOOP_LANES ? end - first : GOOP_LANES,
            .top = grid->top + (float) row * row_height,
            .bottom = grid->top + (float) (row + 1) * row_height,
            .position = { v_load (step->before.x + first), v_load (step->before.y + first) },
          };
          VInt columns = find_columns (grid, block.position.x);
          int first_column = columns[0] - grid->reach_columns;
          int end_column = columns[block.count - 1] + grid->reach_columns + 1;

          first_column = first_column > 0 ? first_column : 0;
          end_column = end_column < grid->n_columns ? end_column : grid->n_columns;

          begin (step, &block);

          for (const uint32_t *starts = above; starts <= below; starts += grid->n_columns)
            for (long neighbor = starts[first_column]; neighbor < starts[end_column]; neighbor++)
              meet (step, &block, neighbor);

          finish (step, &block);
        }
    }
}

V_INLINE Boundary
find_circle (VPoint position, GoopCircle circle)
{
  VPoint offset = relative_to (position, circle.x, circle.y);

  /* From the very centre, any way is out. */
  offset.y = v_select (dot (offset, offset) < TINY, v_splat (-1e-3F), offset.y);

  VFloat distance = v_sqrt (dot (offset, offset));
  VFloat scale = 1 / distance;

  return (Boundary){ distance - circle.radius, { offset.x * scale, offset.y * scale } };
}

V_INLINE void
for_each_wall (const GoopParticleWorld *world, Block *block, BoundaryFunc meet)
{
  const VFloat zero = { 0 };

  if (world->dish_radius > 0)
    {
      Boundary rim = find_circle (block->position, (GoopCircle){ 0, 0, world->dish_radius });

      meet (block, (Boundary){ -rim.distance, { -rim.normal.x, -rim.normal.y } });
      return;
    }

  if (v_any (v_min (block->position.x - world->left, world->right - block->position.x) < WALL_REACH))
    {
      meet (block, (Boundary){ block->position.x - world->left, { zero + 1, zero } });
      meet (block, (Boundary){ world->right - block->position.x, { zero - 1, zero } });
    }

  if (v_any (v_min (block->position.y - world->top, world->bottom - block->position.y) < WALL_REACH))
    {
      meet (block, (Boundary){ block->position.y - world->top, { zero, zero + 1 } });
      meet (block, (Boundary){ world->bottom - block->position.y, { zero, zero - 1 } });
    }
}

V_INLINE void
for_each_obstacle (const GoopParticleWorld *world, Block *block, BoundaryFunc meet)
{
  for (int i = 0; i < world->n_obstacles; i++)
    {
      GoopCircle obstacle = world->obstacles[i];
      float reach = obstacle.radius + WALL_REACH;

      if (obstacle.y + reach > block->top && obstacle.y - reach < block->bottom &&
          v_any (v_abs (block->position.x - obstacle.x) < reach))
        meet (block, find_circle (block->position, obstacle));
    }
}

/* Takes away the speed that would carry a particle's edge past the boundary in this step, with no bounce. */
V_INLINE void
stop_at_boundary (Block *block, Boundary boundary)
{
  VFloat least_speed = v_min (block->clearance - boundary.distance, v_splat (SHEDDING_SPEED));
  VFloat missing = positive_part (least_speed - dot (block->velocity, boundary.normal));

  block->velocity = add_scaled (block->velocity, boundary.normal, missing);
}

V_INLINE void
stop_at_obstacle (Block *block, Boundary boundary)
{
  VInt buried = boundary.distance < -BURIED_DEPTH;
  VInt slow = dot (block->velocity, boundary.normal) < SHEDDING_SPEED;

  block->velocity = add_scaled (block->velocity, boundary.normal,
                                v_select (buried & slow, v_splat (BURIED_ACCELERATION), v_splat (0)));
  boundary.distance = v_select (buried, v_splat (WALL_REACH), boundary.distance);
  stop_at_boundary (block, boundary);
}

V_INLINE void
feel_tools (const GoopParticleWorld *world, Block *block)
{
  if (world->magnet_pull != 0)
    {
      VPoint offset = relative_to (block->position, world->magnet.x, world->magnet.y);
      float radius = world->magnet.radius;

      block->velocity =
          add_scaled (block->velocity, offset,
                      -2 * world->magnet_pull * radius / (dot (offset, offset) + radius * radius));
    }

  if (world->spoon.radius > 0)
    {
      VPoint offset = relative_to (block->position, world->spoon.x, world->spoon.y);
      VFloat inside =
          positive_part (1 - dot (offset, offset) * (1 / (world->spoon.radius * world->spoon.radius)));
      VPoint slip = relative_to (block->velocity, world->spoon_velocity_x, world->spoon_velocity_y);

      block->velocity = add_scaled (block->velocity, slip, inside * inside * -SPOON_GRIP);
    }
}

/* Semi-implicit Euler. */
V_INLINE void
integrate (const GoopParticleStep *step, Block *block)
{
  const GoopParticleWorld *world = &step->world;
  VPoint velocity = { block->velocity.x * (1 - world->drag) + block->force.x + world->gravity_x,
                      block->velocity.y * (1 - world->drag) + block->force.y + world->gravity_y };

  block->velocity = velocity;
  feel_tools (world, block);

  VFloat limit =
      v_min (GOOP_PARTICLE_MAX_SPEED * v_rsqrt (padded_length_squared (block->velocity)), v_splat (1));

  block->velocity = (VPoint){ block->velocity.x * limit, block->velocity.y * limit };

  /* The walls have the last word, so nothing is ever lost. */
  block->clearance = 0.5F + WALL_ROUGHNESS * hash (v_load_uint (step->before.identity + block->first));
  for_each_obstacle (world, block, stop_at_obstacle);
  for_each_wall (world, block, stop_at_boundary);

  store_block (step->after.x, block, block->position.x + block->velocity.x);
  store_block (step->after.y, block, block->position.y + block->velocity.y);
  store_block (step->after.velocity_x, block, block->velocity.x);
  store_block (step->after.velocity_y, block, block->velocity.y);
}

V_INLINE void
load_motion (const GoopParticleStep *step, Block *block)
{
  block->velocity = (VPoint){ v_load (step->before.velocity_x + block->first),
                              v_load (step->before.velocity_y + block->first) };
}

/* The push is stiffness (reach - distance) less damping times the speed of parting. Over the distance, and in units
 * of the damping, that takes two fused steps. */
V_INLINE void
touch_disc (const GoopParticleStep *step, Block *block, long neighbor)
{
  const float spring = DISC_STIFFNESS / DISC_DAMPING;
  VPoint offset = relative_to (block->position, step->before.x[neighbor], step->before.y[neighbor]);
  VPoint slip =
      relative_to (block->velocity, step->before.velocity_x[neighbor], step->before.velocity_y[neighbor]);
  VFloat distance_squared = padded_length_squared (offset);
  VFloat inverse = v_rsqrt (distance_squared);
  VFloat push = (GOOP_DISC_REACH * spring - dot (slip, offset) * inverse) * inverse - spring;
  VInt touches = distance_squared < GOOP_DISC_REACH * GOOP_DISC_REACH;

  block->force = add_scaled (block->force, offset, v_select (touches, positive_part (push), v_splat (0)));
}

V_INLINE void
integrate_discs (const GoopParticleStep *step, Block *block)
{
  block->force = (VPoint){ block->force.x * DISC_DAMPING, block->force.y * DISC_DAMPING };
  integrate (step, block);
}

static void
move_discs (const GoopParticleStep *step, int first_row, int end_row)
{
  for_each_block (step, first_row, end_row, load_motion, touch_disc, integrate_discs);
}

V_INLINE VFloat
wall_closeness (Boundary boundary)
{
  VFloat closeness = v_clamp (1 - boundary.distance * (1 / WALL_REACH), 0, 1 - 0.5F / WALL_REACH);

  return v_select (boundary.distance < -BURIED_DEPTH, v_splat (0), closeness);
}

V_INLINE void
add_boundary_density (Block *block, Boundary boundary)
{
  VFloat closeness = wall_closeness (boundary);

  block->density += closeness * closeness * WALL_DENSITY;
}

V_INLINE void
begin_density (const GoopParticleStep *step, Block *block)
{
  block->density = v_splat (0);
}

/* Adds (reach w)^2. */
V_INLINE void
add_density (const GoopParticleStep *step, Block *block, long neighbor)
{
  VPoint offset = relative_to (block->position, step->before.x[neighbor], step->before.y[neighbor]);
  VFloat distance_squared = padded_length_squared (offset);
  VFloat closeness = positive_part (GOOP_SPH_REACH - distance_squared * v_rsqrt (distance_squared));

  block->density += closeness * closeness;
}

/* Only crowding raises the pressure. Elsewhere it is a little below zero, which holds the surface together. */
V_INLINE void
store_pressure (const GoopParticleStep *step, Block *block)
{
  block->density *= 1 / (GOOP_SPH_REACH * GOOP_SPH_REACH);
  for_each_obstacle (&step->world, block, add_boundary_density);
  for_each_wall (&step->world, block, add_boundary_density);

  VFloat pressure = (block->density - REST_DENSITY) * (step->world.stiffness * MAX_STIFFNESS);

  store_block (step->pressure, block,
               v_clamp (pressure, 0, MAX_PRESSURE) - step->world.cohesion * MAX_COHESION);
}

static void
find_pressure (const GoopParticleStep *step, int first_row, int end_row)
{
  for_each_block (step, first_row, end_row, begin_density, add_density, store_pressure);
}

/* The pressure times the slope of the boundary's density. Nothing sticks to a wall. */
V_INLINE void
push_off_boundary (Block *block, Boundary boundary)
{
  VFloat slope = wall_closeness (boundary) * (2 * WALL_DENSITY / WALL_REACH);

  block->force = add_scaled (block->force, boundary.normal, positive_part (block->pressure) * slope);
}

V_INLINE void
begin_liquid (const GoopParticleStep *step, Block *block)
{
  load_motion (step, block);
  block->pressure = v_load (step->pressure + block->first);

  for_each_obstacle (&step->world, block, push_off_boundary);
  for_each_wall (&step->world, block, push_off_boundary);
}

/* Viscosity acts along the line between the two, so it does not brake a drop that spins. The force is multiplied
 * out, with w^2 = 1 - 2 distance / reach + (distance / reach)^2, so that little has to wait for the square root. */
V_INLINE void
press_liquid (const GoopParticleStep *step, Block *block, long neighbor)
{
  const float per_reach = 1 / GOOP_SPH_REACH;
  float matching_core = step->world.cohesion * (MAX_COHESION * CORE_PER_COHESION);
  float core = matching_core > LEAST_CORE ? matching_core : LEAST_CORE;
  float viscosity = step->world.viscosity * MAX_VISCOSITY;
  VPoint offset = relative_to (block->position, step->before.x[neighbor], step->before.y[neighbor]);
  VPoint slip =
      relative_to (block->velocity, step->before.velocity_x[neighbor], step->before.velocity_y[neighbor]);
  VFloat distance_squared = padded_length_squared (offset);
  VFloat inverse = v_rsqrt (distance_squared);
  VFloat steady =
      (block->pressure + core) + step->pressure[neighbor] + distance_squared * (core * per_reach * per_reach);
  VFloat falling = distance_squared * (2 * core * per_reach) + dot (slip, offset) * viscosity;
  VFloat w_per_distance = positive_part (inverse - per_reach);

  block->force = add_scaled (block->force, offset, (steady - falling * inverse) * w_per_distance);
}

static void
move_liquid (const GoopParticleStep *step, int first_row, int end_row)
{
  for_each_block (step, first_row, end_row, begin_liquid, press_liquid, integrate);
}

const GoopParticleKernels GOOP_KERNEL (goop_particle_kernels) = { survey, find_cells, move_discs,
                                                                  find_pressure, move_liquid };
