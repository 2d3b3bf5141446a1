/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-particle-store.h"

#include <math.h>
#include <string.h>

static constexpr float COLUMN_WIDTH = 1.0F;
static constexpr float JITTER = 0.02F;

/* Cells grow when a few particles are spread wide, so that time and memory follow the count and not the area. */
static constexpr int CELLS_PER_PARTICLE = 6;
static constexpr int SPARE_CELLS = 1024;

static int
count_affordable_cells (int n_particles)
{
  return CELLS_PER_PARTICLE * n_particles + SPARE_CELLS;
}

void
goop_particle_store_clear (GoopParticleStore *self)
{
  goop_scratch_clear (&self->memory);
  *self = (GoopParticleStore){ 0 };
}

static gpointer
take_array (char **next, gsize size)
{
  *next += size;
  return *next - size;
}

static void
take_arrays (GoopParticleArrays *arrays, char **next, gsize size)
{
  arrays->x = take_array (next, size);
  arrays->y = take_array (next, size);
  arrays->velocity_x = take_array (next, size);
  arrays->velocity_y = take_array (next, size);
  arrays->identity = take_array (next, size);
}

bool
goop_particle_store_reserve (GoopParticleStore *self, int capacity, GError **error)
{
  constexpr int n_arrays = 12;

  if (capacity <= self->capacity)
    return true;

  /* An odd number of cache lines, so that the arrays do not compete for the same sets of the cache. */
  gsize array_size = (((gsize) capacity / GOOP_MAX_LANES + 2) | 1) * GOOP_MAX_LANES * sizeof (float);
  gsize starts_size = (count_affordable_cells (capacity) + 2) * sizeof (uint32_t);
  GoopParticleStore grown = { .count = self->count, .capacity = capacity };
  gsize used = self->count * sizeof (float);

  if (!goop_scratch_reserve (&grown.memory, n_arrays * array_size + starts_size, error))
    return false;

  /* The kernels read past the last particle, and must find finite numbers there. */
  char *next = memset (grown.memory.data, 0, n_arrays * array_size);

  take_arrays (&grown.current, &next, array_size);
  take_arrays (&grown.sorted, &next, array_size);
  grown.cells = take_array (&next, array_size);
  grown.pressure = take_array (&next, array_size);
  grown.grid.starts = take_array (&next, starts_size);

  if (used > 0)
    {
      memcpy (grown.current.x, self->current.x, used);
      memcpy (grown.current.y, self->current.y, used);
      memcpy (grown.current.velocity_x, self->current.velocity_x, used);
      memcpy (grown.current.velocity_y, self->current.velocity_y, used);
      memcpy (grown.current.identity, self->current.identity, used);
    }

  goop_scratch_clear (&self->memory);
  *self = grown;
  return true;
}

void
goop_particle_store_append (GoopParticleStore *self, float x, float y, float velocity_x, float velocity_y)
{
  int index = self->count++;

  /* The fractions of multiples of the plastic number's first two inverse powers, which spread evenly. */
  self->current.x[index] = x + (float) (int32_t) (index * 3242174889U) * (JITTER / 0x1p31F);
  self->current.y[index] = y + (float) (int32_t) (index * 2447445414U) * (JITTER / 0x1p31F);
  self->current.velocity_x[index] = velocity_x;
  self->current.velocity_y[index] = velocity_y;
  self->current.identity[index] = index;
}

static void
lay_grid (GoopNeighborGrid *grid, const GoopParticleSurvey *bounds, float reach, int max_cells)
{
  float width = bounds->right - bounds->left;
  float height = bounds->bottom - bounds->top;

  grid->left = bounds->left;
  grid->top = bounds->top;
  grid->n_rows = (int) fminf (height / reach + 1, (float) max_cells / 4);
  grid->n_columns = MIN ((int) fminf (width / COLUMN_WIDTH + 1, (float) max_cells), max_cells / grid->n_rows);
  grid->rows_per_unit = fminf (1 / reach, (float) grid->n_rows / fmaxf (height, reach));
  grid->columns_per_unit = fminf (1 / COLUMN_WIDTH, (float) grid->n_columns / fmaxf (width, COLUMN_WIDTH));
  grid->reach_columns = (int) ceilf (reach * grid->columns_per_unit);
}

void
goop_particle_store_sort (GoopParticleStore *self, const GoopParticleSurvey *bounds, float reach)
{
  lay_grid (&self->grid, bounds, reach, count_affordable_cells (self->count));
  goop_particle_kernels ()->find_cells (&self->grid, &self->current, self->count, self->cells);

  GoopParticleArrays from = self->current;
  GoopParticleArrays to = self->sorted;
  const uint32_t *cells = self->cells;
  uint32_t *starts = self->grid.starts;
  int n_cells = self->grid.n_columns * self->grid.n_rows;
  int count = self->count;
  uint32_t total = 0;

  /* A counting sort. starts[cell + 1] is first where the cell begins, and moves on to where it ends. */
  memset (starts, 0, (n_cells + 2) * sizeof *starts);

  for (int i = 0; i < count; i++)
    starts[cells[i] + 2]++;

  for (int cell = 2; cell <= n_cells; cell++)
    {
      total += starts[cell];
      starts[cell] = total;
    }

  for (int i = 0; i < count; i++)
    {
      uint32_t place = starts[cells[i] + 1]++;

      to.x[place] = from.x[i];
      to.y[place] = from.y[i];
      to.velocity_x[place] = from.velocity_x[i];
      to.velocity_y[place] = from.velocity_y[i];
      to.identity[place] = from.identity[i];
    }

  memcpy (from.identity, to.identity, count * sizeof *to.identity);
}

static int
find_index (float coordinate, float origin, float per_unit, int count)
{
  return (int) CLAMP ((coordinate - origin) * per_unit, 0, (float) (count - 1));
}

bool
goop_particle_store_is_taken (const GoopParticleStore *self, float x, float y, float distance)
{
  const GoopNeighborGrid *grid = &self->grid;

  if (grid->n_rows == 0)
    return false;

  int first_column = find_index (x - distance, grid->left, grid->columns_per_unit, grid->n_columns);
  int last_column = find_index (x + distance, grid->left, grid->columns_per_unit, grid->n_columns);
  int first_row = find_index (y - distance, grid->top, grid->rows_per_unit, grid->n_rows);
  int last_row = find_index (y + distance, grid->top, grid->rows_per_unit, grid->n_rows);

  for (int row = first_row; row <= last_row; row++)
    {
      const uint32_t *starts = grid->starts + (gsize) row * grid->n_columns;

      for (uint32_t i = starts[first_column]; i < starts[last_column + 1]; i++)
        if (hypotf (self->sorted.x[i] - x, self->sorted.y[i] - y) < distance)
          return true;
    }

  return false;
}
