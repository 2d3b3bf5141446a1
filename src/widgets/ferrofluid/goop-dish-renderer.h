/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws the ferrofluid with OpenGL. Call every function with the same context current.
 *
 * The mesh's triangles are a few pixels wide, and rasterisers shade whole blocks of pixels for each. So the mesh
 * only records which point of the surface each sample shows, and a second pass lights each sample once. The dish goes
 * on top, and the samples are then averaged into the view. */

#pragma once

#include "goop-dish.h"
#include "goop-ferrofluid-enums.h"

typedef struct _GoopDishRenderer GoopDishRenderer;

typedef struct
{
  GoopFerrofluidStage stage;
  GoopFerrofluidShading shading;
  bool moving; /* another frame follows at once, so a slow driver may take fewer samples */
} GoopDishLook;

GoopDishRenderer *goop_dish_renderer_new (GError **error);

void goop_dish_renderer_free (GoopDishRenderer *self);

/* Gives back all textures and buffers. The next frame makes them again. */
void goop_dish_renderer_release (GoopDishRenderer *self);

/* Replaces the contents of the bound framebuffer with the picture, premultiplied, on a transparent background. */
[[nodiscard]] bool goop_dish_renderer_draw (GoopDishRenderer *self,
                                            const GoopDishShape *shape,
                                            const GoopDishLook *look,
                                            int width,
                                            int height,
                                            GError **error);
