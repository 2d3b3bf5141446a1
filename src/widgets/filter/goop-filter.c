/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-filter-private.h"

#include "goop-filter-apply.h"
#include "goop-property.h"
#include "goop-rgba.h"

#include <math.h>
#include <stdatomic.h>

/**
 * GoopFilter:
 *
 * Melts the shapes of a picture together, and holds the settings for doing so.
 *
 * The filter blurs the picture, and then makes a new edge by replacing the alpha
 * with `clamp (sharpness * alpha - offset)`. That step is called the cut. Finally
 * it draws the original shapes on top. No channel of the result is further than
 * `max (3, 0.15 * sharpness) / 255` from exact arithmetic.
 *
 * ![Discs at four sigmas](images/tuning-sigma.png)
 *
 * ```c
 * g_autoptr (GoopFilter) filter = goop_filter_new ();
 *
 * goop_filter_set_sigma (filter, 8);
 * if (!goop_filter_apply (filter, surface, surface, &error))
 *   g_printerr ("%s\n", error->message);
 * ```
 *
 * A filter needs no display. Several widgets may share one, and redraw when it
 * changes. Any number of threads may apply filters at once, so long as none
 * changes a filter that another is using.
 */

enum
{
  PROP_0,
  PROP_SIGMA,
  PROP_SHARPNESS,
  PROP_OFFSET,
  PROP_CRISP,
  PROP_PADDING,
  PROP_COMPOSITE,
  PROP_COLOR_SPACE,
  PROP_OUTLINE_WIDTH,
  PROP_OUTLINE_COLOR,
  N_PROPS
};

struct _GoopFilter
{
  GObject parent_instance;

  GoopFilterSettings settings;
  GdkRGBA outline_color; /* the same as in the settings */
  bool crisp;
  atomic_bool was_applied;
};

