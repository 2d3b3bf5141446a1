/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The focus in an open dial, and the keys that move it. Each call that moves it may run the application's handlers,
 * which may stop it. */

#pragma once

#include "goop-level-stack.h"

typedef struct _GoopDialFocus GoopDialFocus;

typedef struct
{
  /* The levels have to be up to date now. */
  void (*arrange) (gpointer data);

  /* Escape was pressed. */
  void (*go_up) (gpointer data);

  /* Another button has the focus. */
  void (*moved) (gpointer data);
} GoopDialFocusFuncs;

/* `owner` is the callbacks' data. It is kept alive while a key is handled. */
GoopDialFocus *goop_dial_focus_new (const GoopMenuPlace *place,
                                    GoopLevelStack *stack,
                                    const GoopDialFocusFuncs *funcs,
                                    gpointer owner);

void goop_dial_focus_free (GoopDialFocus *self);

/* It follows the focus and takes keys only between these two. */
void goop_dial_focus_start (GoopDialFocus *self);
void goop_dial_focus_stop (GoopDialFocus *self);

/* The hub's button or the item that has the focus, or that has just lost it by being disabled; or NULL. */
GtkWidget *goop_dial_focus_get_button (GoopDialFocus *self);

void goop_dial_focus_grab (GoopDialFocus *self, gpointer button);

/* If the focused item is no longer available, gives the focus to a neighbour, its owner or the hub. */
void goop_dial_focus_repair (GoopDialFocus *self);

/* Shows the next or the previous page of the deepest level, and focuses its first item. */
void goop_dial_focus_turn_page (GoopDialFocus *self, bool forwards);

/* GtkWidgetClass.focus */
bool goop_dial_focus_move (GoopDialFocus *self, GtkDirectionType direction);
