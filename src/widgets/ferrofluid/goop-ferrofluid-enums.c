/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ferrofluid-enums.h"

/**
 * GoopFerrofluidStage:
 * @GOOP_FERROFLUID_STAGE_PARTICLES: a dot for each particle, in a flat dish
 * @GOOP_FERROFLUID_STAGE_HEIGHT_MAP: the height map in a flat dish, from black at 0 to white at 1
 * @GOOP_FERROFLUID_STAGE_NORMALS: the displaced surface, with the x, y and z of its normal as red, green and blue
 * @GOOP_FERROFLUID_STAGE_SHADED: the finished picture
 *
 * Which step of the drawing a [class@Ferrofluid] shows.
 */
G_DEFINE_ENUM_TYPE (GoopFerrofluidStage,
                    goop_ferrofluid_stage,
                    G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_STAGE_PARTICLES, "particles"),
                    G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_STAGE_HEIGHT_MAP, "height-map"),
                    G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_STAGE_NORMALS, "normals"),
                    G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_STAGE_SHADED, "shaded"))

/**
 * GoopFerrofluidShading:
 * @GOOP_FERROFLUID_SHADING_NONE: no light: a black silhouette
 * @GOOP_FERROFLUID_SHADING_SPECULAR: the highlight of a small lamp
 * @GOOP_FERROFLUID_SHADING_ENVIRONMENT: the reflection of a studio's soft boxes
 * @GOOP_FERROFLUID_SHADING_FRESNEL: more light where the surface is seen at a grazing angle
 * @GOOP_FERROFLUID_SHADING_IRIDESCENCE: the colours of an oily film
 * @GOOP_FERROFLUID_SHADING_ALL: all four kinds
 *
 * The kinds of lighting on a [class@Ferrofluid].
 */
G_DEFINE_FLAGS_TYPE (GoopFerrofluidShading,
                     goop_ferrofluid_shading,
                     G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_SHADING_NONE, "none"),
                     G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_SHADING_SPECULAR, "specular"),
                     G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_SHADING_ENVIRONMENT, "environment"),
                     G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_SHADING_FRESNEL, "fresnel"),
                     G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_SHADING_IRIDESCENCE, "iridescence"),
                     G_DEFINE_ENUM_VALUE (GOOP_FERROFLUID_SHADING_ALL, "all"))
