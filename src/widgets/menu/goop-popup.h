/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One opening of a menu, from its first frame until it has closed and come to rest: a dial or a panel.
 *
 * Signals:
 *   dismissed (gboolean at_once)  It asks to be closed, with no motion if `at_once`.
 *   finished                      It has let go of its anchor and its window, and cannot be opened again.
 *
 * Each call may run the application's handlers, which may destroy the menu. Hold a reference across it. */

#pragma once

#include <gtk/gtk.h>

G_DECLARE_DERIVABLE_TYPE (GoopPopup, goop_popup, GOOP, POPUP, GObject)

struct _GoopPopupClass
{
  GObjectClass parent_class;

  /* Opening turns round a popup that is closing. Closing gives input back at once, and then melts away. */
  void (*open) (GoopPopup *self);
  void (*close) (GoopPopup *self);

  /* Ends a popup that has been closed, with no further motion. */
  void (*finish) (GoopPopup *self);

  /* For the anchor's snapshot. Returns whether the popup draws the hub. */
  bool (*snapshot) (GoopPopup *self, GtkSnapshot *snapshot);

  /* For the anchor's GtkWidgetClass.focus, while it is open. */
  bool (*focus) (GoopPopup *self, GtkDirectionType direction);
};

#define goop_popup_call(self, method, ...)                                                                   \
  GOOP_POPUP_GET_CLASS (self)->method (GOOP_POPUP (self) __VA_OPT__ (, ) __VA_ARGS__)

void goop_popup_emit_dismissed (gpointer self, bool at_once);
void goop_popup_emit_finished (gpointer self);
