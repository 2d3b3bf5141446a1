/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-menu-enums.h"
#include "goop-menu-item.h"

G_BEGIN_DECLS

#define GOOP_TYPE_CONTEXT_MENU (goop_context_menu_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopContextMenu, goop_context_menu, GOOP, CONTEXT_MENU, GtkWidget)

GOOP_API
GtkWidget *goop_context_menu_new (void);

GOOP_API
void goop_context_menu_popup_at (GoopContextMenu *self, double x, double y);
GOOP_API
void goop_context_menu_popdown (GoopContextMenu *self);

GOOP_API
GtkWidget *goop_context_menu_get_child (GoopContextMenu *self);
GOOP_API
void goop_context_menu_set_child (GoopContextMenu *self, GtkWidget *child);

GOOP_API
gboolean goop_context_menu_get_open (GoopContextMenu *self);
GOOP_API
void goop_context_menu_set_open (GoopContextMenu *self, gboolean open);

GOOP_API
GMenuModel *goop_context_menu_get_menu_model (GoopContextMenu *self);
GOOP_API
void goop_context_menu_set_menu_model (GoopContextMenu *self, GMenuModel *menu_model);

GOOP_API
GtkPopover *goop_context_menu_get_popover (GoopContextMenu *self);
GOOP_API
void goop_context_menu_set_popover (GoopContextMenu *self, GtkPopover *popover);

GOOP_API
GoopMenuLayout goop_context_menu_get_layout (GoopContextMenu *self);
GOOP_API
void goop_context_menu_set_layout (GoopContextMenu *self, GoopMenuLayout layout);

G_END_DECLS
