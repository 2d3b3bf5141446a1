/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-liquid-renderer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GOOP_LIQUID_MAX_OBSTACLES:
 *
 * The most entries in [property@Goop.Liquid:obstacles].
 */
#define GOOP_LIQUID_MAX_OBSTACLES 64

typedef enum
{
  GOOP_LIQUID_SOLVER_SPH,
  GOOP_LIQUID_SOLVER_DISCS,
} GoopLiquidSolver;

#define GOOP_TYPE_LIQUID_SOLVER (goop_liquid_solver_get_type ())
#define GOOP_TYPE_LIQUID (goop_liquid_get_type ())

GOOP_API
GType goop_liquid_solver_get_type (void);

GOOP_API
G_DECLARE_FINAL_TYPE (GoopLiquid, goop_liquid, GOOP, LIQUID, GtkWidget)

GOOP_API
GtkWidget *goop_liquid_new (void);

GOOP_API
GoopLiquidRenderer *goop_liquid_get_renderer (GoopLiquid *self);
GOOP_API
void goop_liquid_set_renderer (GoopLiquid *self, GoopLiquidRenderer *renderer);

GOOP_API
GoopLiquidSolver goop_liquid_get_solver (GoopLiquid *self);
GOOP_API
void goop_liquid_set_solver (GoopLiquid *self, GoopLiquidSolver solver);

GOOP_API
double goop_liquid_get_level (GoopLiquid *self);
GOOP_API
void goop_liquid_set_level (GoopLiquid *self, double level);

GOOP_API
double goop_liquid_get_gravity (GoopLiquid *self);
GOOP_API
void goop_liquid_set_gravity (GoopLiquid *self, double gravity);

GOOP_API
double goop_liquid_get_tilt (GoopLiquid *self);
GOOP_API
void goop_liquid_set_tilt (GoopLiquid *self, double tilt);

GOOP_API
double goop_liquid_get_viscosity (GoopLiquid *self);
GOOP_API
void goop_liquid_set_viscosity (GoopLiquid *self, double viscosity);

GOOP_API
double goop_liquid_get_surface_tension (GoopLiquid *self);
GOOP_API
void goop_liquid_set_surface_tension (GoopLiquid *self, double surface_tension);

GOOP_API
GVariant *goop_liquid_get_obstacles (GoopLiquid *self);
GOOP_API
void goop_liquid_set_obstacles (GoopLiquid *self, GVariant *obstacles);
GOOP_API
void goop_liquid_add_obstacle (GoopLiquid *self, double x, double y, double radius);

GOOP_API
gboolean goop_liquid_get_paused (GoopLiquid *self);
GOOP_API
void goop_liquid_set_paused (GoopLiquid *self, gboolean paused);

GOOP_API
gboolean goop_liquid_get_interactive (GoopLiquid *self);
GOOP_API
void goop_liquid_set_interactive (GoopLiquid *self, gboolean interactive);

GOOP_API
guint goop_liquid_get_n_droplets (GoopLiquid *self);

GOOP_API
gboolean goop_liquid_get_settled (GoopLiquid *self);

GOOP_API
void goop_liquid_pour (GoopLiquid *self, double x, double y, double seconds);

GOOP_API
void goop_liquid_refill (GoopLiquid *self);

G_END_DECLS
