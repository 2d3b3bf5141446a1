/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The user's side of a GoopLiquid: a hand that follows the pointer or the keys, and the slider that tilts. */

#pragma once

#include "goop-liquid.h"
#include "goop-steering.h"
#include "goop-tank.h"

typedef struct _GoopLiquidControls GoopLiquidControls;

/* Adds its children to the widget. `changed` tells that the hand has to be advanced. Free it in dispose. */
GoopLiquidControls *goop_liquid_controls_new (GoopLiquid *liquid, GoopSteeringFunc changed);

void goop_liquid_controls_free (GoopLiquidControls *self);

int goop_liquid_controls_measure (GoopLiquidControls *self, GtkOrientation orientation);

void goop_liquid_controls_allocate (GoopLiquidControls *self, int width, int height);

void goop_liquid_controls_advance (GoopLiquidControls *self, double seconds, GoopTankHand *hand);

/* Shows a keyboard user where the hand is. */
void goop_liquid_controls_snapshot (GoopLiquidControls *self, GtkSnapshot *snapshot);