G_DEFINE_FINAL_TYPE (GoopFilter, goop_filter, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

/* Returns whether it changed. */
static bool
set_number (GoopFilter *self, guint prop_id, double *field, double value)
{
  if (!goop_property_store_double (props[prop_id], field, value))
    return false;

  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
  return true;
}

/* An edge fades over 2.5 * sigma / sharpness pixels, which this makes 1.25. A sharpness of 1 keeps the edge that the
 * shapes were drawn with. */
static void
fit_cut_to_sigma (GoopFilter *self)
{
  double sharpness = MAX (2 * self->settings.sigma, 1);

  set_number (self, PROP_SHARPNESS, &self->settings.sharpness, sharpness);
  set_number (self, PROP_OFFSET, &self->settings.offset, (sharpness - 1) / 2);
}

static void
set_cut_by_hand (GoopFilter *self, guint prop_id, double *field, double value)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (set_number (self, prop_id, field, value))
    goop_filter_set_crisp (self, FALSE);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
goop_filter_finalize (GObject *object)
{
  if (GOOP_FILTER (object)->was_applied)
    goop_filter_drop_scratch ();

  G_OBJECT_CLASS (goop_filter_parent_class)->finalize (object);
}

static void
goop_filter_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  GoopFilter *self = GOOP_FILTER (object);

  switch (prop_id)
    {
    case PROP_SIGMA:
      g_value_set_double (value, goop_filter_get_sigma (self));
      break;
    case PROP_SHARPNESS:
      g_value_set_double (value, goop_filter_get_sharpness (self));
      break;
    case PROP_OFFSET:
      g_value_set_double (value, goop_filter_get_offset (self));
      break;
    case PROP_CRISP:
      g_value_set_boolean (value, goop_filter_get_crisp (self));
      break;
    case PROP_PADDING:
      g_value_set_double (value, goop_filter_get_padding (self));
      break;
    case PROP_COMPOSITE:
      g_value_set_enum (value, goop_filter_get_composite (self));
      break;
    case PROP_COLOR_SPACE:
      g_value_set_enum (value, goop_filter_get_color_space (self));
      break;
    case PROP_OUTLINE_WIDTH:
      g_value_set_double (value, goop_filter_get_outline_width (self));
      break;
    case PROP_OUTLINE_COLOR:
      g_value_set_boxed (value, goop_filter_get_outline_color (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
goop_filter_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  GoopFilter *self = GOOP_FILTER (object);

  switch (prop_id)
    {
    case PROP_SIGMA:
      goop_filter_set_sigma (self, g_value_get_double (value));
      break;
    case PROP_SHARPNESS:
      goop_filter_set_sharpness (self, g_value_get_double (value));
      break;
    case PROP_OFFSET:
      goop_filter_set_offset (self, g_value_get_double (value));
      break;
    case PROP_CRISP:
      goop_filter_set_crisp (self, g_value_get_boolean (value));
      break;
    case PROP_PADDING:
      goop_filter_set_padding (self, g_value_get_double (value));
      break;
    case PROP_COMPOSITE:
      goop_filter_set_composite (self, g_value_get_enum (value));
      break;
    case PROP_COLOR_SPACE:
      goop_filter_set_color_space (self, g_value_get_enum (value));
      break;
    case PROP_OUTLINE_WIDTH:
      goop_filter_set_outline_width (self, g_value_get_double (value));
      break;
    case PROP_OUTLINE_COLOR:
      goop_filter_set_outline_color (self, g_value_get_boxed (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
goop_filter_class_init (GoopFilterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = GOOP_PARAM_FLAGS;
  const GoopFilterSettings defaults = GOOP_DEFAULT_FILTER_SETTINGS;

  object_class->finalize = goop_filter_finalize;
  object_class->get_property = goop_filter_get_property;
  object_class->set_property = goop_filter_set_property;

  /**
   * GoopFilter:sigma:
   *
   * The standard deviation of the blur, in logical pixels.
   *
   * Shapes join across a gap of about one sigma. With 0 there is no blur, but the
   * cut still applies.
   */
  props[PROP_SIGMA] = g_param_spec_double ("sigma", NULL, NULL, 0, GOOP_MAX_SIGMA, defaults.sigma, flags);

  /**
   * GoopFilter:sharpness:
   *
   * How hard the edge of the goo is.
   *
   * The edge fades over about `2.5 * sigma / sharpness` pixels. A sharpness near 4
   * gives a soft glow.
   */
  props[PROP_SHARPNESS] =
      g_param_spec_double ("sharpness", NULL, NULL, 0, GOOP_MAX_SHARPNESS, defaults.sharpness, flags);

  /**
   * GoopFilter:offset:
   *
   * How much the filter takes away from the blurred shapes.
   *
   * A straight edge stays in place when the offset is `(sharpness - 1) / 2`. A
   * smaller offset makes the goo thicker, so shapes join sooner.
   */
  props[PROP_OFFSET] = g_param_spec_double ("offset", NULL, NULL, 0, GOOP_MAX_OFFSET, defaults.offset, flags);

  /**
   * GoopFilter:crisp:
   *
   * Whether [property@Filter:sharpness] and [property@Filter:offset] follow
   * [property@Filter:sigma], so that the edge is neither jagged nor blurred.
   *
   * The edge then fades over 1.25 pixels, and a straight one stays in place.
   * Changing the sharpness or the offset turns this off.
   */
  props[PROP_CRISP] = g_param_spec_boolean ("crisp", NULL, NULL, FALSE, flags);

  /**
   * GoopFilter:padding:
   *
   * The space for goo around the shapes' bounds, in logical pixels.
   *
   * Goo beyond it is sliced off. A negative value gives as much as the goo needs.
   * [method@Filter.apply] ignores it.
   */
  props[PROP_PADDING] =
      g_param_spec_double ("padding", NULL, NULL, -1, GOOP_MAX_PADDING, defaults.padding, flags);

  /**
   * GoopFilter:composite:
   *
   * How the original shapes are drawn on top of the goo.
   */
  props[PROP_COMPOSITE] =
      g_param_spec_enum ("composite", NULL, NULL, GOOP_TYPE_COMPOSITE, defaults.composite, flags);

  /**
   * GoopFilter:color-space:
   *
   * The space in which colours mix.
   */
  props[PROP_COLOR_SPACE] =
      g_param_spec_enum ("color-space", NULL, NULL, GOOP_TYPE_COLOR_SPACE, defaults.color_space, flags);

  /**
   * GoopFilter:outline-width:
   *
   * The width of a line along the edge of the goo, in logical pixels.
   *
   * With 0 there is none. The line is found from the blur, so it needs a sigma of
   * at least half its width.
   */
  props[PROP_OUTLINE_WIDTH] = g_param_spec_double ("outline-width", NULL, NULL, 0, GOOP_MAX_OUTLINE_WIDTH,
                                                   defaults.outline_width, flags);

  /**
   * GoopFilter:outline-color:
   *
   * The colour of the outline. Setting `NULL` gives the default, which is black.
   */
  props[PROP_OUTLINE_COLOR] = g_param_spec_boxed ("outline-color", NULL, NULL, GDK_TYPE_RGBA, flags);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
goop_filter_init (GoopFilter *self)
{
  self->settings = GOOP_DEFAULT_FILTER_SETTINGS;
  self->outline_color = goop_color_to_rgba (self->settings.outline_color);
}

const GoopFilterSettings *
goop_filter_get_settings (GoopFilter *self)
{
  return &self->settings;
}

/**
 * goop_filter_new:
 *
 * Creates a filter with the default settings.
 *
 * Returns: (transfer full): the new filter
 */
GoopFilter *
goop_filter_new (void)
{
  return g_object_new (GOOP_TYPE_FILTER, NULL);
}

/**
 * goop_filter_copy:
 * @self: a filter
 *
 * Creates a filter with the same settings.
 *
 * Returns: (transfer full): the copy
 */
GoopFilter *
goop_filter_copy (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), NULL);

  GoopFilter *copy = goop_filter_new ();

  copy->outline_color = self->outline_color;
  copy->crisp = self->crisp;
  copy->settings = self->settings;
  return copy;
}

/**
 * goop_filter_get_sigma:
 * @self: a filter
 *
 * Gets [property@Filter:sigma].
 *
 * Returns: the standard deviation of the blur
 */
double
goop_filter_get_sigma (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), 0);

  return self->settings.sigma;
}

/**
 * goop_filter_set_sigma:
 * @self: a filter
 * @sigma: from 0 to 500
 *
 * Sets [property@Filter:sigma].
 */
void
goop_filter_set_sigma (GoopFilter *self, double sigma)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  g_object_freeze_notify (G_OBJECT (self));
  if (set_number (self, PROP_SIGMA, &self->settings.sigma, sigma) && self->crisp)
    fit_cut_to_sigma (self);
  g_object_thaw_notify (G_OBJECT (self));
}

/**
 * goop_filter_get_sharpness:
 * @self: a filter
 *
 * Gets [property@Filter:sharpness].
 *
 * Returns: how hard the edge is
 */
double
goop_filter_get_sharpness (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), 0);

  return self->settings.sharpness;
}

/**
 * goop_filter_set_sharpness:
 * @self: a filter
 * @sharpness: from 0 to 1000
 *
 * Sets [property@Filter:sharpness].
 */
void
goop_filter_set_sharpness (GoopFilter *self, double sharpness)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  set_cut_by_hand (self, PROP_SHARPNESS, &self->settings.sharpness, sharpness);
}

