/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"

#include <math.h>

G_DECLARE_FINAL_TYPE (DemoSketchPage, demo_sketch_page, DEMO, SKETCH_PAGE, DemoPage)

typedef struct
{
  GdkRGBA color;
  double width;
  GArray *points;
} Stroke;

struct _DemoSketchPage
{
  DemoPage parent_instance;

  GoopContextMenu *menu;
  GtkWidget *pad;
  GActionGroup *actions;
  GArray *strokes;
  bool is_drawing;
};

G_DEFINE_FINAL_TYPE (DemoSketchPage, demo_sketch_page, DEMO_TYPE_PAGE)

static void
clear_stroke (gpointer stroke)
{
  g_array_unref (((Stroke *) stroke)->points);
}

static void
keep_strokes (DemoSketchPage *self, guint count)
{
  GAction *undo = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "undo");

  g_array_set_size (self->strokes, count);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (undo), count > 0);
  gtk_widget_queue_draw (self->pad);
}

static void
add_point (DemoSketchPage *self, double x, double y)
{
  g_array_append_vals (g_array_index (self->strokes, Stroke, self->strokes->len - 1).points,
                       &GRAPHENE_POINT_INIT (x, y), 1);
  gtk_widget_queue_draw (self->pad);
}

static void
begin_stroke (DemoSketchPage *self, double x, double y)
{
  g_autoptr (GVariant) color = g_action_group_get_action_state (self->actions, "color");
  g_autoptr (GVariant) width = g_action_group_get_action_state (self->actions, "width");
  Stroke stroke = { .width = g_ascii_strtod (g_variant_get_string (width, NULL), NULL),
                    .points = g_array_new (FALSE, FALSE, sizeof (graphene_point_t)) };

  gdk_rgba_parse (&stroke.color, g_variant_get_string (color, NULL));
  g_array_append_val (self->strokes, stroke);
  keep_strokes (self, self->strokes->len);
  add_point (self, x, y);
}

static void
on_drag_begin (DemoSketchPage *self, double x, double y)
{
  gtk_widget_grab_focus (self->pad);
  self->is_drawing = true;
  begin_stroke (self, x, y);
}

static void
on_drag_update (DemoSketchPage *self, double right, double down, GtkGestureDrag *gesture)
{
  double x, y;

  if (self->is_drawing && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    add_point (self, x + right, y + down);
}

static void
on_drag_end (DemoSketchPage *self)
{
  self->is_drawing = false;
}

/* A finger that holds still for the menu has not meant to draw. */
static void
on_opening (DemoSketchPage *self)
{
  if (self->is_drawing)
    keep_strokes (self, self->strokes->len - 1);
  self->is_drawing = false;
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DemoSketchPage *self = data;

  self->is_drawing = false;
  keep_strokes (self, self->strokes->len - 1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  DemoSketchPage *self = data;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = 0; i < self->strokes->len; i++)
    {
      const Stroke *stroke = &g_array_index (self->strokes, Stroke, i);
      const graphene_point_t *points = &g_array_index (stroke->points, graphene_point_t, 0);

      cairo_move_to (cr, points[0].x, points[0].y);
      for (guint n = 0; n < stroke->points->len; n++)
        cairo_line_to (cr, points[n].x, points[n].y);

      gdk_cairo_set_source_rgba (cr, &stroke->color);
      cairo_set_line_width (cr, stroke->width);
      cairo_stroke (cr);
    }
}

static void
demo_sketch_page_reset (DemoPage *page)
{
  DEMO_SKETCH_PAGE (page)->is_drawing = false;
  keep_strokes (DEMO_SKETCH_PAGE (page), 0);
}

static double
demo_sketch_page_pose (DemoPage *page)
{
  DemoSketchPage *self = DEMO_SKETCH_PAGE (page);
  double width = gtk_widget_get_width (self->pad);
  double height = gtk_widget_get_height (self->pad);

  begin_stroke (self, 0.1 * width, 0.8 * height);
  for (int step = 1; step <= 80; step++)
    add_point (self, (0.1 + step / 100.0) * width, (0.8 + 0.07 * sin (step / 5.0)) * height);

  goop_context_menu_popup_at (self->menu, width / 2, 0.4 * height);
  return 0.6;
}

static void
demo_sketch_page_finalize (GObject *object)
{
  g_array_unref (DEMO_SKETCH_PAGE (object)->strokes);

  G_OBJECT_CLASS (demo_sketch_page_parent_class)->finalize (object);
}

static void
demo_sketch_page_class_init (DemoSketchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = demo_sketch_page_finalize;
  DEMO_PAGE_CLASS (klass)->reset = demo_sketch_page_reset;
  DEMO_PAGE_CLASS (klass)->pose = demo_sketch_page_pose;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/sketch/demo-sketch-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoSketchPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DemoSketchPage, pad);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_opening);
}

static void
demo_sketch_page_init (DemoSketchPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "color", .parameter_type = "s", .state = "'#e62d7c'" },
    { .name = "width", .parameter_type = "s", .state = "'10'" },
    { .name = "undo", .activate = on_undo },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = demo_page_add_actions (DEMO_PAGE (self), "sketch", entries, G_N_ELEMENTS (entries));

  self->strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  g_array_set_clear_func (self->strokes, clear_stroke);
  keep_strokes (self, 0);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->pad), draw, self, NULL);
}
