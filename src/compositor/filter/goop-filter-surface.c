/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The filter on Cairo surfaces. No other file of the filter needs Cairo, so goop-filter starts without loading it. */

#include "goop-error.h"
#include "goop-filter-run.h"
#include "goop-i18n.h"

#include <math.h>

/**
 * goop_filter_apply:
 * @self: a filter
 * @source: an ARGB32 image surface
 * @destination: an ARGB32 image surface of the same size, which may be @source
 * @error: return location for an error
 *
 * Replaces every pixel of @destination with the filtered @source.
 *
 * The surface is the filter region: beyond it lies transparent black. Lengths
 * are multiplied by the device scale of @source.
 *
 * It takes at most twice the picture's size plus 1 MB of scratch memory, which
 * is kept for the next call until the filter is finalized.
 *
 * Returns: whether it succeeded; if not, @destination is as it was
 */
gboolean
goop_filter_apply (GoopFilter *self, cairo_surface_t *source, cairo_surface_t *destination, GError **error)
{
  GoopImage input;
  GoopImage output;

  g_return_val_if_fail (GOOP_IS_FILTER (self), FALSE);
  g_return_val_if_fail (source != NULL && destination != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (!goop_image_init (&input, source, error) || !goop_image_init (&output, destination, error))
    return FALSE;

  if (input.width != output.width || input.height != output.height)
    {
      g_set_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE,
                   _ ("The source is %d × %d pixels, but the destination is %d × %d"), input.width,
                   input.height, output.width, output.height);
      return FALSE;
    }

  GoopRect bounds = { 0, 0, input.width, input.height };
  GoopGrid from = goop_grid_for_pixels (input.data, bounds, input.stride);
  GoopGrid to = goop_grid_for_pixels (output.data, bounds, output.stride);
  gboolean done =
      goop_filter_apply_to_grid (self, fabs (input.scale_x), fabs (input.scale_y), &from, &to, error);

  cairo_surface_mark_dirty (destination);
  return done;
}
