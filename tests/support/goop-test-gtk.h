/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Windows, pixels and real input, for tests that run under with-display. */

#pragma once

#include "goop-test.h"

#include <gtk/gtk.h>

/* Starts GTK's test harness, with warnings fatal and animations on, and registers Goop's types. */
void goop_test_init_gtk (int *argc, char ***argv);

/* Replaces the application's stylesheet. */
void goop_test_set_css (const char *css);

/* Turns GTK's setting for animations on or off. */
void goop_test_set_animations (bool enabled);

/* Shows a child in a new undecorated window, like goop_test_present(). */
GtkWindow *goop_test_show (GtkWidget *child, int width, int height);

/* Shows a window, and waits until it is drawn and has the keyboard. */
void goop_test_present (GtkWindow *window);

/* Destroys a window, and asserts that it is finalized. */
#define goop_test_close(window) goop_test_release (window, (GDestroyNotify) gtk_window_destroy, G_STRLOC)

/* Waits until the widget's window has laid out and drawn a frame. */
void goop_test_wait_for_frame (GtkWidget *widget);

/* Whether the widget or a descendant has a tick callback. */
gboolean goop_test_is_ticking (GtkWidget *widget);

/* How many frames the widget's window makes in a fixed time. */
guint goop_test_count_frames (GtkWidget *widget, guint milliseconds);

/* The next frame of the widget's window within the widget's bounds, as ARGB32 at the window's scale. */
cairo_surface_t *goop_test_render (GtkWidget *widget);

/* The same, but only what the widget and its descendants draw, on a transparent background. */
cairo_surface_t *goop_test_render_alone (GtkWidget *widget);

/* The whole screen as a user sees it, popovers included, once the widget's window has drawn its next frame. */
cairo_surface_t *goop_test_photograph (GtkWidget *widget);

/* Where a point in the widget's coordinates is on the screen, and so in a photograph. */
graphene_point_t goop_test_locate (GtkWidget *widget, double x, double y);

/* Stops the frame time that Goop reads. Frames still come, and GTK's own animations and timeouts go on. */
void goop_test_stop_clock (void);

/* Stops the clock, moves it on, and runs the tick callbacks of the widget's window as frames would.
 * It does not wait for layout or drawing; goop_test_wait_for_frame() does. */
void goop_test_step_clock (GtkWidget *widget, double seconds);

/* Stops the clock and moves it on, for the next frame to find. */
void goop_test_skip_time (double seconds);

/* Lets the clock run on from where it stands. */
void goop_test_resume_clock (void);

/* Whether the display is Mutter, which alone has a touchscreen. */
gboolean goop_test_is_on_mutter (void);

/* Returns once the display server has answered all requests so far, and GTK has handled its events. */
void goop_test_sync (void);

/* The functions below send input through the display server, and return once GTK has handled it. */

/* Presses and releases a key such as GDK_KEY_Tab, holding any of Shift, Control and Alt. */
void goop_test_press_key (guint keyval, GdkModifierType modifiers);

/* Presses or releases one key. */
void goop_test_set_key (guint keyval, gboolean pressed);

/* Moves the pointer to a point in the widget's coordinates, which may be outside the widget. */
void goop_test_move_pointer (GtkWidget *widget, double x, double y);

/* Moves the pointer to the middle of the widget. */
void goop_test_hover (GtkWidget *widget);

/* Moves the pointer to the far corner of the screen, where a test begins. */
void goop_test_park_pointer (void);

/* Presses or releases a button such as GDK_BUTTON_PRIMARY where the pointer is. 4 and 5 are the wheel. */
void goop_test_set_button (guint button, gboolean pressed);

/* Clicks the middle of the widget. */
void goop_test_click (GtkWidget *widget);

void goop_test_click_at (GtkWidget *widget, double x, double y);

/* Puts a finger down at a point in the widget's coordinates. These calls need Mutter. */
void goop_test_touch_down (GtkWidget *widget, double x, double y);

/* Slides the finger there, in one event. */
void goop_test_touch_move (GtkWidget *widget, double x, double y);

void goop_test_touch_up (void);

/* Touches the middle of the widget and lifts the finger, too quickly to count as a hold on any machine. */
void goop_test_tap (GtkWidget *widget);

void goop_test_tap_at (GtkWidget *widget, double x, double y);
