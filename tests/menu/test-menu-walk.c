/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A random walk through everything that a user and an application can do to a menu. GOOP_WALK_SEED picks another.
 * It is built twice: with SCENE_UI it walks through the libadwaita application, and otherwise through plain GTK. */

#ifdef SCENE_UI
#include "goop-menu-scene.h"
#else
#include "goop-menu-rows.h"
#endif

/* The 10,000 steps are taken in four windows in turn. GTK gathers surplus subscriptions to an action as widgets move
 * from parent to parent, and in one window they would multiply until a step took minutes. */
static constexpr int N_LEGS = 4;
static constexpr int N_STEPS = 2500;

typedef struct
{
  Fixture *f;
  GRand *rand;
  GMenu *models[3]; /* the menu's, and two that it may link to */
  GtkWidget *hosts[3];
  GtkWidget *rows;
  GoopContextMenu *context;
  GHashTable *deeds; /* what each entry fires, by its label as a panel shows it */
  int serial;

  enum
  {
    NOTHING,
    POINTER,
    FINGER
  } held;
  graphene_point_t point; /* where that is, in the window */
  GtkWidget *cover;       /* the dialog or sheet that shows */
  GString *allowed;       /* the actions of which one may fire in this step */
  GString *pressed;       /* those that lay under the press, until it is dragged */

  bool is_users_turn;
  GtkWidget *old_focus;    /* weak; from before the context menu opened */
  graphene_point_t origin; /* where it opened, in the window */
} Walk;

/* What has happened in all the legs. */
static struct
{
  guint n_openings, n_panels, n_rings, n_returns, n_fired, n_fired_in_rows;
} total;

/* A click this near to an item may be meant for it. */
static constexpr double REACH = 24;

/* Of two items that are equally near but for the rounding of floats, either may be chosen. */
static constexpr double TIE = 0.001;

/* With --verbose, the walk tells each thing that it does. */
#define trace(...) (g_test_verbose () ? g_test_message (__VA_ARGS__) : (void) 0)

static int
roll (Walk *walk, int limit)
{
  return g_rand_int_range (walk->rand, 0, limit);
}

static GoopMenuLayout
roll_layout (Walk *walk)
{
  return roll (walk, 1 + GOOP_MENU_LAYOUT_AUTO);
}

static void
toggle (Walk *walk)
{
  goop_menu_set_open (walk->f->menu, roll (walk, 4) > 0);
}

/* A row's action must tell of the row that the menu was in when it opened. */
static gboolean
note_opening (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *menu = g_value_get_object (values);

  if (gtk_widget_get_ancestor (menu, GTK_TYPE_LIST_VIEW))
    g_object_set_data (G_OBJECT (menu), "opened-in", GINT_TO_POINTER (rows_get_number (menu)));

  return TRUE;
}

static void
on_context_opening (Walk *walk, double x, double y)
{
  g_set_weak_pointer (&walk->old_focus, gtk_window_get_focus (walk->f->window));
  g_assert_true (gtk_widget_compute_point (GTK_WIDGET (walk->context), GTK_WIDGET (walk->f->window),
                                           &GRAPHENE_POINT_INIT (x, y), &walk->origin));
}

/* A user who has taken the focus out of an open context menu keeps it there. */
static void
on_focus_moved (Walk *walk)
{
  GtkWidget *focus = gtk_window_get_focus (walk->f->window);

  if (focus && goop_context_menu_get_open (walk->context) &&
      gtk_widget_is_ancestor (focus, goop_context_menu_get_child (walk->context)))
    g_clear_weak_pointer (&walk->old_focus);
}

/* The application may move the focus on purpose, but a user who closes the menu always gets it back. */
static void
on_context_closed (Walk *walk)
{
  GtkWidget *old = walk->old_focus;

  if (walk->is_users_turn && old && gtk_widget_get_mapped (old) && gtk_widget_is_sensitive (old) &&
      !GOOP_IS_MENU_ITEM (old) && !walk->cover)
    {
      g_assert_true (gtk_window_get_focus (walk->f->window) == old);
      total.n_returns++;
    }
}

static gboolean
note_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Walk *walk = data;
  GtkWidget *menu = g_value_get_object (values);
  GtkWidget *focus = gtk_window_get_focus (walk->f->window);

  if (walk->is_users_turn && gtk_widget_get_mapped (menu) && focus && gtk_widget_is_ancestor (focus, menu))
    {
      g_assert_true (focus == get_toggle (menu));
      total.n_returns++;
    }

  return TRUE;
}

/* When a popover grabs the pointer while a button is down, GTK 4.8 ends the press twice and warns. It does so for its
 * own menus too. The warning is fatal at any other time. */
static int n_buttons_down;
static bool popover_came_under_press;

static gboolean
note_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  popover_came_under_press |= n_buttons_down > 0 && GTK_IS_POPOVER (g_value_get_object (values));
  return TRUE;
}

