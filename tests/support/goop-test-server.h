/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the helpers need from a display server. Tests use goop-test-gtk.h instead. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GOOP_TEST_TOUCH_DOWN,
  GOOP_TEST_TOUCH_MOVE,
  GOOP_TEST_TOUCH_UP,
} GoopTestTouch;

/* Points are in the screen's pixels. No call that sends input lets GTK handle it. */
typedef struct
{
  /* Gives the keyboard to a window that has just been drawn, and learns where it is. */
  void (*adopt) (GdkSurface *toplevel);
  graphene_point_t (*get_origin) (GdkSurface *surface);
  cairo_surface_t *(*photograph) (void);

  void (*send_key) (guint keyval, bool pressed);
  void (*send_motion) (graphene_point_t point);
  void (*send_button) (guint button, bool pressed);
  void (*send_touch) (GoopTestTouch phase, graphene_point_t point);

  /* Waits until GDK has read all the input that was sent. */
  void (*sync) (void);
} GoopTestServer;

const GoopTestServer *goop_test_get_x11_server (void);
const GoopTestServer *goop_test_get_mutter_server (void);

static inline const GoopTestServer *
goop_test_get_server (void)
{
  return g_getenv ("WAYLAND_DISPLAY") ? goop_test_get_mutter_server () : goop_test_get_x11_server ();
}
