/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid-renderer.h"

#include "goop-error.h"
#include "goop-i18n.h"
#include "goop-liquid-look.h"
#include "goop-property.h"
#include "goop-rgba.h"

/**
 * GoopLiquidRenderer:
 *
 * Draws droplets as one liquid on a Cairo surface, with no display.
 *
 * ![A stream of blue liquid splashing over a round obstacle](images/liquid.png)
 *
 * The positions may come from any physics engine. Droplets that touch melt into a
 * smooth body, with a bright meniscus along its surface. The drawing time grows
 * with the number of droplets plus the number of pixels.
 *
 * ```c
 * const float positions[] = { 40, 50,   60, 50,   50, 33 };
 * g_autoptr (GoopLiquidRenderer) renderer = goop_liquid_renderer_new ();
 *
 * goop_liquid_renderer_set_radius (renderer, 10);
 *
 * if (!goop_liquid_renderer_render (renderer, surface,
 *                                   positions, G_N_ELEMENTS (positions),
 *                                   NULL, 0, &error))
 *   g_warning ("%s", error->message);
 * ```
 *
 * A renderer holds the colours and sizes but not the droplets, so several
 * [class@Goop.Liquid] widgets may share one. Use it from one thread at a time.
 */

static constexpr double LEAST_RADIUS = 0.5;
static constexpr int GREATEST_RADIUS = 200;
static constexpr int DEFAULT_RADIUS = 3;
static constexpr GdkRGBA DEFAULT_COLOR = { 0x21 / 255.F, 0x9e / 255.F, 0xf5 / 255.F, 1 };
static constexpr GdkRGBA DEFAULT_MENISCUS_COLOR = { 0x9e / 255.F, 0xed / 255.F, 1, 1 };
static constexpr double DEFAULT_MENISCUS_WIDTH = 0.5;

enum
{
  PROP_RADIUS = 1,
  PROP_COLOR,
  PROP_MENISCUS_COLOR,
  PROP_MENISCUS_WIDTH,
  N_PROPS,
};

struct _GoopLiquidRenderer
{
  GObject parent_instance;

  double radius;
  GdkRGBA color;
  GdkRGBA meniscus_color;
  double meniscus_width;
  GoopScratch scratch;
};

