/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Preloaded with GTK 4.24 and later. A popover shares its window's record of each frame, and GDK warns when both
 * report on it, even in a program without Goop. That happens on an X server with no compositor, and on Mutter when
 * goop-test-mutter.c asks for a frame. Warnings are fatal in the tests and in the programs that they start, so this
 * drops the warnings about that record and passes on every other. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void
g_log_structured_standard (const char *domain,
                           GLogLevelFlags level,
                           const char *file,
                           const char *line,
                           const char *function,
                           const char *format,
                           ...)
{
  /* Python loads GLib privately, where RTLD_NEXT would not find it. */
  typeof (g_log_structured_standard) *pass_on = dlsym (dlopen ("libglib-2.0.so.0", RTLD_LAZY), __func__);
  va_list arguments;
  char *message;

  va_start (arguments, format);
  if (vasprintf (&message, format, arguments) < 0)
    abort ();
  va_end (arguments);

  if (!(strstr (message, "gdk_frame_timings_") == message && strstr (message, "() called on ")))
    pass_on (domain, level, file, line, function, "%s", message);
  free (message);
}
