/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-placement.h"

#include <string.h>

static double
to_radians (double degrees)
{
  return degrees < 0 ? NAN : degrees * G_PI / 180;
}

static double
get_heading (const GoopLayout *self)
{
  static const double degrees[] = {
    [GOOP_MENU_DIRECTION_AUTO] = -1,        [GOOP_MENU_DIRECTION_UP] = 0,
    [GOOP_MENU_DIRECTION_UP_END] = 45,      [GOOP_MENU_DIRECTION_END] = 90,
    [GOOP_MENU_DIRECTION_DOWN_END] = 135,   [GOOP_MENU_DIRECTION_DOWN] = 180,
    [GOOP_MENU_DIRECTION_DOWN_START] = 225, [GOOP_MENU_DIRECTION_START] = 270,
    [GOOP_MENU_DIRECTION_UP_START] = 315,
  };

  if (self->heading >= 0)
    return to_radians (self->right_to_left ? 360 - self->heading : self->heading);

  return to_radians (degrees[self->direction]);
}

static guint
fill_as_asked (const GoopLayout *self, GoopPlacement *placement)
{
  double heading = get_heading (self);
  bool has_start = self->arc_start >= 0;

  if (self->layout == GOOP_MENU_LAYOUT_LINE)
    return goop_placement_fill_lines (placement, heading);

  if (has_start)
    heading = to_radians (self->arc_start);

  if (self->layout == GOOP_MENU_LAYOUT_RING)
    return goop_placement_fill_fans (placement, isnan (heading) ? 0 : heading, 2 * G_PI, true);

  return goop_placement_fill_fans (placement, heading, to_radians (self->arc_sweep), has_start);
}

/* Gives the placement its slots, followed by the pager unless that is NULL. */
static void
load (GoopPlacement *placement, const GoopSlot *slots, guint count, const GoopSlot *pager)
{
  memcpy (placement->slots, slots, count * sizeof *slots);
  placement->n_slots = count;
  if (pager)
    placement->slots[placement->n_slots++] = *pager;

  placement->largest = (GoopCapsule){ 0 };
  for (guint i = 0; i < placement->n_slots; i++)
    {
      placement->largest.radius = MAX (placement->largest.radius, placement->slots[i].capsule.radius);
      placement->largest.half_length =
          MAX (placement->largest.half_length, placement->slots[i].capsule.half_length);
    }
}

/* Places all of the placement's slots if it can: as asked, or else in plain rows. */
static bool
fill (const GoopLayout *self, GoopPlacement *placement, GoopFit *fit)
{
  /* Give up early on too many slots. Rows are quick to count, and no other layout holds twice as many as they do. */
  if (placement->n_slots > 2 * goop_placement_fill_rows (placement) + 2)
    return false;

  if (fill_as_asked (self, placement) == placement->n_slots)
    {
      *fit = GOOP_FIT_AS_ASKED;
      return true;
    }

  return goop_placement_fill_rows (placement) == placement->n_slots;
}

/* Returns how many slots were placed, which is 0 if none fits beside the pager. */
static guint
fill_placement (const GoopLayout *self,
                GoopPlacement *placement,
                const GoopSlot *slots,
                guint n_slots,
                const GoopSlot *pager,
                bool has_earlier_pages,
                GoopFit *fit)
{
  guint count = MIN (n_slots, GOOP_LAYOUT_PAGE_LIMIT) - 1;

  if (n_slots + !!has_earlier_pages <= GOOP_LAYOUT_PAGE_LIMIT)
    {
      load (placement, slots, n_slots, has_earlier_pages ? pager : NULL);
      if (fill (self, placement, fit))
        return n_slots;
    }

  /* A full page is easiest to read in rows. */
  while (count > 0)
    {
      guint placed;

      load (placement, slots, count, pager);
      placed = goop_placement_fill_rows (placement);
      if (placed > count)
        break;

      count = MIN (count - 1, MAX (placed, 1));
    }

  return count;
}