static void
set_button (guint button, bool pressed)
{
  popover_came_under_press &= n_buttons_down > 0;
  n_buttons_down += pressed;
  goop_test_set_button (button, pressed);
  n_buttons_down -= !pressed;
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields && popover_came_under_press && !GTK_CHECK_VERSION (4, 22, 0); i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && g_str_has_prefix (fields[i].value, "Broken accounting"))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, data);
}

/* GTK's own popover menu logs this when the row that leads out of a submenu is activated again as it slides away. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer window)
{
  return !(g_str_has_prefix (message, "gtk_accessible_update_state: assertion 'GTK_IS_ACCESSIBLE") &&
           find_node (window, "modelbutton", "title"));
}

static void
write_critical (const char *domain, GLogLevelFlags level, const char *message, gpointer window)
{
  if (is_fatal (domain, level, message, window))
    g_log_default_handler (domain, level, message, NULL);
}

/* The menu or the context menu that a toggle, a hub or an item belongs to, or NULL. */
static GtkWidget *
get_owner (GtkWidget *button)
{
  GtkWidget *parent = gtk_widget_get_parent (button);

  if (GOOP_IS_MENU_ITEM (button))
    return gtk_widget_get_parent (parent);

  return GOOP_IS_MENU (parent) || gtk_widget_has_css_class (button, "hub") ? parent : NULL;
}

static bool
shows (GtkWidget *owner)
{
  return GOOP_IS_MENU (owner) ? is_open (owner) : goop_context_menu_get_open (GOOP_CONTEXT_MENU (owner));
}

/* Lets the action of a panel's row fire in this step. */
static void
allow_row (Walk *walk, GtkWidget *row)
{
  g_autofree char *label = NULL;
  const char *deed;

  g_object_get (row, "text", &label, NULL);
  deed = g_hash_table_lookup (walk->deeds, label);
  if (gtk_widget_get_ancestor (row, GTK_TYPE_LIST_VIEW))
    {
      g_autofree char *name = g_ascii_strdown (label, -1);
      gpointer number =
          g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (row, GOOP_TYPE_MENU)), "opened-in");

      g_string_append_printf (walk->allowed, "[%s(%d) ]", name, GPOINTER_TO_INT (number));
    }
  else if (g_str_has_prefix (label, "Item "))
    g_string_append_printf (walk->allowed, "[pick(%s) ]", label + strlen ("Item "));
  else if (deed)
    g_string_append_printf (walk->allowed, "[%s ]", deed);
}

/* Lets an item's action fire in this step, if a user can get at it. */
static void
allow (Walk *walk, GtkWidget *item)
{
  GtkWidget *menu = GOOP_IS_MENU_ITEM (item) ? get_owner (item) : NULL;
  const char *action = menu ? gtk_actionable_get_action_name (GTK_ACTIONABLE (item)) : NULL;
  GVariant *target;
  int number = 0;

  if (!action || !shows (menu) || !gtk_widget_is_sensitive (item) ||
      (walk->cover && !gtk_widget_is_ancestor (item, walk->cover)))
    return;

  target = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (item));
  if (g_str_has_prefix (action, "row."))
    number = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (menu), "opened-in"));
  else if (target && g_variant_is_of_type (target, G_VARIANT_TYPE_INT32))
    number = g_variant_get_int32 (target);

  g_string_append_printf (walk->allowed, "[%s(%d) ]", strchr (action, '.') + 1, number);
}

/* The toggles and items that show, of all the menus in the window. */
static GPtrArray *
list_buttons (Walk *walk)
{
  GPtrArray *buttons = list_nodes (walk->f->window, "button");

  for (guint i = buttons->len; i-- > 0;)
    if (!get_owner (buttons->pdata[i]))
      g_ptr_array_remove_index (buttons, i);

  return buttons;
}

static double
get_gap (Walk *walk, GtkWidget *button, graphene_point_t point)
{
  GoopCapsule outline = get_outline (button, walk->f->window);

  return goop_capsule_get_gap (&outline, &(GoopCapsule){ point.x, point.y });
}

/* Open menus can overlap, so this allows each item at the point, and the nearest of each menu. */
static void
allow_at_point (Walk *walk, graphene_point_t point)
{
  g_autoptr (GPtrArray) buttons = list_buttons (walk);

  for (guint i = 0; i < buttons->len; i++)
    {
      GtkWidget *button = buttons->pdata[i];
      double gap = get_gap (walk, button, point);
      bool is_nearest = gap < REACH;

      for (guint j = 0; j < buttons->len && is_nearest; j++)
        if (GOOP_IS_MENU_ITEM (buttons->pdata[j]) && get_owner (buttons->pdata[j]) == get_owner (button))
          is_nearest = gap <= get_gap (walk, buttons->pdata[j], point) + TIE;

      if (gap <= 0 || is_nearest)
        allow (walk, button);
    }
}

