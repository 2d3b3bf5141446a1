/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-toggle.h"

#include "goop-color-node.h"
#include "goop-hit-test.h"
#include "goop-i18n.h"
#include "goop-ticker.h"
#include "goop-widget-utils.h"

static const char DEFAULT_ICON_NAME[] = "list-add-symbolic";

/* Three eighths of a turn take a plus to a cross, so the two default icons coincide all the way. */
static constexpr int TURN_DEGREES = 135;

struct _GoopMenuToggle
{
  GtkButton parent_instance;

  GoopColorNode *blob;
  GtkWidget *image;
  GtkWidget *close_image; /* from the first turn on */
  GtkWidget *label;       /* once there has been one */
  char *close_icon_name;
  double turn;

  GoopSpring swell;
  GoopTicker *ticker; /* while it swells */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopMenuToggle,
                               goop_menu_toggle,
                               GTK_TYPE_BUTTON,
                               GOOP_IMPLEMENT_HIT_TEST (button))

static bool
is_turning (GoopMenuToggle *self)
{
  return self->turn > 0 && self->close_icon_name && gtk_widget_get_visible (self->image);
}

static void
update_close_image (GoopMenuToggle *self)
{
  if (is_turning (self) && !self->close_image)
    {
      self->close_image = goop_decorative_image_new ();
      gtk_widget_set_parent (self->close_image, GTK_WIDGET (self));
    }

  if (!self->close_image)
    return;

  if (g_strcmp0 (gtk_image_get_icon_name (GTK_IMAGE (self->close_image)), self->close_icon_name) != 0)
    gtk_image_set_from_icon_name (GTK_IMAGE (self->close_image), self->close_icon_name);
  gtk_widget_set_visible (self->close_image, gtk_widget_get_visible (self->image));
}

static void
snapshot_turned (GtkWidget *image, GtkSnapshot *snapshot, double turn, double opacity)
{
  GtkWidget *toggle = gtk_widget_get_parent (image);
  graphene_point_t middle = { gtk_widget_get_width (toggle) / 2.f, gtk_widget_get_height (toggle) / 2.f };

  gtk_snapshot_save (snapshot);
  if (turn != 0)
    {
      gtk_snapshot_translate (snapshot, &middle);
      gtk_snapshot_rotate (snapshot, turn * TURN_DEGREES * (goop_widget_is_right_to_left (toggle) ? -1 : 1));
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
    }
  goop_widget_snapshot_faded (image, snapshot, opacity);
  gtk_snapshot_restore (snapshot);
}

static void
goop_menu_toggle_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopMenuToggle *self = GOOP_MENU_TOGGLE (widget);

  if (is_turning (self))
    {
      snapshot_turned (self->image, snapshot, self->turn, 2.2 - 3 * self->turn);
      snapshot_turned (self->close_image, snapshot, self->turn - 1, 3 * self->turn - 0.8);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (child != self->close_image)
      gtk_widget_snapshot_child (widget, child, snapshot);
}

static gboolean
goop_menu_toggle_contains (GtkWidget *widget, double x, double y)
{
  GoopCapsule outline = goop_widget_get_capsule (widget, widget);

  return goop_capsule_contains (&outline, x, y);
}

static bool
advance_swell (gpointer data, double seconds)
{
  GoopMenuToggle *self = data;
  bool moving = goop_swell_advance (&self->swell, seconds);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!moving)
    g_clear_pointer (&self->ticker, goop_ticker_free);

  return moving;
}

static void
goop_menu_toggle_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GoopMenuToggle *self = GOOP_MENU_TOGGLE (widget);

  GTK_WIDGET_CLASS (goop_menu_toggle_parent_class)->state_flags_changed (widget, previous);
  if (self->swell.target == goop_button_get_wanted_swell (self))
    return;

  self->swell.target = goop_button_get_wanted_swell (self);
  gtk_widget_queue_draw (widget);
  if (!gtk_widget_get_mapped (widget) || goop_widget_awaits_first_frame (widget) ||
      goop_widget_has_reduced_motion (widget))
    {
      goop_spring_arrive (&self->swell);
      return;
    }

  if (!self->ticker)
    self->ticker = goop_ticker_new (widget, advance_swell, NULL, self);
  goop_ticker_start (self->ticker);
}

static void
goop_menu_toggle_dispose (GObject *object)
{
  GoopMenuToggle *self = GOOP_MENU_TOGGLE (object);

  g_clear_pointer (&self->ticker, goop_ticker_free);
  goop_clear_child (self->blob);
  g_clear_pointer (&self->image, gtk_widget_unparent);
  g_clear_pointer (&self->close_image, gtk_widget_unparent);
  g_clear_pointer (&self->label, gtk_widget_unparent);
  g_clear_pointer (&self->close_icon_name, g_free);
  G_OBJECT_CLASS (goop_menu_toggle_parent_class)->dispose (object);
}

static void
goop_menu_toggle_class_init (GoopMenuToggleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = goop_menu_toggle_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = goop_menu_toggle_snapshot;
  GTK_WIDGET_CLASS (klass)->state_flags_changed = goop_menu_toggle_state_flags_changed;
  GTK_WIDGET_CLASS (klass)->contains = goop_menu_toggle_contains;
}

static void
goop_menu_toggle_init (GoopMenuToggle *self)
{
  self->blob = goop_color_node_new_blob (GTK_WIDGET (self));
  self->image = goop_decorative_image_new ();
  gtk_widget_set_parent (self->image, GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "toggle");
}

GoopMenuToggle *
goop_menu_toggle_new (void)
{
  return g_object_new (goop_menu_toggle_get_type (), NULL);
}

void
goop_menu_toggle_set_face (GoopMenuToggle *self, const GoopToggleFace *face, const char *fallback_name)
{
  bool has_label = face->label && *face->label;
  bool shows_label = has_label && !face->icon_name && !face->child;
  const char *name = fallback_name ? fallback_name : _ ("Menu");

  if (gtk_button_get_child (GTK_BUTTON (self)) != face->child)
    gtk_button_set_child (GTK_BUTTON (self), face->child);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->image),
                                face->icon_name ? face->icon_name : DEFAULT_ICON_NAME);
  gtk_widget_set_visible (self->image, !face->child && !shows_label);
  goop_replace_string (&self->close_icon_name, face->close_icon_name);
  update_close_image (self);

  if (has_label && !self->label)
    {
      self->label = goop_decorative_label_new ();
      gtk_widget_set_parent (self->label, GTK_WIDGET (self));
    }
  if (self->label)
    {
      g_object_set (self->label, "use-underline", (gboolean) face->use_underline, "label",
                    has_label ? face->label : "", "visible", (gboolean) shows_label, NULL);
      if (has_label)
        name = gtk_label_get_text (GTK_LABEL (self->label));
    }

  goop_widget_set_css_class (GTK_WIDGET (self), "labelled", shows_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
goop_menu_toggle_set_turn (GoopMenuToggle *self, double turn)
{
  if (self->turn == turn)
    return;

  self->turn = turn;
  update_close_image (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
goop_menu_toggle_set_bare (GoopMenuToggle *self, bool is_bare)
{
  goop_color_node_set_override (self->blob, is_bare ? &(GdkRGBA){} : NULL);
}

GoopHub
goop_menu_toggle_get_hub (GoopMenuToggle *self)
{
  return (GoopHub){ goop_widget_get_capsule (self, gtk_widget_get_parent (GTK_WIDGET (self))),
                    self->swell.value, goop_color_node_get_color (self->blob), GTK_WIDGET (self) };
}
