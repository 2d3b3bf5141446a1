/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of an indicator along a line: a head that hurries to the goal, and a tail that comes after it. */

#pragma once

#include "goop-spring.h"

typedef struct
{
  GoopSpring head, tail;
} GoopSlide;

/* In flight it turns towards the new goal, and keeps its speed. */
void goop_slide_send (GoopSlide *self, double goal);

/* Moves the goal, and the head and the tail by as much. */
void goop_slide_carry (GoopSlide *self, double goal);

bool goop_slide_is_resting (const GoopSlide *self);

/* `pixel` is the length of one pixel in the slide's unit. Returns whether it still moves. */
bool goop_slide_advance (GoopSlide *self, double pixel, double seconds);
