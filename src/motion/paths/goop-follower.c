/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-follower.h"

static constexpr int HEAD_STIFFNESS = 260;
static constexpr double HEAD_DAMPING = 0.68;
static constexpr int TAIL_STIFFNESS = 3200;
static constexpr double TAIL_DAMPING = 0.9;
static constexpr double TOLERANCE = 0.05;

void
goop_follower_place (GoopFollower *follower, double x, double y)
{
  for (int i = 0; i < GOOP_FOLLOWER_LINKS; i++)
    {
      follower->x[i] = (GoopSpring){ .value = x, .target = x };
      follower->y[i] = (GoopSpring){ .value = y, .target = y };
    }
}

static bool
advance_axis (GoopSpring *links, double target, double seconds)
{
  bool moving = false;

  for (int i = 0; i < GOOP_FOLLOWER_LINKS; i++)
    {
      double stiffness = i == 0 ? HEAD_STIFFNESS : TAIL_STIFFNESS;

      links[i].target = i == 0 ? target : links[i - 1].value;
      moving |=
          goop_spring_move (&links[i], stiffness, i == 0 ? HEAD_DAMPING : TAIL_DAMPING, TOLERANCE, seconds);
    }

  return moving;
}

bool
goop_follower_advance (GoopFollower *follower, double x, double y, double seconds)
{
  bool moving = advance_axis (follower->x, x, seconds);

  return advance_axis (follower->y, y, seconds) || moving;
}
