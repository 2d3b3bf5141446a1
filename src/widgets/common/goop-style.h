/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The library's stylesheets and other resources. */

#pragma once

#include <gtk/gtk.h>

/* Just above the theme, for rules that must win over it. Other rules take GTK_STYLE_PROVIDER_PRIORITY_FALLBACK. */
static constexpr int GOOP_STYLE_PRIORITY_ABOVE_THEME = 401;

/* Registers the files of data/ under /org/goop/, once. */
void goop_resources_ensure (void);

/* Adds a stylesheet such as "/org/goop/menu/menu.css" to the widget's display, once. It may use
 * `var(--name, fallback)`, with no brackets in the fallback. A GTK without CSS variables uses the fallback. */
void goop_style_ensure (GtkWidget *widget, const char *resource_path, guint priority);
