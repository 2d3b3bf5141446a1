/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A level as a container: its items, and its submenu. */

#include "goop-menu-private.h"

G_DEFINE_FINAL_TYPE (GoopMenuLevel, goop_menu_level, GTK_TYPE_WIDGET)

/* Leaves an item's blob to melt away without it. */
static void
release_item (GoopMenuLevel *self, GoopMenuItem *item)
{
  GoopBud *bud = item->bud;

  if (item->expanded)
    goop_menu_level_collapse (self);

  if (!bud)
    return;

  goop_menu_move_focus_from (self->menu, item);
  goop_menu_forget_button (self->menu, GTK_WIDGET (item));
  g_ptr_array_remove (self->page, bud);
  goop_flight_send (&bud->flight, FALSE, 0);
  bud->item = NULL;
  item->bud = NULL;
  gtk_widget_set_child_visible (GTK_WIDGET (item), FALSE);
}

static void
goop_menu_level_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  /* It takes no room. GTK asks again only when an item has changed size. */
  *minimum = *natural = 0;
  GOOP_MENU_LEVEL (widget)->menu->needs_arranging = TRUE;
}

static void
goop_menu_level_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  goop_menu_level_allocate_items (GOOP_MENU_LEVEL (widget));
}

static void
goop_menu_level_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GPtrArray *buds = GOOP_MENU_LEVEL (widget)->buds;

  for (guint i = 0; i < buds->len; i++)
    {
      GoopBud *bud = buds->pdata[i];
      double opacity = goop_flight_get_opacity (&bud->flight);

      if (!bud->item || opacity == 0)
        continue;

      gtk_snapshot_push_opacity (snapshot, opacity);
      gtk_widget_snapshot_child (widget, GTK_WIDGET (bud->item), snapshot);
      goop_menu_item_snapshot_badge (bud->item, snapshot);
      gtk_snapshot_pop (snapshot);
    }
}

static GtkSizeRequestMode
goop_menu_level_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
goop_menu_level_finalize (GObject *object)
{
  GoopMenuLevel *self = GOOP_MENU_LEVEL (object);

  g_ptr_array_unref (self->own_items);
  g_ptr_array_unref (self->buds);
  g_ptr_array_unref (self->page);
  G_OBJECT_CLASS (goop_menu_level_parent_class)->finalize (object);
}

static void
goop_menu_level_class_init (GoopMenuLevelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = goop_menu_level_finalize;
  widget_class->get_request_mode = goop_menu_level_get_request_mode;
  widget_class->measure = goop_menu_level_measure;
  widget_class->size_allocate = goop_menu_level_size_allocate;
  widget_class->snapshot = goop_menu_level_snapshot;

  gtk_widget_class_set_css_name (widget_class, "items");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_menu_level_init (GoopMenuLevel *self)
{
  self->own_items = g_ptr_array_new ();
  self->buds = g_ptr_array_new_with_free_func (g_free);
  self->page = g_ptr_array_new ();
  self->wanted = -1;

  /* The layer takes the pointer for the items. */
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GoopMenuLevel *
goop_menu_level_new (GoopMenu *menu, GoopMenuItem *owner)
{
  GoopMenuLevel *self = g_object_new (goop_menu_level_get_type (), "visible", owner != NULL, NULL);

  self->menu = menu;
  g_set_weak_pointer (&self->owner, owner);
  g_ptr_array_add (menu->levels, self);
  gtk_widget_set_parent (GTK_WIDGET (self), GTK_WIDGET (menu));
  return self;
}

void
goop_menu_level_destroy (GoopMenuLevel *self)
{
  GtkWidget *child;

  g_clear_pointer (&self->source, goop_menu_source_free);
  while ((child = gtk_widget_get_last_child (GTK_WIDGET (self))))
    goop_menu_level_remove (self, GOOP_MENU_ITEM (child));

  g_ptr_array_remove (self->menu->levels, self);
  g_clear_weak_pointer (&self->owner);
  self->menu = NULL;
  gtk_widget_unparent (GTK_WIDGET (self));
}

void
goop_menu_level_insert (GoopMenuLevel *self, GoopMenuItem *item, GtkWidget *previous)
{
  GtkWidget *widget = GTK_WIDGET (item);

  if (!gtk_widget_get_parent (widget))
    {
      gtk_widget_set_child_visible (widget, FALSE);
      goop_menu_item_set_reachable (item, FALSE);
      goop_menu_item_set_shows_title (item, self->menu->show_labels);
      gtk_widget_insert_after (widget, GTK_WIDGET (self), previous);
    }
  else if (gtk_widget_get_prev_sibling (widget) != previous)
    gtk_widget_insert_after (widget, GTK_WIDGET (self), previous);

  goop_menu_queue_arrange (self->menu);
}

void
goop_menu_level_remove (GoopMenuLevel *self, GoopMenuItem *item)
{
  GoopMenu *menu = self->menu;

  release_item (self, item);
  if (item == self->pager)
    self->pager = NULL;
  else if (GTK_WIDGET (item) == goop_menu_level_get_last_own_item (self))
    g_ptr_array_set_size (self->own_items, self->own_items->len - 1);
  else
    g_ptr_array_remove (self->own_items, item);

  g_object_ref (item);
  goop_menu_queue_arrange (menu);
  gtk_widget_unparent (GTK_WIDGET (item));
  goop_menu_item_set_reachable (item, gtk_widget_get_visible (GTK_WIDGET (item)));
  g_object_unref (item);
}

GtkWidget *
goop_menu_level_get_last_own_item (GoopMenuLevel *self)
{
  return self->own_items->len > 0 ? self->own_items->pdata[self->own_items->len - 1] : NULL;
}

void
goop_menu_level_item_changed (GoopMenuLevel *self, GoopMenuItem *item)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (item)))
    release_item (self, item);
  else if (!gtk_widget_get_sensitive (GTK_WIDGET (item)))
    {
      if (item->expanded)
        goop_menu_level_collapse (self);
      goop_menu_move_focus_from (self->menu, item);
    }

  goop_menu_queue_arrange (self->menu);
}

void
goop_menu_level_expand (GoopMenuLevel *self, GoopMenuItem *item)
{
  goop_menu_level_collapse (self);
  self->sublevel = goop_menu_level_new (self->menu, item);
  self->sublevel->source = goop_menu_source_new (self->sublevel, item->submenu, item->action_namespace);
  goop_menu_item_set_expanded (item, GTK_WIDGET (self->sublevel));
  goop_menu_queue_arrange (self->menu);
}

void
goop_menu_level_collapse (GoopMenuLevel *self)
{
  GoopMenuLevel *sublevel = g_steal_pointer (&self->sublevel);

  if (!sublevel)
    return;

  goop_menu_level_collapse (sublevel);
  goop_menu_level_arrange (sublevel, NULL);
  goop_menu_item_set_expanded (sublevel->owner, NULL);

  /* An owner that has just been hidden or disabled cannot take the focus, and passes it on next. */
  if (goop_widget_is_within (self->menu->focused, sublevel))
    {
      self->menu->focused = GTK_WIDGET (sublevel->owner);
      gtk_widget_grab_focus (self->menu->focused);
    }

  goop_menu_queue_arrange (self->menu);
}

GPtrArray *
goop_menu_level_list_items (GoopMenuLevel *self)
{
  GPtrArray *items = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && child != GTK_WIDGET (self->pager))
      g_ptr_array_add (items, child);

  return items;
}
