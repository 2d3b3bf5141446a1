/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests of the box, the switcher, the dots and the spinner share. Goop's clock stands still in all of them. */

#pragma once

#include "goop-test-gtk.h"
#include "goop.h"

#include <math.h>

#ifdef WITH_ADWAITA
#include <adwaita.h>
#endif

static constexpr double FRAME = 1 / 60.0;

void toolkit_init (int *argc, char ***argv);

/* Shows a widget at its natural size in the middle of a window. */
GtkWindow *toolkit_show (gpointer widget);

/* Lays out what has changed, moves the clock on, and draws. */
void toolkit_step (gpointer widget, double seconds);

/* Steps until nothing in the widget ticks. */
void toolkit_settle (gpointer widget);

/* The border box of a widget in its window. */
graphene_rect_t toolkit_get_bounds (gpointer widget);

/* A child, counted among those of one type. */
GtkWidget *toolkit_get_child (gpointer parent, GType type, int index);

GtkSingleSelection *toolkit_create_strings (const char *words);

int toolkit_get_alpha (cairo_surface_t *picture, double x, double y);

/* The sum of a picture's alphas, in whole pixels. */
double toolkit_measure_area (cairo_surface_t *picture);

/* The pointer or a finger, by the same calls. */
void toolkit_press (gpointer widget, double x, double y, bool touch);
void toolkit_move (gpointer widget, double x, double y, bool touch);
void toolkit_release (bool touch);
void toolkit_activate (gpointer widget, bool touch);

/* Adds the case PATH/pointer and, on Mutter, PATH/touch. The data is whether it is the second. */
void toolkit_add_input_test (const char *path, GTestDataFunc func);
