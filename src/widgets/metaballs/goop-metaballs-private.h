/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-clusters.h"
#include "goop-memory.h"
#include "goop-metaballs.h"
#include "goop-painter.h"
#include "goop-palette.h"
#include "goop-player.h"

/* A ball with this alpha takes its colour from the palette. */
static constexpr int NO_COLOR = -1;

struct _GoopMetaballs
{
  GtkWidget parent_instance;

  GoopMetaballRenderer *renderer;
  GoopPalette palette;
  double speed;

  GArray *clusters;      /* GoopCluster */
  GArray *members;       /* GoopClusterMember */
  GArray *member_colors; /* GoopColor */
  double seconds;

  GoopPlayer *player;
  GoopPainter *painter;
  GoopScratch values;
  GoopScratch frame_scratch;

  /* What the picture was last drawn from, apart from the settings that change `serial` themselves. */
  double shown_seconds;
  guint64 serial;
};

void goop_metaballs_install_properties (GObjectClass *object_class);

/* The picture has to be drawn again. */
void goop_metaballs_invalidate (GoopMetaballs *self);
