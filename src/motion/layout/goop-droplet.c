/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-droplet.h"

/* A bounce on the way in would come out of the hub's far side. */
static constexpr double LEAST_HOMEWARD_DAMPING = 0.9;

static constexpr int SWELL_STIFFNESS = 520;
static constexpr double SWELL_DAMPING = 0.42;

/* The share of its radius that a droplet has at home. */
static constexpr double BUD_SIZE = 0.62;

static double
smoothstep (double from, double to, double value)
{
  double t = CLAMP ((value - from) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

static double
get_damping (const GoopFeel *feel, gboolean out)
{
  return out ? feel->damping_ratio : MAX (feel->damping_ratio, LEAST_HOMEWARD_DAMPING);
}

static void
aim (GoopDroplet *self, gboolean out)
{
  const GoopCapsule *goal = out ? &self->slot : &self->home;

  self->x.target = goal->x;
  self->y.target = goal->y;
  self->growth.target = out;
}

void
goop_droplet_send (GoopDroplet *self, gboolean out, double delay)
{
  if (goop_droplet_is_absorbed (self))
    goop_droplet_arrive (self);

  if (out == self->is_out)
    return;

  self->delay = !goop_spring_is_resting (&self->growth) || self->delay > 0 ? 0 : delay;
  self->is_out = out;
}

gboolean
goop_droplet_advance (GoopDroplet *self, const GoopFeel *feel, double seconds)
{
  double damping = get_damping (feel, self->is_out);
  /* The last pixels of the way home are inside the hub, and nobody should wait for them. */
  double tolerance = self->is_out ? 0.1 : MAX (0.1, self->home.radius / 8);
  gboolean moving = goop_swell_advance (&self->swell, seconds);
  double waited = MIN (self->delay, seconds);

  self->delay -= waited;
  if (self->delay > 0)
    return TRUE;

  aim (self, self->is_out);
  moving |= goop_spring_move (&self->x, feel->stiffness, damping, tolerance, seconds - waited);
  moving |= goop_spring_move (&self->y, feel->stiffness, damping, tolerance, seconds - waited);
  moving |= goop_spring_move (&self->growth, feel->stiffness, damping, tolerance / 200, seconds - waited);
  return moving;
}

void
goop_droplet_arrive (GoopDroplet *self)
{
  self->delay = 0;
  aim (self, self->is_out);
  goop_spring_arrive (&self->x);
  goop_spring_arrive (&self->y);
  goop_spring_arrive (&self->growth);
  goop_spring_arrive (&self->swell);
}

gboolean
goop_droplet_is_absorbed (const GoopDroplet *self)
{
  return !self->is_out && self->growth.value == 0 && self->growth.velocity == 0 && self->x.velocity == 0 &&
         self->y.velocity == 0;
}

GoopCapsule
goop_droplet_get_capsule (const GoopDroplet *self)
{
  double growth = CLAMP (self->growth.value, 0, 1.15);
  double bud = BUD_SIZE * MIN (self->slot.radius, self->home.radius);

  /* A pill leaves as a disc, and unfolds on the way. */
  return (GoopCapsule){ self->x.value, self->y.value, bud + growth * (self->slot.radius - bud),
                        self->slot.half_length * smoothstep (0.25, 1, growth) };
}

double
goop_droplet_get_thread_radius (const GoopDroplet *self)
{
  GoopCapsule capsule = goop_droplet_get_capsule (self);
  double radius = MIN (capsule.radius, self->home.radius);
  double gap = goop_capsule_get_gap (&capsule, &self->home);

  /* It thins as it is drawn out, and is gone before the droplet is in its slot, however near that is. */
  return 0.6 * radius * (1 - smoothstep (-radius, 4 * radius, gap)) *
         (1 - smoothstep (0.7, 0.97, self->growth.value));
}

double
goop_droplet_get_opacity (const GoopDroplet *self)
{
  return smoothstep (0.35, 0.85, self->growth.value);
}

gboolean
goop_swell_advance (GoopSpring *swell, double seconds)
{
  return goop_spring_move (swell, SWELL_STIFFNESS, SWELL_DAMPING, 0.002, seconds);
}

gboolean
goop_progress_advance (GoopSpring *progress, const GoopFeel *feel, double seconds)
{
  return goop_spring_move (progress, feel->stiffness, get_damping (feel, progress->target > 0), 0.005,
                           seconds);
}
