/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_MENU_ITEM (goop_menu_item_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopMenuItem, goop_menu_item, GOOP, MENU_ITEM, GtkButton)

GOOP_API
GtkWidget *goop_menu_item_new (const char *title, const char *icon_name);

GOOP_API
const char *goop_menu_item_get_title (GoopMenuItem *self);
GOOP_API
void goop_menu_item_set_title (GoopMenuItem *self, const char *title);

GOOP_API
gboolean goop_menu_item_get_use_markup (GoopMenuItem *self);
GOOP_API
void goop_menu_item_set_use_markup (GoopMenuItem *self, gboolean use_markup);

GOOP_API
const GdkRGBA *goop_menu_item_get_blob_color (GoopMenuItem *self);
GOOP_API
void goop_menu_item_set_blob_color (GoopMenuItem *self, const GdkRGBA *blob_color);

GOOP_API
GMenuModel *goop_menu_item_get_submenu (GoopMenuItem *self);
GOOP_API
void goop_menu_item_set_submenu (GoopMenuItem *self, GMenuModel *submenu);

GOOP_API
gboolean goop_menu_item_get_keep_open (GoopMenuItem *self);
GOOP_API
void goop_menu_item_set_keep_open (GoopMenuItem *self, gboolean keep_open);

G_END_DECLS
