/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What GoopMenu and GoopContextMenu share: whether the menu is open, what it holds, and the choice between a dial and
 * a panel. It has a popup only while one shows. */

#pragma once

#include "goop-item-group.h"
#include "goop-menu-place.h"

typedef struct _GoopPresenter GoopPresenter;

/* Each is given the anchor. */
typedef struct
{
  /* These four are for the public signals and the notification of `open`. */
  void (*opening) (gpointer anchor);
  void (*open_changed) (gpointer anchor);
  void (*closed) (gpointer anchor);
  void (*item_activated) (gpointer anchor, GoopMenuItem *item);

  /* One of the getters of the popup's state has a new answer. */
  void (*popup_changed) (gpointer anchor);

  /* The menu is about to close, and its focus has to go elsewhere. */
  void (*return_focus) (gpointer anchor);

  /* The popover is about to show or be laid out. `is_given` tells that it is the application's. */
  void (*place_popover) (gpointer anchor, GtkPopover *popover, bool is_given);
} GoopPresenterFuncs;

/* It makes the place's `nodes` itself. `own_items` may be NULL. */
GoopPresenter *
goop_presenter_new (const GoopMenuPlace *place, GoopItemGroup *own_items, const GoopPresenterFuncs *funcs);

/* For the anchor's dispose. From then on it stays closed, and the other calls stay safe until it is freed. */
void goop_presenter_detach (GoopPresenter *self);

void goop_presenter_free (GoopPresenter *self);

/* A menu with nothing to show stays closed. One that is not mapped waits to be. */
bool goop_presenter_get_open (GoopPresenter *self);
void goop_presenter_set_open (GoopPresenter *self, bool open);

/* Closes it with no motion. */
void goop_presenter_close_now (GoopPresenter *self);

/* A model and a popover replace each other. Each setter notifies the anchor's `menu-model` and `popover`. Without a
 * popover of the application's, the getter makes the one for the model. */
GMenuModel *goop_presenter_get_model (GoopPresenter *self);
void goop_presenter_set_model (GoopPresenter *self, GMenuModel *model);
GtkPopover *goop_presenter_get_popover (GoopPresenter *self);
void goop_presenter_set_popover (GoopPresenter *self, GtkPopover *popover);

/* The settings or the text direction have changed. */
void goop_presenter_update (GoopPresenter *self);

/* Whether it would show a panel if it opened now. */
bool goop_presenter_expects_panel (GoopPresenter *self);

/* Calls goop_dial_take_press() if a dial is open. */
void goop_presenter_take_press (GoopPresenter *self, GtkGesture *gesture);

/* The state of the popup. Without a dial the progress is 0. */
bool goop_presenter_has_dial (GoopPresenter *self);
bool goop_presenter_has_panel (GoopPresenter *self);
double goop_presenter_get_progress (GoopPresenter *self);
GoopMenuItem *goop_presenter_get_pointed_item (GoopPresenter *self);

/* The anchor's virtual functions call these. The one for the snapshot returns false if the anchor has to
 * draw the hub itself. */
void goop_presenter_map (GoopPresenter *self);
void goop_presenter_allocate (GoopPresenter *self);
bool goop_presenter_snapshot (GoopPresenter *self, GtkSnapshot *snapshot);
bool goop_presenter_move_focus (GoopPresenter *self, GtkDirectionType direction);
void goop_presenter_state_flags_changed (GoopPresenter *self, GtkStateFlags previous);

GoopGooStyle goop_presenter_get_style (GoopPresenter *self);

/* Adds the menus' stylesheets to the widget's display. */
void goop_menu_ensure_style (GtkWidget *widget);
