/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Seeded source pictures for the filter's tests and benchmarks. */

#pragma once

#include "goop-test.h"

typedef enum
{
  PICTURE_DISCS,
  PICTURE_SWARM,
  PICTURE_HAZE,
  PICTURE_NIGHT,
  PICTURE_STRIPES,
  PICTURE_NOISE,
  PICTURE_SOLID,
  PICTURE_SPECK,
  PICTURE_BOXES,
  N_TEST_PICTURES,
  PICTURE_MENU = N_TEST_PICTURES,
  PICTURE_TEXT, /* needs fonts */
} PictureKind;

/* A surface full of old data, with `spare_pixels` after each row but the last. It lies against a page that
 * cannot be touched: after its end or, with `guard_start`, before its start. */
cairo_surface_t *picture_new_guarded (int width, int height, int spare_pixels, gboolean guard_start);

/* Replaces all of a surface. Shapes grow with its device scale. */
void picture_draw (cairo_surface_t *surface, PictureKind kind, guint32 seed);

cairo_surface_t *picture_new (PictureKind kind, int width, int height, double scale, guint32 seed);

/* Whether no channel of any pixel is above its alpha. */
gboolean picture_is_premultiplied (cairo_surface_t *surface);
