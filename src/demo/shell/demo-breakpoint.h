/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells the widgets inside it when they are short of width, so that they can rearrange themselves.
 *
 *   threshold   the least width in pixels that is not narrow
 *   narrow      read-only: whether it has less than that
 *
 * It holds one child, and asks for no size itself. Otherwise a wide arrangement would stop the window from ever
 * becoming narrow. The window must therefore request a minimum size of its own. */

#pragma once

#include <gtk/gtk.h>

#define DEMO_TYPE_BREAKPOINT (demo_breakpoint_get_type ())

G_DECLARE_FINAL_TYPE (DemoBreakpoint, demo_breakpoint, DEMO, BREAKPOINT, GtkWidget)

gboolean demo_breakpoint_is_narrow (DemoBreakpoint *self);
