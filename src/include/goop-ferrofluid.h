/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"
#include "goop-ferrofluid-enums.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_FERROFLUID (goop_ferrofluid_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopFerrofluid, goop_ferrofluid, GOOP, FERROFLUID, GtkWidget)

GOOP_API
GtkWidget *goop_ferrofluid_new (void);

GOOP_API
gboolean goop_ferrofluid_get_paused (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_paused (GoopFerrofluid *self, gboolean paused);

GOOP_API
gboolean goop_ferrofluid_get_interactive (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_interactive (GoopFerrofluid *self, gboolean interactive);

GOOP_API
guint goop_ferrofluid_get_particle_count (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_particle_count (GoopFerrofluid *self, guint particle_count);

GOOP_API
double goop_ferrofluid_get_magnet_x (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_magnet_x (GoopFerrofluid *self, double magnet_x);

GOOP_API
double goop_ferrofluid_get_magnet_y (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_magnet_y (GoopFerrofluid *self, double magnet_y);

GOOP_API
double goop_ferrofluid_get_strength (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_strength (GoopFerrofluid *self, double strength);

GOOP_API
double goop_ferrofluid_get_excitement (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_excitement (GoopFerrofluid *self, double excitement);

GOOP_API
GoopFerrofluidStage goop_ferrofluid_get_stage (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_stage (GoopFerrofluid *self, GoopFerrofluidStage stage);

GOOP_API
GoopFerrofluidShading goop_ferrofluid_get_shading (GoopFerrofluid *self);

GOOP_API
void goop_ferrofluid_set_shading (GoopFerrofluid *self, GoopFerrofluidShading shading);

GOOP_API
void goop_ferrofluid_set_spectrum (GoopFerrofluid *self,
                                   const float *levels,
                                   gsize n_levels,
                                   double top_frequency);

GOOP_API
const GError *goop_ferrofluid_get_error (GoopFerrofluid *self);

G_END_DECLS
