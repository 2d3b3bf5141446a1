/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The user's side of a GoopLiquid: a hand that follows the pointer or the keys, and the slider that tilts. */

#pragma once

#include "goop-tank.h"

#include <gtk/gtk.h>

typedef struct _GoopLiquidControls GoopLiquidControls;

typedef struct
{
  /* The hand has to be advanced. */
  void (*moved) (gpointer data);

  /* A click or a key asks for a portion of liquid, at fractions of the widget's width and height. */
  void (*clicked) (gpointer data, double x, double y);

  /* The user has moved the slider to so many degrees. */
  void (*tilted) (gpointer data, double tilt);
} GoopLiquidControlsFuncs;

/* Adds its children to the widget. Holds no reference to it, and keeps `funcs`. */
GoopLiquidControls *
goop_liquid_controls_new (GtkWidget *widget, const GoopLiquidControlsFuncs *funcs, gpointer data);

/* For the widget's dispose: takes the children off it, and ends the callbacks. The other calls stay safe. */
void goop_liquid_controls_detach (GoopLiquidControls *self);

void goop_liquid_controls_free (GoopLiquidControls *self);

/* While they are off there is no button or slider, and input passes by. */
bool goop_liquid_controls_get_enabled (GoopLiquidControls *self);
void goop_liquid_controls_set_enabled (GoopLiquidControls *self, bool enabled);

/* Moves the slider as far as it goes, without calling `tilted`. */
void goop_liquid_controls_show_tilt (GoopLiquidControls *self, double tilt);

int goop_liquid_controls_measure (GoopLiquidControls *self, GtkOrientation orientation);

void goop_liquid_controls_allocate (GoopLiquidControls *self, int width, int height);

void goop_liquid_controls_advance (GoopLiquidControls *self, double seconds, GoopTankHand *hand);

/* Shows a keyboard user where the hand is. */
void goop_liquid_controls_snapshot (GoopLiquidControls *self, GtkSnapshot *snapshot);
