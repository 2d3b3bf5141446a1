/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the properties of all public types share. */

#pragma once

#include <glib-object.h>

/* Each setter emits its own notification, and only when the value changes. */
#define GOOP_PARAM_FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* The core of a setter. Returns whether the field has changed. A value outside the property's range, or NaN, is a
 * critical warning. */
gboolean goop_property_store_double (GParamSpec *property, double *field, double value);