static GoopCapsule
to_placement (const GoopLayout *self, GoopCapsule capsule)
{
  capsule.x = self->right_to_left ? self->hub.x - capsule.x : capsule.x - self->hub.x;
  capsule.y -= self->hub.y;
  return capsule;
}

static GoopSlot
from_placement (const GoopLayout *self, GoopSlot slot)
{
  double sign = self->right_to_left ? -1 : 1;

  slot.capsule.x = self->hub.x + sign * slot.capsule.x;
  slot.capsule.y += self->hub.y;
  slot.anchor_x = self->hub.x + sign * slot.anchor_x;
  slot.anchor_y += self->hub.y;
  return slot;
}

static void
widen_to (double *low, double *high, double size)
{
  double missing = MAX (0, size - (*high - *low));

  *low -= missing / 2;
  *high += missing / 2;
}

/* A strip that is too narrow for the slots still holds a row of them along its middle. */
static void
widen_strip (GoopBounds *room, const GoopSlot *slots, guint n_slots)
{
  double size = 0;

  for (guint i = 0; i < n_slots; i++)
    size = MAX (size, 2 * slots[i].capsule.radius);

  widen_to (&room->left, &room->right, size);
  widen_to (&room->top, &room->bottom, size);
}

guint
goop_layout_place (const GoopLayout *self,
                   GoopSlot *slots,
                   guint n_slots,
                   GoopSlot *pager,
                   bool has_earlier_pages,
                   GoopFit *fit)
{
  g_autofree GoopCapsule *fixed = g_new (GoopCapsule, self->n_obstacles + 1);
  double left = self->room.left - self->hub.x;
  double right = self->room.right - self->hub.x;
  GoopPlacement placement = {
    .room = { self->right_to_left ? -right : left, self->room.top - self->hub.y,
              self->right_to_left ? -left : right, self->room.bottom - self->hub.y },
    .fixed = fixed,
    .n_fixed = self->n_obstacles + 1,
    .spacing = self->spacing,
    .least_radius = self->radius,
  };
  guint count;

  *fit = n_slots == 0 ? GOOP_FIT_AS_ASKED : GOOP_FIT_IN_ROWS;
  if (n_slots == 0)
    return 0;

  fixed[0] = to_placement (self, self->hub);
  for (guint i = 0; i < self->n_obstacles; i++)
    fixed[i + 1] = to_placement (self, self->obstacles[i]);

  GoopBounds given = placement.room;

  widen_strip (&placement.room, slots, n_slots);
  widen_strip (&placement.room, pager, 1);
  count = fill_placement (self, &placement, slots, n_slots, pager, has_earlier_pages, fit);

  bool is_cramped = count == 0 || !goop_bounds_equal (&given, &placement.room);

  if (count == 0)
    {
      placement.spacing = placement.least_radius = 0;
      count = fill_placement (self, &placement, slots, n_slots, pager, has_earlier_pages, fit);
    }
  if (count == 0)
    {
      placement.n_fixed = 0;
      count = fill_placement (self, &placement, slots, n_slots, pager, has_earlier_pages, fit);
    }
  if (count == 0)
    {
      /* Put the slot and the pager in opposite corners, so that part of each can be clicked. */
      count = 1;
      placement.slots[0] = slots[0];
      placement.slots[1] = *pager;
      goop_placement_put (&placement, 0, placement.room.left, placement.room.top, 0);
      goop_placement_put (&placement, 1, placement.room.right, placement.room.bottom, 0);
    }

  if (is_cramped)
    *fit = GOOP_FIT_CRAMPED;

  for (guint i = 0; i < count; i++)
    slots[i] = from_placement (self, placement.slots[i]);
  if (has_earlier_pages || count < n_slots)
    *pager = from_placement (self, placement.slots[count]);

  return count;
}