/* The item of the context menu that lies in the direction of a point from where it opened. */
static void
allow_by_direction (Walk *walk, graphene_point_t point)
{
  g_autoptr (GPtrArray) buttons = list_buttons (walk);
  GoopCapsule hub = {};
  GtkWidget *best = NULL;
  double greatest = 0;

  for (guint i = 0; i < buttons->len; i++)
    {
      GoopCapsule outline = get_outline (buttons->pdata[i], walk->f->window);
      double alignment = ((outline.x - hub.x) * (point.x - walk->origin.x) +
                          (outline.y - hub.y) * (point.y - walk->origin.y)) /
                         hypot (outline.x - hub.x, outline.y - hub.y);

      if (gtk_widget_has_css_class (buttons->pdata[i], "hub"))
        hub = outline;
      else if (get_owner (buttons->pdata[i]) == GTK_WIDGET (walk->context) && alignment > greatest)
        {
          greatest = alignment;
          best = buttons->pdata[i];
        }
    }

  allow (walk, best);
}

static void
allow_rows (Walk *walk, GdkEvent *event, guint key)
{
  g_autoptr (GPtrArray) rows = list_nodes (walk->f->window, "modelbutton");
  GdkEventType type = gdk_event_get_event_type (event);

  for (guint i = 0; i < rows->len; i++)
    {
      GtkWidget *row = rows->pdata[i];
      GtkNative *native = gtk_widget_get_native (row);
      g_autofree char *label = NULL;
      double x, y, left, top;

      g_object_get (row, "text", &label, NULL);
      gtk_native_get_surface_transform (native, &left, &top);
      if ((type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) && gdk_event_get_position (event, &x, &y) &&
          gdk_event_get_surface (event) == gtk_native_get_surface (native))
        {
          graphene_rect_t bounds = get_bounds (row, native);

          /* GTK also fires the row that was pressed, if the rows have moved since. */
          if (graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x - left, y - top)) ||
              gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_ACTIVE)
            allow_row (walk, row);
        }
      else if (key == GDK_KEY_e
                   ? label[0] == 'E'
                   : (key == GDK_KEY_Return || key == GDK_KEY_space) && gtk_widget_is_focus (row))
        allow_row (walk, row);
    }
}

static graphene_point_t
locate_event (Walk *walk, GdkEvent *event)
{
  double x, y, left, top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (walk->f->window), &left, &top);
  return GRAPHENE_POINT_INIT (x - left, y - top);
}

static void
note_press (Walk *walk, GdkEvent *event)
{
  gsize n_allowed = walk->allowed->len;

  /* A press on an item makes a list scroll its row into view, so at the release the item may be on its way elsewhere. */
  allow_at_point (walk, locate_event (walk, event));
  g_string_assign (walk->pressed, walk->allowed->str + n_allowed);
  g_string_truncate (walk->allowed, n_allowed);
}

/* What the user means is judged as each event arrives, because the menu may change until then. */
static gboolean
note_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Walk *walk = data;
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;
  bool is_in_context = goop_context_menu_get_open (walk->context);

  if (key || type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    allow_rows (walk, event, key);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    note_press (walk, event);

  /* Only a context menu takes the secondary button. */
  if (type == GDK_TOUCH_END || (type == GDK_BUTTON_RELEASE &&
                                (is_in_context || gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY)))
    {
      g_string_append (walk->allowed, walk->pressed->str);
      allow_at_point (walk, locate_event (walk, event));
      if (is_in_context)
        allow_by_direction (walk, locate_event (walk, event));
    }
  else if (key == GDK_KEY_Return || key == GDK_KEY_space)
    allow (walk, gtk_window_get_focus (walk->f->window));
  else if (key == GDK_KEY_e)
    {
      g_autoptr (GPtrArray) buttons = list_buttons (walk);

      for (guint i = 0; i < buttons->len; i++)
        if (GOOP_IS_MENU_ITEM (buttons->pdata[i]) &&
            g_str_has_prefix (goop_menu_item_get_title (buttons->pdata[i]), "_E"))
          allow (walk, buttons->pdata[i]);
    }

  return TRUE;
}

static void
assert_only_chosen_fired (Walk *walk)
{
  GString *fired = walk->f->fired;
  g_autofree char *entry = g_strdup_printf ("[%s]", fired->str);

  if (fired->len > 0 && !strstr (walk->allowed->str, entry))
    g_error ("%s fired, but the user chose %s", entry, walk->allowed->len ? walk->allowed->str : "nothing");

  total.n_fired += fired->len > 0;
  total.n_fired_in_rows += fired->len > 0 && !strstr (entry, "[pick") && !strstr (entry, "[off");
  g_string_truncate (fired, 0);
  g_string_truncate (walk->allowed, 0);
}

static bool
has_row_that_cannot_focus (Walk *walk)
{
  g_autoptr (GPtrArray) rows = list_nodes (walk->f->window, "modelbutton");

  for (guint i = 0; i < rows->len; i++)
    for (GtkWidget *widget = rows->pdata[i]; widget; widget = gtk_widget_get_parent (widget))
      if (!gtk_widget_get_can_focus (widget))
        return true;

  return false;
}

