/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-canvas.h"

#include "goop-error.h"
#include "goop-filter-private.h"
#include "goop-i18n.h"
#include "goop-memory.h"
#include "goop-pipeline.h"
#include "goop-property.h"

#include <math.h>

/**
 * GoopCanvas:
 *
 * An offscreen surface on which a plain Cairo program can draw shapes that melt
 * together.
 *
 * ![Discs and a pill, melted together](images/canvas.png)
 *
 * Begin a frame with the bounds of the shapes, draw them, and paint the result:
 *
 * ```c
 * g_autoptr (GoopCanvas) canvas = goop_canvas_new (NULL);
 *
 * if (!goop_canvas_begin (canvas, 0, 0, 200, 100, 1, error))
 *   return FALSE;
 *
 * goop_canvas_set_color (canvas, 1, 0.3, 0.6, 1);
 * goop_canvas_add_disc (canvas, 55, 50, 42);
 * goop_canvas_add_disc (canvas, 140, 50, 36);
 *
 * return goop_canvas_paint (canvas, cr, error);
 * ```
 *
 * Keep the canvas from frame to frame: it reuses its memory. A frame of only
 * discs and pills is quickest, because the gaps between them are skipped.
 */

enum
{
  PROP_0,
  PROP_FILTER,
  N_PROPS
};

struct _GoopCanvas
{
  GObject parent_instance;

  GoopFilter *filter;
  GoopColor color;
  GoopPipeline *pipeline;
  GoopScratch pixels;

  /* The frame under way. */
  bool has_frame;
  GoopPixelSpace space;
  GoopRect bounds;
  GArray *shapes; /* GoopShape, counted from the frame's corner; they wait here until there is a context */

  /* Once a context has been asked for, the whole frame is one drawing. */
  cairo_surface_t *surface;
  cairo_t *context;
  GoopGrid drawing;
};

