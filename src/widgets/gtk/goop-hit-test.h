/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a screen reader finds at a point. From 4.10 on, GTK answers with the last widget in the tree whose bounds hold
 * the point, whatever its role, and a widget can give other bounds. Before that, GTK picks as for the pointer. */

#pragma once

#include <gtk/gtk.h>

/* For G_DEFINE_TYPE_WITH_CODE(). A widget of the kind
 *
 *   none      is never found, and neither are its children;
 *   button    is found while it is mapped, in place of its icon or its text;
 *   stand_in  is not found, but gives the widgets of goop_hit_test_stand_in_for() its own place in the order. */
#if GTK_CHECK_VERSION(4, 10, 0)
#define GOOP_IMPLEMENT_HIT_TEST(kind) G_IMPLEMENT_INTERFACE (GTK_TYPE_ACCESSIBLE, goop_hit_test_init_##kind)

void goop_hit_test_init_none (GtkAccessibleInterface *iface);
void goop_hit_test_init_button (GtkAccessibleInterface *iface);
void goop_hit_test_init_stand_in (GtkAccessibleInterface *iface);
#else
#define GOOP_IMPLEMENT_HIT_TEST(kind)
#endif

/* The widget stands in for `first` and its later siblings, or for nothing if that is NULL. No reference is held. */
void goop_hit_test_stand_in_for (GtkWidget *widget, GtkWidget *first);
