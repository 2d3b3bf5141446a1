/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu.h"

#include "goop-blob-painter.h"
#include "goop-controllers.h"
#include "goop-menu-toggle.h"
#include "goop-overlay.h"
#include "goop-presenter.h"
#include "goop-property.h"
#include "goop-shared-object.h"
#include "goop-widget-utils.h"

/**
 * GoopMenu:
 *
 * A menu button whose items melt out of it.
 *
 * ![An opening menu](images/menu.png)
 *
 * Use it in place of a [class@Gtk.MenuButton]. The button that opens the menu is
 * called the toggle. Items come from a [class@Gio.MenuModel], from
 * [method@Menu.append], or from `<child>` elements in a UI file:
 *
 * ```xml
 * <object class="GoopMenu">
 *   <property name="label" translatable="yes">Create</property>
 *   <property name="icon-name">list-add-symbolic</property>
 *   <property name="menu-model">create_menu</property>
 *   <child>
 *     <object class="GoopMenuItem">
 *       <property name="title" translatable="yes">New Folder</property>
 *       <property name="icon-name">folder-new-symbolic</property>
 *       <property name="action-name">win.new-folder</property>
 *     </object>
 *   </child>
 * </object>
 * ```
 *
 * A few entries with icons open as a dial of blobs, which is drawn above everything
 * else in the window and stays inside it. Any other menu opens as a panel: the
 * toggle melts into GTK's own popover menu. See [property@Menu:layout]. The menu
 * takes up only as much space as its toggle.
 *
 * ## CSS nodes
 *
 * ```
 * goopmenu[.flat][.gooey]
 * ├── [scrim]
 * ├── ground
 * ├── outline
 * ├── shadow
 * ├── button.toggle[.labelled]
 * │   ├── blob
 * │   ╰── image or label
 * ├── items
 * │   ╰── button.item[.labelled][.pager]
 * │       ├── blob
 * │       ╰── image and label
 * ╰── [popover]
 * ```
 *
 * Set `color` on `blob` to colour a blob, and on `shadow` to colour the shadow. The
 * `background` of `scrim` covers the window behind a modal menu. The class `.flat`
 * gives the compact look that the menu has in a header bar.
 *
 * ## Keys
 *
 * A panel has the keys of [class@Gtk.PopoverMenu]. A dial has these keys:
 *
 * - <kbd>Enter</kbd> and <kbd>Space</kbd> open it, and activate an item.
 * - The arrows enter the items, and go to the nearest one in their direction.
 * - <kbd>Tab</kbd> goes through them in order.
 * - <kbd>Home</kbd> and <kbd>End</kbd> go to the first and the last.
 * - <kbd>Page Up</kbd> and <kbd>Page Down</kbd> turn the pages of a long menu.
 * - <kbd>Escape</kbd> closes a submenu, or the menu.
 * - <kbd>F10</kbd> opens a [property@Menu:primary] menu.
 *
 * ## Accessibility
 *
 * The menu has the role %GTK_ACCESSIBLE_ROLE_GROUP. Its toggle is a
 * %GTK_ACCESSIBLE_ROLE_BUTTON that is expanded while it is open, and controls
 * the group of items.
 */

enum
{
  PROP_OPEN = 1,
  PROP_POPOVER,
  PROP_MENU_MODEL,
  PROP_MODAL,
  PROP_AUTOHIDE,
  PROP_PRIMARY,
  PROP_ICON_NAME,
  PROP_CLOSE_ICON_NAME,
  PROP_LABEL,
  PROP_USE_UNDERLINE,
  PROP_CHILD,
  PROP_SHOW_LABELS,
  PROP_FILTER,
  PROP_LAYOUT,
  PROP_DIRECTION,
  PROP_ARC_START,
  PROP_ARC_SWEEP,
  PROP_RADIUS,
  PROP_SPACING,
  PROP_STIFFNESS,
  PROP_DAMPING,
  PROP_STAGGER,
  N_PROPS,
};

enum
{
  SIGNAL_OPENING,
  SIGNAL_CLOSED,
  SIGNAL_ITEM_ACTIVATED,
  SIGNAL_ACTIVATE,
  N_SIGNALS,
};

struct _GoopMenu
{
  GtkWidget parent_instance;

  GoopMenuSettings settings;
  GoopToggleFace face;
  bool primary;

  /* These two are references, so that they outlast dispose. */
  GoopMenuToggle *toggle;
  GoopItemGroup *items;

  GoopPresenter *presenter;
  GtkGesture *drag;
  GtkEventController *primary_shortcut; /* on the window */
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];
static GtkBuildableIface *parent_buildable_iface;

static void goop_menu_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopMenu,
                               goop_menu,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, goop_menu_buildable_init))

static void
notify (GoopMenu *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_presenter (GoopMenu *self)
{
  goop_presenter_update (self->presenter);
}

static void
update_titles (GoopMenu *self)
{
  const GPtrArray *items = goop_item_group_get_own_items (self->items);

  for (guint i = 0; i < items->len; i++)
    goop_menu_item_set_shows_title (items->pdata[i], self->settings.show_labels);
  update_presenter (self);
}

static void
update_face (GoopMenu *self)
{
  goop_menu_toggle_set_face (self->toggle, &self->face, gtk_widget_get_tooltip_text (GTK_WIDGET (self)));
}

/* A flat toggle has a blob only while a dial is out. */
static void
update_bare (GoopMenu *self)
{
  bool is_flat = gtk_widget_has_css_class (GTK_WIDGET (self), "flat");

  for (GtkWidget *widget = GTK_WIDGET (self); widget && !is_flat; widget = gtk_widget_get_parent (widget))
    is_flat = g_str_equal (gtk_widget_get_css_name (widget), "headerbar");

  goop_menu_toggle_set_bare (self->toggle, is_flat && !gtk_widget_has_css_class (GTK_WIDGET (self), "gooey"));
}

static void
update_has_popup (GoopMenu *self)
{
  gboolean has_popup =
      goop_presenter_has_panel (self->presenter) || goop_presenter_expects_panel (self->presenter);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, has_popup,
                                  -1);
}

static void
set_number (GoopMenu *self, guint property, double *field, double value)
{
  if (!goop_property_store_double (properties[property], field, value))
    return;

  update_presenter (self);
  notify (self, property);
}

static void
set_flag (GoopMenu *self, guint property, bool *field, bool value, void (*update) (GoopMenu *self))
{
  if (*field == value)
    return;

  *field = value;
  update (self);
  notify (self, property);
}

