/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A point in a widget, steered by pointer, by touch, and by the arrow keys on a real "Move" button (Shift for
 * bigger steps). With no pointer it rests in the centre, or where the keys left it.
 *
 * The button is a child of the widget, with the CSS node `button.goop-move`, so the widget's role must not be
 * PRESENTATION or IMG; GROUP suits. GtkWidget's own snapshot draws it: chain up after drawing the goo. */

#pragma once

#include <gtk/gtk.h>

typedef struct _GoopSteering GoopSteering;

typedef void (*GoopSteeringFunc) (gpointer data);
typedef graphene_point_t (*GoopSteeringLocateFunc) (gpointer data);

/* `description` is the button's tooltip and accessible description, translated. `changed` tells that one of the
 * getters below has a new answer. `act`, which may be NULL, tells of a click, a tap, or Enter or Space on the
 * button. Holds no reference to the widget. */
GoopSteering *goop_steering_new (GtkWidget *widget,
                                 const char *description,
                                 GoopSteeringFunc changed,
                                 GoopSteeringFunc act,
                                 gpointer data);

/* For the widget's dispose: takes the button and the controllers off it, and ends the callbacks. The other calls stay
 * safe until the widget's finalize frees it. */
void goop_steering_detach (GoopSteering *self);

void goop_steering_free (GoopSteering *self);

/* Use this if the steered object can be away from the point. Each arrow key then steps from the position that
 * `locate` reports. */
void goop_steering_set_locate_func (GoopSteering *self, GoopSteeringLocateFunc locate);

/* While steering is disabled, there is no button and input is ignored. */
bool goop_steering_get_enabled (GoopSteering *self);
void goop_steering_set_enabled (GoopSteering *self, bool enabled);

/* The widget's measure and size_allocate call these, so that the button has its corner. */
int goop_steering_measure (GoopSteering *self, GtkOrientation orientation);
void goop_steering_allocate (GoopSteering *self, int width, int height);

/* In the widget's coordinates, and within its bounds. */
graphene_point_t goop_steering_get_point (GoopSteering *self);

/* Whether someone is steering: a pointer or a finger is on the widget, or the button has keyboard focus. */
bool goop_steering_is_engaged (GoopSteering *self);

/* Whether the primary button, a finger or Enter is held down. */
bool goop_steering_is_pressed (GoopSteering *self);

/* Returns the button, so that the widget can add keys to it or rename it. */
GtkWidget *goop_steering_get_button (GoopSteering *self);
