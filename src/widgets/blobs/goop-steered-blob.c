/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-steered-blob.h"

static constexpr double PRESSED_SQUEEZE = 0.8;
static constexpr int SQUEEZE_STIFFNESS = 300;
static constexpr double SQUEEZE_DAMPING = 0.5;
static constexpr double SQUEEZE_TOLERANCE = 0.0001;

/* Each link of the tail is thinner by this part of the head. */
static constexpr double TAIL_TAPER = 0.14;

struct _GoopSteeredBlob
{
  GoopFollower follower;
  GoopSpring squeeze; /* its radius, in parts of the usual one */
};

GoopSteeredBlob *
goop_steered_blob_new (void)
{
  GoopSteeredBlob *self = g_new0 (GoopSteeredBlob, 1);

  self->squeeze = (GoopSpring){ .value = 1, .target = 1 };
  return self;
}

void
goop_steered_blob_free (GoopSteeredBlob *self)
{
  g_free (self);
}

void
goop_steered_blob_place (GoopSteeredBlob *self, graphene_point_t point)
{
  goop_follower_place (&self->follower, point.x, point.y);
}

bool
goop_steered_blob_advance (GoopSteeredBlob *self, graphene_point_t point, bool pressed, double seconds)
{
  bool moving = goop_follower_advance (&self->follower, point.x, point.y, seconds);

  self->squeeze.target = pressed ? PRESSED_SQUEEZE : 1;
  return goop_spring_move (&self->squeeze, SQUEEZE_STIFFNESS, SQUEEZE_DAMPING, SQUEEZE_TOLERANCE, seconds) ||
         moving;
}

/* Each link is a pill that reaches to the one before it, so that a quick move stretches the blob in one piece. */
guint
goop_steered_blob_get_shapes (const GoopSteeredBlob *self, GoopColor color, GoopShape *shapes)
{
  const GoopFollower *follower = &self->follower;

  for (int i = 0; i < GOOP_FOLLOWER_LINKS; i++)
    shapes[i] = (GoopShape){
      .start_x = (float) follower->x[MAX (i - 1, 0)].value,
      .start_y = (float) follower->y[MAX (i - 1, 0)].value,
      .end_x = (float) follower->x[i].value,
      .end_y = (float) follower->y[i].value,
      .radius = (float) (GOOP_STEERED_BLOB_RADIUS * self->squeeze.value * (1 - TAIL_TAPER * i)),
      .color = color,
    };

  return GOOP_STEERED_BLOB_N_SHAPES;
}
