/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-private.h"

struct _GoopMenuSource
{
  GoopMenuLevel *level;
  GMenuModel *model;
  char *action_namespace;

  GHashTable *watched; /* the model and its sections */
  GHashTable *items;   /* from an entry's identity to its item */
  GHashTable *probes;  /* one for each action */
  guint update_id;
};

/* One reading of the model. */
typedef struct
{
  GoopMenuSource *source;
  GHashTable *old_items;
  GHashTable *old_probes;
  GHashTable *counts; /* how often each identity has come up */
  GtkWidget *previous;
  gboolean starts_section;
} Reading;

/* One entry of the model that is not a section. */
typedef struct
{
  GMenuModel *model;
  int index;
  char *label;
  char *action_name;
  GVariant *target;
  GMenuModel *submenu;
  GoopActionKind kind;
  gboolean enabled;
} Entry;

static gboolean on_idle (gpointer data);

static void
queue_update (GoopMenuSource *self)
{
  /* Not at once: an action fires after its item's handlers, which may edit the model, and many edits in a row
   * cost one reading. */
  if (!self->update_id)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH, on_idle, self, NULL);
}

static char *
get_string (GMenuModel *model, int index, const char *attribute)
{
  char *string = NULL;

  g_menu_model_get_item_attribute (model, index, attribute, "s", &string);
  return string;
}

/* Either part may be NULL. */
static char *
qualify (const char *prefix, const char *name)
{
  return prefix && name ? g_strconcat (prefix, ".", name, NULL) : g_strdup (prefix ? prefix : name);
}

static GIcon *
get_icon (const Entry *entry, const char *attribute)
{
  g_autoptr (GVariant) value =
      g_menu_model_get_item_attribute_value (entry->model, entry->index, attribute, NULL);

  return value ? g_icon_deserialize (value) : NULL;
}

/* GtkBuilder's menus give a boolean as a string, unless it is told the type. */
static gboolean
get_flag (const Entry *entry, const char *attribute)
{
  g_autofree char *string = get_string (entry->model, entry->index, attribute);
  gboolean flag = FALSE;

  g_menu_model_get_item_attribute (entry->model, entry->index, attribute, "b", &flag);
  return flag || (string && !strchr ("0fFnN", string[0]));
}

static gboolean
is_hidden (const Entry *entry)
{
  g_autofree char *when = get_string (entry->model, entry->index, "hidden-when");

  return (g_strcmp0 (when, "action-missing") == 0 && entry->kind == GOOP_ACTION_MISSING) ||
         (g_strcmp0 (when, "action-disabled") == 0 && !entry->enabled);
}

static void
update_icon (GoopMenuItem *item, const Entry *entry)
{
  g_autoptr (GIcon) icon = get_icon (entry, "verb-icon");
  GtkWidget *image = gtk_button_get_child (GTK_BUTTON (item));

  if (!icon)
    icon = get_icon (entry, G_MENU_ATTRIBUTE_ICON);
  if (g_icon_equal (icon, GTK_IS_IMAGE (image) ? gtk_image_get_gicon (GTK_IMAGE (image)) : NULL))
    return;

  image = icon ? goop_decorative_image_new () : NULL;
  if (icon)
    gtk_image_set_from_gicon (GTK_IMAGE (image), icon);
  gtk_button_set_child (GTK_BUTTON (item), image);
}

static void
update_item (GoopMenuItem *item, const Entry *entry)
{
  g_autofree char *color_name = get_string (entry->model, entry->index, "blob-color");
  GdkRGBA color;

  goop_menu_item_set_use_markup (item, get_flag (entry, "use-markup"));
  goop_menu_item_set_title (item, entry->label);
  goop_menu_item_set_blob_color (item, color_name && gdk_rgba_parse (&color, color_name) ? &color : NULL);
  goop_menu_item_set_submenu (item, entry->submenu);
  update_icon (item, entry);
  gtk_widget_set_sensitive (GTK_WIDGET (item), entry->enabled);
  gtk_widget_set_visible (GTK_WIDGET (item), !is_hidden (entry));
}

