/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dial-focus.h"

#include "goop-arrows.h"
#include "goop-controllers.h"
#include "goop-overlay.h"
#include "goop-widget-utils.h"

struct _GoopDialFocus
{
  const GoopMenuPlace *place;
  GoopLevelStack *stack;
  const GoopDialFocusFuncs *funcs;
  GObject *owner;
  GtkWidget *hub;

  /* While it is started. */
  GtkRoot *root;
  GtkEventController *keys;

  /* The button with the focus. For an item, also where it was last seen. */
  GtkWidget *button;
  guint depth, position;
};

static bool
can_take_focus (GoopDialFocus *self, gpointer item)
{
  return goop_level_stack_is_available (self->stack, item) && gtk_widget_get_focusable (item) &&
         gtk_widget_get_can_focus (item);
}

static GoopMenuLevel *
get_deepest_level (GoopDialFocus *self)
{
  return goop_level_stack_get_level (self->stack, goop_level_stack_get_depth (self->stack) - 1);
}

static void
add_focusable (GoopDialFocus *self, GoopMenuLevel *level, GPtrArray *items)
{
  for (guint i = 0; i < goop_menu_level_get_page_size (level); i++)
    if (can_take_focus (self, goop_menu_level_get_page_item (level, i)))
      g_ptr_array_add (items, goop_menu_level_get_page_item (level, i));
}

/* The items of the deepest level that the keys can reach, in order. */
static GPtrArray *
list_focusable (GoopDialFocus *self)
{
  GPtrArray *items = g_ptr_array_new ();

  if (self->root)
    add_focusable (self, get_deepest_level (self), items);

  return items;
}

static void
note_place (GoopDialFocus *self)
{
  int depth = goop_level_stack_locate (self->stack, self->button, &self->position);

  if (depth >= 0)
    self->depth = depth;
}

static void
on_focus_moved (GoopDialFocus *self)
{
  GtkWidget *focus = gtk_root_get_focus (self->root);
  GtkWidget *button = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_BUTTON) : NULL;

  /* The focus is nowhere for a moment when Tab wraps round, and when its item is disabled. */
  if (!focus)
    return;

  if (button != self->hub && goop_level_stack_locate (self->stack, button, &(guint){ 0 }) < 0)
    button = NULL;

  g_set_object (&self->button, button);
  note_place (self);
  self->funcs->moved (self->owner);
}

static void
follow_arrow (GoopDialFocus *self, GoopArrow arrow)
{
  g_autoptr (GPtrArray) items = list_focusable (self);
  GoopMenuLevel *level = get_deepest_level (self);
  GoopMenuItem *owner =
      goop_level_stack_get_owner (self->stack, goop_level_stack_get_depth (self->stack) - 1);
  GoopCapsule hub = goop_widget_get_capsule (owner ? GTK_WIDGET (owner) : self->hub, self->place->anchor);
  GoopSlot slots[GOOP_LAYOUT_PAGE_LIMIT];
  guint from;
  int to;

  if (items->len == 0)
    return;

  for (guint i = 0; i < items->len; i++)
    slots[i] = *goop_menu_level_get_page_slot (level, goop_menu_level_find_on_page (level, items->pdata[i]));

  if (g_ptr_array_find (items, self->button, &from))
    to = goop_arrow_follow_from_slot (slots, items->len, from, arrow);
  else
    to = MAX (0, goop_arrow_follow_from_point (slots, items->len, hub.x, hub.y, arrow));

  if (to >= 0)
    goop_dial_focus_grab (self, items->pdata[to]);
}

/* Focuses the first or the last item of the page that has been asked for. */
static void
focus_end_of_page (GoopDialFocus *self, bool last)
{
  self->funcs->arrange (self->owner);

  g_autoptr (GPtrArray) items = list_focusable (self);

  if (items->len > 1 && goop_menu_level_is_pager (get_deepest_level (self), items->pdata[items->len - 1]))
    g_ptr_array_set_size (items, (int) items->len - 1);
  if (items->len > 0)
    goop_dial_focus_grab (self, items->pdata[last ? items->len - 1 : 0]);
}

static void
go_to_end (GoopDialFocus *self, bool last)
{
  goop_menu_level_turn_to_end (get_deepest_level (self), last);
  focus_end_of_page (self, last);
}

/* A mnemonic that several items share moves the focus between them, and activates none. */
static bool
use_mnemonic (GoopDialFocus *self, guint keyval)
{
  g_autoptr (GPtrArray) items = list_focusable (self);
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  guint place;

  for (guint i = items->len; i-- > 0;)
    if (goop_menu_item_get_mnemonic (items->pdata[i]) != character)
      g_ptr_array_remove_index (items, i);

  if (items->len == 0 || character == 0)
    return false;

  if (items->len == 1)
    g_signal_emit_by_name (items->pdata[0], "clicked");
  else
    goop_dial_focus_grab (
        self, items->pdata[g_ptr_array_find (items, self->button, &place) ? (place + 1) % items->len : 0]);

  return true;
}

static bool
handle_key (GoopDialFocus *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      follow_arrow (self, GOOP_ARROW_UP);
      return true;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      follow_arrow (self, GOOP_ARROW_DOWN);
      return true;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      follow_arrow (self, GOOP_ARROW_LEFT);
      return true;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      follow_arrow (self, GOOP_ARROW_RIGHT);
      return true;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      go_to_end (self, false);
      return true;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      go_to_end (self, true);
      return true;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      goop_dial_focus_turn_page (self, false);
      return true;
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      goop_dial_focus_turn_page (self, true);
      return true;
    case GDK_KEY_Escape:
      self->funcs->go_up (self->owner);
      return true;
    default:
      return use_mnemonic (self, keyval);
    }
}

