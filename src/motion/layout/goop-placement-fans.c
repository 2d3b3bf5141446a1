/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Slots on arcs and rings around the hub. */

#include "goop-placement.h"

static constexpr double TURN = 2 * G_PI;
static constexpr int BISECTIONS = 14;

/* Further out than this many pitches, one ring is harder to use than two. */
static constexpr double WIDEST_SINGLE_RING = 4.5;

typedef struct
{
  double middle;
  double sweep;
} Arc;

/* What is asked for. */
typedef struct
{
  Arc arc;
  bool packed; /* the slots take only as much of the arc as they need */
  bool clockwise;
} Fan;

/* Slots `first` to `end` on the part of one circle that lies between walls. */
typedef struct
{
  double radius;
  Arc free;
  guint first, end;
} Ring;

static bool
is_closed (Arc arc)
{
  return arc.sweep > TURN - 1e-6;
}

static double
wrap (double angle)
{
  return angle - TURN * floor (angle / TURN);
}

/* A wall at distance d hides acos (d / radius) to each side of its normal. Returns the arcs that remain. */
static guint
find_free_arcs (const GoopPlacement *self, double radius, Arc arcs[4])
{
  double sideways = self->fixed[0].half_length;
  const double walls[] = { -self->room.top, self->room.right - sideways, self->room.bottom,
                           -self->room.left - sideways };
  double hidden[4];
  guint count = 0;

  for (int i = 0; i < 4; i++)
    hidden[i] = acos (CLAMP ((walls[i] - self->largest.radius) / radius, -1, 1));

  if (hidden[0] + hidden[1] + hidden[2] + hidden[3] == 0)
    arcs[count++] = (Arc){ 0, TURN };

  for (int i = 0; i < 4; i++)
    {
      double start = i * G_PI_2 + hidden[i];
      double sweep = hidden[i] > 0 ? TURN - 2 * hidden[i] : 0;

      for (int other = 0; other < 4; other++)
        if (other != i && hidden[other] > 0)
          {
            double past = wrap (start - (other * G_PI_2 - hidden[other]));

            sweep = MIN (sweep, past < 2 * hidden[other] ? 0 : TURN - past);
          }

      if (sweep > 0)
        arcs[count++] = (Arc){ start + sweep / 2, sweep };
    }

  return count;
}

/* Turns and narrows an arc as little as it takes to lie in a free one. */
static Arc
turn_into (Arc arc, Arc free)
{
  double play = MAX (0, free.sweep - arc.sweep) / 2;
  double offset = remainder (arc.middle - free.middle, TURN);

  if (is_closed (free))
    return arc;

  return (Arc){ free.middle + CLAMP (offset, -play, play), MIN (arc.sweep, free.sweep) };
}

static bool
choose_free_arc (const GoopPlacement *self, const Fan *fan, Ring *ring)
{
  Arc arcs[4];
  guint count = find_free_arcs (self, ring->radius, arcs);
  double best = -INFINITY;

  for (guint i = 0; i < count; i++)
    {
      Arc turned = turn_into (fan->arc, arcs[i]);
      double score = turned.sweep - fabs (remainder (turned.middle - fan->arc.middle, TURN)) / 4;

      if (score > best)
        {
          best = score;
          ring->free = arcs[i];
        }
    }

  return count > 0;
}

static double
put_at_angle (GoopPlacement *self, guint index, double radius, double angle)
{
  /* A pill is centred above and below the hub, and points away from it elsewhere. */
  double lean = CLAMP (2 * sin (angle), -1, 1);

  return goop_placement_put (self, index, radius * sin (angle) + lean * self->fixed[0].half_length,
                             -radius * cos (angle), lean);
}

/* Walks along `sweep` of the fan and puts each slot `extra` radians past the first place where it fits.
 * Returns the index of the first that did not fit. */
static guint
pack (GoopPlacement *self, const Fan *fan, const Ring *ring, double sweep, double extra)
{
  Arc arc = turn_into ((Arc){ fan->arc.middle, sweep }, ring->free);
  double sign = fan->clockwise ? 1 : -1;
  double start = arc.middle - sign * arc.sweep / 2;
  /* A slot moves at most this many pixels for each radian. If it is `missing` pixels from fitting, a step of missing
   * / speed therefore cannot skip a place where it fits. */
  double speed = ring->radius + 2 * (self->largest.half_length + self->fixed[0].half_length);
  double walked = 0;
  double owed = 0;
  guint index = ring->first;

  while (index < ring->end && walked <= arc.sweep)
    {
      double missing = put_at_angle (self, index, ring->radius, start + sign * walked);

      if (missing > 0)
        walked += MAX (missing, GOOP_PLACEMENT_PRECISION) / speed;
      else if (owed > 0)
        {
          walked += owed;
          owed = 0;
        }
      else
        {
          index++;
          owed = extra;
        }
    }

  /* On a full circle, the last slot must also keep this extra distance from the first. */
  if (index == ring->end && extra > 0 && is_closed (arc))
    {
      if (walked + extra > TURN ||
          put_at_angle (self, index - 1, ring->radius, start + sign * (walked + extra)) > 0)
        return index - 1;

      put_at_angle (self, index - 1, ring->radius, start + sign * walked);
    }

  return index;
}

