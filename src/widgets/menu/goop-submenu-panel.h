/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A submenu that a dial could not show well, as a panel that melts out of its item. */

#pragma once

#include "goop-menu-item.h"
#include "goop-menu-place.h"
#include "goop-menu-reading.h"

typedef struct _GoopSubmenuPanel GoopSubmenuPanel;

/* Either may free the submenu panel. */
typedef struct
{
  /* As for GoopModelPopoverFunc. */
  void (*chosen) (gpointer data, GoopMenuItem *item);

  /* The popover has closed. */
  void (*closed) (gpointer data);
} GoopSubmenuPanelFuncs;

bool goop_submenu_wants_panel (const GoopMenuSettings *settings, GMenuModel *submenu);

/* `slot` is where `owner` comes to rest. `entry` is the one that it was made from, or NULL. */
GoopSubmenuPanel *goop_submenu_panel_new (const GoopMenuPlace *place,
                                          GoopMenuItem *owner,
                                          const GoopCapsule *slot,
                                          const GoopMenuEntry *entry,
                                          const GoopSubmenuPanelFuncs *funcs,
                                          gpointer data);

void goop_submenu_panel_open (GoopSubmenuPanel *self);

/* Closes it at once. */
void goop_submenu_panel_free (GoopSubmenuPanel *self);

GoopMenuItem *goop_submenu_panel_get_owner (GoopSubmenuPanel *self);

/* GtkWidgetClass.focus */
bool goop_submenu_panel_move_focus (GoopSubmenuPanel *self, GtkDirectionType direction);
