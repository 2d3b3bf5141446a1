/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One picture of a liquid, for the renderer and for the widget, which has scratch memory of its own. */

#pragma once

#include "goop-color.h"
#include "goop-memory.h"

#include <cairo.h>

/* A droplet's field ends this many radii from its centre. */
static constexpr int GOOP_DROPLET_REACH = 5;

typedef struct
{
  double radius;
  GoopColor color;
  GoopColor meniscus_color;
  double meniscus_width;
} GoopLiquidLook;

typedef struct
{
  const float *positions; /* x and y of each */
  const float *tints;     /* or NULL */
  gsize count;
} GoopDroplets;

/* Replaces every pixel of an ARGB32 image surface. After an error it is as it was. */
[[nodiscard]] bool goop_liquid_frame_draw (const GoopLiquidLook *look,
                                           GoopScratch *scratch,
                                           cairo_surface_t *surface,
                                           const GoopDroplets *droplets,
                                           GError **error);
