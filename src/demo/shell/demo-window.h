/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "demo-page.h"

#define DEMO_TYPE_WINDOW (demo_window_get_type ())

G_DECLARE_FINAL_TYPE (DemoWindow, demo_window, DEMO, WINDOW, GtkApplicationWindow)

DemoWindow *demo_window_new (GtkApplication *application);

gboolean demo_window_show_page (DemoWindow *self, const char *name, GError **error);

DemoPage *demo_window_get_page (DemoWindow *self);

void demo_window_set_dark (DemoWindow *self, gboolean dark);
