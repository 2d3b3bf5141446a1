/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <glib-object.h>

G_BEGIN_DECLS

typedef enum
{
  GOOP_COMPOSITE_ATOP,
  GOOP_COMPOSITE_OVER,
  GOOP_COMPOSITE_NONE,
} GoopComposite;

typedef enum
{
  GOOP_COLOR_SPACE_SRGB,
  GOOP_COLOR_SPACE_LINEAR_RGB,
} GoopColorSpace;

#define GOOP_TYPE_COMPOSITE (goop_composite_get_type ())
#define GOOP_TYPE_COLOR_SPACE (goop_color_space_get_type ())

GOOP_API
GType goop_composite_get_type (void);

GOOP_API
GType goop_color_space_get_type (void);

G_END_DECLS
