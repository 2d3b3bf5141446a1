/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-context-menu.h"

#include "goop-i18n.h"
#include "goop-menu-toggle.h"
#include "goop-presenter.h"
#include "goop-property.h"
#include "goop-ticker.h"
#include "goop-widget-utils.h"

/**
 * GoopContextMenu:
 *
 * Gives its child a menu that opens at the pointer.
 *
 * ![A ring of items, leaning towards one of them](images/context-menu.png)
 *
 * The secondary button, a long press of a finger, a pen's barrel button,
 * <kbd>Menu</kbd> and <kbd>Shift</kbd>+<kbd>F10</kbd> open it. A widget inside
 * that has a context menu of its own, such as an entry, keeps that one.
 *
 * ```xml
 * <object class="GoopContextMenu">
 *   <property name="menu-model">pen_menu</property>
 *   <property name="child">sketch_pad</property>
 * </object>
 * ```
 *
 * Up to eight entries that all have icons make a ring, with the first at the top
 * and the rest clockwise. The user can choose an item by moving in its direction
 * and releasing the press that opened the menu. Any other model makes a panel, as
 * in [class@Menu].
 *
 * ## CSS nodes
 *
 * ```
 * goopcontextmenu[.gooey]
 * ├── [scrim]
 * ├── <child>
 * ├── ground
 * ├── outline
 * ├── shadow
 * ├── [button.hub]
 * │   ├── blob
 * │   ╰── image or label
 * ├── [items]
 * │   ╰── button.item
 * ╰── [popover]
 * ```
 *
 * ## Keys
 *
 * The keys are those of [class@Menu], except that <kbd>Tab</kbd> stays in the ring.
 * Closing returns the focus to where it was.
 *
 * ## Accessibility
 *
 * It has the role %GTK_ACCESSIBLE_ROLE_GROUP. An open ring consists of a button
 * that closes it, and a group of buttons for the items.
 */

/* The hub that a ring is laid out round, and that a panel wells up from. */
static constexpr double HUB_RADIUS = 22;

/* The motion is quicker than a menu button's, because the user is often already moving towards an item. */
static constexpr double STIFFNESS = 320;
static constexpr double STAGGER = 0.014;

/* A title in the hub wraps after this many characters, so that it fits inside the ring. */
static constexpr int TITLE_CHARACTERS = 11;

enum
{
  PROP_CHILD = 1,
  PROP_MENU_MODEL,
  PROP_POPOVER,
  PROP_LAYOUT,
  PROP_OPEN,
  N_PROPS,
};

enum
{
  SIGNAL_OPENING,
  SIGNAL_CLOSED,
  SIGNAL_ITEM_ACTIVATED,
  N_SIGNALS,
};

struct _GoopContextMenu
{
  GtkWidget parent_instance;

  GtkWidget *child;
  GoopMenuSettings settings;
  GoopPresenter *presenter;
  GtkGesture *drag;

  graphene_point_t point;
  GtkWidget *old_focus; /* weak */

  /* These two are references, from the first opening on. */
  GoopMenuToggle *hub;
  GtkWidget *title;
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];
static GtkBuildableIface *parent_buildable_iface;

static void goop_context_menu_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopContextMenu,
                               goop_context_menu,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, goop_context_menu_buildable_init))

/* The hub shows the title of the item that is pointed at, or else a cross. */
static void
show_title (GoopContextMenu *self, const char *title)
{
  GtkWidget *child = *title ? self->title : NULL;

  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (self->title)), title))
    gtk_label_set_text (GTK_LABEL (self->title), title);
  else if (gtk_button_get_child (GTK_BUTTON (self->hub)) == child &&
           gtk_widget_get_parent (GTK_WIDGET (self->hub)))
    return;

  goop_menu_toggle_set_face (self->hub, &(GoopToggleFace){ child, (char *) "window-close-symbolic" },
                             _ ("Close Menu"));
}

