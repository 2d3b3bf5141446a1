/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns settings into the numbers that the kernels work with. */

#pragma once

#include "goop-compose.h"
#include "goop-filter-settings.h"

/* The blur has room for one axis's scale to be this many times the other's. */
static constexpr int GOOP_MAX_SCALE_RATIO = 2;

/* Fills all of `job` but its grids. */
void goop_filter_plan (const GoopFilterSettings *settings,
                       double scale_x,
                       double scale_y,
                       const GoopColor *one_color,
                       GoopComposeJob *job);

/* A source pixel that is further away than this along either axis changes no bit of the result. */
int goop_filter_find_support (const GoopFilterSettings *settings, double scale);

/* The taps of the halving whose input has been halved `level` times already. */
int goop_filter_count_taps (const GoopComposeJob *job, int level);
