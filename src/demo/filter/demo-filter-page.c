/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"
#include "demo-stages.h"

G_DECLARE_FINAL_TYPE (DemoFilterPage, demo_filter_page, DEMO, FILTER_PAGE, DemoPage)

enum
{
  PROP_LINKED = 1,
  PROP_KEEP_COLORS,
  N_PROPS
};

struct _DemoFilterPage
{
  DemoPage parent_instance;

  GoopFilter *filter;
  GoopBlobField *field;
  GoopMenu *menu;
  DemoStages *stages;

  gboolean linked;
  double threshold; /* b / k, the opacity at which the edge lies */
};

G_DEFINE_FINAL_TYPE (DemoFilterPage, demo_filter_page, DEMO_TYPE_PAGE)

static void
remember_threshold (DemoFilterPage *self)
{
  self->threshold = goop_filter_get_offset (self->filter) / goop_filter_get_sharpness (self->filter);
}

static void
on_filter_changed (DemoFilterPage *self, GParamSpec *property)
{
  if (self->linked && g_str_equal (property->name, "sharpness"))
    goop_filter_set_offset (self->filter,
                            MIN (self->threshold * goop_filter_get_sharpness (self->filter), 1000));

  remember_threshold (self);
}

static void
on_item_activated (DemoPage *self, GoopMenuItem *item)
{
  demo_page_show_toast (self, goop_menu_item_get_title (item));
}

static void
demo_filter_page_reset (DemoPage *page)
{
  DemoFilterPage *self = DEMO_FILTER_PAGE (page);

  goop_blob_field_remove_all (self->field);
  demo_stages_show_result (self->stages);
}

static double
demo_filter_page_pose (DemoPage *page)
{
  goop_menu_popup (DEMO_FILTER_PAGE (page)->menu);
  return 0.2;
}

static void
demo_filter_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DemoFilterPage *self = DEMO_FILTER_PAGE (object);

  if (id == PROP_LINKED)
    g_value_set_boolean (value, self->linked);
  else
    g_value_set_boolean (value, goop_filter_get_composite (self->filter) == GOOP_COMPOSITE_ATOP);
}

static void
demo_filter_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoFilterPage *self = DEMO_FILTER_PAGE (object);

  if (id == PROP_LINKED)
    self->linked = g_value_get_boolean (value);
  else
    goop_filter_set_composite (self->filter,
                               g_value_get_boolean (value) ? GOOP_COMPOSITE_ATOP : GOOP_COMPOSITE_NONE);
}

static void
demo_filter_page_class_init (DemoFilterPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
    [PROP_LINKED] = g_param_spec_boolean ("linked", NULL, NULL, TRUE, flags),
    [PROP_KEEP_COLORS] = g_param_spec_boolean ("keep-colors", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = demo_filter_page_get_property;
  object_class->set_property = demo_filter_page_set_property;
  g_object_class_install_properties (object_class, N_PROPS, props);

  DEMO_PAGE_CLASS (klass)->reset = demo_filter_page_reset;
  DEMO_PAGE_CLASS (klass)->pose = demo_filter_page_pose;

  g_type_ensure (DEMO_TYPE_STAGES);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/filter/demo-filter-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoFilterPage, filter);
  gtk_widget_class_bind_template_child (widget_class, DemoFilterPage, field);
  gtk_widget_class_bind_template_child (widget_class, DemoFilterPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DemoFilterPage, stages);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_item_activated);
}

static void
demo_filter_page_init (DemoFilterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->linked = TRUE;
  remember_threshold (self);
  demo_stages_connect (self->stages, self->filter, self->field);
}
