/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-color.h"
#include "goop-menu-item-private.h"
#include "goop-menu-private.h"

/**
 * GoopMenuItem:
 *
 * A button in a [class@Menu], with a blob of its own.
 *
 * ![Items with an icon, a label, a check and a submenu](images/menu-item.png)
 *
 * It is a [class@Gtk.Button], so it takes an icon, a label or any child, has
 * an action, and emits [signal@Gtk.Button::clicked]. Its
 * [property@MenuItem:title] names it, so that it can have both an icon and a
 * name. An item whose action has a state shows that state in a badge.
 *
 * ```xml
 * <object class="GoopMenuItem">
 *   <property name="title" translatable="yes">Share</property>
 *   <property name="icon-name">send-to-symbolic</property>
 *   <property name="action-name">win.share</property>
 *   <property name="blob-color">#c01c28</property>
 * </object>
 * ```
 *
 * ## CSS nodes
 *
 * ```
 * button.item[.labelled]
 * ├── blob
 * ├── [label]
 * ╰── [image]
 * ```
 *
 * The `color` of `blob` fills the blob. The button is `:checked` while its
 * action's state is set or its submenu is open.
 *
 * ## Keys
 *
 * <kbd>Enter</kbd> and <kbd>Space</kbd> activate it, and so does its mnemonic
 * while it shows.
 *
 * ## Accessibility
 *
 * It has the role %GTK_ACCESSIBLE_ROLE_BUTTON. One that a menu has made for a
 * check or a radio action has %GTK_ACCESSIBLE_ROLE_CHECKBOX or
 * %GTK_ACCESSIBLE_ROLE_RADIO.
 */

enum
{
  PROP_TITLE = 1,
  PROP_USE_MARKUP,
  PROP_BLOB_COLOR,
  PROP_SUBMENU,
  N_ITEM_PROPS,
};

static GParamSpec *properties[N_ITEM_PROPS];

G_DEFINE_FINAL_TYPE (GoopMenuItem, goop_menu_item, GTK_TYPE_BUTTON)

static GoopMenuLevel *
get_level (GoopMenuItem *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  return GOOP_IS_MENU_LEVEL (parent) && GOOP_MENU_LEVEL (parent)->menu ? GOOP_MENU_LEVEL (parent) : NULL;
}

static void
watch_action (GoopMenuItem *self)
{
  GtkActionable *actionable = GTK_ACTIONABLE (self);
  const char *action_name = gtk_actionable_get_action_name (actionable);

  g_clear_pointer (&self->probe, goop_action_probe_destroy);
  if (action_name && !self->is_stateless && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->probe = goop_action_probe_new (GTK_WIDGET (self), action_name,
                                         gtk_actionable_get_action_target_value (actionable),
                                         G_CALLBACK (goop_menu_item_update_state), self);

  goop_menu_item_update_state (self);
}

static void
goop_menu_item_clicked (GtkButton *button)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (button);
  GoopMenuLevel *level = get_level (self);

  if (level && !goop_menu_choose (level->menu, level, self))
    g_signal_stop_emission_by_name (self, "clicked");
}

/* A stack gives the focus back to the item that had it, though the menu has closed since. */
static gboolean
goop_menu_item_grab_focus (GtkWidget *widget)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);
  GoopMenuLevel *level = get_level (self);

  if (level && !goop_menu_item_is_out (self))
    goop_menu_arrange (level->menu);
  if (level && !goop_menu_item_is_out (self))
    return gtk_widget_grab_focus (GTK_WIDGET (level->menu));

  return GTK_WIDGET_CLASS (goop_menu_item_parent_class)->grab_focus (widget);
}

static void
goop_menu_item_map (GtkWidget *widget)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);
  g_autofree char *action_name = g_steal_pointer (&self->deferred_action_name);

  if (action_name)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action_name);

  GTK_WIDGET_CLASS (goop_menu_item_parent_class)->map (widget);
  if (!self->probe)
    watch_action (self);
}

static void
goop_menu_item_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);

  GTK_WIDGET_CLASS (goop_menu_item_parent_class)->state_flags_changed (widget, previous);
  if (self->bud && get_level (self))
    goop_menu_update_swell (get_level (self)->menu, widget, &self->bud->flight.swell);
}

static void
goop_menu_item_notify (GObject *object, GParamSpec *pspec)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (object);

  if (G_OBJECT_CLASS (goop_menu_item_parent_class)->notify)
    G_OBJECT_CLASS (goop_menu_item_parent_class)->notify (object, pspec);

  if (!self->blob)
    return;

  if (g_strv_contains ((const char *[]){ "child", "icon-name", "label", "use-underline", NULL }, pspec->name))
    goop_menu_item_update_text (self);
  else if (g_str_has_prefix (pspec->name, "action-"))
    watch_action (self);
  else if (g_strv_contains ((const char *[]){ "visible", "sensitive", NULL }, pspec->name) &&
           get_level (self))
    goop_menu_level_item_changed (get_level (self), self);
}