static void
set_face_string (GoopMenu *self, guint property, char **field, const char *value)
{
  /* A UI file cannot give NULL. */
  if (!goop_replace_string (field, value && *value ? value : NULL))
    return;

  update_face (self);
  notify (self, property);
}

static GoopHub
get_hub (gpointer data)
{
  return goop_menu_toggle_get_hub (GOOP_MENU (data)->toggle);
}

static void
on_opening (gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_OPENING], 0);
}

static void
on_open_changed (gpointer self)
{
  update_has_popup (self);
  notify (self, PROP_OPEN);
}

static void
on_closed (gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_CLOSED], 0);
}

static void
on_item_activated (gpointer self, GoopMenuItem *item)
{
  g_signal_emit (self, signals[SIGNAL_ITEM_ACTIVATED], 0, item);
}

static void
on_popup_changed (gpointer data)
{
  GoopMenu *self = data;
  GtkWidget *toggle = GTK_WIDGET (self->toggle);
  gboolean is_open = goop_presenter_get_open (self->presenter);

  goop_menu_toggle_set_turn (self->toggle, goop_presenter_get_progress (self->presenter));
  if (is_open == !!(gtk_widget_get_state_flags (toggle) & GTK_STATE_FLAG_CHECKED))
    return;

  goop_widget_set_state_flag (toggle, GTK_STATE_FLAG_CHECKED, is_open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

static void
return_focus (gpointer data)
{
  GoopMenu *self = data;
  GtkWidget *focus = goop_widget_get_window_focus (self);

  if (focus ? !goop_widget_is_within (focus, self) : !self->settings.autohide)
    return;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_grab_focus (GTK_WIDGET (self->toggle)))
    return;

  /* The toggle is going, is disabled or lies under a sheet. The window must not be left with an item even so. */
  if (focus && focus != GTK_WIDGET (self->toggle))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static GtkPositionType
get_popover_position (GoopMenu *self)
{
  switch (self->settings.direction)
    {
    case GOOP_MENU_DIRECTION_UP:
    case GOOP_MENU_DIRECTION_UP_START:
    case GOOP_MENU_DIRECTION_UP_END:
      return GTK_POS_TOP;
    case GOOP_MENU_DIRECTION_START:
      return goop_widget_is_right_to_left (self) ? GTK_POS_RIGHT : GTK_POS_LEFT;
    case GOOP_MENU_DIRECTION_END:
      return goop_widget_is_right_to_left (self) ? GTK_POS_LEFT : GTK_POS_RIGHT;
    default:
      return GTK_POS_BOTTOM;
    }
}

static void
place_popover (gpointer data, GtkPopover *popover, bool is_given)
{
  GoopMenu *self = data;
  GoopBounds toggle = goop_widget_get_bounds (self->toggle, self);
  GdkRectangle wanted = { toggle.left, toggle.top, toggle.right - toggle.left, toggle.bottom - toggle.top };
  GdkRectangle present;

  if (!is_given)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (popover), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    self->toggle, NULL, -1);
  if (!is_given || self->settings.direction != GOOP_MENU_DIRECTION_AUTO)
    gtk_popover_set_position (popover, get_popover_position (self));

  /* Until it is told otherwise it points to the whole menu, which may have more room than the toggle takes. */
  gtk_popover_get_pointing_to (popover, &present);
  if (wanted.width > 0 && !gdk_rectangle_equal (&present, &wanted))
    gtk_popover_set_pointing_to (popover, &wanted);
}

static void
toggle_open (GoopMenu *self)
{
  goop_menu_set_open (self, !goop_menu_get_open (self));
}

/* A dial opens on the press, so that the same press can go on to choose. Any other press is left to the toggle, which
 * opens on the release as a GtkMenuButton does. */
static void
open_on_press (GoopMenu *menu)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);
  GoopCapsule toggle = get_hub (self).shape;
  double x, y;

  if (goop_menu_get_open (self) ||
      !gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y) ||
      !goop_capsule_contains (&toggle, x, y) || goop_presenter_expects_panel (self->presenter))
    return;

  /* A row, a header bar or a scrolled window around the menu must not act on it as well. */
  gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_CLAIMED);
  goop_menu_popup (self);
  goop_presenter_take_press (self->presenter, self->drag);
}

/* A finger may be about to scroll, so it has to hold still first. */
static void
on_drag_begin (GoopMenu *self)
{
  if (!gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (self->drag)))
    open_on_press (self);
}

static void
add_gesture (GoopMenu *self, GtkGesture *gesture, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (gesture, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (gesture));
}

static gboolean
on_primary_key (GtkWidget *root, GVariant *arguments, gpointer menu)
{
  g_autoptr (GoopMenu) self = g_object_ref (menu);
  g_autoptr (GtkWindow) window = GTK_IS_WINDOW (root) ? g_object_ref (GTK_WINDOW (root)) : NULL;

  if (!gtk_widget_get_mapped (menu) || !gtk_widget_is_sensitive (menu) ||
      !goop_widget_can_be_targeted (menu) || (window && !gtk_window_get_handle_menubar_accel (window)))
    return FALSE;

  toggle_open (self);
  if (window)
    gtk_window_set_focus_visible (window, TRUE);

  return TRUE;
}

/* A global shortcut on the menu would come after the window's own F10, which focuses the title bar. */
static void
update_primary_shortcut (GoopMenu *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  g_clear_pointer (&self->primary_shortcut, goop_event_controller_retire);
  if (!root || !self->primary)
    return;

  self->primary_shortcut = goop_native_capture (root, gtk_shortcut_controller_new ());
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (self->primary_shortcut),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F10, 0),
                        gtk_callback_action_new (on_primary_key, self, NULL)));
}

static GtkSizeRequestMode
goop_menu_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* The toggle is never narrower than it is high. */
static void
measure_toggle (GoopMenu *self, GtkRequisition *least, GtkRequisition *natural)
{
  gtk_widget_get_preferred_size (GTK_WIDGET (self->toggle), least, natural);
  least->height = natural->height;
  least->width = MAX (least->width, least->height);
  natural->width = MAX (natural->width, least->height);
}

static void
goop_menu_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  GtkRequisition least, wanted;

  measure_toggle (GOOP_MENU (widget), &least, &wanted);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? least.width : least.height;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? wanted.width : wanted.height;
}

static void
goop_menu_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopMenu *self = GOOP_MENU (widget);
  GtkRequisition least, size;

  measure_toggle (self, &least, &size);
  size.width = MIN (size.width, width);
  goop_widget_allocate_box (self->toggle, (width - size.width) / 2, (height - size.height) / 2, size.width,
                            size.height);
  goop_presenter_allocate (self->presenter);
}