static void
create_hub (GoopContextMenu *self)
{
  self->title = g_object_ref_sink (goop_decorative_label_new ());
  g_object_set (self->title, "single-line-mode", FALSE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "lines", 2, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", TITLE_CHARACTERS, NULL);

  self->hub = g_object_ref_sink (goop_menu_toggle_new ());
  gtk_widget_set_css_classes (GTK_WIDGET (self->hub), (const char *[]){ "hub", NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->hub), FALSE);
  show_title (self, "");
  gtk_widget_set_parent (GTK_WIDGET (self->hub), GTK_WIDGET (self));
  g_signal_connect_swapped (self->hub, "clicked", G_CALLBACK (goop_context_menu_popdown), self);

  /* The dial takes the pointer for it, and only while it is open. */
  gtk_widget_set_can_target (GTK_WIDGET (self->hub), FALSE);
}

static GoopHub
get_hub (gpointer data)
{
  GoopContextMenu *self = data;
  GoopHub hub =
      goop_presenter_has_panel (self->presenter) ? (GoopHub){} : goop_menu_toggle_get_hub (self->hub);

  hub.shape = (GoopCapsule){ self->point.x, self->point.y,
                             gtk_widget_get_width (GTK_WIDGET (self)) > 0 ? HUB_RADIUS : 0 };
  return hub;
}

static void
on_opening (gpointer data)
{
  GoopContextMenu *self = data;

  if (!self->hub)
    create_hub (self);

  g_set_weak_pointer (&self->old_focus, goop_widget_get_window_focus (self));
  g_signal_emit (self, signals[SIGNAL_OPENING], 0, (double) self->point.x, (double) self->point.y);
}

static void
on_open_changed (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_OPEN]);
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
  GoopContextMenu *self = data;
  GoopMenuItem *item = goop_presenter_get_pointed_item (self->presenter);

  if (!self->hub)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->hub), goop_presenter_has_dial (self->presenter));
  if (goop_presenter_get_open (self->presenter))
    show_title (self, item && goop_menu_item_is_icon_only (item) ? goop_menu_item_get_name (item) : "");
}

static void
return_focus (gpointer data)
{
  GoopContextMenu *self = data;
  GtkWidget *focus = goop_widget_get_window_focus (self);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *old_focus = self->old_focus;

  g_clear_weak_pointer (&self->old_focus);
  if (!root || (focus && (!goop_widget_is_within (focus, self) ||
                          (self->child && goop_widget_is_within (focus, self->child)))))
    return;

  /* An entry would select its text if it took the focus in the usual way. */
  if (!old_focus || !gtk_widget_get_mapped (old_focus) || gtk_widget_get_root (old_focus) != root ||
      !(GTK_IS_TEXT (old_focus) ? gtk_text_grab_focus_without_selecting (GTK_TEXT (old_focus))
                                : gtk_widget_grab_focus (old_focus)))
    gtk_root_set_focus (root, NULL);
}

static void
place_popover (gpointer data, GtkPopover *popover, bool is_given)
{
  GoopContextMenu *self = data;
  GdkRectangle wanted = { (int) self->point.x, (int) self->point.y, 1, 1 };
  GdkRectangle present;

  if (!is_given)
    {
      gtk_popover_set_has_arrow (popover, FALSE);
      gtk_widget_set_halign (GTK_WIDGET (popover), GTK_ALIGN_START);
    }

  if (!gtk_popover_get_pointing_to (popover, &present) || !gdk_rectangle_equal (&present, &wanted))
    gtk_popover_set_pointing_to (popover, &wanted);
}

/* The middle of what shows of the focused widget if that is inside, or else of the whole. */
static graphene_point_t
find_keyboard_point (GoopContextMenu *self)
{
  GtkWidget *focus = goop_widget_get_window_focus (self);
  GtkWidget *target = self->child && goop_widget_is_within (focus, self->child) ? focus : GTK_WIDGET (self);
  graphene_point_t point = {};
  graphene_rect_t area;

  if (!goop_widget_compute_visible_area (target, &area))
    graphene_rect_init (&area, 0, 0, gtk_widget_get_width (target), gtk_widget_get_height (target));

  graphene_rect_get_center (&area, &point);
  return gtk_widget_compute_point (target, GTK_WIDGET (self), &point, &point) ? point : (graphene_point_t){};
}

