/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Slots in straight lanes. */

#include "goop-placement.h"

typedef struct
{
  double x, y;
  double step_x, step_y; /* a unit vector */
  double lean;
} Lane;

/* Places slots from `first` on, and returns the index of the first that did not fit. */
static guint
fill_lane (GoopPlacement *self, const Lane *lane, double distance, guint first)
{
  double end = hypot (lane->x, lane->y) + goop_placement_get_extent (self);
  guint index = first;

  while (index < self->n_slots && distance <= end)
    {
      double missing = goop_placement_put (self, index, lane->x + distance * lane->step_x,
                                           lane->y + distance * lane->step_y, lane->lean);

      if (missing == 0)
        index++;
      else
        distance += MAX (missing, GOOP_PLACEMENT_PRECISION);
    }

  return index;
}

/* The lane that leaves the hub, moved sideways if a small hub is too near a wall for its items. */
static Lane
get_main_lane (const GoopPlacement *self, double heading)
{
  Lane lane = { 0, 0, sin (heading), -cos (heading) };
  GoopCapsule inside = { .radius = self->largest.radius };

  goop_capsule_keep_inside (&inside, &self->room);
  if (fabs (lane.step_x) < 0.01)
    {
      /* Pills line up with the hub's side, and extend towards the room. */
      lane.lean = self->room.right >= -self->room.left ? 1 : -1;
      lane.x = inside.x;
    }
  else
    {
      lane.lean = lane.step_x > 0 ? 1 : -1;
      lane.x = lane.lean * self->fixed[0].half_length;
      lane.y = fabs (lane.step_y) < 0.01 ? inside.y : 0;
    }

  return lane;
}

static guint
fill_one_lane (GoopPlacement *self, double heading)
{
  Lane lane = get_main_lane (self, heading);

  return fill_lane (self, &lane, goop_placement_get_first_radius (self), 0);
}

/* Lanes beside the main one: first on the side with more room, then on the other. */
static guint
fill_parallel_lanes (GoopPlacement *self, double heading)
{
  const Lane main_lane = get_main_lane (self, heading);
  bool vertical = fabs (main_lane.step_x) < 0.01;
  double pitch = goop_placement_get_pitch (self) + (vertical ? 2 * self->largest.half_length : 0);
  double before = vertical ? -self->room.left : -self->room.top;
  double after = vertical ? self->room.right : self->room.bottom;
  guint count = fill_one_lane (self, heading);

  for (int side = 0; side < 2; side++)
    {
      bool forwards = (after >= before) == (side == 0);

      for (int n = 1; n * pitch < (forwards ? after : before) && count < self->n_slots; n++)
        {
          Lane lane = main_lane;

          *(vertical ? &lane.x : &lane.y) += forwards ? n * pitch : -n * pitch;
          count = fill_lane (self, &lane, goop_placement_get_first_radius (self), count);
        }
    }

  return count;
}

guint
goop_placement_fill_lines (GoopPlacement *self, double heading)
{
  double vertical = -self->room.top >= self->room.bottom ? 0 : G_PI;
  double horizontal = self->room.right >= -self->room.left ? G_PI_2 : 3 * G_PI_2;
  double wanted = isnan (heading) ? vertical : heading;
  double on_axis = fabs (remainder (wanted, G_PI_2)) < 0.01 ? wanted : vertical;
  bool upright = fabs (sin (on_axis)) < 0.5;
  const double choices[] = { on_axis, upright ? vertical : horizontal, upright ? horizontal : vertical };
  double best = on_axis;
  guint best_count = 0;

  if (fill_one_lane (self, wanted) == self->n_slots)
    return self->n_slots;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (fill_one_lane (self, choices[i]) == self->n_slots)
      return self->n_slots;

  for (guint i = 0; i < G_N_ELEMENTS (choices) && best_count < self->n_slots; i++)
    {
      guint count = fill_parallel_lanes (self, choices[i]);

      if (count > best_count)
        {
          best = choices[i];
          best_count = count;
        }
    }

  return fill_parallel_lanes (self, best);
}

guint
goop_placement_fill_rows (GoopPlacement *self)
{
  double radius = self->largest.radius;
  Lane lane = { self->room.left, self->room.top + radius, 1, 0, 1 };
  guint count = 0;

  while (count < self->n_slots && lane.y + radius <= self->room.bottom + GOOP_PLACEMENT_SLACK)
    {
      guint before = count;

      count = fill_lane (self, &lane, 0, count);
      lane.y += count > before ? goop_placement_get_pitch (self) : 2;
    }

  return count;
}
