/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-filter.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_BIN (goop_bin_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopBin, goop_bin, GOOP, BIN, GtkWidget)

GOOP_API
GtkWidget *goop_bin_new (void);

GOOP_API
GtkWidget *goop_bin_get_child (GoopBin *self);
GOOP_API
void goop_bin_set_child (GoopBin *self, GtkWidget *child);

GOOP_API
GoopFilter *goop_bin_get_filter (GoopBin *self);
GOOP_API
void goop_bin_set_filter (GoopBin *self, GoopFilter *filter);

GOOP_API
gboolean goop_bin_get_keep_text (GoopBin *self);
GOOP_API
void goop_bin_set_keep_text (GoopBin *self, gboolean keep_text);

G_END_DECLS