static void
press_any_key (Walk *walk)
{
  static const guint keys[] = { GDK_KEY_Up,        GDK_KEY_Down,  GDK_KEY_Left,    GDK_KEY_Right,
                                GDK_KEY_Home,      GDK_KEY_End,   GDK_KEY_Tab,     GDK_KEY_Escape,
                                GDK_KEY_Return,    GDK_KEY_space, GDK_KEY_Page_Up, GDK_KEY_F10,
                                GDK_KEY_Page_Down, GDK_KEY_e };
  guint key = keys[roll (walk, G_N_ELEMENTS (keys))];

  /* A GtkPopover logs a critical if it is activated while its window has no focus widget. */
  if ((key == GDK_KEY_Return || key == GDK_KEY_space) && !gtk_window_get_focus (walk->f->window))
    return;

  /* GTK warns of a mnemonic in any popover whose button lies under a sheet. */
  if (key == GDK_KEY_e && walk->cover && has_row_that_cannot_focus (walk))
    return;

  trace ("key %s", gdk_keyval_name (key));
  goop_test_press_key (key, key == GDK_KEY_Tab && roll (walk, 2) ? GDK_SHIFT_MASK : 0);
}

static void
draw_frame (Walk *walk)
{
  goop_test_wait_for_frame (GTK_WIDGET (walk->f->window));
}

/* With the items at rest, there is no doubt about which one a point means. */
static void
bring_to_rest (Walk *walk)
{
  GtkAdjustment *scroll = rows_get_adjustment (walk->rows);
  double position;

  draw_frame (walk);

  /* The list scrolls by GTK's clock, and while it does, a dial in a row may set off for new places. */
  do
    {
      position = gtk_adjustment_get_value (scroll);
      goop_test_step_clock (GTK_WIDGET (walk->f->window), 1.5);
      draw_frame (walk);
    }
  while (gtk_adjustment_get_value (scroll) != position);
}

/* Picks the middle of an item or a toggle, or else any point, clear of the edges that resize the window. */
static void
aim (Walk *walk)
{
  GtkWidget *window = GTK_WIDGET (walk->f->window);
  graphene_rect_t room = get_bounds (window, window);
  g_autoptr (GPtrArray) buttons = list_buttons (walk);

  graphene_rect_inset (&room, 12, 12);
  for (int attempt = 0; attempt < 20 && buttons->len > 0 && roll (walk, 20) > 0; attempt++)
    {
      GtkWidget *button = buttons->pdata[roll (walk, (int) buttons->len)];
      graphene_rect_t bounds = get_bounds (button, window);

      graphene_rect_get_center (&bounds, &walk->point);
      if (graphene_rect_contains_point (&room, &walk->point) && (GOOP_IS_MENU_ITEM (button) || attempt >= 6))
        return;
    }

  walk->point.x = room.origin.x + roll (walk, (int) room.size.width);
  walk->point.y = room.origin.y + roll (walk, (int) room.size.height);
}

static void
let_go (Walk *walk)
{
  if (walk->held == NOTHING)
    return;

  bring_to_rest (walk);
  trace ("let go");
  if (walk->held == FINGER)
    goop_test_touch_up ();
  else
    set_button (GDK_BUTTON_PRIMARY, FALSE);

  walk->held = NOTHING;
  assert_only_chosen_fired (walk);
}

/* Clicks, or presses and stays down while other things happen, or drags and lets go. */
static void
point_with (Walk *walk, int device)
{
  GtkWidget *window = GTK_WIDGET (walk->f->window);

  if ((int) walk->held != device || roll (walk, 2))
    let_go (walk);

  bring_to_rest (walk);
  aim (walk);
  trace ("%s to %g, %g", walk->held ? "drag" : "move and press", walk->point.x, walk->point.y);
  if (device == POINTER)
    goop_test_move_pointer (window, walk->point.x, walk->point.y);
  else if (walk->held)
    goop_test_touch_move (window, walk->point.x, walk->point.y);

  if (walk->held)
    {
      g_string_truncate (walk->pressed, 0);
      let_go (walk);
      return;
    }

  if (device == POINTER)
    set_button (GDK_BUTTON_PRIMARY, TRUE);
  else
    goop_test_touch_down (window, walk->point.x, walk->point.y);

  walk->held = device;
  assert_only_chosen_fired (walk);
  if (roll (walk, 4) > 0)
    let_go (walk);

  /* GTK 4.8 warns if any widget at all goes away under a finger, so there the drag follows at once. */
  while (walk->held == FINGER && !GTK_CHECK_VERSION (4, 22, 0))
    point_with (walk, FINGER);
}

static void
use_pointer (Walk *walk)
{
  point_with (walk, POINTER);
}

static void
use_finger (Walk *walk)
{
  point_with (walk, goop_test_is_on_mutter () ? FINGER : POINTER);
}

