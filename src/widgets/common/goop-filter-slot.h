/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A widget's `filter` property: the widget redraws whenever the filter in the slot changes. */

#pragma once

#include "goop-filter.h"

#include <gtk/gtk.h>

/* Returns whether the slot has changed. NULL empties it, as dispose must. */
static inline gboolean
goop_filter_slot_set (GoopFilter **slot, GtkWidget *widget, GoopFilter *filter)
{
  if (*slot == filter)
    return FALSE;

  if (*slot)
    g_signal_handlers_disconnect_by_func (*slot, gtk_widget_queue_draw, widget);
  if (filter)
    g_signal_connect_swapped (filter, "notify", G_CALLBACK (gtk_widget_queue_draw), widget);

  g_set_object (slot, filter);
  gtk_widget_queue_draw (widget);
  return TRUE;
}
