/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns a frame's patches into render nodes, and keeps them for the next frame. GTK redraws a node unless it is the
 * same object as before, so whatever has the same pixels keeps its node. */

#pragma once

#include "goop-patches.h"

#include <gtk/gtk.h>

typedef struct _GoopMosaic GoopMosaic;

/* What each patch becomes. */
typedef enum
{
  /* Small Cairo nodes. GTK's Cairo renderer converts all of a texture in every frame, even one that lies outside the
   * area that it redraws. */
  GOOP_MOSAIC_CAIRO_NODES,
  /* A texture that names the area in which it differs from the last. */
  GOOP_MOSAIC_TEXTURES,
  /* The same for a frame in which so much has changed that it is not worth comparing. */
  GOOP_MOSAIC_NEW_TEXTURES,
} GoopMosaicMode;

/* Holds no buffer before the first frame. */
GoopMosaic *goop_mosaic_new (void);

void goop_mosaic_free (GoopMosaic *self);

/* Forgets the last frame, and gives all buffers back. Call it too when a frame that was begun cannot be finished. */
void goop_mosaic_release (GoopMosaic *self);

/* Gives pixels to each patch that has changed since the last frame. Returns false if there is no memory. */
[[nodiscard]] bool goop_mosaic_begin (GoopMosaic *self,
                                      const GoopPixelSpace *space,
                                      GoopMosaicMode mode,
                                      GoopPatch *patches,
                                      int n_patches);

/* Takes the same patches once they have run, and returns a container. */
GskRenderNode *goop_mosaic_finish (GoopMosaic *self, const GoopPatch *patches);
