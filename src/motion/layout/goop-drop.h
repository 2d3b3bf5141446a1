/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of a panel: a drop leaves the hub, swells into the panel's rounded rectangle while its neck stretches and
 * snaps, and then the real popover fades in over it. */

#pragma once

#include "goop-flight.h"

/* All zeros is a drop at home. */
typedef struct
{
  GoopSpring progress; /* 0 in the hub and 1 as the panel */
  double handover;     /* from 0 to 1, once it is nearly there */
} GoopDrop;

typedef struct
{
  GoopBounds box;
  double corner_radius;
  double neck_x, neck_y; /* where the neck from the hub's centre ends */
  double neck_radius;

  /* Each of these is from 0 to 1. */
  double hub_size; /* of a blob that the hub has only for the drop's sake */
  double tint;     /* how much of the panel's colour it has, and not the hub's */
  double rows_opacity;
  double handover; /* the opacity of the real panel */
  double goo_opacity;
} GoopDropShape;

/* Sends it out or home. In flight it turns round at once. */
void goop_drop_send (GoopDrop *self, bool out);

/* Returns whether it is still moving. It bounces less than an item with the same spring, and returns faster. */
bool goop_drop_advance (GoopDrop *self, const GoopSpringParams *spring, double seconds);

void goop_drop_arrive (GoopDrop *self);

GoopDropShape goop_drop_get_shape (const GoopDrop *self,
                                   const GoopCapsule *hub,
                                   const GoopBounds *panel,
                                   double corner_radius);
