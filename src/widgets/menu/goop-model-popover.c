/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-model-popover.h"

#include "goop-menu-tracker.h"
#include "goop-model-guard.h"
#include "goop-popover-hooks.h"
#include "goop-widget-utils.h"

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

  /* What it has been filled with. */
  GMenuModel *model;
  GMenu *own_entries; /* NULL if the popover has the model itself */
};

/* What is known of an entry that was clicked. */
typedef struct
{
  const char *submenu_label;
  const char *label;
  guint n_earlier;
} Clue;

/* GTK takes any string in `use-markup` for true, and anything else for false. */
static bool
is_labelled (const GoopMenuEntry *entry, const char *shown)
{
  g_autofree char *label = goop_menu_entry_dup_string (entry, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *escaped = g_markup_escape_text (label ? label : "", -1);
  g_autofree char *use_markup = goop_menu_entry_dup_string (entry, "use-markup");
  g_autofree char *text = NULL;

  pango_parse_markup (label && use_markup ? label : escaped, -1, '_', NULL, &text, NULL, NULL);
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

/* The row takes its state and its shortcut from the item's action. A disabled item without an action gets the name of
 * one that does not exist, because nothing else makes a row insensitive. */
static GMenuItem *
create_own_entry (GoopMenuItem *item)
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

  GMenuItem *entry = g_menu_item_new (label->str, NULL);

  if (!gtk_widget_get_sensitive (GTK_WIDGET (item)) && !action_name)
    action_name = "goop.missing";
  if (action_name)
    g_menu_item_set_action_and_target_value (entry, action_name,
                                             gtk_actionable_get_action_target_value (actionable));

  g_menu_item_set_submenu (entry, goop_menu_item_get_submenu (item));
  g_menu_item_set_attribute (entry, ITEM_ATTRIBUTE, "t", (guint64) (guintptr) item);
  return entry;
}

static bool
is_entry_at (GMenuModel *model, int index, GMenuItem *entry)
{
  static const char *const attributes[] = { ITEM_ATTRIBUTE, G_MENU_ATTRIBUTE_LABEL, G_MENU_ATTRIBUTE_ACTION,
                                            G_MENU_ATTRIBUTE_TARGET };
  g_autoptr (GMenuModel) old_submenu = g_menu_model_get_item_link (model, index, G_MENU_LINK_SUBMENU);
  g_autoptr (GMenuModel) submenu = g_menu_item_get_link (entry, G_MENU_LINK_SUBMENU);
  bool is_same = submenu == old_submenu;

  for (gsize i = 0; i < G_N_ELEMENTS (attributes) && is_same; i++)
    {
      g_autoptr (GVariant) old = g_menu_model_get_item_attribute_value (model, index, attributes[i], NULL);
      g_autoptr (GVariant) value = g_menu_item_get_attribute_value (entry, attributes[i], NULL);

      is_same = old && value ? g_variant_equal (old, value) : old == value;
    }

  return is_same;
}

/* The rows before the first difference are kept, so that one of them can keep the focus. */
static void
update_own_entries (GMenu *menu, const GPtrArray *items)
{
  GMenuModel *model = G_MENU_MODEL (menu);
  int count = 0;

  for (guint i = 0; i <= items->len; i++)
    {
      if (i < items->len && !gtk_widget_get_visible (items->pdata[i]))
        continue;

      g_autoptr (GMenuItem) entry = i < items->len ? create_own_entry (items->pdata[i]) : NULL;

      if (!entry || count == g_menu_model_get_n_items (model) || !is_entry_at (model, count, entry))
        {
          while (g_menu_model_get_n_items (model) > count)
            g_menu_remove (menu, g_menu_model_get_n_items (model) - 1);
          if (entry)
            g_menu_append_item (menu, entry);
        }
      count++;
    }
}

/* Until its next frame, a window would keep the focus in a widget that has left it. */
static gboolean
unparent (gpointer popover)
{
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *anchor = gtk_widget_get_parent (popover);

  if (root && goop_widget_is_within (gtk_root_get_focus (root), popover) &&
      !(gtk_widget_get_mapped (anchor) && gtk_widget_grab_focus (anchor)))
    gtk_root_set_focus (root, NULL);

  /* A late event can leave the pointer in a hidden popover, and GTK 4.8 would crash once that has no surface. A change
   * of sensitivity makes it look again. */
  if (gtk_widget_get_sensitive (popover))
    {
      gtk_widget_set_sensitive (popover, FALSE);
      gtk_widget_set_sensitive (popover, TRUE);
    }

  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A row focuses itself a moment after the pointer has moved over it, even if its popover has closed since. */
static void
update_can_focus (GtkWidget *popover)
{
  gtk_widget_set_can_focus (popover, gtk_widget_get_mapped (popover));
}

static void
take_popover (GoopModelPopover *self, GtkWidget *popover)
{
  self->popover = GTK_POPOVER (g_object_ref_sink (popover));
  gtk_widget_set_parent (popover, self->anchor);
  if (!self->is_given)
    g_object_connect (popover, "signal::map", update_can_focus, NULL, "signal::unmap", update_can_focus, NULL,
                      NULL);
  if (GTK_IS_POPOVER_MENU (popover))
    goop_popover_set_entry_func (self->popover, on_entry_clicked, self);
}

static void
drop_popover (GoopModelPopover *self)
{
  if (!self->popover)
    return;

  goop_popover_set_entry_func (self->popover, NULL, NULL);
  g_clear_object (&self->model);
  g_clear_object (&self->own_entries);

  /* Moving the focus runs the application's handlers, so `self` is not used after it. */
  g_autoptr (GtkPopover) popover = g_steal_pointer (&self->popover);

  if (self->is_given || !gtk_widget_get_mapped (self->anchor))
    unparent (popover);
  else
    g_idle_add_full (G_PRIORITY_HIGH, unparent, g_object_ref (popover), g_object_unref);
}

GoopModelPopover *
goop_model_popover_new (GtkWidget *anchor, GtkPopover *popover, GoopModelPopoverFunc chosen, gpointer data)
{
  GoopModelPopover *self = g_new (GoopModelPopover, 1);

  *self = (GoopModelPopover){ anchor, NULL, popover != NULL, chosen, data };
  if (popover)
    take_popover (self, GTK_WIDGET (popover));

  return self;
}

void
goop_model_popover_free (GoopModelPopover *self)
{
  drop_popover (self);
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

bool
goop_model_popover_is_filled (GoopModelPopover *self)
{
  return GTK_IS_POPOVER_MENU (self->popover) &&
         gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (self->popover));
}

void
goop_model_popover_fill (GoopModelPopover *self,
                         GoopItemGroup *own_items,
                         GMenuModel *model,
                         const char *action_namespace)
{
  bool has_own_items = own_items && goop_item_group_get_own_items (own_items)->len > 0;

  /* Another model gets another popover, because GTK warns of `hidden-when` submenus as it swaps a popover's model. */
  self->own_items = own_items;
  if (!self->is_given &&
      (!goop_model_popover_is_filled (self) || model != self->model || (has_own_items && !self->own_entries)))
    {
      g_autoptr (GMenu) whole = g_menu_new ();
      g_autoptr (GMenuItem) section = g_menu_item_new_section (NULL, model);

      drop_popover (self);
      g_set_object (&self->model, model);
      self->own_entries = has_own_items ? g_menu_new () : NULL;

      if (action_namespace)
        g_menu_item_set_attribute (section, G_MENU_ATTRIBUTE_ACTION_NAMESPACE, "s", action_namespace);
      if (has_own_items)
        g_menu_append_section (whole, NULL, G_MENU_MODEL (self->own_entries));
      if (model)
        g_menu_append_item (whole, section);

      take_popover (self, goop_guarded_popover_menu_new (
                              has_own_items || action_namespace ? G_MENU_MODEL (whole) : model));
    }

  if (self->own_entries)
    update_own_entries (self->own_entries, goop_item_group_get_own_items (own_items));

  /* GTK may leave the focus in a row that has been removed. */
  GtkWidget *focus = goop_widget_get_window_focus (self->anchor);

  if (focus && !gtk_widget_get_root (focus) && gtk_widget_get_mapped (GTK_WIDGET (self->popover)))
    {
      gtk_root_set_focus (gtk_widget_get_root (self->anchor), GTK_WIDGET (self->popover));
      gtk_widget_child_focus (GTK_WIDGET (self->popover), GTK_DIR_TAB_FORWARD);
    }
}
