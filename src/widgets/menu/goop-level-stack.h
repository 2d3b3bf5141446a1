/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The levels of a dial: the top one, the submenus that are open below it, and those that are still closing. While a
 * submenu is open, all that shows of the level above it is the item that it budded from, its owner. */

#pragma once

#include "goop-menu-level.h"

typedef struct _GoopLevelStack GoopLevelStack;

/* `group` holds the application's own items, and may be NULL. `funcs` serves every level. */
GoopLevelStack *goop_level_stack_new (const GoopMenuPlace *place,
                                      GoopItemGroup *group,
                                      GMenuModel *model,
                                      const GoopLevelFuncs *funcs,
                                      gpointer data);

/* Drops every level. Afterwards only the calls that need a level are unsafe. */
void goop_level_stack_clear (GoopLevelStack *self);

void goop_level_stack_free (GoopLevelStack *self);

/* The open levels, from the top one down. */
guint goop_level_stack_get_depth (GoopLevelStack *self);
GoopMenuLevel *goop_level_stack_get_level (GoopLevelStack *self, guint depth);

/* The item that a level budded from, or NULL for the top one. */
GoopMenuItem *goop_level_stack_get_owner (GoopLevelStack *self, guint depth);

/* The depth of the open level on whose page a widget is, or -1. `position` gets its place there. */
int goop_level_stack_locate (GoopLevelStack *self, gpointer widget, guint *position);

/* Whether a widget is an item that is out and enabled. */
bool goop_level_stack_is_available (GoopLevelStack *self, gpointer widget);

/* Finds where an item's blob is now, on any level. Returns false if none of it shows. */
bool goop_level_stack_get_outline (GoopLevelStack *self, GoopMenuItem *item, GoopCapsule *outline);

/* Opens the submenu of an available item. */
void goop_level_stack_expand (GoopLevelStack *self, GoopMenuItem *item);

/* Closes the submenus below the level at `depth`. */
void goop_level_stack_collapse (GoopLevelStack *self, guint depth);

/* Closes any submenu whose owner is no longer available, or has another submenu. */
void goop_level_stack_check_owners (GoopLevelStack *self);

/* Takes in the changes of the open levels' models. */
void goop_level_stack_update (GoopLevelStack *self);

/* Lays the open levels out. Each takes the first of `panes`, an array of GoopBounds, in which it fits as asked, or
 * else the layout's room. `focused`, which may be NULL, stays on its level's page. */
void goop_level_stack_arrange (GoopLevelStack *self,
                               GoopLayout layout,
                               const GArray *panes,
                               GoopMenuItem *focused);

void goop_level_stack_send_home (GoopLevelStack *self);

void goop_level_stack_prune (GoopLevelStack *self);

/* The top level buds from `hub`. */
void
goop_level_stack_set_surroundings (GoopLevelStack *self, const GoopCapsule *hub, const GoopBounds *window);

/* Gives the groups their place. Call it in each layout of the window. */
void goop_level_stack_allocate (GoopLevelStack *self);

/* Calls goop_menu_level_advance() for each level, and drops the submenus that have closed. */
bool goop_level_stack_advance (GoopLevelStack *self, double seconds);

/* The greatest of goop_menu_level_get_growth(). */
double goop_level_stack_get_growth (GoopLevelStack *self);

void goop_level_stack_add_blobs (GoopLevelStack *self, GoopBlobPainter *painter, const GdkRGBA *ground);
void goop_level_stack_snapshot_items (GoopLevelStack *self, GtkSnapshot *snapshot);
