/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The items that an application gives a menu, one by one or as a model. */

#include "goop-menu-private.h"

/**
 * goop_menu_append:
 * @self: a menu
 * @item: an item without a parent
 *
 * Adds an item after those added so far, and before the model's.
 */
void
goop_menu_append (GoopMenu *self, GoopMenuItem *item)
{
  goop_menu_insert (self, item, -1);
}

/**
 * goop_menu_insert:
 * @self: a menu
 * @item: an item without a parent
 * @position: its place among the added items, or -1 for the last
 *
 * Adds an item before the model's.
 */
void
goop_menu_insert (GoopMenu *self, GoopMenuItem *item, int position)
{
  GPtrArray *items;

  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (GOOP_IS_MENU_ITEM (item));
  g_return_if_fail (gtk_widget_get_parent (GTK_WIDGET (item)) == NULL);

  g_return_if_fail (self->top != NULL);

  items = self->top->own_items;
  if (position < 0 || position > (int) items->len)
    position = (int) items->len;

  g_ptr_array_insert (items, position, item);
  goop_menu_level_insert (self->top, item, position > 0 ? items->pdata[position - 1] : NULL);
}

/**
 * goop_menu_remove:
 * @self: a menu
 * @item: an item that was added to it
 *
 * Removes an item. If it shows, its blob melts away.
 */
void
goop_menu_remove (GoopMenu *self, GoopMenuItem *item)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (self->top && g_ptr_array_find (self->top->own_items, item, NULL));

  goop_menu_level_remove (self->top, item);
}

/**
 * goop_menu_remove_all:
 * @self: a menu
 *
 * Removes all the items that were added. The model's stay.
 */
void
goop_menu_remove_all (GoopMenu *self)
{
  GtkWidget *item;

  g_return_if_fail (GOOP_IS_MENU (self));

  while (self->top && (item = goop_menu_level_get_last_own_item (self->top)))
    goop_menu_level_remove (self->top, GOOP_MENU_ITEM (item));
}

/**
 * goop_menu_get_n_items:
 * @self: a menu
 *
 * Counts the items that were added, hidden ones too, but not the model's.
 *
 * Returns: their number
 */
guint
goop_menu_get_n_items (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->top ? self->top->own_items->len : 0;
}

/**
 * goop_menu_get_item:
 * @self: a menu
 * @position: a place among the items that were added
 *
 * Gets one of the items that were added.
 *
 * Returns: (nullable) (transfer none): the item, or `NULL` past the last
 */
GoopMenuItem *
goop_menu_get_item (GoopMenu *self, guint position)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return position < goop_menu_get_n_items (self) ? self->top->own_items->pdata[position] : NULL;
}

/**
 * goop_menu_get_menu_model:
 * @self: a menu
 *
 * Gets the model that the menu makes items from.
 *
 * Returns: (nullable) (transfer none): the model
 */
GMenuModel *
goop_menu_get_menu_model (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->model;
}

/**
 * goop_menu_set_menu_model:
 * @self: a menu
 * @menu_model: (nullable): a model
 *
 * Sets the model that the menu makes items from.
 */
void
goop_menu_set_menu_model (GoopMenu *self, GMenuModel *menu_model)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (menu_model == NULL || G_IS_MENU_MODEL (menu_model));

  if (!g_set_object (&self->model, menu_model))
    return;

  if (self->top && self->top->source)
    goop_menu_source_set_model (self->top->source, menu_model);
  else if (self->watch && menu_model)
    self->top->source = goop_menu_source_new (self->top, menu_model, NULL);

  g_object_freeze_notify (G_OBJECT (self));
  goop_menu_notify (self, GOOP_MENU_PROP_MENU_MODEL);

  /* In a list, a new model means that the row now stands for something else. */
  if (self->watch && goop_menu_watch_is_in_list (self->watch))
    goop_menu_close_now (self);
  g_object_thaw_notify (G_OBJECT (self));
}
