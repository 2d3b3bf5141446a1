/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each callback except `popup_changed` may run the application's handlers, which may reopen, close or destroy the menu.
 * So the anchor is held across them, and the state is looked at again afterwards. */

#include "goop-presenter.h"

#include "goop-action-probe.h"
#include "goop-dial.h"
#include "goop-menu-survey.h"
#include "goop-model-popover.h"
#include "goop-overlay.h"
#include "goop-panel.h"
#include "goop-style.h"
#include "goop-widget-utils.h"

typedef enum
{
  STATE_CLOSED,
  STATE_ANNOUNCED, /* the application is being told that it is about to open */
  STATE_WAITING,   /* it is open, and not mapped */
  STATE_SHOWN,
  STATE_DETACHED,
} State;

struct _GoopPresenter
{
  GoopMenuPlace place;
  GoopItemGroup *own_items;
  const GoopPresenterFuncs *funcs;

  State state;
  bool is_open; /* as the application has been told */
  GMenuModel *model;
  GoopModelPopover *contents; /* kept from its first use on, as a GtkMenuButton keeps its popover */

  GoopPopup *popup;
  GoopMenuLayout popup_layout;
};

/* The open menu with `autohide`, which closes when another opens. A menu in its popover counts as a part of it. GTK
 * is used from one thread. */
static GoopPresenter *latest;

static void show_popup (GoopPresenter *self, bool as_panel);

static bool
has_given_popover (GoopPresenter *self)
{
  return self->contents && goop_model_popover_is_given (self->contents);
}

static bool
is_inside_latest (GoopPresenter *self)
{
  return latest && goop_presenter_has_panel (latest) &&
         gtk_widget_is_ancestor (self->place.anchor,
                                 GTK_WIDGET (goop_panel_get_popover (GOOP_PANEL (latest->popup))));
}

static void
on_chosen (gpointer data, GoopMenuItem *item)
{
  GoopPresenter *self = data;
  g_autoptr (GtkWidget) anchor = g_object_ref (self->place.anchor);

  /* A popover decides by itself whether a row closes it. */
  if (!goop_presenter_has_panel (self) && !goop_menu_item_get_keep_open (item))
    goop_presenter_set_open (self, false);

  self->funcs->item_activated (anchor, item);
}

static void
on_dismissed (GoopPresenter *self, gboolean at_once)
{
  if (at_once)
    goop_presenter_close_now (self);
  else
    goop_presenter_set_open (self, false);
}

static void
on_popup_changed (GoopPresenter *self)
{
  self->funcs->popup_changed (self->place.anchor);
}

static void
on_finished (GoopPresenter *self)
{
  g_signal_handlers_disconnect_by_data (self->popup, self);
  g_clear_object (&self->popup);
  on_popup_changed (self);
}

static void
on_cramped (GoopPresenter *self)
{
  if (goop_menu_survey (self->own_items, self->model).can_be_panel)
    show_popup (self, true);
}

static void
close_popup (GoopPresenter *self)
{
  g_autoptr (GoopPopup) popup = self->popup ? g_object_ref (self->popup) : NULL;

  if (popup)
    goop_popup_call (popup, close);
}

static void
finish_popup (GoopPresenter *self)
{
  g_autoptr (GoopPopup) popup = self->popup ? g_object_ref (self->popup) : NULL;

  if (!popup)
    return;

  goop_popup_call (popup, close);
  goop_popup_call (popup, finish);
}

static GtkPopover *
fill_popover (GoopPresenter *self)
{
  if (!self->contents)
    self->contents = goop_model_popover_new (self->place.anchor, NULL, on_chosen, self);

  goop_model_popover_fill (self->contents, self->own_items, self->model, NULL);
  return goop_model_popover_get_popover (self->contents);
}

