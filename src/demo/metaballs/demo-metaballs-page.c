/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-literal.h"
#include "demo-page.h"

#include <math.h>

G_DECLARE_FINAL_TYPE (DemoMetaballsPage, demo_metaballs_page, DEMO, METABALLS_PAGE, DemoPage)

static constexpr int MARGIN = 18;

/* Each is the index of a choice. */
enum
{
  PROP_COMPOSITION = 1,
  PROP_PALETTE,
  PROP_SHAPE,
  N_PROPS,
};

struct _DemoMetaballsPage
{
  DemoPage parent_instance;

  GoopMetaballs *metaballs;
  GoopMetaballRenderer *renderer;
  GtkWidget *screen;
  GtkWidget *welcome;
  GtkWidget *blend_control;
  GtkWidget *outline_control;
  guint choices[N_PROPS];
  guint cluster;
  GString *calls;
};

G_DEFINE_FINAL_TYPE (DemoMetaballsPage, demo_metaballs_page, DEMO_TYPE_PAGE)

/* The calls are written down for "Copy as", since no property holds a composition. */
static void
begin_composition (DemoMetaballsPage *self)
{
  goop_metaballs_clear (self->metaballs);
  self->cluster = goop_metaballs_add_cluster (self->metaballs, 0.5, 0.5);
  g_string_assign (self->calls, "GoopMetaballs *balls = GOOP_METABALLS (goo);\n"
                                "goop_metaballs_clear (balls);\n"
                                "guint cluster = goop_metaballs_add_cluster (balls, 0.5, 0.5);\n");
}

static void
add_ball (DemoMetaballsPage *self, double x, double y, double radius)
{
  double numbers[] = { x, y, radius };

  g_string_append (self->calls, "goop_metaballs_add_ball (balls, cluster, ");

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      numbers[i] = round (numbers[i] * 1e4) / 1e4;

      g_autofree char *text = demo_literal_number (numbers[i]);

      g_string_append_printf (self->calls, "%s, ", text);
    }

  g_string_append (self->calls, "NULL);\n");
  goop_metaballs_add_ball (self->metaballs, self->cluster, numbers[0], numbers[1], numbers[2], NULL);
}

static void
compose_welcome (DemoMetaballsPage *self)
{
  goop_metaballs_reset (self->metaballs);
  g_string_truncate (self->calls, 0);
}

/* The two balls are about as far apart as they can be and still join, so they keep joining and parting. */
static void
compose_pair (DemoMetaballsPage *self)
{
  begin_composition (self);
  add_ball (self, -0.16, 0.04, 0.15);
  add_ball (self, 0.2, -0.06, 0.12);
}

static void
compose_necklace (DemoMetaballsPage *self)
{
  const int n_beads = 14;

  begin_composition (self);

  for (int bead = 0; bead < n_beads; bead++)
    {
      double angle = 2 * G_PI * bead / n_beads;

      add_ball (self, 0.32 * sin (angle), -0.32 * cos (angle), bead % 2 ? 0.04 : 0.062);
    }
}

/* Seeds as in a sunflower. Every third is large enough to join those along its spiral. */
static void
compose_crowd (DemoMetaballsPage *self)
{
  const int n_seeds = 150;
  const double golden_angle = G_PI * (3 - sqrt (5));

  begin_composition (self);

  for (int seed = 0; seed < n_seeds; seed++)
    {
      double distance = 0.44 * sqrt ((seed + 0.5) / n_seeds);

      add_ball (self, distance * cos (seed * golden_angle), distance * sin (seed * golden_angle),
                seed % 3 ? 0.01 : 0.019);
    }
}

static void (*const compositions[]) (DemoMetaballsPage *self) = { compose_welcome, compose_pair,
                                                                  compose_necklace, compose_crowd };

/* The first is the widget's own, and the last leaves the colour to CSS. */
static const char *const *const palettes[] = {
  NULL,
  (const char *const[]){ "#7de2d1", "#22b8cf", "#2f80ed", "#4c4ddc", "#22b8cf", NULL },
  (const char *const[]){ "#ffc94d", "#ff8a3d", "#f5456c", "#b83dba", "#ff8a3d", NULL },
  (const char *const[]){ NULL },
};

/* Width over height. The first takes the whole stage. */
static const float shapes[] = { 0, 9 / 21.F, 1, 32 / 9.F };

