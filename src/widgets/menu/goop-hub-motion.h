/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The blob of a dial's hub. One that floats wells up and sinks away, grows to hold its button, and leans towards the
 * item that is aimed at. One that does not float simply has its button's shape. */

#pragma once

#include "goop-blob-painter.h"
#include "goop-menu-place.h"

/* A hub that has not shown yet is all zeros. */
typedef struct
{
  GoopSpring presence; /* 0 while closed and 1 while open */
  GoopSpring radius, half_length;
  GoopSpring lean_x, lean_y; /* from its centre to the tip that it reaches out */
} GoopHubMotion;

/* Moves it by `seconds`, or to its end if that is INFINITY. Returns whether it is still moving. */
bool goop_hub_motion_advance (GoopHubMotion *self, const GoopSpringParams *spring, double seconds);

/* Sizes a floating hub for its button, and puts the button at the hub's centre. */
void goop_hub_motion_place_button (GoopHubMotion *self, GtkWidget *button, const GoopCapsule *center);

/* The outline of a floating hub now. */
GoopCapsule goop_hub_motion_get_outline (const GoopHubMotion *self, const GoopCapsule *center);

/* Adds the tip with which the hub leans towards an item. */
void goop_hub_motion_add_lean (const GoopHubMotion *self,
                               GoopBlobPainter *painter,
                               const GoopCapsule *outline,
                               const GdkRGBA *color);
