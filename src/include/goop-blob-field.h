/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-filter.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_BLOB_FIELD (goop_blob_field_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopBlobField, goop_blob_field, GOOP, BLOB_FIELD, GtkWidget)

GOOP_API
GtkWidget *goop_blob_field_new (void);

GOOP_API
guint goop_blob_field_add_blob (GoopBlobField *self, double x, double y, double radius, const GdkRGBA *color);
GOOP_API
gboolean goop_blob_field_move_blob (GoopBlobField *self, guint id, double x, double y);
GOOP_API
gboolean goop_blob_field_get_blob (GoopBlobField *self, guint id, double *x, double *y, double *radius);
GOOP_API
gboolean goop_blob_field_set_blob_radius (GoopBlobField *self, guint id, double radius);
GOOP_API
gboolean goop_blob_field_get_blob_color (GoopBlobField *self, guint id, GdkRGBA *color);
GOOP_API
gboolean goop_blob_field_set_blob_color (GoopBlobField *self, guint id, const GdkRGBA *color);
GOOP_API
gboolean goop_blob_field_remove_blob (GoopBlobField *self, guint id);
GOOP_API
void goop_blob_field_remove_all (GoopBlobField *self);
GOOP_API
guint goop_blob_field_get_n_blobs (GoopBlobField *self);

GOOP_API
GoopFilter *goop_blob_field_get_filter (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_filter (GoopBlobField *self, GoopFilter *filter);

GOOP_API
gboolean goop_blob_field_get_paused (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_paused (GoopBlobField *self, gboolean paused);

GOOP_API
gboolean goop_blob_field_get_interactive (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_interactive (GoopBlobField *self, gboolean interactive);

GOOP_API
guint goop_blob_field_get_n_drifters (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_n_drifters (GoopBlobField *self, guint n_drifters);

GOOP_API
double goop_blob_field_get_drifter_radius (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_drifter_radius (GoopBlobField *self, double drifter_radius);

GOOP_API
double goop_blob_field_get_speed (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_speed (GoopBlobField *self, double speed);

GOOP_API
const char *const *goop_blob_field_get_colors (GoopBlobField *self);
GOOP_API
void goop_blob_field_set_colors (GoopBlobField *self, const char *const *colors);

G_END_DECLS
