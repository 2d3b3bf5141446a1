/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows a tank in a widget: the liquid, cropped to where it is, and the obstacles above it. */

#pragma once

#include "goop-painter.h"
#include "goop-tank.h"

typedef struct
{
  GtkWidget *widget;
  GoopPainter *painter;
  GoopScratch values;
  GoopScratch frame;

  GoopLiquidLook look;
  GoopDroplets droplets; /* in `values` */
  GoopTankBounds bounds;
  guint64 tank_serial; /* that they were read at; 0 if they were not */
  guint64 serial;
} GoopLiquidPicture;

void goop_liquid_picture_init (GoopLiquidPicture *self, GtkWidget *widget);

void goop_liquid_picture_clear (GoopLiquidPicture *self);

/* Gives back its buffers. */
void goop_liquid_picture_release (GoopLiquidPicture *self);

void goop_liquid_picture_snapshot (GoopLiquidPicture *self,
                                   GtkSnapshot *snapshot,
                                   GoopTank *tank,
                                   const GoopLiquidLook *look);
