/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_DOTS (goop_dots_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopDots, goop_dots, GOOP, DOTS, GtkWidget)

GOOP_API
GtkWidget *goop_dots_new (void);

GOOP_API
guint goop_dots_get_n_pages (GoopDots *self);
GOOP_API
void goop_dots_set_n_pages (GoopDots *self, guint n_pages);

GOOP_API
double goop_dots_get_position (GoopDots *self);
GOOP_API
void goop_dots_set_position (GoopDots *self, double position);

G_END_DECLS
