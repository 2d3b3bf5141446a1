/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-flight.h"

/* A bounce on the way in would come out of the hub's far side. */
static constexpr double LEAST_HOMEWARD_DAMPING = 0.9;

static constexpr int SWELL_STIFFNESS = 520;
static constexpr double SWELL_DAMPING = 0.42;

/* The share of its radius that a blob has at home. */
static constexpr double HOME_SIZE = 0.62;

static double
get_damping (const GoopSpringParams *params, bool out)
{
  return out ? params->damping_ratio : MAX (params->damping_ratio, LEAST_HOMEWARD_DAMPING);
}

static void
aim (GoopFlight *self, bool out)
{
  const GoopCapsule *goal = out ? &self->slot : &self->home;

  self->x.target = goal->x;
  self->y.target = goal->y;
  self->growth.target = out;
}

void
goop_flight_send (GoopFlight *self, bool out, double delay)
{
  if (goop_flight_is_absorbed (self))
    goop_flight_arrive (self);

  if (out == self->is_out)
    return;

  self->delay = !goop_spring_is_resting (&self->growth) || self->delay > 0 ? 0 : delay;
  self->is_out = out;
}

bool
goop_flight_advance (GoopFlight *self, const GoopSpringParams *params, double seconds)
{
  double damping = get_damping (params, self->is_out);
  /* The last pixels of the way back are hidden inside the hub, so the motion can end before them. */
  double tolerance = self->is_out ? 0.1 : MAX (0.1, self->home.radius / 8);
  bool moving = goop_swell_advance (&self->swell, seconds);
  double waited = MIN (self->delay, seconds);

  self->delay -= waited;
  if (self->delay > 0)
    return true;

  aim (self, self->is_out);
  moving |= goop_spring_move (&self->x, params->stiffness, damping, tolerance, seconds - waited);
  moving |= goop_spring_move (&self->y, params->stiffness, damping, tolerance, seconds - waited);
  moving |= goop_spring_move (&self->growth, params->stiffness, damping, tolerance / 200, seconds - waited);
  return moving;
}

void
goop_flight_arrive (GoopFlight *self)
{
  self->delay = 0;
  aim (self, self->is_out);
  goop_spring_arrive (&self->x);
  goop_spring_arrive (&self->y);
  goop_spring_arrive (&self->growth);
  goop_spring_arrive (&self->swell);
}

bool
goop_flight_is_absorbed (const GoopFlight *self)
{
  return !self->is_out && self->growth.value == 0 && self->growth.velocity == 0 && self->x.velocity == 0 &&
         self->y.velocity == 0;
}

GoopCapsule
goop_flight_get_capsule (const GoopFlight *self)
{
  double growth = CLAMP (self->growth.value, 0, 1.15);
  double bud = HOME_SIZE * MIN (self->slot.radius, self->home.radius);

  /* A pill leaves as a disc, and unfolds on the way. */
  return (GoopCapsule){ self->x.value, self->y.value, bud + growth * (self->slot.radius - bud),
                        self->slot.half_length * goop_smoothstep (0.25, 1, growth) };
}

double
goop_flight_get_thread_radius (const GoopFlight *self)
{
  GoopCapsule capsule = goop_flight_get_capsule (self);
  double radius = MIN (capsule.radius, self->home.radius);
  double gap = goop_capsule_get_gap (&capsule, &self->home);

  /* The thread gets thinner as it stretches. It is gone before the blob reaches its slot, even if the slot is close. */
  return 0.6 * radius * (1 - goop_smoothstep (-radius, 4 * radius, gap)) *
         (1 - goop_smoothstep (0.7, 0.97, self->growth.value));
}

double
goop_flight_get_opacity (const GoopFlight *self)
{
  return goop_smoothstep (0.35, 0.85, self->growth.value);
}

bool
goop_swell_advance (GoopSpring *swell, double seconds)
{
  return goop_spring_move (swell, SWELL_STIFFNESS, SWELL_DAMPING, 0.002, seconds);
}

bool
goop_progress_advance (GoopSpring *progress, const GoopSpringParams *params, double seconds)
{
  return goop_spring_move (progress, params->stiffness, get_damping (params, progress->target > 0), 0.005,
                           seconds);
}