/* The secondary button clicks where the pointer is, also while the primary one or a finger is down. */
static void
use_other_button (Walk *walk)
{
  /* GTK 4.8 ends a press twice, and warns, if its widget has gone and a second button is then clicked. */
  if (walk->held == POINTER && !GTK_CHECK_VERSION (4, 22, 0))
    let_go (walk);

  set_button (GDK_BUTTON_SECONDARY, TRUE);
  (goop_context_menu_get_open (walk->context) ? bring_to_rest : draw_frame) (walk);
  set_button (GDK_BUTTON_SECONDARY, FALSE);
}

static void
open_context_menu (Walk *walk)
{
  GtkWidget *context = GTK_WIDGET (walk->context);

  if (walk->cover)
    return;

  g_object_set (context, "layout", roll (walk, 2) ? GOOP_MENU_LAYOUT_RING : roll_layout (walk), "menu-model",
                roll (walk, 8) ? walk->models[roll (walk, 3)] : NULL, NULL);
  if (roll (walk, 2))
    goop_context_menu_popup_at (walk->context, roll (walk, gtk_widget_get_width (context)),
                                roll (walk, gtk_widget_get_height (context)));
  else
    goop_test_press_key (GDK_KEY_F10, GDK_SHIFT_MASK);

  total.n_rings += goop_context_menu_get_open (walk->context) && gtk_widget_has_css_class (context, "gooey");
}

static void
open_in_row (Walk *walk)
{
  g_autoptr (GPtrArray) menus = list_nodes (walk->rows, "goopmenu");

  if (menus->len > 0)
    g_object_set (menus->pdata[roll (walk, (int) menus->len)], "autohide", roll (walk, 2), "open", TRUE,
                  NULL);
}

static void
change_list (Walk *walk)
{
  if (roll (walk, 2))
    rows_jump (walk->rows, roll (walk, 2) ? roll (walk, 500) - 250 : roll (walk, 7) - 3);
  else
    rows_splice (walk->rows, roll (walk, 2) ? roll (walk, 1000) : roll (walk, 4), roll (walk, 2),
                 1000 + walk->serial++);

  draw_frame (walk);
}

static void
edit_model (Walk *walk)
{
  static const char *actions[] = { "test.pick(1)",     "test.pick(2)", "test.off", "test.bold",
                                   "test.size::large", "test.missing", NULL };
  int depth = roll (walk, 3);
  GMenu *model = walk->models[depth];
  int count = g_menu_model_get_n_items (G_MENU_MODEL (model));
  g_autofree char *label = g_strdup_printf ("_Entry %d", walk->serial++);
  int action = roll (walk, G_N_ELEMENTS (actions));
  g_autoptr (GMenuItem) item = g_menu_item_new (label, actions[action]);

  if (action < 3)
    g_hash_table_insert (walk->deeds, g_strdup (label + 1),
                         (char *) (action < 2 ? actions[action] + strlen ("test.") : "off(0)"));

  if (count > roll (walk, 12))
    {
      g_menu_remove (model, roll (walk, count));
      return;
    }

  if (roll (walk, 4) > 0)
    g_menu_item_set_attribute (item, "icon", "s", "edit-cut-symbolic");

  /* GtkPopoverMenu warns when a submenu that holds another one is edited away, so the inner link is a section.
   * It also warns of a submenu with `hidden-when` as it gets a parent, and in GTK 4.8 it can crash on any such
   * entry as it loses one. */
  if (depth < 2 && roll (walk, 3) == 0)
    g_menu_item_set_link (item, depth == 0 && roll (walk, 4) ? G_MENU_LINK_SUBMENU : G_MENU_LINK_SECTION,
                          G_MENU_MODEL (walk->models[depth + 1]));
  else if (roll (walk, 4) == 0 && GTK_CHECK_VERSION (4, 22, 0))
    g_menu_item_set_attribute (item, "hidden-when", "s",
                               roll (walk, 2) ? "action-disabled" : "action-missing");

  g_menu_insert_item (model, roll (walk, count + 1), item);
}

static void
edit_own_items (Walk *walk)
{
  GoopMenu *menu = walk->f->menu;
  GoopMenuItem *item = goop_menu_get_item (menu, roll (walk, 4));
  g_autofree char *title = g_strdup_printf ("Own %d", walk->serial++);
  int choice = roll (walk, 5);

  if (!item)
    goop_menu_insert (menu, GOOP_MENU_ITEM (goop_menu_item_new (title, "edit-find-symbolic")),
                      roll (walk, 4));
  else if (choice == 0)
    goop_menu_remove (menu, item);
  else if (choice == 1)
    goop_menu_item_set_submenu (item, roll (walk, 2) ? G_MENU_MODEL (walk->models[2]) : NULL);
  else if (choice == 2)
    gtk_widget_grab_focus (GTK_WIDGET (item));
  else
    g_object_set (item, choice == 3 ? "visible" : "sensitive", roll (walk, 3) > 0, NULL);
}

/* Setting it restyles every widget, even if it stays the same. */
static void
set_animations (gboolean wanted)
{
  gboolean enabled;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &enabled, NULL);
  if (enabled != wanted)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", wanted, NULL);
}

