/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws the ferrofluid with OpenGL. Call every function with the same context current.
 *
 * The mesh's triangles are a few pixels wide, and rasterisers shade whole blocks of pixels for each. So the mesh
 * only records which point of the pool each sample shows, and a second pass lights each sample once. The dish goes
 * on top, and the samples are then averaged into the view. */

#pragma once

#include "goop-ferrofluid-enums.h"
#include "goop-pool.h"

typedef struct _GoopPoolRenderer GoopPoolRenderer;

typedef struct
{
  GoopFerrofluidStage stage;
  GoopFerrofluidShading shading;
  gboolean moving; /* another frame follows at once, so a slow driver may take fewer samples */
} GoopPoolLook;

GoopPoolRenderer *goop_pool_renderer_new (GError **error);

void goop_pool_renderer_free (GoopPoolRenderer *self);

/* Gives back all textures and buffers. The next frame makes them again. */
void goop_pool_renderer_release (GoopPoolRenderer *self);

/* Replaces the contents of the bound framebuffer with the picture, premultiplied, on a transparent background. */
gboolean goop_pool_renderer_draw (GoopPoolRenderer *self,
                                  const GoopPoolShape *shape,
                                  const GoopPoolLook *look,
                                  int width,
                                  int height,
                                  GError **error);
