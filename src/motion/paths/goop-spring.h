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

/* Puts it on its target, at rest, if it can no longer stray further than `tolerance`. Returns whether it did. */
gboolean goop_spring_settle (GoopSpring *spring, double stiffness, double tolerance);
