/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-filter-enums.h"

/**
 * GoopComposite:
 * @GOOP_COMPOSITE_ATOP: The source shows where there is goo, so shapes keep their colours.
 * @GOOP_COMPOSITE_OVER: All of the source shows, above the goo.
 * @GOOP_COMPOSITE_NONE: Only the goo shows, in blurred colours.
 *
 * How the original shapes are drawn on top of the goo.
 */
G_DEFINE_ENUM_TYPE (GoopComposite,
                    goop_composite,
                    G_DEFINE_ENUM_VALUE (GOOP_COMPOSITE_ATOP, "atop"),
                    G_DEFINE_ENUM_VALUE (GOOP_COMPOSITE_OVER, "over"),
                    G_DEFINE_ENUM_VALUE (GOOP_COMPOSITE_NONE, "none"))

/**
 * GoopColorSpace:
 * @GOOP_COLOR_SPACE_SRGB: Colours mix as they are stored.
 * @GOOP_COLOR_SPACE_LINEAR_RGB: Colours mix as light does, which is SVG's default.
 *
 * The space in which colours mix.
 */
G_DEFINE_ENUM_TYPE (GoopColorSpace,
                    goop_color_space,
                    G_DEFINE_ENUM_VALUE (GOOP_COLOR_SPACE_SRGB, "srgb"),
                    G_DEFINE_ENUM_VALUE (GOOP_COLOR_SPACE_LINEAR_RGB, "linear-rgb"))
