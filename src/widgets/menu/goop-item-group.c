/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-item-group.h"

#include "goop-action-probe.h"
#include "goop-widget-utils.h"

enum
{
  SIGNAL_ITEM_CLICKED,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

struct _GoopItemGroup
{
  GtkWidget parent_instance;

  GPtrArray *own_items;
  GHashTable *own_set;
  const GoopItemGroupDelegate *delegate;
  gpointer data;
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GoopItemGroup, goop_item_group, GTK_TYPE_WIDGET)

static bool
on_item_clicked (gpointer data, GoopMenuItem *item)
{
  GoopItemGroup *self = data;

  if (self->delegate)
    return self->delegate->item_funcs.clicked (self->data, item);

  g_signal_emit (self, signals[SIGNAL_ITEM_CLICKED], 0, item);
  return true;
}

static void
on_item_changed (gpointer data, GoopMenuItem *item)
{
  GoopItemGroup *self = data;

  if (self->delegate)
    self->delegate->item_funcs.changed (self->data, item);
  else
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_item_state_changed (gpointer data, GoopMenuItem *item)
{
  GoopItemGroup *self = data;

  if (self->delegate)
    self->delegate->item_funcs.state_changed (self->data, item);
}

/* A GtkStack gives the focus back to the item that last had it, even if the menu has closed since. It then goes to the
 * menu instead. */
static GtkWidget *
find_focus (gpointer data, GoopMenuItem *item)
{
  GoopItemGroup *self = data;

  return self->delegate ? self->delegate->item_funcs.find_focus (self->data, item)
                        : gtk_widget_get_parent (GTK_WIDGET (self));
}

static void
on_item_disposed (gpointer data, GoopMenuItem *item)
{
  goop_item_group_remove (data, item);
}

static void
adopt (GoopItemGroup *self, GoopMenuItem *item, GtkWidget *previous)
{
  static const GoopMenuItemFuncs funcs = { on_item_clicked, on_item_changed, on_item_state_changed,
                                           find_focus, on_item_disposed };

  gtk_widget_set_child_visible (GTK_WIDGET (item), FALSE);
  goop_menu_item_set_reachable (item, false);
  gtk_widget_insert_after (GTK_WIDGET (item), GTK_WIDGET (self), previous);
  goop_menu_item_set_funcs (item, &funcs, self);
}

static void
goop_item_group_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  GoopItemGroup *self = GOOP_ITEM_GROUP (widget);

  /* GTK asks again only when an item has changed size. */
  *minimum = *natural = 0;
  if (self->delegate)
    self->delegate->resized (self->data);
}

static void
goop_item_group_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopItemGroup *self = GOOP_ITEM_GROUP (widget);

  if (self->delegate)
    self->delegate->allocate (self->data);
}

static void
goop_item_group_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopItemGroup *self = GOOP_ITEM_GROUP (widget);

  if (self->delegate)
    self->delegate->snapshot (self->data, snapshot);
}

static GtkSizeRequestMode
goop_item_group_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
goop_item_group_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (GTK_WIDGET (object))))
    goop_item_group_remove (GOOP_ITEM_GROUP (object), GOOP_MENU_ITEM (child));

  G_OBJECT_CLASS (goop_item_group_parent_class)->dispose (object);
}

static void
goop_item_group_finalize (GObject *object)
{
  g_ptr_array_unref (GOOP_ITEM_GROUP (object)->own_items);
  g_hash_table_unref (GOOP_ITEM_GROUP (object)->own_set);
  G_OBJECT_CLASS (goop_item_group_parent_class)->finalize (object);
}

static void
goop_item_group_class_init (GoopItemGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = goop_item_group_dispose;
  G_OBJECT_CLASS (klass)->finalize = goop_item_group_finalize;
  widget_class->get_request_mode = goop_item_group_get_request_mode;
  widget_class->measure = goop_item_group_measure;
  widget_class->size_allocate = goop_item_group_size_allocate;
  widget_class->snapshot = goop_item_group_snapshot;

  signals[SIGNAL_ITEM_CLICKED] = g_signal_new ("item-clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                               0, NULL, NULL, NULL, G_TYPE_NONE, 1, GOOP_TYPE_MENU_ITEM);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "items");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_item_group_init (GoopItemGroup *self)
{
  self->own_items = g_ptr_array_new ();
  self->own_set = g_hash_table_new (NULL, NULL);
  goop_widget_gather_actions (GTK_WIDGET (self));

  /* An overlay takes the pointer for the items. */
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

GoopItemGroup *
goop_item_group_new (GtkWidget *parent)
{
  GoopItemGroup *self = g_object_new (goop_item_group_get_type (), NULL);

  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  return self;
}

void
goop_item_group_set_delegate (GoopItemGroup *self, const GoopItemGroupDelegate *delegate, gpointer data)
{
  self->delegate = delegate;
  self->data = data;
  gtk_widget_set_visible (GTK_WIDGET (self), delegate != NULL);
}

const GPtrArray *
goop_item_group_get_own_items (GoopItemGroup *self)
{
  return self->own_items;
}

bool
goop_item_group_is_own (GoopItemGroup *self, GoopMenuItem *item)
{
  return g_hash_table_contains (self->own_set, item);
}

void
goop_item_group_insert_own (GoopItemGroup *self, GoopMenuItem *item, guint position)
{
  position = MIN (position, self->own_items->len);
  g_ptr_array_insert (self->own_items, (int) position, item);
  g_hash_table_add (self->own_set, item);
  adopt (self, item, position > 0 ? self->own_items->pdata[position - 1] : NULL);
  on_item_changed (self, item);
}

void
goop_item_group_append (GoopItemGroup *self, GoopMenuItem *item)
{
  adopt (self, item, gtk_widget_get_last_child (GTK_WIDGET (self)));
}

void
goop_item_group_remove (GoopItemGroup *group, GoopMenuItem *removed)
{
  g_autoptr (GoopItemGroup) self = g_object_ref (group);
  g_autoptr (GoopMenuItem) item = g_object_ref (removed);
  GPtrArray *own_items = self->own_items;

  /* The delegate moves the focus on while the item is still there, and the application may then remove it too. */
  if (g_hash_table_remove (self->own_set, item))
    {
      if (own_items->pdata[own_items->len - 1] == item)
        g_ptr_array_set_size (own_items, (int) own_items->len - 1);
      else
        g_ptr_array_remove (own_items, item);

      on_item_changed (self, item);
    }

  if (gtk_widget_get_parent (GTK_WIDGET (item)) != GTK_WIDGET (self))
    return;

  goop_menu_item_set_funcs (item, NULL, NULL);
  gtk_widget_unparent (GTK_WIDGET (item));
  goop_menu_item_set_reachable (item, gtk_widget_get_visible (GTK_WIDGET (item)));
}

void
goop_menu_item_set_reachable (GoopMenuItem *item, bool reachable)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_STATE_HIDDEN, (gboolean) !reachable, -1);
}
