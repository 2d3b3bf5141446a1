/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A widget's property that holds a filter or a renderer, which other widgets may share. */

#pragma once

#include <glib-object.h>

/* Puts `object` in the field that `slot` points to, and returns whether that is a change. While it is there, a change
 * of its properties calls `changed` with the widget. NULL empties the field, as dispose must. */
static inline gboolean
goop_slot_set (gpointer slot, gpointer object, GCallback changed, gpointer widget)
{
  GObject **held = slot;

  if (*held == object)
    return FALSE;

  if (*held)
    g_signal_handlers_disconnect_by_func (*held, changed, widget);
  if (object)
    g_signal_connect_swapped (object, "notify", changed, widget);

  return g_set_object (held, object);
}
