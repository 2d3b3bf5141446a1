/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of one item's blob, between the hub that it buds from and its slot. */

#pragma once

#include "goop-capsule.h"
#include "goop-spring.h"

typedef struct
{
  double stiffness;
  double damping_ratio;
} GoopFeel;

typedef struct
{
  GoopCapsule home;
  GoopCapsule slot;
  gboolean is_out; /* where it is bound for, once the delay has passed */
  double delay;

  GoopSpring x, y;
  GoopSpring growth; /* 0 at home and 1 in the slot */
  GoopSpring swell;  /* the share of its radius that hover, press and focus add */
} GoopDroplet;

/* Sends it to its slot, or home. The delay applies only if it is at rest: in flight it turns round at once. */
void goop_droplet_send (GoopDroplet *self, gboolean out, double delay);

/* Returns whether it is still moving. */
gboolean goop_droplet_advance (GoopDroplet *self, const GoopFeel *feel, double seconds);

/* Ends its motion at once. */
void goop_droplet_arrive (GoopDroplet *self);

/* Whether it is at home and at rest, so that nothing of it shows. */
gboolean goop_droplet_is_absorbed (const GoopDroplet *self);

/* Its outline now, without the swell. */
GoopCapsule goop_droplet_get_capsule (const GoopDroplet *self);

/* The radius of the thread that still ties it to its home, or 0 once that has torn. */
double goop_droplet_get_thread_radius (const GoopDroplet *self);

/* How much of its icon and text shows, from 0 to 1. */
double goop_droplet_get_opacity (const GoopDroplet *self);

/* Advances a swell, which is always quick and springy. Returns whether it is still moving. */
gboolean goop_swell_advance (GoopSpring *swell, double seconds);

/* Advances a spring that goes between 0 and 1 with the menu. Returns whether it is still moving. */
gboolean goop_progress_advance (GoopSpring *progress, const GoopFeel *feel, double seconds);
