/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keys, pointer events and touches, in the same way on each display server. */

#include "goop-test-gtk.h"
#include "goop-test-server.h"

gboolean
goop_test_is_on_mutter (void)
{
  return goop_test_get_server () != goop_test_get_x11_server ();
}

void
goop_test_sync (void)
{
  goop_test_get_server ()->sync ();
  goop_test_deliver_events ();
}

static void
send_modifiers (GdkModifierType modifiers, bool pressed)
{
  const GoopTestServer *server = goop_test_get_server ();

  if (modifiers & GDK_SHIFT_MASK)
    server->send_key (GDK_KEY_Shift_L, pressed);
  if (modifiers & GDK_CONTROL_MASK)
    server->send_key (GDK_KEY_Control_L, pressed);
  if (modifiers & GDK_ALT_MASK)
    server->send_key (GDK_KEY_Alt_L, pressed);
}

void
goop_test_press_key (guint keyval, GdkModifierType modifiers)
{
  /* The release goes out with the press, or a slow handler would let the key repeat. */
  send_modifiers (modifiers, true);
  goop_test_get_server ()->send_key (keyval, true);
  goop_test_get_server ()->send_key (keyval, false);
  send_modifiers (modifiers, false);
  goop_test_sync ();
}

void
goop_test_set_key (guint keyval, gboolean pressed)
{
  goop_test_get_server ()->send_key (keyval, pressed);
  goop_test_sync ();
}

graphene_point_t
goop_test_locate (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  graphene_point_t origin = goop_test_get_server ()->get_origin (surface);
  graphene_point_t point = GRAPHENE_POINT_INIT ((float) x, (float) y);
  int scale = gdk_surface_get_scale_factor (surface);
  double shadow_x, shadow_y;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &point));
  gtk_native_get_surface_transform (native, &shadow_x, &shadow_y);
  return GRAPHENE_POINT_INIT ((float) (origin.x + (point.x + shadow_x) * scale),
                              (float) (origin.y + (point.y + shadow_y) * scale));
}

/* GTK holds motion back until the frame clock asks for it. */
static void
deliver_motion (GtkWidget *widget)
{
  g_autoptr (GtkWidget) native = g_object_ref (GTK_WIDGET (gtk_widget_get_native (widget)));
  g_autoptr (GdkSurface) surface = g_object_ref (gtk_native_get_surface (GTK_NATIVE (native)));
  g_autoptr (GdkFrameClock) clock = g_object_ref (gdk_surface_get_frame_clock (surface));
  guint n_flushes = 0;
  gulong handler;

  goop_test_sync ();
  handler = goop_test_count_signal (clock, "flush-events", &n_flushes);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  goop_test_wait_until (n_flushes > 0 || !gdk_surface_get_mapped (surface));
  g_signal_handler_disconnect (clock, handler);

  if (gdk_surface_get_mapped (surface))
    goop_test_wait_for_frame (native);
}

void
goop_test_move_pointer (GtkWidget *widget, double x, double y)
{
  goop_test_get_server ()->send_motion (goop_test_locate (widget, x, y));
  deliver_motion (widget);
}

void
goop_test_hover (GtkWidget *widget)
{
  goop_test_move_pointer (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0);
}

void
goop_test_park_pointer (void)
{
  goop_test_get_server ()->send_motion (GRAPHENE_POINT_INIT (G_MAXINT16, G_MAXINT16));
  goop_test_sync ();
}

void
goop_test_set_button (guint button, gboolean pressed)
{
  goop_test_get_server ()->send_button (button, pressed);
  goop_test_sync ();
}

static void
click (void)
{
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

void
goop_test_click (GtkWidget *widget)
{
  goop_test_hover (widget);
  click ();
}

void
goop_test_click_at (GtkWidget *widget, double x, double y)
{
  goop_test_move_pointer (widget, x, y);
  click ();
}

void
goop_test_touch_down (GtkWidget *widget, double x, double y)
{
  goop_test_get_server ()->send_touch (GOOP_TEST_TOUCH_DOWN, goop_test_locate (widget, x, y));
  goop_test_sync ();
}

void
goop_test_touch_move (GtkWidget *widget, double x, double y)
{
  goop_test_get_server ()->send_touch (GOOP_TEST_TOUCH_MOVE, goop_test_locate (widget, x, y));
  deliver_motion (widget);
}

void
goop_test_touch_up (void)
{
  goop_test_get_server ()->send_touch (GOOP_TEST_TOUCH_UP, GRAPHENE_POINT_INIT (0, 0));
  goop_test_sync ();
}

void
goop_test_tap (GtkWidget *widget)
{
  goop_test_tap_at (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0);
}

void
goop_test_tap_at (GtkWidget *widget, double x, double y)
{
  /* GTK gets both events at once, so no timeout can pass between them. */
  goop_test_get_server ()->send_touch (GOOP_TEST_TOUCH_DOWN, goop_test_locate (widget, x, y));
  goop_test_touch_up ();
}
