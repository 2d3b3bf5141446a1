/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where a menu's items go, as a pure function of their sizes and the room that there is. */

#pragma once

#include "goop-capsule.h"
#include "goop-menu-enums.h"

/* A page holds no more slots than this, however large the window. */
static constexpr int GOOP_LAYOUT_PAGE_LIMIT = 128;

/* Angles are in degrees, clockwise from up. A negative one is chosen automatically. */
typedef struct
{
  GoopMenuLayout layout;
  GoopMenuDirection direction;
  double heading; /* stands in for `direction`, and is not mirrored */
  double arc_start;
  double arc_sweep;
  double radius; /* the least distance from the hub's centre to an item's */
  double spacing;
  bool right_to_left;

  GoopBounds room;
  GoopCapsule hub; /* what the items bud from */
  const GoopCapsule *obstacles;
  guint n_obstacles;
} GoopLayout;

typedef struct
{
  GoopCapsule capsule; /* its size is given, and its centre is found */
  bool starts_section;
  double anchor_x, anchor_y; /* its point on the line or ring, from which a pill extends sideways */
} GoopSlot;

/* How well a page fits its room. */
typedef enum
{
  GOOP_FIT_AS_ASKED,
  GOOP_FIT_IN_ROWS,
  GOOP_FIT_CRAMPED, /* its slots stick out of the room, or are closer than the spacing */
} GoopFit;

/* Places as many slots as fit on one page, at least one, and returns their number. If some are left over, or if
 * `has_earlier_pages`, it places `pager` after them.
 *
 * Slots stay in the room and `spacing` away from each other, the hub and the obstacles. If even one slot and the
 * pager do not fit, it drops these rules in turn: first the spacing, then keeping clear of the hub and the
 * obstacles, and then the rest. A room that is narrower than a slot counts as just wide enough. */
guint goop_layout_place (const GoopLayout *self,
                         GoopSlot *slots,
                         guint n_slots,
                         GoopSlot *pager,
                         bool has_earlier_pages,
                         GoopFit *fit);
