/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-indicator.h"

static constexpr double SIZE_STIFFNESS = 260;

/* At full stretch, the radii as shares of the radius at rest, and the share of its width that the head keeps. */
static constexpr double HEAD_SIZE = 0.96;
static constexpr double TAIL_SIZE = 0.74;
static constexpr double NECK_SIZE = 0.48;
static constexpr double HEAD_WIDTH = 0.68;

static GoopCapsule
fit_capsule (double x, double half_width, double radius, const GoopBounds *trough)
{
  double left = CLAMP (x - half_width, trough->left, trough->right);
  double right = CLAMP (x + half_width, left, trough->right);

  radius = MIN (radius, (right - left) / 2);
  return (GoopCapsule){ (left + right) / 2, (trough->top + trough->bottom) / 2, radius,
                        (right - left) / 2 - radius };
}

void
goop_indicator_send (GoopIndicator *self, double x, double half_width, bool held)
{
  goop_slide_send (&self->slide, x);
  self->half_width.target = half_width;
  if (self->presence.value <= 0)
    {
      goop_slide_advance (&self->slide, 1, INFINITY);
      goop_spring_arrive (&self->half_width);
    }

  self->presence.target = 1;
  self->is_held = held;
}

void
goop_indicator_dismiss (GoopIndicator *self)
{
  self->presence.target = 0;
}

bool
goop_indicator_rests_on_tab (const GoopIndicator *self)
{
  return !self->is_held && self->presence.value == 1 && goop_slide_is_resting (&self->slide);
}

bool
goop_indicator_advance (GoopIndicator *self, double seconds)
{
  bool moving = goop_slide_advance (&self->slide, 1, seconds);

  moving |= goop_spring_move (&self->half_width, SIZE_STIFFNESS, 1, 0.1, seconds);
  return goop_spring_move (&self->presence, SIZE_STIFFNESS, 1, 0.005, seconds) || moving;
}

GoopIndicatorShape
goop_indicator_get_shape (const GoopIndicator *self, const GoopBounds *trough)
{
  double presence = CLAMP (self->presence.value, 0, 1);
  double radius = presence * (trough->bottom - trough->top) / 2;
  double half_width = presence * self->half_width.value;
  double length = fabs (self->slide.head.value - self->slide.tail.value);
  double stretch = goop_smoothstep (0, MAX (half_width, 1), length);
  double tail_radius = radius * (1 + stretch * (TAIL_SIZE - 1));

  /* Shift the tail towards the trailing end of the pill, so that the leading end leaves the tab first. */
  double lag = copysign (stretch * 0.55 * MAX (0, half_width - radius),
                         self->slide.tail.value - self->slide.head.value);

  return (GoopIndicatorShape){
    .head = fit_capsule (self->slide.head.value, half_width * (1 + stretch * (HEAD_WIDTH - 1)),
                         radius * (1 + stretch * (HEAD_SIZE - 1)), trough),
    .tail = fit_capsule (self->slide.tail.value + lag, half_width + stretch * (tail_radius - half_width),
                         tail_radius, trough),
    .neck_radius = NECK_SIZE * MIN (radius, half_width),
  };
}
