/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Hover, clicks, touches and drags in a dial. They arrive at the overlay, except for the press that opened it, and
 * never at the buttons' own gestures, so the buttons are told of their states here. */

#pragma once

#include "goop-dial-focus.h"

typedef struct _GoopDialPointer GoopDialPointer;

typedef struct
{
  /* The levels have to be up to date now. */
  void (*arrange) (gpointer data);

  /* One of the getters below has a new answer. */
  void (*changed) (gpointer data);

  /* The user has closed the dial, or has taken back the press that opened it. */
  void (*closed) (gpointer data);
  void (*cancelled) (gpointer data);

  /* A press is over. */
  void (*released) (gpointer data);
} GoopDialPointerFuncs;

/* `owner` is the callbacks' data. It is kept alive while an event is handled. */
GoopDialPointer *goop_dial_pointer_new (const GoopMenuPlace *place,
                                        GtkWidget *overlay,
                                        GoopLevelStack *stack,
                                        GoopDialFocus *focus,
                                        const GoopDialPointerFuncs *funcs,
                                        gpointer owner);

/* Lets go of the overlay and of every button. */
void goop_dial_pointer_detach (GoopDialPointer *self);

void goop_dial_pointer_free (GoopDialPointer *self);

/* While the dial is not open, a press that is held chooses nothing. */
void goop_dial_pointer_set_open (GoopDialPointer *self, bool is_open);

/* Follows the press of another widget's drag gesture, which has just opened the dial. */
void goop_dial_pointer_take_press (GoopDialPointer *self, GtkGesture *gesture);

/* Lets go of items that are no longer available. */
void goop_dial_pointer_repair (GoopDialPointer *self);

/* The hub's button or the item, perhaps a disabled one, at or near a point of the anchor; or NULL. */
GtkWidget *goop_dial_pointer_pick (GoopDialPointer *self, double x, double y);

bool goop_dial_pointer_is_pressed (GoopDialPointer *self);

/* Whether the overlay took the press that is held. */
bool goop_dial_pointer_holds_overlay (GoopDialPointer *self);

/* The button under the pointer, or the one that the direction of a drag chooses; or NULL. */
GtkWidget *goop_dial_pointer_get_hovered (GoopDialPointer *self);

/* Whether the drag that is held chooses an item by its direction. */
bool goop_dial_pointer_is_aiming (GoopDialPointer *self);

/* The item on which a finger has rested to learn its title, or NULL. */
GoopMenuItem *goop_dial_pointer_get_questioned (GoopDialPointer *self);
