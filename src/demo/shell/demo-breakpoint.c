/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-breakpoint.h"

enum
{
  PROP_THRESHOLD = 1,
  PROP_NARROW,
  N_PROPS
};

struct _DemoBreakpoint
{
  GtkWidget parent_instance;

  int threshold;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (DemoBreakpoint, demo_breakpoint, GTK_TYPE_WIDGET)

static GParamSpec *props[N_PROPS];

static gboolean
update (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DemoBreakpoint *self = DEMO_BREAKPOINT (widget);

  self->narrow = gtk_widget_get_width (widget) < self->threshold;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NARROW]);
  return G_SOURCE_REMOVE;
}

/* GTK forbids changing widgets during layout, so the change waits for the next frame. */
static void
demo_breakpoint_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DemoBreakpoint *self = DEMO_BREAKPOINT (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int least;

  if (self->narrow != (width < self->threshold))
    gtk_widget_add_tick_callback (widget, update, NULL, NULL);

  /* The child gets the size that it needs, and sticks out until it has rearranged itself. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least), -1, NULL);
}

static void
demo_breakpoint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, DEMO_BREAKPOINT (object)->narrow);
}

static void
demo_breakpoint_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DEMO_BREAKPOINT (object)->threshold = g_value_get_int (value);
}

static void
demo_breakpoint_dispose (GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (object));

  g_clear_pointer (&child, gtk_widget_unparent);

  G_OBJECT_CLASS (demo_breakpoint_parent_class)->dispose (object);
}

static void
demo_breakpoint_class_init (DemoBreakpointClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = demo_breakpoint_get_property;
  object_class->set_property = demo_breakpoint_set_property;
  object_class->dispose = demo_breakpoint_dispose;
  widget_class->size_allocate = demo_breakpoint_size_allocate;

  props[PROP_THRESHOLD] =
      g_param_spec_int ("threshold", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
demo_breakpoint_init (DemoBreakpoint *self)
{
}

gboolean
demo_breakpoint_is_narrow (DemoBreakpoint *self)
{
  return self->narrow;
}
