/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of a switcher's indicator: a pill that stretches towards its tab, while its tail thins and follows. */

#pragma once

#include "goop-capsule.h"
#include "goop-slide.h"

/* With all zeros, the indicator is not showing. */
typedef struct
{
  GoopSlide slide;
  GoopSpring half_width;
  GoopSpring presence;
  bool is_held;
} GoopIndicator;

typedef struct
{
  GoopCapsule head, tail;
  double neck_radius;
} GoopIndicatorShape;

/* Sends it to `x`. If it is not showing, it grows there instead of travelling. `held` means that the user is dragging
 * it, so `x` may lie between tabs. */
void goop_indicator_send (GoopIndicator *self, double x, double half_width, bool held);

/* It shrinks away where it is. */
void goop_indicator_dismiss (GoopIndicator *self);

bool goop_indicator_rests_on_tab (const GoopIndicator *self);

/* Returns whether it still moves. */
bool goop_indicator_advance (GoopIndicator *self, double seconds);

/* `trough` is the area behind the tabs. The shape is as high as that, and is squashed when it reaches either end. */
GoopIndicatorShape goop_indicator_get_shape (const GoopIndicator *self, const GoopBounds *trough);
