/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From a menu's settings and surroundings to what the pure layout is asked for. */

#pragma once

#include "goop-menu-level.h"

/* The layout of the top level. A floating hub is moved as far as it takes for all of `top` to fit round it. */
GoopLayout goop_dial_layout_plan (const GoopMenuPlace *place, GoopMenuLevel *top, const GoopBounds *window);

/* The panes round the anchor that a dial should stay in if it can, as GoopBounds, from the inside out. */
GArray *goop_dial_layout_list_panes (const GoopMenuPlace *place, const GoopBounds *window);
