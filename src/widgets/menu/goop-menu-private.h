/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the files of GoopMenu share. Each group of functions below is one file. */

#pragma once

#include "goop-menu-level.h"
#include "goop-menu-toggle.h"
#include "goop-menu-util.h"
#include "goop-property.h"
#include "goop-ticker.h"

typedef struct _GoopMenuGoo GoopMenuGoo;
typedef struct _GoopMenuWatch GoopMenuWatch;

/* A button or a finger that is down. */
typedef struct
{
  GtkGesture *gesture; /* NULL if none is */
  GtkWidget *button;   /* the one that it began on, if any */
  gboolean opened;     /* it opened the menu */
  gboolean dragged;
  gboolean focus_left;
} GoopMenuPress;

struct _GoopMenu
{
  GtkWidget parent_instance;

  gboolean open;
  GMenuModel *model;
  GoopToggleFace face;
  gboolean primary;
  gboolean modal;
  gboolean autohide;
  gboolean show_labels;
  GoopFilter *filter; /* made on first use */
  GoopMenuLayout layout;
  GoopMenuDirection direction;
  double arc_start, arc_sweep, radius, spacing;
  GoopSpringParams params;
  double stagger;

  GoopMenuToggle *toggle; /* NULL once it is being destroyed */
  GoopMenuLevel *top;
  GPtrArray *levels; /* the top one, the open submenus, and those that are still closing */
  GoopMenuSwatch *shadow, *outline, *ground;
  GtkEventController *primary_shortcut; /* on the window */

  /* These exist from opening until the motion of closing has ended. */
  GtkWidget *layer;
  GtkWidget *scrim;
  GoopMenuGoo *goo;
  GoopTicker *ticker; /* also while the toggle swells */

  GoopMenuWatch *watch; /* while it is open and mapped */
  guint sweep_id;

  GoopCapsule hub; /* the toggle */
  GoopBounds window;
  GoopSpring progress;
  GoopSpring swell;
  gboolean needs_arranging;
  gboolean has_drawn; /* since it was mapped */
  gboolean is_opening;

  GtkWidget *focused; /* the button that last had the focus, while it is open */
  GtkWidget *hovered;
  GoopMenuPress press;
};

/* goop-menu.c */

void goop_menu_emit_opening (GoopMenu *self);
void goop_menu_emit_item_activated (GoopMenu *self, GoopMenuItem *item);

/* goop-menu-properties.c */

typedef enum
{
  GOOP_MENU_PROP_OPEN = 1,
  GOOP_MENU_PROP_MENU_MODEL,
  GOOP_MENU_PROP_MODAL,
  GOOP_MENU_PROP_AUTOHIDE,
  GOOP_MENU_PROP_PRIMARY,
  GOOP_MENU_PROP_ICON_NAME,
  GOOP_MENU_PROP_CLOSE_ICON_NAME,
  GOOP_MENU_PROP_LABEL,
  GOOP_MENU_PROP_USE_UNDERLINE,
  GOOP_MENU_PROP_CHILD,
  GOOP_MENU_PROP_SHOW_LABELS,
  GOOP_MENU_PROP_FILTER,
  GOOP_MENU_PROP_LAYOUT,
  GOOP_MENU_PROP_DIRECTION,
  GOOP_MENU_PROP_ARC_START,
  GOOP_MENU_PROP_ARC_SWEEP,
  GOOP_MENU_PROP_RADIUS,
  GOOP_MENU_PROP_SPACING,
  GOOP_MENU_PROP_STIFFNESS,
  GOOP_MENU_PROP_DAMPING,
  GOOP_MENU_PROP_STAGGER,
  GOOP_MENU_N_PROPS,
} GoopMenuProperty;

void goop_menu_install_properties (GObjectClass *object_class);
void goop_menu_init_properties (GoopMenu *self);
void goop_menu_notify (GoopMenu *self, GoopMenuProperty property);

/* The setter of a property of type double, all of which bear on the layout or the motion. */
void goop_menu_set_number (GoopMenu *self, GoopMenuProperty property, double *field, double value);

/* goop-menu-look.c */

void goop_menu_update_face (GoopMenu *self);
void goop_menu_drop_filter (GoopMenu *self);

/* goop-menu-opening.c */

/* For a menu that was opened before it was mapped. */
void goop_menu_show_if_open (GoopMenu *self);

