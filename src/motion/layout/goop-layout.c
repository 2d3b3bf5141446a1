/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-board.h"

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
fill_as_asked (const GoopLayout *self, GoopBoard *board)
{
  double heading = get_heading (self);
  gboolean has_start = self->arc_start >= 0;

  if (self->layout == GOOP_MENU_LAYOUT_LINE)
    return goop_board_fill_lines (board, heading);

  if (has_start)
    heading = to_radians (self->arc_start);

  if (self->layout == GOOP_MENU_LAYOUT_RING)
    return goop_board_fill_fans (board, isnan (heading) ? 0 : heading, 2 * G_PI, TRUE);

  return goop_board_fill_fans (board, heading, to_radians (self->arc_sweep), has_start);
}

/* Returns how many of the board's slots were placed. */
static guint
fill (const GoopLayout *self, GoopBoard *board)
{
  guint count, in_rows;

  board->largest = (GoopCapsule){ 0 };
  for (guint i = 0; i < board->n_slots; i++)
    {
      board->largest.radius = MAX (board->largest.radius, board->slots[i].capsule.radius);
      board->largest.half_length = MAX (board->largest.half_length, board->slots[i].capsule.half_length);
    }

  count = fill_as_asked (self, board);
  if (count == board->n_slots)
    return count;

  /* Plain rows are worth it if they save the pages, or half of them. */
  in_rows = goop_board_fill_rows (board);
  return in_rows == board->n_slots || in_rows >= 2 * count ? in_rows : fill_as_asked (self, board);
}

/* Returns how many slots share the board with the pager, which is 0 if none can. */
static guint
fill_page (const GoopLayout *self,
           GoopBoard *board,
           const GoopSlot *slots,
           guint count,
           const GoopSlot *pager)
{
  while (count > 0)
    {
      guint placed;

      memcpy (board->slots, slots, count * sizeof *slots);
      board->slots[count] = *pager;
      board->n_slots = count + 1;
      placed = fill (self, board);
      if (placed == board->n_slots)
        break;

      count = MIN (count - 1, MAX (placed, 1));
    }

  return count;
}

static guint
fill_board (const GoopLayout *self,
            GoopBoard *board,
            const GoopSlot *slots,
            guint n_slots,
            const GoopSlot *pager,
            gboolean has_earlier_pages)
{
  if (has_earlier_pages || n_slots > GOOP_LAYOUT_PAGE_LIMIT)
    return fill_page (self, board, slots, MIN (n_slots, GOOP_LAYOUT_PAGE_LIMIT - 1), pager);

  memcpy (board->slots, slots, n_slots * sizeof *slots);
  board->n_slots = n_slots;

  guint placed = fill (self, board);

  return placed == n_slots ? placed : fill_page (self, board, slots, placed, pager);
}

static GoopCapsule
to_board (const GoopLayout *self, GoopCapsule capsule)
{
  capsule.x = self->right_to_left ? self->hub.x - capsule.x : capsule.x - self->hub.x;
  capsule.y -= self->hub.y;
  return capsule;
}

static GoopSlot
from_board (const GoopLayout *self, GoopSlot slot)
{
  double sign = self->right_to_left ? -1 : 1;

  slot.capsule.x = self->hub.x + sign * slot.capsule.x;
  slot.capsule.y += self->hub.y;
  slot.anchor_x = self->hub.x + sign * slot.anchor_x;
  slot.anchor_y += self->hub.y;
  return slot;
}

guint
goop_layout_place (const GoopLayout *self,
                   GoopSlot *slots,
                   guint n_slots,
                   GoopSlot *pager,
                   gboolean has_earlier_pages)
{
  g_autofree GoopCapsule *fixed = g_new (GoopCapsule, self->n_obstacles + 1);
  double left = self->room.left - self->hub.x;
  double right = self->room.right - self->hub.x;
  GoopBoard board = {
    .room = { self->right_to_left ? -right : left, self->room.top - self->hub.y,
              self->right_to_left ? -left : right, self->room.bottom - self->hub.y },
    .fixed = fixed,
    .n_fixed = self->n_obstacles + 1,
    .spacing = self->spacing,
    .least_radius = self->radius,
  };
  guint count;

  if (n_slots == 0)
    return 0;

  fixed[0] = to_board (self, self->hub);
  for (guint i = 0; i < self->n_obstacles; i++)
    fixed[i + 1] = to_board (self, self->obstacles[i]);

  count = fill_board (self, &board, slots, n_slots, pager, has_earlier_pages);
  if (count == 0)
    {
      board.spacing = board.least_radius = 0;
      count = fill_board (self, &board, slots, n_slots, pager, has_earlier_pages);
    }
  if (count == 0)
    {
      board.n_fixed = 0;
      count = fill_board (self, &board, slots, n_slots, pager, has_earlier_pages);
    }
  if (count == 0)
    {
      /* Opposite corners leave some of each to click on. */
      count = 1;
      board.slots[0] = slots[0];
      board.slots[1] = *pager;
      goop_board_put (&board, 0, board.room.left, board.room.top, 0);
      goop_board_put (&board, 1, board.room.right, board.room.bottom, 0);
    }

  for (guint i = 0; i < count; i++)
    slots[i] = from_board (self, board.slots[i]);
  if (has_earlier_pages || count < n_slots)
    *pager = from_board (self, board.slots[count]);

  return count;
}
