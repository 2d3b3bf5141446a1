/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "scenes.h"

static const struct
{
  const char *title, *icon_name, *color;
} choices[] = {
  { "Note", "document-edit-symbolic", "#1a6fe0" },   { "Photo", "camera-photo-symbolic", "#a03ce0" },
  { "Song", "audio-x-generic-symbolic", "#d92d7c" }, { "Star", "starred-symbolic", "#ffb63e" },
  { "Message", "mail-send-symbolic", "#1fc7a8" },
};

static GoopMenu *
create_menu (GoopMenuLayout layout, GoopMenuDirection direction, GtkAlign valign, guint n_items)
{
  /* It stays open beside other menus. */
  GoopMenu *menu = g_object_new (GOOP_TYPE_MENU, "layout", layout, "direction", direction, "autohide", FALSE,
                                 "modal", FALSE, "halign", GTK_ALIGN_CENTER, "valign", valign, "margin-top",
                                 24, "margin-bottom", 24, NULL);

  for (guint i = 0; i < n_items; i++)
    {
      GoopMenuItem *item = GOOP_MENU_ITEM (goop_menu_item_new (choices[i].title, choices[i].icon_name));
      GdkRGBA color;

      gdk_rgba_parse (&color, choices[i].color);
      goop_menu_item_set_blob_color (item, &color);
      goop_menu_append (menu, item);
    }

  return menu;
}

static GoopMenu *
create_fan (void)
{
  return create_menu (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_UP, GTK_ALIGN_END, 5);
}

/* Shows the menus side by side, in the order of their captions. */
static void
open_strip (GoopMenu **menus, const char **captions, const char *style, int width, int height)
{
  GtkWidget *strip = studio_strip_new ();

  for (int i = 0; menus[i]; i++)
    studio_strip_append (strip, GTK_WIDGET (menus[i]), captions[i]);

  studio_open (strip, style, width, height);
}

void
scene_menu (void)
{
  GoopMenu *menus[] = { create_fan (), create_fan (), create_fan (), NULL };

  open_strip (menus, (const char *[]){ "Closed", "Opening", "Open" }, "day", 840, 240);
  goop_menu_popup (menus[2]);
  studio_advance (1.5);
  goop_menu_popup (menus[1]);
  studio_advance (0.18);
}

void
scene_menu_animation (void)
{
  GoopMenu *menu = create_menu (GOOP_MENU_LAYOUT_RING, GOOP_MENU_DIRECTION_UP, GTK_ALIGN_CENTER, 5);

  goop_menu_set_stiffness (menu, 80);
  studio_open (GTK_WIDGET (menu), "night", 360, 280);
  studio_record (0.5);
  goop_menu_popup (menu);
  studio_record (1.5);
  goop_menu_popdown (menu);
  studio_record (1.2);
}

void
scene_menu_layouts (void)
{
  GoopMenu *menus[] = {
    create_menu (GOOP_MENU_LAYOUT_LINE, GOOP_MENU_DIRECTION_UP, GTK_ALIGN_END, 3),
    create_menu (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_UP, GTK_ALIGN_CENTER, 5),
    create_menu (GOOP_MENU_LAYOUT_RING, GOOP_MENU_DIRECTION_UP, GTK_ALIGN_CENTER, 5),
    NULL,
  };

  for (int i = 0; menus[i]; i++)
    goop_menu_set_open (menus[i], TRUE);
  open_strip (menus, (const char *[]){ "line", "arc", "ring" }, "day", 880, 380);
}

/* The actions give the items each kind of state. */
static GMenuModel *
create_model (GtkWidget *widget, const char *const rows[][3])
{
  static const GActionEntry entries[] = {
    { .name = "plain" },
    { .name = "on", .state = "true" },
    { .name = "off", .state = "false" },
    { .name = "view", .parameter_type = "s", .state = "'list'" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GMenu *model = g_menu_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  gtk_widget_insert_action_group (widget, "show", G_ACTION_GROUP (actions));

  for (; rows[0][0]; rows++)
    {
      g_autoptr (GMenuItem) entry = g_menu_item_new (rows[0][0], rows[0][2]);
      g_autoptr (GMenu) submenu = g_menu_new ();

      if (rows[0][1])
        g_menu_item_set_attribute (entry, G_MENU_ATTRIBUTE_ICON, "s", rows[0][1]);
      if (!rows[0][2])
        g_menu_item_set_submenu (entry, G_MENU_MODEL (submenu));
      g_menu_append_item (model, entry);
    }

  return G_MENU_MODEL (model);
}

void
scene_menu_item (void)
{
  static const char *const rows[][3] = {
    { "Note", "document-edit-symbolic", "show.plain" },
    { "Bold", "format-text-bold-symbolic", "show.on" },
    { "Italic", "format-text-italic-symbolic", "show.off" },
    { "List", "view-list-symbolic", "show.view::list" },
    { "Grid", "view-grid-symbolic", "show.view::grid" },
    { "Delete", "user-trash-symbolic", "show.missing" },
    { "Share", "send-to-symbolic", NULL },
    { "Export", NULL, NULL },
    {},
  };
  GoopMenu *menu = create_menu (GOOP_MENU_LAYOUT_LINE, GOOP_MENU_DIRECTION_END, GTK_ALIGN_CENTER, 0);
  g_autoptr (GMenuModel) model = create_model (GTK_WIDGET (menu), rows);

  g_object_set (menu, "menu-model", model, "halign", GTK_ALIGN_START, "margin-start", 36, "open", TRUE, NULL);
  studio_open (GTK_WIDGET (menu), "day", 720, 130);
}

static GtkWidget *
create_context_menu (void)
{
  static const char *const rows[][3] = {
    { "Cut", "edit-cut-symbolic", "show.plain" },
    { "Copy", "edit-copy-symbolic", "show.plain" },
    { "Paste", "edit-paste-symbolic", "show.plain" },
    { "Bold", "format-text-bold-symbolic", "show.off" },
    { "Delete", "user-trash-symbolic", "show.plain" },
    { "Share", "send-to-symbolic", NULL },
    {},
  };
  GtkWidget *menu = goop_context_menu_new ();
  g_autoptr (GMenuModel) model = create_model (menu, rows);

  goop_context_menu_set_menu_model (GOOP_CONTEXT_MENU (menu), model);
  return menu;
}

/* The secondary button is down, and the hand has moved a little. */
void
scene_context_menu (void)
{
  GtkWidget *menu = create_context_menu ();

  studio_open (menu, "day", 720, 290);
  goop_test_move_pointer (menu, 360, 145);
  goop_test_set_button (GDK_BUTTON_SECONDARY, TRUE);
  goop_test_move_pointer (menu, 400, 125);
  studio_advance (1);
}

/* The hand leans towards one item and then another, and lets go. */
void
scene_context_menu_animation (void)
{
  GtkWidget *menu = create_context_menu ();

  studio_open (menu, "day", 360, 280);
  goop_test_move_pointer (menu, 180, 140);
  studio_record (0.3);
  goop_test_set_button (GDK_BUTTON_SECONDARY, TRUE);
  studio_record (0.8);
  goop_test_move_pointer (menu, 220, 120);
  studio_record (0.6);
  goop_test_move_pointer (menu, 220, 165);
  studio_record (0.6);
  goop_test_set_button (GDK_BUTTON_SECONDARY, FALSE);
  studio_record (0.7);
}