G_DEFINE_FINAL_TYPE (GoopCanvas, goop_canvas, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

/* A binding may still hold the context. Finishing the surface keeps that from drawing into the pixels. */
static void
end_frame (GoopCanvas *self)
{
  if (self->surface)
    cairo_surface_finish (self->surface);

  g_clear_pointer (&self->context, cairo_destroy);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_array_set_size (self->shapes, 0);
  self->has_frame = false;
}

/* The frame's bounds already include the padding, so the pipeline must not cut the goo off again. */
static void
set_up_pipeline (GoopCanvas *self)
{
  GoopPipelineSetup setup = {
    .space = { self->space.scale },
    .region = self->bounds,
    .visible = self->bounds,
    .is_filtered = true,
    .settings = *goop_filter_get_settings (self->filter),
  };

  setup.settings.padding = -1;
  goop_pipeline_set_up (self->pipeline, &setup);
}

static void
draw_shape (GoopCanvas *self, const GoopShape *shape)
{
  GoopPlacedShape placed;

  if (goop_shape_place (shape, &(GoopPixelSpace){ self->space.scale }, false, &placed))
    goop_shape_draw (&placed, &self->drawing, self->drawing.bounds);
}

static void
begin_drawing (GoopCanvas *self)
{
  if (self->context)
    return;

  if (goop_rect_get_area (self->drawing.bounds) > 0)
    goop_shapes_draw (NULL, 0, &self->drawing, 0);

  for (guint i = 0; i < self->shapes->len; i++)
    draw_shape (self, &g_array_index (self->shapes, GoopShape, i));

  self->surface = goop_pixel_space_create_surface (&self->space, &self->drawing);
  self->context = cairo_create (self->surface);
}

static bool
filter_frame (GoopCanvas *self, GError **error)
{
  set_up_pipeline (self);

  if (self->surface)
    cairo_surface_finish (self->surface);

  bool planned = self->surface
                     ? goop_pipeline_plan_drawing (self->pipeline, self->bounds, GOOP_EVERYWHERE, error)
                     : goop_pipeline_plan_shapes (self->pipeline, (GoopShape *) self->shapes->data,
                                                  self->shapes->len, error);

  /* A drawing has the size that it had when the frame began, so its pixels stay. */
  return planned && goop_pipeline_use_buffer (self->pipeline, &self->pixels, error) &&
         goop_pipeline_run (self->pipeline, error);
}

/* The next frame reuses the pixels. If `cr` only records, finishing the surface makes it copy them first. */
static void
paint_patch (GoopCanvas *self, const GoopPatch *patch, cairo_t *cr)
{
  GoopGrid result = goop_patch_get_result (patch);
  cairo_surface_t *surface = goop_pixel_space_create_surface (&self->space, &result);

  cairo_save (cr);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static void
goop_canvas_finalize (GObject *object)
{
  GoopCanvas *self = GOOP_CANVAS (object);

  end_frame (self);
  goop_scratch_clear (&self->pixels);
  goop_pipeline_free (self->pipeline);
  g_array_unref (self->shapes);
  g_clear_object (&self->filter);

  G_OBJECT_CLASS (goop_canvas_parent_class)->finalize (object);
}

static void
goop_canvas_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_FILTER)
    g_value_set_object (value, goop_canvas_get_filter (GOOP_CANVAS (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
goop_canvas_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_FILTER)
    goop_canvas_set_filter (GOOP_CANVAS (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
goop_canvas_class_init (GoopCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = goop_canvas_finalize;
  object_class->get_property = goop_canvas_get_property;
  object_class->set_property = goop_canvas_set_property;

  /**
   * GoopCanvas:filter:
   *
   * The filter. Setting `NULL` gives one with the default settings.
   */
  props[PROP_FILTER] =
      g_param_spec_object ("filter", NULL, NULL, GOOP_TYPE_FILTER, GOOP_PARAM_FLAGS | G_PARAM_CONSTRUCT);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
goop_canvas_init (GoopCanvas *self)
{
  self->color.alpha = 1;
  self->pipeline = goop_pipeline_new ();
  self->shapes = g_array_new (FALSE, FALSE, sizeof (GoopShape));
}

/**
 * goop_canvas_new:
 * @filter: (nullable): the filter, or `NULL` for the default settings
 *
 * Creates a canvas.
 *
 * Returns: (transfer full): the new canvas
 */
GoopCanvas *
goop_canvas_new (GoopFilter *filter)
{
  g_return_val_if_fail (filter == NULL || GOOP_IS_FILTER (filter), NULL);

  return g_object_new (GOOP_TYPE_CANVAS, "filter", filter, NULL);
}

/**
 * goop_canvas_get_filter:
 * @self: a canvas
 *
 * Gets [property@Canvas:filter].
 *
 * Returns: (transfer none): the filter
 */
GoopFilter *
goop_canvas_get_filter (GoopCanvas *self)
{
  g_return_val_if_fail (GOOP_IS_CANVAS (self), NULL);

  return self->filter;
}

/**
 * goop_canvas_set_filter:
 * @self: a canvas
 * @filter: (nullable): the filter, or `NULL` for the default settings
 *
 * Sets [property@Canvas:filter].
 */
void
goop_canvas_set_filter (GoopCanvas *self, GoopFilter *filter)
{
  g_return_if_fail (GOOP_IS_CANVAS (self));
  g_return_if_fail (filter == NULL || GOOP_IS_FILTER (filter));

  g_autoptr (GoopFilter) wanted = filter ? g_object_ref (filter) : goop_filter_new ();

  if (g_set_object (&self->filter, wanted))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FILTER]);
}

/**
 * goop_canvas_begin:
 * @self: a canvas
 * @x: the left of the shapes' bounds
 * @y: their top
 * @width: their width
 * @height: their height
 * @scale: the number of device pixels in a logical pixel
 * @error: return location for an error
 *
 * Begins an empty frame, and drops any that was not painted.
 *
 * The frame covers the bounds, plus [property@Filter:padding] on each side. It may
 * be up to 32767 device pixels a side.
 *
 * Returns: whether it succeeded
 */
gboolean
goop_canvas_begin (GoopCanvas *self,
                   double x,
                   double y,
                   double width,
                   double height,
                   double scale,
                   GError **error)
{
  g_return_val_if_fail (GOOP_IS_CANVAS (self), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  end_frame (self);

  if (!isfinite (x + y + width + height + scale) || width < 0 || height < 0 || scale < 1e-6)
    {
      g_set_error_literal (error, GOOP_ERROR, GOOP_ERROR_INVALID_VALUE,
                           _ ("The bounds must be finite and not negative in size, and the scale above 0"));
      return FALSE;
    }

  /* Counting from the pixel at the corner keeps far-away bounds within range. */
  double padding = goop_filter_settings_get_padding (goop_filter_get_settings (self->filter));

  self->space = (GoopPixelSpace){ scale, -floor ((x - padding) * scale), -floor ((y - padding) * scale) };
  self->bounds = goop_pixel_space_cover (&self->space, x - padding, y - padding, x + width + padding,
                                         y + height + padding);
  set_up_pipeline (self);

  /* Asking for the context cannot fail, so its pixels are reserved now. They cost nothing until they are touched. */
  if (!goop_pipeline_plan_drawing (self->pipeline, self->bounds, GOOP_EVERYWHERE, error) ||
      !goop_pipeline_use_buffer (self->pipeline, &self->pixels, error))
    return FALSE;

  self->drawing = goop_pipeline_get_drawing (self->pipeline);
  self->has_frame = true;
  return TRUE;
}

/**
 * goop_canvas_set_color:
 * @self: a canvas
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 * @alpha: from 0, clear, to 1, opaque
 *
 * Sets the colour of the discs and pills that follow. It is black at first.
 *
 * They are drawn as Cairo would draw them, and then filtered, which shrinks or
 * erases a translucent shape. For translucent goo, paint opaque shapes into a
 * group, and paint the group with `cairo_paint_with_alpha()`.
 */
void
goop_canvas_set_color (GoopCanvas *self, double red, double green, double blue, double alpha)
{
  g_return_if_fail (GOOP_IS_CANVAS (self));

  self->color = (GoopColor){ (float) red, (float) green, (float) blue, (float) alpha };
}

/**
 * goop_canvas_add_disc:
 * @self: a canvas with a frame under way
 * @x: the x of the centre
 * @y: the y of the centre
 * @radius: the radius
 *
 * Draws a disc, several times faster than Cairo would.
 *
 * The filter shrinks small discs: see [method@Filter.get_source_radius].
 */
void
goop_canvas_add_disc (GoopCanvas *self, double x, double y, double radius)
{
  goop_canvas_add_pill (self, x, y, x, y, radius);
}

/**
 * goop_canvas_add_pill:
 * @self: a canvas with a frame under way
 * @start_x: the x of the centre of one end
 * @start_y: its y
 * @end_x: the x of the centre of the other end
 * @end_y: its y
 * @radius: half the thickness
 *
 * Draws a line with round ends. It is left out if any of its numbers is not finite.
 *
 * The clip and the transform of [method@Canvas.get_context] do not apply.
 */
void
goop_canvas_add_pill (GoopCanvas *self,
                      double start_x,
                      double start_y,
                      double end_x,
                      double end_y,
                      double radius)
{
  g_return_if_fail (GOOP_IS_CANVAS (self));
  g_return_if_fail (self->has_frame);

  /* Floats lose nothing once the frame's corner is taken off. */
  double left = -self->space.offset_x / self->space.scale;
  double top = -self->space.offset_y / self->space.scale;
  GoopShape shape = { (float) (start_x - left), (float) (start_y - top), (float) (end_x - left),
                      (float) (end_y - top),    (float) radius,          self->color };

  if (!self->surface)
    {
      g_array_append_val (self->shapes, shape);
      return;
    }

  cairo_surface_flush (self->surface);
  draw_shape (self, &shape);
  cairo_surface_mark_dirty (self->surface);
}

/**
 * goop_canvas_get_context:
 * @self: a canvas with a frame under way
 *
 * Gets a context that draws anything else into the frame, in logical pixels.
 *
 * Returns: (transfer none): the context, which lasts until the frame is painted
 */
cairo_t *
goop_canvas_get_context (GoopCanvas *self)
{
  g_return_val_if_fail (GOOP_IS_CANVAS (self), NULL);
  g_return_val_if_fail (self->has_frame, NULL);

  begin_drawing (self);
  return self->context;
}

/**
 * goop_canvas_paint:
 * @self: a canvas with a frame under way
 * @cr: where to paint, in the same logical pixels
 * @error: return location for an error
 *
 * Filters the frame, paints it, and ends it.
 *
 * Returns: whether it succeeded; if not, nothing was painted
 */
gboolean
goop_canvas_paint (GoopCanvas *self, cairo_t *cr, GError **error)
{
  g_return_val_if_fail (GOOP_IS_CANVAS (self), FALSE);
  g_return_val_if_fail (self->has_frame && cr != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  cairo_status_t status =
      self->context && !cairo_status (cr) ? cairo_status (self->context) : cairo_status (cr);

  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE, _ ("Cairo could not draw: %s"),
                 cairo_status_to_string (status));

  /* With another operator, the clear pixels between the patches could change the target too. */
  if (cairo_get_operator (cr) != CAIRO_OPERATOR_OVER)
    begin_drawing (self);

  bool done = status == CAIRO_STATUS_SUCCESS && filter_frame (self, error);
  int n_patches;
  const GoopPatch *patches = goop_pipeline_get_patches (self->pipeline, &n_patches);

  for (int i = 0; done && i < n_patches; i++)
    paint_patch (self, &patches[i], cr);

  end_frame (self);
  return done;
}
