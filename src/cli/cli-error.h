/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include <errno.h>
#include <glib.h>

/* Sets `error` from an errno value, and returns false. */
static inline bool
cli_fail_with_errno (int number, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (number), g_strerror (number));
  return false;
}

/* Sets `error` to a message, and returns false. */
static inline bool
cli_fail (const char *message, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, message);
  return false;
}
