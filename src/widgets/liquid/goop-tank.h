/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What is in a GoopLiquid: the solver, driven by the widget's settings and the user's hand. It needs no display. */

#pragma once

#include "goop-liquid-frame.h"
#include "goop-particles.h"

typedef struct _GoopTank GoopTank;

typedef enum
{
  GOOP_TANK_FLOWING,
  GOOP_TANK_FROZEN,  /* stays as it is, unless its size changes */
  GOOP_TANK_AT_REST, /* jumps to where it would settle */
} GoopTankMotion;

/* In fractions of the width, the height and the shorter side. */
typedef struct
{
  double x, y;
  double radius;
} GoopTankObstacle;

/* These are GoopLiquid's properties. A new radius or level refills the tank, and a new size tops it up. */
typedef struct
{
  int width, height;
  GoopTankMotion motion;
  bool discs;
  double radius;
  double level;
  double gravity;
  double tilt;
  double viscosity;
  double surface_tension;
  const GoopTankObstacle *obstacles;
  gsize n_obstacles;
} GoopTankSetup;

#define GOOP_TANK_SETUP_INIT { .level = 0.3, .gravity = 1500, .viscosity = 0.15, .surface_tension = 0.5 }

typedef struct
{
  float x, y;
  float velocity_x, velocity_y;
  bool moving;
  bool pouring;
} GoopTankHand;

typedef struct
{
  float left, top, right, bottom;
} GoopTankBounds;

GoopTank *goop_tank_new (void);

void goop_tank_free (GoopTank *self);

/* Keeps no pointer into `setup`. */
void goop_tank_configure (GoopTank *self, const GoopTankSetup *setup);

/* Takes effect with the next goop_tank_configure() that has a size. */
void goop_tank_refill (GoopTank *self);

/* The place is in fractions of the width and the height. */
void goop_tank_pour (GoopTank *self, double x, double y, double seconds);

/* Returns false once there is no need to call it again, until something changes. */
bool goop_tank_advance (GoopTank *self, const GoopTankHand *hand, double seconds);

guint goop_tank_get_count (GoopTank *self);

/* In pixels. */
const GoopCircle *goop_tank_get_obstacles (GoopTank *self, guint *n_obstacles);

/* Changes whenever the droplets do. */
guint64 goop_tank_get_serial (GoopTank *self);

/* Writes the droplets into `scratch`, lighter where they are fast and darker where they are deep, and gives the
 * bounds of their centres. */
[[nodiscard]] bool goop_tank_read (GoopTank *self,
                                   GoopScratch *scratch,
                                   GoopDroplets *droplets,
                                   GoopTankBounds *bounds,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopTank, goop_tank_free)
