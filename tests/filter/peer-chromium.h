/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The same filter as an SVG <filter> in headless Chromium, on the CPU. */

#pragma once

#include "goop-filter.h"

typedef struct
{
  GoopFilter *filter;
  cairo_surface_t *source;
  gboolean wants_result;

  double seconds; /* for a frame, in the best round */
  cairo_surface_t *result;
} ChromiumCase;

/* Runs all cases in one browser. Returns FALSE, having done nothing, if chromium is not on PATH. */
gboolean peer_chromium_run (ChromiumCase *cases, gsize n_cases);
