/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The button on a menu's hub. It shows a child, an icon or a label, in that order of preference. */

#pragma once

#include "goop-menu-place.h"

G_DECLARE_FINAL_TYPE (GoopMenuToggle, goop_menu_toggle, GOOP, MENU_TOGGLE, GtkButton)

/* Each pointer may be NULL. */
typedef struct
{
  GtkWidget *child;
  char *icon_name;
  char *close_icon_name;
  char *label;
  bool use_underline;
} GoopToggleFace;

GoopMenuToggle *goop_menu_toggle_new (void);

/* The label names the button, or else `fallback_name` does, or else a translated default. */
void goop_menu_toggle_set_face (GoopMenuToggle *self, const GoopToggleFace *face, const char *fallback_name);

/* How far its icon has turned into the close icon: from 0 to 1, and a little beyond as it bounces. */
void goop_menu_toggle_set_turn (GoopMenuToggle *self, double turn);

/* A bare toggle has no blob, whatever colour CSS gives that. */
void goop_menu_toggle_set_bare (GoopMenuToggle *self, bool is_bare);

/* Its blob, in the coordinates of its parent. */
GoopHub goop_menu_toggle_get_hub (GoopMenuToggle *self);
