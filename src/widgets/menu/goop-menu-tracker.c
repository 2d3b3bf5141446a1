/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-tracker.h"

#include "goop-action-probe.h"
#include "goop-menu-item-private.h"
#include "goop-widget-utils.h"

typedef struct
{
  GoopMenuEntry entry;
  GoopMenuItem *item;
} Row;

/* What is remembered of an item. */
typedef struct
{
  guint position;
  char *identity;
} Record;

typedef struct
{
  GoopActionKind kind;
  bool is_enabled;
} ActionState;

struct _GoopMenuTracker
{
  GtkWidget *anchor;
  GMenuModel *model;
  char *action_namespace;
  GoopMenuTrackerFunc changed;
  gpointer data;

  GoopMenuReading *reading;
  GArray *rows;
  GHashTable *records; /* for each item */
  GHashTable *probes;  /* for each action that has been asked about */
  bool is_stale;
  bool has_warned;
};

static void
free_record (gpointer record)
{
  g_free (((Record *) record)->identity);
  g_free (record);
}

static GHashTable *
create_records (void)
{
  return g_hash_table_new_full (NULL, NULL, g_object_unref, free_record);
}

static void
free_probe (gpointer probe)
{
  goop_action_probe_destroy (probe);
}

static void
mark_stale (GoopMenuTracker *self)
{
  self->is_stale = true;
  if (self->changed)
    self->changed (self->data);
}

static Row *
get_row (GoopMenuTracker *self, guint position)
{
  return &g_array_index (self->rows, Row, position);
}

static ActionState
get_action_state (GoopMenuTracker *self, const GoopMenuEntry *entry)
{
  g_autofree char *name = goop_menu_entry_dup_action_name (entry, G_MENU_ATTRIBUTE_ACTION);

  if (!name)
    return (ActionState){ GOOP_ACTION_PLAIN, true };

  g_autoptr (GVariant) target = goop_menu_entry_dup_target (entry);
  g_autofree char *key = g_strconcat (target ? g_variant_get_type_string (target) : "", " ", name, NULL);
  GoopActionProbe *probe = g_hash_table_lookup (self->probes, key);

  if (!probe)
    {
      probe = goop_action_probe_new (self->anchor, name, target, G_CALLBACK (mark_stale), self);
      g_hash_table_insert (self->probes, g_steal_pointer (&key), probe);
    }

  return (ActionState){ goop_action_probe_get_kind (probe), gtk_widget_get_sensitive (GTK_WIDGET (probe)) };
}

static bool
is_hidden (GoopMenuTracker *self, const GoopMenuEntry *entry)
{
  g_autofree char *when = goop_menu_entry_dup_string (entry, "hidden-when");

  return (g_strcmp0 (when, "action-missing") == 0 &&
          get_action_state (self, entry).kind == GOOP_ACTION_MISSING) ||
         (g_strcmp0 (when, "action-disabled") == 0 && !get_action_state (self, entry).is_enabled);
}

/* An entry is the same one as before if it does the same thing, whatever it now looks like. */
static char *
identify (const GoopMenuEntry *entry)
{
  g_autoptr (GMenuModel) submenu = goop_menu_entry_dup_submenu (entry);
  g_autofree char *action_name = goop_menu_entry_dup_action_name (entry, G_MENU_ATTRIBUTE_ACTION);
  g_autofree char *label = goop_menu_entry_dup_string (entry, G_MENU_ATTRIBUTE_LABEL);
  g_autoptr (GVariant) target = goop_menu_entry_dup_target (entry);
  g_autofree char *target_text = target ? g_variant_print (target, TRUE) : g_strdup ("");

  if (action_name && !submenu)
    return g_strconcat ("action ", target_text, "\n", action_name, NULL);

  return g_strconcat ("label ", label, NULL);
}

static GtkAccessibleRole
get_role (GoopMenuTracker *self, const GoopMenuEntry *entry)
{
  g_autoptr (GMenuModel) submenu = goop_menu_entry_dup_submenu (entry);
  GoopActionKind kind = submenu ? GOOP_ACTION_PLAIN : get_action_state (self, entry).kind;

  return kind == GOOP_ACTION_CHECK   ? GTK_ACCESSIBLE_ROLE_CHECKBOX
         : kind == GOOP_ACTION_RADIO ? GTK_ACCESSIBLE_ROLE_RADIO
                                     : GTK_ACCESSIBLE_ROLE_BUTTON;
}

