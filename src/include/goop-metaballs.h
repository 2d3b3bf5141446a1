/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-metaball-renderer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_METABALLS (goop_metaballs_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopMetaballs, goop_metaballs, GOOP, METABALLS, GtkWidget)

GOOP_API
GtkWidget *goop_metaballs_new (void);

GOOP_API
GoopMetaballRenderer *goop_metaballs_get_renderer (GoopMetaballs *self);
GOOP_API
void goop_metaballs_set_renderer (GoopMetaballs *self, GoopMetaballRenderer *renderer);

GOOP_API
const char *const *goop_metaballs_get_colors (GoopMetaballs *self);
GOOP_API
void goop_metaballs_set_colors (GoopMetaballs *self, const char *const *colors);

GOOP_API
double goop_metaballs_get_speed (GoopMetaballs *self);
GOOP_API
void goop_metaballs_set_speed (GoopMetaballs *self, double speed);

GOOP_API
gboolean goop_metaballs_get_paused (GoopMetaballs *self);
GOOP_API
void goop_metaballs_set_paused (GoopMetaballs *self, gboolean paused);

GOOP_API
void goop_metaballs_clear (GoopMetaballs *self);

GOOP_API
void goop_metaballs_reset (GoopMetaballs *self);

GOOP_API
guint goop_metaballs_add_cluster (GoopMetaballs *self, double x, double y);

GOOP_API
guint goop_metaballs_add_ball (GoopMetaballs *self,
                               guint cluster,
                               double x,
                               double y,
                               double radius,
                               const GdkRGBA *color);

GOOP_API
gboolean goop_metaballs_move_ball (GoopMetaballs *self, guint id, double x, double y);

GOOP_API
gboolean goop_metaballs_get_ball (GoopMetaballs *self, guint id, double *x, double *y, double *radius);

GOOP_API
gboolean goop_metaballs_remove_ball (GoopMetaballs *self, guint id);

GOOP_API
guint goop_metaballs_get_n_balls (GoopMetaballs *self);

G_END_DECLS