static void
goop_menu_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    case PROP_USE_MARKUP:
      g_value_set_boolean (value, self->use_markup);
      break;
    case PROP_BLOB_COLOR:
      g_value_set_boxed (value, goop_menu_item_get_blob_color (self));
      break;
    case PROP_SUBMENU:
      g_value_set_object (value, self->submenu);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_menu_item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (object);

  switch (id)
    {
    case PROP_TITLE:
      goop_menu_item_set_title (self, g_value_get_string (value));
      break;
    case PROP_USE_MARKUP:
      goop_menu_item_set_use_markup (self, g_value_get_boolean (value));
      break;
    case PROP_BLOB_COLOR:
      goop_menu_item_set_blob_color (self, g_value_get_boxed (value));
      break;
    case PROP_SUBMENU:
      goop_menu_item_set_submenu (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_menu_item_dispose (GObject *object)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (object);

  g_clear_pointer (&self->probe, goop_action_probe_destroy);
  g_clear_pointer (&self->deferred_action_name, g_free);
  gtk_widget_unparent (GTK_WIDGET (self->blob));
  gtk_widget_unparent (self->title_label);
  g_clear_object (&self->submenu);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->own_tooltip, g_free);
  g_clear_pointer (&self->action_namespace, g_free);
  G_OBJECT_CLASS (goop_menu_item_parent_class)->dispose (object);
}

static void
goop_menu_item_finalize (GObject *object)
{
  g_object_unref (GOOP_MENU_ITEM (object)->blob);
  g_object_unref (GOOP_MENU_ITEM (object)->title_label);
  G_OBJECT_CLASS (goop_menu_item_parent_class)->finalize (object);
}

static void
goop_menu_item_class_init (GoopMenuItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->notify = goop_menu_item_notify;
  object_class->get_property = goop_menu_item_get_property;
  object_class->set_property = goop_menu_item_set_property;
  object_class->dispose = goop_menu_item_dispose;
  object_class->finalize = goop_menu_item_finalize;
  widget_class->grab_focus = goop_menu_item_grab_focus;
  widget_class->map = goop_menu_item_map;
  widget_class->state_flags_changed = goop_menu_item_state_flags_changed;
  GTK_BUTTON_CLASS (klass)->clicked = goop_menu_item_clicked;
  goop_menu_item_init_face (widget_class);

  /**
   * GoopMenuItem:title:
   *
   * The item's accessible name, and its tooltip or the text on its pill.
   *
   * The text shows if the item has no icon, or if the menu has
   * [property@Menu:show-labels]. With [property@Gtk.Button:use-underline], an
   * underscore marks a mnemonic.
   */
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, GOOP_PARAM_FLAGS);

  /**
   * GoopMenuItem:use-markup:
   *
   * Whether the title is Pango markup. Markup that does not parse shows as text.
   */
  properties[PROP_USE_MARKUP] = g_param_spec_boolean ("use-markup", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  /**
   * GoopMenuItem:blob-color:
   *
   * The colour of the item's blob, or `NULL` for the one from CSS.
   */
  properties[PROP_BLOB_COLOR] =
      g_param_spec_boxed ("blob-color", NULL, NULL, GDK_TYPE_RGBA, GOOP_PARAM_FLAGS);

  /**
   * GoopMenuItem:submenu:
   *
   * A model whose items bud from this one when it is activated.
   */
  properties[PROP_SUBMENU] = g_param_spec_object ("submenu", NULL, NULL, G_TYPE_MENU_MODEL, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_ITEM_PROPS, properties);
}

static void
goop_menu_item_init (GoopMenuItem *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_layout_manager (widget, NULL);
  gtk_widget_add_css_class (widget, "item");

  self->title_label = g_object_ref_sink (goop_decorative_label_new ());
  gtk_widget_set_visible (self->title_label, FALSE);
  gtk_widget_set_parent (self->title_label, widget);
  self->blob = g_object_ref (goop_menu_swatch_new_blob (GTK_BUTTON (self)));
}

void
goop_menu_item_set_shows_title (GoopMenuItem *self, gboolean shows_title)
{
  if (self->shows_title == shows_title)
    return;

  self->shows_title = shows_title;
  goop_menu_item_update_text (self);
}

void
goop_menu_item_set_expanded (GoopMenuItem *self, GtkWidget *level)
{
  self->expanded = level != NULL;
  if (level)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_CONTROLS, level, NULL, -1);
  else
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_CONTROLS);

  goop_menu_item_update_state (self);
}

