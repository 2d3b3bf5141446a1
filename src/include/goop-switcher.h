/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_SWITCHER (goop_switcher_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopSwitcher, goop_switcher, GOOP, SWITCHER, GtkWidget)

GOOP_API
GtkWidget *goop_switcher_new (void);

GOOP_API
GtkSelectionModel *goop_switcher_get_model (GoopSwitcher *self);
GOOP_API
void goop_switcher_set_model (GoopSwitcher *self, GtkSelectionModel *model);

G_END_DECLS
