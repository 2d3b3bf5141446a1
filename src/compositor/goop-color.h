/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <glib-object.h>

G_BEGIN_DECLS

typedef struct _GoopColor GoopColor;

struct _GoopColor
{
  float red;
  float green;
  float blue;
  float alpha;
};

#define GOOP_TYPE_COLOR (goop_color_get_type ())

GOOP_API
GType goop_color_get_type (void);

GOOP_API
GoopColor *goop_color_new (float red, float green, float blue, float alpha);

GOOP_API
GoopColor *goop_color_copy (const GoopColor *self);

GOOP_API
void goop_color_free (GoopColor *self);

GOOP_API
gboolean goop_color_equal (const GoopColor *self, const GoopColor *other);

GOOP_API
gboolean goop_color_parse (GoopColor *self, const char *text);

GOOP_API
char *goop_color_to_string (const GoopColor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopColor, goop_color_free)

G_END_DECLS
