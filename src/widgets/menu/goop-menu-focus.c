/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The focus order, and keeping the focus on a button that is there. */

#include "goop-menu-private.h"

static GtkWidget *
get_focus (GoopMenu *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root ? gtk_root_get_focus (root) : NULL;
}

gboolean
goop_menu_has_focus (GoopMenu *self)
{
  return goop_widget_is_within (get_focus (self), self);
}

void
goop_menu_focus_button (GoopMenu *self, GtkWidget *button)
{
  gtk_widget_grab_focus (button);
  if (self->watch && gtk_widget_is_focus (button))
    self->focused = button;
}

GPtrArray *
goop_menu_level_list_focusable (GoopMenuLevel *level)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < level->page->len; i++)
    {
      GtkWidget *item = GTK_WIDGET (((GoopBud *) level->page->pdata[i])->item);

      if (gtk_widget_get_sensitive (item) && gtk_widget_get_can_focus (item) &&
          gtk_widget_get_focusable (item))
        g_ptr_array_add (items, item);
    }

  return items;
}

gboolean
goop_menu_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GoopMenu *self = GOOP_MENU (widget);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  guint place;

  goop_menu_arrange (self);
  g_ptr_array_add (order, self->toggle);
  for (GoopMenuLevel *level = self->top; level; level = level->sublevel)
    g_ptr_array_extend_and_steal (order, goop_menu_level_list_focusable (level));

  if (!g_ptr_array_find (order, get_focus (self), &place))
    return gtk_widget_grab_focus (order->pdata[direction == GTK_DIR_TAB_BACKWARD ? order->len - 1 : 0]);

  if (direction == GTK_DIR_TAB_FORWARD && place + 1 < order->len)
    return gtk_widget_grab_focus (order->pdata[place + 1]);
  if (direction == GTK_DIR_TAB_BACKWARD && place > 0)
    return gtk_widget_grab_focus (order->pdata[place - 1]);

  return FALSE;
}

static gboolean
can_take_focus (GtkWidget *widget)
{
  return GOOP_IS_MENU_ITEM (widget) && goop_menu_item_is_out (GOOP_MENU_ITEM (widget)) &&
         gtk_widget_get_visible (widget) && gtk_widget_is_sensitive (widget) &&
         gtk_widget_get_focusable (widget) && gtk_widget_get_can_focus (widget);
}

static GtkWidget *
find_neighbour (GtkWidget *item, GtkWidget *(*step) (GtkWidget *widget))
{
  do
    item = step (item);
  while (item && !can_take_focus (item));

  return item;
}

void
goop_menu_move_focus_from (GoopMenu *self, GoopMenuItem *item)
{
  GtkWidget *widget = GTK_WIDGET (item);
  GtkWidget *owner = GTK_WIDGET (GOOP_MENU_LEVEL (gtk_widget_get_parent (widget))->owner);
  GtkWidget *next;

  if (self->focused != widget)
    return;

  next = find_neighbour (widget, gtk_widget_get_next_sibling);
  if (!next)
    next = find_neighbour (widget, gtk_widget_get_prev_sibling);
  if (!next)
    next = can_take_focus (owner) ? owner : GTK_WIDGET (self->toggle);

  goop_menu_focus_button (self, next);
}