static GoopPopup *
create_dial (GoopPresenter *self)
{
  GoopDial *dial = goop_dial_new (&self->place, self->own_items, self->model);

  g_signal_connect_swapped (dial, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (dial, "changed", G_CALLBACK (on_popup_changed), self);
  g_signal_connect_swapped (dial, "cramped", G_CALLBACK (on_cramped), self);
  return GOOP_POPUP (dial);
}

/* If a popup of the wanted kind is still closing, it opens again from where it is. */
static void
show_popup (GoopPresenter *self, bool as_panel)
{
  g_autoptr (GtkWidget) anchor = g_object_ref (self->place.anchor);
  g_autoptr (GtkPopover) popover = NULL;

  if (as_panel && goop_widget_is_under_dialog (anchor))
    {
      goop_presenter_close_now (self);
      return;
    }

  if (as_panel)
    g_set_object (&popover, fill_popover (self));

  if (self->popup &&
      popover != (GOOP_IS_PANEL (self->popup) ? goop_panel_get_popover (GOOP_PANEL (self->popup)) : NULL))
    {
      /* A popup that does not take the focus must not leave it in the one before. */
      if (!self->place.settings->autohide)
        self->funcs->return_focus (anchor);
      finish_popup (self);
    }
  if (popover &&
      (has_given_popover (self) ? gtk_popover_get_autohide (popover) : self->place.settings->autohide))
    goop_panel_dismiss_rivals (popover);
  if (self->state != STATE_SHOWN)
    return;

  if (!self->popup)
    {
      self->popup = as_panel ? GOOP_POPUP (goop_panel_new (&self->place, popover)) : create_dial (self);
      g_signal_connect_swapped (self->popup, "dismissed", G_CALLBACK (on_dismissed), self);
      g_signal_connect_swapped (self->popup, "finished", G_CALLBACK (on_finished), self);
    }

  g_autoptr (GoopPopup) popup = g_object_ref (self->popup);

  if (popover && !has_given_popover (self))
    gtk_popover_set_autohide (popover, self->place.settings->autohide);
  if (popover)
    self->funcs->place_popover (anchor, popover, has_given_popover (self));

  self->popup_layout = self->place.settings->layout;
  on_popup_changed (self);
  goop_popup_call (popup, open);
}

static void
set_is_open (GoopPresenter *self, bool is_open)
{
  self->is_open = is_open;
  on_popup_changed (self);
}

/* Lets the application fill the menu, and shows it if it is then still wanted. */
static void
announce_and_show (GoopPresenter *self)
{
  GtkWidget *anchor = self->place.anchor;
  bool was_open = self->is_open;

  /* A handler of the focus may open the menu again before its popup has been closed. */
  self->state = STATE_ANNOUNCED;
  close_popup (self);
  if (self->place.settings->autohide && latest && latest->place.settings->autohide &&
      !is_inside_latest (self))
    goop_presenter_set_open (latest, false);
  self->funcs->opening (anchor);
  if (self->state != STATE_ANNOUNCED)
    return;

  GoopMenuSurvey survey = goop_menu_survey (self->own_items, self->model);

  if (!gtk_widget_get_mapped (anchor) || (goop_menu_survey_is_empty (&survey) && !has_given_popover (self)))
    {
      goop_presenter_set_open (self, false);
      return;
    }

  if (self->place.settings->autohide && !is_inside_latest (self))
    latest = self;

  self->state = STATE_SHOWN;
  set_is_open (self, true);
  show_popup (self, has_given_popover (self) || goop_menu_survey_wants_panel (&survey, self->place.settings));
  if (self->is_open && !was_open)
    self->funcs->open_changed (anchor);
}

static void
hide (GoopPresenter *self)
{
  GtkWidget *anchor = self->place.anchor;
  bool was_open = self->is_open;
  bool was_shown = self->state == STATE_SHOWN;

  if (latest == self)
    latest = NULL;

  self->state = STATE_CLOSED;
  set_is_open (self, false);

  /* Move the focus first. If it were left in a widget that hides, GTK would move it later, and might leak the menu. */
  if (was_shown)
    self->funcs->return_focus (anchor);
  if (self->state == STATE_CLOSED)
    close_popup (self);

  if (was_open && !self->is_open)
    self->funcs->open_changed (anchor);
  if (was_shown)
    self->funcs->closed (anchor);
}

static void
drop_contents (GoopPresenter *self)
{
  g_clear_pointer (&self->contents, goop_model_popover_free);
}

static void
refill_panel (GoopPresenter *self)
{
  if (self->state != STATE_SHOWN || !goop_presenter_has_panel (self) || has_given_popover (self))
    return;

  GoopMenuSurvey survey = goop_menu_survey (self->own_items, self->model);

  if (!survey.can_be_panel || goop_menu_survey_is_empty (&survey))
    goop_presenter_set_open (self, false);
  else if (fill_popover (self) != goop_panel_get_popover (GOOP_PANEL (self->popup)))
    show_popup (self, true);
}

GoopPresenter *
goop_presenter_new (const GoopMenuPlace *place, GoopItemGroup *own_items, const GoopPresenterFuncs *funcs)
{
  GoopPresenter *self = g_new (GoopPresenter, 1);

  *self = (GoopPresenter){ *place, own_items, funcs };
  self->place.nodes = goop_goo_nodes_new (place->anchor);
  goop_widget_gather_actions (place->anchor);

  if (own_items)
    {
      g_signal_connect_swapped (own_items, "item-clicked", G_CALLBACK (on_chosen), self);
      g_signal_connect_swapped (own_items, "changed", G_CALLBACK (refill_panel), self);
    }

  return self;
}

void
goop_presenter_detach (GoopPresenter *self)
{
  if (self->state == STATE_DETACHED)
    return;

  gtk_widget_unmap (self->place.anchor);
  self->state = STATE_DETACHED;
  self->is_open = false;
  drop_contents (self);
  g_clear_pointer (&self->place.nodes, goop_goo_nodes_free);
  if (self->own_items)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->own_items), self);
}

