/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-spring.h"

#include <math.h>

/* With x the distance from the target, x'' + 2 decay x' + stiffness x = 0 has the solution
 *
 *   x (t) = x0 even + (v0 + decay x0) odd
 *   v (t) = v0 even - (decay v0 + stiffness x0) odd
 *
 * where even = exp (-decay t) cos (w t), odd = exp (-decay t) sin (w t) / w, and w^2 = stiffness - decay^2. */
void
goop_spring_advance (GoopSpring *spring, double stiffness, double damping_ratio, double seconds)
{
  double decay = damping_ratio * sqrt (stiffness);
  double frequency = sqrt (stiffness * fabs (1 - damping_ratio * damping_ratio));
  double distance = spring->value - spring->target;
  double even, odd;

  if (frequency == 0)
    {
      even = exp (-decay * seconds);
      odd = even * seconds;
    }
  else if (damping_ratio < 1)
    {
      double envelope = exp (-decay * seconds);

      even = envelope * cos (frequency * seconds);
      odd = envelope * sin (frequency * seconds) / frequency;
    }
  else
    {
      /* cosh and sinh, with their growth folded into the envelope so that nothing overflows. */
      double envelope = exp ((frequency - decay) * seconds);
      double fast = expm1 (-2 * frequency * seconds);

      even = envelope * (1 + fast / 2);
      odd = envelope * -fast / (2 * frequency);
    }

  spring->value = spring->target + distance * even + (spring->velocity + decay * distance) * odd;
  spring->velocity = spring->velocity * even - (decay * spring->velocity + stiffness * distance) * odd;
}

void
goop_spring_arrive (GoopSpring *spring)
{
  spring->value = spring->target;
  spring->velocity = 0;
}

bool
goop_spring_is_resting (const GoopSpring *spring)
{
  return spring->value == spring->target && spring->velocity == 0;
}

bool
goop_spring_move (GoopSpring *spring,
                  double stiffness,
                  double damping_ratio,
                  double tolerance,
                  double seconds)
{
  if (goop_spring_is_resting (spring))
    return false;

  if (isinf (seconds))
    goop_spring_arrive (spring);
  else
    goop_spring_advance (spring, stiffness, damping_ratio, seconds);

  double distance = spring->value - spring->target;

  /* The energy never grows, so its present value limits how far from the target the spring can ever get. */
  if (stiffness * distance * distance + spring->velocity * spring->velocity >
      stiffness * tolerance * tolerance)
    return true;

  goop_spring_arrive (spring);
  return false;
}
