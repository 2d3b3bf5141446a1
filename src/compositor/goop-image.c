/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-image.h"

#include "goop-error.h"
#include "goop-i18n.h"

#include <math.h>

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE, _ ("Cannot use the surface: %s"), reason);
  return FALSE;
}

gboolean
goop_image_init (GoopImage *image, cairo_surface_t *surface, GError **error)
{
  /* A finished surface has no error status, and may still point at pixels that are gone. A context tells. */
  cairo_t *probe = cairo_create (surface);
  cairo_status_t status = cairo_status (probe);

  cairo_destroy (probe);
  if (status != CAIRO_STATUS_SUCCESS)
    return refuse (error, cairo_status_to_string (status));

  cairo_surface_flush (surface);

  /* A subsurface reports the type of its target, but has no format. */
  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE ||
      cairo_image_surface_get_format (surface) != CAIRO_FORMAT_ARGB32)
    return refuse (error, _ ("it is not an ARGB32 image surface"));

  image->data = cairo_image_surface_get_data (surface);
  image->width = cairo_image_surface_get_width (surface);
  image->height = cairo_image_surface_get_height (surface);
  image->stride = cairo_image_surface_get_stride (surface);
  cairo_surface_get_device_scale (surface, &image->scale_x, &image->scale_y);
  cairo_surface_get_device_offset (surface, &image->offset_x, &image->offset_y);

  if (!isnormal (image->scale_x) || !isnormal (image->scale_y) || !isfinite (image->offset_x) ||
      !isfinite (image->offset_y))
    return refuse (error, _ ("its device scale or offset is not finite"));

  return TRUE;
}