static void
goop_menu_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopMenu *self = GOOP_MENU (widget);

  if (goop_presenter_snapshot (self->presenter, snapshot))
    return;

  GoopHub hub = get_hub (self);
  GoopGooStyle style = goop_presenter_get_style (self->presenter);

  hub.shape.radius *= 1 + hub.swell;
  goop_snapshot_append_lone_blob (snapshot, &hub.shape, &hub.color, &style);
  gtk_widget_snapshot_child (widget, hub.button, snapshot);
}

static gboolean
goop_menu_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GoopMenu *self = GOOP_MENU (widget);

  if (goop_presenter_move_focus (self->presenter, direction))
    return TRUE;

  return !goop_widget_is_within (goop_widget_get_window_focus (self), self) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->toggle));
}

/* Only the toggle takes the pointer, however much room the menu is given. */
static gboolean
goop_menu_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

/* A popover focuses its parent as it closes, but a submenu's has given the focus back to its item by then. */
static gboolean
goop_menu_grab_focus (GtkWidget *widget)
{
  GoopMenu *self = GOOP_MENU (widget);

  if (goop_menu_get_open (self) && goop_widget_is_within (goop_widget_get_window_focus (self), self->items))
    return TRUE;

  return gtk_widget_grab_focus (GTK_WIDGET (self->toggle));
}

static gboolean
goop_menu_mnemonic_activate (GtkWidget *widget, gboolean is_shared)
{
  return gtk_widget_mnemonic_activate (GTK_WIDGET (GOOP_MENU (widget)->toggle), is_shared);
}

static void
goop_menu_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  *hexpand = *vexpand = FALSE;
}

static void
goop_menu_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (goop_menu_parent_class)->state_flags_changed (widget, previous);
  goop_presenter_state_flags_changed (GOOP_MENU (widget)->presenter, previous);
}

static void
goop_menu_direction_changed (GtkWidget *widget, GtkTextDirection previous)
{
  GTK_WIDGET_CLASS (goop_menu_parent_class)->direction_changed (widget, previous);
  update_presenter (GOOP_MENU (widget));
}

static void
goop_menu_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_menu_parent_class)->map (widget);
  update_has_popup (GOOP_MENU (widget));
  goop_presenter_map (GOOP_MENU (widget)->presenter);
}

static void
goop_menu_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_menu_parent_class)->unmap (widget);
  goop_presenter_close_now (GOOP_MENU (widget)->presenter);
}

static void
goop_menu_root (GtkWidget *widget)
{
  goop_menu_ensure_style (widget);
  GTK_WIDGET_CLASS (goop_menu_parent_class)->root (widget);
  update_bare (GOOP_MENU (widget));
  update_primary_shortcut (GOOP_MENU (widget));
}

static void
goop_menu_unroot (GtkWidget *widget)
{
  g_clear_pointer (&GOOP_MENU (widget)->primary_shortcut, goop_event_controller_retire);
  GTK_WIDGET_CLASS (goop_menu_parent_class)->unroot (widget);
}

