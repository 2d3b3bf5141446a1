/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opening and closing. Any notification or signal here may destroy the menu's window, so each comes last, or is
 * followed by a fresh look at the state. */

#include "goop-menu-private.h"

GoopMenuLevel *
goop_menu_get_active_level (GoopMenu *self)
{
  GoopMenuLevel *level = self->top;

  while (level->sublevel)
    level = level->sublevel;

  return level;
}

static gboolean
is_open_level (GoopMenu *self, GoopMenuLevel *level)
{
  for (GoopMenuLevel *open = self->top; open; open = open->sublevel)
    if (open == level)
      return TRUE;

  return FALSE;
}

/* Items are destroyed at leisure, because one that closed the menu has yet to fire its action. */
static gboolean
sweep (gpointer data)
{
  GoopMenu *self = data;

  self->sweep_id = 0;
  for (guint i = self->levels->len; i-- > 1;)
    if (!gtk_widget_get_visible (self->levels->pdata[i]))
      goop_menu_level_destroy (self->levels->pdata[i]);

  if (!self->layer)
    {
      g_clear_pointer (&self->top->source, goop_menu_source_free);
      if (self->top->pager)
        goop_menu_level_remove (self->top, self->top->pager);
    }

  return G_SOURCE_REMOVE;
}

static void
hide_level (GoopMenu *self, GoopMenuLevel *level)
{
  gtk_widget_set_visible (GTK_WIDGET (level), FALSE);
  level->first = 0;
  if (!self->sweep_id)
    self->sweep_id = g_idle_add_full (G_PRIORITY_HIGH, sweep, self, NULL);
}

void
goop_menu_put_away (GoopMenu *self)
{
  GtkEventController *press = (GtkEventController *) self->press.gesture;
  gboolean has_buds = FALSE;

  for (guint i = 0; i < self->levels->len; i++)
    {
      GoopMenuLevel *level = self->levels->pdata[i];

      has_buds |= level->buds->len > 0;
      if (level->buds->len == 0 && !is_open_level (self, level))
        hide_level (self, level);
    }

  /* The layer stays for the release of a press that it took, which a list row would otherwise act on. */
  if (self->open || !self->layer || has_buds || self->progress.value != 0 ||
      (press && gtk_event_controller_get_widget (press) == self->layer))
    return;

  hide_level (self, self->top);
  goop_menu_unproject (self);
}

static void
set_state (GoopMenu *self, gboolean open)
{
  self->open = open;
  self->progress.target = open;
  self->needs_arranging = TRUE;
  goop_widget_set_state_flag (GTK_WIDGET (self->toggle), GTK_STATE_FLAG_CHECKED, open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}

static void
show_items (GoopMenu *self)
{
  goop_menu_project (self);
  if (self->model && !self->top->source)
    self->top->source = goop_menu_source_new (self->top, self->model, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->top), TRUE);
  self->watch = goop_menu_watch_new (self);
  goop_menu_arrange (self);

  if (self->autohide || goop_menu_has_focus (self))
    goop_menu_focus_button (self, GTK_WIDGET (self->toggle));
}

static void
hide_items (GoopMenu *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean had_focus = self->focused || goop_menu_has_focus (self);

  g_clear_pointer (&self->watch, goop_menu_watch_free);
  self->focused = NULL;
  goop_menu_level_collapse (self->top);
  goop_menu_level_arrange (self->top, NULL);
  if (self->hovered != GTK_WIDGET (self->toggle))
    goop_menu_set_hovered (self, NULL);

  /* When the menu itself goes, the window finds a new focus, and must not be left with an item. */
  if (had_focus && gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (GTK_WIDGET (self->toggle));
  else if (goop_menu_has_focus (self) && !gtk_widget_is_focus (GTK_WIDGET (self->toggle)))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  if (self->layer)
    goop_menu_wake (self);
}

/* Lets the application fill the menu. Returns whether it is still to be shown. */
static gboolean
prepare (GoopMenu *self)
{
  gboolean wanted;

  self->is_opening = TRUE;
  if (self->autohide)
    goop_menu_dismiss_latest ();
  goop_menu_emit_opening (self);

  wanted = self->is_opening && self->toggle && gtk_widget_get_mapped (GTK_WIDGET (self));
  self->is_opening = FALSE;
  return wanted;
}

void
goop_menu_show_if_open (GoopMenu *self)
{
  if (self->open && prepare (self))
    show_items (self);
}

void
goop_menu_close_now (GoopMenu *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  self->press = (GoopMenuPress){ 0 };
  goop_menu_set_open (self, FALSE);
  goop_menu_advance (self, INFINITY);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
toggle_submenu (GoopMenu *self, GoopMenuLevel *level, GoopMenuItem *item)
{
  if (item->expanded)
    goop_menu_level_collapse (level);
  else
    goop_menu_level_expand (level, item);

  goop_menu_focus_button (self, GTK_WIDGET (item));
  goop_menu_arrange (self);
}

/* An item that a handler has just removed can no longer find its action, but the menu can. */
static void
fire_if_removed (GoopMenu *self, GoopMenuItem *item)
{
  const char *name = gtk_actionable_get_action_name (GTK_ACTIONABLE (item));

  if (name && !gtk_widget_get_parent (GTK_WIDGET (item)))
    gtk_widget_activate_action_variant (GTK_WIDGET (self), name,
                                        gtk_actionable_get_action_target_value (GTK_ACTIONABLE (item)));
}

gboolean
goop_menu_choose (GoopMenu *menu, GoopMenuLevel *level, GoopMenuItem *item)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);

  /* A screen reader's request, or a held key, may come through while the item is melting away. */
  if (!gtk_widget_is_sensitive (GTK_WIDGET (item)) || (item->bud && !goop_menu_item_is_out (item)))
    return FALSE;

  if (item == level->pager)
    goop_menu_turn_page (self);
  else if (item->submenu && item->bud)
    toggle_submenu (self, level, item);
  else if (!item->submenu)
    {
      goop_menu_set_open (self, FALSE);
      goop_menu_emit_item_activated (self, item);
      fire_if_removed (self, item);
    }

  return TRUE;
}

