/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-arrows.h"

typedef int Moves[GOOP_LAYOUT_PAGE_LIMIT][GOOP_N_ARROWS];

/* A lenient arrow takes any slot that lies ahead at all, so that it follows an arc without skipping. A strict
 * one keeps to its quarter of the plane. */
static int
find_nearest (const GoopSlot *slots, guint n_slots, double x, double y, GoopArrow arrow, bool strict)
{
  static const int steps[GOOP_N_ARROWS][2] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  double least_cost = INFINITY;
  int nearest = -1;

  for (guint i = 0; i < n_slots; i++)
    {
      double right = slots[i].anchor_x - x;
      double down = slots[i].anchor_y - y;
      double ahead = right * steps[arrow][0] + down * steps[arrow][1];
      double aside = right * steps[arrow][1] - down * steps[arrow][0];
      double distance = sqrt (right * right + down * down);
      bool counts = strict ? aside > -ahead && aside <= ahead : ahead > distance / 20;
      double cost = strict ? distance : 2 * distance - ahead;

      /* The margin gives a tie to the earlier slot, whatever the rounding. */
      if (counts && cost < least_cost - (strict ? 0 : 0.5))
        {
          least_cost = cost;
          nearest = (int) i;
        }
    }

  return nearest;
}

/* Whether moves lead from slot 0 to all the others or, `backwards`, from all the others to it. */
static bool
reaches_all (Moves moves, guint n_slots, bool backwards)
{
  bool reached[GOOP_LAYOUT_PAGE_LIMIT] = { true };
  guint count = 1;
  guint before = 0;

  while (count > before)
    {
      before = count;
      for (int i = 0; i < (int) n_slots; i++)
        for (int arrow = 0; arrow < GOOP_N_ARROWS; arrow++)
          {
            int from = backwards ? moves[i][arrow] : i;
            int to = backwards ? i : moves[i][arrow];

            if (moves[i][arrow] >= 0 && reached[from] && !reached[to])
              {
                reached[to] = true;
                count++;
              }
          }
    }

  return count == n_slots;
}

int
goop_arrow_follow_from_point (const GoopSlot *slots, guint n_slots, double x, double y, GoopArrow arrow)
{
  return find_nearest (slots, n_slots, x, y, arrow, false);
}

int
goop_arrow_follow_from_slot (const GoopSlot *slots, guint n_slots, guint from, GoopArrow arrow)
{
  Moves moves;
  int strict;

  g_return_val_if_fail (from < n_slots && n_slots <= GOOP_LAYOUT_PAGE_LIMIT, -1);

  for (guint i = 0; i < n_slots; i++)
    for (GoopArrow each = 0; each < GOOP_N_ARROWS; each++)
      moves[i][each] =
          goop_arrow_follow_from_point (slots, n_slots, slots[i].anchor_x, slots[i].anchor_y, each);

  if (reaches_all (moves, n_slots, false) && reaches_all (moves, n_slots, true))
    return moves[from][arrow];

  /* Joining each point to its nearest in each of four quarters gives a Yao graph, which is always connected. */
  strict = find_nearest (slots, n_slots, slots[from].anchor_x, slots[from].anchor_y, arrow, true);
  return strict >= 0 ? strict : moves[from][arrow];
}
