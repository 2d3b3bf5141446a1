/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A window for the manual's pictures, in which Goop's time moves only when told, so that a picture is the same
 * on every run. */

#pragma once

#include "film.h"
#include "goop-test-gtk.h"
#include "goop.h"

void studio_init (void);

/* Shows a widget on a card with rounded corners. `style` is the card's CSS class: "day" or "night". */
void studio_open (GtkWidget *content, const char *style, int width, int height);

void studio_close (void);

void studio_advance (double seconds);

void studio_save (const char *path);

/* Advances, and adds each step to the film. */
void studio_record (double seconds);

/* A strip shows widgets side by side, at equal widths. */
GtkWidget *studio_strip_new (void);

/* The caption is Pango markup. */
void studio_strip_append (GtkWidget *strip, GtkWidget *panel, const char *caption);
