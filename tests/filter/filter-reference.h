/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The filter in plain double precision, with no shortcut. */

#pragma once

#include "goop-filter-settings.h"

#include <cairo.h>

typedef struct _Reference Reference;

Reference *reference_new (const GoopFilterSettings *filter, cairo_surface_t *source);

/* The greatest difference from it in any channel of `result`, in 1/255. */
double reference_compare (const Reference *self, cairo_surface_t *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, g_free)

/* Both at once. */
double
reference_measure_error (const GoopFilterSettings *filter, cairo_surface_t *source, cairo_surface_t *result);

/* The greatest that the library promises. */
double reference_get_tolerance (const GoopFilterSettings *filter);