static void
change_setting (Walk *walk)
{
  static const char *flags[] = { "show-labels", "modal", "primary", "autohide" };
  Fixture *f = walk->f;
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (f->actions), roll (walk, 2) ? "off" : "pick");
  int choice = roll (walk, 6);

  trace ("setting %d", choice);
  if (choice == 0)
    g_object_set (f->menu, "layout", roll_layout (walk), "direction", roll (walk, 9), NULL);
  else if (choice == 1)
    g_object_set (f->menu, flags[roll (walk, G_N_ELEMENTS (flags))], roll (walk, 2), NULL);
  else if (choice == 2)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), roll (walk, 3) > 0);
  else if (choice == 3)
    set_animations (roll (walk, 10) > 0);
  else if (choice == 4)
    goop_menu_set_menu_model (f->menu, roll (walk, 8) ? G_MENU_MODEL (walk->models[roll (walk, 2)]) : NULL);
  else
    gtk_widget_set_direction (GTK_WIDGET (f->menu), roll (walk, 2) ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
}

static void
pass_time (Walk *walk)
{
  goop_test_step_clock (GTK_WIDGET (walk->f->window), g_rand_double_range (walk->rand, 0, 0.1));
  g_main_context_iteration (NULL, FALSE);
}

static void
detach (Walk *walk)
{
  GtkWidget *menu = GTK_WIDGET (walk->f->menu);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (menu)), menu);

  /* A window finds a new focus after its next frame. */
  draw_frame (walk);
}

static void
attach (Walk *walk)
{
  gtk_box_append (GTK_BOX (walk->hosts[roll (walk, 3)]), GTK_WIDGET (walk->f->menu));
}

static void
reparent (Walk *walk)
{
  detach (walk);
  attach (walk);
}

static void
destroy (Walk *walk)
{
  Fixture *f = walk->f;

  detach (walk);
  goop_test_assert_finalized (f->menu);
  f->menu = g_object_ref_sink (g_object_new (GOOP_TYPE_MENU, "menu-model", f->model, "layout",
                                             GOOP_MENU_LAYOUT_ARC, "open", roll (walk, 2), NULL));
  f->toggle = get_toggle (f->menu);
  attach (walk);
}

#ifdef SCENE_UI

/* Each key makes a frame, and this window's frames are slow. */
static constexpr int KEY_WEIGHT = 160;

/* A drag on a header bar or on the veil round a dialog would move the window. */
static void
disarm_window_handles (Walk *walk)
{
  g_autoptr (GPtrArray) handles = list_nodes (walk->f->window, "windowhandle");
  g_autoptr (GPtrArray) veils = list_nodes (walk->f->window, "dimming");

  g_ptr_array_extend (handles, veils, NULL, NULL);
  for (guint i = 0; i < handles->len; i++)
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (handles->pdata[i]);

      for (guint n = 0; n < g_list_model_get_n_items (controllers); n++)
        {
          g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, n);

          gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
        }
    }
}

static void
show_window (Walk *walk)
{
  static const char *const places[] = { "header", "corner", "card" };

  /* A stray press must not close or maximize the window, or close the dialog behind the walk's back. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":", "gtk-titlebar-double-click",
                "none", NULL);
  scene_show (walk->f);
  g_object_set (scene_get (walk->f, "dialog"), "can-close", FALSE, NULL);
  g_object_set (scene_get (walk->f, "bottom-sheet"), "can-close", FALSE, NULL);

  disarm_window_handles (walk);

  g_autoptr (GtkWidget) content = g_object_ref (adw_window_get_content (ADW_WINDOW (walk->f->window)));

  adw_window_set_content (ADW_WINDOW (walk->f->window), GTK_WIDGET (walk->context));
  goop_context_menu_set_child (walk->context, content);
  draw_frame (walk);

  walk->rows = scene_get (walk->f, "rows");
  for (int i = 0; i < 3; i++)
    walk->hosts[i] = scene_get (walk->f, places[i]);
}

static void
uncover (Walk *walk)
{
  scene_set_dialog_open (walk->f, FALSE);
  scene_set_sheet_open (walk->f, FALSE);
  walk->cover = NULL;
}

/* A dialog or a sheet comes, and stays for a third of the steps or so. */
static void
use_dialog (Walk *walk)
{
  bool is_sheet = roll (walk, 2);

  if (walk->cover)
    uncover (walk);
  else if (roll (walk, 2))
    {
      (is_sheet ? scene_set_sheet_open : scene_set_dialog_open) (walk->f, TRUE);
      walk->cover = scene_get (walk->f, is_sheet ? "sheet-contents" : "dialog");
      disarm_window_handles (walk);
    }
}

static void
resize (Walk *walk)
{
  static const int widths[] = { 360, 520, 640 };

  /* A change of breakpoint restyles the whole window, which is slow. */
  if (roll (walk, 4) == 0)
    {
      scene_set_width (walk->f, widths[roll (walk, G_N_ELEMENTS (widths))]);
      disarm_window_handles (walk);
    }
}

#else

static constexpr int KEY_WEIGHT = 380;

static void
resize (Walk *walk)
{
  gtk_window_set_default_size (walk->f->window, 120 + roll (walk, 280), 300 + roll (walk, 100));
}

static void
show_window (Walk *walk)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  /* The first only looks like a header bar, because a stray press on a real one would begin to move the window. */
  for (int i = 0; i < 3; i++)
    walk->hosts[i] = g_object_new (GTK_TYPE_BOX, "css-name", i == 0 ? "headerbar" : "box", "halign",
                                   GTK_ALIGN_START + i, NULL);

  /* GTK 4.8 warns if the screen's edge leaves a popover less room than its frame takes. */
  if (!GTK_CHECK_VERSION (4, 22, 0))
    g_object_set (column, "margin-top", 50, "margin-start", 50, "margin-end", 50, NULL);

  walk->rows = rows_new (walk->f);
  gtk_box_append (GTK_BOX (column), walk->hosts[0]);
  gtk_box_append (GTK_BOX (column), gtk_button_new ());
  gtk_box_append (GTK_BOX (column), walk->rows);
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", walk->hosts[1],
                                                  "min-content-height", 70, NULL));
  gtk_box_append (GTK_BOX (column), walk->hosts[2]);
  goop_context_menu_set_child (walk->context, column);
  fixture_show_in (walk->f, GTK_WIDGET (walk->context), 400, 400);
}