static GoopMenuItem *
create_item (const Entry *entry)
{
  GtkAccessibleRole role = entry->kind == GOOP_ACTION_CHECK   ? GTK_ACCESSIBLE_ROLE_CHECKBOX
                           : entry->kind == GOOP_ACTION_RADIO ? GTK_ACCESSIBLE_ROLE_RADIO
                                                              : GTK_ACCESSIBLE_ROLE_BUTTON;
  /* It is shown last, because giving a visible widget a tooltip asks the display server where the pointer is. */
  GoopMenuItem *item = g_object_new (GOOP_TYPE_MENU_ITEM, "accessible-role", role, "use-underline", TRUE,
                                     "visible", FALSE, NULL);

  if (entry->action_name)
    {
      gtk_actionable_set_action_target_value (GTK_ACTIONABLE (item), entry->target);
      item->deferred_action_name = g_strdup (entry->action_name);
      item->is_stateless = entry->kind <= GOOP_ACTION_PLAIN;
    }

  return g_object_ref_sink (item);
}

/* An entry is the same one as before if it does the same thing, whatever it now looks like. */
static char *
identify (Reading *reading, const Entry *entry)
{
  g_autofree char *target = entry->target ? g_variant_print (entry->target, TRUE) : g_strdup ("");
  const char *name = entry->action_name ? entry->action_name : entry->label;
  char *deed = g_strdup_printf ("%d %d %s\n%s", MAX (entry->kind, GOOP_ACTION_PLAIN),
                                entry->action_name != NULL, target, name ? name : "");
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (reading->counts, deed));
  char *identity = g_strdup_printf ("%u %s", count, deed);

  g_hash_table_replace (reading->counts, deed, GUINT_TO_POINTER (count + 1));
  return identity;
}

static GoopMenuItem *
add_entry (Reading *reading, const Entry *entry)
{
  GoopMenuLevel *level = reading->source->level;
  char *identity = identify (reading, entry);
  GoopMenuItem *item = g_hash_table_lookup (reading->old_items, identity);

  item = item ? g_object_ref (item) : create_item (entry);
  g_hash_table_remove (reading->old_items, identity);
  g_hash_table_insert (reading->source->items, identity, item);

  goop_menu_item_set_shows_title (item, level->menu->show_labels);
  update_item (item, entry);
  goop_menu_level_insert (level, item, reading->previous);

  reading->previous = GTK_WIDGET (item);

  item->starts_section = reading->starts_section;
  reading->starts_section &= !gtk_widget_get_visible (GTK_WIDGET (item));
  return item;
}

static GoopActionProbe *
get_probe (Reading *reading, const char *action_name, GVariant *target)
{
  GoopMenuSource *self = reading->source;
  g_autofree char *key =
      g_strconcat (target ? g_variant_get_type_string (target) : "", " ", action_name, NULL);
  g_autofree char *old_key = NULL;
  GoopActionProbe *probe = g_hash_table_lookup (self->probes, key);

  if (probe)
    return probe;

  /* Only a new probe can tell an action that was removed from one that was disabled. */
  probe = g_hash_table_lookup (reading->old_probes, key);
  if (probe && gtk_widget_get_sensitive (GTK_WIDGET (probe)))
    g_hash_table_steal_extended (reading->old_probes, key, (gpointer *) &old_key, NULL);
  else
    probe = goop_action_probe_new (GTK_WIDGET (self->level->menu), action_name, target,
                                   G_CALLBACK (queue_update), self);

  g_hash_table_insert (self->probes, g_steal_pointer (&key), probe);
  return probe;
}

