/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-switcher-tab.h"

#include "goop-hit-test.h"
#include "goop-widget-utils.h"

static constexpr int ICON_SPACING = 6;

typedef struct
{
  GtkWidget *image, *label;
} Face;

struct _GoopSwitcherTab
{
  GtkToggleButton parent_instance;

  GObject *item;
  Face plain, inked;
  bool is_compact;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopSwitcherTab,
                               goop_switcher_tab,
                               GTK_TYPE_TOGGLE_BUTTON,
                               GOOP_IMPLEMENT_HIT_TEST (button))

/* Leaves `value` alone unless the item has such a property. */
static void
read_item (GoopSwitcherTab *self, const char *name, GType type, gpointer value)
{
  GParamSpec *property = g_object_class_find_property (G_OBJECT_GET_CLASS (self->item), name);

  if (property && property->value_type == type && property->flags & G_PARAM_READABLE)
    g_object_get (self->item, name, value, NULL);
}

static void
update_face (Face *face, const char *title, const char *icon_name, bool use_underline)
{
  gtk_image_set_from_icon_name (GTK_IMAGE (face->image), icon_name);
  gtk_widget_set_visible (face->image, icon_name && *icon_name);
  gtk_label_set_label (GTK_LABEL (face->label), title ? title : "");
  gtk_label_set_use_underline (GTK_LABEL (face->label), use_underline);
  gtk_widget_set_visible (face->label, title && *title);
}

static void
follow_item (GoopSwitcherTab *self)
{
  g_autofree char *title = NULL;
  g_autofree char *icon_name = NULL;
  gboolean visible = TRUE;
  gboolean use_underline = FALSE;
  gboolean needs_attention = FALSE;

  read_item (self, "title", G_TYPE_STRING, &title);
  if (!title)
    read_item (self, "string", G_TYPE_STRING, &title);
  read_item (self, "icon-name", G_TYPE_STRING, &icon_name);
  read_item (self, "visible", G_TYPE_BOOLEAN, &visible);
  read_item (self, "use-underline", G_TYPE_BOOLEAN, &use_underline);
  read_item (self, "needs-attention", G_TYPE_BOOLEAN, &needs_attention);

  update_face (&self->plain, title, icon_name, use_underline);
  update_face (&self->inked, title, icon_name, use_underline);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (self->plain.label)), -1);
  goop_widget_set_css_class (GTK_WIDGET (self), "needs-attention", needs_attention);
  gtk_widget_set_visible (GTK_WIDGET (self), visible && (title || icon_name));
}

static void
goop_switcher_tab_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  Face *face = &GOOP_SWITCHER_TAB (widget)->plain;
  int icon, least_title, title;

  gtk_widget_measure (face->image, orientation, -1, &icon, NULL, NULL, NULL);
  gtk_widget_measure (face->label, orientation, -1, &least_title, &title, NULL, NULL);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = MAX (icon, title);
  else
    {
      *minimum = icon > 0 ? icon : least_title;
      *natural = icon + title + (icon > 0 && title > 0 ? ICON_SPACING : 0);
    }
}

static void
allocate_face (GoopSwitcherTab *self, Face *face, int width, int height)
{
  bool is_mirrored = goop_widget_is_right_to_left (self);
  int icon, title;

  gtk_widget_measure (face->image, GTK_ORIENTATION_HORIZONTAL, -1, &icon, NULL, NULL, NULL);
  gtk_widget_measure (face->label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &title, NULL, NULL);
  title = self->is_compact && icon > 0 ? 0 : MIN (title, width);

  int length = icon + title + (icon > 0 && title > 0 ? ICON_SPACING : 0);
  int start = (width - length) / 2;

  gtk_widget_set_child_visible (face->label, title > 0);
  if (icon > 0)
    goop_widget_allocate_box (face->image, is_mirrored ? start + length - icon : start, 0, icon, height);
  if (title > 0)
    goop_widget_allocate_box (face->label, is_mirrored ? start : start + length - title, 0, title, height);
}