static void
uncover (Walk *walk)
{
  if (walk->cover)
    {
      gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&walk->cover)));
      goop_test_present (walk->f->window);
    }
}

static void
close_popovers (GtkWidget *widget)
{
  g_autoptr (GtkWidget) child = NULL;

  for (g_set_object (&child, gtk_widget_get_first_child (widget)); child;
       g_set_object (&child, gtk_widget_get_next_sibling (child)))
    close_popovers (child);

  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    gtk_popover_popdown (GTK_POPOVER (widget));
}

/* A modal dialog comes, the user tries the window beneath it, and it goes. */
static void
use_dialog (Walk *walk)
{
  let_go (walk);

  /* No window becomes active while a popover holds the keyboard. */
  close_popovers (GTK_WIDGET (walk->f->window));
  walk->cover = g_object_new (GTK_TYPE_WINDOW, "modal", TRUE, "transient-for", walk->f->window, "decorated",
                              FALSE, "default-width", 100, "default-height", 100, NULL);
  goop_test_present (GTK_WINDOW (walk->cover));
  press_any_key (walk);
  use_finger (walk);
  let_go (walk);
  uncover (walk);
}

#endif

static void
assert_focus_is_valid (Fixture *f)
{
  GtkWidget *focus = gtk_window_get_focus (f->window);

  /* GTK finds a new focus for a row of its own that has gone, or gone out of use, after the next frame. */
  if (focus && g_str_equal (gtk_widget_get_css_name (focus), "modelbutton") && !gtk_widget_get_mapped (focus))
    {
      goop_test_wait_for_frame (GTK_WIDGET (f->window));
      focus = gtk_window_get_focus (f->window);
    }

  GtkWidget *menu = focus ? gtk_widget_get_ancestor (focus, GOOP_TYPE_MENU) : NULL;

  if (!focus)
    return;

  /* Within a panel that shows, the focus is GTK's business. */
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (focus));

  if (!gtk_widget_is_ancestor (focus, GTK_WIDGET (f->window)))
    g_error ("The focus is in a %s that has left the window", G_OBJECT_TYPE_NAME (focus));

  g_assert_true (gtk_widget_is_sensitive (focus));

  /* A list leaves the focus in a row that it has scrolled away. */
  if (menu && gtk_widget_get_mapped (menu))
    g_assert_true (gtk_widget_get_mapped (GTK_IS_POPOVER (native) ? native : focus));
  if (GOOP_IS_MENU_ITEM (focus))
    g_assert_true (shows (get_owner (focus)) && gtk_widget_get_mapped (focus));
}