/**
 * goop_menu_popup:
 * @self: a menu
 *
 * Opens the menu.
 */
void
goop_menu_popup (GoopMenu *self)
{
  goop_menu_set_open (self, TRUE);
}

/**
 * goop_menu_popdown:
 * @self: a menu
 *
 * Closes the menu.
 */
void
goop_menu_popdown (GoopMenu *self)
{
  goop_menu_set_open (self, FALSE);
}

/**
 * goop_menu_get_open:
 * @self: a menu
 *
 * Gets whether the menu is open. This changes as its motion begins.
 *
 * Returns: whether it is open
 */
gboolean
goop_menu_get_open (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->open;
}

/**
 * goop_menu_set_open:
 * @self: a menu
 * @open: whether it is to be open
 *
 * Opens or closes the menu.
 */
void
goop_menu_set_open (GoopMenu *self, gboolean open)
{
  gboolean mapped;

  g_return_if_fail (GOOP_IS_MENU (self));

  self->is_opening &= !!open;
  if (self->open == !!open || self->is_opening || !self->toggle)
    return;

  g_object_ref (self);
  mapped = gtk_widget_get_mapped (GTK_WIDGET (self));
  if (!open || !mapped || prepare (self))
    {
      set_state (self, !!open);
      if (!open)
        hide_items (self);
      else if (mapped)
        show_items (self);

      goop_menu_notify (self, GOOP_MENU_PROP_OPEN);
    }
  g_object_unref (self);
}

/**
 * goop_menu_get_modal:
 * @self: a menu
 *
 * Gets whether a click that dismisses the menu reaches nothing else.
 *
 * Returns: whether a click that dismisses the menu reaches nothing else
 */
gboolean
goop_menu_get_modal (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->modal;
}

/**
 * goop_menu_set_modal:
 * @self: a menu
 * @modal: the new setting
 *
 * Sets whether a click that dismisses the menu reaches nothing else.
 */
void
goop_menu_set_modal (GoopMenu *self, gboolean modal)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  if (self->modal == !!modal)
    return;

  self->modal = !!modal;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  goop_menu_notify (self, GOOP_MENU_PROP_MODAL);
}

/**
 * goop_menu_get_autohide:
 * @self: a menu
 *
 * Gets whether the menu closes when the user turns to something else.
 *
 * Returns: whether the menu closes when the user turns to something else
 */
gboolean
goop_menu_get_autohide (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->autohide;
}

/**
 * goop_menu_set_autohide:
 * @self: a menu
 * @autohide: the new setting
 *
 * Sets whether the menu closes when the user turns to something else.
 */
void
goop_menu_set_autohide (GoopMenu *self, gboolean autohide)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  if (self->autohide == !!autohide)
    return;

  self->autohide = !!autohide;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  goop_menu_notify (self, GOOP_MENU_PROP_AUTOHIDE);
}

/**
 * goop_menu_get_primary:
 * @self: a menu
 *
 * Gets whether <kbd>F10</kbd> opens the menu.
 *
 * Returns: whether <kbd>F10</kbd> opens the menu
 */
gboolean
goop_menu_get_primary (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->primary;
}

/**
 * goop_menu_set_primary:
 * @self: a menu
 * @primary: the new setting
 *
 * Sets whether <kbd>F10</kbd> opens the menu.
 */
void
goop_menu_set_primary (GoopMenu *self, gboolean primary)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  if (self->primary == !!primary)
    return;

  self->primary = !!primary;
  goop_menu_set_shortcut_root (self, gtk_widget_get_root (GTK_WIDGET (self)));
  goop_menu_notify (self, GOOP_MENU_PROP_PRIMARY);
}