static void
goop_menu_notify (GObject *object, GParamSpec *pspec)
{
  GoopMenu *self = GOOP_MENU (object);

  if (!self->presenter)
    return;

  if (g_str_has_prefix (pspec->name, "tooltip-"))
    update_face (self);
  else if (g_str_equal (pspec->name, "css-classes"))
    update_bare (self);
  else if ((pspec == properties[PROP_POPOVER] || pspec == properties[PROP_LAYOUT]) &&
           gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_has_popup (self);
}

static void
goop_menu_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopMenu *self = GOOP_MENU (object);

  switch (id)
    {
    case PROP_OPEN:
      g_value_set_boolean (value, goop_menu_get_open (self));
      break;
    case PROP_MENU_MODEL:
      g_value_set_object (value, goop_menu_get_menu_model (self));
      break;
    case PROP_MODAL:
      g_value_set_boolean (value, goop_menu_get_modal (self));
      break;
    case PROP_AUTOHIDE:
      g_value_set_boolean (value, goop_menu_get_autohide (self));
      break;
    case PROP_PRIMARY:
      g_value_set_boolean (value, goop_menu_get_primary (self));
      break;
    case PROP_ICON_NAME:
      g_value_set_string (value, goop_menu_get_icon_name (self));
      break;
    case PROP_CLOSE_ICON_NAME:
      g_value_set_string (value, goop_menu_get_close_icon_name (self));
      break;
    case PROP_LABEL:
      g_value_set_string (value, goop_menu_get_label (self));
      break;
    case PROP_USE_UNDERLINE:
      g_value_set_boolean (value, goop_menu_get_use_underline (self));
      break;
    case PROP_CHILD:
      g_value_set_object (value, goop_menu_get_child (self));
      break;
    case PROP_SHOW_LABELS:
      g_value_set_boolean (value, goop_menu_get_show_labels (self));
      break;
    case PROP_FILTER:
      g_value_set_object (value, goop_menu_get_filter (self));
      break;
    case PROP_LAYOUT:
      g_value_set_enum (value, goop_menu_get_layout (self));
      break;
    case PROP_DIRECTION:
      g_value_set_enum (value, goop_menu_get_direction (self));
      break;
    case PROP_ARC_START:
      g_value_set_double (value, goop_menu_get_arc_start (self));
      break;
    case PROP_ARC_SWEEP:
      g_value_set_double (value, goop_menu_get_arc_sweep (self));
      break;
    case PROP_RADIUS:
      g_value_set_double (value, goop_menu_get_radius (self));
      break;
    case PROP_SPACING:
      g_value_set_double (value, goop_menu_get_spacing (self));
      break;
    case PROP_STIFFNESS:
      g_value_set_double (value, goop_menu_get_stiffness (self));
      break;
    case PROP_DAMPING:
      g_value_set_double (value, goop_menu_get_damping (self));
      break;
    case PROP_STAGGER:
      g_value_set_double (value, goop_menu_get_stagger (self));
      break;
    case PROP_POPOVER:
      g_value_set_object (value, goop_menu_get_popover (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_menu_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopMenu *self = GOOP_MENU (object);

  switch (id)
    {
    case PROP_OPEN:
      goop_menu_set_open (self, g_value_get_boolean (value));
      break;
    case PROP_MENU_MODEL:
      goop_menu_set_menu_model (self, g_value_get_object (value));
      break;
    case PROP_MODAL:
      goop_menu_set_modal (self, g_value_get_boolean (value));
      break;
    case PROP_AUTOHIDE:
      goop_menu_set_autohide (self, g_value_get_boolean (value));
      break;
    case PROP_PRIMARY:
      goop_menu_set_primary (self, g_value_get_boolean (value));
      break;
    case PROP_ICON_NAME:
      goop_menu_set_icon_name (self, g_value_get_string (value));
      break;
    case PROP_CLOSE_ICON_NAME:
      goop_menu_set_close_icon_name (self, g_value_get_string (value));
      break;
    case PROP_LABEL:
      goop_menu_set_label (self, g_value_get_string (value));
      break;
    case PROP_USE_UNDERLINE:
      goop_menu_set_use_underline (self, g_value_get_boolean (value));
      break;
    case PROP_CHILD:
      goop_menu_set_child (self, g_value_get_object (value));
      break;
    case PROP_SHOW_LABELS:
      goop_menu_set_show_labels (self, g_value_get_boolean (value));
      break;
    case PROP_FILTER:
      goop_menu_set_filter (self, g_value_get_object (value));
      break;
    case PROP_LAYOUT:
      goop_menu_set_layout (self, g_value_get_enum (value));
      break;
    case PROP_DIRECTION:
      goop_menu_set_direction (self, g_value_get_enum (value));
      break;
    case PROP_ARC_START:
      goop_menu_set_arc_start (self, g_value_get_double (value));
      break;
    case PROP_ARC_SWEEP:
      goop_menu_set_arc_sweep (self, g_value_get_double (value));
      break;
    case PROP_RADIUS:
      goop_menu_set_radius (self, g_value_get_double (value));
      break;
    case PROP_SPACING:
      goop_menu_set_spacing (self, g_value_get_double (value));
      break;
    case PROP_STIFFNESS:
      goop_menu_set_stiffness (self, g_value_get_double (value));
      break;
    case PROP_DAMPING:
      goop_menu_set_damping (self, g_value_get_double (value));
      break;
    case PROP_STAGGER:
      goop_menu_set_stagger (self, g_value_get_double (value));
      break;
    case PROP_POPOVER:
      goop_menu_set_popover (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_menu_dispose (GObject *object)
{
  GoopMenu *self = GOOP_MENU (object);
  GtkWidget *child;

  goop_presenter_detach (self->presenter);
  goop_menu_remove_all (self);
  self->face.child = NULL;
  gtk_button_set_child (GTK_BUTTON (self->toggle), NULL);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (goop_menu_parent_class)->dispose (object);
}

static void
goop_menu_finalize (GObject *object)
{
  GoopMenu *self = GOOP_MENU (object);

  goop_shared_object_set (&self->settings.filter, NULL, G_CALLBACK (update_presenter), self);
  goop_presenter_free (self->presenter);
  g_signal_handlers_disconnect_by_data (self->toggle, self);
  g_object_unref (self->toggle);
  g_object_unref (self->items);
  g_free (self->face.icon_name);
  g_free (self->face.close_icon_name);
  g_free (self->face.label);
  G_OBJECT_CLASS (goop_menu_parent_class)->finalize (object);
}

static void
create_signals (void)
{
  /**
   * GoopMenu::opening:
   * @self: the menu
   *
   * Emitted just before the menu shows its items.
   *
   * This is the place to fill it, or to replace its model.
   * [method@Menu.popdown] keeps it from opening.
   */
  signals[SIGNAL_OPENING] =
      g_signal_new ("opening", GOOP_TYPE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  /**
   * GoopMenu::closed:
   * @self: the menu
   *
   * Emitted as soon as an open menu closes, before its items have melted back.
   *
   * If an item has closed it, [signal@Menu::item-activated] comes next.
   */
  signals[SIGNAL_CLOSED] =
      g_signal_new ("closed", GOOP_TYPE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  /**
   * GoopMenu::item-activated:
   * @self: the menu
   * @item: the item, which may be one that was made from the model
   *
   * Emitted when an item without a submenu is activated.
   *
   * The menu has closed by then, unless the item keeps it open. The item's action
   * fires afterwards.
   */
  signals[SIGNAL_ITEM_ACTIVATED] = g_signal_new ("item-activated", GOOP_TYPE_MENU, G_SIGNAL_RUN_LAST, 0, NULL,
                                                 NULL, NULL, G_TYPE_NONE, 1, GOOP_TYPE_MENU_ITEM);

  /**
   * GoopMenu::activate:
   * @self: the menu
   *
   * An action signal that opens or closes the menu, as its toggle does.
   */
  signals[SIGNAL_ACTIVATE] =
      g_signal_new_class_handler ("activate", GOOP_TYPE_MENU, G_SIGNAL_RUN_FIRST | G_SIGNAL_ACTION,
                                  G_CALLBACK (toggle_open), NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
goop_menu_class_init (GoopMenuClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->notify = goop_menu_notify;
  object_class->dispose = goop_menu_dispose;
  object_class->finalize = goop_menu_finalize;
  object_class->get_property = goop_menu_get_property;
  object_class->set_property = goop_menu_set_property;

  widget_class->get_request_mode = goop_menu_get_request_mode;
  widget_class->measure = goop_menu_measure;
  widget_class->size_allocate = goop_menu_size_allocate;
  widget_class->snapshot = goop_menu_snapshot;
  widget_class->contains = goop_menu_contains;
  widget_class->focus = goop_menu_focus;
  widget_class->grab_focus = goop_menu_grab_focus;
  widget_class->mnemonic_activate = goop_menu_mnemonic_activate;
  widget_class->compute_expand = goop_menu_compute_expand;
  widget_class->state_flags_changed = goop_menu_state_flags_changed;
  widget_class->direction_changed = goop_menu_direction_changed;
  widget_class->map = goop_menu_map;
  widget_class->unmap = goop_menu_unmap;
  widget_class->root = goop_menu_root;
  widget_class->unroot = goop_menu_unroot;

  /**
   * GoopMenu:open:
   *
   * Whether the menu is open.
   *
   * If it is set before the window's first frame, the menu appears open, with no
   * motion. Hiding or unparenting the menu closes it, and a menu with nothing to
   * show does not open.
   */
  properties[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:menu-model:
   *
   * A model from which the menu makes items. They follow any items that were added
   * as widgets.
   *
   * The attributes have the same meaning as in a [class@Gtk.PopoverMenu]. A dial
   * also reads `blob-color`, which is a CSS colour, and the boolean `keep-open`.
   * The dial makes each item when it is first shown, and keeps it up to date until
   * the menu has closed.
   */
  properties[PROP_MENU_MODEL] =
      g_param_spec_object ("menu-model", NULL, NULL, G_TYPE_MENU_MODEL, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:modal:
   *
   * Whether a click that dismisses the menu is kept from the widget under the
   * pointer.
   *
   * Only a modal menu shows its `scrim` node.
   */
  properties[PROP_MODAL] = g_param_spec_boolean ("modal", NULL, NULL, TRUE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:autohide:
   *
   * Whether the menu closes when the user clicks elsewhere, moves the focus away,
   * opens another menu or scrolls.
   *
   * Without it the menu is not modal, and stays open until it is toggled, an item
   * is activated, or it goes out of sight.
   */
  properties[PROP_AUTOHIDE] = g_param_spec_boolean ("autohide", NULL, NULL, TRUE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:primary:
   *
   * Whether <kbd>F10</kbd> opens the menu.
   */
  properties[PROP_PRIMARY] = g_param_spec_boolean ("primary", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:icon-name:
   *
   * The toggle's icon. Without an icon, a label or a child, it shows a plus.
   */
  properties[PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:close-icon-name:
   *
   * The icon that the toggle shows while the menu is open, or `NULL` to keep its
   * usual icon. An empty name means `NULL`.
   */
  properties[PROP_CLOSE_ICON_NAME] =
      g_param_spec_string ("close-icon-name", NULL, NULL, "window-close-symbolic", GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:label:
   *
   * The toggle's accessible name. The toggle also shows it as text if it has no
   * icon or child.
   *
   * Without a label, the accessible name is the menu's tooltip, or else the word
   * "Menu" in the user's language.
   */
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:use-underline:
   *
   * Whether an underscore in the label marks a mnemonic.
   */
  properties[PROP_USE_UNDERLINE] =
      g_param_spec_boolean ("use-underline", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:child:
   *
   * A widget that the toggle shows in place of its icon or label.
   */
  properties[PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:show-labels:
   *
   * Whether items with an icon show their titles beside it, as pills, rather than
   * in tooltips.
   */
  properties[PROP_SHOW_LABELS] = g_param_spec_boolean ("show-labels", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:filter:
   *
   * The filter that melts the blobs together.
   *
   * Each menu begins with one of its own, with a sigma of 9, a sharpness of 28
   * and an offset of 12, and the composite `none`.
   */
  properties[PROP_FILTER] = g_param_spec_object ("filter", NULL, NULL, GOOP_TYPE_FILTER, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:layout:
   *
   * How the items are arranged.
   *
   * With `auto`, up to eight entries that all have icons make an arc. With
   * [property@Menu:show-labels], up to eight entries make a line. Any other menu
   * opens as a panel. So does any menu that has no space for a dial.
   */
  properties[PROP_LAYOUT] = g_param_spec_enum ("layout", NULL, NULL, GOOP_TYPE_MENU_LAYOUT,
                                               GOOP_MENU_DEFAULTS.layout, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:direction:
   *
   * The side of the toggle on which the items or the panel open. A ring has its
   * first item on this side.
   */
  properties[PROP_DIRECTION] = g_param_spec_enum ("direction", NULL, NULL, GOOP_TYPE_MENU_DIRECTION,
                                                  GOOP_MENU_DIRECTION_AUTO, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:arc-start:
   *
   * Where an arc or a ring begins, in degrees clockwise from up, or -1 to follow
   * [property@Menu:direction].
   *
   * Any other negative angle counts anticlockwise, so -90 is the same as 270. The
   * angle is mirrored for right-to-left text.
   */
  properties[PROP_ARC_START] = g_param_spec_double ("arc-start", NULL, NULL, -360, 360,
                                                    GOOP_MENU_DEFAULTS.arc_start, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:arc-sweep:
   *
   * The angle from an arc's first item to its last, in degrees.
   *
   * With -1, the arc is as long as the items need, up to 180 degrees, or 90 in a
   * diagonal direction.
   */
  properties[PROP_ARC_SWEEP] =
      g_param_spec_double ("arc-sweep", NULL, NULL, -1, 360, GOOP_MENU_DEFAULTS.arc_sweep, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:radius:
   *
   * The smallest distance from the centre of the toggle to the centre of an item,
   * in pixels.
   */
  properties[PROP_RADIUS] =
      g_param_spec_double ("radius", NULL, NULL, 0, 2000, GOOP_MENU_DEFAULTS.radius, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:spacing:
   *
   * The smallest gap between items, in pixels.
   *
   * With -1, Goop picks a gap just wide enough for the blobs to separate, which
   * depends on [property@Menu:filter]. With a smaller gap they stay joined.
   */
  properties[PROP_SPACING] =
      g_param_spec_double ("spacing", NULL, NULL, -1, 200, GOOP_MENU_DEFAULTS.spacing, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:stiffness:
   *
   * The stiffness of the items' springs, for a mass of 1. Four times the stiffness
   * makes the items move twice as fast.
   */
  properties[PROP_STIFFNESS] = g_param_spec_double ("stiffness", NULL, NULL, 1, 5000,
                                                    GOOP_MENU_DEFAULTS.spring.stiffness, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:damping:
   *
   * The damping ratio of the items' springs. Below 1 they bounce.
   */
  properties[PROP_DAMPING] = g_param_spec_double ("damping", NULL, NULL, 0.1, 5,
                                                  GOOP_MENU_DEFAULTS.spring.damping_ratio, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:stagger:
   *
   * The delay between one item starting to move and the next, in seconds.
   *
   * It is shortened in a menu of more than eight items.
   */
  properties[PROP_STAGGER] =
      g_param_spec_double ("stagger", NULL, NULL, 0, 1, GOOP_MENU_DEFAULTS.stagger, GOOP_PARAM_FLAGS);

  /**
   * GoopMenu:popover:
   *
   * The popover that the toggle melts into.
   *
   * Setting a popover replaces the model and hides the added items, and setting a
   * model replaces the popover. If the menu has a model, this is the panel's
   * [class@Gtk.PopoverMenu]. Use [method@Gtk.PopoverMenu.add_child] to add custom
   * widgets to it.
   */
  properties[PROP_POPOVER] = g_param_spec_object ("popover", NULL, NULL, GTK_TYPE_POPOVER, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, properties);

  create_signals ();
  gtk_widget_class_set_activate_signal (widget_class, signals[SIGNAL_ACTIVATE]);
  gtk_widget_class_set_css_name (widget_class, "goopmenu");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure (GOOP_TYPE_FILTER);
}

static void
goop_menu_init (GoopMenu *self)
{
  static const GoopPresenterFuncs funcs = { on_opening,        on_open_changed,  on_closed,
                                            on_item_activated, on_popup_changed, return_focus,
                                            place_popover };
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GoopFilter) filter = goop_menu_create_default_filter ();
  GtkGesture *hold = gtk_gesture_long_press_new ();

  self->settings = GOOP_MENU_DEFAULTS;
  goop_shared_object_set (&self->settings.filter, filter, G_CALLBACK (update_presenter), self);
  self->face.close_icon_name =
      g_strdup (G_PARAM_SPEC_STRING (properties[PROP_CLOSE_ICON_NAME])->default_value);

  self->toggle = g_object_ref_sink (goop_menu_toggle_new ());
  gtk_widget_set_parent (GTK_WIDGET (self->toggle), widget);
  g_signal_connect_swapped (self->toggle, "clicked", G_CALLBACK (toggle_open), self);
  update_face (self);

  self->items = g_object_ref (goop_item_group_new (widget));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_RELATION_CONTROLS,
                                  self->items, NULL, -1);

  self->presenter = goop_presenter_new (
      &(GoopMenuPlace){ .anchor = widget, .settings = &self->settings, .get_hub = get_hub, .hub_data = self },
      self->items, &funcs);

  self->drag = gtk_gesture_drag_new ();
  add_gesture (self, self->drag, "drag-begin", G_CALLBACK (on_drag_begin));
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  add_gesture (self, hold, "pressed", G_CALLBACK (open_on_press));
}

static void
goop_menu_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (!type && GOOP_IS_MENU_ITEM (child))
    goop_menu_append (GOOP_MENU (buildable), GOOP_MENU_ITEM (child));
  else if (GTK_IS_WIDGET (child))
    g_warning (
        "A GoopMenu takes untyped GoopMenuItems as children, not a %s; the toggle's widget goes in the "
        "property \"child\"",
        G_OBJECT_TYPE_NAME (child));
  else
    parent_buildable_iface->add_child (buildable, builder, child, type);
}

static void
goop_menu_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = goop_menu_add_child;
}

/**
 * goop_menu_new:
 *
 * Creates a menu without items.
 *
 * Returns: (transfer floating): a new menu
 */
GtkWidget *
goop_menu_new (void)
{
  return g_object_new (GOOP_TYPE_MENU, NULL);
}

/**
 * goop_menu_popup:
 * @self: a menu
 *
 * Opens the menu.
 */
void
goop_menu_popup (GoopMenu *self)
{
  goop_menu_set_open (self, TRUE);
}

/**
 * goop_menu_popdown:
 * @self: a menu
 *
 * Closes the menu.
 */
void
goop_menu_popdown (GoopMenu *self)
{
  goop_menu_set_open (self, FALSE);
}

/**
 * goop_menu_append:
 * @self: a menu
 * @item: an item without a parent
 *
 * Adds an item after those added so far. Added items come before the items of the
 * model.
 */
void
goop_menu_append (GoopMenu *self, GoopMenuItem *item)
{
  goop_menu_insert (self, item, -1);
}

/**
 * goop_menu_insert:
 * @self: a menu
 * @item: an item without a parent
 * @position: its place among the added items, or -1 for the last
 *
 * Adds an item at a position. Added items come before the items of the model.
 */
void
goop_menu_insert (GoopMenu *self, GoopMenuItem *item, int position)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (GOOP_IS_MENU_ITEM (item));
  g_return_if_fail (gtk_widget_get_parent (GTK_WIDGET (item)) == NULL);

  goop_menu_item_set_shows_title (item, self->settings.show_labels);
  goop_item_group_insert_own (self->items, item, (guint) position);
}

/**
 * goop_menu_remove:
 * @self: a menu
 * @item: an item that was added to it
 *
 * Removes an item. If it shows, its blob melts away.
 */
void
goop_menu_remove (GoopMenu *self, GoopMenuItem *item)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (goop_item_group_is_own (self->items, item));

  goop_item_group_remove (self->items, item);
}

/**
 * goop_menu_remove_all:
 * @self: a menu
 *
 * Removes all the items that were added. The items of the model stay.
 */
void
goop_menu_remove_all (GoopMenu *self)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  g_autoptr (GoopItemGroup) group = g_object_ref (self->items);
  const GPtrArray *items = goop_item_group_get_own_items (group);

  while (items->len > 0)
    goop_item_group_remove (group, items->pdata[items->len - 1]);
}

/**
 * goop_menu_get_n_items:
 * @self: a menu
 *
 * Counts the items that were added, including hidden ones. It does not count the
 * items of the model.
 *
 * Returns: their number
 */
guint
goop_menu_get_n_items (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return goop_item_group_get_own_items (self->items)->len;
}

/**
 * goop_menu_get_item:
 * @self: a menu
 * @position: a place among the items that were added
 *
 * Gets one of the items that were added.
 *
 * Returns: (nullable) (transfer none): the item, or `NULL` past the last
 */
GoopMenuItem *
goop_menu_get_item (GoopMenu *self, guint position)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  const GPtrArray *items = goop_item_group_get_own_items (self->items);

  return position < items->len ? items->pdata[position] : NULL;
}

/**
 * goop_menu_get_open:
 * @self: a menu
 *
 * Gets [property@Menu:open].
 *
 * Returns: whether it is open
 */
gboolean
goop_menu_get_open (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return goop_presenter_get_open (self->presenter);
}

/**
 * goop_menu_set_open:
 * @self: a menu
 * @open: whether it is open
 *
 * Sets [property@Menu:open].
 */
void
goop_menu_set_open (GoopMenu *self, gboolean open)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_presenter_set_open (self->presenter, open);
}

/**
 * goop_menu_get_menu_model:
 * @self: a menu
 *
 * Gets [property@Menu:menu-model].
 *
 * Returns: (nullable) (transfer none): the model
 */
GMenuModel *
goop_menu_get_menu_model (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return goop_presenter_get_model (self->presenter);
}

/**
 * goop_menu_set_menu_model:
 * @self: a menu
 * @menu_model: (nullable): the model
 *
 * Sets [property@Menu:menu-model].
 */
void
goop_menu_set_menu_model (GoopMenu *self, GMenuModel *menu_model)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (menu_model == NULL || G_IS_MENU_MODEL (menu_model));

  goop_presenter_set_model (self->presenter, menu_model);
}

/**
 * goop_menu_get_popover:
 * @self: a menu
 *
 * Gets [property@Menu:popover].
 *
 * Returns: (nullable) (transfer none): the popover
 */
GtkPopover *
goop_menu_get_popover (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return goop_presenter_get_popover (self->presenter);
}

/**
 * goop_menu_set_popover:
 * @self: a menu
 * @popover: (nullable): the popover
 *
 * Sets [property@Menu:popover].
 */
void
goop_menu_set_popover (GoopMenu *self, GtkPopover *popover)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (popover == NULL || GTK_IS_POPOVER (popover));
  g_return_if_fail (popover == NULL || !gtk_widget_get_parent (GTK_WIDGET (popover)) ||
                    gtk_widget_get_parent (GTK_WIDGET (popover)) == GTK_WIDGET (self));

  goop_presenter_set_popover (self->presenter, popover);
}

/**
 * goop_menu_get_icon_name:
 * @self: a menu
 *
 * Gets [property@Menu:icon-name].
 *
 * Returns: (nullable): the name of an icon
 */
const char *
goop_menu_get_icon_name (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.icon_name;
}

/**
 * goop_menu_set_icon_name:
 * @self: a menu
 * @icon_name: (nullable): the name of an icon
 *
 * Sets [property@Menu:icon-name].
 */
void
goop_menu_set_icon_name (GoopMenu *self, const char *icon_name)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_face_string (self, PROP_ICON_NAME, &self->face.icon_name, icon_name);
}

/**
 * goop_menu_get_close_icon_name:
 * @self: a menu
 *
 * Gets [property@Menu:close-icon-name].
 *
 * Returns: (nullable): the name of an icon
 */
const char *
goop_menu_get_close_icon_name (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.close_icon_name;
}

/**
 * goop_menu_set_close_icon_name:
 * @self: a menu
 * @close_icon_name: (nullable): the name of an icon
 *
 * Sets [property@Menu:close-icon-name].
 */
void
goop_menu_set_close_icon_name (GoopMenu *self, const char *close_icon_name)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_face_string (self, PROP_CLOSE_ICON_NAME, &self->face.close_icon_name, close_icon_name);
}

/**
 * goop_menu_get_label:
 * @self: a menu
 *
 * Gets [property@Menu:label].
 *
 * Returns: (nullable): the label
 */
const char *
goop_menu_get_label (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.label;
}

/**
 * goop_menu_set_label:
 * @self: a menu
 * @label: (nullable): the label
 *
 * Sets [property@Menu:label].
 */
void
goop_menu_set_label (GoopMenu *self, const char *label)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_face_string (self, PROP_LABEL, &self->face.label, label);
}

/**
 * goop_menu_get_child:
 * @self: a menu
 *
 * Gets [property@Menu:child].
 *
 * Returns: (nullable) (transfer none): the widget that the toggle shows
 */
GtkWidget *
goop_menu_get_child (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->face.child;
}

/**
 * goop_menu_set_child:
 * @self: a menu
 * @child: (nullable): the widget that the toggle shows
 *
 * Sets [property@Menu:child].
 */
void
goop_menu_set_child (GoopMenu *self, GtkWidget *child)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (child == NULL || child == self->face.child ||
                    (GTK_IS_WIDGET (child) && !gtk_widget_get_parent (child)));

  if (self->face.child == child)
    return;

  self->face.child = child;
  update_face (self);
  notify (self, PROP_CHILD);
}

/**
 * goop_menu_get_use_underline:
 * @self: a menu
 *
 * Gets [property@Menu:use-underline].
 *
 * Returns: whether an underscore marks a mnemonic
 */
gboolean
goop_menu_get_use_underline (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->face.use_underline;
}

/**
 * goop_menu_set_use_underline:
 * @self: a menu
 * @use_underline: whether an underscore marks a mnemonic
 *
 * Sets [property@Menu:use-underline].
 */
void
goop_menu_set_use_underline (GoopMenu *self, gboolean use_underline)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_flag (self, PROP_USE_UNDERLINE, &self->face.use_underline, use_underline, update_face);
}

/**
 * goop_menu_get_primary:
 * @self: a menu
 *
 * Gets [property@Menu:primary].
 *
 * Returns: whether <kbd>F10</kbd> opens the menu
 */
gboolean
goop_menu_get_primary (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->primary;
}

/**
 * goop_menu_set_primary:
 * @self: a menu
 * @primary: whether <kbd>F10</kbd> opens the menu
 *
 * Sets [property@Menu:primary].
 */
void
goop_menu_set_primary (GoopMenu *self, gboolean primary)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_flag (self, PROP_PRIMARY, &self->primary, primary, update_primary_shortcut);
}

/**
 * goop_menu_get_modal:
 * @self: a menu
 *
 * Gets [property@Menu:modal].
 *
 * Returns: whether a dismissing click reaches nothing else
 */
gboolean
goop_menu_get_modal (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->settings.modal;
}

/**
 * goop_menu_set_modal:
 * @self: a menu
 * @modal: whether a dismissing click reaches nothing else
 *
 * Sets [property@Menu:modal].
 */
void
goop_menu_set_modal (GoopMenu *self, gboolean modal)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_flag (self, PROP_MODAL, &self->settings.modal, modal, update_presenter);
}

/**
 * goop_menu_get_autohide:
 * @self: a menu
 *
 * Gets [property@Menu:autohide].
 *
 * Returns: whether it closes when the user turns to something else
 */
gboolean
goop_menu_get_autohide (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->settings.autohide;
}

/**
 * goop_menu_set_autohide:
 * @self: a menu
 * @autohide: whether it closes when the user turns to something else
 *
 * Sets [property@Menu:autohide].
 */
void
goop_menu_set_autohide (GoopMenu *self, gboolean autohide)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_flag (self, PROP_AUTOHIDE, &self->settings.autohide, autohide, update_presenter);
}

/**
 * goop_menu_get_show_labels:
 * @self: a menu
 *
 * Gets [property@Menu:show-labels].
 *
 * Returns: whether items with an icon show their titles too
 */
gboolean
goop_menu_get_show_labels (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), FALSE);

  return self->settings.show_labels;
}

/**
 * goop_menu_set_show_labels:
 * @self: a menu
 * @show_labels: whether items with an icon show their titles too
 *
 * Sets [property@Menu:show-labels].
 */
void
goop_menu_set_show_labels (GoopMenu *self, gboolean show_labels)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_flag (self, PROP_SHOW_LABELS, &self->settings.show_labels, show_labels, update_titles);
}

/**
 * goop_menu_get_filter:
 * @self: a menu
 *
 * Gets [property@Menu:filter].
 *
 * Returns: (transfer none): the filter
 */
GoopFilter *
goop_menu_get_filter (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), NULL);

  return self->settings.filter;
}

/**
 * goop_menu_set_filter:
 * @self: a menu
 * @filter: (nullable): a filter, or `NULL` for a new one with the menu's defaults
 *
 * Sets [property@Menu:filter].
 */
void
goop_menu_set_filter (GoopMenu *self, GoopFilter *filter)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail (filter == NULL || GOOP_IS_FILTER (filter));

  g_autoptr (GoopFilter) own = filter ? NULL : goop_menu_create_default_filter ();

  if (!goop_shared_object_set (&self->settings.filter, filter ? filter : own, G_CALLBACK (update_presenter),
                               self))
    return;

  update_presenter (self);
  notify (self, PROP_FILTER);
}

/**
 * goop_menu_get_layout:
 * @self: a menu
 *
 * Gets [property@Menu:layout].
 *
 * Returns: the layout
 */
GoopMenuLayout
goop_menu_get_layout (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.layout;
}

/**
 * goop_menu_set_layout:
 * @self: a menu
 * @layout: the layout
 *
 * Sets [property@Menu:layout].
 */
void
goop_menu_set_layout (GoopMenu *self, GoopMenuLayout layout)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail ((guint) layout <= GOOP_MENU_LAYOUT_AUTO);

  if (self->settings.layout == layout)
    return;

  self->settings.layout = layout;
  goop_presenter_update (self->presenter);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LAYOUT]);
}

/**
 * goop_menu_get_direction:
 * @self: a menu
 *
 * Gets [property@Menu:direction].
 *
 * Returns: the direction
 */
GoopMenuDirection
goop_menu_get_direction (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.direction;
}

/**
 * goop_menu_set_direction:
 * @self: a menu
 * @direction: the direction
 *
 * Sets [property@Menu:direction].
 */
void
goop_menu_set_direction (GoopMenu *self, GoopMenuDirection direction)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail ((guint) direction <= GOOP_MENU_DIRECTION_DOWN_END);

  if (self->settings.direction == direction)
    return;

  self->settings.direction = direction;
  goop_presenter_update (self->presenter);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DIRECTION]);
}

