/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-blob-field.h"
#include "goop-blob-scene.h"
#include "goop-painter.h"
#include "goop-player.h"
#include "goop-steering.h"

static constexpr int DEFAULT_DRIFTERS = 14;
static constexpr int MAX_BLOBS = 100000;
static constexpr int MAX_RADIUS = 10000;

struct _GoopBlobField
{
  GtkWidget parent_instance;

  GoopFilter *filter;
  GoopPainter *painter;
  GoopPlayer *player;
  GoopSteering *steering;

  GoopBlobScene scene;
  double speed;
};

void goop_blob_field_install_properties (GObjectClass *object_class);
