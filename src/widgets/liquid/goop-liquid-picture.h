/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows a tank in a widget: the liquid, cropped to where it is, and the obstacles above it. */

#pragma once

#include "goop-liquid-renderer.h"
#include "goop-tank.h"

typedef struct _GoopLiquidPicture GoopLiquidPicture;

/* Holds no reference to the widget. */
GoopLiquidPicture *goop_liquid_picture_new (GtkWidget *widget);

void goop_liquid_picture_free (GoopLiquidPicture *self);

/* Gives back its buffers. */
void goop_liquid_picture_release (GoopLiquidPicture *self);

/* Only `visible` has to be shown. */
void goop_liquid_picture_snapshot (GoopLiquidPicture *self,
                                   GtkSnapshot *snapshot,
                                   GoopTank *tank,
                                   GoopLiquidRenderer *renderer,
                                   const graphene_rect_t *visible);