/**
 * goop_menu_get_arc_start:
 * @self: a menu
 *
 * Gets [property@Menu:arc-start].
 *
 * Returns: degrees clockwise from up, or -1 to follow the direction
 */
double
goop_menu_get_arc_start (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.arc_start;
}

/**
 * goop_menu_set_arc_start:
 * @self: a menu
 * @arc_start: degrees clockwise from up, or -1 to follow the direction
 *
 * Sets [property@Menu:arc-start].
 */
void
goop_menu_set_arc_start (GoopMenu *self, double arc_start)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_ARC_START, &self->settings.arc_start, arc_start);
}

/**
 * goop_menu_get_arc_sweep:
 * @self: a menu
 *
 * Gets [property@Menu:arc-sweep].
 *
 * Returns: degrees up to 360, or -1 for as many as the items need
 */
double
goop_menu_get_arc_sweep (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.arc_sweep;
}

/**
 * goop_menu_set_arc_sweep:
 * @self: a menu
 * @arc_sweep: degrees up to 360, or -1 for as many as the items need
 *
 * Sets [property@Menu:arc-sweep].
 */
void
goop_menu_set_arc_sweep (GoopMenu *self, double arc_sweep)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_ARC_SWEEP, &self->settings.arc_sweep, arc_sweep);
}

