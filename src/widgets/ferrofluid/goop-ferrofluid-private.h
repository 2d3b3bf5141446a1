/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the widget shares with its properties. */

#pragma once

#include "goop-ferrofluid.h"
#include "goop-player.h"
#include "goop-pool-screen.h"
#include "goop-steering.h"

struct _GoopFerrofluid
{
  GtkWidget parent_instance;

  GoopPool *pool;
  GoopPlayer *player;
  GoopSteering *steering;
  GoopPoolScreen *screen;
  gboolean moving;
  graphene_point_t steered; /* where the user last put the magnet */

  guint particle_count;
  double magnet_x, magnet_y;
  double strength;
  double excitement;
  GoopFerrofluidStage stage;
  GoopFerrofluidShading shading;
};

void goop_ferrofluid_install_properties (GObjectClass *object_class);

/* Passes the properties on to the pool and the screen. */
void goop_ferrofluid_update_pool (GoopFerrofluid *self);
