/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A head that follows a point on a spring, and a tail whose every link follows the one before it. */

#pragma once

#include "goop-spring.h"

static constexpr int GOOP_FOLLOWER_LINKS = 4;

/* The head is link 0. */
typedef struct
{
  GoopSpring x[GOOP_FOLLOWER_LINKS];
  GoopSpring y[GOOP_FOLLOWER_LINKS];
} GoopFollower;

/* Puts all of it on a point, at rest. */
void goop_follower_place (GoopFollower *follower, double x, double y);

/* Returns false once all of it rests on the point. */
bool goop_follower_advance (GoopFollower *follower, double x, double y, double seconds);
