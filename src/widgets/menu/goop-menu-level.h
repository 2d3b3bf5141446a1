/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One ring or line of a dial: which of its items are out, on which page, and where their blobs are. Coordinates are
 * those of the anchor. Nothing here moves the focus, or runs the application's handlers. */

#pragma once

#include "goop-blob-painter.h"
#include "goop-item-group.h"
#include "goop-layout.h"
#include "goop-menu-place.h"
#include "goop-menu-reading.h"

typedef struct _GoopMenuLevel GoopMenuLevel;

/* The level may be freed from any of these but the first two. */
typedef struct
{
  /* It has to be arranged again. */
  void (*invalidated) (gpointer data);

  /* A blob has a new swell to reach. Returns whether it will be advanced, and otherwise it gets there at once. */
  bool (*swelled) (gpointer data);

  /* An item may no longer be available. */
  void (*item_changed) (gpointer data);

  bool (*clicked) (gpointer data, GoopMenuItem *item);
  GtkWidget *(*find_focus) (gpointer data, GoopMenuItem *item);
} GoopLevelFuncs;

/* Shows the group's own items and then the model's, for which it makes widgets only on the page that shows. */
GoopMenuLevel *goop_menu_level_new (GoopItemGroup *group,
                                    GMenuModel *model,
                                    const char *action_namespace,
                                    const GoopMenuSettings *settings,
                                    const GoopLevelFuncs *funcs,
                                    gpointer data);

/* Leaves the group hidden, with its own items alone. */
void goop_menu_level_free (GoopMenuLevel *self);

GoopItemGroup *goop_menu_level_get_group (GoopMenuLevel *self);

void goop_menu_level_set_model (GoopMenuLevel *self, GMenuModel *model);

/* Takes in changes of the model. An item whose entry has gone stays a child until goop_menu_level_prune(). */
void goop_menu_level_update (GoopMenuLevel *self);

/* How all items would fit on one page, and the bounds that they would have. Nothing moves. */
GoopFit goop_menu_level_try (GoopMenuLevel *self, const GoopLayout *layout, GoopBounds *extent);

/* Lays out a page, sends its blobs out, and sends the others home. The page holds `kept`, if that is an item of the
 * level's and no page has been asked for. With `alone`, no other item comes out. */
void goop_menu_level_arrange (GoopMenuLevel *self, const GoopLayout *layout, GoopMenuItem *kept, bool alone);

void goop_menu_level_send_home (GoopMenuLevel *self);

/* Removes the widgets of the model's that are no longer needed. */
void goop_menu_level_prune (GoopMenuLevel *self);

/* Whether the last page that was laid out has too little room to be of use. */
bool goop_menu_level_is_cramped (GoopMenuLevel *self, bool allows_pages);

/* These ask for another page at the next arranging. The pages go round. The first returns whether there is one. */
bool goop_menu_level_turn_page (GoopMenuLevel *self, bool forwards);
void goop_menu_level_turn_to_end (GoopMenuLevel *self, bool last);

/* The items that are out or bound there, in order. The pager comes last. */
guint goop_menu_level_get_page_size (GoopMenuLevel *self);
GoopMenuItem *goop_menu_level_get_page_item (GoopMenuLevel *self, guint position);
const GoopSlot *goop_menu_level_get_page_slot (GoopMenuLevel *self, guint position);

/* The item's place on the page, or -1. */
int goop_menu_level_find_on_page (GoopMenuLevel *self, GoopMenuItem *item);

bool goop_menu_level_is_pager (GoopMenuLevel *self, GoopMenuItem *item);

/* The entry that the item was made from, or NULL. */
const GoopMenuEntry *goop_menu_level_get_entry (GoopMenuLevel *self, GoopMenuItem *item);

/* Finds where an item's blob is now. Returns false if none of it shows. */
bool goop_menu_level_get_outline (GoopMenuLevel *self, GoopMenuItem *item, GoopCapsule *outline);

/* The item in flight whose blob is legible at a point, or NULL. */
GoopMenuItem *goop_menu_level_pick_in_flight (GoopMenuLevel *self, double x, double y);

/* Blobs bud from `home`, and not even a bounce takes them out of `window`. */
void
goop_menu_level_set_surroundings (GoopMenuLevel *self, const GoopCapsule *home, const GoopBounds *window);

/* Moves the blobs and their items by `seconds`, or to their ends if that is INFINITY. Returns whether any moves on. */
bool goop_menu_level_advance (GoopMenuLevel *self, double seconds);

/* How far the furthest blob has come, from 0 at home to 1. It is -1 if there is no blob. */
double goop_menu_level_get_growth (GoopMenuLevel *self);

/* A translucent blob gets the colour that it has on `ground`, so that the shadow does not show through it. */
void goop_menu_level_add_blobs (GoopMenuLevel *self, GoopBlobPainter *painter, const GdkRGBA *ground);
