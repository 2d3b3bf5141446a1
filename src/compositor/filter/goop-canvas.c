/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-canvas.h"

#include "goop-error.h"
#include "goop-filter-run.h"
#include "goop-i18n.h"
#include "goop-property.h"
#include "goop-shape.h"

#include <math.h>

/**
 * GoopCanvas:
 *
 * An offscreen surface that gives a plain Cairo program goo.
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
 * Keep the canvas from frame to frame: it reuses its memory.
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
  GoopScratch pixels;
  GoopScratch scratch;

  /* The frame under way, if there is a surface. */
  cairo_surface_t *surface;
  cairo_t *context;
  GoopPixelSpace space;
  GoopGrid grid;
};

G_DEFINE_FINAL_TYPE (GoopCanvas, goop_canvas, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

/* Finishing cuts off a context that a binding still holds, and makes a recording surface take its own copy. */
static void
end_frame (GoopCanvas *self)
{
  if (self->surface)
    cairo_surface_finish (self->surface);

  g_clear_pointer (&self->context, cairo_destroy);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static void
goop_canvas_finalize (GObject *object)
{
  GoopCanvas *self = GOOP_CANVAS (object);

  end_frame (self);
  goop_scratch_clear (&self->pixels);
  goop_scratch_clear (&self->scratch);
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
 * @scale: device pixels in a logical one
 * @error: return location for an error
 *
 * Begins an empty frame, and drops any that was not painted.
 *
 * The frame is the bounds and [property@Filter:padding] around them. It may be
 * up to 32767 device pixels a side.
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
  GoopPixelSpace space = { scale, -floor ((x - padding) * scale), -floor ((y - padding) * scale) };
  GoopRect bounds =
      goop_pixel_space_cover (&space, x - padding, y - padding, x + width + padding, y + height + padding);

  if (bounds.width > GOOP_IMAGE_MAX_SIZE || bounds.height > GOOP_IMAGE_MAX_SIZE)
    {
      g_set_error (error, GOOP_ERROR, GOOP_ERROR_TOO_LARGE, _ ("A frame can be at most %d pixels a side"),
                   GOOP_IMAGE_MAX_SIZE);
      return FALSE;
    }

  if (!goop_scratch_reserve (&self->pixels, sizeof (uint32_t) * goop_rect_get_area (bounds), error))
    return FALSE;

  self->space = space;
  self->grid = goop_grid_for_pixels (self->pixels.data, bounds, (gssize) sizeof (uint32_t) * bounds.width);

  if (goop_rect_get_area (bounds) > 0)
    goop_shapes_draw (NULL, 0, &self->grid);

  self->surface = goop_pixel_space_create_surface (&space, &self->grid);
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
 * The cut shrinks small discs: see [method@Filter.get_source_radius].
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
 * Draws a line with round ends. One that is not finite is left out.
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
  g_return_if_fail (self->surface != NULL);

  /* Floats lose nothing once the frame's corner is taken off. */
  double left = -self->space.offset_x / self->space.scale;
  double top = -self->space.offset_y / self->space.scale;
  GoopShape shape = { (float) (start_x - left), (float) (start_y - top), (float) (end_x - left),
                      (float) (end_y - top),    (float) radius,          self->color };
  GoopPlacedShape placed;

  if (!goop_shape_place (&shape, &(GoopPixelSpace){ self->space.scale }, &placed))
    return;

  cairo_surface_flush (self->surface);
  goop_shape_draw (&placed, &self->grid, self->grid.bounds);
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
  g_return_val_if_fail (self->surface != NULL, NULL);

  if (!self->context)
    self->context = cairo_create (self->surface);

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
  g_return_val_if_fail (self->surface != NULL && cr != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  cairo_status_t status =
      self->context && !cairo_status (cr) ? cairo_status (self->context) : cairo_status (cr);

  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_SURFACE, _ ("Cairo could not draw: %s"),
                 cairo_status_to_string (status));

  cairo_surface_flush (self->surface);

  gboolean done = status == CAIRO_STATUS_SUCCESS &&
                  goop_filter_run (goop_filter_get_settings (self->filter), self->space.scale,
                                   self->space.scale, NULL, &self->grid, &self->grid, &self->scratch, error);

  if (done)
    {
      cairo_surface_mark_dirty (self->surface);
      cairo_save (cr);
      cairo_set_source_surface (cr, self->surface, 0, 0);
      cairo_paint (cr);
      cairo_restore (cr);
    }

  end_frame (self);
  return done;
}
