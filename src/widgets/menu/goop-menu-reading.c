/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-reading.h"

#include <string.h>

struct _GoopMenuReading
{
  GArray *entries;
  GPtrArray *models;
  GPtrArray *namespaces;
  bool is_cut_short;
  bool has_custom_widgets;

  /* These serve while it is being made. */
  GMenuModel *path[GOOP_MENU_MAX_DEPTH];
  int n_visited;
  bool starts_section;
};

/* Either part may be NULL. */
static char *
qualify (const char *prefix, const char *name)
{
  return prefix && name ? g_strconcat (prefix, ".", name, NULL) : g_strdup (prefix ? prefix : name);
}

static bool
has_attribute (const GoopMenuEntry *self, const char *attribute)
{
  g_autoptr (GVariant) value =
      g_menu_model_get_item_attribute_value (self->model, self->index, attribute, NULL);

  return value != NULL;
}

static bool
can_enter (GoopMenuReading *self, GMenuModel *model, int depth)
{
  for (int i = 0; i < depth; i++)
    if (self->path[i] == model)
      return false;

  return depth < GOOP_MENU_MAX_DEPTH;
}

static void
read_model (GoopMenuReading *self, GMenuModel *model, char *action_namespace, int depth)
{
  g_ptr_array_add (self->namespaces, action_namespace);
  if (!can_enter (self, model, depth))
    {
      self->is_cut_short = true;
      return;
    }

  self->path[depth] = model;
  g_ptr_array_add (self->models, g_object_ref (model));

  for (int i = 0, count = g_menu_model_get_n_items (model); i < count; i++)
    {
      GoopMenuEntry entry = { model, i, action_namespace, self->starts_section };
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (model, i, G_MENU_LINK_SECTION);

      if (self->n_visited++ >= GOOP_MENU_MAX_ENTRIES)
        {
          self->is_cut_short = true;
          return;
        }

      if (section)
        {
          self->starts_section = true;
          read_model (self, section, goop_menu_entry_dup_submenu_namespace (&entry), depth + 1);
          self->starts_section = true;
        }
      else if (has_attribute (&entry, "custom"))
        self->has_custom_widgets = true;
      else
        {
          g_array_append_val (self->entries, entry);
          self->starts_section = false;
        }
    }
}

GoopMenuReading *
goop_menu_reading_new (GMenuModel *model, const char *action_namespace)
{
  GoopMenuReading *self = g_new0 (GoopMenuReading, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (GoopMenuEntry));
  self->models = g_ptr_array_new_with_free_func (g_object_unref);
  self->namespaces = g_ptr_array_new_with_free_func (g_free);
  if (model)
    read_model (self, model, g_strdup (action_namespace), 0);

  return self;
}

void
goop_menu_reading_free (GoopMenuReading *self)
{
  g_array_unref (self->entries);
  g_ptr_array_unref (self->models);
  g_ptr_array_unref (self->namespaces);
  g_free (self);
}

guint
goop_menu_reading_get_n_entries (GoopMenuReading *self)
{
  return self->entries->len;
}

const GoopMenuEntry *
goop_menu_reading_get_entry (GoopMenuReading *self, guint position)
{
  return &g_array_index (self->entries, GoopMenuEntry, position);
}

const GPtrArray *
goop_menu_reading_get_models (GoopMenuReading *self)
{
  return self->models;
}

bool
goop_menu_reading_is_cut_short (GoopMenuReading *self)
{
  return self->is_cut_short;
}

bool
goop_menu_reading_has_custom_widgets (GoopMenuReading *self)
{
  return self->has_custom_widgets;
}

static bool
check_limits (GMenuModel *model, int depth, int *n_visited)
{
  static const char *const links[] = { G_MENU_LINK_SECTION, G_MENU_LINK_SUBMENU };
  int count = g_menu_model_get_n_items (model);

  if (depth >= GOOP_MENU_MAX_DEPTH || count > GOOP_MENU_MAX_ENTRIES - *n_visited)
    return false;

  *n_visited += count;
  for (int i = 0; i < count; i++)
    for (gsize link = 0; link < G_N_ELEMENTS (links); link++)
      {
        g_autoptr (GMenuModel) linked = g_menu_model_get_item_link (model, i, links[link]);

        if (linked && !check_limits (linked, depth + 1, n_visited))
          return false;
      }

  return true;
}

bool
goop_menu_model_is_within_limits (GMenuModel *model)
{
  return check_limits (model, 0, &(int){ 0 });
}

char *
goop_menu_entry_dup_string (const GoopMenuEntry *self, const char *attribute)
{
  char *string = NULL;

  g_menu_model_get_item_attribute (self->model, self->index, attribute, "s", &string);
  return string;
}

GVariant *
goop_menu_entry_dup_target (const GoopMenuEntry *self)
{
  return g_menu_model_get_item_attribute_value (self->model, self->index, G_MENU_ATTRIBUTE_TARGET, NULL);
}

GIcon *
goop_menu_entry_dup_icon (const GoopMenuEntry *self)
{
  const char *attribute = has_attribute (self, "verb-icon") ? "verb-icon" : G_MENU_ATTRIBUTE_ICON;
  g_autoptr (GVariant) value =
      g_menu_model_get_item_attribute_value (self->model, self->index, attribute, NULL);

  return value ? g_icon_deserialize (value) : NULL;
}

GMenuModel *
goop_menu_entry_dup_submenu (const GoopMenuEntry *self)
{
  return g_menu_model_get_item_link (self->model, self->index, G_MENU_LINK_SUBMENU);
}

char *
goop_menu_entry_dup_submenu_namespace (const GoopMenuEntry *self)
{
  g_autofree char *own = goop_menu_entry_dup_string (self, G_MENU_ATTRIBUTE_ACTION_NAMESPACE);

  return qualify (self->action_namespace, own);
}

char *
goop_menu_entry_dup_action_name (const GoopMenuEntry *self, const char *attribute)
{
  g_autofree char *name = goop_menu_entry_dup_string (self, attribute);

  return name ? qualify (self->action_namespace, name) : NULL;
}

/* GtkBuilder's menus give a boolean as a string, unless it is told the type. */
bool
goop_menu_entry_get_flag (const GoopMenuEntry *self, const char *attribute)
{
  g_autofree char *string = goop_menu_entry_dup_string (self, attribute);
  gboolean flag = FALSE;

  g_menu_model_get_item_attribute (self->model, self->index, attribute, "b", &flag);
  return flag || (string && !strchr ("0fFnN", string[0]));
}

bool
goop_menu_entry_has_icon (const GoopMenuEntry *self)
{
  return has_attribute (self, "verb-icon") || has_attribute (self, G_MENU_ATTRIBUTE_ICON);
}
