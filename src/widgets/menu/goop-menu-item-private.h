/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-action-probe.h"
#include "goop-menu-item.h"
#include "goop-menu-swatch.h"

typedef struct _GoopBud GoopBud;

struct _GoopMenuItem
{
  GtkButton parent_instance;

  char *title;
  gboolean use_markup;
  GMenuModel *submenu;

  GoopMenuSwatch *blob;
  GtkWidget *title_label;
  GoopActionProbe *probe;
  char *own_tooltip; /* the last one that it gave itself */
  gboolean shows_title;
  gboolean expanded;

  /* Set by the level that it is in, and by the model that it came from. */
  GoopBud *bud; /* NULL unless some of it shows */
  gboolean starts_section;
  gboolean is_stateless;  /* its action needs no probe */
  char *action_namespace; /* for the submenu */

  /* Taken up when it first shows. Each button that takes up an action makes GTK tell all the others that have it,
   * which would be quadratic in a long menu. */
  char *deferred_action_name;
};

/* Whether the title shows beside the icon. Without an icon it always does. */
void goop_menu_item_set_shows_title (GoopMenuItem *self, gboolean shows_title);

/* Whether its submenu is open in `level`, which is NULL otherwise. */
void goop_menu_item_set_expanded (GoopMenuItem *self, GtkWidget *level);

/* The lower-case character of its mnemonic, or 0. */
gunichar goop_menu_item_get_mnemonic (GoopMenuItem *self);

/* Brings its title, tooltip and accessible name into line with its properties. */
void goop_menu_item_update_text (GoopMenuItem *self);

/* The same for its `:checked` and accessible states. */
void goop_menu_item_update_state (GoopMenuItem *self);

/* Its level draws this, so that it lies above the focus ring. */
void goop_menu_item_snapshot_badge (GoopMenuItem *self, GtkSnapshot *snapshot);

/* Installs the virtual functions that size it and give its tooltip. */
void goop_menu_item_init_face (GtkWidgetClass *widget_class);
