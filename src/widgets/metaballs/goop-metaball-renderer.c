/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-metaball-renderer.h"

#include "goop-metaball-renderer-internal.h"
#include "goop-property.h"
#include "goop-rgba.h"

#include <string.h>

/**
 * GoopMetaballRenderer:
 *
 * Draws metaballs on a Cairo surface, with no display.
 *
 * ![Three metaballs as a fill, an outline and bands](images/metaball-styles.png)
 *
 * Each ball adds a field that falls off with distance, and the picture shows
 * where the sum passes 1. A lone ball is a circle of its radius; balls that
 * come close reach out and fuse, and their colours mix.
 *
 * ```c
 * const float balls[] = { 70, 100, 40,   170, 100, 35 };
 * const GdkRGBA colors[] = { { 1, 0.4, 0.5, 1 }, { 0.3, 0.4, 1, 1 } };
 * g_autoptr (GoopMetaballRenderer) renderer = goop_metaball_renderer_new ();
 *
 * if (!goop_metaball_renderer_render (renderer, surface,
 *                                     balls, G_N_ELEMENTS (balls),
 *                                     colors, G_N_ELEMENTS (colors), &error))
 *   g_warning ("%s", error->message);
 * ```
 *
 * A renderer holds the kernel and the style but not the balls, so several
 * [class@Goop.Metaballs] widgets may share one. Use it from one thread at a
 * time.
 *
 * ## GoopMetaballRenderer as GtkBuildable
 *
 * A `<bands>` element adds bands as [method@Goop.MetaballRenderer.add_band]
 * does. A colour is any that [method@Gdk.RGBA.parse] reads.
 *
 * ```xml
 * <object class="GoopMetaballRenderer">
 *   <property name="style">bands</property>
 *   <bands>
 *     <band level="0.5" color="gold"/>
 *     <band level="1" color="#e6334d"/>
 *   </bands>
 * </object>
 * ```
 */

/**
 * GoopMetaballKernel:
 * @GOOP_METABALL_KERNEL_INVERSE_SQUARE: `r² / d²`. It never ends, so balls pull on each other from afar, and
 *   very many or very large ones flood the picture.
 * @GOOP_METABALL_KERNEL_BLINN: A Gaussian, `exp (1 - d² / r²)`.
 * @GOOP_METABALL_KERNEL_OMURA: Two parabolas that end at twice the radius.
 * @GOOP_METABALL_KERNEL_WYVILL: `((4 - d² / r²) / 3)³`, which ends at twice the radius. It suits large balls.
 *
 * How the field of a ball of radius `r` falls off with the distance `d`.
 */
G_DEFINE_ENUM_TYPE (GoopMetaballKernel,
                    goop_metaball_kernel,
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_KERNEL_INVERSE_SQUARE, "inverse-square"),
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_KERNEL_BLINN, "blinn"),
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_KERNEL_OMURA, "omura"),
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_KERNEL_WYVILL, "wyvill"))

/**
 * GoopMetaballBlend:
 * @GOOP_METABALL_BLEND_SUM: Fields add.
 * @GOOP_METABALL_BLEND_PRODUCT: Fields multiply, which draws Cassini's ovals: a ball shrinks as the others
 *   move away. The levels of bands are those of the fields' geometric mean.
 *
 * How inverse-square fields combine.
 */
G_DEFINE_ENUM_TYPE (GoopMetaballBlend,
                    goop_metaball_blend,
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_BLEND_SUM, "sum"),
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_BLEND_PRODUCT, "product"))

/**
 * GoopMetaballStyle:
 * @GOOP_METABALL_STYLE_FILL: Everything within the contour.
 * @GOOP_METABALL_STYLE_OUTLINE: A line along the contour, of one width everywhere.
 * @GOOP_METABALL_STYLE_BANDS: A colour for each range of the field.
 *
 * What is drawn of a field of metaballs.
 */
G_DEFINE_ENUM_TYPE (GoopMetaballStyle,
                    goop_metaball_style,
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_STYLE_FILL, "fill"),
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_STYLE_OUTLINE, "outline"),
                    G_DEFINE_ENUM_VALUE (GOOP_METABALL_STYLE_BANDS, "bands"))

#define BANDS_TYPE G_VARIANT_TYPE ("a(ddddd)")
static constexpr double LEAST_LEVEL = 0.01;
static constexpr int GREATEST_LEVEL = 100;
static constexpr int DEFAULT_OUTLINE_WIDTH = 2;
static constexpr int GREATEST_OUTLINE_WIDTH = 100;