static void
update_controls (DemoMetaballsPage *self)
{
  gtk_widget_set_sensitive (self->blend_control, goop_metaball_renderer_get_kernel (self->renderer) ==
                                                     GOOP_METABALL_KERNEL_INVERSE_SQUARE);
  gtk_widget_set_sensitive (self->outline_control,
                            goop_metaball_renderer_get_style (self->renderer) == GOOP_METABALL_STYLE_OUTLINE);

  /* With the product blend, goo covers the middle, where the title would be. */
  gtk_widget_set_visible (
      self->welcome, self->choices[PROP_COMPOSITION] == 0 &&
                         !(gtk_widget_get_sensitive (self->blend_control) &&
                           goop_metaball_renderer_get_blend (self->renderer) == GOOP_METABALL_BLEND_PRODUCT));
}

/* A GtkAspectFrame cannot be told to fill. */
static gboolean
place_screen (GtkOverlay *stage, GtkWidget *screen, GdkRectangle *place, DemoMetaballsPage *self)
{
  double shape = shapes[self->choices[PROP_SHAPE]];
  int width = gtk_widget_get_width (GTK_WIDGET (stage));
  int height = gtk_widget_get_height (GTK_WIDGET (stage));

  if (shape == 0)
    return FALSE;

  place->width = MAX ((int) MIN (width - 2 * MARGIN, (height - 2 * MARGIN) * shape), 0);
  place->height = (int) (place->width / shape);
  place->x = (width - place->width) / 2;
  place->y = (height - place->height) / 2;
  return TRUE;
}

static void
demo_metaballs_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, DEMO_METABALLS_PAGE (object)->choices[id]);
}

static void
demo_metaballs_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoMetaballsPage *self = DEMO_METABALLS_PAGE (object);
  guint choice = g_value_get_uint (value);

  self->choices[id] = choice;

  switch (id)
    {
    case PROP_COMPOSITION:
      compositions[choice](self);
      update_controls (self);
      break;
    case PROP_PALETTE:
      goop_metaballs_set_colors (self->metaballs, palettes[choice]);
      break;
    case PROP_SHAPE:
      demo_set_css_class (self->screen, "framed", choice > 0);
      gtk_widget_queue_allocate (gtk_widget_get_parent (self->screen));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
demo_metaballs_page_complete_example (DemoPage *page, DemoExample *example)
{
  example->code = DEMO_METABALLS_PAGE (page)->calls->str;
}

static void
demo_metaballs_page_finalize (GObject *object)
{
  g_string_free (DEMO_METABALLS_PAGE (object)->calls, TRUE);

  G_OBJECT_CLASS (demo_metaballs_page_parent_class)->finalize (object);
}

static GParamSpec *
create_choice (const char *name, guint n_choices)
{
  return g_param_spec_uint (name, NULL, NULL, 0, n_choices - 1, 0,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
}

static void
demo_metaballs_page_class_init (DemoMetaballsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = demo_metaballs_page_get_property;
  object_class->set_property = demo_metaballs_page_set_property;
  object_class->finalize = demo_metaballs_page_finalize;
  g_object_class_install_property (object_class, PROP_COMPOSITION,
                                   create_choice ("composition", G_N_ELEMENTS (compositions)));
  g_object_class_install_property (object_class, PROP_PALETTE,
                                   create_choice ("palette", G_N_ELEMENTS (palettes)));
  g_object_class_install_property (object_class, PROP_SHAPE, create_choice ("shape", G_N_ELEMENTS (shapes)));

  DEMO_PAGE_CLASS (klass)->complete_example = demo_metaballs_page_complete_example;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/goop/Demo/metaballs/demo-metaballs-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoMetaballsPage, metaballs);
  gtk_widget_class_bind_template_child (widget_class, DemoMetaballsPage, renderer);
  gtk_widget_class_bind_template_child (widget_class, DemoMetaballsPage, screen);
  gtk_widget_class_bind_template_child (widget_class, DemoMetaballsPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, DemoMetaballsPage, blend_control);
  gtk_widget_class_bind_template_child (widget_class, DemoMetaballsPage, outline_control);
  gtk_widget_class_bind_template_callback (widget_class, place_screen);
}

static void
demo_metaballs_page_init (DemoMetaballsPage *self)
{
  self->calls = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (self->renderer, "notify", G_CALLBACK (update_controls), self, G_CONNECT_SWAPPED);
  update_controls (self);
}
