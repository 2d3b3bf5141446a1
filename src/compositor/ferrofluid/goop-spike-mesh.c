/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-spike-mesh.h"

#include <math.h>
#include <string.h>

static constexpr int EDGES_PER_SPACING = 7;

/* In most windows, finer triangles would be smaller than a pixel, and coarser ones would show in the outlines. */
static constexpr float MIN_EDGE = 1 / 160.F;
static constexpr float MAX_EDGE = 1 / 80.F;

/* In a narrow strip, the last row's vertices are still in the driver's cache when the next row needs them. */
static constexpr int STRIP_COLUMNS = 14;

/* Beyond it the surface is flat, and one ring of stretched triangles reaches the wall. */
#define FINE_RADIUS (GOOP_SPIKE_MESH_SPIKY_RADIUS + MAX_EDGE)

static constexpr float ROW_HEIGHT = 0.8660254F; /* sqrt (3) / 2 */

/* Odd rows are shifted by half an edge. */
static float
get_row_shift (int row)
{
  return row % 2 ? 0.5F : 0;
}

static void
add_triangle (GoopSpikeMesh *self, uint32_t first, uint32_t second, uint32_t third)
{
  const float *points = self->points.data;
  uint32_t *indices = (uint32_t *) self->indices.data + self->n_indices;
  bool touches_disc = false;

  indices[0] = first;
  indices[1] = second;
  indices[2] = third;

  for (int i = 0; i < 3; i++)
    {
      const float *point = points + (gsize) 2 * indices[i];

      touches_disc |= point[0] * point[0] + point[1] * point[1] < 1;
    }

  if (touches_disc)
    self->n_indices += 3;
}

static void
add_vertices (GoopSpikeMesh *self)
{
  float *point = self->points.data;

  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      {
        float x = ((float) column + get_row_shift (row)) * self->edge - 1;
        float y = (float) row * ROW_HEIGHT * self->edge - 1;
        float distance = hypotf (x, y);
        float stretch = distance > FINE_RADIUS ? 1 + (1 - FINE_RADIUS) / distance : 1;

        *point++ = x * stretch;
        *point++ = y * stretch;
      }
}

static void
add_triangles (GoopSpikeMesh *self)
{
  for (int first = 0; first + 1 < self->columns; first += STRIP_COLUMNS)
    for (int row = 0; row + 1 < self->rows; row++)
      for (int column = first; column < first + STRIP_COLUMNS && column + 1 < self->columns; column++)
        {
          uint32_t below = row * self->columns + column;
          uint32_t above = below + self->columns;
          uint32_t odd = row % 2;

          add_triangle (self, below, below + 1, above + odd);
          add_triangle (self, above + 1, above, below + 1 - odd);
        }
}

bool
goop_spike_mesh_build (GoopSpikeMesh *self, float spacing, GError **error)
{
  float edge = CLAMP (spacing / EDGES_PER_SPACING, MIN_EDGE, MAX_EDGE);
  int columns = (int) (2 / edge) + 2;
  int rows = (int) (2 / (edge * ROW_HEIGHT)) + 2;
  gsize n_vertices = (gsize) columns * rows;

  goop_spike_mesh_clear (self);

  if (!goop_scratch_reserve (&self->points, 2 * sizeof (float) * n_vertices, error) ||
      !goop_scratch_reserve (&self->indices, 6 * sizeof (uint32_t) * n_vertices, error) ||
      !goop_scratch_reserve (&self->nudges, sizeof (GoopNudge) * n_vertices, error))
    {
      goop_spike_mesh_clear (self);
      return false;
    }

  self->edge = edge;
  self->columns = columns;
  self->rows = rows;

  add_vertices (self);
  add_triangles (self);

  return true;
}

void
goop_spike_mesh_nudge (GoopSpikeMesh *self, const float *positions, guint count)
{
  GoopNudge *nudges = self->nudges.data;

  memset (nudges, 0, sizeof *nudges * self->columns * self->rows);

  for (gsize i = 0; i < count; i++)
    {
      float x = positions[2 * i];
      float y = positions[2 * i + 1];

      if (!(x * x + y * y < GOOP_SPIKE_MESH_SPIKY_RADIUS * GOOP_SPIKE_MESH_SPIKY_RADIUS))
        continue;

      /* A vertex moves less than 2/3 of an edge, and its triangles would fold over at sqrt (3) / 2. */
      float up = (y + 1) / (self->edge * ROW_HEIGHT);
      int row = (int) lrintf (up);
      float across = (x + 1) / self->edge - get_row_shift (row);
      int column = (int) lrintf (across);

      nudges[row * self->columns + column] = (GoopNudge){
        .x = (int8_t) lrintf ((across - (float) column) * INT8_MAX),
        .y = (int8_t) lrintf ((up - (float) row) * ROW_HEIGHT * INT8_MAX),
        .is_tip = INT8_MAX,
      };
    }
}

void
goop_spike_mesh_clear (GoopSpikeMesh *self)
{
  goop_scratch_clear (&self->points);
  goop_scratch_clear (&self->indices);
  goop_scratch_clear (&self->nudges);
  *self = (GoopSpikeMesh){ 0 };
}
