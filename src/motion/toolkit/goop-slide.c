/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-slide.h"

static constexpr double HEAD_STIFFNESS = 300;
static constexpr double HEAD_DAMPING = 0.78;
static constexpr double TAIL_STIFFNESS = 85;
static constexpr double TAIL_DAMPING = 0.86;

void
goop_slide_send (GoopSlide *self, double goal)
{
  self->head.target = self->tail.target = goal;
}

void
goop_slide_carry (GoopSlide *self, double goal)
{
  self->head.value = goal + (self->head.value - self->head.target);
  self->tail.value = goal + (self->tail.value - self->tail.target);
  goop_slide_send (self, goal);
}

bool
goop_slide_is_resting (const GoopSlide *self)
{
  return goop_spring_is_resting (&self->head) && goop_spring_is_resting (&self->tail);
}

bool
goop_slide_advance (GoopSlide *self, double pixel, double seconds)
{
  bool moving = goop_spring_move (&self->head, HEAD_STIFFNESS, HEAD_DAMPING, 0.1 * pixel, seconds);

  return goop_spring_move (&self->tail, TAIL_STIFFNESS, TAIL_DAMPING, 0.1 * pixel, seconds) || moving;
}
