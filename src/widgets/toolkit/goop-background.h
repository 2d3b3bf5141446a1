/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Takes a child's CSS background out of its drawing, so that goo can stand in for it. Reading the drawing gives every
 * state and transition of the theme, and needs no CSS nodes of Goop's own among the application's children. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GdkRGBA color; /* clear if the child has no plain background */
  GdkRGBA shadow;
  double corner_radius;
} GoopBackground;

/* Returns all else that the child draws, in its parent's coordinates, or NULL if that is nothing. */
GskRenderNode *goop_background_take (GtkWidget *child, GoopBackground *background);
