/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keys and pointer events, made by the X server's test extension. */

#include "goop-test-server.h"
#include "goop-test.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

/* GTK 4.18 deprecated its X11 backend, and only that backend can name the server and a surface's window. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_window (GdkSurface *surface)
{
  return gdk_x11_surface_get_xid (surface);
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void
sync_input (void)
{
  XSync (get_display (), False);
  goop_test_wait_until (XPending (get_display ()) == 0);
}

static void
adopt (GdkSurface *toplevel)
{
  /* With no window manager, only a window that is already on the screen can take the keyboard. */
  gdk_toplevel_focus (GDK_TOPLEVEL (toplevel), GDK_CURRENT_TIME);
}

static graphene_point_t
get_origin (GdkSurface *surface)
{
  Window child;
  int x, y;

  XTranslateCoordinates (get_display (), get_window (surface), DefaultRootWindow (get_display ()), 0, 0, &x,
                         &y, &child);
  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static cairo_surface_t *
photograph (void)
{
  Screen *screen = DefaultScreenOfDisplay (get_display ());
  int width = WidthOfScreen (screen), height = HeightOfScreen (screen);
  XImage *image =
      XGetImage (get_display (), RootWindowOfScreen (screen), 0, 0, width, height, AllPlanes, ZPixmap);
  cairo_surface_t *result = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (result);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *pixels++ = 0xff000000 | (guint32) XGetPixel (image, x, y);

  XDestroyImage (image);
  cairo_surface_mark_dirty (result);
  return result;
}

/* Puts a symbol that the keyboard lacks, such as a letter of another script, on a key that has none. */
static KeyCode
add_key (KeySym symbol)
{
  int first, last;

  XDisplayKeycodes (get_display (), &first, &last);
  for (int keycode = last; keycode >= first; keycode--)
    if (XkbKeycodeToKeysym (get_display (), keycode, 0, 0) == NoSymbol &&
        XkbKeycodeToKeysym (get_display (), keycode, 0, 1) == NoSymbol)
      {
        XChangeKeyboardMapping (get_display (), keycode, 1, &symbol, 1);
        return keycode;
      }

  g_assert_not_reached ();
}

static void
send_key (guint keyval, bool pressed)
{
  KeyCode keycode = XKeysymToKeycode (get_display (), keyval);

  if (keycode == 0)
    {
      keycode = add_key (keyval);
      sync_input ();
    }

  XTestFakeKeyEvent (get_display (), keycode, pressed, CurrentTime);
}

static void
send_motion (graphene_point_t point)
{
  XTestFakeMotionEvent (get_display (), -1, (int) floorf (point.x), (int) floorf (point.y), CurrentTime);
}

static void
send_button (guint button, bool pressed)
{
  XTestFakeButtonEvent (get_display (), button, pressed, CurrentTime);
}

static void
send_touch (GoopTestTouch phase, graphene_point_t point)
{
  g_error ("The X server has no touchscreen. Run this case under with-display --mutter.");
}

const GoopTestServer *
goop_test_get_x11_server (void)
{
  static const GoopTestServer server = { adopt,       get_origin,  photograph, send_key,
                                         send_motion, send_button, send_touch, sync_input };

  return &server;
}
