/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-item-private.h"

#include "goop-action-probe.h"
#include "goop-color-node.h"
#include "goop-controllers.h"
#include "goop-hit-test.h"
#include "goop-i18n.h"
#include "goop-menu-badge.h"
#include "goop-property.h"
#include "goop-rgba.h"
#include "goop-widget-utils.h"

/**
 * GoopMenuItem:
 *
 * A button in a [class@Menu] or a [class@ContextMenu], with a blob of its own.
 *
 * ![Items with an icon, a label, a check and a submenu](images/menu-item.png)
 *
 * It is a [class@Gtk.Button], so it takes an icon, a label or any child, has an
 * action, and emits [signal@Gtk.Button::clicked]. It also has a
 * [property@MenuItem:title], which lets it have a name as well as an icon. An item
 * whose action has a state shows that state in a badge.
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
 * button.item[.labelled][.check][.radio][.submenu]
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

static constexpr int ICON_SPACING = 10;

enum
{
  PROP_TITLE = 1,
  PROP_USE_MARKUP,
  PROP_BLOB_COLOR,
  PROP_SUBMENU,
  PROP_KEEP_OPEN,
  N_PROPS,
};

struct _GoopMenuItem
{
  GtkButton parent_instance;

  char *title;
  bool use_markup;
  GdkRGBA *blob_color;
  GMenuModel *submenu;
  bool keep_open;

  GoopColorNode *blob;    /* a reference, so that it outlasts dispose */
  GtkWidget *title_label; /* only while the title shows */
  char *plain_title;      /* without markup or the mark of a mnemonic */
  gunichar title_mnemonic;

  GoopActionProbe *probe;
  char *own_tooltip; /* the last one that it gave itself */
  char *accelerator;
  bool shows_title;
  bool is_expanded;
  bool is_stateless;

  const GoopMenuItemFuncs *funcs;
  gpointer data;

  /* These serve during `clicked`. */
  GtkWidget *menu;
  bool skips_action;
};

typedef struct
{
  GtkWidget *widget;
  GtkRequisition least, natural;
} Part;

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopMenuItem,
                               goop_menu_item,
                               GTK_TYPE_BUTTON,
                               GOOP_IMPLEMENT_HIT_TEST (button))

static GtkLabel *
get_label_child (GoopMenuItem *self)
{
  GtkWidget *child = gtk_button_get_child (GTK_BUTTON (self));

  return GTK_IS_LABEL (child) ? GTK_LABEL (child) : NULL;
}

/* The application's label, if the item takes its name from that. */
static GtkLabel *
get_naming_child (GoopMenuItem *self)
{
  return self->title ? NULL : get_label_child (self);
}

/* Returns the text that a label would show, and finds its mnemonic. A GtkLabel cannot be asked for that, because it
 * gives a keyval, which GTK 4.8 gets wrong beyond Latin-1. */
static char *
parse_label (const char *text, bool use_markup, bool use_underline, gunichar *mnemonic)
{
  g_autofree char *escaped = use_markup ? NULL : g_markup_escape_text (text, -1);
  char *plain = NULL;

  *mnemonic = 0;
  if (use_markup || use_underline)
    pango_parse_markup (escaped ? escaped : text, -1, use_underline ? '_' : 0, NULL, &plain, mnemonic, NULL);

  return plain ? plain : g_strdup (text);
}

static bool
has_markup (GoopMenuItem *self)
{
  return self->use_markup && self->title && pango_parse_markup (self->title, -1, 0, NULL, NULL, NULL, NULL);
}

static void
parse_title (GoopMenuItem *self)
{
  g_free (self->plain_title);
  self->plain_title = parse_label (self->title ? self->title : "", has_markup (self),
                                   gtk_button_get_use_underline (GTK_BUTTON (self)), &self->title_mnemonic);
}

static void
show_title (GoopMenuItem *self)
{
  if (!self->title_label)
    {
      self->title_label = goop_decorative_label_new ();
      gtk_widget_insert_after (self->title_label, GTK_WIDGET (self), GTK_WIDGET (self->blob));
    }

  GtkLabel *label = GTK_LABEL (self->title_label);
  bool underline = gtk_button_get_use_underline (GTK_BUTTON (self));
  bool markup = has_markup (self);

  if (g_str_equal (gtk_label_get_label (label), self->title) && gtk_label_get_use_markup (label) == markup &&
      gtk_label_get_use_underline (label) == underline)
    return;

  /* The old text must not be parsed by the new rules. */
  gtk_label_set_text (label, "");
  g_object_set (label, "use-markup", (gboolean) markup, "use-underline", (gboolean) underline, "label",
                self->title, NULL);
}

