/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which item an arrow key leads to. */

#pragma once

#include "goop-layout.h"

typedef enum
{
  GOOP_ARROW_UP,
  GOOP_ARROW_RIGHT,
  GOOP_ARROW_DOWN,
  GOOP_ARROW_LEFT,
  GOOP_N_ARROWS,
} GoopArrow;

/* The slot whose anchor is nearest in the arrow's direction from a point, or -1. */
int goop_arrow_follow_from_point (const GoopSlot *slots, guint n_slots, double x, double y, GoopArrow arrow);

/* The same from a slot, such that some run of arrows leads from any slot to any other. There are at most
 * GOOP_LAYOUT_PAGE_LIMIT slots. */
int goop_arrow_follow_from_slot (const GoopSlot *slots, guint n_slots, guint from, GoopArrow arrow);
