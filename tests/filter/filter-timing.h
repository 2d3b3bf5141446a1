/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Times goop_filter_apply() and memcpy() on the same pictures. */

#pragma once

#include "filter-pictures.h"
#include "goop-filter.h"

/* Two sources alternate, so that no cache holds a frame that a real program would not have there. */
typedef struct
{
  GoopFilter *filter;
  cairo_surface_t *sources[2];
  cairo_surface_t *result;
} Trial;

void trial_init (Trial *trial, PictureKind kind, int width, int height, double scale, double sigma);

/* A GoopBenchFunc that filters each of a trial's sources. */
void trial_filter_both (gpointer data);

void trial_clear (Trial *trial);

/* Leaves the filter of the first source in the result. */
double trial_time_filter (Trial *trial);

double trial_time_memcpy (Trial *trial);