/**
 * goop_menu_get_radius:
 * @self: a menu
 *
 * Gets [property@Menu:radius].
 *
 * Returns: pixels, from 0 to 2000
 */
double
goop_menu_get_radius (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.radius;
}

/**
 * goop_menu_set_radius:
 * @self: a menu
 * @radius: pixels, from 0 to 2000
 *
 * Sets [property@Menu:radius].
 */
void
goop_menu_set_radius (GoopMenu *self, double radius)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_RADIUS, &self->settings.radius, radius);
}

/**
 * goop_menu_get_spacing:
 * @self: a menu
 *
 * Gets [property@Menu:spacing].
 *
 * Returns: pixels up to 200, or -1 for just enough to part the blobs
 */
double
goop_menu_get_spacing (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.spacing;
}

/**
 * goop_menu_set_spacing:
 * @self: a menu
 * @spacing: pixels up to 200, or -1 for just enough to part the blobs
 *
 * Sets [property@Menu:spacing].
 */
void
goop_menu_set_spacing (GoopMenu *self, double spacing)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_SPACING, &self->settings.spacing, spacing);
}

/**
 * goop_menu_get_stiffness:
 * @self: a menu
 *
 * Gets [property@Menu:stiffness].
 *
 * Returns: the stiffness, from 1 to 5000
 */
