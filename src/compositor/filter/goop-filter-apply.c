/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-filter-apply.h"

#include "goop-error.h"
#include "goop-filter-run.h"
#include "goop-i18n.h"

#include <math.h>
#include <stdatomic.h>

/* A call takes it and puts it back. There is no lock, which a forked child could find held for ever. */
static GoopScratch *_Atomic kept_scratch;

static void
keep_scratch (GoopScratch *scratch)
{
  g_autofree GoopScratch *previous = atomic_exchange (&kept_scratch, scratch);

  if (previous)
    goop_scratch_clear (previous);
}

void
goop_filter_drop_scratch (void)
{
  keep_scratch (NULL);
}

bool
goop_filter_settings_apply (const GoopFilterSettings *self,
                            cairo_surface_t *source,
                            cairo_surface_t *destination,
                            GError **error)
{
  GoopImage input;
  GoopImage output;

  if (!goop_image_init (&input, source, error) || !goop_image_init (&output, destination, error))
    return false;

  if (input.width != output.width || input.height != output.height)
    {
      g_set_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE,
                   _ ("The source is %d × %d pixels, but the destination is %d × %d"), input.width,
                   input.height, output.width, output.height);
      return false;
    }

  GoopRect bounds = { 0, 0, input.width, input.height };
  GoopGrid from = goop_grid_for_pixels (input.data, bounds, input.stride);
  GoopGrid to = goop_grid_for_pixels (output.data, bounds, output.stride);
  GoopScratch *scratch = atomic_exchange (&kept_scratch, NULL);

  if (!scratch)
    scratch = g_new0 (GoopScratch, 1);

  bool done = goop_filter_run (self, fabs (input.scale_x), fabs (input.scale_y), (GoopSourceHints){}, &from,
                               &to, scratch, error);

  keep_scratch (scratch);
  cairo_surface_mark_dirty (destination);
  return done;
}