/* The press is left to others if the menu does not open. */
static void
open_on_press (GoopContextMenu *menu, double x, double y)
{
  g_autoptr (GoopContextMenu) self = g_object_ref (menu);

  goop_context_menu_popup_at (self, x, y);
  if (!goop_context_menu_get_open (self))
    return;

  gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_CLAIMED);
  goop_presenter_take_press (self->presenter, self->drag);
}

/* A pen's lower barrel button is reported as the middle one. Its device is a mouse, and only the tool tells it apart. */
static void
on_drag_begin (GoopContextMenu *self, double x, double y)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (self->drag));

  if (!event || gdk_event_get_event_type (event) != GDK_BUTTON_PRESS)
    return;

  if (gdk_event_triggers_context_menu (event) ||
      (gdk_button_event_get_button (event) == GDK_BUTTON_MIDDLE && gdk_event_get_device_tool (event)))
    open_on_press (self, x, y);
  else
    gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_DENIED);
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  g_autoptr (GoopContextMenu) self = g_object_ref (GOOP_CONTEXT_MENU (widget));

  goop_context_menu_set_open (self, TRUE);
  return goop_context_menu_get_open (self);
}

static GtkSizeRequestMode
goop_context_menu_get_request_mode (GtkWidget *widget)
{
  GtkWidget *child = GOOP_CONTEXT_MENU (widget)->child;

  return child ? gtk_widget_get_request_mode (child) : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
goop_context_menu_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  GtkWidget *child = GOOP_CONTEXT_MENU (widget)->child;

  if (child)
    gtk_widget_measure (child, orientation, for_size, minimum, natural, minimum_baseline, natural_baseline);
}

static void
goop_context_menu_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (widget);

  if (self->child && gtk_widget_should_layout (self->child))
    gtk_widget_allocate (self->child, width, height, baseline, NULL);
  goop_presenter_allocate (self->presenter);
}

static void
goop_context_menu_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (widget);

  if (self->child)
    gtk_widget_snapshot_child (widget, self->child, snapshot);
  goop_presenter_snapshot (self->presenter, snapshot);
}

static gboolean
goop_context_menu_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (widget);

  if (goop_context_menu_get_open (self))
    return goop_presenter_move_focus (self->presenter, direction);

  return self->child && gtk_widget_child_focus (self->child, direction);
}

static void
goop_context_menu_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *child = GOOP_CONTEXT_MENU (widget)->child;

  *hexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static void
goop_context_menu_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (goop_context_menu_parent_class)->state_flags_changed (widget, previous);
  goop_presenter_state_flags_changed (GOOP_CONTEXT_MENU (widget)->presenter, previous);
}

static void
goop_context_menu_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_context_menu_parent_class)->map (widget);
  goop_presenter_map (GOOP_CONTEXT_MENU (widget)->presenter);
}

static void
goop_context_menu_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_context_menu_parent_class)->unmap (widget);
  goop_presenter_close_now (GOOP_CONTEXT_MENU (widget)->presenter);
}

static void
goop_context_menu_root (GtkWidget *widget)
{
  goop_menu_ensure_style (widget);
  GTK_WIDGET_CLASS (goop_context_menu_parent_class)->root (widget);
}

