/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of one blob in a box: its edges spring to its place, it grows out of a neighbour when it is added, and
 * it melts into one when it is removed. */

#pragma once

#include "goop-capsule.h"
#include "goop-spring.h"

typedef struct
{
  GoopSpring left, top, right, bottom;
  GoopSpring presence; /* 0 inside its neighbour, and 1 on its own */
  GoopSpring bond;     /* how firmly it holds on to the blob before it, from 0 to 1 */
} GoopMorph;

typedef struct
{
  double start_x, start_y, end_x, end_y;
  double radius;
  double depth; /* how far each end lies inside its blob */
} GoopNeck;

/* Half of the shorter side. */
double goop_bounds_get_thickness (const GoopBounds *bounds);

/* A bud is the small drop from which a new blob grows, and into which a removed one shrinks. It lies inside the
 * neighbour `host`, at the end that faces `place`. Without a host it is the point in the middle of `place`. */
GoopBounds goop_bounds_get_bud (const GoopBounds *place, const GoopBounds *host);

/* In flight it turns towards the new place, and keeps its speed. */
void goop_morph_send (GoopMorph *self, const GoopBounds *place, bool present);

/* Moves it and its target by this offset at once, without animation. */
void goop_morph_shift (GoopMorph *self, double x, double y);

/* `previous` is the blob before it, or NULL. Returns whether it still moves. */
bool goop_morph_advance (GoopMorph *self, const GoopMorph *previous, double seconds);

GoopBounds goop_morph_get_bounds (const GoopMorph *self);

/* Whether it is where it was sent. Its neck may still be snapping. */
bool goop_morph_has_arrived (const GoopMorph *self);

/* The neck is the goo that joins two blobs. It is as thick as they are while they touch, and its radius is 0 once it
 * has broken. */
GoopNeck goop_morph_get_neck (const GoopMorph *self, const GoopMorph *previous);
