/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The parent of one level's items, with the CSS node `items`. The application's own items come first, and stay in it
 * while the menu is closed. It takes no room, and lies at the corner of its parent. While it shows, a delegate places
 * and draws the items, and may add hidden children that watch actions. */

#pragma once

#include "goop-menu-item-private.h"

G_DECLARE_FINAL_TYPE (GoopItemGroup, goop_item_group, GOOP, ITEM_GROUP, GtkWidget)

typedef struct
{
  /* Here `changed` is also called when an own item is added or removed, and `disposed` is unused. */
  GoopMenuItemFuncs item_funcs;

  /* An item has been added, or has changed its size. */
  void (*resized) (gpointer data);

  void (*allocate) (gpointer data);
  void (*snapshot) (gpointer data, GtkSnapshot *snapshot);
} GoopItemGroupDelegate;

/* It becomes the last child of `parent`, and is hidden until it has a delegate. Until then it emits the signals
 * `item-clicked (GoopMenuItem *item)`, and `changed` when its own items do. */
GoopItemGroup *goop_item_group_new (GtkWidget *parent);

/* `delegate` may be NULL. */
void goop_item_group_set_delegate (GoopItemGroup *self, const GoopItemGroupDelegate *delegate, gpointer data);

/* The application's items, in order. */
const GPtrArray *goop_item_group_get_own_items (GoopItemGroup *self);

bool goop_item_group_is_own (GoopItemGroup *self, GoopMenuItem *item);

/* `position` counts the own items, and may be past the last. */
void goop_item_group_insert_own (GoopItemGroup *self, GoopMenuItem *item, guint position);

/* Adds an item of the delegate's, at the end. */
void goop_item_group_append (GoopItemGroup *self, GoopMenuItem *item);

/* Removes an item of either kind. */
void goop_item_group_remove (GoopItemGroup *group, GoopMenuItem *removed);

/* Shows an item to assistive technology, or hides it. */
void goop_menu_item_set_reachable (GoopMenuItem *item, bool reachable);
