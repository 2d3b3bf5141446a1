/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What an item shows to the eye and to a screen reader. */

#include "goop-menu-badge.h"
#include "goop-menu-item-private.h"

static constexpr int ICON_SPACING = 10;

static GtkLabel *
get_label_child (GoopMenuItem *self)
{
  GtkWidget *child = gtk_button_get_child (GTK_BUTTON (self));

  return GTK_IS_LABEL (child) ? GTK_LABEL (child) : NULL;
}

/* The label that holds its name, whether or not that shows. */
static GtkLabel *
get_naming_label (GoopMenuItem *self)
{
  return !self->title && get_label_child (self) ? get_label_child (self) : GTK_LABEL (self->title_label);
}

static void
update_title_label (GoopMenuItem *self)
{
  GtkLabel *label = GTK_LABEL (self->title_label);
  const char *title = self->title ? self->title : "";
  gboolean underline = gtk_button_get_use_underline (GTK_BUTTON (self));
  gboolean markup = self->use_markup && pango_parse_markup (title, -1, 0, NULL, NULL, NULL, NULL);

  if (g_str_equal (gtk_label_get_label (label), title) && gtk_label_get_use_markup (label) == markup &&
      gtk_label_get_use_underline (label) == underline)
    return;

  /* The old text must not be parsed by the new rules. */
  gtk_label_set_text (label, "");
  g_object_set (label, "use-markup", markup, "use-underline", underline, "label", title, NULL);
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

void
goop_menu_item_update_text (GoopMenuItem *self)
{
  GtkLabel *label_child = get_label_child (self);
  gboolean has_child = gtk_button_get_child (GTK_BUTTON (self)) != NULL;
  gboolean titled = self->title && *self->title;
  gboolean shows_title = titled && !label_child && (self->shows_title || !has_child);
  const char *name;

  update_title_label (self);
  gtk_widget_set_visible (self->title_label, shows_title);
  goop_widget_set_css_class (GTK_WIDGET (self), "labelled", shows_title || label_child);

  if (gtk_button_get_label (GTK_BUTTON (self)))
    g_object_set (label_child, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                  gtk_label_get_max_width_chars (GTK_LABEL (self->title_label)), NULL);

  name = gtk_label_get_text (get_naming_label (self));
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
  if (kind <= GOOP_ACTION_PLAIN)
    return GOOP_BADGE_NONE;
  if (!goop_action_probe_get_active (self->probe))
    return GOOP_BADGE_UNSET;

  return kind == GOOP_ACTION_CHECK ? GOOP_BADGE_CHECK : GOOP_BADGE_RADIO;
}

void
goop_menu_item_update_state (GoopMenuItem *self)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (self);
  GoopBadge badge = get_badge (self);
  gboolean checked = badge == GOOP_BADGE_CHECK || badge == GOOP_BADGE_RADIO;

  goop_widget_set_state_flag (GTK_WIDGET (self), GTK_STATE_FLAG_CHECKED, checked || self->expanded);

  if (checked || badge == GOOP_BADGE_UNSET)
    gtk_accessible_update_state (accessible, GTK_ACCESSIBLE_STATE_CHECKED,
                                 checked ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
  else
    gtk_accessible_reset_state (accessible, GTK_ACCESSIBLE_STATE_CHECKED);

  if (self->submenu)
    gtk_accessible_update_state (accessible, GTK_ACCESSIBLE_STATE_EXPANDED, self->expanded, -1);
  else
    gtk_accessible_reset_state (accessible, GTK_ACCESSIBLE_STATE_EXPANDED);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A label's own mnemonic is a keyval, which GTK 4.8 gets wrong beyond Latin-1. */
gunichar
goop_menu_item_get_mnemonic (GoopMenuItem *self)
{
  GtkLabel *label = get_naming_label (self);
  const char *text = gtk_label_get_label (label);
  g_autofree char *escaped = gtk_label_get_use_markup (label) ? NULL : g_markup_escape_text (text, -1);
  gunichar mnemonic = 0;

  if (gtk_label_get_use_underline (label))
    pango_parse_markup (escaped ? escaped : text, -1, '_', NULL, NULL, &mnemonic, NULL);

  return g_unichar_tolower (mnemonic);
}

typedef struct
{
  GtkWidget *widget;
  GtkRequisition least, natural;
} Part;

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
measure (GtkWidget *widget,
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
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopMenuItem *self = GOOP_MENU_ITEM (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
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

  goop_widget_allocate_box (self->blob, 0, 0, 0, 0);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

void
goop_menu_item_snapshot_badge (GoopMenuItem *self, GtkSnapshot *snapshot)
{
  GoopBadge badge = get_badge (self);

  if (badge == GOOP_BADGE_NONE)
    return;

  GdkRGBA color = goop_menu_swatch_get_color (self->blob);

  goop_badge_snapshot (badge, GTK_WIDGET (self), &color, snapshot);
}

/* Text that is cut short shows whole in a tooltip. */
static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkLabel *label = get_naming_label (GOOP_MENU_ITEM (widget));

  if (GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_BUTTON))
          ->query_tooltip (widget, x, y, by_keyboard, tooltip))
    return TRUE;

  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

void
goop_menu_item_init_face (GtkWidgetClass *widget_class)
{
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->query_tooltip = query_tooltip;
}
