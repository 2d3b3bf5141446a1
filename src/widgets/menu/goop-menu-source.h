/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps a level's items in step with a GMenuModel. */

#pragma once

#include <gio/gio.h>

typedef struct _GoopMenuLevel GoopMenuLevel;
typedef struct _GoopMenuSource GoopMenuSource;

/* Adds the model's items to the level, after its others. `action_namespace` may be NULL. */
GoopMenuSource *goop_menu_source_new (GoopMenuLevel *level, GMenuModel *model, const char *action_namespace);

/* Removes them again. */
void goop_menu_source_free (GoopMenuSource *self);

/* Reads another model, which may be NULL, before the next event. Entries that it has too keep their items. */
void goop_menu_source_set_model (GoopMenuSource *self, GMenuModel *model);
