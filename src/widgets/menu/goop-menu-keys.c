/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The keys of an open menu, and F10. */

#include "goop-arrows.h"
#include "goop-menu-private.h"

static void
steer (GoopMenu *self, GoopArrow arrow)
{
  GoopMenuLevel *level = goop_menu_get_active_level (self);
  g_autoptr (GPtrArray) items = goop_menu_level_list_focusable (level);
  GoopCapsule hub = level->owner ? level->owner->bud->slot.capsule : self->hub;
  GoopSlot slots[GOOP_LAYOUT_PAGE_LIMIT];
  guint from;
  int to;

  if (items->len == 0)
    return;

  for (guint i = 0; i < items->len; i++)
    slots[i] = GOOP_MENU_ITEM (items->pdata[i])->bud->slot;

  if (g_ptr_array_find (items, self->focused, &from))
    to = goop_arrow_follow_from_slot (slots, items->len, from, arrow);
  else
    to = MAX (0, goop_arrow_follow_from_point (slots, items->len, hub.x, hub.y, arrow));

  if (to >= 0)
    goop_menu_focus_button (self, items->pdata[to]);
}

/* Shows the page with the item at `place`, and focuses the page's first item that can be. */
static void
turn_to (GoopMenu *self, GoopMenuLevel *level, guint place)
{
  g_autoptr (GPtrArray) items = NULL;

  level->wanted = (int) place;
  self->needs_arranging = TRUE;
  goop_menu_arrange (self);

  items = goop_menu_level_list_focusable (level);
  if (items->len > 0)
    goop_menu_focus_button (self, items->pdata[0]);
}

static void
go_to_end (GoopMenu *self, gboolean last)
{
  GoopMenuLevel *level = goop_menu_get_active_level (self);
  g_autoptr (GPtrArray) items = goop_menu_level_list_items (level);

  for (guint i = 0; i < items->len; i++)
    {
      guint place = last ? items->len - 1 - i : i;

      if (gtk_widget_get_sensitive (items->pdata[place]))
        {
          if (!goop_menu_item_is_out (items->pdata[place]))
            turn_to (self, level, place);
          goop_menu_focus_button (self, items->pdata[place]);
          return;
        }
    }
}

/* The pages go round. */
static void
turn_page (GoopMenu *self, gboolean forwards)
{
  GoopMenuLevel *level = goop_menu_get_active_level (self);
  g_autoptr (GPtrArray) items = goop_menu_level_list_items (level);

  if (level->n_on_page < items->len)
    turn_to (self, level, (level->first + (forwards ? level->n_on_page : items->len - 1)) % items->len);
}

void
goop_menu_turn_page (GoopMenu *self)
{
  turn_page (self, TRUE);
}

static void
go_up (GoopMenu *self)
{
  GoopMenuLevel *level = self->top;
  GtkWidget *owner;

  if (!level->sublevel)
    {
      goop_menu_set_open (self, FALSE);
      return;
    }

  while (level->sublevel->sublevel)
    level = level->sublevel;

  owner = GTK_WIDGET (level->sublevel->owner);
  goop_menu_level_collapse (level);
  goop_menu_focus_button (self, owner);
  goop_menu_arrange (self);
}

/* A mnemonic that several items share moves the focus between them, and activates none. */
static gboolean
use_mnemonic (GoopMenu *self, guint keyval)
{
  g_autoptr (GPtrArray) items = goop_menu_level_list_focusable (goop_menu_get_active_level (self));
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  guint place;

  for (guint i = items->len; i-- > 0;)
    if (goop_menu_item_get_mnemonic (items->pdata[i]) != character)
      g_ptr_array_remove_index (items, i);

  if (items->len == 0 || character == 0)
    return FALSE;

  if (items->len == 1)
    g_signal_emit_by_name (items->pdata[0], "clicked");
  else
    goop_menu_focus_button (
        self, items->pdata[g_ptr_array_find (items, self->focused, &place) ? (place + 1) % items->len : 0]);

  return TRUE;
}

static gboolean
handle_key (GoopMenu *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      steer (self, GOOP_ARROW_UP);
      return TRUE;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      steer (self, GOOP_ARROW_DOWN);
      return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      steer (self, GOOP_ARROW_LEFT);
      return TRUE;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      steer (self, GOOP_ARROW_RIGHT);
      return TRUE;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      go_to_end (self, FALSE);
      return TRUE;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      go_to_end (self, TRUE);
      return TRUE;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      turn_page (self, FALSE);
      return TRUE;
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      turn_page (self, TRUE);
      return TRUE;
    case GDK_KEY_Escape:
      go_up (self);
      return TRUE;
    default:
      return use_mnemonic (self, keyval);
    }
}

/* The window shows the focus ring after a key that it has seen, and it does not see these. */
static void
show_focus (GoopMenu *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (GTK_IS_WINDOW (root))
    gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);
}

static gboolean
on_key_pressed (GoopMenu *menu, guint keyval, guint keycode, GdkModifierType modifiers)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);

  if (modifiers & (GDK_CONTROL_MASK | GDK_SUPER_MASK | GDK_META_MASK))
    return FALSE;
  if (!goop_menu_has_focus (self) && !(self->autohide && keyval == GDK_KEY_Escape))
    return FALSE;

  goop_menu_arrange (self);
  if (!(modifiers & GDK_ALT_MASK ? use_mnemonic (self, keyval) : handle_key (self, keyval)))
    return FALSE;

  show_focus (self);
  return TRUE;
}

GtkEventController *
goop_menu_create_key_controller (GoopMenu *self)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);
  return controller;
}

static gboolean
on_primary_key (GtkWidget *window, GVariant *arguments, gpointer menu)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);

  if (!gtk_widget_get_mapped (menu) || !gtk_widget_is_sensitive (menu) ||
      (GTK_IS_WINDOW (window) && !gtk_window_get_handle_menubar_accel (GTK_WINDOW (window))))
    return FALSE;

  goop_menu_set_open (self, !self->open);
  show_focus (self);
  return TRUE;
}

void
goop_menu_set_shortcut_root (GoopMenu *self, GtkRoot *root)
{
  GtkEventController *controller;

  g_clear_pointer (&self->primary_shortcut, goop_event_controller_retire);

  if (!root || !self->primary)
    return;

  /* A global shortcut on the menu would come after the window's own F10, which focuses the title bar. */
  controller = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F10, 0),
                        gtk_callback_action_new (on_primary_key, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (root), controller);
  self->primary_shortcut = controller;
}
