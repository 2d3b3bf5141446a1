/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A sketch pad with a context menu, which fills the fixture's window. */

#pragma once

#include "goop-panel-fixture.h"

static constexpr int PAD_SIZE = 300;
static constexpr int PAD_MIDDLE = PAD_SIZE / 2;

typedef enum
{
  HAND_MOUSE,  /* presses the secondary button */
  HAND_FINGER, /* rests until the menu opens */
} Hand;

/* Shows `child`, or else a drawing area that has the focus, in a context menu with the fixture's model of eight items.
 * The window is in the middle of the screen, and the menu's signals are logged. */
GoopContextMenu *pad_show (Fixture *f, GtkWidget *child);

/* These take points of the context menu. */
void hand_press (Hand hand, GoopContextMenu *menu, double x, double y);
void hand_move (Hand hand, GoopContextMenu *menu, double x, double y);
void hand_release (Hand hand);

/* Asserts that the menu is closed, and that its child has the focus. */
void pad_assert_closed (Fixture *f, GoopContextMenu *menu);