/**
 * goop_filter_get_offset:
 * @self: a filter
 *
 * Gets [property@Filter:offset].
 *
 * Returns: how much the cut takes away
 */
double
goop_filter_get_offset (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), 0);

  return self->settings.offset;
}

/**
 * goop_filter_set_offset:
 * @self: a filter
 * @offset: from 0 to 1000
 *
 * Sets [property@Filter:offset].
 */
void
goop_filter_set_offset (GoopFilter *self, double offset)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  set_cut_by_hand (self, PROP_OFFSET, &self->settings.offset, offset);
}

/**
 * goop_filter_get_crisp:
 * @self: a filter
 *
 * Gets [property@Filter:crisp].
 *
 * Returns: whether the sharpness and the offset follow the sigma
 */
gboolean
goop_filter_get_crisp (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), FALSE);

  return self->crisp;
}

/**
 * goop_filter_set_crisp:
 * @self: a filter
 * @crisp: whether the sharpness and the offset follow the sigma
 *
 * Sets [property@Filter:crisp].
 */
void
goop_filter_set_crisp (GoopFilter *self, gboolean crisp)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  if (self->crisp == !!crisp)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  self->crisp = crisp;
  if (crisp)
    fit_cut_to_sigma (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CRISP]);
  g_object_thaw_notify (G_OBJECT (self));
}

