/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The baseline: the usual fragment shader, which loops over all balls at each pixel. */

#pragma once

#include <cairo.h>

/* Seconds for a frame of filled inverse-square balls in the current GL context, without reading it back.
 * Afterwards the frame is copied to `surface`, which gives its size. */
double metaball_shader_time (cairo_surface_t *surface, const float *balls, const float *colors, int n_balls);
