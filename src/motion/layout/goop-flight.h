/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of one item's blob, between the hub that it grows out of, which is its home, and its slot in the open
 * menu. */

#pragma once

#include "goop-capsule.h"
#include "goop-spring.h"

typedef struct
{
  double stiffness;
  double damping_ratio;
} GoopSpringParams;

typedef struct
{
  GoopCapsule home;
  GoopCapsule slot;
  bool is_out; /* where it is bound for, once the delay has passed */
  double delay;

  GoopSpring x, y;
  GoopSpring growth; /* 0 at home and 1 in the slot */
  GoopSpring swell;  /* the share of its radius that hover, press and focus add */
} GoopFlight;

/* Sends it to its slot, or home. The delay applies only if it is at rest: in flight it turns round at once. */
void goop_flight_send (GoopFlight *self, bool out, double delay);

/* Returns whether it is still moving. */
bool goop_flight_advance (GoopFlight *self, const GoopSpringParams *params, double seconds);

/* Ends its motion at once. */
void goop_flight_arrive (GoopFlight *self);

/* Whether it is at home and at rest, so that nothing of it shows. */
bool goop_flight_is_absorbed (const GoopFlight *self);

/* Its outline now, without the swell. */
GoopCapsule goop_flight_get_capsule (const GoopFlight *self);

/* The radius of the thread that still ties it to its home, or 0 once that has torn. */
double goop_flight_get_thread_radius (const GoopFlight *self);

/* How much of its icon and text shows, from 0 to 1. */
double goop_flight_get_opacity (const GoopFlight *self);

/* Advances a swell, which is always quick and springy. Returns whether it is still moving. */
bool goop_swell_advance (GoopSpring *swell, double seconds);

/* Advances a spring that goes between 0 and 1 with the menu. Returns whether it is still moving. */
bool goop_progress_advance (GoopSpring *progress, const GoopSpringParams *params, double seconds);