/* A tooltip that the application has set is left alone. */
static void
offer_tooltip (GoopMenuItem *self, const char *text)
{
  const char *current = gtk_widget_get_tooltip_text (GTK_WIDGET (self));

  if (current && g_strcmp0 (current, self->own_tooltip) != 0)
    return;

  if (g_strcmp0 (current, text) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), text);
  goop_replace_string (&self->own_tooltip, text);
}

/* Brings its title, tooltip and accessible name into line with its properties. */
static void
update_text (GoopMenuItem *self)
{
  GtkLabel *label_child = get_label_child (self);
  bool has_child = gtk_button_get_child (GTK_BUTTON (self)) != NULL;
  bool titled = self->title && *self->title;
  bool shows_title = titled && !label_child && (self->shows_title || !has_child);
  bool is_disposed = !gtk_widget_get_parent (GTK_WIDGET (self->blob));
  const char *name;

  parse_title (self);
  if (shows_title && !is_disposed)
    show_title (self);
  else
    g_clear_pointer (&self->title_label, gtk_widget_unparent);

  goop_widget_set_css_class (GTK_WIDGET (self), "labelled", shows_title || label_child);

  if (gtk_button_get_label (GTK_BUTTON (self)))
    g_object_set (label_child, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", GOOP_LABEL_MAX_CHARS,
                  NULL);

  name = goop_menu_item_get_name (self);
  offer_tooltip (self, titled && !shows_title ? name : NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);

  /* The icon's name is a poor one, but better than "GtkImage". */
  if (!*name)
    name = gtk_button_get_icon_name (GTK_BUTTON (self));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (name)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GoopBadge
get_badge (GoopMenuItem *self)
{
  GoopActionKind kind = self->probe ? goop_action_probe_get_kind (self->probe) : GOOP_ACTION_PLAIN;

  if (self->submenu)
    return GOOP_BADGE_SUBMENU;

  return kind == GOOP_ACTION_CHECK   ? GOOP_BADGE_CHECK
         : kind == GOOP_ACTION_RADIO ? GOOP_BADGE_RADIO
                                     : GOOP_BADGE_NONE;
}

static bool
is_set (GoopMenuItem *self)
{
  return self->submenu ? self->is_expanded : self->probe && goop_action_probe_get_active (self->probe);
}

/* Brings its style classes, `:checked` and its accessible states into line with its action and its submenu. */
static void
update_state (GoopMenuItem *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkAccessible *accessible = GTK_ACCESSIBLE (self);
  GoopBadge badge = get_badge (self);

  goop_widget_set_state_flag (widget, GTK_STATE_FLAG_CHECKED, is_set (self));
  goop_widget_set_css_class (widget, "check", badge == GOOP_BADGE_CHECK);
  goop_widget_set_css_class (widget, "radio", badge == GOOP_BADGE_RADIO);
  goop_widget_set_css_class (widget, "submenu", badge == GOOP_BADGE_SUBMENU);

  if (badge == GOOP_BADGE_CHECK || badge == GOOP_BADGE_RADIO)
    gtk_accessible_update_state (accessible, GTK_ACCESSIBLE_STATE_CHECKED,
                                 is_set (self) ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE,
                                 -1);
  else
    gtk_accessible_reset_state (accessible, GTK_ACCESSIBLE_STATE_CHECKED);

  if (self->submenu)
    gtk_accessible_update_state (accessible, GTK_ACCESSIBLE_STATE_EXPANDED, (gboolean) self->is_expanded, -1);
  else
    gtk_accessible_reset_state (accessible, GTK_ACCESSIBLE_STATE_EXPANDED);

  gtk_widget_queue_draw (widget);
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
                                         G_CALLBACK (update_state), self);

  update_state (self);
}

static char *
find_shortcut_label (GoopMenuItem *self)
{
  GtkActionable *actionable = GTK_ACTIONABLE (self);
  const char *action_name = gtk_actionable_get_action_name (actionable);
  GdkModifierType modifiers;
  guint keyval;

  if (self->accelerator && gtk_accelerator_parse (self->accelerator, &keyval, &modifiers) && keyval)
    return gtk_accelerator_get_label (keyval, modifiers);

  return action_name ? goop_widget_find_shortcut_label (GTK_WIDGET (self), action_name,
                                                        gtk_actionable_get_action_target_value (actionable))
                     : NULL;
}

