/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "scenes.h"

#define BLUE 0.184F, 0.643F, 0.949F, 1
#define VIOLET 0.651F, 0.349F, 0.941F, 1
#define PINK 0.949F, 0.314F, 0.620F, 1
#define AMBER 1.0F, 0.714F, 0.243F, 1

typedef struct
{
  double x, y, radius;
  GdkRGBA color;
} Disc;

/* The gaps differ, so that each setting bridges a different number of them. */
static const Disc discs[] = {
  { -54, 36, 44, { BLUE } },
  { 6, -24, 36, { VIOLET } },
  { 70, -52, 26, { PINK } },
  { 62, 56, 20, { AMBER } },
};
static const graphene_rect_t disc_bounds = { { -98, -78 }, { 194, 158 } };

static GoopCanvas *
begin_canvas (GtkDrawingArea *area, GoopFilter *filter, const graphene_rect_t *bounds)
{
  GoopCanvas *canvas = goop_canvas_new (filter);

  g_assert_true (goop_canvas_begin (canvas, bounds->origin.x, bounds->origin.y, bounds->size.width,
                                    bounds->size.height, gtk_widget_get_scale_factor (GTK_WIDGET (area)),
                                    NULL));
  return canvas;
}

static void
add_discs (GoopCanvas *canvas, const Disc *list, gsize n_discs)
{
  for (const Disc *disc = list; disc < list + n_discs; disc++)
    {
      goop_canvas_set_color (canvas, disc->color.red, disc->color.green, disc->color.blue, disc->color.alpha);
      goop_canvas_add_disc (canvas, disc->x, disc->y, disc->radius);
    }
}

static void
stroke_guide (cairo_t *cr, double opacity)
{
  cairo_set_source_rgba (cr, 1, 1, 1, opacity);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, (double[]){ 3, 3 }, 2, 0);
  cairo_stroke (cr);
}

/* The goo, under the outlines of the discs that it came from, or of the region that padding leaves it. */
static void
draw_tuning (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer filter)
{
  g_autoptr (GoopCanvas) canvas = begin_canvas (area, filter, &disc_bounds);
  double padding = goop_filter_get_padding (filter);

  cairo_translate (cr, width / 2.0, height / 2.0);
  add_discs (canvas, discs, G_N_ELEMENTS (discs));
  g_assert_true (goop_canvas_paint (canvas, cr, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, discs[i].x, discs[i].y, discs[i].radius, 0, 2 * G_PI);
    }
  stroke_guide (cr, 0.4);

  if (padding >= 0)
    {
      graphene_rect_t region;

      graphene_rect_inset_r (&disc_bounds, (float) -padding - 0.5F, (float) -padding - 0.5F, &region);
      cairo_rectangle (cr, region.origin.x, region.origin.y, region.size.width, region.size.height);
      stroke_guide (cr, 0.7);
    }
}

static GtkWidget *
create_area (GtkDrawingAreaDrawFunc draw, gpointer object)
{
  GtkWidget *area = gtk_drawing_area_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, object, object ? g_object_unref : NULL);
  return area;
}

typedef struct
{
  const char *caption;
  double sigma, sharpness, offset, padding;
} Tuning;

static void
open_tuning (const Tuning tunings[4])
{
  GtkWidget *strip = studio_strip_new ();

  for (const Tuning *tuning = tunings; tuning < tunings + 4; tuning++)
    {
      GoopFilter *filter =
          g_object_new (GOOP_TYPE_FILTER, "sigma", tuning->sigma, "sharpness", tuning->sharpness, "offset",
                        tuning->offset, "padding", tuning->padding, NULL);

      studio_strip_append (strip, create_area (draw_tuning, filter), tuning->caption);
    }

  studio_open (strip, "night", 1000, 268);
}

void
scene_tuning_sigma (void)
{
  open_tuning ((Tuning[]){
      { "sigma <b>2</b>", 2, 20, 9, -1 },
      { "sigma <b>6</b>", 6, 20, 9, -1 },
      { "sigma <b>12</b>, the default", 12, 20, 9, -1 },
      { "sigma <b>20</b>", 20, 20, 9, -1 },
  });
}

void
scene_tuning_sharpness (void)
{
  open_tuning ((Tuning[]){
      { "sharpness <b>2</b>, offset 0.45", 12, 2, 0.45, -1 },
      { "sharpness <b>6</b>, offset 2.35", 12, 6, 2.35, -1 },
      { "sharpness <b>20</b>, offset 9", 12, 20, 9, -1 },
      { "sharpness <b>80</b>, offset 37.5", 12, 80, 37.5, -1 },
  });
}

void
scene_tuning_offset (void)
{
  open_tuning ((Tuning[]){
      { "offset <b>3</b>", 12, 20, 3, -1 },
      { "offset <b>6</b>", 12, 20, 6, -1 },
      { "offset <b>9</b>, the default", 12, 20, 9, -1 },
      { "offset <b>13</b>", 12, 20, 13, -1 },
  });
}

void
scene_tuning_padding (void)
{
  open_tuning ((Tuning[]){
      { "padding <b>0</b>", 12, 20, 3, 0 },
      { "padding <b>4</b>", 12, 20, 3, 4 },
      { "padding <b>16</b>", 12, 20, 3, 16 },
      { "<b>automatic</b>, the default", 12, 20, 3, -1 },
  });
}

static void
draw_canvas (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const Disc drops[] = {
    { 150, 124, 62, { BLUE } },
    { 476, 132, 48, { PINK } },
    { 548, 84, 30, { AMBER } },
  };
  g_autoptr (GoopCanvas) canvas = begin_canvas (area, NULL, &GRAPHENE_RECT_INIT (0, 0, width, height));

  goop_canvas_set_color (canvas, VIOLET);
  goop_canvas_add_pill (canvas, 250, 104, 392, 104, 34);
  add_discs (canvas, drops, G_N_ELEMENTS (drops));
  g_assert_true (goop_canvas_paint (canvas, cr, NULL));
}

void
scene_canvas (void)
{
  studio_open (create_area (draw_canvas, NULL), "night", 668, 240);
}

static void
draw_metaballs (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer renderer)
{
  static const float balls[] = { 78, 112, 36, 150, 80, 28, 172, 136, 16 };
  static const GdkRGBA colors[] = { { BLUE }, { VIOLET }, { PINK } };
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  g_assert_true (goop_metaball_renderer_render (renderer, surface, balls, G_N_ELEMENTS (balls), colors,
                                                G_N_ELEMENTS (colors), NULL));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (surface);
}

void
scene_metaball_styles (void)
{
  g_autoptr (GEnumClass) styles = g_type_class_ref (GOOP_TYPE_METABALL_STYLE);
  GtkWidget *strip = studio_strip_new ();

  for (const GEnumValue *style = styles->values; style->value_nick; style++)
    studio_strip_append (
        strip,
        create_area (draw_metaballs, g_object_new (GOOP_TYPE_METABALL_RENDERER, "style", style->value, NULL)),
        style->value_nick);

  studio_open (strip, "night", 744, 250);
}
