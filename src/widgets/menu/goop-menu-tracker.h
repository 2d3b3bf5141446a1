/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Follows a GMenuModel and its actions: which entries show, and the items that have been made for some of them. */

#pragma once

#include "goop-menu-item.h"
#include "goop-menu-reading.h"

typedef struct _GoopMenuTracker GoopMenuTracker;

/* Tells that goop_menu_tracker_update() is due. The tracker must not be used from within it. */
typedef void (*GoopMenuTrackerFunc) (gpointer data);

/* Actions are looked up from `anchor`. The model, the namespace and the function may each be NULL. */
GoopMenuTracker *goop_menu_tracker_new (GtkWidget *anchor,
                                        GMenuModel *model,
                                        const char *action_namespace,
                                        GoopMenuTrackerFunc changed,
                                        gpointer data);

void goop_menu_tracker_free (GoopMenuTracker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopMenuTracker, goop_menu_tracker_free)

void goop_menu_tracker_set_model (GoopMenuTracker *self, GMenuModel *model);

/* Takes in whatever has changed. An entry that does what it did before keeps its item, and the other items are
 * dropped. Call it before the functions below. */
void goop_menu_tracker_update (GoopMenuTracker *self);

/* Positions count only the entries that are not hidden. */
guint goop_menu_tracker_get_n_entries (GoopMenuTracker *self);
const GoopMenuEntry *goop_menu_tracker_get_entry (GoopMenuTracker *self, guint position);
bool goop_menu_tracker_is_enabled (GoopMenuTracker *self, guint position);

/* The entry's item, or NULL if it has none at present. */
GoopMenuItem *goop_menu_tracker_peek_item (GoopMenuTracker *self, guint position);

/* The entry's item, which is made if need be, with no parent. The tracker holds a reference until it is dropped. */
GoopMenuItem *goop_menu_tracker_get_item (GoopMenuTracker *self, guint position);

/* The position of an item's entry, or -1. */
int goop_menu_tracker_find (GoopMenuTracker *self, GoopMenuItem *item);

void goop_menu_tracker_drop_item (GoopMenuTracker *self, GoopMenuItem *item);
