/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Two children of a widget: a GtkGLArea that shows the dish, and a message that takes its place if it fails. */

#pragma once

#include "goop-dish-renderer.h"

#include <gtk/gtk.h>

typedef struct _GoopDishScreen GoopDishScreen;

/* Tells that goop_dish_screen_get_error() has changed. It is called from the main loop. */
typedef void (*GoopDishScreenFunc) (gpointer data);

/* Holds no reference to the widget. */
GoopDishScreen *goop_dish_screen_new (GtkWidget *widget, GoopDishScreenFunc error_changed, gpointer data);

/* For the widget's dispose: takes the children off it, and ends the callbacks. The other calls stay safe. */
void goop_dish_screen_detach (GoopDishScreen *self);

void goop_dish_screen_free (GoopDishScreen *self);

/* The least size, as in GtkWidgetClass.measure. */
int goop_dish_screen_measure (GoopDishScreen *self, GtkOrientation orientation, int for_size);

void goop_dish_screen_allocate (GoopDishScreen *self, int width, int height);

void goop_dish_screen_snapshot (GoopDishScreen *self, GtkSnapshot *snapshot);

/* Redraws if anything differs from the last call. It reads the shape's positions until the next one. */
void goop_dish_screen_show (GoopDishScreen *self, const GoopDishShape *shape, const GoopDishLook *look);

/* Gives the renderer's buffers back. If memory had run out, the next frame tries again. */
void goop_dish_screen_release (GoopDishScreen *self);

/* Why there is no shape to show, or NULL if there is one. */
void goop_dish_screen_set_shape_error (GoopDishScreen *self, const GError *error);

const GError *goop_dish_screen_get_error (GoopDishScreen *self);