/* Closes it with no motion, and lets go of the window. */
void goop_menu_close_now (GoopMenu *self);

/* Puts away whatever has finished closing. */
void goop_menu_put_away (GoopMenu *self);

/* An item was clicked. Returns FALSE if its handlers and its action must not run. */
gboolean goop_menu_choose (GoopMenu *menu, GoopMenuLevel *level, GoopMenuItem *item);

/* The deepest open level. */
GoopMenuLevel *goop_menu_get_active_level (GoopMenu *self);

/* goop-menu-motion.c */

/* The items are laid out again before the next frame. */
void goop_menu_queue_arrange (GoopMenu *self);

/* Lays them out now if that is due, or if the toggle or the window has moved. */
void goop_menu_arrange (GoopMenu *self);

/* Starts the motion, or with reduced motion ends it. */
void goop_menu_wake (GoopMenu *self);

/* Moves everything by `seconds`, or to its end if that is INFINITY. Returns whether anything still moves. */
gboolean goop_menu_advance (GoopMenu *self, double seconds);

/* Aims a button's swell at what its state asks for. */
void goop_menu_update_swell (GoopMenu *self, GtkWidget *button, GoopSpring *swell);

/* goop-menu-layer.c */

/* Sets `layer`, `scrim` and `goo`, or clears them. */
void goop_menu_project (GoopMenu *self);
void goop_menu_unproject (GoopMenu *self);

/* goop-menu-goo.c */

GoopMenuGoo *goop_menu_goo_new (GoopMenu *menu);
void goop_menu_goo_free (GoopMenuGoo *self);
void goop_menu_goo_filter_changed (GoopMenuGoo *self);

/* The shadow and the goo of all blobs, in the menu's coordinates. */
void goop_menu_goo_snapshot (GoopMenuGoo *self, GtkSnapshot *snapshot);

/* The same for a closed menu, whose one blob needs no filter. */
void goop_menu_snapshot_lone_blob (GoopMenu *self, GtkSnapshot *snapshot);

/* goop-menu-pointer.c */

/* Makes the menu, or its layer, take presses for it. */
void goop_menu_add_press_gesture (GoopMenu *self, GtkWidget *widget);

/* The toggle or the item, perhaps a disabled one, at a point of `widget`; or NULL. */
GtkWidget *goop_menu_pick (GoopMenu *self, GtkWidget *widget, double x, double y);

/* `button` may be NULL. */
void goop_menu_set_hovered (GoopMenu *self, GtkWidget *button);

/* A button is going away, so it is no longer hovered, pressed or focused. */
void goop_menu_forget_button (GoopMenu *self, GtkWidget *button);

/* goop-menu-keys.c */

/* A controller for the window of an open menu. */
GtkEventController *goop_menu_create_key_controller (GoopMenu *self);

/* Adds F10 to the window of a primary menu, or with a NULL `root` takes it away. */
void goop_menu_set_shortcut_root (GoopMenu *self, GtkRoot *root);

void goop_menu_turn_page (GoopMenu *self);

/* goop-menu-focus.c */

/* The items that the keyboard can reach in a level, in order. */
GPtrArray *goop_menu_level_list_focusable (GoopMenuLevel *level);

void goop_menu_focus_button (GoopMenu *self, GtkWidget *button);
gboolean goop_menu_has_focus (GoopMenu *self);

/* GtkWidgetClass.focus */
gboolean goop_menu_move_focus (GtkWidget *widget, GtkDirectionType direction);

/* If the item has the focus, or has just lost it by being disabled, gives it to a neighbour. */
void goop_menu_move_focus_from (GoopMenu *self, GoopMenuItem *item);

/* goop-menu-watch.c */

/* Watches the window of an open menu for whatever should close it. */
GoopMenuWatch *goop_menu_watch_new (GoopMenu *menu);
void goop_menu_watch_free (GoopMenuWatch *self);

/* Call it after each layout. Returns whether the toggle has been scrolled. */
gboolean goop_menu_watch_has_scrolled (GoopMenuWatch *self);

/* Whether the menu is in a row that a list may bind to other data. */
gboolean goop_menu_watch_is_in_list (GoopMenuWatch *self);

/* Closes the menu that is open, for another to open. */
void goop_menu_dismiss_latest (void);

/* Turns a controller off, and removes it before the next event. GTK does not survive the removal of one while the
 * one before it is handling an event. */
void goop_event_controller_retire (GtkEventController *controller);
