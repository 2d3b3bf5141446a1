/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-private.h"
#include "goop-style.h"

/**
 * GoopMenu:
 *
 * A button from which a menu's items melt out.
 *
 * ![An opening menu](images/menu.png)
 *
 * It stands in for a [class@Gtk.MenuButton]. Its items come from a
 * [class@Gio.MenuModel], from [method@Menu.append], or from untyped children
 * in a UI file:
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
 * The menu measures as its toggle. Open items are drawn above everything else
 * in the window, and stay inside it.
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
 * ╰── items
 *     ╰── button.item[.labelled][.pager]
 *         ├── blob
 *         ╰── image and label
 * ```
 *
 * The `color` of a `blob` fills it, and that of `shadow` is the shadow's. The
 * `background` of `scrim` covers the window behind a modal menu. The class
 * `.flat` gives the compact look that the menu has in a header bar.
 *
 * ## Keys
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
  SIGNAL_OPENING,
  SIGNAL_ITEM_ACTIVATED,
  SIGNAL_ACTIVATE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];
static GtkBuildableIface *parent_buildable_iface;

static void goop_menu_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopMenu,
                               goop_menu,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, goop_menu_buildable_init))

static void
toggle_open (GoopMenu *self)
{
  goop_menu_set_open (self, !self->open);
}

static void
on_toggle_state_changed (GoopMenu *self)
{
  goop_menu_update_swell (self, GTK_WIDGET (self->toggle), &self->swell);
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

  /* The layer allocates the scrim. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (child != GTK_WIDGET (self->toggle) && child != self->scrim && gtk_widget_should_layout (child))
      goop_widget_allocate_box (child, 0, 0, width, height);
}

static void
goop_menu_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopMenu *self = GOOP_MENU (widget);

  self->has_drawn = TRUE;
  if (self->layer)
    return;

  goop_menu_snapshot_lone_blob (self, snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->toggle), snapshot);
}

/* Only the toggle takes the pointer, however much room the menu is given. */
static gboolean
goop_menu_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static gboolean
goop_menu_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GOOP_MENU (widget)->toggle));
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
  if (GOOP_MENU (widget)->watch && !gtk_widget_is_sensitive (widget) &&
      !(previous & GTK_STATE_FLAG_INSENSITIVE))
    goop_menu_popdown (GOOP_MENU (widget));
}

static void
goop_menu_direction_changed (GtkWidget *widget, GtkTextDirection previous)
{
  GTK_WIDGET_CLASS (goop_menu_parent_class)->direction_changed (widget, previous);
  goop_menu_queue_arrange (GOOP_MENU (widget));
}

static void
goop_menu_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_menu_parent_class)->map (widget);
  goop_menu_show_if_open (GOOP_MENU (widget));
}

static void
goop_menu_unmap (GtkWidget *widget)
{
  GoopMenu *self = GOOP_MENU (widget);

  GTK_WIDGET_CLASS (goop_menu_parent_class)->unmap (widget);
  self->has_drawn = FALSE;
  goop_menu_close_now (self);
}

static void
goop_menu_root (GtkWidget *widget)
{
  goop_style_ensure (widget, "/org/goop/menu/colors.css", GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
  goop_style_ensure (widget, "/org/goop/menu/buttons.css", GOOP_STYLE_PRIORITY_ABOVE_THEME);
  GTK_WIDGET_CLASS (goop_menu_parent_class)->root (widget);
  goop_menu_set_shortcut_root (GOOP_MENU (widget), gtk_widget_get_root (widget));
}

static void
goop_menu_unroot (GtkWidget *widget)
{
  goop_menu_set_shortcut_root (GOOP_MENU (widget), NULL);
  GTK_WIDGET_CLASS (goop_menu_parent_class)->unroot (widget);
}

static void
goop_menu_notify_property (GObject *object, GParamSpec *pspec)
{
  if (GOOP_MENU (object)->toggle && g_str_has_prefix (pspec->name, "tooltip-"))
    goop_menu_update_face (GOOP_MENU (object));
}

static void
goop_menu_dispose (GObject *object)
{
  GoopMenu *self = GOOP_MENU (object);
  GtkWidget *child;

  if (self->toggle)
    {
      gtk_widget_unmap (GTK_WIDGET (self));
      g_signal_handlers_disconnect_by_data (self->toggle, self);
      while (self->levels->len > 0)
        goop_menu_level_destroy (self->levels->pdata[self->levels->len - 1]);
    }

  self->top = NULL;
  self->toggle = NULL;
  self->face.child = NULL;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);

  g_clear_handle_id (&self->sweep_id, g_source_remove);
  G_OBJECT_CLASS (goop_menu_parent_class)->dispose (object);
}

static void
goop_menu_finalize (GObject *object)
{
  GoopMenu *self = GOOP_MENU (object);

  g_clear_object (&self->model);
  goop_menu_drop_filter (self);
  g_ptr_array_unref (self->levels);
  g_free (self->face.icon_name);
  g_free (self->face.close_icon_name);
  g_free (self->face.label);
  G_OBJECT_CLASS (goop_menu_parent_class)->finalize (object);
}

static void
goop_menu_class_init (GoopMenuClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->notify = goop_menu_notify_property;
  object_class->dispose = goop_menu_dispose;
  object_class->finalize = goop_menu_finalize;
  goop_menu_install_properties (object_class);

  widget_class->get_request_mode = goop_menu_get_request_mode;
  widget_class->measure = goop_menu_measure;
  widget_class->size_allocate = goop_menu_size_allocate;
  widget_class->snapshot = goop_menu_snapshot;
  widget_class->contains = goop_menu_contains;
  widget_class->focus = goop_menu_move_focus;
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
   * GoopMenu::item-activated:
   * @self: the menu
   * @item: the item, which may be one that was made from the model
   *
   * Emitted when an item without a submenu is activated.
   *
   * The menu has closed by then, and the item's action fires afterwards.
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

  gtk_widget_class_set_activate_signal (widget_class, signals[SIGNAL_ACTIVATE]);
  gtk_widget_class_set_css_name (widget_class, "goopmenu");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure (GOOP_TYPE_FILTER);
}

static void
goop_menu_init (GoopMenu *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  goop_menu_init_properties (self);
  self->shadow = goop_menu_swatch_new (widget, "shadow");
  self->outline = goop_menu_swatch_new (widget, "outline");
  self->ground = goop_menu_swatch_new (widget, "ground");

  self->toggle = goop_menu_toggle_new ();
  gtk_widget_set_parent (GTK_WIDGET (self->toggle), widget);
  g_signal_connect_swapped (self->toggle, "clicked", G_CALLBACK (toggle_open), self);
  g_signal_connect_swapped (self->toggle, "state-flags-changed", G_CALLBACK (on_toggle_state_changed), self);
  goop_menu_update_face (self);

  self->levels = g_ptr_array_new ();
  self->top = goop_menu_level_new (self, NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_RELATION_CONTROLS, self->top,
                                  NULL, -1);

  goop_menu_add_press_gesture (self, widget);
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

void
goop_menu_emit_opening (GoopMenu *self)
{
  g_signal_emit (self, signals[SIGNAL_OPENING], 0);
}

void
goop_menu_emit_item_activated (GoopMenu *self, GoopMenuItem *item)
{
  g_signal_emit (self, signals[SIGNAL_ITEM_ACTIVATED], 0, item);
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
