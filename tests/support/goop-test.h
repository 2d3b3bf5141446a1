/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What every test needs. Tests of widgets include goop-test-gtk.h instead. */

#pragma once

#include <cairo.h>
#include <glib-object.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* Starts GLib's test harness, with warnings fatal. */
void goop_test_init (int *argc, char ***argv);

/* Runs the main loop until `condition` holds. The test fails if that takes half a minute. */
#define goop_test_wait_until(condition)                                                                      \
  for (gint64 wait_start = g_get_monotonic_time (); goop_test_is_pending (condition);)                       \
  goop_test_keep_waiting (wait_start, G_STRLOC, #condition)

/* Clang takes a plain variable in a loop's condition for one that never changes. */
static inline bool
goop_test_is_pending (bool condition)
{
  return !condition;
}

void goop_test_keep_waiting (gint64 start, const char *location, const char *condition);

/* Runs the main loop for a fixed time. Use it only to show that something does not happen. */
void goop_test_run_for (guint milliseconds);

/* Runs the main loop until it has dispatched the input events that wait, however busy it is with frames. */
void goop_test_deliver_events (void);

/* Adds 1 to `*count` at each emission of a signal such as "clicked" or "notify::sigma". Returns the handler. */
gulong goop_test_count_signal (gpointer instance, const char *detailed_signal, guint *count);

/* Drops a reference, a floating one too, and asserts that it was the last. */
#define goop_test_assert_finalized(object) goop_test_release (object, g_object_unref, G_STRLOC)

void goop_test_release (gpointer object, GDestroyNotify release, const char *location);

/* Asserts that a call gives a critical warning. */
#define goop_test_assert_refused(call)                                                                       \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "*");                                               \
    call;                                                                                                    \
    g_test_assert_expected_messages ();                                                                      \
  }                                                                                                          \
  G_STMT_END

/* A pixel of an ARGB32 image surface, as premultiplied 0xAARRGGBB. */
guint32 goop_test_get_pixel (cairo_surface_t *surface, int x, int y);

/* The greatest difference, from 0 to 255, in any channel of two ARGB32 image surfaces of one size. */
int goop_test_compare_images (cairo_surface_t *first, cairo_surface_t *second);
