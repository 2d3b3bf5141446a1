/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keys and pointer events, made by the X server's test extension. */

#include "goop-test-gtk.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

/* GTK 4.18 deprecated its X11 backend, and only that backend can name the server and a surface's window. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static Display *
get_server (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_server_window (GdkSurface *surface)
{
  return gdk_x11_surface_get_xid (surface);
}

G_GNUC_END_IGNORE_DEPRECATIONS

static gboolean
note_delivery (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
deliver_events (void)
{
  gboolean delivered = FALSE;

  XSync (get_server (), False);
  goop_test_wait_until (XPending (get_server ()) == 0);

  /* Events come before a source of this priority, and the frames of a busy animation come after it. */
  g_idle_add_full (GDK_PRIORITY_EVENTS + 1, note_delivery, &delivered, NULL);
  goop_test_wait_until (delivered);
}

static void
send_key (guint keyval, gboolean pressed)
{
  KeyCode keycode = XKeysymToKeycode (get_server (), keyval);

  g_assert_cmpuint (keycode, !=, 0);
  XTestFakeKeyEvent (get_server (), keycode, pressed, CurrentTime);
}

static void
send_modifiers (GdkModifierType modifiers, gboolean pressed)
{
  if (modifiers & GDK_SHIFT_MASK)
    send_key (GDK_KEY_Shift_L, pressed);
  if (modifiers & GDK_CONTROL_MASK)
    send_key (GDK_KEY_Control_L, pressed);
  if (modifiers & GDK_ALT_MASK)
    send_key (GDK_KEY_Alt_L, pressed);
}

void
goop_test_press_key (guint keyval, GdkModifierType modifiers)
{
  /* The release goes out with the press, or a slow handler would let the key repeat. */
  send_modifiers (modifiers, TRUE);
  send_key (keyval, TRUE);
  send_key (keyval, FALSE);
  send_modifiers (modifiers, FALSE);
  deliver_events ();
}

void
goop_test_set_key (guint keyval, gboolean pressed)
{
  send_key (keyval, pressed);
  deliver_events ();
}

void
goop_test_move_pointer (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autoptr (GdkSurface) surface = g_object_ref (gtk_native_get_surface (native));
  g_autoptr (GdkFrameClock) clock = g_object_ref (gdk_surface_get_frame_clock (surface));
  int scale = gdk_surface_get_scale_factor (surface);
  graphene_point_t point = GRAPHENE_POINT_INIT ((float) x, (float) y);
  double shadow_x, shadow_y;
  int screen_x, screen_y;
  guint n_flushes = 0;
  gulong handler;
  Window child;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &point));
  gtk_native_get_surface_transform (native, &shadow_x, &shadow_y);
  XTranslateCoordinates (get_server (), get_server_window (surface), DefaultRootWindow (get_server ()),
                         (int) floor ((point.x + shadow_x) * scale),
                         (int) floor ((point.y + shadow_y) * scale), &screen_x, &screen_y, &child);
  XTestFakeMotionEvent (get_server (), -1, screen_x, screen_y, CurrentTime);
  deliver_events ();

  /* GTK holds motion back until the frame clock asks for it. */
  handler = goop_test_count_signal (clock, "flush-events", &n_flushes);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  goop_test_wait_until (n_flushes > 0 || !gdk_surface_get_mapped (surface));
  g_signal_handler_disconnect (clock, handler);

  if (gdk_surface_get_mapped (surface))
    goop_test_wait_for_frame (GTK_WIDGET (native));
}

void
goop_test_hover (GtkWidget *widget)
{
  goop_test_move_pointer (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0);
}

void
goop_test_park_pointer (void)
{
  XTestFakeMotionEvent (get_server (), -1, G_MAXINT16, G_MAXINT16, CurrentTime);
  deliver_events ();
}

void
goop_test_set_button (guint button, gboolean pressed)
{
  XTestFakeButtonEvent (get_server (), button, pressed, CurrentTime);
  deliver_events ();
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
