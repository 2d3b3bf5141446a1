/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A layout in the making: left to right, with the hub at the origin and angles in radians. Slots are put down
 * in order, and each keeps clear of those before it. */

#pragma once

#include "goop-layout.h"

/* How far a slot may be from the best place, in pixels. */
static constexpr double GOOP_PLACEMENT_PRECISION = 0.02;

/* Rounding must not reject a slot that was put exactly on a limit. */
static constexpr double GOOP_PLACEMENT_SLACK = 1e-6;

typedef struct
{
  GoopBounds room;
  GoopCapsule *fixed; /* the hub, then the obstacles */
  guint n_fixed;
  double spacing;
  double least_radius;

  GoopSlot slots[GOOP_LAYOUT_PAGE_LIMIT];
  guint n_slots;
  GoopCapsule largest; /* the greatest radius and half length among the slots */
} GoopPlacement;

/* Puts a slot on an anchor. A pill extends to the left of it if `lean` is -1 and to the right if it is 1, and
 * slides along a wall that is in its way. Returns how far it must still move at least, or 0 if it fits. */
double goop_placement_put (GoopPlacement *self, guint index, double anchor_x, double anchor_y, double lean);

/* The distance from the hub to the nearest slots. */
double goop_placement_get_first_radius (const GoopPlacement *self);

/* The distance between the centres of neighbouring discs. */
double goop_placement_get_pitch (const GoopPlacement *self);

/* The distance from the hub to the room's furthest corner. */
double goop_placement_get_extent (const GoopPlacement *self);

/* Each of these returns the number of slots that it placed. NAN stands for an automatic angle. */

guint goop_placement_fill_lines (GoopPlacement *self, double heading);

/* With `from_start`, `heading` is where the fan begins, and not its middle. */
guint goop_placement_fill_fans (GoopPlacement *self, double heading, double sweep, bool from_start);

/* Fills the whole room like a page of text. */
guint goop_placement_fill_rows (GoopPlacement *self);