static void
read_entry (Reading *reading, GMenuModel *model, int index, const char *prefix, const char *inner_prefix)
{
  g_autofree char *label = get_string (model, index, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *action = get_string (model, index, G_MENU_ATTRIBUTE_ACTION);
  g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (model, index, G_MENU_LINK_SUBMENU);
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (model, index, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_autofree char *action_name = action && !submenu ? qualify (prefix, action) : NULL;
  Entry entry = { model, index, label, action_name, target, submenu, GOOP_ACTION_PLAIN, TRUE };

  /* An item's accessible role is fixed when it is made, so the action is looked up first. */
  if (action_name)
    {
      GoopActionProbe *probe = get_probe (reading, action_name, target);

      entry.kind = goop_action_probe_get_kind (probe);
      entry.enabled = gtk_widget_get_sensitive (GTK_WIDGET (probe));
    }

  goop_replace_string (&add_entry (reading, &entry)->action_namespace, inner_prefix);
}

static void
read_model (Reading *reading, GMenuModel *model, const char *prefix)
{
  if (!g_hash_table_contains (reading->source->watched, model))
    {
      g_hash_table_add (reading->source->watched, g_object_ref (model));
      g_signal_connect_swapped (model, "items-changed", G_CALLBACK (queue_update), reading->source);
    }

  for (int i = 0; i < g_menu_model_get_n_items (model); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (model, i, G_MENU_LINK_SECTION);
      g_autofree char *own_prefix = get_string (model, i, G_MENU_ATTRIBUTE_ACTION_NAMESPACE);
      g_autofree char *inner_prefix = qualify (prefix, own_prefix);
      g_autofree char *custom = get_string (model, i, "custom");

      if (section)
        {
          reading->starts_section = TRUE;
          read_model (reading, section, inner_prefix);
          reading->starts_section = TRUE;
        }
      else if (!custom)
        read_entry (reading, model, i, prefix, inner_prefix);
    }
}

static void
update (GoopMenuSource *self)
{
  /* The old sections live through the reading, because one from another process empties when it is dropped. */
  g_autoptr (GHashTable) old_watched = self->watched;
  g_autoptr (GHashTable) old_items = self->items;
  g_autoptr (GHashTable) old_probes = self->probes;
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reading reading = { self, old_items, old_probes, counts, goop_menu_level_get_last_own_item (self->level) };
  GHashTableIter iter;
  gpointer object;

  for (g_hash_table_iter_init (&iter, old_watched); g_hash_table_iter_next (&iter, &object, NULL);)
    g_signal_handlers_disconnect_by_data (object, self);

  self->watched = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->items = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->probes =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) goop_action_probe_destroy);
  if (self->model)
    read_model (&reading, self->model, self->action_namespace);

  for (g_hash_table_iter_init (&iter, old_items); g_hash_table_iter_next (&iter, NULL, &object);)
    goop_menu_level_remove (self->level, object);

  g_clear_handle_id (&self->update_id, g_source_remove);
}

static gboolean
on_idle (gpointer data)
{
  GoopMenuSource *self = data;

  self->update_id = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

GoopMenuSource *
goop_menu_source_new (GoopMenuLevel *level, GMenuModel *model, const char *action_namespace)
{
  GoopMenuSource *self = g_new0 (GoopMenuSource, 1);

  self->level = level;
  self->model = g_object_ref (model);
  self->action_namespace = g_strdup (action_namespace);
  self->watched = g_hash_table_new (NULL, NULL);
  self->items = g_hash_table_new (g_str_hash, g_str_equal);
  self->probes = g_hash_table_new (g_str_hash, g_str_equal);
  update (self);
  return self;
}

void
goop_menu_source_free (GoopMenuSource *self)
{
  g_clear_object (&self->model);
  update (self);
  g_hash_table_unref (self->watched);
  g_hash_table_unref (self->items);
  g_hash_table_unref (self->probes);
  g_free (self->action_namespace);
  g_free (self);
}

void
goop_menu_source_set_model (GoopMenuSource *self, GMenuModel *model)
{
  g_set_object (&self->model, model);
  queue_update (self);
}
