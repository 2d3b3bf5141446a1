/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes goo translucent after the cut, which would eat a shape that was translucent before it.
 *
 * Where shapes differ in opacity, they go through the filter a second time, in colours that stand for their opacities.
 * That gives an opacity map: green is the goo's alpha, red is that times its opacity, and blue is the outline's alpha. */

#pragma once

#include "goop-color.h"
#include "goop-grid.h"

/* The pixel with which a shape is drawn into a map, given the one with which it was drawn into the picture. */
uint32_t goop_opacity_map_get_pixel (uint32_t pixel, float opacity);

/* The colour of the outline in a map. */
GoopColor goop_opacity_map_get_outline (GoopColor outline);

/* Fades the goo of a picture by a map with the same bounds, and leaves its outline as it is. */
void goop_opacity_apply_map (const GoopGrid *picture, const GoopGrid *map, GoopColor outline);

/* Fades all of a picture. */
void goop_opacity_apply (const GoopGrid *picture, float opacity);

/* A drawing has no list of shapes, so it comes with a second drawing of the same bounds, its coverage. The alpha of
 * that is the shapes' as if they were opaque. Its red is a limit on their opacity, so that translucent shapes can
 * overlap without getting darker.
 *
 * This gives the picture the coverage's alpha, and moves its own into the red of `coverage`. The filter is linear in
 * colour, so both can then go through it. */
void goop_opacity_take_out (const GoopGrid *picture, const GoopGrid *coverage);

/* Makes the red of `alphas` the picture's alpha again. */
void goop_opacity_put_back (const GoopGrid *picture, const GoopGrid *alphas);
