/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A picture is a VipsImage in memory: upright, with straight RGBA in 8 or 16 bits, and with its frames one below the
 * other. Its colours are in its profile, or in sRGB if it has none. */

#pragma once

#include <vips/vips.h>

typedef VipsImage CliImage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliImage, g_object_unref)

/* In pixels a millimetre. libvips gives this, 72 dpi, to most files that state no density. */
static constexpr double CLI_DEFAULT_DENSITY = 72 / 25.4;

/* Replaces `*image` with what a libvips call makes of it, and tells whether that worked. The call's own arguments
 * follow, ending in NULL. */
#define CLI_APPLY(image, call, ...)                                                                          \
  ({                                                                                                         \
    VipsImage *applied = NULL;                                                                               \
    call (*(image), &applied, __VA_ARGS__) == 0 && cli_image_take ((image), applied);                        \
  })

/* Replaces `*image` with `other`, unless that is NULL after a failure. */
static inline bool
cli_image_take (VipsImage **image, VipsImage *other)
{
  if (!other)
    return false;

  g_object_unref (*image);
  *image = other;
  return true;
}

static inline bool
cli_image_has (VipsImage *image, const char *field)
{
  return vips_image_get_typeof (image, field) != 0;
}

static inline bool
cli_image_is_deep (const VipsImage *image)
{
  return image->BandFmt == VIPS_FORMAT_USHORT;
}

static inline int
cli_image_count_frames (VipsImage *image)
{
  return image->Ysize / vips_image_get_page_height (image);
}

/* Whether the name of the libvips call that read it begins with `format`, such as "gif". */
static inline bool
cli_image_came_from (VipsImage *image, const char *format)
{
  const char *loader;

  return vips_image_get_string (image, VIPS_META_LOADER, &loader) == 0 && g_str_has_prefix (loader, format);
}

/* The least and the greatest alpha of a picture, out of 255. */
static inline void
cli_picture_measure_alpha (const VipsImage *picture, int *least, int *greatest)
{
  gsize n_samples = VIPS_IMAGE_N_PELS (picture) * 4;
  bool is_deep = cli_image_is_deep (picture);
  int low = 255;
  int high = 0;

  for (gsize i = 3; i < n_samples && (low > 0 || high < 255); i += 4)
    {
      int alpha = is_deep ? ((const guint16 *) picture->data)[i] >> 8 : picture->data[i];

      low = MIN (low, alpha);
      high = MAX (high, alpha);
    }

  *least = low;
  *greatest = high;
}