/**
 * goop_filter_set_crisp_sigma:
 * @self: a filter
 * @sigma: from 0 to 500
 *
 * Sets [property@Filter:sigma], and turns [property@Filter:crisp] on.
 */
void
goop_filter_set_crisp_sigma (GoopFilter *self, double sigma)
{
  g_return_if_fail (GOOP_IS_FILTER (self));
  g_return_if_fail (sigma >= 0 && sigma <= GOOP_MAX_SIGMA);

  g_object_freeze_notify (G_OBJECT (self));
  goop_filter_set_sigma (self, sigma);
  goop_filter_set_crisp (self, TRUE);
  g_object_thaw_notify (G_OBJECT (self));
}

/**
 * goop_filter_get_padding:
 * @self: a filter
 *
 * Gets [property@Filter:padding].
 *
 * Returns: the space for goo around the shapes
 */
double
goop_filter_get_padding (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), 0);

  return self->settings.padding;
}

/**
 * goop_filter_set_padding:
 * @self: a filter
 * @padding: from 0 to 2000, or -1 for as much as the goo needs
 *
 * Sets [property@Filter:padding].
 */
void
goop_filter_set_padding (GoopFilter *self, double padding)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  set_number (self, PROP_PADDING, &self->settings.padding, padding);
}

/**
 * goop_filter_get_composite:
 * @self: a filter
 *
 * Gets [property@Filter:composite].
 *
 * Returns: how the original shapes are drawn on the goo
 */
GoopComposite
goop_filter_get_composite (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), GOOP_COMPOSITE_ATOP);

  return self->settings.composite;
}

/**
 * goop_filter_set_composite:
 * @self: a filter
 * @composite: how the original shapes are drawn on the goo
 *
 * Sets [property@Filter:composite].
 */
void
goop_filter_set_composite (GoopFilter *self, GoopComposite composite)
{
  g_return_if_fail (GOOP_IS_FILTER (self));
  g_return_if_fail ((guint) composite <= GOOP_COMPOSITE_NONE);

  if (self->settings.composite == composite)
    return;

  self->settings.composite = composite;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COMPOSITE]);
}

/**
 * goop_filter_get_color_space:
 * @self: a filter
 *
 * Gets [property@Filter:color-space].
 *
 * Returns: where colours mix
 */
GoopColorSpace
goop_filter_get_color_space (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), GOOP_COLOR_SPACE_SRGB);

  return self->settings.color_space;
}

/**
 * goop_filter_set_color_space:
 * @self: a filter
 * @color_space: where colours mix
 *
 * Sets [property@Filter:color-space].
 */
