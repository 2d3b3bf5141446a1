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
