/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the parts of a menu need of an item. */

#pragma once

#include "goop-menu-item.h"

/* How an item reports to its parent. */
typedef struct
{
  /* It has been clicked. Returns false if its handlers and its action must not run. */
  bool (*clicked) (gpointer data, GoopMenuItem *item);

  /* It has been shown, hidden, enabled, disabled, or given another submenu or title. */
  void (*changed) (gpointer data, GoopMenuItem *item);

  /* Its state flags have changed. */
  void (*state_changed) (gpointer data, GoopMenuItem *item);

  /* It is about to take the focus. Returns the widget that should have it, which may be the item. */
  GtkWidget *(*find_focus) (gpointer data, GoopMenuItem *item);

  /* It is being disposed, which a binding can do while it has a parent. */
  void (*disposed) (gpointer data, GoopMenuItem *item);
} GoopMenuItemFuncs;

/* `funcs` is NULL when it has no parent. */
void goop_menu_item_set_funcs (GoopMenuItem *self, const GoopMenuItemFuncs *funcs, gpointer data);

/* Whether the title shows beside the icon. Without an icon it always does. */
void goop_menu_item_set_shows_title (GoopMenuItem *self, bool shows_title);

/* The widget in which its submenu is open, or NULL. */
void goop_menu_item_set_expanded (GoopMenuItem *self, GtkWidget *submenu_widget);

/* The shortcut for its tooltip, in the form of gtk_accelerator_parse(), or NULL for that of its action. */
void goop_menu_item_set_accelerator (GoopMenuItem *self, const char *accelerator);

/* Spares it from watching its action for a state. */
void goop_menu_item_set_stateless (GoopMenuItem *self);

/* Its name as plain text, which may be empty. */
const char *goop_menu_item_get_name (GoopMenuItem *self);

/* Whether it has an icon, or another child that is not text. */
bool goop_menu_item_has_icon (GoopMenuItem *self);

bool goop_menu_item_is_icon_only (GoopMenuItem *self);

/* The lower-case character of its mnemonic, or 0. */
gunichar goop_menu_item_get_mnemonic (GoopMenuItem *self);

/* The colour of its blob now. */
GdkRGBA goop_menu_item_get_current_color (GoopMenuItem *self);

/* Emits `clicked` for a stand-in, which fires the action itself. */
void goop_menu_item_click_without_action (GoopMenuItem *self);

/* Draws its badge for its parent, above the focus ring. A submenu's points along `heading`, in radians from up. */
void goop_menu_item_snapshot_badge (GoopMenuItem *self,
                                    double heading,
                                    const GdkRGBA *blob_color,
                                    GtkSnapshot *snapshot);
