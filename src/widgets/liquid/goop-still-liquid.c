/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-still-liquid.h"

#include <math.h>

typedef struct
{
  const GoopParticleSettings *settings;
  float down_x, down_y;
  float reach;
  float pitch; /* from row to row */
  float level; /* how far down the top row is */
} Lattice;

/* The last row counts for as much of its height as it is full. Returns false if there is none below it. */
static bool
find_level (Lattice *self, const float *positions, gsize count)
{
  float top = G_MAXFLOAT;
  float in_row[2] = { 0 };

  for (gsize i = 0; i < count; i++)
    top = MIN (top, positions[2 * i] * self->down_x + positions[2 * i + 1] * self->down_y);

  for (gsize i = 0; i < count; i++)
    {
      float rows =
          (positions[2 * i] * self->down_x + positions[2 * i + 1] * self->down_y - top) / self->pitch;

      if (rows < 1.5F)
        in_row[rows > 0.5F]++;
    }

  if (in_row[1] == 0)
    return false;

  self->level = top + self->pitch * MAX (0, 1 - in_row[0] / in_row[1]);
  return true;
}

/* A droplet may sink its own radius into an obstacle, which is drawn over it. */
static bool
is_wet (const Lattice *self, float x, float y)
{
  const GoopParticleSettings *settings = self->settings;

  if (MIN (x, y) < -self->reach || x > settings->width + self->reach || y > settings->height + self->reach)
    return false;

  for (guint i = 0; i < settings->n_obstacles; i++)
    {
      GoopCircle obstacle = settings->obstacles[i];
      float dry = obstacle.radius - settings->radius;

      if (fabsf (y - obstacle.y) < dry && hypotf (x - obstacle.x, y - obstacle.y) < dry)
        return false;
    }

  return true;
}

/* Only counts them if `positions` is NULL. Rows and columns count from the middle of the tank. */
static gsize
list_sites (const Lattice *self, float *positions)
{
  const float spacing = 2 * self->settings->radius;
  const float middle_x = self->settings->width / 2;
  const float middle_y = self->settings->height / 2;
  const float half_width = middle_x + self->reach;
  const float half_height = middle_y + self->reach;
  const float bottom = half_width * fabsf (self->down_x) + half_height * fabsf (self->down_y);
  const float top = self->level - middle_x * self->down_x - middle_y * self->down_y;
  const int side =
      (int) ((half_width * fabsf (self->down_y) + half_height * fabsf (self->down_x)) / spacing) + 1;
  gsize count = 0;

  for (int row = 0; top + (float) row * self->pitch <= bottom; row++)
    for (int column = -side; column <= side; column++)
      {
        float down = top + (float) row * self->pitch;
        float along = ((float) column + (row % 2 ? 0.5F : 0)) * spacing;
        float x = middle_x + down * self->down_x + along * self->down_y;
        float y = middle_y + down * self->down_y - along * self->down_x;

        if (!is_wet (self, x, y))
          continue;

        if (positions)
          {
            positions[2 * count] = x;
            positions[2 * count + 1] = y;
          }
        count++;
      }

  return count;
}

gsize
goop_still_liquid_lay (const GoopParticleSettings *settings,
                       float down_x,
                       float down_y,
                       float reach,
                       float *positions,
                       gsize count,
                       gsize capacity)
{
  Lattice self = { settings, down_x, down_y, reach, 2 * settings->radius * GOOP_LATTICE_ROW };

  if (!find_level (&self, positions, count) || list_sites (&self, NULL) > capacity)
    return 0;

  return list_sites (&self, positions);
}