void
goop_presenter_free (GoopPresenter *self)
{
  g_clear_object (&self->model);
  g_free (self);
}

bool
goop_presenter_get_open (GoopPresenter *self)
{
  return self->is_open;
}

void
goop_presenter_set_open (GoopPresenter *self, bool open)
{
  if (self->state == STATE_DETACHED || open == (self->state != STATE_CLOSED))
    return;

  g_autoptr (GtkWidget) anchor = g_object_ref (self->place.anchor);

  if (!open)
    hide (self);
  else if (gtk_widget_get_mapped (anchor))
    announce_and_show (self);
  else
    {
      self->state = STATE_WAITING;
      set_is_open (self, true);
      self->funcs->open_changed (anchor);
    }
}

void
goop_presenter_close_now (GoopPresenter *self)
{
  GObject *anchor = G_OBJECT (self->place.anchor);

  /* Hold back the notification of `open`, so that its handlers run after the popup has left the window. */
  g_object_ref (anchor);
  g_object_freeze_notify (anchor);
  goop_presenter_set_open (self, false);
  if (self->state != STATE_SHOWN)
    finish_popup (self);
  g_object_thaw_notify (anchor);
  g_object_unref (anchor);
}

GMenuModel *
goop_presenter_get_model (GoopPresenter *self)
{
  return self->model;
}

void
goop_presenter_set_model (GoopPresenter *self, GMenuModel *model)
{
  if (!g_set_object (&self->model, model))
    return;

  g_autoptr (GObject) anchor = g_object_ref (G_OBJECT (self->place.anchor));

  g_object_freeze_notify (anchor);
  g_object_notify (anchor, "menu-model");
  g_object_notify (anchor, "popover");

  /* In a list, a new model means that the row now stands for something else. */
  if (self->state == STATE_SHOWN &&
      (has_given_popover (self) || gtk_widget_get_ancestor (self->place.anchor, GTK_TYPE_LIST_BASE)))
    goop_presenter_close_now (self);

  if (goop_presenter_has_dial (self))
    goop_dial_set_model (GOOP_DIAL (self->popup), model);

  if (self->state == STATE_SHOWN && goop_presenter_has_panel (self))
    refill_panel (self);
  else
    drop_contents (self);

  g_object_thaw_notify (anchor);
}

GtkPopover *
goop_presenter_get_popover (GoopPresenter *self)
{
  if (has_given_popover (self) ||
      (self->contents && self->model && goop_model_popover_is_filled (self->contents)))
    return goop_model_popover_get_popover (self->contents);

  return self->model && self->state != STATE_DETACHED &&
                 goop_menu_survey (self->own_items, self->model).can_be_panel
             ? fill_popover (self)
             : NULL;
}

void
goop_presenter_set_popover (GoopPresenter *self, GtkPopover *popover)
{
  GtkPopover *old = self->contents ? goop_model_popover_get_popover (self->contents) : NULL;

  if (self->state == STATE_DETACHED || (popover ? popover == old : !has_given_popover (self) && !self->model))
    return;

  g_autoptr (GObject) anchor = g_object_ref (G_OBJECT (self->place.anchor));

  g_object_freeze_notify (anchor);
  if (self->state == STATE_SHOWN)
    goop_presenter_close_now (self);

  goop_presenter_set_model (self, NULL);
  drop_contents (self);
  if (popover)
    self->contents = goop_model_popover_new (self->place.anchor, popover, on_chosen, self);

  g_object_notify (anchor, "popover");
  g_object_thaw_notify (anchor);
}

