/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Discs and pills, drawn straight into an image. */

#pragma once

#include "goop-color.h"

/* Every point within `radius` of the segment from start to end: a disc if the two are the same. */
typedef struct
{
  float start_x, start_y;
  float end_x, end_y;
  float radius;
  GoopColor color;
} GoopShape;