G_DEFINE_FINAL_TYPE (GoopLiquidRenderer, goop_liquid_renderer, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
goop_liquid_renderer_get_property (GObject *object, guint property_id, GValue *value, GParamSpec *pspec)
{
  GoopLiquidRenderer *self = GOOP_LIQUID_RENDERER (object);

  switch (property_id)
    {
    case PROP_RADIUS:
      g_value_set_double (value, goop_liquid_renderer_get_radius (self));
      break;
    case PROP_COLOR:
      g_value_set_boxed (value, goop_liquid_renderer_get_color (self));
      break;
    case PROP_MENISCUS_COLOR:
      g_value_set_boxed (value, goop_liquid_renderer_get_meniscus_color (self));
      break;
    case PROP_MENISCUS_WIDTH:
      g_value_set_double (value, goop_liquid_renderer_get_meniscus_width (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_liquid_renderer_set_property (GObject *object, guint property_id, const GValue *value, GParamSpec *pspec)
{
  GoopLiquidRenderer *self = GOOP_LIQUID_RENDERER (object);

  switch (property_id)
    {
    case PROP_RADIUS:
      goop_liquid_renderer_set_radius (self, g_value_get_double (value));
      break;
    case PROP_COLOR:
      goop_liquid_renderer_set_color (self, g_value_get_boxed (value));
      break;
    case PROP_MENISCUS_COLOR:
      goop_liquid_renderer_set_meniscus_color (self, g_value_get_boxed (value));
      break;
    case PROP_MENISCUS_WIDTH:
      goop_liquid_renderer_set_meniscus_width (self, g_value_get_double (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_liquid_renderer_finalize (GObject *object)
{
  goop_scratch_clear (&GOOP_LIQUID_RENDERER (object)->scratch);

  G_OBJECT_CLASS (goop_liquid_renderer_parent_class)->finalize (object);
}

static void
goop_liquid_renderer_class_init (GoopLiquidRendererClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_liquid_renderer_get_property;
  object_class->set_property = goop_liquid_renderer_set_property;
  object_class->finalize = goop_liquid_renderer_finalize;

  /**
   * GoopLiquidRenderer:radius:
   *
   * The radius of a droplet, in logical pixels: half the distance between
   * neighbors at rest. A lone droplet is drawn about 1.5 times as large.
   */
  properties[PROP_RADIUS] =
      g_param_spec_double ("radius", NULL, NULL, LEAST_RADIUS, GREATEST_RADIUS, DEFAULT_RADIUS, flags);

  /**
   * GoopLiquidRenderer:color:
   *
   * The color of the liquid's body. It is blue by default, and may be translucent.
   */
  properties[PROP_COLOR] = g_param_spec_boxed ("color", NULL, NULL, GDK_TYPE_RGBA, flags);

  /**
   * GoopLiquidRenderer:meniscus-color:
   *
   * The color of the rim along the surface, where it faces up.
   */
  properties[PROP_MENISCUS_COLOR] = g_param_spec_boxed ("meniscus-color", NULL, NULL, GDK_TYPE_RGBA, flags);

  /**
   * GoopLiquidRenderer:meniscus-width:
   *
   * The width of the rim along the surface, from 0 for none to 1 for about 1.5 radii.
   */
  properties[PROP_MENISCUS_WIDTH] =
      g_param_spec_double ("meniscus-width", NULL, NULL, 0, 1, DEFAULT_MENISCUS_WIDTH, flags);

  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
goop_liquid_renderer_init (GoopLiquidRenderer *self)
{
  self->radius = DEFAULT_RADIUS;
  self->meniscus_width = DEFAULT_MENISCUS_WIDTH;
  self->color = DEFAULT_COLOR;
  self->meniscus_color = DEFAULT_MENISCUS_COLOR;
}

/**
 * goop_liquid_renderer_new:
 *
 * Creates a renderer of blue water.
 *
 * Returns: (transfer full): the new renderer
 */
GoopLiquidRenderer *
goop_liquid_renderer_new (void)
{
  return g_object_new (GOOP_TYPE_LIQUID_RENDERER, NULL);
}

/**
 * goop_liquid_renderer_get_radius:
 * @self: a renderer
 *
 * Gets the radius of a droplet.
 *
 * Returns: the radius in logical pixels
 */
double
goop_liquid_renderer_get_radius (GoopLiquidRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID_RENDERER (self), 0);

  return self->radius;
}

/**
 * goop_liquid_renderer_set_radius:
 * @self: a renderer
 * @radius: the radius in logical pixels, from 0.5 to 200
 *
 * Sets the radius of a droplet.
 */
void
goop_liquid_renderer_set_radius (GoopLiquidRenderer *self, double radius)
{
  g_return_if_fail (GOOP_IS_LIQUID_RENDERER (self));

  if (goop_property_store_double (properties[PROP_RADIUS], &self->radius, radius))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RADIUS]);
}

/**
 * goop_liquid_renderer_get_color:
 * @self: a renderer
 *
 * Gets the color of the liquid's body.
 *
 * Returns: (transfer none): the color
 */
const GdkRGBA *
goop_liquid_renderer_get_color (GoopLiquidRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID_RENDERER (self), NULL);

  return &self->color;
}

/**
 * goop_liquid_renderer_set_color:
 * @self: a renderer
 * @color: (nullable): the color, or `NULL` for the default
 *
 * Sets the color of the liquid's body.
 */
void
goop_liquid_renderer_set_color (GoopLiquidRenderer *self, const GdkRGBA *color)
{
  g_return_if_fail (GOOP_IS_LIQUID_RENDERER (self));

  if (goop_property_store_rgba (&self->color, color, &DEFAULT_COLOR))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLOR]);
}

/**
 * goop_liquid_renderer_get_meniscus_color:
 * @self: a renderer
 *
 * Gets the color of the rim along the surface.
 *
 * Returns: (transfer none): the color
 */
const GdkRGBA *
goop_liquid_renderer_get_meniscus_color (GoopLiquidRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID_RENDERER (self), NULL);

  return &self->meniscus_color;
}

/**
 * goop_liquid_renderer_set_meniscus_color:
 * @self: a renderer
 * @meniscus_color: (nullable): the color, or `NULL` for the default
 *
 * Sets the color of the rim along the surface.
 */
void
goop_liquid_renderer_set_meniscus_color (GoopLiquidRenderer *self, const GdkRGBA *meniscus_color)
{
  g_return_if_fail (GOOP_IS_LIQUID_RENDERER (self));

  if (goop_property_store_rgba (&self->meniscus_color, meniscus_color, &DEFAULT_MENISCUS_COLOR))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MENISCUS_COLOR]);
}

/**
 * goop_liquid_renderer_get_meniscus_width:
 * @self: a renderer
 *
 * Gets the width of the rim along the surface.
 *
 * Returns: the width, from 0 to 1
 */
double
goop_liquid_renderer_get_meniscus_width (GoopLiquidRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_LIQUID_RENDERER (self), 0);

  return self->meniscus_width;
}

