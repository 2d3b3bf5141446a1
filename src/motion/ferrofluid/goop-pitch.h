/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How much a sound excites the ferrofluid: the higher its pitch in octaves, the more. */

#pragma once

#include <glib.h>

/* `levels` are in decibels below full scale, at even steps from 0 Hz to `top_frequency`. A level that is NaN
 * counts as silence. The result is 0 at 110 Hz and 1 at 3520 Hz, and fades to 0 for a sound that is faint or has
 * no tone in it. */
double goop_pitch_get_excitement (const float *levels, gsize n_levels, double top_frequency);