static void
goop_context_menu_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (object);

  switch (id)
    {
    case PROP_CHILD:
      g_value_set_object (value, goop_context_menu_get_child (self));
      break;
    case PROP_MENU_MODEL:
      g_value_set_object (value, goop_context_menu_get_menu_model (self));
      break;
    case PROP_POPOVER:
      g_value_set_object (value, goop_context_menu_get_popover (self));
      break;
    case PROP_LAYOUT:
      g_value_set_enum (value, goop_context_menu_get_layout (self));
      break;
    case PROP_OPEN:
      g_value_set_boolean (value, goop_context_menu_get_open (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_context_menu_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (object);

  switch (id)
    {
    case PROP_CHILD:
      goop_context_menu_set_child (self, g_value_get_object (value));
      break;
    case PROP_MENU_MODEL:
      goop_context_menu_set_menu_model (self, g_value_get_object (value));
      break;
    case PROP_POPOVER:
      goop_context_menu_set_popover (self, g_value_get_object (value));
      break;
    case PROP_LAYOUT:
      goop_context_menu_set_layout (self, g_value_get_enum (value));
      break;
    case PROP_OPEN:
      goop_context_menu_set_open (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_context_menu_dispose (GObject *object)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (object);
  GtkWidget *child;

  goop_presenter_detach (self->presenter);
  self->child = NULL;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (goop_context_menu_parent_class)->dispose (object);
}

static void
goop_context_menu_finalize (GObject *object)
{
  GoopContextMenu *self = GOOP_CONTEXT_MENU (object);

  goop_presenter_free (self->presenter);
  g_clear_weak_pointer (&self->old_focus);
  g_clear_object (&self->hub);
  g_clear_object (&self->title);
  g_object_unref (self->settings.filter);
  G_OBJECT_CLASS (goop_context_menu_parent_class)->finalize (object);
}

static void
goop_context_menu_class_init (GoopContextMenuClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = goop_context_menu_get_property;
  object_class->set_property = goop_context_menu_set_property;
  object_class->dispose = goop_context_menu_dispose;
  object_class->finalize = goop_context_menu_finalize;

  widget_class->get_request_mode = goop_context_menu_get_request_mode;
  widget_class->measure = goop_context_menu_measure;
  widget_class->size_allocate = goop_context_menu_size_allocate;
  widget_class->snapshot = goop_context_menu_snapshot;
  widget_class->focus = goop_context_menu_focus;
  widget_class->compute_expand = goop_context_menu_compute_expand;
  widget_class->state_flags_changed = goop_context_menu_state_flags_changed;
  widget_class->map = goop_context_menu_map;
  widget_class->unmap = goop_context_menu_unmap;
  widget_class->root = goop_context_menu_root;

  /**
   * GoopContextMenu:child:
   *
   * The widget that the menu is for.
   */
  properties[PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, GOOP_PARAM_FLAGS);

  /**
   * GoopContextMenu:menu-model:
   *
   * The entries, as for [property@Menu:menu-model].
   *
   * Their actions are looked up from the context menu, and not from its child.
   */
  properties[PROP_MENU_MODEL] =
      g_param_spec_object ("menu-model", NULL, NULL, G_TYPE_MENU_MODEL, GOOP_PARAM_FLAGS);

  /**
   * GoopContextMenu:popover:
   *
   * The popover that opens at the pointer, as for [property@Menu:popover].
   */
  properties[PROP_POPOVER] = g_param_spec_object ("popover", NULL, NULL, GTK_TYPE_POPOVER, GOOP_PARAM_FLAGS);

  /**
   * GoopContextMenu:layout:
   *
   * How the items are arranged.
   *
   * With `auto`, up to eight entries that all have icons make a ring, and any other
   * menu is a panel. Only a ring lets the user choose an item by direction.
   */
  properties[PROP_LAYOUT] = g_param_spec_enum ("layout", NULL, NULL, GOOP_TYPE_MENU_LAYOUT,
                                               GOOP_MENU_DEFAULTS.layout, GOOP_PARAM_FLAGS);

  /**
   * GoopContextMenu:open:
   *
   * Whether the menu is open.
   *
   * Setting it opens the menu as the keyboard does, at the focused widget.
   */
  properties[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, properties);

  /**
   * GoopContextMenu::opening:
   * @self: the context menu
   * @x: the x of the point at which it opens, in its own coordinates
   * @y: the y of that point
   *
   * Emitted just before the menu shows.
   *
   * This is the place to pick the model for what lies at the point.
   * [method@ContextMenu.popdown] keeps it from opening, and so does an empty model.
   */
  signals[SIGNAL_OPENING] = g_signal_new ("opening", GOOP_TYPE_CONTEXT_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  /**
   * GoopContextMenu::closed:
   * @self: the context menu
   *
   * Emitted as soon as an open menu closes, before its items have melted back.
   */
  signals[SIGNAL_CLOSED] =
      g_signal_new ("closed", GOOP_TYPE_CONTEXT_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  /**
   * GoopContextMenu::item-activated:
   * @self: the context menu
   * @item: the item that was made from the entry
   *
   * Emitted when an entry without a submenu is activated, before its action fires.
   */
  signals[SIGNAL_ITEM_ACTIVATED] = g_signal_new ("item-activated", GOOP_TYPE_CONTEXT_MENU, G_SIGNAL_RUN_LAST,
                                                 0, NULL, NULL, NULL, G_TYPE_NONE, 1, GOOP_TYPE_MENU_ITEM);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
  gtk_widget_class_set_css_name (widget_class, "goopcontextmenu");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* The gestures bubble, so that a widget inside can take the press first. */
static void
goop_context_menu_init (GoopContextMenu *self)
{
  static const GoopPresenterFuncs funcs = { on_opening,        on_open_changed,  on_closed,
                                            on_item_activated, on_popup_changed, return_focus,
                                            place_popover };
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *hold = gtk_gesture_long_press_new ();

  self->settings = GOOP_MENU_DEFAULTS;
  self->settings.spring.stiffness = STIFFNESS;
  self->settings.stagger = STAGGER;
  self->settings.filter = goop_menu_create_default_filter ();
  self->presenter = goop_presenter_new (&(GoopMenuPlace){ .anchor = widget,
                                                          .settings = &self->settings,
                                                          .floats = true,
                                                          .get_hub = get_hub,
                                                          .hub_data = self },
                                        NULL, &funcs);

  self->drag = gtk_gesture_drag_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->drag), 0);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (self->drag));

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (open_on_press), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (hold));
}

static void
goop_context_menu_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (!type && GTK_IS_WIDGET (child))
    goop_context_menu_set_child (GOOP_CONTEXT_MENU (buildable), GTK_WIDGET (child));
  else
    parent_buildable_iface->add_child (buildable, builder, child, type);
}

static void
goop_context_menu_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = goop_context_menu_add_child;
}

/**
 * goop_context_menu_new:
 *
 * Creates a context menu with no child and no model.
 *
 * Returns: (transfer floating): a new context menu
 */
GtkWidget *
goop_context_menu_new (void)
{
  return g_object_new (GOOP_TYPE_CONTEXT_MENU, NULL);
}

/**
 * goop_context_menu_popup_at:
 * @self: a context menu
 * @x: the x of a point, in its own coordinates
 * @y: the y of that point
 *
 * Opens the menu at a point. If it is open elsewhere, it closes there first.
 */
void
goop_context_menu_popup_at (GoopContextMenu *self, double x, double y)
{
  g_return_if_fail (GOOP_IS_CONTEXT_MENU (self));
  g_return_if_fail (fabs (x) + fabs (y) < G_MAXINT);

  g_autoptr (GoopContextMenu) held = g_object_ref (self);

  goop_presenter_close_now (self->presenter);
  self->point = GRAPHENE_POINT_INIT (round (x), round (y));
  goop_presenter_set_open (self->presenter, true);
}

/**
 * goop_context_menu_popdown:
 * @self: a context menu
 *
 * Closes the menu.
 */
void
goop_context_menu_popdown (GoopContextMenu *self)
{
  goop_context_menu_set_open (self, FALSE);
}

/**
 * goop_context_menu_get_child:
 * @self: a context menu
 *
 * Gets [property@ContextMenu:child].
 *
 * Returns: (nullable) (transfer none): the child
 */
GtkWidget *
goop_context_menu_get_child (GoopContextMenu *self)
{
  g_return_val_if_fail (GOOP_IS_CONTEXT_MENU (self), NULL);

  return self->child;
}

/**
 * goop_context_menu_set_child:
 * @self: a context menu
 * @child: (nullable): the child
 *
 * Sets [property@ContextMenu:child].
 */
void
goop_context_menu_set_child (GoopContextMenu *self, GtkWidget *child)
{
  g_return_if_fail (GOOP_IS_CONTEXT_MENU (self));
  g_return_if_fail (child == NULL || child == self->child ||
                    (GTK_IS_WIDGET (child) && !gtk_widget_get_parent (child)));

  if (self->child == child)
    return;

  g_clear_pointer (&self->child, gtk_widget_unparent);
  self->child = child;
  if (child)
    gtk_widget_insert_after (child, GTK_WIDGET (self), NULL);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CHILD]);
}

