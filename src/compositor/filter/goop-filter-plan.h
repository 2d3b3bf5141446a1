/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns settings into the numbers that the kernels work with. */

#pragma once

#include "goop-compose.h"
#include "goop-filter-settings.h"

/* The blur has room for one axis's scale to be this many times the other's. */
static constexpr int GOOP_MAX_SCALE_RATIO = 2;

/* What the maker of a source knows about it, and can save work with. All zeros is any picture. */
typedef struct
{
  const GoopColor *one_color; /* that all of it has, at any alpha; or NULL */

  /* Each of its pixels covers a square of 2^shift of the result's. At most goop_filter_find_source_shift(). */
  int shift;
} GoopSourceHints;

/* Fills all of `job` but its grids. */
void goop_filter_plan (const GoopFilterSettings *settings,
                       double scale_x,
                       double scale_y,
                       GoopSourceHints hints,
                       GoopComposeJob *job);

/* A source that is only blurred, and not shown, may be drawn this much coarser. */
int goop_filter_find_source_shift (const GoopFilterSettings *settings, double scale);

/* Some source pixels change no bit of the result beyond their bounds, grown by `margin` and then to whole cells. */
typedef struct
{
  int margin;
  int cell;
} GoopSupport;

GoopSupport goop_filter_find_support (const GoopFilterSettings *settings, double scale, int source_shift);

/* The taps of the halving whose input has been halved `level` times already. */
int goop_filter_count_taps (const GoopComposeJob *job, int level);
