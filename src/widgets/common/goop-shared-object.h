/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A widget's property that holds a filter or a renderer, which other widgets may share. */

#pragma once

#include <glib-object.h>

/* Puts `object` in the field that `field` points to, and returns whether that is a change. While it is there, a change
 * of its properties calls `changed` with `data`. NULL empties the field. */
static inline bool
goop_shared_object_set (gpointer field, gpointer object, GCallback changed, gpointer data)
{
  GObject **held = field;

  if (*held == object)
    return false;

  if (*held)
    g_signal_handlers_disconnect_by_func (*held, changed, data);
  if (object)
    g_signal_connect_swapped (object, "notify", changed, data);

  return g_set_object (held, object);
}
