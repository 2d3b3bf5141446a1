/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What is drawn for droplets that were laid in level rows and have not moved. Their last row is short, and they leave
 * gaps at walls and obstacles, where a liquid that had settled would not. */

#pragma once

#include "goop-particles.h"

/* Replaces `count` such positions with a lattice that has the same level and goes on through the walls for `reach`.
 * Returns the new count, or 0, with nothing changed, if they are a single row or it would exceed `capacity`. */
gsize goop_still_liquid_lay (const GoopParticleSettings *settings,
                             float down_x,
                             float down_y,
                             float reach,
                             float *positions,
                             gsize count,
                             gsize capacity);
