/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One level of a GMenuModel as a flat list of entries: its sections are opened up, and its submenus are not. A
 * reading goes stale when one of its models changes. */

#pragma once

#include <gio/gio.h>

/* Sections and submenus may nest this deep, and a model may have this many entries in all. */
static constexpr int GOOP_MENU_MAX_DEPTH = 32;
static constexpr int GOOP_MENU_MAX_ENTRIES = 100000;

typedef struct
{
  GMenuModel *model;
  int index;
  const char *action_namespace; /* or NULL */
  bool starts_section;
} GoopMenuEntry;

typedef struct _GoopMenuReading GoopMenuReading;

/* Either argument may be NULL. Entries for custom widgets are left out. */
GoopMenuReading *goop_menu_reading_new (GMenuModel *model, const char *action_namespace);

void goop_menu_reading_free (GoopMenuReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopMenuReading, goop_menu_reading_free)

guint goop_menu_reading_get_n_entries (GoopMenuReading *self);
const GoopMenuEntry *goop_menu_reading_get_entry (GoopMenuReading *self, guint position);

/* The model and its sections. */
const GPtrArray *goop_menu_reading_get_models (GoopMenuReading *self);

/* Whether a section was left out, because it holds itself or is past a limit. */
bool goop_menu_reading_is_cut_short (GoopMenuReading *self);

bool goop_menu_reading_has_custom_widgets (GoopMenuReading *self);

/* Whether the whole model, with its submenus, is within the limits. GTK's own menus crash on one that is not. */
bool goop_menu_model_is_within_limits (GMenuModel *model);

/* The caller owns what these return. Each gives NULL if the entry has no such thing. */
char *goop_menu_entry_dup_string (const GoopMenuEntry *self, const char *attribute);
GVariant *goop_menu_entry_dup_target (const GoopMenuEntry *self);
GIcon *goop_menu_entry_dup_icon (const GoopMenuEntry *self);
GMenuModel *goop_menu_entry_dup_submenu (const GoopMenuEntry *self);
char *goop_menu_entry_dup_submenu_namespace (const GoopMenuEntry *self);

/* The full name of the action in an attribute such as "action". */
char *goop_menu_entry_dup_action_name (const GoopMenuEntry *self, const char *attribute);

bool goop_menu_entry_get_flag (const GoopMenuEntry *self, const char *attribute);
bool goop_menu_entry_has_icon (const GoopMenuEntry *self);