static void
update_icon (GoopMenuItem *item, const GoopMenuEntry *entry)
{
  g_autoptr (GIcon) icon = goop_menu_entry_dup_icon (entry);
  GtkWidget *image = gtk_button_get_child (GTK_BUTTON (item));

  if (g_icon_equal (icon, GTK_IS_IMAGE (image) ? gtk_image_get_gicon (GTK_IMAGE (image)) : NULL))
    return;

  image = icon ? goop_decorative_image_new () : NULL;
  if (icon)
    gtk_image_set_from_gicon (GTK_IMAGE (image), icon);
  gtk_button_set_child (GTK_BUTTON (item), image);
}

static void
update_item (GoopMenuTracker *self, GoopMenuItem *item, const GoopMenuEntry *entry)
{
  g_autofree char *label = goop_menu_entry_dup_string (entry, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *color_name = goop_menu_entry_dup_string (entry, "blob-color");
  g_autofree char *accelerator = goop_menu_entry_dup_string (entry, "accel");
  g_autoptr (GMenuModel) submenu = goop_menu_entry_dup_submenu (entry);
  GdkRGBA color;

  /* An item with a title and no icon makes a label, so the icon comes first. */
  update_icon (item, entry);
  goop_menu_item_set_use_markup (item, goop_menu_entry_get_flag (entry, "use-markup"));
  goop_menu_item_set_keep_open (item, goop_menu_entry_get_flag (entry, "keep-open"));
  goop_menu_item_set_title (item, label);
  goop_menu_item_set_blob_color (item, color_name && gdk_rgba_parse (&color, color_name) ? &color : NULL);
  goop_menu_item_set_accelerator (item, accelerator);
  goop_menu_item_set_submenu (item, submenu);

  /* The action of a submenu's entry only enables it. Any other item has its action, through which GTK does that. */
  if (submenu)
    gtk_widget_set_sensitive (GTK_WIDGET (item), get_action_state (self, entry).is_enabled);
}

static GoopMenuItem *
create_item (GoopMenuTracker *self, const GoopMenuEntry *entry)
{
  GtkAccessibleRole role = get_role (self, entry);
  g_autofree char *action_name = goop_menu_entry_dup_action_name (entry, G_MENU_ATTRIBUTE_ACTION);
  g_autoptr (GVariant) target = goop_menu_entry_dup_target (entry);

  /* It is shown last, because giving a visible widget a tooltip asks the display server where the pointer is. */
  GoopMenuItem *item = g_object_ref_sink (g_object_new (GOOP_TYPE_MENU_ITEM, "accessible-role", role,
                                                        "use-underline", TRUE, "visible", FALSE, NULL));

  update_item (self, item, entry);
  if (role == GTK_ACCESSIBLE_ROLE_BUTTON)
    goop_menu_item_set_stateless (item);
  if (action_name && !goop_menu_item_get_submenu (item))
    g_object_set (item, "action-target", target, "action-name", action_name, NULL);

  gtk_widget_set_visible (GTK_WIDGET (item), TRUE);
  return item;
}

static void
record_item (GoopMenuTracker *self, GoopMenuItem *item, guint position, char *identity)
{
  get_row (self, position)->item = item;
  g_hash_table_insert (self->records, item, g_memdup2 (&(Record){ position, identity }, sizeof (Record)));
}

static void
free_queue (gpointer queue)
{
  g_queue_free (queue);
}

/* Hands the items of the old rows to the new rows that have their identity, in order. */
static void
match_items (GoopMenuTracker *self, const GArray *old_rows)
{
  g_autoptr (GHashTable) old_records = g_steal_pointer (&self->records);
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_queue);
  guint n_waiting = g_hash_table_size (old_records);

  self->records = create_records ();
  for (guint i = 0; i < old_rows->len; i++)
    {
      GoopMenuItem *item = g_array_index (old_rows, Row, i).item;
      Record *record = item ? g_hash_table_lookup (old_records, item) : NULL;

      if (record && !g_hash_table_contains (waiting, record->identity))
        g_hash_table_insert (waiting, record->identity, g_queue_new ());
      if (record)
        g_queue_push_tail (g_hash_table_lookup (waiting, record->identity), item);
    }

  for (guint i = 0; i < self->rows->len && n_waiting > 0; i++)
    {
      const GoopMenuEntry *entry = &get_row (self, i)->entry;
      g_autofree char *identity = identify (entry);
      GQueue *queue = g_hash_table_lookup (waiting, identity);
      GoopMenuItem *item = queue ? g_queue_pop_head (queue) : NULL;

      /* An item's accessible role is fixed when it is made. */
      n_waiting -= item != NULL;
      if (item && gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (item)) == get_role (self, entry))
        {
          record_item (self, g_object_ref (item), i, g_steal_pointer (&identity));
          update_item (self, item, entry);
        }
    }
}

