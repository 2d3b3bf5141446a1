/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What holds the particles: walls that follow a size, and obstacles. It is in the kernels' units, with the origin
 * at the box's lower left corner or the dish's centre. */

#pragma once

#include "goop-particle-store.h"

static constexpr int GOOP_VESSEL_MAX_OBSTACLES = 64;

/* Of a hexagonal lattice: the distance between its rows, and so the area of a particle. */
static constexpr float GOOP_LATTICE_ROW = 0.8660254F;

typedef struct
{
  bool round;
  float wanted_width, wanted_height;
  float width, height; /* where the walls are now; a dish has this diameter */
  GoopCircle obstacles[GOOP_VESSEL_MAX_OBSTACLES];
  int n_obstacles;
  float obstacle_area;
} GoopVessel;

/* Also removes the obstacles. The walls stay where they are until they are moved or placed. */
void goop_vessel_set_shape (GoopVessel *self, bool round, float width, float height);

void goop_vessel_add_obstacle (GoopVessel *self, GoopCircle obstacle);

/* Puts the walls where they belong with so many particles between them. */
void goop_vessel_place_walls (GoopVessel *self, int count);

/* Moves them there by one step. Returns whether they are still on their way. */
bool goop_vessel_move_walls (GoopVessel *self, int count);

/* Gives a step its walls and obstacles. */
void goop_vessel_apply (const GoopVessel *self, GoopParticleWorld *world);

/* How many particles fill the wanted size. */
float goop_vessel_get_room (const GoopVessel *self);

/* About how deep so many particles lie, if the unit vector points down. */
float goop_vessel_get_depth (const GoopVessel *self, int count, float down_x, float down_y);

/* Whether a particle there would be between the walls and outside the obstacles. */
bool goop_vessel_is_clear (const GoopVessel *self, float x, float y);

/* Places the walls and lays a lattice into an empty store that has room: a level one in a box, if the unit vector
 * points down, and a round one in a dish. */
void goop_vessel_fill (GoopVessel *self, GoopParticleStore *store, int count, float down_x, float down_y);
