/* SPDX-License-Identifier: LGPL-2.1-or-later */

#define _GNU_SOURCE

#include "goop-test-gtk.h"

#include <X11/extensions/XInput2.h>
#include <dlfcn.h>

static gboolean as_finger;

/* Xvfb has no touchscreen. This stands in for Xlib's function, and hands GTK the pointer's events as a finger's,
 * which have the same structure. */
Bool
XGetEventData (Display *display, XGenericEventCookie *cookie)
{
  Bool (*get_event_data) (Display *, XGenericEventCookie *) = dlsym (RTLD_NEXT, "XGetEventData");
  Bool found = get_event_data (display, cookie);
  static gboolean is_down;
  static int sequence;
  XIDeviceEvent *event = cookie->data;
  int input_extension, unused;

  if (!found || !as_finger ||
      !XQueryExtension (display, "XInputExtension", &input_extension, &unused, &unused) ||
      cookie->extension != input_extension)
    return found;

  if (event->evtype == XI_Enter || event->evtype == XI_Leave || (event->evtype == XI_Motion && !is_down))
    cookie->evtype = event->evtype = XI_RawMotion;
  else if (event->evtype == XI_ButtonPress || event->evtype == XI_ButtonRelease || event->evtype == XI_Motion)
    {
      int type = event->evtype == XI_Motion ? XI_TouchUpdate : is_down ? XI_TouchEnd : XI_TouchBegin;

      is_down = type != XI_TouchEnd;
      sequence += type == XI_TouchBegin;
      cookie->evtype = event->evtype = type;
      event->detail = sequence;
      event->flags = XITouchEmulatingPointer;
    }

  return found;
}

void
goop_test_set_finger (gboolean is_finger)
{
  as_finger = is_finger;
}