enum
{
  PROP_KERNEL = 1,
  PROP_BLEND,
  PROP_STYLE,
  PROP_OUTLINE_WIDTH,
  PROP_BANDS,
  N_PROPS,
};

struct _GoopMetaballRenderer
{
  GObject parent_instance;

  GoopMetaballSettings settings;
  GVariant *bands; /* the same as in the settings, or NULL if there are none */
  GoopScratch scratch;
};

static void goop_metaball_renderer_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopMetaballRenderer,
                               goop_metaball_renderer,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      goop_metaball_renderer_buildable_init))

static GParamSpec *props[N_PROPS];

static bool
is_level (double value)
{
  return value >= LEAST_LEVEL && value <= GREATEST_LEVEL;
}

static bool
is_fraction (double value)
{
  return value >= 0 && value <= 1;
}

static bool
bands_are_valid (const GoopMetaballBand *bands, gsize n_bands)
{
  for (const GoopMetaballBand *band = bands; n_bands > 0; band++, n_bands--)
    if (!(is_level (band->level) && is_fraction (band->red) && is_fraction (band->green) &&
          is_fraction (band->blue) && is_fraction (band->alpha)))
      return false;

  return true;
}

/* Keeps the first `n_kept` bands, and adds others. */
static void
splice_bands (GoopMetaballRenderer *self, gsize n_kept, const GoopMetaballBand *bands, gsize n_bands)
{
  g_return_if_fail (n_kept + n_bands <= GOOP_METABALL_MAX_BANDS);
  g_return_if_fail (bands_are_valid (bands, n_bands));

  GoopMetaballSettings settings = self->settings;

  settings.n_bands = n_kept;
  for (gsize i = 0; i < n_bands; i++)
    {
      gsize place = settings.n_bands++;

      for (; place > 0 && settings.bands[place - 1].level > bands[i].level; place--)
        settings.bands[place] = settings.bands[place - 1];
      settings.bands[place] = bands[i];
    }

  if (settings.n_bands == self->settings.n_bands &&
      memcmp (settings.bands, self->settings.bands, settings.n_bands * sizeof *bands) == 0)
    return;

  self->settings = settings;
  g_clear_pointer (&self->bands, g_variant_unref);
  if (settings.n_bands > 0)
    self->bands = g_variant_ref_sink (g_variant_new_fixed_array (
        g_variant_type_element (BANDS_TYPE), settings.bands, settings.n_bands, sizeof *bands));

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BANDS]);
}

