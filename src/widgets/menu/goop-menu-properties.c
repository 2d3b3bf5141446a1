/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The table of the menu's properties. */

#include "goop-menu-private.h"

static GParamSpec *properties[GOOP_MENU_N_PROPS];

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopMenu *self = GOOP_MENU (object);

  switch (id)
    {
    case GOOP_MENU_PROP_OPEN:
      g_value_set_boolean (value, goop_menu_get_open (self));
      break;
    case GOOP_MENU_PROP_MENU_MODEL:
      g_value_set_object (value, goop_menu_get_menu_model (self));
      break;
    case GOOP_MENU_PROP_MODAL:
      g_value_set_boolean (value, goop_menu_get_modal (self));
      break;
    case GOOP_MENU_PROP_AUTOHIDE:
      g_value_set_boolean (value, goop_menu_get_autohide (self));
      break;
    case GOOP_MENU_PROP_PRIMARY:
      g_value_set_boolean (value, goop_menu_get_primary (self));
      break;
    case GOOP_MENU_PROP_ICON_NAME:
      g_value_set_string (value, goop_menu_get_icon_name (self));
      break;
    case GOOP_MENU_PROP_CLOSE_ICON_NAME:
      g_value_set_string (value, goop_menu_get_close_icon_name (self));
      break;
    case GOOP_MENU_PROP_LABEL:
      g_value_set_string (value, goop_menu_get_label (self));
      break;
    case GOOP_MENU_PROP_USE_UNDERLINE:
      g_value_set_boolean (value, goop_menu_get_use_underline (self));
      break;
    case GOOP_MENU_PROP_CHILD:
      g_value_set_object (value, goop_menu_get_child (self));
      break;
    case GOOP_MENU_PROP_SHOW_LABELS:
      g_value_set_boolean (value, goop_menu_get_show_labels (self));
      break;
    case GOOP_MENU_PROP_FILTER:
      g_value_set_object (value, goop_menu_get_filter (self));
      break;
    case GOOP_MENU_PROP_LAYOUT:
      g_value_set_enum (value, goop_menu_get_layout (self));
      break;
    case GOOP_MENU_PROP_DIRECTION:
      g_value_set_enum (value, goop_menu_get_direction (self));
      break;
    case GOOP_MENU_PROP_ARC_START:
      g_value_set_double (value, goop_menu_get_arc_start (self));
      break;
    case GOOP_MENU_PROP_ARC_SWEEP:
      g_value_set_double (value, goop_menu_get_arc_sweep (self));
      break;
    case GOOP_MENU_PROP_RADIUS:
      g_value_set_double (value, goop_menu_get_radius (self));
      break;
    case GOOP_MENU_PROP_SPACING:
      g_value_set_double (value, goop_menu_get_spacing (self));
      break;
    case GOOP_MENU_PROP_STIFFNESS:
      g_value_set_double (value, goop_menu_get_stiffness (self));
      break;
    case GOOP_MENU_PROP_DAMPING:
      g_value_set_double (value, goop_menu_get_damping (self));
      break;
    case GOOP_MENU_PROP_STAGGER:
      g_value_set_double (value, goop_menu_get_stagger (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopMenu *self = GOOP_MENU (object);

  switch (id)
    {
    case GOOP_MENU_PROP_OPEN:
      goop_menu_set_open (self, g_value_get_boolean (value));
      break;
    case GOOP_MENU_PROP_MENU_MODEL:
      goop_menu_set_menu_model (self, g_value_get_object (value));
      break;
    case GOOP_MENU_PROP_MODAL:
      goop_menu_set_modal (self, g_value_get_boolean (value));
      break;
    case GOOP_MENU_PROP_AUTOHIDE:
      goop_menu_set_autohide (self, g_value_get_boolean (value));
      break;
    case GOOP_MENU_PROP_PRIMARY:
      goop_menu_set_primary (self, g_value_get_boolean (value));
      break;
    case GOOP_MENU_PROP_ICON_NAME:
      goop_menu_set_icon_name (self, g_value_get_string (value));
      break;
    case GOOP_MENU_PROP_CLOSE_ICON_NAME:
      goop_menu_set_close_icon_name (self, g_value_get_string (value));
      break;
    case GOOP_MENU_PROP_LABEL:
      goop_menu_set_label (self, g_value_get_string (value));
      break;
    case GOOP_MENU_PROP_USE_UNDERLINE:
      goop_menu_set_use_underline (self, g_value_get_boolean (value));
      break;
    case GOOP_MENU_PROP_CHILD:
      goop_menu_set_child (self, g_value_get_object (value));
      break;
    case GOOP_MENU_PROP_SHOW_LABELS:
      goop_menu_set_show_labels (self, g_value_get_boolean (value));
      break;
    case GOOP_MENU_PROP_FILTER:
      goop_menu_set_filter (self, g_value_get_object (value));
      break;
    case GOOP_MENU_PROP_LAYOUT:
      goop_menu_set_layout (self, g_value_get_enum (value));
      break;
    case GOOP_MENU_PROP_DIRECTION:
      goop_menu_set_direction (self, g_value_get_enum (value));
      break;
    case GOOP_MENU_PROP_ARC_START:
      goop_menu_set_arc_start (self, g_value_get_double (value));
      break;
    case GOOP_MENU_PROP_ARC_SWEEP:
      goop_menu_set_arc_sweep (self, g_value_get_double (value));
      break;
    case GOOP_MENU_PROP_RADIUS:
      goop_menu_set_radius (self, g_value_get_double (value));
      break;
    case GOOP_MENU_PROP_SPACING:
      goop_menu_set_spacing (self, g_value_get_double (value));
      break;
    case GOOP_MENU_PROP_STIFFNESS:
      goop_menu_set_stiffness (self, g_value_get_double (value));
      break;
    case GOOP_MENU_PROP_DAMPING:
      goop_menu_set_damping (self, g_value_get_double (value));
      break;
    case GOOP_MENU_PROP_STAGGER:
      goop_menu_set_stagger (self, g_value_get_double (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
goop_menu_install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  /**
   * GoopMenu:open:
   *
   * Whether the menu is open.
   *
   * If it is set before the first frame, the menu appears open, with no motion.
   * Hiding or unparenting the menu closes it.
   */
  properties[GOOP_MENU_PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, flags);

  /**
   * GoopMenu:menu-model:
   *
   * A model that the menu makes items from, after those that were added.
   *
   * The items are made when it opens and dropped when it has closed, and follow
   * the model and its actions in between. It reads the attributes `label`,
   * `use-markup`, `verb-icon`, `icon`, `action`, `target`, `action-namespace`,
   * `hidden-when`, and `blob-color`, which is a colour such as `#c01c28`.
   */
  properties[GOOP_MENU_PROP_MENU_MODEL] =
      g_param_spec_object ("menu-model", NULL, NULL, G_TYPE_MENU_MODEL, flags);

  /**
   * GoopMenu:modal:
   *
   * Whether a click that dismisses the menu reaches nothing else.
   *
   * Only a modal menu shows its `scrim` node.
   */
  properties[GOOP_MENU_PROP_MODAL] = g_param_spec_boolean ("modal", NULL, NULL, TRUE, flags);

  /**
   * GoopMenu:autohide:
   *
   * Whether the menu closes when the user turns to something else: a click or the
   * focus elsewhere, another window, another menu, or scrolling.
   *
   * Without it the menu is not modal, and stays open until it is toggled, an item
   * is activated, or it goes out of sight.
   */
  properties[GOOP_MENU_PROP_AUTOHIDE] = g_param_spec_boolean ("autohide", NULL, NULL, TRUE, flags);

  /**
   * GoopMenu:primary:
   *
   * Whether <kbd>F10</kbd> opens the menu.
   */
  properties[GOOP_MENU_PROP_PRIMARY] = g_param_spec_boolean ("primary", NULL, NULL, FALSE, flags);

  /**
   * GoopMenu:icon-name:
   *
   * The toggle's icon. Without an icon, a label or a child, it shows a plus.
   */
  properties[GOOP_MENU_PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, flags);

  /**
   * GoopMenu:close-icon-name:
   *
   * The icon that the toggle's turns into while the menu is open, or `NULL` to
   * keep the same one. An empty name means `NULL`.
   */
  properties[GOOP_MENU_PROP_CLOSE_ICON_NAME] =
      g_param_spec_string ("close-icon-name", NULL, NULL, "window-close-symbolic", flags);

  /**
   * GoopMenu:label:
   *
   * The toggle's accessible name, which shows if it has no icon or child.
   *
   * Without one, the menu's tooltip names the toggle, or else the word "Menu" in
   * the user's language.
   */
  properties[GOOP_MENU_PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);

  /**
   * GoopMenu:use-underline:
   *
   * Whether an underscore in the label marks a mnemonic.
   */
  properties[GOOP_MENU_PROP_USE_UNDERLINE] = g_param_spec_boolean ("use-underline", NULL, NULL, FALSE, flags);

  /**
   * GoopMenu:child:
   *
   * A widget that the toggle shows in place of its icon or label.
   */
  properties[GOOP_MENU_PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, flags);

  /**
   * GoopMenu:show-labels:
   *
   * Whether items with an icon show their titles beside it, as pills, rather than
   * in tooltips.
   */
  properties[GOOP_MENU_PROP_SHOW_LABELS] = g_param_spec_boolean ("show-labels", NULL, NULL, FALSE, flags);

  /**
   * GoopMenu:filter:
   *
   * The filter that melts the blobs together.
   *
   * Each menu begins with one of its own, with a sigma of 9, a sharpness of 28
   * and an offset of 12, and the composite `none`.
   */
  properties[GOOP_MENU_PROP_FILTER] = g_param_spec_object ("filter", NULL, NULL, GOOP_TYPE_FILTER, flags);

  /**
   * GoopMenu:layout:
   *
   * How the items are arranged.
   *
   * Where they do not fit, the radius grows, then the fan or line turns, then
   * come more rings or lines, and then pages.
   */
  properties[GOOP_MENU_PROP_LAYOUT] =
      g_param_spec_enum ("layout", NULL, NULL, GOOP_TYPE_MENU_LAYOUT, GOOP_MENU_LAYOUT_ARC, flags);

  /**
   * GoopMenu:direction:
   *
   * Where a line leads, an arc has its middle, and a ring begins.
   */
  properties[GOOP_MENU_PROP_DIRECTION] =
      g_param_spec_enum ("direction", NULL, NULL, GOOP_TYPE_MENU_DIRECTION, GOOP_MENU_DIRECTION_AUTO, flags);

  /**
   * GoopMenu:arc-start:
   *
   * Where an arc or a ring begins, in degrees clockwise from up, or -1 to follow
   * [property@Menu:direction].
   *
   * Any other negative angle counts anticlockwise, so -90 is the same as 270. The
   * angle is mirrored for right-to-left text.
   */
  properties[GOOP_MENU_PROP_ARC_START] = g_param_spec_double ("arc-start", NULL, NULL, -360, 360, -1, flags);

  /**
   * GoopMenu:arc-sweep:
   *
   * The degrees from an arc's first item to its last.
   *
   * With -1 it spans as many as the items need, up to 180, or 90 in a diagonal
   * direction.
   */
  properties[GOOP_MENU_PROP_ARC_SWEEP] = g_param_spec_double ("arc-sweep", NULL, NULL, -1, 360, -1, flags);

  /**
   * GoopMenu:radius:
   *
   * The least distance from the toggle's centre to an item's, in pixels.
   */
  properties[GOOP_MENU_PROP_RADIUS] = g_param_spec_double ("radius", NULL, NULL, 0, 2000, 0, flags);

  /**
   * GoopMenu:spacing:
   *
   * The least gap between blobs, in pixels.
   *
   * With -1 it is just enough for them to part, which depends on the filter's
   * sigma and cut. A smaller gap leaves them joined.
   */
  properties[GOOP_MENU_PROP_SPACING] = g_param_spec_double ("spacing", NULL, NULL, -1, 200, -1, flags);

  /**
   * GoopMenu:stiffness:
   *
   * The stiffness of the items' springs, for a mass of 1. Four times as much is
   * twice as fast.
   */
  properties[GOOP_MENU_PROP_STIFFNESS] = g_param_spec_double ("stiffness", NULL, NULL, 1, 5000, 220, flags);

  /**
   * GoopMenu:damping:
   *
   * The damping ratio of the items' springs. Below 1 they bounce.
   */
  properties[GOOP_MENU_PROP_DAMPING] = g_param_spec_double ("damping", NULL, NULL, 0.1, 5, 0.62, flags);

  /**
   * GoopMenu:stagger:
   *
   * The seconds between one item's leaving and the next's.
   *
   * It is shortened in a menu of more than eight items.
   */
  properties[GOOP_MENU_PROP_STAGGER] = g_param_spec_double ("stagger", NULL, NULL, 0, 1, 0.035, flags);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  g_object_class_install_properties (object_class, GOOP_MENU_N_PROPS, properties);
}

static double
get_default_number (GoopMenuProperty property)
{
  return G_PARAM_SPEC_DOUBLE (properties[property])->default_value;
}

void
goop_menu_init_properties (GoopMenu *self)
{
  self->modal = TRUE;
  self->autohide = TRUE;
  self->layout = GOOP_MENU_LAYOUT_ARC;
  self->face.close_icon_name =
      g_strdup (G_PARAM_SPEC_STRING (properties[GOOP_MENU_PROP_CLOSE_ICON_NAME])->default_value);
  self->arc_start = get_default_number (GOOP_MENU_PROP_ARC_START);
  self->arc_sweep = get_default_number (GOOP_MENU_PROP_ARC_SWEEP);
  self->spacing = get_default_number (GOOP_MENU_PROP_SPACING);
  self->params.stiffness = get_default_number (GOOP_MENU_PROP_STIFFNESS);
  self->params.damping_ratio = get_default_number (GOOP_MENU_PROP_DAMPING);
  self->stagger = get_default_number (GOOP_MENU_PROP_STAGGER);
}

void
goop_menu_notify (GoopMenu *self, GoopMenuProperty property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

void
goop_menu_set_number (GoopMenu *self, GoopMenuProperty property, double *field, double value)
{
  if (!goop_property_store_double (properties[property], field, value))
    return;

  goop_menu_queue_arrange (self);
  goop_menu_notify (self, property);
}
