/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-model-popover.h"

#include "goop-menu-tracker.h"
#include "goop-popover-hooks.h"

/* An entry that stands for an own item has the item's address in this attribute. */
static const char ITEM_ATTRIBUTE[] = "goop-item";

struct _GoopModelPopover
{
  GtkWidget *anchor;
  GtkPopover *popover;
  bool is_given;
  GoopModelPopoverFunc chosen;
  gpointer data;
  GoopItemGroup *own_items;
};

/* What is known of an entry that was clicked. */
typedef struct
{
  const char *submenu_label;
  const char *label;
  guint n_earlier;
} Clue;

static bool
is_labelled (const GoopMenuEntry *entry, const char *shown)
{
  g_autofree char *label = goop_menu_entry_dup_string (entry, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *escaped = g_markup_escape_text (label ? label : "", -1);
  g_autofree char *text = NULL;

  pango_parse_markup (label && goop_menu_entry_get_flag (entry, "use-markup") ? label : escaped, -1, '_',
                      NULL, &text, NULL, NULL);
  return g_strcmp0 (text, shown) == 0;
}

static GoopMenuItem *
dup_item (GoopModelPopover *self, GoopMenuTracker *tracker, guint position)
{
  const GoopMenuEntry *entry = goop_menu_tracker_get_entry (tracker, position);
  guint64 address;

  if (!self->own_items ||
      !g_menu_model_get_item_attribute (entry->model, entry->index, ITEM_ATTRIBUTE, "t", &address))
    return g_object_ref (goop_menu_tracker_get_item (tracker, position));

  const GPtrArray *items = goop_item_group_get_own_items (self->own_items);

  for (guint i = 0; i < items->len; i++)
    if ((guintptr) items->pdata[i] == address)
      return g_object_ref (items->pdata[i]);

  return NULL;
}

static GoopMenuItem *
find_item (GoopModelPopover *self,
           GMenuModel *model,
           const char *action_namespace,
           bool is_the_page,
           const Clue *clue)
{
  g_autoptr (GoopMenuTracker) tracker =
      goop_menu_tracker_new (self->anchor, model, action_namespace, NULL, NULL);
  GoopMenuItem *item = NULL;
  guint n_earlier = 0;

  goop_menu_tracker_update (tracker);
  for (guint i = 0; i < goop_menu_tracker_get_n_entries (tracker) && !item; i++)
    {
      const GoopMenuEntry *entry = goop_menu_tracker_get_entry (tracker, i);
      g_autoptr (GMenuModel) submenu = goop_menu_entry_dup_submenu (entry);
      g_autofree char *inner_namespace = submenu ? goop_menu_entry_dup_submenu_namespace (entry) : NULL;

      if (submenu && clue->submenu_label)
        item = find_item (self, submenu, inner_namespace, is_labelled (entry, clue->submenu_label), clue);
      else if (!submenu && is_the_page && is_labelled (entry, clue->label) && n_earlier++ == clue->n_earlier)
        item = dup_item (self, tracker, i);
    }

  return item;
}

static void
on_entry_clicked (gpointer data, const char *submenu_label, const char *label, guint n_earlier)
{
  GoopModelPopover *self = data;
  GMenuModel *model = gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (self->popover));
  g_autoptr (GoopMenuItem) item =
      find_item (self, model, NULL, submenu_label == NULL, &(Clue){ submenu_label, label, n_earlier });

  if (item && gtk_widget_get_parent (GTK_WIDGET (item)))
    goop_menu_item_click_without_action (item);
  else if (item)
    self->chosen (self->data, item);
}

static void
listen_to_entries (GoopModelPopover *self)
{
  if (GTK_IS_POPOVER_MENU (self->popover))
    goop_popover_set_entry_func (self->popover, on_entry_clicked, self);
}

/* The row takes its state and its shortcut from the item's action. One that is missing makes it insensitive. */
static void
append_own_item (GMenu *menu, GoopMenuItem *item)
{
  GtkActionable *actionable = GTK_ACTIONABLE (item);
  g_autoptr (GString) label = g_string_new (goop_menu_item_get_name (item));
  const char *action_name = gtk_actionable_get_action_name (actionable);
  gunichar mnemonic = goop_menu_item_get_mnemonic (item);

  g_string_replace (label, "_", "__", 0);
  for (const char *letter = label->str; mnemonic && *letter; letter = g_utf8_next_char (letter))
    if (g_unichar_tolower (g_utf8_get_char (letter)) == mnemonic)
      {
        g_string_insert_c (label, letter - label->str, '_');
        break;
      }

  g_autoptr (GMenuItem) entry = g_menu_item_new (label->str, NULL);

  if (!gtk_widget_get_sensitive (GTK_WIDGET (item)) && !action_name)
    action_name = "goop.missing";
  if (action_name)
    g_menu_item_set_action_and_target_value (entry, action_name,
                                             gtk_actionable_get_action_target_value (actionable));

  g_menu_item_set_submenu (entry, goop_menu_item_get_submenu (item));
  g_menu_item_set_attribute (entry, ITEM_ATTRIBUTE, "t", (guint64) (guintptr) item);
  g_menu_append_item (menu, entry);
}

static gboolean
unparent (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

GoopModelPopover *
goop_model_popover_new (GtkWidget *anchor, GtkPopover *popover, GoopModelPopoverFunc chosen, gpointer data)
{
  GoopModelPopover *self = g_new (GoopModelPopover, 1);

  *self =
      (GoopModelPopover){ anchor, popover ? popover : GTK_POPOVER (gtk_popover_menu_new_from_model (NULL)),
                          popover != NULL, chosen, data };
  gtk_widget_set_parent (g_object_ref_sink (GTK_WIDGET (self->popover)), anchor);
  listen_to_entries (self);
  return self;
}

void
goop_model_popover_free (GoopModelPopover *self)
{
  goop_popover_set_entry_func (self->popover, NULL, NULL);
  if (self->is_given || !gtk_widget_get_mapped (self->anchor))
    unparent (self->popover);
  else
    g_idle_add_full (G_PRIORITY_HIGH, unparent, g_object_ref (self->popover), g_object_unref);

  g_object_unref (self->popover);
  g_free (self);
}

GtkPopover *
goop_model_popover_get_popover (GoopModelPopover *self)
{
  return self->popover;
}

bool
goop_model_popover_is_given (GoopModelPopover *self)
{
  return self->is_given;
}

void
goop_model_popover_fill (GoopModelPopover *self,
                         GoopItemGroup *own_items,
                         GMenuModel *model,
                         const char *action_namespace)
{
  const GPtrArray *items = own_items ? goop_item_group_get_own_items (own_items) : NULL;
  g_autoptr (GMenu) whole = g_menu_new ();

  self->own_items = own_items;
  for (guint i = 0; items && i < items->len; i++)
    if (gtk_widget_get_visible (items->pdata[i]))
      append_own_item (whole, items->pdata[i]);

  if (g_menu_model_get_n_items (G_MENU_MODEL (whole)) > 0 || action_namespace)
    {
      g_autoptr (GMenuItem) section = g_menu_item_new_section (NULL, model);

      if (action_namespace)
        g_menu_item_set_attribute (section, G_MENU_ATTRIBUTE_ACTION_NAMESPACE, "s", action_namespace);
      if (model)
        g_menu_append_item (whole, section);
      model = G_MENU_MODEL (whole);
    }

  if (!self->is_given)
    gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->popover), model);
  listen_to_entries (self);
}
