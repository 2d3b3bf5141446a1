/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An item's title beside it, in the look of a tooltip. GTK shows a real one only for a mouse. */

#pragma once

#include "goop-capsule.h"

#include <gtk/gtk.h>

/* It becomes a child of `parent`, which draws and unparents it. */
GtkWidget *goop_caption_new (GtkWidget *parent, const char *text);

/* Puts it clear of a finger on `blob`, and inside `window`. */
void goop_caption_allocate (GtkWidget *caption, const GoopCapsule *blob, const GoopBounds *window);
