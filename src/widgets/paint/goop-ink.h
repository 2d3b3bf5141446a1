/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which colour of text and icons is legible on a blob. */

#pragma once

#include <gtk/gtk.h>

/* The WCAG contrast ratio of two opaque colours, from 1 to 21. */
double goop_rgba_get_contrast (const GdkRGBA *first, const GdkRGBA *second);

/* The opaque colour that `color` has on `ground`. */
GdkRGBA goop_rgba_flatten (const GdkRGBA *color, const GdkRGBA *ground);

/* Gives a widget the style classes for ink on a blob: `light-ink` or `dark-ink`, whichever has more contrast. It
 * also gets `accent-ink` if the blob is the accent or a darker shade of it, and `bare` if the window shows through. */
void goop_widget_pick_ink (GtkWidget *widget, const GdkRGBA *blob, const GdkRGBA *accent);