static void
report_change (GoopMenuItem *self)
{
  if (self->funcs)
    self->funcs->changed (self->data, self);
}

static void
goop_menu_item_clicked (GtkButton *button)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (button);

  if (!self->funcs)
    return;

  g_autoptr (GtkWidget) menu =
      g_object_ref (gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (self))));

  if (self->funcs->clicked (self->data, self))
    g_set_weak_pointer (&self->menu, menu);
  else
    g_signal_stop_emission_by_name (self, "clicked");
}

/* This comes after the application's handlers, and just before GTK fires the action. An item that has been removed
 * meanwhile can no longer find its action, but its menu can. */
static void
after_clicked (GoopMenuItem *self)
{
  GtkActionable *actionable = GTK_ACTIONABLE (self);
  const char *action_name = gtk_actionable_get_action_name (actionable);
  g_autoptr (GtkWidget) menu = self->menu ? g_object_ref (self->menu) : NULL;

  g_clear_weak_pointer (&self->menu);
  if (self->skips_action)
    g_signal_stop_emission_by_name (self, "clicked");
  else if (menu && action_name && !gtk_widget_get_parent (GTK_WIDGET (self)))
    gtk_widget_activate_action_variant (menu, action_name,
                                        gtk_actionable_get_action_target_value (actionable));
}

static gboolean
goop_menu_item_grab_focus (GtkWidget *widget)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);
  GtkWidget *target = self->funcs ? self->funcs->find_focus (self->data, self) : widget;

  if (target != widget)
    return target && gtk_widget_grab_focus (target);

  return GTK_WIDGET_CLASS (goop_menu_item_parent_class)->grab_focus (widget);
}

static void
goop_menu_item_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_menu_item_parent_class)->map (widget);
  if (!GOOP_MENU_ITEM (widget)->probe)
    watch_action (GOOP_MENU_ITEM (widget));
}

static void
goop_menu_item_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);

  GTK_WIDGET_CLASS (goop_menu_item_parent_class)->state_flags_changed (widget, previous);
  if (self->funcs)
    self->funcs->state_changed (self->data, self);
}

/* The child and the title, those that show. */
static int
measure_parts (GoopMenuItem *self, Part parts[2])
{
  GtkWidget *widgets[] = { gtk_button_get_child (GTK_BUTTON (self)), self->title_label };
  int count = 0;

  for (int i = 0; i < 2; i++)
    if (widgets[i] && gtk_widget_should_layout (widgets[i]))
      {
        parts[count].widget = widgets[i];
        gtk_widget_get_preferred_size (widgets[i], &parts[count].least, &parts[count].natural);
        count++;
      }

  return count;
}

static void
goop_menu_item_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  Part parts[2];
  int count = measure_parts (GOOP_MENU_ITEM (widget), parts);

  *minimum = *natural = 0;
  for (int i = 0; i < count; i++)
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      {
        *minimum += parts[i].least.width + i * ICON_SPACING;
        *natural += parts[i].natural.width + i * ICON_SPACING;
      }
    else
      {
        *minimum = MAX (*minimum, parts[i].least.height);
        *natural = MAX (*natural, parts[i].natural.height);
      }
}

static void
goop_menu_item_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);
  bool mirrored = goop_widget_is_right_to_left (widget);
  Part parts[2];
  int count = measure_parts (self, parts);
  int spare = width;
  int x;

  for (int i = 0; i < count; i++)
    spare -= parts[i].natural.width + i * ICON_SPACING;

  /* The last part gives way if there is too little room. */
  x = MAX (spare, 0) / 2;
  for (int i = 0; i < count; i++)
    {
      int part_width = parts[i].natural.width + (i == count - 1 ? MIN (spare, 0) : 0);
      int part_height = MIN (parts[i].natural.height, height);

      goop_widget_allocate_box (parts[i].widget, mirrored ? width - x - part_width : x,
                                (height - part_height) / 2, part_width, part_height);
      x += part_width + ICON_SPACING;
    }

  goop_color_node_allocate (self->blob);
}

static GtkSizeRequestMode
goop_menu_item_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* A tooltip of the application's stays as it is. The item's own tells what the blob does not: its title, if that is
 * hidden or cut short, and its shortcut. */