static gboolean
on_key_pressed (GoopDialFocus *self,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *keys)
{
  g_autoptr (GObject) owner = g_object_ref (self->owner);
  g_autoptr (GtkRoot) root = g_object_ref (self->root);
  GtkWidget *anchor = self->place->anchor;
  GtkWidget *focus = gtk_root_get_focus (root);
  bool dismisses =
      self->place->settings->autohide && keyval == GDK_KEY_Escape && goop_widget_can_be_targeted (anchor);

  /* A submenu's panel has its own keys. */
  if (modifiers & (GDK_CONTROL_MASK | GDK_SUPER_MASK | GDK_META_MASK) || !(self->button || dismisses) ||
      (focus && gtk_widget_get_native (focus) != gtk_widget_get_native (anchor)))
    return GDK_EVENT_PROPAGATE;

  self->funcs->arrange (owner);
  if (self->root && !(modifiers & GDK_ALT_MASK ? use_mnemonic (self, keyval) : handle_key (self, keyval)))
    return GDK_EVENT_PROPAGATE;

  /* The window shows the focus ring after a key that it has seen, and it does not see these. */
  if (GTK_IS_WINDOW (root))
    gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);

  return GDK_EVENT_STOP;
}

GoopDialFocus *
goop_dial_focus_new (const GoopMenuPlace *place,
                     GoopLevelStack *stack,
                     const GoopDialFocusFuncs *funcs,
                     gpointer owner)
{
  GoopDialFocus *self = g_new (GoopDialFocus, 1);

  *self = (GoopDialFocus){ place, stack, funcs, owner, goop_menu_place_get_hub (place).button };
  return self;
}

void
goop_dial_focus_free (GoopDialFocus *self)
{
  goop_dial_focus_stop (self);
  g_free (self);
}

void
goop_dial_focus_start (GoopDialFocus *self)
{
  self->root = gtk_widget_get_root (self->place->anchor);
  self->keys =
      goop_native_capture (gtk_widget_get_native (self->place->anchor), gtk_event_controller_key_new ());
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->root, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
  on_focus_moved (self);
}

void
goop_dial_focus_stop (GoopDialFocus *self)
{
  if (self->root)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->root), self);
  g_clear_pointer (&self->keys, goop_event_controller_retire);
  g_clear_object (&self->button);
}

GtkWidget *
goop_dial_focus_get_button (GoopDialFocus *self)
{
  return self->button;
}

void
goop_dial_focus_grab (GoopDialFocus *self, gpointer button)
{
  g_autoptr (GtkWidget) widget = g_object_ref (button);

  /* The window may hold its notification back. */
  if (gtk_widget_grab_focus (widget) && self->root)
    on_focus_moved (self);
}

/* The item that has taken the place of the focused one, or else the next, or else the one before. */
static GtkWidget *
find_successor (GoopDialFocus *self)
{
  guint n_levels = goop_level_stack_get_depth (self->stack);

  /* If the focus was in a submenu that has closed, the level above still has only that submenu's owner on its page. */
  guint depth = MIN (self->depth, n_levels - 1);
  GoopMenuLevel *level = goop_level_stack_get_level (self->stack, depth);
  guint size = goop_menu_level_get_page_size (level);
  guint start = depth == self->depth ? MIN (self->position, size) : 0;

  for (guint i = 0; i < size; i++)
    {
      GoopMenuItem *item = goop_menu_level_get_page_item (level, start + i < size ? start + i : size - 1 - i);

      if (can_take_focus (self, item))
        return GTK_WIDGET (item);
    }

  GoopMenuItem *owner = goop_level_stack_get_owner (self->stack, depth);

  return owner && can_take_focus (self, owner) ? GTK_WIDGET (owner) : self->hub;
}

void
goop_dial_focus_repair (GoopDialFocus *self)
{
  if (!self->button || self->button == self->hub)
    return;

  if (goop_level_stack_is_available (self->stack, self->button))
    note_place (self);
  else
    goop_dial_focus_grab (self, find_successor (self));
}

void
goop_dial_focus_turn_page (GoopDialFocus *self, bool forwards)
{
  if (goop_menu_level_turn_page (get_deepest_level (self), forwards))
    focus_end_of_page (self, false);
}

bool
goop_dial_focus_move (GoopDialFocus *self, GtkDirectionType direction)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  guint place;

  g_ptr_array_add (order, self->hub);
  for (guint depth = 0; depth < goop_level_stack_get_depth (self->stack); depth++)
    add_focusable (self, goop_level_stack_get_level (self->stack, depth), order);

  if (!g_ptr_array_find (order, goop_widget_get_window_focus (self->hub), &place))
    return gtk_widget_grab_focus (order->pdata[direction == GTK_DIR_TAB_BACKWARD ? order->len - 1 : 0]);

  /* A floating hub has no place of its own in the window's order to go on from, so there Tab goes round. */
  if (direction == GTK_DIR_TAB_FORWARD && (place + 1 < order->len || self->place->floats))
    return gtk_widget_grab_focus (order->pdata[(place + 1) % order->len]);
  if (direction == GTK_DIR_TAB_BACKWARD && (place > 0 || self->place->floats))
    return gtk_widget_grab_focus (order->pdata[(place + order->len - 1) % order->len]);

  return false;
}