void
goop_filter_set_color_space (GoopFilter *self, GoopColorSpace color_space)
{
  g_return_if_fail (GOOP_IS_FILTER (self));
  g_return_if_fail ((guint) color_space <= GOOP_COLOR_SPACE_LINEAR_RGB);

  if (self->settings.color_space == color_space)
    return;

  self->settings.color_space = color_space;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COLOR_SPACE]);
}

/**
 * goop_filter_get_outline_width:
 * @self: a filter
 *
 * Gets [property@Filter:outline-width].
 *
 * Returns: the width of the outline
 */
double
goop_filter_get_outline_width (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), 0);

  return self->settings.outline_width;
}

/**
 * goop_filter_set_outline_width:
 * @self: a filter
 * @outline_width: from 0, for none, to 100
 *
 * Sets [property@Filter:outline-width].
 */
void
goop_filter_set_outline_width (GoopFilter *self, double outline_width)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  set_number (self, PROP_OUTLINE_WIDTH, &self->settings.outline_width, outline_width);
}

/**
 * goop_filter_get_outline_color:
 * @self: a filter
 *
 * Gets [property@Filter:outline-color].
 *
 * Returns: (transfer none): the colour of the outline
 */
const GdkRGBA *
goop_filter_get_outline_color (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), NULL);

  return &self->outline_color;
}

/**
 * goop_filter_set_outline_color:
 * @self: a filter
 * @outline_color: (nullable): the colour, or `NULL` for black
 *
 * Sets [property@Filter:outline-color].
 */
void
goop_filter_set_outline_color (GoopFilter *self, const GdkRGBA *outline_color)
{
  g_return_if_fail (GOOP_IS_FILTER (self));

  GdkRGBA default_color = goop_color_to_rgba (GOOP_DEFAULT_FILTER_SETTINGS.outline_color);

  if (!goop_property_store_rgba (&self->outline_color, outline_color, &default_color))
    return;

  self->settings.outline_color = goop_color_from_rgba (&self->outline_color);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OUTLINE_COLOR]);
}

/**
 * goop_filter_get_reach:
 * @self: a filter
 *
 * Finds how far the goo and its outline can reach beyond the shapes' bounds.
 *
 * Returns: the reach in logical pixels, 0 or more
 */
double
goop_filter_get_reach (GoopFilter *self)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), 0);

  return goop_filter_settings_get_reach (&self->settings);
}

/**
 * goop_filter_get_source_radius:
 * @self: a filter
 * @radius: the radius wanted, in logical pixels
 *
 * Finds the radius at which to draw a lone disc for it to come out at @radius.
 *
 * The filter shrinks small discs. For a @radius of 0, this returns the radius below
 * which a disc vanishes.
 *
 * Returns: the radius to draw, in logical pixels
 */
double
goop_filter_get_source_radius (GoopFilter *self, double radius)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), radius);
  g_return_val_if_fail (radius >= 0 && isfinite (radius), 0);

  return goop_filter_settings_get_source_radius (&self->settings, radius);
}

/**
 * goop_filter_apply:
 * @self: a filter
 * @source: an ARGB32 image surface
 * @destination: an ARGB32 image surface of the same size, which may be @source
 * @error: return location for an error
 *
 * Replaces every pixel of @destination with the filtered @source.
 *
 * The whole surface is filtered, and everything outside it counts as transparent
 * black. Lengths are multiplied by the device scale of @source.
 *
 * It takes at most twice the picture's size plus 1 MB of scratch memory, which
 * is kept for the next call until the filter is finalized.
 *
 * Returns: whether it succeeded; if not, @destination is as it was
 */
gboolean
goop_filter_apply (GoopFilter *self, cairo_surface_t *source, cairo_surface_t *destination, GError **error)
{
  g_return_val_if_fail (GOOP_IS_FILTER (self), FALSE);
  g_return_val_if_fail (source != NULL && destination != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  self->was_applied = true;
  return goop_filter_settings_apply (&self->settings, source, destination, error);
}
