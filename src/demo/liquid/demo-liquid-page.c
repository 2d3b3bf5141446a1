/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"

G_DECLARE_FINAL_TYPE (DemoLiquidPage, demo_liquid_page, DEMO, LIQUID_PAGE, DemoPage)

/* In the order of the choices in the template. */
static const struct
{
  const char *body, *meniscus;
} palettes[] = {
  { NULL, NULL },           { "#fdb321", "#ffed8c" }, { "#5cd14a", "#d6ff80" },
  { "#f5471a", "#ffd140" }, { "#9454fa", "#ffaded" },
};

enum
{
  PROP_PALETTE = 1,
  PROP_HAS_OBSTACLES,
  N_PROPS,
};

struct _DemoLiquidPage
{
  DemoPage parent_instance;

  GoopLiquid *liquid;
  GVariant *obstacles;
  guint palette;
  gboolean greeted;
};

G_DEFINE_FINAL_TYPE (DemoLiquidPage, demo_liquid_page, DEMO_TYPE_PAGE)

static void
pour_on_obstacles (DemoLiquidPage *self)
{
  goop_liquid_pour (self->liquid, 0.488, 0, 2);
}

/* NULL gives NULL, which sets the renderer's default. */
static const GdkRGBA *
parse_color (const char *text, GdkRGBA *color)
{
  return text && gdk_rgba_parse (color, text) ? color : NULL;
}

static void
demo_liquid_page_map (GtkWidget *widget)
{
  DemoLiquidPage *self = DEMO_LIQUID_PAGE (widget);

  GTK_WIDGET_CLASS (demo_liquid_page_parent_class)->map (widget);

  if (!self->greeted)
    pour_on_obstacles (self);

  self->greeted = TRUE;
}

static void
demo_liquid_page_reset (DemoPage *page)
{
  DemoLiquidPage *self = DEMO_LIQUID_PAGE (page);

  goop_liquid_set_tilt (self->liquid, 0);
  goop_liquid_refill (self->liquid);
}

static double
demo_liquid_page_pose (DemoPage *page)
{
  pour_on_obstacles (DEMO_LIQUID_PAGE (page));
  return 1.6;
}

static void
demo_liquid_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DemoLiquidPage *self = DEMO_LIQUID_PAGE (object);

  if (id == PROP_PALETTE)
    g_value_set_uint (value, self->palette);
  else
    g_value_set_boolean (value, goop_liquid_get_obstacles (self->liquid) != NULL);
}

static void
demo_liquid_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoLiquidPage *self = DEMO_LIQUID_PAGE (object);

  if (id == PROP_PALETTE)
    {
      GoopLiquidRenderer *renderer = goop_liquid_get_renderer (self->liquid);
      GdkRGBA color;

      self->palette = g_value_get_uint (value);
      goop_liquid_renderer_set_color (renderer, parse_color (palettes[self->palette].body, &color));
      goop_liquid_renderer_set_meniscus_color (renderer,
                                               parse_color (palettes[self->palette].meniscus, &color));
    }
  else
    goop_liquid_set_obstacles (self->liquid, g_value_get_boolean (value) ? self->obstacles : NULL);
}

static void
demo_liquid_page_finalize (GObject *object)
{
  g_variant_unref (DEMO_LIQUID_PAGE (object)->obstacles);

  G_OBJECT_CLASS (demo_liquid_page_parent_class)->finalize (object);
}

static void
demo_liquid_page_class_init (DemoLiquidPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_PALETTE] = g_param_spec_uint ("palette", NULL, NULL, 0, G_N_ELEMENTS (palettes) - 1, 0, flags),
    [PROP_HAS_OBSTACLES] = g_param_spec_boolean ("has-obstacles", NULL, NULL, TRUE, flags),
  };

  object_class->get_property = demo_liquid_page_get_property;
  object_class->set_property = demo_liquid_page_set_property;
  object_class->finalize = demo_liquid_page_finalize;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  widget_class->map = demo_liquid_page_map;
  DEMO_PAGE_CLASS (klass)->reset = demo_liquid_page_reset;
  DEMO_PAGE_CLASS (klass)->pose = demo_liquid_page_pose;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/liquid/demo-liquid-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoLiquidPage, liquid);
}

static void
demo_liquid_page_init (DemoLiquidPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->obstacles = g_variant_ref (goop_liquid_get_obstacles (self->liquid));
}