static void
goop_switcher_tab_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopSwitcherTab *self = GOOP_SWITCHER_TAB (widget);

  allocate_face (self, &self->plain, width, height);
  allocate_face (self, &self->inked, width, height);
}

static void
snapshot_face (GoopSwitcherTab *self, Face *face, GtkSnapshot *snapshot)
{
  gtk_widget_snapshot_child (GTK_WIDGET (self), face->image, snapshot);
  gtk_widget_snapshot_child (GTK_WIDGET (self), face->label, snapshot);
}

static void
goop_switcher_tab_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  snapshot_face (GOOP_SWITCHER_TAB (widget), &GOOP_SWITCHER_TAB (widget)->plain, snapshot);
}

static gboolean
goop_switcher_tab_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkWidget *label = GOOP_SWITCHER_TAB (widget)->plain.label;

  gtk_tooltip_set_text (tooltip, gtk_label_get_text (GTK_LABEL (label)));
  return gtk_widget_get_visible (label) &&
         (!gtk_widget_get_child_visible (label) ||
          pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))));
}

/* The tab's two labels have the same mnemonic. GTK takes that for a clash, and would only move the focus. */
static gboolean
goop_switcher_tab_mnemonic_activate (GtkWidget *widget, gboolean group_cycling)
{
  return GTK_WIDGET_CLASS (goop_switcher_tab_parent_class)->mnemonic_activate (widget, FALSE);
}

static void
goop_switcher_tab_dispose (GObject *object)
{
  GoopSwitcherTab *self = GOOP_SWITCHER_TAB (object);

  if (self->item)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_clear_object (&self->item);
  goop_clear_child (self->plain.image);
  goop_clear_child (self->plain.label);
  goop_clear_child (self->inked.image);
  goop_clear_child (self->inked.label);
  G_OBJECT_CLASS (goop_switcher_tab_parent_class)->dispose (object);
}

static void
goop_switcher_tab_class_init (GoopSwitcherTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = goop_switcher_tab_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = NULL;
  widget_class->measure = goop_switcher_tab_measure;
  widget_class->size_allocate = goop_switcher_tab_size_allocate;
  widget_class->snapshot = goop_switcher_tab_snapshot;
  widget_class->query_tooltip = goop_switcher_tab_query_tooltip;
  widget_class->mnemonic_activate = goop_switcher_tab_mnemonic_activate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB);
}

static Face
create_face (GtkWidget *tab, bool is_inked)
{
  Face face = { goop_decorative_image_new (), goop_decorative_label_new () };

  goop_widget_set_css_class (face.image, "ink", is_inked);
  goop_widget_set_css_class (face.label, "ink", is_inked);
  gtk_widget_set_parent (face.image, tab);
  gtk_widget_set_parent (face.label, tab);
  return face;
}

static void
goop_switcher_tab_init (GoopSwitcherTab *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_layout_manager (widget, NULL);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  self->plain = create_face (widget, false);
  self->inked = create_face (widget, true);
}

GoopSwitcherTab *
goop_switcher_tab_new (GObject *item)
{
  GoopSwitcherTab *self = g_object_new (goop_switcher_tab_get_type (), NULL);

  self->item = g_object_ref (item);
  g_signal_connect_swapped (item, "notify", G_CALLBACK (follow_item), self);
  follow_item (self);
  if (GTK_IS_ACCESSIBLE (item))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_CONTROLS, item, NULL, -1);

  return self;
}

void
goop_switcher_tab_set_selected (GoopSwitcherTab *self, bool selected)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), selected);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, (int) selected, -1);
}

void
goop_switcher_tab_set_compact (GoopSwitcherTab *self, bool compact)
{
  if (self->is_compact != compact)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->is_compact = compact;
}

void
goop_switcher_tab_snapshot_ink (GoopSwitcherTab *self, GtkSnapshot *snapshot)
{
  graphene_point_t corner;

  if (!gtk_widget_compute_point (GTK_WIDGET (self), gtk_widget_get_parent (GTK_WIDGET (self)),
                                 graphene_point_zero (), &corner))
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  snapshot_face (self, &self->inked, snapshot);
  gtk_snapshot_restore (snapshot);
}
