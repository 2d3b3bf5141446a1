/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_BOX (goop_box_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopBox, goop_box, GOOP, BOX, GtkWidget)

GOOP_API
GtkWidget *goop_box_new (GtkOrientation orientation, int spacing);

GOOP_API
void goop_box_append (GoopBox *self, GtkWidget *child);

GOOP_API
void goop_box_prepend (GoopBox *self, GtkWidget *child);

GOOP_API
void goop_box_insert_child_after (GoopBox *self, GtkWidget *child, GtkWidget *sibling);

GOOP_API
void goop_box_reorder_child_after (GoopBox *self, GtkWidget *child, GtkWidget *sibling);

GOOP_API
void goop_box_remove (GoopBox *self, GtkWidget *child);

GOOP_API
int goop_box_get_spacing (GoopBox *self);
GOOP_API
void goop_box_set_spacing (GoopBox *self, int spacing);

GOOP_API
gboolean goop_box_get_homogeneous (GoopBox *self);
GOOP_API
void goop_box_set_homogeneous (GoopBox *self, gboolean homogeneous);

GOOP_API
GtkBaselinePosition goop_box_get_baseline_position (GoopBox *self);
GOOP_API
void goop_box_set_baseline_position (GoopBox *self, GtkBaselinePosition baseline_position);

G_END_DECLS