static gboolean
goop_menu_item_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);
  GtkLabel *label = get_naming_child (self) ? get_naming_child (self) : GTK_LABEL (self->title_label);
  const char *name = goop_menu_item_get_name (self);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), self->own_tooltip) != 0)
    return GTK_WIDGET_CLASS (goop_menu_item_parent_class)->query_tooltip (widget, x, y, by_keyboard, tooltip);

  g_autofree char *shortcut = find_shortcut_label (self);

  /* Translators: a menu item's title and its keyboard shortcut, as in "Save (Ctrl+S)". */
  g_autofree char *text = shortcut && *name ? g_strdup_printf (_ ("%s (%s)"), name, shortcut) : NULL;

  gtk_tooltip_set_text (tooltip, text ? text : shortcut ? shortcut : name);
  return shortcut || self->own_tooltip ||
         (label && pango_layout_is_ellipsized (gtk_label_get_layout (label)));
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
    update_text (self);
  else if (g_str_has_prefix (pspec->name, "action-"))
    watch_action (self);
  else if (g_strv_contains ((const char *[]){ "visible", "sensitive", "submenu", "title", NULL },
                            pspec->name))
    report_change (self);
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
    case PROP_KEEP_OPEN:
      g_value_set_boolean (value, self->keep_open);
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
    case PROP_KEEP_OPEN:
      goop_menu_item_set_keep_open (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_menu_item_dispose (GObject *object)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (object);

  if (self->funcs)
    self->funcs->disposed (self->data, self);

  g_clear_pointer (&self->probe, goop_action_probe_destroy);
  gtk_widget_unparent (GTK_WIDGET (self->blob));
  g_clear_pointer (&self->title_label, gtk_widget_unparent);
  G_OBJECT_CLASS (goop_menu_item_parent_class)->dispose (object);
}

static void
goop_menu_item_finalize (GObject *object)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (object);

  g_clear_weak_pointer (&self->menu);
  g_object_unref (self->blob);
  g_clear_object (&self->submenu);
  g_clear_pointer (&self->blob_color, gdk_rgba_free);
  g_free (self->title);
  g_free (self->plain_title);
  g_free (self->own_tooltip);
  g_free (self->accelerator);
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
  widget_class->get_request_mode = goop_menu_item_get_request_mode;
  widget_class->measure = goop_menu_item_measure;
  widget_class->size_allocate = goop_menu_item_size_allocate;
  widget_class->query_tooltip = goop_menu_item_query_tooltip;
  widget_class->grab_focus = goop_menu_item_grab_focus;
  widget_class->map = goop_menu_item_map;
  widget_class->state_flags_changed = goop_menu_item_state_flags_changed;
  GTK_BUTTON_CLASS (klass)->clicked = goop_menu_item_clicked;

  /**
   * GoopMenuItem:title:
   *
   * The item's accessible name. It also shows as a tooltip, or as text on the item.
   *
   * It shows as text if the item has no icon, or if the menu has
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
   * The model of a submenu, which opens from this item when it is activated.
   */
  properties[PROP_SUBMENU] = g_param_spec_object ("submenu", NULL, NULL, G_TYPE_MENU_MODEL, GOOP_PARAM_FLAGS);

  /**
   * GoopMenuItem:keep-open:
   *
   * Whether a dial stays open when the item is activated. Use it for actions that
   * users repeat, such as "Zoom In".
   *
   * It has no effect in a panel, which is GTK's own menu.
   */
  properties[PROP_KEEP_OPEN] = g_param_spec_boolean ("keep-open", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
goop_menu_item_init (GoopMenuItem *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_layout_manager (widget, NULL);
  gtk_widget_add_css_class (widget, "item");

  self->plain_title = g_strdup ("");
  self->blob = g_object_ref (goop_color_node_new_blob (widget));
  g_signal_connect_after (self, "clicked", G_CALLBACK (after_clicked), NULL);
}

void
goop_menu_item_set_funcs (GoopMenuItem *self, const GoopMenuItemFuncs *funcs, gpointer data)
{
  self->funcs = funcs;
  self->data = data;
}

void
goop_menu_item_set_shows_title (GoopMenuItem *self, bool shows_title)
{
  if (self->shows_title == shows_title)
    return;

  self->shows_title = shows_title;
  update_text (self);
}

void
goop_menu_item_set_expanded (GoopMenuItem *self, GtkWidget *submenu_widget)
{
  self->is_expanded = submenu_widget != NULL;
  if (submenu_widget)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_CONTROLS, submenu_widget,
                                    NULL, -1);
  else
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_CONTROLS);

  update_state (self);
}

