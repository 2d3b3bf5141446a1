/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A damped spring of unit mass, solved in closed form, so that motion does not depend on the frame rate. */

#pragma once

#include <glib.h>

typedef struct
{
  double value;
  double velocity; /* per second */
  double target;
} GoopSpring;

/* `damping_ratio` is 1 for critical damping, and less for a bounce. */
void goop_spring_advance (GoopSpring *spring, double stiffness, double damping_ratio, double seconds);

/* Puts it on its target, at rest. */
void goop_spring_arrive (GoopSpring *spring);

bool goop_spring_is_resting (const GoopSpring *spring);

/* Advances it, and lets it arrive once it can no longer stray further than `tolerance`. With INFINITY for `seconds`
 * it arrives at once. Returns whether it still moves. */
bool goop_spring_move (GoopSpring *spring,
                       double stiffness,
                       double damping_ratio,
                       double tolerance,
                       double seconds);
