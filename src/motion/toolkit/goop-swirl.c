/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-swirl.h"

static constexpr int N_DROPS = GOOP_SWIRL_DISCS - 1;

static constexpr double LAP_SECONDS = 1.5;
static constexpr double RING_RADIUS = 0.29;
static constexpr double DROP_RADIUS = 0.12;

/* These are in laps. The drops set off one after another, and are together again for what is left of the lap. Time 0
 * is a moment at which they are strung out, since that is the picture under reduced motion. */
static constexpr double STAGGER = 0.08;
static constexpr double RUN = 0.64;
static constexpr double FIRST_MOMENT = 0.52;

/* The whole ring turns by this much in a lap, so that the drops never stand still. */
static constexpr double DRIFT = 0.3;

static constexpr double QUIET_RADIUS = 0.22;
static constexpr double LOUD_RADIUS = 0.35;
static constexpr double RIPPLE_HEIGHT = 0.14;

static GoopCapsule
place_disc (double turns, double distance, double radius)
{
  return (GoopCapsule){ distance * sin (2 * G_PI * turns), -distance * cos (2 * G_PI * turns), radius };
}

static void
get_chase (double time, GoopCapsule drops[N_DROPS])
{
  double laps = time / LAP_SECONDS + FIRST_MOMENT;

  for (int i = 0; i < N_DROPS; i++)
    drops[i] = place_disc (DRIFT * laps + goop_smoothstep (0, RUN, laps - floor (laps) - i * STAGGER),
                           RING_RADIUS, 0);

  /* A drop gains area from each one that it has swallowed. */
  for (int i = 0; i < N_DROPS; i++)
    {
      double area = 0.55;

      for (int j = 0; j < N_DROPS; j++)
        area += 0.45 * (1 - goop_smoothstep (0, 2.4 * DROP_RADIUS,
                                             hypot (drops[i].x - drops[j].x, drops[i].y - drops[j].y)));

      drops[i].radius = DROP_RADIUS * sqrt (area);
    }
}

void
goop_swirl_set_level (GoopSwirl *self, double level)
{
  self->level.target = MAX (level, 0);
  self->gathering.target = level >= 0;
}

bool
goop_swirl_advance (GoopSwirl *self, double seconds)
{
  bool moving = goop_spring_move (&self->level, 420, 0.62, 0.002, seconds);

  moving |= goop_spring_move (&self->gathering, 120, 1, 0.002, seconds);
  if (isfinite (seconds))
    self->time += seconds;

  return moving || self->gathering.value < 1 || self->level.value > 0;
}

void
goop_swirl_get_discs (const GoopSwirl *self, GoopCapsule discs[GOOP_SWIRL_DISCS])
{
  double gathering = CLAMP (self->gathering.value, 0, 1);
  double level = CLAMP (self->level.value, 0, 1);
  double core = goop_mix (QUIET_RADIUS, LOUD_RADIUS, level);

  get_chase (self->time, discs);
  discs[N_DROPS] = (GoopCapsule){ .radius = core * gathering };

  /* Each ripple has a pace of its own, so the outline does not repeat. At level 0 the ripples are hidden inside the
   * core. */
  for (int i = 0; i < N_DROPS; i++)
    {
      double wave = 0.55 + 0.45 * sin (self->time * (4.3 + 0.9 * i) + 2.4 * i);
      double radius = 0.52 * core;
      double crest =
          core * goop_mix (0.7, 1, goop_smoothstep (0, 0.15, level)) + RIPPLE_HEIGHT * level * wave;
      GoopCapsule ripple = place_disc ((double) i / N_DROPS + 0.11 * self->time, crest - radius, radius);

      discs[i] = (GoopCapsule){ goop_mix (discs[i].x, ripple.x, gathering),
                                goop_mix (discs[i].y, ripple.y, gathering),
                                goop_mix (discs[i].radius, ripple.radius, gathering) };
    }
}