/**
 * goop_context_menu_get_open:
 * @self: a context menu
 *
 * Gets [property@ContextMenu:open].
 *
 * Returns: whether it is open
 */
gboolean
goop_context_menu_get_open (GoopContextMenu *self)
{
  g_return_val_if_fail (GOOP_IS_CONTEXT_MENU (self), FALSE);

  return goop_presenter_get_open (self->presenter);
}

/**
 * goop_context_menu_set_open:
 * @self: a context menu
 * @open: whether it is open
 *
 * Sets [property@ContextMenu:open].
 */
void
goop_context_menu_set_open (GoopContextMenu *self, gboolean open)
{
  g_return_if_fail (GOOP_IS_CONTEXT_MENU (self));

  if (!open)
    goop_presenter_set_open (self->presenter, false);
  else if (!goop_context_menu_get_open (self))
    {
      graphene_point_t point = find_keyboard_point (self);

      goop_context_menu_popup_at (self, point.x, point.y);
    }
}

/**
 * goop_context_menu_get_menu_model:
 * @self: a context menu
 *
 * Gets [property@ContextMenu:menu-model].
 *
 * Returns: (nullable) (transfer none): the model
 */
GMenuModel *
goop_context_menu_get_menu_model (GoopContextMenu *self)
{
  g_return_val_if_fail (GOOP_IS_CONTEXT_MENU (self), NULL);

  return goop_presenter_get_model (self->presenter);
}

