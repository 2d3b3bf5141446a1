/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A popup of blobs that bud from a hub, in a line, an arc or a ring.
 *
 * Further signals:
 *   chosen (GoopMenuItem *item)  An item without a submenu was activated. Its handlers and its action come next.
 *   changed                      One of the getters below has a new answer.
 *   cramped                      It has found too little room to open in. It opens anyway unless it is finished. */

#pragma once

#include "goop-item-group.h"
#include "goop-menu-place.h"
#include "goop-popup.h"

G_DECLARE_FINAL_TYPE (GoopDial, goop_dial, GOOP, DIAL, GoopPopup)

/* The anchor is mapped. `place` outlasts the dial's finish. `own_items` and `model` may be NULL. */
GoopDial *goop_dial_new (const GoopMenuPlace *place, GoopItemGroup *own_items, GMenuModel *model);

void goop_dial_set_model (GoopDial *self, GMenuModel *model);

/* The settings or the text direction have changed. */
void goop_dial_queue_arrange (GoopDial *self);

/* For the anchor's GtkWidgetClass.size_allocate. */
void goop_dial_allocate (GoopDial *self);

/* Lets the press of a drag gesture, which has just opened the dial, go on to choose an item. */
void goop_dial_take_press (GoopDial *self, GtkGesture *gesture);

/* How far it has opened: from 0 to 1, and a little beyond as it bounces. */
double goop_dial_get_progress (GoopDial *self);

/* The item that the pointer or else the focus is on, or NULL. */
GoopMenuItem *goop_dial_get_pointed_item (GoopDial *self);