void
goop_presenter_update (GoopPresenter *self)
{
  bool has_new_layout = self->popup_layout != self->place.settings->layout;

  self->popup_layout = self->place.settings->layout;
  gtk_widget_queue_draw (self->place.anchor);
  if (goop_presenter_has_dial (self))
    goop_dial_queue_arrange (GOOP_DIAL (self->popup));

  if (self->state == STATE_SHOWN && has_new_layout &&
      goop_presenter_expects_panel (self) != goop_presenter_has_panel (self))
    show_popup (self, goop_presenter_expects_panel (self));
}

bool
goop_presenter_expects_panel (GoopPresenter *self)
{
  GoopMenuSurvey survey = goop_menu_survey (self->own_items, self->model);

  return has_given_popover (self) || goop_menu_survey_wants_panel (&survey, self->place.settings);
}

void
goop_presenter_take_press (GoopPresenter *self, GtkGesture *gesture)
{
  if (self->state == STATE_SHOWN && goop_presenter_has_dial (self))
    goop_dial_take_press (GOOP_DIAL (self->popup), gesture);
}

bool
goop_presenter_has_dial (GoopPresenter *self)
{
  return GOOP_IS_DIAL (self->popup);
}

bool
goop_presenter_has_panel (GoopPresenter *self)
{
  return GOOP_IS_PANEL (self->popup);
}

double
goop_presenter_get_progress (GoopPresenter *self)
{
  return goop_presenter_has_dial (self) ? goop_dial_get_progress (GOOP_DIAL (self->popup)) : 0;
}

GoopMenuItem *
goop_presenter_get_pointed_item (GoopPresenter *self)
{
  return goop_presenter_has_dial (self) ? goop_dial_get_pointed_item (GOOP_DIAL (self->popup)) : NULL;
}

void
goop_presenter_map (GoopPresenter *self)
{
  g_autoptr (GtkWidget) anchor = g_object_ref (self->place.anchor);

  if (self->state == STATE_WAITING)
    announce_and_show (self);
}

void
goop_presenter_allocate (GoopPresenter *self)
{
  if (self->state == STATE_DETACHED)
    return;

  goop_goo_nodes_allocate (self->place.nodes);
  if (goop_presenter_has_dial (self))
    goop_dial_allocate (GOOP_DIAL (self->popup));
  if (self->state == STATE_SHOWN && goop_presenter_has_panel (self))
    self->funcs->place_popover (self->place.anchor, goop_panel_get_popover (GOOP_PANEL (self->popup)),
                                has_given_popover (self));

  for (GtkWidget *child = gtk_widget_get_first_child (self->place.anchor); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child) && gtk_widget_get_mapped (child))
      gtk_popover_present (GTK_POPOVER (child));
}

bool
goop_presenter_snapshot (GoopPresenter *self, GtkSnapshot *snapshot)
{
  return self->state == STATE_DETACHED || (self->popup && goop_popup_call (self->popup, snapshot, snapshot));
}

bool
goop_presenter_move_focus (GoopPresenter *self, GtkDirectionType direction)
{
  return self->state == STATE_SHOWN && self->popup && goop_popup_call (self->popup, focus, direction);
}

void
goop_presenter_state_flags_changed (GoopPresenter *self, GtkStateFlags previous)
{
  if (self->state == STATE_SHOWN && !gtk_widget_is_sensitive (self->place.anchor) &&
      !(previous & GTK_STATE_FLAG_INSENSITIVE))
    goop_presenter_set_open (self, false);
}

GoopGooStyle
goop_presenter_get_style (GoopPresenter *self)
{
  return goop_menu_place_get_style (&self->place);
}

void
goop_menu_ensure_style (GtkWidget *widget)
{
  goop_style_ensure (widget, "/org/goop/menu/colors.css", GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
  goop_style_ensure (widget, "/org/goop/menu/buttons.css", GOOP_STYLE_PRIORITY_ABOVE_THEME);
}