static void
goop_metaball_renderer_get_property (GObject *object, guint property_id, GValue *value, GParamSpec *pspec)
{
  GoopMetaballRenderer *self = GOOP_METABALL_RENDERER (object);

  switch (property_id)
    {
    case PROP_KERNEL:
      g_value_set_enum (value, self->settings.kernel);
      break;
    case PROP_BLEND:
      g_value_set_enum (value, self->settings.blend);
      break;
    case PROP_STYLE:
      g_value_set_enum (value, self->settings.style);
      break;
    case PROP_OUTLINE_WIDTH:
      g_value_set_double (value, self->settings.outline_width);
      break;
    case PROP_BANDS:
      g_value_set_variant (value, self->bands);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_metaball_renderer_set_property (GObject *object,
                                     guint property_id,
                                     const GValue *value,
                                     GParamSpec *pspec)
{
  GoopMetaballRenderer *self = GOOP_METABALL_RENDERER (object);

  switch (property_id)
    {
    case PROP_KERNEL:
      goop_metaball_renderer_set_kernel (self, g_value_get_enum (value));
      break;
    case PROP_BLEND:
      goop_metaball_renderer_set_blend (self, g_value_get_enum (value));
      break;
    case PROP_STYLE:
      goop_metaball_renderer_set_style (self, g_value_get_enum (value));
      break;
    case PROP_OUTLINE_WIDTH:
      goop_metaball_renderer_set_outline_width (self, g_value_get_double (value));
      break;
    case PROP_BANDS:
      goop_metaball_renderer_set_bands (self, g_value_get_variant (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_metaball_renderer_finalize (GObject *object)
{
  GoopMetaballRenderer *self = GOOP_METABALL_RENDERER (object);

  g_clear_pointer (&self->bands, g_variant_unref);
  goop_scratch_clear (&self->scratch);

  G_OBJECT_CLASS (goop_metaball_renderer_parent_class)->finalize (object);
}

static void
parse_band (GoopMetaballRenderer *self, const char **names, const char **values, GError **error)
{
  const char *level_text, *color_text;
  char *end;
  GdkRGBA color;

  if (!g_markup_collect_attributes ("band", names, values, error, G_MARKUP_COLLECT_STRING, "level",
                                    &level_text, G_MARKUP_COLLECT_STRING, "color", &color_text,
                                    G_MARKUP_COLLECT_INVALID))
    return;

  double level = g_ascii_strtod (level_text, &end);

  if (*end || !is_level (level))
    g_set_error (error, GTK_BUILDER_ERROR, GTK_BUILDER_ERROR_INVALID_VALUE,
                 "A band's level must be from %g to %d, not “%s”", LEAST_LEVEL, GREATEST_LEVEL, level_text);
  else if (!gdk_rgba_parse (&color, color_text))
    g_set_error (error, GTK_BUILDER_ERROR, GTK_BUILDER_ERROR_INVALID_VALUE, "“%s” is not a colour",
                 color_text);
  else if (self->settings.n_bands == GOOP_METABALL_MAX_BANDS)
    g_set_error (error, GTK_BUILDER_ERROR, GTK_BUILDER_ERROR_INVALID_VALUE,
                 "A renderer takes at most %d bands", GOOP_METABALL_MAX_BANDS);
  else
    goop_metaball_renderer_add_band (self, level, &color);
}

static void
start_bands_element (GtkBuildableParseContext *context,
                     const char *element,
                     const char **names,
                     const char **values,
                     gpointer data,
                     GError **error)
{
  int line;

  if (g_str_equal (element, "band"))
    parse_band (data, names, values, error);
  else if (!g_str_equal (element, "bands"))
    g_set_error (error, GTK_BUILDER_ERROR, GTK_BUILDER_ERROR_INVALID_TAG, "<bands> cannot hold <%s>",
                 element);

  gtk_buildable_parse_context_get_position (context, &line, NULL);
  g_prefix_error (error, "Line %d: ", line);
}

static gboolean
goop_metaball_renderer_custom_tag_start (GtkBuildable *buildable,
                                         GtkBuilder *builder,
                                         GObject *child,
                                         const char *tag,
                                         GtkBuildableParser *parser,
                                         gpointer *data)
{
  if (child || !g_str_equal (tag, "bands"))
    return FALSE;

  *parser = (GtkBuildableParser){ .start_element = start_bands_element };
  *data = buildable;
  return TRUE;
}

static void
goop_metaball_renderer_buildable_init (GtkBuildableIface *iface)
{
  iface->custom_tag_start = goop_metaball_renderer_custom_tag_start;
}

static void
goop_metaball_renderer_class_init (GoopMetaballRendererClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_metaball_renderer_get_property;
  object_class->set_property = goop_metaball_renderer_set_property;
  object_class->finalize = goop_metaball_renderer_finalize;

  /**
   * GoopMetaballRenderer:kernel:
   *
   * How the field of each ball falls off with distance.
   */
  props[PROP_KERNEL] = g_param_spec_enum ("kernel", NULL, NULL, GOOP_TYPE_METABALL_KERNEL,
                                          GOOP_METABALL_KERNEL_INVERSE_SQUARE, flags);

  /**
   * GoopMetaballRenderer:blend:
   *
   * How inverse-square fields combine. The other kernels always add.
   */
  props[PROP_BLEND] =
      g_param_spec_enum ("blend", NULL, NULL, GOOP_TYPE_METABALL_BLEND, GOOP_METABALL_BLEND_SUM, flags);

  /**
   * GoopMetaballRenderer:style:
   *
   * What is drawn of the field.
   */
  props[PROP_STYLE] =
      g_param_spec_enum ("style", NULL, NULL, GOOP_TYPE_METABALL_STYLE, GOOP_METABALL_STYLE_FILL, flags);

  /**
   * GoopMetaballRenderer:outline-width:
   *
   * The width of the line in the outline style, in logical pixels.
   *
   * A line that is wider than a ball's radius may show holes inside it.
   */
  props[PROP_OUTLINE_WIDTH] = g_param_spec_double ("outline-width", NULL, NULL, 0, GREATEST_OUTLINE_WIDTH,
                                                   DEFAULT_OUTLINE_WIDTH, flags);

  /**
   * GoopMetaballRenderer:bands:
   *
   * The colours of the bands style, as an array of type `a(ddddd)`.
   *
   * An entry is a level from 0.01 to 100, then the red, green, blue and alpha
   * of a [struct@Gdk.RGBA]. Its colour shows from that level of the field up to
   * the next entry's; the contour is at level 1. An example is
   * `[(0.5, 1.0, 0.8, 0.3, 1.0), (1.0, 0.9, 0.2, 0.3, 1.0)]`. To name the
   * colours in a UI file, use the `<bands>` element instead.
   *
   * With no entries, the balls have their own colours and three fainter bands
   * around them.
   */
  props[PROP_BANDS] = g_param_spec_variant ("bands", NULL, NULL, BANDS_TYPE, NULL, flags);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
goop_metaball_renderer_init (GoopMetaballRenderer *self)
{
  self->settings.outline_width = DEFAULT_OUTLINE_WIDTH;
}

const GoopMetaballSettings *
goop_metaball_renderer_get_settings (GoopMetaballRenderer *self)
{
  return &self->settings;
}

/**
 * goop_metaball_renderer_new:
 *
 * Creates a renderer that fills the sum of inverse squares.
 *
 * Returns: (transfer full): the new renderer
 */
GoopMetaballRenderer *
goop_metaball_renderer_new (void)
{
  return g_object_new (GOOP_TYPE_METABALL_RENDERER, NULL);
}

/**
 * goop_metaball_renderer_get_kernel:
 * @self: a renderer
 *
 * Gets how the field of each ball falls off.
 *
 * Returns: the kernel
 */
GoopMetaballKernel
goop_metaball_renderer_get_kernel (GoopMetaballRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_METABALL_RENDERER (self), GOOP_METABALL_KERNEL_INVERSE_SQUARE);

  return self->settings.kernel;
}

/**
 * goop_metaball_renderer_set_kernel:
 * @self: a renderer
 * @kernel: the kernel
 *
 * Sets how the field of each ball falls off.
 */
void
goop_metaball_renderer_set_kernel (GoopMetaballRenderer *self, GoopMetaballKernel kernel)
{
  g_return_if_fail (GOOP_IS_METABALL_RENDERER (self));
  g_return_if_fail ((guint) kernel <= GOOP_METABALL_KERNEL_WYVILL);

  if (self->settings.kernel == kernel)
    return;

  self->settings.kernel = kernel;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_KERNEL]);
}

/**
 * goop_metaball_renderer_get_blend:
 * @self: a renderer
 *
 * Gets how inverse-square fields combine.
 *
 * Returns: the blend
 */
GoopMetaballBlend
goop_metaball_renderer_get_blend (GoopMetaballRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_METABALL_RENDERER (self), GOOP_METABALL_BLEND_SUM);

  return self->settings.blend;
}

/**
 * goop_metaball_renderer_set_blend:
 * @self: a renderer
 * @blend: the blend
 *
 * Sets how inverse-square fields combine.
 */
void
goop_metaball_renderer_set_blend (GoopMetaballRenderer *self, GoopMetaballBlend blend)
{
  g_return_if_fail (GOOP_IS_METABALL_RENDERER (self));
  g_return_if_fail ((guint) blend <= GOOP_METABALL_BLEND_PRODUCT);

  if (self->settings.blend == blend)
    return;

  self->settings.blend = blend;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BLEND]);
}

/**
 * goop_metaball_renderer_get_style:
 * @self: a renderer
 *
 * Gets what is drawn of the field.
 *
 * Returns: the style
 */
GoopMetaballStyle
goop_metaball_renderer_get_style (GoopMetaballRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_METABALL_RENDERER (self), GOOP_METABALL_STYLE_FILL);

  return self->settings.style;
}

