/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-liquid-controls.h"
#include "goop-liquid-picture.h"
#include "goop-player.h"

struct _GoopLiquid
{
  GtkWidget parent_instance;

  GoopLiquidRenderer *renderer;
  GVariant *obstacles;
  GoopTankSetup setup;
  guint n_droplets;
  gboolean settled;

  GoopTank *tank;
  GoopLiquidPicture picture;
  GoopLiquidControls *controls;
  GoopPlayer *player;
};

void goop_liquid_install_properties (GObjectClass *object_class);

/* Something has changed that the next frame has to take up. */
void goop_liquid_wake (GtkWidget *widget);
