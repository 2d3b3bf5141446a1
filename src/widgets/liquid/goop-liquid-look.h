/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A renderer's properties, in the form that the compositor takes. */

#pragma once

#include "goop-liquid-frame.h"
#include "goop-liquid-renderer.h"
#include "goop-rgba.h"

static inline GoopLiquidLook
goop_liquid_look_from_renderer (GoopLiquidRenderer *renderer)
{
  return (GoopLiquidLook) {
    .radius = goop_liquid_renderer_get_radius (renderer),
    .color = goop_color_from_rgba (goop_liquid_renderer_get_color (renderer)),
    .meniscus_color = goop_color_from_rgba (goop_liquid_renderer_get_meniscus_color (renderer)),
    .meniscus_width = goop_liquid_renderer_get_meniscus_width (renderer),
  };
}