/* Centres or spreads slots that are known to fit. */
static void
arrange (GoopPlacement *self, const Fan *fan, const Ring *ring)
{
  bool lone = ring->end - ring->first == 1;
  bool narrow = fan->packed || (lone && !is_closed (fan->arc));
  double sweep = fan->arc.sweep;
  double extra = 0;
  double failing = narrow ? 0 : sweep;

  if (narrow && pack (self, fan, ring, 0, 0) == ring->end)
    return;

  for (int i = 0; i < BISECTIONS; i++)
    {
      double *fitting = narrow ? &sweep : &extra;
      double known = *fitting;

      *fitting = (known + failing) / 2;
      if (pack (self, fan, ring, sweep, extra) < ring->end)
        {
          failing = *fitting;
          *fitting = known;
        }
    }

  pack (self, fan, ring, sweep, extra);
}

static bool
fits_on_one_ring (GoopPlacement *self, const Fan *fan, Ring *ring, double radius)
{
  ring->radius = radius;
  return choose_free_arc (self, fan, ring) && pack (self, fan, ring, fan->arc.sweep, 0) == ring->end;
}

static bool
fill_one_ring (GoopPlacement *self, const Fan *fan)
{
  double pitch = goop_placement_get_pitch (self);
  double radius = MAX (goop_placement_get_first_radius (self), 1);
  double limit = MAX (radius + pitch, WIDEST_SINGLE_RING * pitch) + 6 * self->largest.half_length;
  double failing = radius;
  Ring ring = { .end = self->n_slots };

  while (!fits_on_one_ring (self, fan, &ring, radius))
    {
      failing = radius;
      radius += pitch / 8;
      if (radius > limit)
        return false;
    }

  while (radius - failing > GOOP_PLACEMENT_PRECISION)
    {
      double middle = (radius + failing) / 2;

      *(fits_on_one_ring (self, fan, &ring, middle) ? &radius : &failing) = middle;
    }

  fits_on_one_ring (self, fan, &ring, radius);
  arrange (self, fan, &ring);
  return true;
}

static guint
fill_arc (GoopPlacement *self, const Fan *fan, Ring *ring, guint first)
{
  ring->first = first;
  ring->end = self->n_slots;
  ring->end = pack (self, fan, ring, fan->arc.sweep, 0);
  if (ring->end > first)
    arrange (self, fan, ring);

  return ring->end;
}

/* With `anywhere`, it takes every free arc of each ring, whichever way the fan points. */
static guint
fill_rings (GoopPlacement *self, const Fan *fan, bool anywhere)
{
  Ring ring = { .radius = MAX (goop_placement_get_first_radius (self), 1) };
  guint count = 0;

  while (count < self->n_slots && ring.radius < goop_placement_get_extent (self))
    {
      guint before = count;
      Arc arcs[4];
      guint n_arcs = anywhere ? find_free_arcs (self, ring.radius, arcs) : 0;

      if (!anywhere && choose_free_arc (self, fan, &ring))
        count = fill_arc (self, fan, &ring, count);

      for (guint i = 0; i < n_arcs; i++)
        {
          ring.free = arcs[i];
          count = fill_arc (self, &(Fan){ arcs[i], fan->packed, fan->clockwise }, &ring, count);
        }

      ring.radius += goop_placement_get_pitch (self) / (count > before ? 1 : 4);
    }

  return count;
}

/* -1, 0 or 1: away from a wall that is nearer than `needed`, unless the one opposite is as near. */
static int
get_way_out (double before, double after, double needed, double tolerance)
{
  if (MIN (before, after) >= needed || fabs (after - before) < tolerance)
    return 0;

  return after > before ? 1 : -1;
}

static double
choose_heading (const GoopPlacement *self)
{
  double pitch = goop_placement_get_pitch (self);
  double half_circle = MAX (goop_placement_get_first_radius (self), (self->n_slots - 1) * pitch / G_PI);
  double needed = MIN (half_circle, WIDEST_SINGLE_RING * pitch) + self->largest.radius;
  int right = get_way_out (-self->room.left, self->room.right, needed + 2 * self->largest.half_length, pitch);
  int down = get_way_out (-self->room.top, self->room.bottom, needed, pitch);

  return right == 0 && down == 0 ? 0 : atan2 (right, -down);
}

guint
goop_placement_fill_fans (GoopPlacement *self, double heading, double sweep, bool from_start)
{
  Fan fan = { { heading, sweep }, isnan (sweep), true };

  if (isnan (heading))
    fan.arc.middle = choose_heading (self);

  if (fan.packed)
    {
      bool diagonal = fabs (remainder (fan.arc.middle - G_PI_4, G_PI_2)) < 1e-6;

      fan.arc.sweep = diagonal && !from_start ? G_PI_2 : G_PI;
    }

  if (from_start)
    {
      fan.arc.middle += fan.arc.sweep / 2;
      fan.packed = false;
    }
  else
    {
      /* Items read from the top or from the left, so a fan that points down or left runs anticlockwise. */
      double middle = wrap (fan.arc.middle);

      fan.clockwise = middle < 0.76 * G_PI || middle > 1.51 * G_PI;
    }

  if (fill_one_ring (self, &fan) || fill_rings (self, &fan, false) == self->n_slots)
    return self->n_slots;

  return fill_rings (self, &fan, true);
}