/**
 * goop_metaball_renderer_set_style:
 * @self: a renderer
 * @style: the style
 *
 * Sets what is drawn of the field.
 */
void
goop_metaball_renderer_set_style (GoopMetaballRenderer *self, GoopMetaballStyle style)
{
  g_return_if_fail (GOOP_IS_METABALL_RENDERER (self));
  g_return_if_fail ((guint) style <= GOOP_METABALL_STYLE_BANDS);

  if (self->settings.style == style)
    return;

  self->settings.style = style;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STYLE]);
}

/**
 * goop_metaball_renderer_get_outline_width:
 * @self: a renderer
 *
 * Gets the width of the line in the outline style.
 *
 * Returns: the width in logical pixels, from 0 to 100
 */
double
goop_metaball_renderer_get_outline_width (GoopMetaballRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_METABALL_RENDERER (self), 0);

  return self->settings.outline_width;
}

/**
 * goop_metaball_renderer_set_outline_width:
 * @self: a renderer
 * @outline_width: the width in logical pixels, from 0 to 100
 *
 * Sets the width of the line in the outline style.
 */
void
goop_metaball_renderer_set_outline_width (GoopMetaballRenderer *self, double outline_width)
{
  g_return_if_fail (GOOP_IS_METABALL_RENDERER (self));

  if (goop_property_store_double (props[PROP_OUTLINE_WIDTH], &self->settings.outline_width, outline_width))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OUTLINE_WIDTH]);
}