double
goop_menu_get_stiffness (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.spring.stiffness;
}

/**
 * goop_menu_set_stiffness:
 * @self: a menu
 * @stiffness: the stiffness, from 1 to 5000
 *
 * Sets [property@Menu:stiffness].
 */
void
goop_menu_set_stiffness (GoopMenu *self, double stiffness)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_STIFFNESS, &self->settings.spring.stiffness, stiffness);
}

/**
 * goop_menu_get_damping:
 * @self: a menu
 *
 * Gets [property@Menu:damping].
 *
 * Returns: the damping ratio, from 0.1 to 5
 */
double
goop_menu_get_damping (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.spring.damping_ratio;
}

/**
 * goop_menu_set_damping:
 * @self: a menu
 * @damping: the damping ratio, from 0.1 to 5
 *
 * Sets [property@Menu:damping].
 */
void
goop_menu_set_damping (GoopMenu *self, double damping)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_DAMPING, &self->settings.spring.damping_ratio, damping);
}

/**
 * goop_menu_get_stagger:
 * @self: a menu
 *
 * Gets [property@Menu:stagger].
 *
 * Returns: seconds, from 0 to 1
 */
double
goop_menu_get_stagger (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->settings.stagger;
}

/**
 * goop_menu_set_stagger:
 * @self: a menu
 * @stagger: seconds, from 0 to 1
 *
 * Sets [property@Menu:stagger].
 */
void
goop_menu_set_stagger (GoopMenu *self, double stagger)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  set_number (self, PROP_STAGGER, &self->settings.stagger, stagger);
}