static void
test_walk (Fixture *f)
{
  static const struct
  {
    const char *name;
    void (*take) (Walk *walk);
    int weight;
  } steps[] = {
#define STEP(take, weight) { #take, take, weight }
    STEP (toggle, 110),           STEP (press_any_key, KEY_WEIGHT),
    STEP (edit_model, 140),       STEP (edit_own_items, 100),
    STEP (change_setting, 80),    STEP (pass_time, 115),
    STEP (draw_frame, 10),        STEP (resize, 8),
    STEP (use_pointer, 8),        STEP (use_finger, 8),
    STEP (use_other_button, 3),   STEP (open_in_row, 20),
    STEP (change_list, 8),        STEP (use_dialog, 2),
    STEP (reparent, 4),           STEP (destroy, 3),
    STEP (open_context_menu, 14),
  };
  g_autofree char *seed = g_strconcat (g_test_get_path (), g_getenv ("GOOP_WALK_SEED"), NULL);
  guint32 first_seed = g_str_hash (seed);
  Walk walk = { f, g_rand_new (), { f->model, g_menu_new (), g_menu_new () } };
  guint opening = g_signal_lookup ("opening", GOOP_TYPE_MENU);
  gulong hook = g_signal_add_emission_hook (opening, 0, note_opening, NULL, NULL);
  guint closed = g_signal_lookup ("closed", GOOP_TYPE_MENU);
  gulong closed_hook = g_signal_add_emission_hook (closed, 0, note_closed, &walk, NULL);
  guint event, log_handler;
  gulong event_hook;
  int total_weight = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    total_weight += steps[i].weight;

  walk.allowed = g_string_new ("");
  walk.pressed = g_string_new ("");
  walk.deeds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  walk.context = g_object_new (GOOP_TYPE_CONTEXT_MENU, "layout", GOOP_MENU_LAYOUT_RING, NULL);
  g_signal_connect_swapped (walk.context, "opening", G_CALLBACK (on_context_opening), &walk);
  g_signal_connect_swapped (walk.context, "closed", G_CALLBACK (on_context_closed), &walk);

  /* Cairo would spend most of the walk on blurring shadows, and GTK leaks in a transition between unlike units. */
  fixture_add_css (f, "* { box-shadow: none; transition: none; }");
  show_window (&walk);
  g_signal_connect_swapped (f->window, "notify::focus-widget", G_CALLBACK (on_focus_moved), &walk);
  g_test_log_set_fatal_handler (is_fatal, f->window);
  log_handler = g_log_set_handler ("Gtk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, write_critical, f->window);
  event = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  event_hook = g_signal_add_emission_hook (event, 0, note_event, &walk, NULL);
  attach (&walk);

  for (int i = 0; i < N_STEPS; i++)
    {
      /* A step may go another way on a slow machine. With a seed for each, the later ones are the same even so. */
      g_rand_set_seed_array (walk.rand, (const guint32[]){ first_seed, i }, 2);

      gboolean was_open = goop_menu_get_open (f->menu);
      int number = roll (&walk, total_weight);
      int step = 0;

      while (number >= steps[step].weight)
        number -= steps[step++].weight;

      trace ("step %d: %s", i, steps[step].name);
      walk.is_users_turn = steps[step].take == press_any_key || steps[step].take == use_pointer ||
                           steps[step].take == use_finger;

      steps[step].take (&walk);
      goop_test_sync ();
      assert_only_chosen_fired (&walk);
      assert_focus_is_valid (f);
      total.n_openings += !was_open && goop_menu_get_open (f->menu);
      total.n_panels += !was_open && goop_menu_get_open (f->menu) &&
                        !gtk_widget_has_css_class (GTK_WIDGET (f->menu), "gooey");
    }

  let_go (&walk);
  uncover (&walk);
  g_test_log_set_fatal_handler (NULL, NULL);
  g_log_remove_handler ("Gtk", log_handler);
  g_signal_remove_emission_hook (opening, hook);
  g_signal_remove_emission_hook (event, event_hook);
  g_signal_remove_emission_hook (closed, closed_hook);
  g_signal_handlers_disconnect_by_data (walk.context, &walk);
  g_signal_handlers_disconnect_by_data (f->window, &walk);
  goop_context_menu_popdown (walk.context);
  g_clear_weak_pointer (&walk.old_focus);
  g_hash_table_unref (walk.deeds);
  g_string_free (walk.allowed, TRUE);
  g_string_free (walk.pressed, TRUE);

  g_autoptr (GPtrArray) menus = list_nodes (f->window, "goopmenu");

  g_ptr_array_foreach (menus, (GFunc) (GCallback) goop_menu_popdown, NULL);
  goop_menu_popdown (f->menu);
  fixture_settle_window (f);
  fixture_assert_closed (f);

  /* GTK's popover menu can keep a model for ever, so the fixture's check of that does not hold after panels. */
  g_object_unref (walk.models[0]);
  f->model = g_menu_new ();
  g_object_unref (walk.models[1]);
  g_object_unref (walk.models[2]);
  g_rand_free (walk.rand);
}

static void
test_coverage (void)
{
  g_test_message ("%u openings; %u actions, %u of them in rows", total.n_openings, total.n_fired,
                  total.n_fired_in_rows);
  g_test_message ("%u panels, %u rings, %u returns of the focus", total.n_panels, total.n_rings,
                  total.n_returns);
  g_assert_cmpuint (total.n_openings, >, 200);
  g_assert_cmpuint (MIN (total.n_rings, total.n_returns), >, 20);
  g_assert_cmpuint (total.n_panels, >, 20);
  g_assert_cmpuint (total.n_fired, >, 20);
  g_assert_cmpuint (total.n_fired_in_rows, >, 5);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_log_set_writer_func (write_log, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (g_type_class_ref (GTK_TYPE_WIDGET))),
                              0, note_map, NULL, NULL);
  for (int leg = 1; leg <= N_LEGS; leg++)
    {
      g_autofree char *path = g_strdup_printf ("/walk/%d", leg);

      fixture_add_test (path, test_walk);
    }

  g_test_add_func ("/walk/coverage", test_coverage);
  return g_test_run ();
}
