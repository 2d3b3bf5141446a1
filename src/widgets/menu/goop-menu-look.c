/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the toggle and the items show, and the filter that melts them. */

#include "goop-menu-private.h"
#include "goop-shared-object.h"

void
goop_menu_update_face (GoopMenu *self)
{
  if (self->toggle)
    goop_menu_toggle_set_face (self->toggle, &self->face, gtk_widget_get_tooltip_text (GTK_WIDGET (self)));
}

static void
set_face_string (GoopMenu *self, GoopMenuProperty property, char **field, const char *value)
{
  /* A UI file cannot give NULL. */
  if (!goop_replace_string (field, value && *value ? value : NULL))
    return;

  goop_menu_update_face (self);
  goop_menu_notify (self, property);
}

static void
show_titles (GoopMenuLevel *level, GoopMenu *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (level)); item;
       item = gtk_widget_get_next_sibling (item))
    goop_menu_item_set_shows_title (GOOP_MENU_ITEM (item), self->show_labels);
}

static void
on_filter_changed (GoopMenu *self)
{
  if (self->goo)
    goop_menu_goo_filter_changed (self->goo);

  goop_menu_queue_arrange (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
goop_menu_drop_filter (GoopMenu *self)
{
  goop_shared_object_set (&self->filter, NULL, G_CALLBACK (on_filter_changed), self);
}

static void
take_filter (GoopMenu *self, GoopFilter *filter)
{
  /* Tighter and sharper than a filter's defaults, to suit blobs of a button's size. With no source on top,
   * their colours flow into each other. */
  g_autoptr (GoopFilter) own = filter ? NULL
                                      : g_object_new (GOOP_TYPE_FILTER, "sigma", 9.0, "sharpness", 28.0,
                                                      "offset", 12.0, "composite", GOOP_COMPOSITE_NONE, NULL);

  goop_shared_object_set (&self->filter, filter ? filter : own, G_CALLBACK (on_filter_changed), self);
}

/**
 * goop_menu_get_icon_name:
 * @self: a menu
 *
 * Gets the toggle's icon.
 *
 * Returns: (nullable): the name of an icon
 */
const char *
goop_menu_get_icon_name (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.icon_name;
}

/**
 * goop_menu_set_icon_name:
 * @self: a menu
 * @icon_name: (nullable): the name of an icon
 *
 * Sets the toggle's icon.
 */
void
goop_menu_set_icon_name (GoopMenu *self, const char *icon_name)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_face_string (self, GOOP_MENU_PROP_ICON_NAME, &self->face.icon_name, icon_name);
}

/**
 * goop_menu_get_close_icon_name:
 * @self: a menu
 *
 * Gets the icon that the toggle's turns into while the menu is open.
 *
 * Returns: (nullable): the name of an icon
 */
const char *
goop_menu_get_close_icon_name (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.close_icon_name;
}

/**
 * goop_menu_set_close_icon_name:
 * @self: a menu
 * @close_icon_name: (nullable): the name of an icon
 *
 * Sets the icon that the toggle's turns into while the menu is open.
 */
void
goop_menu_set_close_icon_name (GoopMenu *self, const char *close_icon_name)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_face_string (self, GOOP_MENU_PROP_CLOSE_ICON_NAME, &self->face.close_icon_name, close_icon_name);
}

/**
 * goop_menu_get_label:
 * @self: a menu
 *
 * Gets the toggle's name, which shows if it has no icon or child.
 *
 * Returns: (nullable): the label
 */
const char *
goop_menu_get_label (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.label;
}

/**
 * goop_menu_set_label:
 * @self: a menu
 * @label: (nullable): the label
 *
 * Sets the toggle's name, which shows if it has no icon or child.
 */
void
goop_menu_set_label (GoopMenu *self, const char *label)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_face_string (self, GOOP_MENU_PROP_LABEL, &self->face.label, label);
}

/**
 * goop_menu_get_use_underline:
 * @self: a menu
 *
 * Gets whether an underscore in the label marks a mnemonic.
 *
 * Returns: whether an underscore in the label marks a mnemonic
 */
gboolean
goop_menu_get_use_underline (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->face.use_underline;
}

/**
 * goop_menu_set_use_underline:
 * @self: a menu
 * @use_underline: the new setting
 *
 * Sets whether an underscore in the label marks a mnemonic.
 */
void
goop_menu_set_use_underline (GoopMenu *self, gboolean use_underline)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  if (self->face.use_underline == !!use_underline)
    return;

  self->face.use_underline = !!use_underline;
  goop_menu_update_face (self);
  goop_menu_notify (self, GOOP_MENU_PROP_USE_UNDERLINE);
}

/**
 * goop_menu_get_child:
 * @self: a menu
 *
 * Gets the widget that the toggle shows.
 *
 * Returns: (nullable) (transfer none): the child
 */
GtkWidget *
goop_menu_get_child (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.child;
}

/**
 * goop_menu_set_child:
 * @self: a menu
 * @child: (nullable): a widget
 *
 * Sets a widget for the toggle to show in place of its icon or label.
 */
void
goop_menu_set_child (GoopMenu *self, GtkWidget *child)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (child == NULL || child == self->face.child ||
                    (GTK_IS_WIDGET (child) && !gtk_widget_get_parent (child)));

  if (self->face.child == child || !self->toggle)
    return;

  self->face.child = child;
  goop_menu_update_face (self);
  goop_menu_notify (self, GOOP_MENU_PROP_CHILD);
}

/**
 * goop_menu_get_show_labels:
 * @self: a menu
 *
 * Gets whether items with an icon show their titles too.
 *
 * Returns: whether items with an icon show their titles too
 */
gboolean
goop_menu_get_show_labels (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->show_labels;
}

/**
 * goop_menu_set_show_labels:
 * @self: a menu
 * @show_labels: the new setting
 *
 * Sets whether items with an icon show their titles too.
 */
void
goop_menu_set_show_labels (GoopMenu *self, gboolean show_labels)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  if (self->show_labels == !!show_labels)
    return;

  self->show_labels = !!show_labels;
  g_ptr_array_foreach (self->levels, (GFunc) show_titles, self);
  goop_menu_notify (self, GOOP_MENU_PROP_SHOW_LABELS);
}

/**
 * goop_menu_get_filter:
 * @self: a menu
 *
 * Gets the filter that melts the blobs together.
 *
 * Returns: (transfer none): the filter
 */
GoopFilter *
goop_menu_get_filter (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  if (!self->filter)
    take_filter (self, NULL);

  return self->filter;
}

/**
 * goop_menu_set_filter:
 * @self: a menu
 * @filter: (nullable): a filter, or `NULL` for a new one with the menu's defaults
 *
 * Sets the filter that melts the blobs together. Widgets may share one.
 */
void
goop_menu_set_filter (GoopMenu *self, GoopFilter *filter)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (filter == NULL || GOOP_IS_FILTER (filter));

  if (self->filter == filter)
    return;

  take_filter (self, filter);
  on_filter_changed (self);
  goop_menu_notify (self, GOOP_MENU_PROP_FILTER);
}
