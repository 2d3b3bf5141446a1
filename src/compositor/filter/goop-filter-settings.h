/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A filter's settings as plain values, and what follows from them in closed form. */

#pragma once

#include "goop-color.h"
#include "goop-filter-enums.h"

/* Lengths are in logical pixels. */
typedef struct
{
  double sigma;
  double sharpness;
  double offset;
  double padding;
  double outline_width;
  GoopColor outline_color;
  GoopComposite composite;
  GoopColorSpace color_space;
} GoopFilterSettings;

static constexpr GoopFilterSettings GOOP_DEFAULT_FILTER_SETTINGS = {
  .sigma = 12,
  .sharpness = 20,
  .offset = 9,
  .padding = -1,
  .outline_color = { 0, 0, 0, 1 },
  .composite = GOOP_COMPOSITE_ATOP,
  .color_space = GOOP_COLOR_SPACE_SRGB,
};

static constexpr double GOOP_MAX_SIGMA = 500;
static constexpr double GOOP_MAX_SHARPNESS = 1000;
static constexpr double GOOP_MAX_OFFSET = 1000;
static constexpr double GOOP_MAX_PADDING = 2000;
static constexpr double GOOP_MAX_OUTLINE_WIDTH = 100;

bool goop_filter_settings_equal (const GoopFilterSettings *a, const GoopFilterSettings *b);

/* The blurred alpha at which the cut is one half. Returns false if no picture has such a contour. */
[[nodiscard]] bool goop_filter_settings_get_contour (const GoopFilterSettings *self, double *level);

double goop_filter_settings_get_reach (const GoopFilterSettings *self);

/* The padding, with -1 resolved. */
double goop_filter_settings_get_padding (const GoopFilterSettings *self);

/* How far away a shape still changes the result. */
double goop_filter_settings_get_influence (const GoopFilterSettings *self);

double goop_filter_settings_get_source_radius (const GoopFilterSettings *self, double radius);

/* A straight edge's blurred alpha, `depth` sigmas inside it: the normal distribution function. */
double goop_edge_alpha (double depth);

/* Its inverse, for an alpha between 0 and 1. */
double goop_edge_depth (double alpha);
