/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <glib-object.h>

G_BEGIN_DECLS

typedef enum
{
  GOOP_ERROR_INVALID_SURFACE,
  GOOP_ERROR_INVALID_VALUE,
  GOOP_ERROR_TOO_LARGE,
  GOOP_ERROR_NO_MEMORY,
} GoopError;

#define GOOP_ERROR (goop_error_quark ())
#define GOOP_TYPE_ERROR (goop_error_get_type ())

GOOP_API
GQuark goop_error_quark (void);

GOOP_API
GType goop_error_get_type (void);

G_END_DECLS
