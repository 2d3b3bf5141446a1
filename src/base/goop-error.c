/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-error.h"

/**
 * GoopError:
 * @GOOP_ERROR_INVALID_SURFACE: A surface has the wrong type, format or size, or is in an error state.
 * @GOOP_ERROR_INVALID_VALUE: A number is out of range or not finite.
 * @GOOP_ERROR_TOO_LARGE: A size or a count is past its limit.
 * @GOOP_ERROR_NO_MEMORY: A large buffer could not be allocated.
 *
 * Why something could not be drawn.
 */
G_DEFINE_ENUM_TYPE (GoopError,
                    goop_error,
                    G_DEFINE_ENUM_VALUE (GOOP_ERROR_INVALID_SURFACE, "invalid-surface"),
                    G_DEFINE_ENUM_VALUE (GOOP_ERROR_INVALID_VALUE, "invalid-value"),
                    G_DEFINE_ENUM_VALUE (GOOP_ERROR_TOO_LARGE, "too-large"),
                    G_DEFINE_ENUM_VALUE (GOOP_ERROR_NO_MEMORY, "no-memory"))

/**
 * goop_error_quark:
 *
 * Gets the domain of [error@Goop.Error].
 *
 * Returns: the error domain
 */
GQuark
goop_error_quark (void)
{
  return g_quark_from_static_string ("goop-error-quark");
}
