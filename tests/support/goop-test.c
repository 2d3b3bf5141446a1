/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-test.h"

#include <stdlib.h>

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

/* A condition may change with no event to wake the main loop. */
#define POLL_MILLISECONDS 10

void
goop_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
goop_test_keep_waiting (gint64 start, const char *location, const char *condition)
{
  gboolean expired = FALSE;
  guint timeout;

  if (g_get_monotonic_time () - start > PATIENCE)
    g_error ("%s: gave up waiting for: %s", location, condition);

  timeout = g_timeout_add_once (POLL_MILLISECONDS, raise_flag, &expired);
  g_main_context_iteration (NULL, TRUE);
  if (!expired)
    g_source_remove (timeout);
}

void
goop_test_run_for (guint milliseconds)
{
  gboolean expired = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &expired);
  while (!expired)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
note_delivery (gpointer flag)
{
  raise_flag (flag);
  return G_SOURCE_REMOVE;
}

void
goop_test_deliver_events (void)
{
  gboolean delivered = FALSE;

  /* Events come before a source of this priority, and the frames of a busy animation come after it. */
  g_idle_add_full (G_PRIORITY_DEFAULT + 1, note_delivery, &delivered, NULL);
  goop_test_wait_until (delivered);
}

static void
count_emission (GClosure *closure,
                GValue *result,
                guint n_parameters,
                const GValue *parameters,
                gpointer hint,
                gpointer marshal_data)
{
  *(guint *) closure->data += 1;
}

gulong
goop_test_count_signal (gpointer instance, const char *detailed_signal, guint *count)
{
  /* A closure with a marshaller of its own fits a signal of any signature. */
  GClosure *closure = g_closure_new_simple (sizeof (GClosure), count);

  g_closure_set_marshal (closure, count_emission);
  return g_signal_connect_closure (instance, detailed_signal, closure, FALSE);
}

void
goop_test_release (gpointer object, GDestroyNotify release, const char *location)
{
  gboolean finalized = FALSE;

  if (g_object_is_floating (object))
    g_object_ref_sink (object);

  /* Unlike a weak reference, which dispose clears, object data lasts until finalize. */
  g_object_set_data_full (object, "goop-test-finalized", &finalized, raise_flag);
  release (object);

  for (gint64 start = g_get_monotonic_time (); goop_test_is_pending (finalized);)
    goop_test_keep_waiting (start, location, "the object to be finalized");
}

guint32
goop_test_get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guint8 *row;

  g_assert_cmpint (cairo_image_surface_get_format (surface), ==, CAIRO_FORMAT_ARGB32);
  g_assert_true (x >= 0 && x < cairo_image_surface_get_width (surface));
  g_assert_true (y >= 0 && y < cairo_image_surface_get_height (surface));

  cairo_surface_flush (surface);
  row = cairo_image_surface_get_data (surface) + (gssize) y * cairo_image_surface_get_stride (surface);
  return ((const guint32 *) row)[x];
}

int
goop_test_compare_images (cairo_surface_t *first, cairo_surface_t *second)
{
  int width = cairo_image_surface_get_width (first);
  int height = cairo_image_surface_get_height (first);
  int greatest = 0;

  g_assert_cmpint (cairo_image_surface_get_width (second), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (second), ==, height);
  cairo_surface_flush (first);
  cairo_surface_flush (second);

  for (gssize y = 0; y < height; y++)
    {
      const guint8 *one = cairo_image_surface_get_data (first) + y * cairo_image_surface_get_stride (first);
      const guint8 *other =
          cairo_image_surface_get_data (second) + y * cairo_image_surface_get_stride (second);

      for (int i = 0; i < 4 * width; i++)
        greatest = MAX (greatest, abs (one[i] - other[i]));
    }

  return greatest;
}
