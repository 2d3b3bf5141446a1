/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The items of a menu or of one submenu, and their blobs. Every level is a child of the menu, and shares its
 * coordinates. While a submenu is open, all that shows of the level above it is the item that it budded from. */

#pragma once

#include "goop-flight.h"
#include "goop-layout.h"
#include "goop-menu-item-private.h"
#include "goop-menu-source.h"
#include "goop-menu.h"

/* A blob that shows. */
struct _GoopBud
{
  GoopMenuItem *item; /* NULL once it is removed, while the blob melts away */
  GoopSlot slot;
  GoopFlight flight;
  GdkRGBA color; /* as it was last drawn */
};

G_DECLARE_FINAL_TYPE (GoopMenuLevel, goop_menu_level, GOOP, MENU_LEVEL, GtkWidget)

struct _GoopMenuLevel
{
  GtkWidget parent_instance;

  GoopMenu *menu;          /* NULL once it is being destroyed */
  GoopMenuItem *owner;     /* the item that it budded from, if that is still there */
  GoopMenuLevel *sublevel; /* the open submenu */

  GPtrArray *own_items; /* those not from the model, which come first */
  GoopMenuSource *source;
  GoopMenuItem *pager;

  GPtrArray *buds;
  GPtrArray *page; /* the buds that are out or bound there, in order */
  guint first;     /* the page's place among the visible items */
  guint n_on_page; /* without the pager */
  int wanted;      /* the place of an item to turn the pages to, or -1 */
};

/* Becomes the menu's last child. `owner` is NULL for the top level. */
GoopMenuLevel *goop_menu_level_new (GoopMenu *menu, GoopMenuItem *owner);

/* Removes its items, and takes it out of the menu. */
void goop_menu_level_destroy (GoopMenuLevel *self);

/* Adds or moves an item. `previous` is NULL for the first place. */
void goop_menu_level_insert (GoopMenuLevel *self, GoopMenuItem *item, GtkWidget *previous);

void goop_menu_level_remove (GoopMenuLevel *self, GoopMenuItem *item);

GtkWidget *goop_menu_level_get_last_own_item (GoopMenuLevel *self);

/* An item has been shown, hidden, enabled or disabled. */
void goop_menu_level_item_changed (GoopMenuLevel *self, GoopMenuItem *item);

/* Opens an item's submenu. */
void goop_menu_level_expand (GoopMenuLevel *self, GoopMenuItem *item);

/* Closes the open submenu, if there is one, and those below it. */
void goop_menu_level_collapse (GoopMenuLevel *self);

/* The visible items on all pages, without the pager. */
GPtrArray *goop_menu_level_list_items (GoopMenuLevel *self);

/* Lays out a page, sends its buds out, and sends the others home. A NULL layout sends them all home. */
void goop_menu_level_arrange (GoopMenuLevel *self, const GoopLayout *layout);

/* Moves the buds by `seconds`, or to their ends if that is INFINITY. Returns whether any is still moving. */
gboolean goop_menu_level_advance (GoopMenuLevel *self, double seconds);

/* Puts the items where their blobs are. */
void goop_menu_level_allocate_items (GoopMenuLevel *self);

/* A bud's outline now, without its swell. Not even a bounce takes it out of the window. */
GoopCapsule goop_menu_level_get_outline (GoopMenuLevel *self, const GoopBud *bud);

/* Takes an item out of the hands of assistive technology, or puts it back. */
static inline void
goop_menu_item_set_reachable (GoopMenuItem *item, gboolean reachable)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_STATE_HIDDEN, !reachable, -1);
}

static inline gboolean
goop_menu_item_is_out (GoopMenuItem *item)
{
  return item->bud && item->bud->flight.is_out;
}
