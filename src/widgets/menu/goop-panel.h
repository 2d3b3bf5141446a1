/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A popup in which the hub melts into a popover. The popover has its input from the first frame, and at rest nothing
 * of the panel is left to see. */

#pragma once

#include "goop-menu-place.h"
#include "goop-popup.h"

G_DECLARE_FINAL_TYPE (GoopPanel, goop_panel, GOOP, PANEL, GoopPopup)

/* The anchor is mapped, and is the popover's parent. What `place` points to outlasts the panel's finish. */
GoopPanel *goop_panel_new (const GoopMenuPlace *place, GtkPopover *popover);

GtkPopover *goop_panel_get_popover (GoopPanel *self);

/* Call this before opening a popover that grabs the input, which Wayland refuses while another has the grab. It
 * dismisses each panel that has one, whatever its menu's `autohide`, unless that panel contains `popover`. */
void goop_panel_dismiss_rivals (GtkPopover *popover);
