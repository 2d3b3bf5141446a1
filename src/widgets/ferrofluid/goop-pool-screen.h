/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Two children of a widget: a GtkGLArea that shows the pool, and a message that takes its place if it fails. */

#pragma once

#include "goop-pool-renderer.h"

#include <gtk/gtk.h>

typedef struct _GoopPoolScreen GoopPoolScreen;

/* Tells that goop_pool_screen_get_error() has changed. It is called from the main loop. */
typedef void (*GoopPoolScreenFunc) (GtkWidget *widget);

/* Holds no reference to the widget; free it in dispose. */
GoopPoolScreen *goop_pool_screen_new (GtkWidget *widget, GoopPoolScreenFunc error_changed);

void goop_pool_screen_free (GoopPoolScreen *self);

/* The least size, as in GtkWidgetClass.measure. */
int goop_pool_screen_measure (GoopPoolScreen *self, GtkOrientation orientation, int for_size);

void goop_pool_screen_allocate (GoopPoolScreen *self, int width, int height);

void goop_pool_screen_snapshot (GoopPoolScreen *self, GtkSnapshot *snapshot);

/* Redraws if anything differs from the last call. It reads the shape's positions until the next one. */
void goop_pool_screen_show (GoopPoolScreen *self, const GoopPoolShape *shape, const GoopPoolLook *look);

/* Gives the renderer's buffers back. If memory had run out, the next frame tries again. */
void goop_pool_screen_release (GoopPoolScreen *self);

const GError *goop_pool_screen_get_error (GoopPoolScreen *self);