void
goop_menu_item_set_accelerator (GoopMenuItem *self, const char *accelerator)
{
  goop_replace_string (&self->accelerator, accelerator);
}

void
goop_menu_item_set_stateless (GoopMenuItem *self)
{
  self->is_stateless = true;
}

const char *
goop_menu_item_get_name (GoopMenuItem *self)
{
  return get_naming_child (self) ? gtk_label_get_text (get_naming_child (self)) : self->plain_title;
}

bool
goop_menu_item_has_icon (GoopMenuItem *self)
{
  return gtk_button_get_child (GTK_BUTTON (self)) && !get_label_child (self);
}

bool
goop_menu_item_is_icon_only (GoopMenuItem *self)
{
  return goop_menu_item_has_icon (self) && !self->shows_title && *goop_menu_item_get_name (self);
}

gunichar
goop_menu_item_get_mnemonic (GoopMenuItem *self)
{
  GtkLabel *label = get_naming_child (self);
  gunichar mnemonic = self->title_mnemonic;

  if (label)
    g_free (parse_label (gtk_label_get_label (label), gtk_label_get_use_markup (label),
                         gtk_label_get_use_underline (label), &mnemonic));

  return g_unichar_tolower (mnemonic);
}

GdkRGBA
goop_menu_item_get_current_color (GoopMenuItem *self)
{
  return goop_color_node_get_color (self->blob);
}

void
goop_menu_item_click_without_action (GoopMenuItem *self)
{
  g_autoptr (GoopMenuItem) held = g_object_ref (self);

  self->skips_action = true;
  g_signal_emit_by_name (self, "clicked");
  self->skips_action = false;
}

void
goop_menu_item_snapshot_badge (GoopMenuItem *self,
                               double heading,
                               const GdkRGBA *blob_color,
                               GtkSnapshot *snapshot)
{
  if (get_badge (self) != GOOP_BADGE_NONE)
    goop_badge_snapshot (get_badge (self), is_set (self), GTK_WIDGET (self), blob_color, heading, snapshot);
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
  GtkWidget *self = g_object_new (GOOP_TYPE_MENU_ITEM, NULL);

  if (icon_name)
    gtk_button_set_icon_name (GTK_BUTTON (self), icon_name);
  goop_menu_item_set_title (GOOP_MENU_ITEM (self), title);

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
  update_text (self);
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
  update_text (self);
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

  return self->blob_color;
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
  g_return_if_fail (GOOP_IS_MENU_ITEM (self));
  g_return_if_fail (blob_color == NULL ||
                    !isnan (blob_color->red + blob_color->green + blob_color->blue + blob_color->alpha));

  GdkRGBA color = blob_color ? goop_color_to_rgba (goop_color_from_rgba (blob_color)) : (GdkRGBA){};

  if (blob_color && self->blob_color ? gdk_rgba_equal (&color, self->blob_color)
                                     : blob_color == self->blob_color)
    return;

  g_clear_pointer (&self->blob_color, gdk_rgba_free);
  self->blob_color = blob_color ? gdk_rgba_copy (&color) : NULL;
  goop_color_node_set_override (self->blob, self->blob_color);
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

  update_state (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBMENU]);
}

/**
 * goop_menu_item_get_keep_open:
 * @self: an item
 *
 * Gets [property@MenuItem:keep-open].
 *
 * Returns: whether a dial stays open
 */
gboolean
goop_menu_item_get_keep_open (GoopMenuItem *self)
{
  g_return_val_if_fail (GOOP_IS_MENU_ITEM (self), FALSE);

  return self->keep_open;
}

/**
 * goop_menu_item_set_keep_open:
 * @self: an item
 * @keep_open: whether a dial stays open
 *
 * Sets [property@MenuItem:keep-open].
 */
void
goop_menu_item_set_keep_open (GoopMenuItem *self, gboolean keep_open)
{
  g_return_if_fail (GOOP_IS_MENU_ITEM (self));

  if (self->keep_open == !!keep_open)
    return;

  self->keep_open = keep_open;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_KEEP_OPEN]);
}
