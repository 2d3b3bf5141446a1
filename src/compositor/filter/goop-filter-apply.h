/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The filter on Cairo surfaces, with scratch memory that all callers share. */

#pragma once

#include "goop-filter-settings.h"

#include <cairo.h>

/* Does what goop_filter_apply() documents. */
[[nodiscard]] bool goop_filter_settings_apply (const GoopFilterSettings *self,
                                               cairo_surface_t *source,
                                               cairo_surface_t *destination,
                                               GError **error);

/* Frees the scratch memory that is kept for the next call. */
void goop_filter_drop_scratch (void);
