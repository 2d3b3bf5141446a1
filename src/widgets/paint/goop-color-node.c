/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-color-node.h"

#include "goop-compat.h"
#include "goop-hit-test.h"
#include "goop-ink.h"
#include "goop-widget-utils.h"

/* How much of its own colour a disabled blob keeps. */
static constexpr float DISABLED_ALPHA = 0.3F;

struct _GoopColorNode
{
  GtkWidget parent_instance;

  GdkRGBA *override;
  GoopColorNode *accent; /* only a blob has one */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopColorNode,
                               goop_color_node,
                               GTK_TYPE_WIDGET,
                               GOOP_IMPLEMENT_HIT_TEST (none))

static void
pick_ink (GoopColorNode *self)
{
  if (!self->accent || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  GdkRGBA color = goop_color_node_get_color (self);
  GdkRGBA accent = goop_color_node_get_color (self->accent);

  goop_widget_pick_ink (gtk_widget_get_parent (GTK_WIDGET (self)), &color, &accent);
}

/* An ancestor's classes must not change while GTK computes styles, so the ink waits for the layout. */
static void
update (GoopColorNode *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_queue_allocate (GOOP_IS_COLOR_NODE (parent) ? parent : GTK_WIDGET (self));
  gtk_widget_queue_draw (parent);
}

static void
goop_color_node_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopColorNode *self = GOOP_COLOR_NODE (widget);

  if (self->accent)
    goop_color_node_allocate (self->accent);
  pick_ink (self);
}

static void
goop_color_node_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (goop_color_node_parent_class)->css_changed (widget, change);
  update (GOOP_COLOR_NODE (widget));
}

static void
goop_color_node_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_color_node_parent_class)->map (widget);
  pick_ink (GOOP_COLOR_NODE (widget));
}

static void
goop_color_node_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if (GOOP_COLOR_NODE (widget)->override)
    update (GOOP_COLOR_NODE (widget));
}

static void
goop_color_node_dispose (GObject *object)
{
  GoopColorNode *self = GOOP_COLOR_NODE (object);

  goop_clear_child (self->accent);
  g_clear_pointer (&self->override, gdk_rgba_free);
  G_OBJECT_CLASS (goop_color_node_parent_class)->dispose (object);
}

static void
goop_color_node_class_init (GoopColorNodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = goop_color_node_dispose;
  widget_class->css_changed = goop_color_node_css_changed;
  widget_class->size_allocate = goop_color_node_size_allocate;
  widget_class->map = goop_color_node_map;
  widget_class->state_flags_changed = goop_color_node_state_flags_changed;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_color_node_init (GoopColorNode *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GoopColorNode *
goop_color_node_new (GtkWidget *parent, const char *css_name)
{
  GoopColorNode *self = g_object_new (goop_color_node_get_type (), "css-name", css_name, NULL);

  gtk_widget_insert_after (GTK_WIDGET (self), parent, NULL);
  return self;
}

GoopColorNode *
goop_color_node_new_blob (GtkWidget *parent)
{
  GoopColorNode *self = goop_color_node_new (parent, "blob");

  self->accent = goop_color_node_new (GTK_WIDGET (self), "accent");
  return self;
}

void
goop_color_node_allocate (GoopColorNode *self)
{
  goop_widget_allocate_box (self, 0, 0, 0, 0);
}

void
goop_color_node_set_override (GoopColorNode *self, const GdkRGBA *color)
{
  if (color && self->override ? gdk_rgba_equal (color, self->override) : color == self->override)
    return;

  g_clear_pointer (&self->override, gdk_rgba_free);
  self->override = color ? gdk_rgba_copy (color) : NULL;
  update (self);
}

GdkRGBA
goop_color_node_get_color (GoopColorNode *self)
{
  GdkRGBA color;

  if (!self->override)
    {
      goop_widget_get_color (GTK_WIDGET (self), &color);
      return color;
    }

  color = *self->override;
  if (!gtk_widget_is_sensitive (GTK_WIDGET (self)))
    color.alpha *= DISABLED_ALPHA;

  return color;
}