/**
 * goop_metaball_renderer_get_bands:
 * @self: a renderer
 *
 * Gets the colours of the bands style.
 *
 * Returns: (transfer none) (nullable): the bands by rising level, or `NULL` if there are none
 */
GVariant *
goop_metaball_renderer_get_bands (GoopMetaballRenderer *self)
{
  g_return_val_if_fail (GOOP_IS_METABALL_RENDERER (self), NULL);

  return self->bands;
}

/**
 * goop_metaball_renderer_set_bands:
 * @self: a renderer
 * @bands: (nullable): up to [const@Goop.METABALL_MAX_BANDS] bands in any order, or `NULL` for none
 *
 * Sets the colours of the bands style. See [property@Goop.MetaballRenderer:bands].
 */
void
goop_metaball_renderer_set_bands (GoopMetaballRenderer *self, GVariant *bands)
{
  g_return_if_fail (GOOP_IS_METABALL_RENDERER (self));
  g_return_if_fail (bands == NULL || g_variant_is_of_type (bands, BANDS_TYPE));

  g_autoptr (GVariant) held = bands ? g_variant_ref_sink (bands) : NULL;
  gsize n_bands = 0;
  const GoopMetaballBand *entries = held ? g_variant_get_fixed_array (held, &n_bands, sizeof *entries) : NULL;

  splice_bands (self, 0, entries, n_bands);
}

/**
 * goop_metaball_renderer_add_band:
 * @self: a renderer
 * @level: the field at the band's outer edge, from 0.01 to 100; the contour is at 1
 * @color: the colour from there up to the next band
 *
 * Adds an entry to [property@Goop.MetaballRenderer:bands].
 */
void
goop_metaball_renderer_add_band (GoopMetaballRenderer *self, double level, const GdkRGBA *color)
{
  g_return_if_fail (GOOP_IS_METABALL_RENDERER (self));
  g_return_if_fail (color != NULL && isfinite (color->red + color->green + color->blue + color->alpha));

  GoopColor clamped = goop_color_from_rgba (color);
  GoopMetaballBand band = { level, clamped.red, clamped.green, clamped.blue, clamped.alpha };

  splice_bands (self, self->settings.n_bands, &band, 1);
}

/**
 * goop_metaball_renderer_render:
 * @self: a renderer
 * @surface: an ARGB32 image surface
 * @balls: (array length=n_ball_values) (nullable): x, y and radius for each ball, in logical pixels
 * @n_ball_values: the length of @balls, which is three times the number of balls
 * @colors: (array length=n_colors) (nullable): a colour for each ball
 * @n_colors: the length of @colors
 * @error: return location for an error
 *
 * Replaces every pixel of @surface with a picture of the balls.
 *
 * The surface's device scale and offset apply. If there are fewer colours than
 * balls they repeat, and with none the balls are black. A ball with a radius of
 * 0 is left out.
 *
 * A number that is not finite or is out of range is an error, as are more than
 * [const@Goop.METABALL_MAX_BALLS] balls. The surface is then left as it was.
 *
 * Returns: whether the picture was drawn
 */
gboolean
goop_metaball_renderer_render (GoopMetaballRenderer *self,
                               cairo_surface_t *surface,
                               const float *balls,
                               gsize n_ball_values,
                               const GdkRGBA *colors,
                               gsize n_colors,
                               GError **error)
{
  g_return_val_if_fail (GOOP_IS_METABALL_RENDERER (self), FALSE);
  g_return_val_if_fail (surface != NULL, FALSE);
  g_return_val_if_fail (balls != NULL || n_ball_values == 0, FALSE);
  g_return_val_if_fail (colors != NULL || n_colors == 0, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  static_assert (sizeof *colors == GOOP_METABALL_COLOR_VALUES * sizeof (float));

  return goop_metaball_frame_draw (&self->settings, &self->scratch, surface, balls, n_ball_values,
                                   (const float *) colors, n_colors, error);
}
