/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_SPINNER (goop_spinner_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopSpinner, goop_spinner, GOOP, SPINNER, GtkWidget)

GOOP_API
GtkWidget *goop_spinner_new (void);

GOOP_API
double goop_spinner_get_level (GoopSpinner *self);
GOOP_API
void goop_spinner_set_level (GoopSpinner *self, double level);

G_END_DECLS