/**
 * goop_context_menu_set_menu_model:
 * @self: a context menu
 * @menu_model: (nullable): the model
 *
 * Sets [property@ContextMenu:menu-model].
 */
void
goop_context_menu_set_menu_model (GoopContextMenu *self, GMenuModel *menu_model)
{
  g_return_if_fail (GOOP_IS_CONTEXT_MENU (self));
  g_return_if_fail (menu_model == NULL || G_IS_MENU_MODEL (menu_model));

  goop_presenter_set_model (self->presenter, menu_model);
}

/**
 * goop_context_menu_get_popover:
 * @self: a context menu
 *
 * Gets [property@ContextMenu:popover].
 *
 * Returns: (nullable) (transfer none): the popover
 */
GtkPopover *
goop_context_menu_get_popover (GoopContextMenu *self)
{
  g_return_val_if_fail (GOOP_IS_CONTEXT_MENU (self), NULL);

  return goop_presenter_get_popover (self->presenter);
}

/**
 * goop_context_menu_set_popover:
 * @self: a context menu
 * @popover: (nullable): the popover
 *
 * Sets [property@ContextMenu:popover].
 */
void
goop_context_menu_set_popover (GoopContextMenu *self, GtkPopover *popover)
{
  g_return_if_fail (GOOP_IS_CONTEXT_MENU (self));
  g_return_if_fail (popover == NULL || GTK_IS_POPOVER (popover));
  g_return_if_fail (popover == NULL || !gtk_widget_get_parent (GTK_WIDGET (popover)) ||
                    gtk_widget_get_parent (GTK_WIDGET (popover)) == GTK_WIDGET (self));

  goop_presenter_set_popover (self->presenter, popover);
}

/**
 * goop_context_menu_get_layout:
 * @self: a context menu
 *
 * Gets [property@ContextMenu:layout].
 *
 * Returns: the layout
 */
GoopMenuLayout
goop_context_menu_get_layout (GoopContextMenu *self)
{
  g_return_val_if_fail (GOOP_IS_CONTEXT_MENU (self), 0);

  return self->settings.layout;
}

/**
 * goop_context_menu_set_layout:
 * @self: a context menu
 * @layout: the layout
 *
 * Sets [property@ContextMenu:layout].
 */
void
goop_context_menu_set_layout (GoopContextMenu *self, GoopMenuLayout layout)
{
  g_return_if_fail (GOOP_IS_CONTEXT_MENU (self));
  g_return_if_fail ((guint) layout <= GOOP_MENU_LAYOUT_AUTO);

  if (self->settings.layout == layout)
    return;

  self->settings.layout = layout;
  goop_presenter_update (self->presenter);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LAYOUT]);
}
