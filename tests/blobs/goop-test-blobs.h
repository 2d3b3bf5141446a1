/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-memory.h"
#include "goop-test-gtk.h"
#include "goop.h"

#define RED 0xffff0000u
#define BLUE 0xff0000ffu

/* One pixel of what the widget draws in its next frame. */
static inline guint32
get_pixel (gpointer widget, int x, int y)
{
  cairo_surface_t *picture = goop_test_render_alone (widget);
  guint32 pixel = goop_test_get_pixel (picture, x, y);

  cairo_surface_destroy (picture);
  return pixel;
}

static inline void
wait_for_rest (gpointer widget)
{
  goop_test_wait_until (!goop_test_is_ticking (widget));
}

/* Shows a widget at the top of a page that is `height` tall, in a small window. */
static inline GtkWindow *
show_scrolled (gpointer widget, int height, GtkAdjustment **scroll)
{
  GtkWidget *page =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request", height, NULL);
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", page, NULL);

  gtk_box_append (GTK_BOX (page), widget);
  *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
  return goop_test_show (scrolled, 500, 400);
}

/* The buffers of a widget's first few frames are all that it ever needs. */
static inline void
assert_steady_frames_allocate_nothing (gpointer widget)
{
  gsize before;
  int attempts = 0;

  do
    {
      g_assert_cmpint (attempts++, <, 4);
      before = goop_memory_get_allocations ();
      for (int frame = 0; frame < 20; frame++)
        goop_test_wait_for_frame (widget);
    }
  while (goop_memory_get_allocations () > before);
}