/**
 * goop_liquid_renderer_set_meniscus_width:
 * @self: a renderer
 * @meniscus_width: the width, from 0 to 1
 *
 * Sets the width of the rim along the surface.
 */
void
goop_liquid_renderer_set_meniscus_width (GoopLiquidRenderer *self, double meniscus_width)
{
  g_return_if_fail (GOOP_IS_LIQUID_RENDERER (self));

  if (goop_property_store_double (properties[PROP_MENISCUS_WIDTH], &self->meniscus_width, meniscus_width))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MENISCUS_WIDTH]);
}

/**
 * goop_liquid_renderer_render:
 * @self: a renderer
 * @surface: an ARGB32 image surface
 * @positions: (array length=n_position_values) (nullable): x and y for each droplet, in logical pixels
 * @n_position_values: the length of @positions, which is twice the number of droplets
 * @tints: (array length=n_tints) (nullable): a number from -1 to 1 for each droplet
 * @n_tints: the length of @tints: the number of droplets, or 0
 * @error: return location for an error
 *
 * Replaces every pixel of @surface with a picture of the liquid.
 *
 * The surface's device scale and offset apply. A tint of 1 gives the liquid
 * around a droplet the color of the meniscus, which suits foam, and a tint of -1
 * a darker shade, which suits depth.
 *
 * A droplet whose position is not finite is left out. More than
 * [const@Goop.LIQUID_MAX_DROPLETS] droplets are an error, and the surface is
 * then left as it was.
 *
 * Returns: whether the picture was drawn
 */
gboolean
goop_liquid_renderer_render (GoopLiquidRenderer *self,
                             cairo_surface_t *surface,
                             const float *positions,
                             gsize n_position_values,
                             const float *tints,
                             gsize n_tints,
                             GError **error)
{
  g_return_val_if_fail (GOOP_IS_LIQUID_RENDERER (self), FALSE);
  g_return_val_if_fail (surface != NULL, FALSE);
  g_return_val_if_fail (positions != NULL || n_position_values == 0, FALSE);
  g_return_val_if_fail (tints != NULL || n_tints == 0, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  GoopDroplets droplets = { positions, n_tints > 0 ? tints : NULL, n_position_values / 2 };

  if (n_position_values % 2 != 0 || (n_tints > 0 && n_tints != droplets.count))
    {
      g_set_error_literal (error, GOOP_ERROR, GOOP_ERROR_INVALID_VALUE,
                           _ ("Each droplet takes an x and a y, and one tint if there are any"));
      return FALSE;
    }

  if (droplets.count > GOOP_LIQUID_MAX_DROPLETS)
    {
      g_set_error (error, GOOP_ERROR, GOOP_ERROR_TOO_LARGE, _ ("Cannot draw more than %d droplets"),
                   GOOP_LIQUID_MAX_DROPLETS);
      return FALSE;
    }

  GoopLiquidLook look = goop_liquid_look_from_renderer (self);

  return goop_liquid_frame_draw (&look, &self->scratch, surface, &droplets, error);
}
