/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-vessel.h"

#include <math.h>

/* A disordered liquid needs more room than a lattice. */
static constexpr float LOOSE_AREA = GOOP_LATTICE_ROW * 1.12F;

static constexpr float LEAST_WIDTH = 3.0F;
static constexpr float WALL_SPEED = 0.12F;

/* From a wall to the centre of a particle that is laid beside it. */
static constexpr float MARGIN = 0.53F;

void
goop_vessel_set_shape (GoopVessel *self, bool round, float width, float height)
{
  self->round = round;
  self->wanted_width = round ? fminf (width, height) : width;
  self->wanted_height = round ? fminf (width, height) : height;
  self->n_obstacles = 0;
  self->obstacle_area = 0;
}

/* The area of a circle within a rectangle, in horizontal slices. */
static float
measure_overlap (GoopCircle circle, float left, float top, float right, float bottom)
{
  constexpr int n_slices = 16;
  float first = fmaxf (circle.y - circle.radius, top);
  float slice = fmaxf (fminf (circle.y + circle.radius, bottom) - first, 0) / (float) n_slices;
  float area = 0;

  for (int i = 0; i < n_slices; i++)
    {
      float down = first + ((float) i + 0.5F) * slice - circle.y;
      float across = sqrtf (fmaxf (circle.radius * circle.radius - down * down, 0));

      area += slice * fmaxf (fminf (circle.x + across, right) - fmaxf (circle.x - across, left), 0);
    }

  return area;
}

void
goop_vessel_add_obstacle (GoopVessel *self, GoopCircle obstacle)
{
  float left = self->round ? -self->wanted_width / 2 : 0;
  float bottom = self->round ? self->wanted_height / 2 : 0;

  if (obstacle.radius <= 0)
    return;

  self->obstacles[self->n_obstacles++] = obstacle;
  self->obstacle_area +=
      measure_overlap (obstacle, left, bottom - self->wanted_height, left + self->wanted_width, bottom);
}

/* The wanted size, or more if the particles would not fit. */
static void
find_goal (const GoopVessel *self, int count, float *width, float *height)
{
  float area = (float) count * LOOSE_AREA + self->obstacle_area;

  if (self->round)
    {
      /* A dish may squeeze its particles, which spreads them evenly, but to no less than half their room. */
      *width = *height = fmaxf (self->wanted_width, fmaxf (sqrtf (2 * area / (float) G_PI), LEAST_WIDTH));
      return;
    }

  *width = fmaxf (self->wanted_width, fmaxf (sqrtf (area) / 8, LEAST_WIDTH));
  *height = fmaxf (self->wanted_height, area / (*width - 1) + 2);
}

void
goop_vessel_place_walls (GoopVessel *self, int count)
{
  find_goal (self, count, &self->width, &self->height);
}

bool
goop_vessel_move_walls (GoopVessel *self, int count)
{
  float area = (float) count * GOOP_LATTICE_ROW;
  float width;
  float height;

  find_goal (self, count, &width, &height);

  /* When a side wall moves in, the surface rises depth / width times as fast, so slow the wall by that factor. */
  self->width = fmaxf (width, self->width - WALL_SPEED * fminf (self->width * self->width / (area + 1), 1));
  self->height = self->round ? self->width : fmaxf (height, self->height - WALL_SPEED);

  return self->width > width || self->height > height;
}

void
goop_vessel_apply (const GoopVessel *self, GoopParticleWorld *world)
{
  world->right = self->width;
  world->top = -self->height;
  world->dish_radius = self->round ? self->width / 2 : 0;
  world->obstacles = self->obstacles;
  world->n_obstacles = self->n_obstacles;
}

float
goop_vessel_get_room (const GoopVessel *self)
{
  float area = self->round ? (float) G_PI_4 * self->wanted_width * self->wanted_width
                           : self->wanted_width * self->wanted_height;

  return fmaxf (area - self->obstacle_area, 0) / GOOP_LATTICE_ROW;
}

/* A liquid lies in a corner as a triangle, and along a wall as a layer. */
float
goop_vessel_get_depth (const GoopVessel *self, int count, float down_x, float down_y)
{
  float area = (float) count * GOOP_LATTICE_ROW;
  float layer = self->width * fabsf (down_y) + self->height * fabsf (down_x);

  return fmaxf (sqrtf (2 * area * fabsf (down_x * down_y)), area / layer);
}

static bool
is_outside_obstacles (const GoopVessel *self, float x, float y)
{
  for (const GoopCircle *obstacle = self->obstacles; obstacle < self->obstacles + self->n_obstacles;
       obstacle++)
    if (fabsf (y - obstacle->y) < obstacle->radius + MARGIN &&
        hypotf (x - obstacle->x, y - obstacle->y) < obstacle->radius + MARGIN)
      return false;

  return true;
}