/**
 * goop_menu_item_new:
 * @title: (nullable): the item's name
 * @icon_name: (nullable): the name of an icon
 *
 * Creates an item for [method@Menu.append].
 *
 * Returns: (transfer floating): a new item
 */
GtkWidget *
goop_menu_item_new (const char *title, const char *icon_name)
{
  GtkWidget *self = g_object_new (GOOP_TYPE_MENU_ITEM, "title", title, NULL);

  if (icon_name)
    gtk_button_set_icon_name (GTK_BUTTON (self), icon_name);

  return self;
}

/**
 * goop_menu_item_get_title:
 * @self: an item
 *
 * Gets the item's name.
 *
 * Returns: (nullable): the title
 */
const char *
goop_menu_item_get_title (GoopMenuItem *self)
{
  g_return_val_if_fail (GOOP_IS_MENU_ITEM (self), NULL);

  return self->title;
}

/**
 * goop_menu_item_set_title:
 * @self: an item
 * @title: (nullable): the title
 *
 * Sets the item's accessible name, and its tooltip or the text on its pill.
 */
void
goop_menu_item_set_title (GoopMenuItem *self, const char *title)
{
  g_return_if_fail (GOOP_IS_MENU_ITEM (self));

  if (!goop_replace_string (&self->title, title))
    return;

  if (!title)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL);
  goop_menu_item_update_text (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
}

/**
 * goop_menu_item_get_use_markup:
 * @self: an item
 *
 * Gets whether the title is Pango markup.
 *
 * Returns: whether it is markup
 */
gboolean
goop_menu_item_get_use_markup (GoopMenuItem *self)
{
  g_return_val_if_fail (GOOP_IS_MENU_ITEM (self), FALSE);

  return self->use_markup;
}

/**
 * goop_menu_item_set_use_markup:
 * @self: an item
 * @use_markup: whether the title is markup
 *
 * Sets whether the title is Pango markup.
 */
void
goop_menu_item_set_use_markup (GoopMenuItem *self, gboolean use_markup)
{
  g_return_if_fail (GOOP_IS_MENU_ITEM (self));

  if (self->use_markup == !!use_markup)
    return;

  self->use_markup = !!use_markup;
  goop_menu_item_update_text (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_USE_MARKUP]);
}

/**
 * goop_menu_item_get_blob_color:
 * @self: an item
 *
 * Gets the colour that was set for the item's blob.
 *
 * Returns: (nullable) (transfer none): the colour, or `NULL` if it comes from CSS
 */
const GdkRGBA *
goop_menu_item_get_blob_color (GoopMenuItem *self)
{
  g_return_val_if_fail (GOOP_IS_MENU_ITEM (self), NULL);

  return goop_menu_swatch_get_override (self->blob);
}

/**
 * goop_menu_item_set_blob_color:
 * @self: an item
 * @blob_color: (nullable): a colour, or `NULL` for the one from CSS
 *
 * Sets the colour of the item's blob. Its icon and text become near-black or
 * white to suit.
 */
void
goop_menu_item_set_blob_color (GoopMenuItem *self, const GdkRGBA *blob_color)
{
  const GdkRGBA *old;

  g_return_if_fail (GOOP_IS_MENU_ITEM (self));
  g_return_if_fail (blob_color == NULL ||
                    goop_color_is_valid (&(GoopColor){ blob_color->red, blob_color->green, blob_color->blue,
                                                       blob_color->alpha }));

  old = goop_menu_swatch_get_override (self->blob);
  if (old == blob_color || (old && blob_color && gdk_rgba_equal (old, blob_color)))
    return;

  goop_menu_swatch_set_override (self->blob, blob_color);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BLOB_COLOR]);
}

/**
 * goop_menu_item_get_submenu:
 * @self: an item
 *
 * Gets the model whose items bud from this one.
 *
 * Returns: (nullable) (transfer none): the submenu
 */
GMenuModel *
goop_menu_item_get_submenu (GoopMenuItem *self)
{
  g_return_val_if_fail (GOOP_IS_MENU_ITEM (self), NULL);

  return self->submenu;
}

/**
 * goop_menu_item_set_submenu:
 * @self: an item
 * @submenu: (nullable): a model
 *
 * Sets a model whose items bud from this one when it is activated.
 */
void
goop_menu_item_set_submenu (GoopMenuItem *self, GMenuModel *submenu)
{
  g_return_if_fail (GOOP_IS_MENU_ITEM (self));
  g_return_if_fail (submenu == NULL || G_IS_MENU_MODEL (submenu));

  if (!g_set_object (&self->submenu, submenu))
    return;

  if (self->expanded)
    goop_menu_level_collapse (get_level (self));

  goop_menu_item_update_state (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBMENU]);
}
