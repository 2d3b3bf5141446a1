/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Watches for what should close an open menu from outside. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GOOP_DISMISS_FOCUS_LEFT,  /* the focus has gone to another widget */
  GOOP_DISMISS_TURNED_AWAY, /* a press elsewhere, or another window */
  GOOP_DISMISS_SCROLLED,    /* the anchor has moved with the view that it is in */
  GOOP_DISMISS_GONE,        /* its page is left, its row is rebound, or a dialog covers a panel */
} GoopDismissReason;

typedef struct _GoopDismissal GoopDismissal;

/* It may free the dismissal. */
typedef void (*GoopDismissFunc) (gpointer data, GoopDismissReason reason);

/* A press on `overlay` is not elsewhere, and the focus has not left while it is on `button`, an item or a popover of
 * the anchor's. With a NULL overlay only GOOP_DISMISS_GONE is reported, since a popover sees to the rest. */
GoopDismissal *goop_dismissal_new (GtkWidget *anchor,
                                   GtkWidget *overlay,
                                   GtkWidget *button,
                                   GoopDismissFunc func,
                                   gpointer data);

void goop_dismissal_free (GoopDismissal *self);

/* Whether a row that the anchor is in stands for another item now. Ask before anything is activated. */
bool goop_dismissal_row_has_changed (GoopDismissal *self);