/* Moves a particle's centre to the nearest point between the walls. */
static void
confine (const GoopVessel *self, float *x, float *y)
{
  if (self->round)
    {
      float excess = fmaxf (hypotf (*x, *y) / (self->width / 2 - MARGIN), 1);

      *x /= excess;
      *y /= excess;
    }
  else
    {
      *x = CLAMP (*x, MARGIN, self->width - MARGIN);
      *y = CLAMP (*y, MARGIN - self->height, -MARGIN);
    }
}

bool
goop_vessel_is_clear (const GoopVessel *self, float x, float y)
{
  float confined_x = x;
  float confined_y = y;

  confine (self, &confined_x, &confined_y);
  return confined_x == x && confined_y == y && is_outside_obstacles (self, x, y);
}

/* Narrows the range of t in which least <= start + t * direction <= greatest. */
static void
clip_line (float start, float direction, float least, float greatest, float *first, float *last)
{
  if (fabsf (direction) < 1e-4F)
    return;

  *first = fmaxf (*first, ((direction > 0 ? least : greatest) - start) / direction);
  *last = fminf (*last, ((direction > 0 ? greatest : least) - start) / direction);
}

/* Lays level rows, from the deepest corner up. Each row fills from its middle, so that an incomplete top row is
 * centred. */
static void
fill_box (const GoopVessel *self, GoopParticleStore *store, int count, float down_x, float down_y)
{
  float corner_x = down_x > 0 ? self->width - MARGIN : MARGIN;
  float corner_y = down_y > 0 ? -MARGIN : MARGIN - self->height;
  float span = (self->width - 2 * MARGIN) * fabsf (down_x) + (self->height - 2 * MARGIN) * fabsf (down_y);

  for (int row = 0; store->count < count && (float) row * GOOP_LATTICE_ROW <= span; row++)
    {
      float start_x = corner_x - down_x * (float) row * GOOP_LATTICE_ROW;
      float start_y = corner_y - down_y * (float) row * GOOP_LATTICE_ROW;
      float shift = row % 2 ? 0.5F : 0;
      float first = -G_MAXFLOAT;
      float last = G_MAXFLOAT;

      clip_line (start_x, down_y, MARGIN, self->width - MARGIN, &first, &last);
      clip_line (start_y, -down_x, MARGIN - self->height, -MARGIN, &first, &last);

      int first_column = (int) ceilf (first - shift);
      int n_columns = (int) floorf (last - shift) - first_column + 1;

      for (int i = 0; i < n_columns && store->count < count; i++)
        {
          int column = first_column + n_columns / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
          float x = start_x + down_y * ((float) column + shift);
          float y = start_y - down_x * ((float) column + shift);

          confine (self, &x, &y);
          if (is_outside_obstacles (self, x, y))
            goop_particle_store_append (store, x, y, 0, 0);
        }
    }
}

/* The lattice's points within a circle, ring by ring, squeezed if they would not fit. */
static void
fill_dish (const GoopVessel *self, GoopParticleStore *store, int count)
{
  float radius = self->width / 2 - MARGIN;
  float spacing = fminf (radius / (sqrtf ((float) count * GOOP_LATTICE_ROW / (float) G_PI) + 0.5F), 1);

  for (int ring = 0; store->count < count && (float) ring / 2 * spacing < radius; ring++)
    {
      float inner = (float) ring / 2;
      float outer = inner + 0.5F;
      int n_rows = (int) (outer / GOOP_LATTICE_ROW);

      for (int row = -n_rows; row <= n_rows; row++)
        {
          float y = (float) row * GOOP_LATTICE_ROW;
          float shift = row % 2 ? 0.5F : 0;
          float near = sqrtf (fmaxf (inner * inner - y * y, 0));
          float far = sqrtf (fmaxf (outer * outer - y * y, 0));

          for (int column = (int) ceilf (near - shift); (float) column + shift < far; column++)
            for (int side = column == 0 && shift == 0 ? 1 : -1; side <= 1 && store->count < count; side += 2)
              {
                float x = (float) side * ((float) column + shift);

                if (goop_vessel_is_clear (self, x * spacing, y * spacing))
                  goop_particle_store_append (store, x * spacing, y * spacing, 0, 0);
              }
        }
    }
}

void
goop_vessel_fill (GoopVessel *self, GoopParticleStore *store, int count, float down_x, float down_y)
{
  goop_vessel_place_walls (self, count);

  GoopVessel vessel = *self;

  for (;;)
    {
      if (vessel.round)
        fill_dish (&vessel, store, count);
      else
        fill_box (&vessel, store, count, down_x, down_y);

      if (store->count == count)
        break;

      /* The particles do not fit, so try again with no obstacles and a larger vessel. Later steps push them out of
       * the obstacles and move the walls back. */
      store->count = 0;
      vessel.n_obstacles = 0;
      vessel.height *= 1.1F;
      vessel.width = vessel.round ? vessel.height : vessel.width;
    }

  self->width = vessel.width;
  self->height = vessel.height;
}
