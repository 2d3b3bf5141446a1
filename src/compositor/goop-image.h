/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pixels of a Cairo image surface, checked once so that the code behind it need not be. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

/* Cairo's limit for the side of an image surface. */
static constexpr int GOOP_IMAGE_MAX_SIZE = 32767;

/* Premultiplied ARGB32. The pixel of a logical point is point * scale + offset. */
typedef struct
{
  uint8_t *data;
  int width, height;
  gssize stride;
  double scale_x, scale_y;
  double offset_x, offset_y;
} GoopImage;

/* Flushes the surface. Whoever writes to the pixels calls cairo_surface_mark_dirty() afterwards. */
gboolean goop_image_init (GoopImage *image, cairo_surface_t *surface, GError **error);