static void
drop_reading (GoopMenuTracker *self, GoopMenuReading *reading)
{
  const GPtrArray *models = goop_menu_reading_get_models (reading);

  for (guint i = 0; i < models->len; i++)
    g_signal_handlers_disconnect_by_data (models->pdata[i], self);

  goop_menu_reading_free (reading);
}

static void
read_rows (GoopMenuTracker *self)
{
  /* The old sections live through the reading, because one from another process empties when it is dropped. */
  GoopMenuReading *reading = goop_menu_reading_new (self->model, self->action_namespace);
  const GPtrArray *models = goop_menu_reading_get_models (reading);
  bool starts_section = false;

  drop_reading (self, self->reading);
  self->reading = reading;
  for (guint i = 0; i < models->len; i++)
    g_signal_connect_swapped (models->pdata[i], "items-changed", G_CALLBACK (mark_stale), self);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  for (guint i = 0; i < goop_menu_reading_get_n_entries (reading); i++)
    {
      Row row = { *goop_menu_reading_get_entry (reading, i) };

      row.entry.starts_section |= starts_section;
      starts_section = row.entry.starts_section;
      if (!is_hidden (self, &row.entry))
        {
          g_array_append_val (self->rows, row);
          starts_section = false;
        }
    }
}

static gboolean
is_insensitive (gpointer key, gpointer probe, gpointer unused)
{
  return !gtk_widget_get_sensitive (probe);
}

GoopMenuTracker *
goop_menu_tracker_new (GtkWidget *anchor,
                       GMenuModel *model,
                       const char *action_namespace,
                       GoopMenuTrackerFunc changed,
                       gpointer data)
{
  GoopMenuTracker *self = g_new (GoopMenuTracker, 1);

  *self = (GoopMenuTracker){ anchor,
                             model ? g_object_ref (model) : NULL,
                             g_strdup (action_namespace),
                             changed,
                             data,
                             .reading = goop_menu_reading_new (NULL, NULL),
                             .rows = g_array_new (FALSE, FALSE, sizeof (Row)),
                             .records = create_records (),
                             .probes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_probe),
                             .is_stale = true };
  return self;
}

void
goop_menu_tracker_free (GoopMenuTracker *self)
{
  drop_reading (self, self->reading);
  g_hash_table_unref (self->probes);
  g_hash_table_unref (self->records);
  g_array_unref (self->rows);
  g_clear_object (&self->model);
  g_free (self->action_namespace);
  g_free (self);
}

void
goop_menu_tracker_set_model (GoopMenuTracker *self, GMenuModel *model)
{
  if (g_set_object (&self->model, model))
    mark_stale (self);
}

void
goop_menu_tracker_update (GoopMenuTracker *self)
{
  if (!self->is_stale)
    return;

  g_autoptr (GArray) old_rows = self->rows;

  /* Only a new probe can tell an action that was removed from one that was disabled. */
  self->is_stale = false;
  g_hash_table_foreach_remove (self->probes, is_insensitive, NULL);
  read_rows (self);
  match_items (self, old_rows);

  if (goop_menu_reading_is_cut_short (self->reading) && !self->has_warned)
    {
      self->has_warned = true;
      g_warning (
          "A part of a menu model is left out: it holds itself, is nested more than %d deep, or comes after "
          "%d entries",
          GOOP_MENU_MAX_DEPTH, GOOP_MENU_MAX_ENTRIES);
    }
}

guint
goop_menu_tracker_get_n_entries (GoopMenuTracker *self)
{
  return self->rows->len;
}

const GoopMenuEntry *
goop_menu_tracker_get_entry (GoopMenuTracker *self, guint position)
{
  return &get_row (self, position)->entry;
}

bool
goop_menu_tracker_is_enabled (GoopMenuTracker *self, guint position)
{
  return get_action_state (self, &get_row (self, position)->entry).is_enabled;
}

GoopMenuItem *
goop_menu_tracker_peek_item (GoopMenuTracker *self, guint position)
{
  return get_row (self, position)->item;
}

GoopMenuItem *
goop_menu_tracker_get_item (GoopMenuTracker *self, guint position)
{
  Row *row = get_row (self, position);

  if (!row->item)
    record_item (self, create_item (self, &row->entry), position, identify (&row->entry));

  return row->item;
}

int
goop_menu_tracker_find (GoopMenuTracker *self, GoopMenuItem *item)
{
  const Record *record = g_hash_table_lookup (self->records, item);

  return record ? (int) record->position : -1;
}

void
goop_menu_tracker_drop_item (GoopMenuTracker *self, GoopMenuItem *item)
{
  int position = goop_menu_tracker_find (self, item);

  if (position < 0)
    return;

  get_row (self, position)->item = NULL;
  g_hash_table_remove (self->records, item);
}
