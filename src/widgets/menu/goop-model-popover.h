/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* GTK's popover menu for a model and the application's own items, which tells which of them was activated. */

#pragma once

#include "goop-item-group.h"

typedef struct _GoopModelPopover GoopModelPopover;

/* An entry of the model was activated, and its action fires next. The item was made for this call.
 * An own item is clicked instead. It may free the model popover. */
typedef void (*GoopModelPopoverFunc) (gpointer data, GoopMenuItem *item);

/* The popover is a child of `anchor`. It is `popover`, which is then left as the application has made it, or else one
 * that goop_model_popover_fill() makes. */
GoopModelPopover *
goop_model_popover_new (GtkWidget *anchor, GtkPopover *popover, GoopModelPopoverFunc chosen, gpointer data);

/* A popover that it has made stays a child of the anchor until the current event is over, because an action may still
 * have to fire from it. */
void goop_model_popover_free (GoopModelPopover *self);

GtkPopover *goop_model_popover_get_popover (GoopModelPopover *self);

/* Whether the popover is the application's. */
bool goop_model_popover_is_given (GoopModelPopover *self);

/* Whether the popover has a model. It loses one that grows past the limits. */
bool goop_model_popover_is_filled (GoopModelPopover *self);

/* Any of the last three may be NULL. The popover is replaced when the model is another one, or when there are own items
 * for the first time. */
void goop_model_popover_fill (GoopModelPopover *self,
                              GoopItemGroup *own_items,
                              GMenuModel *model,
                              const char *action_namespace);
