/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-morph.h"

static constexpr double EDGE_STIFFNESS = 150;
static constexpr double EDGE_DAMPING = 0.74;
static constexpr double PRESENCE_STIFFNESS = 190;

/* The bond lags behind the gap, so blobs that part quickly draw out a longer neck than they would keep at rest. */
static constexpr double BOND_STIFFNESS = 110;

/* These are multiples of a blob's thickness. They are the radius at which a new blob starts, the gap at which a neck
 * breaks at rest, and the gap at which it breaks even in motion. */
static constexpr double BUD_SIZE = 0.75;
static constexpr double RESTING_REACH = 0.5;
static constexpr double LONGEST_REACH = 3;

static GoopCapsule
find_end_facing (const GoopBounds *bounds, const GoopBounds *other, double radius)
{
  GoopCapsule end = { (other->left + other->right) / 2, (other->top + other->bottom) / 2, radius };

  goop_capsule_keep_inside (&end, bounds);
  return end;
}

double
goop_bounds_get_thickness (const GoopBounds *bounds)
{
  return MAX (0, MIN (bounds->right - bounds->left, bounds->bottom - bounds->top) / 2);
}

GoopBounds
goop_bounds_get_bud (const GoopBounds *place, const GoopBounds *host)
{
  double thickness = host ? goop_bounds_get_thickness (host) : 0;
  GoopCapsule bud = find_end_facing (host ? host : place, place, thickness);

  bud.radius = BUD_SIZE * MIN (thickness, goop_bounds_get_thickness (place));
  return goop_capsule_get_bounds (&bud);
}

void
goop_morph_send (GoopMorph *self, const GoopBounds *place, bool present)
{
  self->left.target = place->left;
  self->top.target = place->top;
  self->right.target = place->right;
  self->bottom.target = place->bottom;
  self->presence.target = present;
}

void
goop_morph_shift (GoopMorph *self, double x, double y)
{
  GoopSpring *edges[] = { &self->left, &self->top, &self->right, &self->bottom };

  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    {
      edges[i]->value += i % 2 ? y : x;
      edges[i]->target += i % 2 ? y : x;
    }
}

/* The gap between two blobs, in thicknesses of the thinner one. */
static double
measure_gap (const GoopMorph *self, const GoopMorph *previous)
{
  GoopBounds first = goop_morph_get_bounds (previous);
  GoopBounds second = goop_morph_get_bounds (self);
  GoopBounds overlap = goop_bounds_intersect (first, second);
  double thickness = MIN (goop_bounds_get_thickness (&first), goop_bounds_get_thickness (&second));

  return MAX (0, MAX (overlap.left - overlap.right, overlap.top - overlap.bottom)) / MAX (thickness, 1);
}

bool
goop_morph_advance (GoopMorph *self, const GoopMorph *previous, double seconds)
{
  GoopSpring *edges[] = { &self->left, &self->top, &self->right, &self->bottom };
  bool moving = goop_spring_move (&self->presence, PRESENCE_STIFFNESS, 1, 0.005, seconds);

  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    moving |= goop_spring_move (edges[i], EDGE_STIFFNESS, EDGE_DAMPING, 0.1, seconds);

  self->bond.target = previous ? MAX (0, 1 - measure_gap (self, previous) / RESTING_REACH) : 0;
  return goop_spring_move (&self->bond, BOND_STIFFNESS, 1, 0.005, seconds) || moving;
}

GoopBounds
goop_morph_get_bounds (const GoopMorph *self)
{
  return (GoopBounds){ self->left.value, self->top.value, MAX (self->left.value, self->right.value),
                       MAX (self->top.value, self->bottom.value) };
}

bool
goop_morph_has_arrived (const GoopMorph *self)
{
  return goop_spring_is_resting (&self->left) && goop_spring_is_resting (&self->top) &&
         goop_spring_is_resting (&self->right) && goop_spring_is_resting (&self->bottom) &&
         goop_spring_is_resting (&self->presence);
}

GoopNeck
goop_morph_get_neck (const GoopMorph *self, const GoopMorph *previous)
{
  GoopBounds first = goop_morph_get_bounds (previous);
  GoopBounds second = goop_morph_get_bounds (self);
  double thickness = MIN (goop_bounds_get_thickness (&first), goop_bounds_get_thickness (&second));
  GoopCapsule start = find_end_facing (&first, &second, thickness);
  GoopCapsule end = find_end_facing (&second, &first, thickness);
  double gap = measure_gap (self, previous);

  /* A neck gets thinner as the gap grows, even while the bond is still at full strength. */
  double share = CLAMP (self->bond.value, 0, 1) * MAX (0, 1 - sqrt (gap / LONGEST_REACH));

  return (GoopNeck){ start.x, start.y, end.x, end.y, thickness * share, thickness };
}
