/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of a spinner: drops that chase each other round a ring, or that ripple round a core which shows a level.
 * Lengths are shares of the spinner's size, from its middle. */

#pragma once

#include "goop-capsule.h"
#include "goop-spring.h"

/* The last disc is the core. */
static constexpr int GOOP_SWIRL_DISCS = 6;

/* With all zeros, the drops chase each other. */
typedef struct
{
  double time;
  GoopSpring level;
  GoopSpring gathering; /* 0 for the chase, and 1 for the level */
} GoopSwirl;

/* A negative level asks for the chase. */
void goop_swirl_set_level (GoopSwirl *self, double level);

/* INFINITY settles the level and leaves the drops where they are. Returns false once it rests at level 0. */
bool goop_swirl_advance (GoopSwirl *self, double seconds);

void goop_swirl_get_discs (const GoopSwirl *self, GoopCapsule discs[GOOP_SWIRL_DISCS]);
