/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a popup is handed: a hub to bud from, a widget to belong to, and the settings. It changes none of them. */

#pragma once

#include "goop-flight.h"
#include "goop-goo-style.h"
#include "goop-menu-enums.h"

/* The properties of GoopMenu that have these names say what they mean. */
typedef struct
{
  GoopMenuLayout layout;
  GoopMenuDirection direction;
  double arc_start, arc_sweep, radius, spacing;
  GoopSpringParams spring;
  double stagger;
  bool show_labels;
  bool modal;
  bool autohide;
  GoopFilter *filter;
} GoopMenuSettings;

static constexpr GoopMenuSettings GOOP_MENU_DEFAULTS = {
  .layout = GOOP_MENU_LAYOUT_AUTO,
  .direction = GOOP_MENU_DIRECTION_AUTO,
  .arc_start = -1,
  .arc_sweep = -1,
  .spacing = -1,
  .spring = { .stiffness = 220, .damping_ratio = 0.62 },
  .stagger = 0.035,
  .modal = true,
  .autohide = true,
};

static inline bool
goop_menu_settings_are_modal (const GoopMenuSettings *self)
{
  return self->modal && self->autohide;
}

/* Tighter and sharper than a filter's defaults, to suit blobs of a button's size. With no source on top, their colours
 * flow into each other. */
static inline GoopFilter *
goop_menu_create_default_filter (void)
{
  return g_object_new (GOOP_TYPE_FILTER, "sigma", 9.0, "sharpness", 28.0, "offset", 12.0, "composite",
                       GOOP_COMPOSITE_NONE, NULL);
}

typedef struct
{
  GoopCapsule shape; /* in the anchor's coordinates; it has no radius until it is laid out */
  double swell;      /* the share of its radius that hover or a press adds */
  GdkRGBA color;     /* clear if it has no blob */
  GtkWidget *button; /* the popup draws it on top of the blob; it may be NULL for a panel */
} GoopHub;

typedef struct
{
  /* The parent of all that the popup shows, and so the source of its actions and its style. */
  GtkWidget *anchor;
  GoopGooNodes *nodes;
  const GoopMenuSettings *settings;

  /* A floating hub is a point that the user chose. It shows only with the popup, which may move it to make room. */
  bool floats;
  GoopHub (*get_hub) (gpointer data);
  gpointer hub_data;
} GoopMenuPlace;

static inline GoopHub
goop_menu_place_get_hub (const GoopMenuPlace *self)
{
  return self->get_hub (self->hub_data);
}

static inline GoopGooStyle
goop_menu_place_get_style (const GoopMenuPlace *self)
{
  return goop_goo_nodes_get_style (self->nodes, self->settings->filter);
}

/* The swell that a button's state asks for. */
static inline double
goop_button_get_wanted_swell (gpointer button)
{
  GtkStateFlags flags = gtk_widget_get_state_flags (button);
  bool shows_focus = flags & GTK_STATE_FLAG_FOCUSED && flags & GTK_STATE_FLAG_FOCUS_VISIBLE;

  if (flags & GTK_STATE_FLAG_INSENSITIVE)
    return 0;
  if (flags & GTK_STATE_FLAG_ACTIVE)
    return -0.08;

  return flags & GTK_STATE_FLAG_PRELIGHT || shows_focus ? 0.09 : 0;
}
