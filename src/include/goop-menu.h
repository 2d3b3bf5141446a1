/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-filter.h"
#include "goop-menu-enums.h"
#include "goop-menu-item.h"

G_BEGIN_DECLS

#define GOOP_TYPE_MENU (goop_menu_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopMenu, goop_menu, GOOP, MENU, GtkWidget)

GOOP_API
GtkWidget *goop_menu_new (void);

GOOP_API
void goop_menu_popup (GoopMenu *self);
GOOP_API
void goop_menu_popdown (GoopMenu *self);

GOOP_API
void goop_menu_append (GoopMenu *self, GoopMenuItem *item);
GOOP_API
void goop_menu_insert (GoopMenu *self, GoopMenuItem *item, int position);
GOOP_API
void goop_menu_remove (GoopMenu *self, GoopMenuItem *item);
GOOP_API
void goop_menu_remove_all (GoopMenu *self);

GOOP_API
guint goop_menu_get_n_items (GoopMenu *self);
GOOP_API
GoopMenuItem *goop_menu_get_item (GoopMenu *self, guint position);

GOOP_API
gboolean goop_menu_get_open (GoopMenu *self);
GOOP_API
void goop_menu_set_open (GoopMenu *self, gboolean open);

GOOP_API
GMenuModel *goop_menu_get_menu_model (GoopMenu *self);
GOOP_API
void goop_menu_set_menu_model (GoopMenu *self, GMenuModel *menu_model);

GOOP_API
GtkPopover *goop_menu_get_popover (GoopMenu *self);
GOOP_API
void goop_menu_set_popover (GoopMenu *self, GtkPopover *popover);

GOOP_API
const char *goop_menu_get_icon_name (GoopMenu *self);
GOOP_API
void goop_menu_set_icon_name (GoopMenu *self, const char *icon_name);

GOOP_API
const char *goop_menu_get_close_icon_name (GoopMenu *self);
GOOP_API
void goop_menu_set_close_icon_name (GoopMenu *self, const char *close_icon_name);

GOOP_API
const char *goop_menu_get_label (GoopMenu *self);
GOOP_API
void goop_menu_set_label (GoopMenu *self, const char *label);

GOOP_API
gboolean goop_menu_get_use_underline (GoopMenu *self);
GOOP_API
void goop_menu_set_use_underline (GoopMenu *self, gboolean use_underline);

GOOP_API
GtkWidget *goop_menu_get_child (GoopMenu *self);
GOOP_API
void goop_menu_set_child (GoopMenu *self, GtkWidget *child);

GOOP_API
gboolean goop_menu_get_primary (GoopMenu *self);
GOOP_API
void goop_menu_set_primary (GoopMenu *self, gboolean primary);

GOOP_API
gboolean goop_menu_get_modal (GoopMenu *self);
GOOP_API
void goop_menu_set_modal (GoopMenu *self, gboolean modal);

GOOP_API
gboolean goop_menu_get_autohide (GoopMenu *self);
GOOP_API
void goop_menu_set_autohide (GoopMenu *self, gboolean autohide);

GOOP_API
GoopFilter *goop_menu_get_filter (GoopMenu *self);
GOOP_API
void goop_menu_set_filter (GoopMenu *self, GoopFilter *filter);

GOOP_API
GoopMenuLayout goop_menu_get_layout (GoopMenu *self);
GOOP_API
void goop_menu_set_layout (GoopMenu *self, GoopMenuLayout layout);

GOOP_API
GoopMenuDirection goop_menu_get_direction (GoopMenu *self);
GOOP_API
void goop_menu_set_direction (GoopMenu *self, GoopMenuDirection direction);

GOOP_API
double goop_menu_get_arc_start (GoopMenu *self);
GOOP_API
void goop_menu_set_arc_start (GoopMenu *self, double arc_start);

GOOP_API
double goop_menu_get_arc_sweep (GoopMenu *self);
GOOP_API
void goop_menu_set_arc_sweep (GoopMenu *self, double arc_sweep);

GOOP_API
double goop_menu_get_radius (GoopMenu *self);
GOOP_API
void goop_menu_set_radius (GoopMenu *self, double radius);

GOOP_API
double goop_menu_get_spacing (GoopMenu *self);
GOOP_API
void goop_menu_set_spacing (GoopMenu *self, double spacing);

GOOP_API
gboolean goop_menu_get_show_labels (GoopMenu *self);
GOOP_API
void goop_menu_set_show_labels (GoopMenu *self, gboolean show_labels);

GOOP_API
double goop_menu_get_stiffness (GoopMenu *self);
GOOP_API
void goop_menu_set_stiffness (GoopMenu *self, double stiffness);

GOOP_API
double goop_menu_get_damping (GoopMenu *self);
GOOP_API
void goop_menu_set_damping (GoopMenu *self, double damping);

GOOP_API
double goop_menu_get_stagger (GoopMenu *self);
GOOP_API
void goop_menu_set_stagger (GoopMenu *self, double stagger);

G_END_DECLS
