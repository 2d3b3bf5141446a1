/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "demo-window.h"

/* Lets the window's page strike its pose, and saves the window as a PNG. */
void demo_screenshot_save (DemoWindow *window, const char *path, GAsyncReadyCallback callback, gpointer data);

gboolean demo_screenshot_save_finish (GAsyncResult *result, GError **error);
