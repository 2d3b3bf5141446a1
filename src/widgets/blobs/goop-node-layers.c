/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-node-layers.h"

#include "goop-nodes.h"

#include <math.h>

static constexpr float MAX_ICON_SIZE = 32;
static constexpr float MAX_LINE_WIDTH = 4;

/* Below these a shape lets go of its neighbours. They lie under the values that themes use at rest, such as the
 * opacity of a disabled button and the alpha of a flat one under the pointer. */
static constexpr float FAINT_OPACITY = 0.4F;
static constexpr float FAINT_ALPHA = 0.05F;

/* What a node inherits from those around it. */
typedef struct
{
  GHashTable *kept; /* or NULL */
  GoopNodeRules rules;
  float opacity;
  graphene_rect_t background; /* of the widgets that hold the node; it may be empty */
  bool is_on_background;
  bool adds_up; /* its opacity adds to what lies under it, as on a background; that of siblings does not */
} Context;

static GoopNodeLayers divide (GskRenderNode *node, Context context);

static GskRenderNodeType
get_type (GskRenderNode *node)
{
  return gsk_render_node_get_node_type (node);
}

/* A node like `wrapper` around something else, which may be NULL. */
static GskRenderNode *
rewrap (GskRenderNode *wrapper, GskRenderNode *content)
{
  if (!content)
    return NULL;
  if (content == goop_node_get_wrapped (wrapper))
    return gsk_render_node_ref (wrapper);

  switch ((int) get_type (wrapper))
    {
    case GSK_TRANSFORM_NODE:
      return gsk_transform_node_new (content, gsk_transform_node_get_transform (wrapper));
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_new (content, gsk_opacity_node_get_opacity (wrapper));
    case GSK_CLIP_NODE:
      return gsk_clip_node_new (content, gsk_clip_node_get_clip (wrapper));
    case GSK_ROUNDED_CLIP_NODE:
      return gsk_rounded_clip_node_new (content, gsk_rounded_clip_node_get_clip (wrapper));
    case GSK_COLOR_MATRIX_NODE:
      return gsk_color_matrix_node_new (content, gsk_color_matrix_node_get_color_matrix (wrapper),
                                        gsk_color_matrix_node_get_color_offset (wrapper));
    default:
      return gsk_render_node_ref (content);
    }
}

static GskRenderNode *
ref_node (GskRenderNode *node)
{
  return node ? gsk_render_node_ref (node) : NULL;
}

static GskRenderNode *
fade (GskRenderNode *node, float opacity)
{
  return node ? gsk_opacity_node_new (node, opacity) : NULL;
}

/* Either may be NULL. */
static GskRenderNode *
stack (GskRenderNode *below, GskRenderNode *above)
{
  if (below && above)
    return gsk_container_node_new ((GskRenderNode *[]){ below, above }, 2);

  return ref_node (below ? below : above);
}

static GoopNodeLayers
keep (GskRenderNode *node, const Context *context)
{
  return (GoopNodeLayers){ .details = gsk_render_node_ref (node),
                           .has_bare_details = !context->is_on_background };
}

/* Takes `coverage`. */
static GoopNodeLayers
melt (GskRenderNode *node, GskRenderNode *coverage)
{
  return (GoopNodeLayers){ .shapes = gsk_render_node_ref (node), .coverage = coverage };
}

/* For a node whose own alpha is its shape. */
static GoopNodeLayers
melt_as_drawn (GskRenderNode *node)
{
  graphene_matrix_t alpha_only;
  graphene_vec4_t white;

  graphene_matrix_init_from_float (&alpha_only, (float[16]){ [15] = 1 });
  graphene_vec4_init (&white, 1, 1, 1, 0);
  return melt (node, gsk_color_matrix_node_new (node, &alpha_only, &white));
}

/* A shape that fades away would hold its necks to the end, and then drop them at once. So as its opacity falls from
 * `faint` to 0 its coverage falls from 1 to 0, which draws the necks in. The cut would eat the shape with them, so its
 * colour moves to the details in the first fifth of the way. */
static void
let_go (GoopNodeLayers *layers, float opacity, float faint)
{
  float strength = opacity / faint;

  if (strength >= 1 || !layers->shapes)
    return;

  float melted = MAX (5 * strength - 4, 0);
  g_auto (GoopNodeLayers) old = *layers;

  /* The kept part lies over the melted one, and together they have the shape's opacity. */
  g_autoptr (GskRenderNode) kept = fade (old.shapes, (1 - melted) / (1 - melted * opacity));

  layers->shapes = fade (old.shapes, melted * strength);
  layers->coverage = fade (old.coverage, strength);
  layers->details = stack (kept, old.details);
}

/* For a node that fills its bounds, with alphas from `least` to `most`. */
static GoopNodeLayers
divide_fill (GskRenderNode *node, float least, float most, const Context *context)
{
  graphene_rect_t bounds = goop_node_get_bounds (node);
  float width = MIN (bounds.size.width, bounds.size.height);
  float length = MAX (bounds.size.width, bounds.size.height);

  if (most <= 0)
    return (GoopNodeLayers){};
  if (context->rules.keeps_text && width <= MAX_LINE_WIDTH && length >= 4 * width)
    return keep (node, context);
  if (least <= 0)
    return melt_as_drawn (node);

  GdkRGBA limit = { context->is_on_background || context->adds_up ? 1 : most * context->opacity, 0, 0, 1 };
  GoopNodeLayers layers = melt (node, gsk_color_node_new (&limit, &bounds));

  layers.is_translucent = least < 1;
  let_go (&layers, most, FAINT_ALPHA);
  return layers;
}

static GoopNodeLayers
divide_gradient (GskRenderNode *node,
                 const GskColorStop *(*get_stops) (const GskRenderNode *, gsize *),
                 const Context *context)
{
  gsize n_stops = 0;
  const GskColorStop *stops = get_stops (node, &n_stops);
  float least = 1, most = 0;

  for (gsize i = 0; i < n_stops; i++)
    {
      least = MIN (least, stops[i].color.alpha);
      most = MAX (most, stops[i].color.alpha);
    }

  return divide_fill (node, least, most, context);
}

/* These four are as melt_as_drawn() would make them, but a colour matrix is slow in Cairo. */
static GoopNodeLayers
melt_border (GskRenderNode *node)
{
  GdkRGBA colors[4];

  for (int i = 0; i < 4; i++)
    colors[i] = (GdkRGBA){ 1, 1, 1, gsk_border_node_get_colors (node)[i].alpha };

  return melt (node, gsk_border_node_new (gsk_border_node_get_outline (node),
                                          gsk_border_node_get_widths (node), colors));
}

static GoopNodeLayers
melt_inset_shadow (GskRenderNode *node)
{
  return melt (node,
               gsk_inset_shadow_node_new (
                   gsk_inset_shadow_node_get_outline (node),
                   &(GdkRGBA){ 1, 1, 1, gsk_inset_shadow_node_get_color (node)->alpha },
                   gsk_inset_shadow_node_get_dx (node), gsk_inset_shadow_node_get_dy (node),
                   gsk_inset_shadow_node_get_spread (node), gsk_inset_shadow_node_get_blur_radius (node)));
}

static GoopNodeLayers
melt_outset_shadow (GskRenderNode *node)
{
  return melt (node,
               gsk_outset_shadow_node_new (
                   gsk_outset_shadow_node_get_outline (node),
                   &(GdkRGBA){ 1, 1, 1, gsk_outset_shadow_node_get_color (node)->alpha },
                   gsk_outset_shadow_node_get_dx (node), gsk_outset_shadow_node_get_dy (node),
                   gsk_outset_shadow_node_get_spread (node), gsk_outset_shadow_node_get_blur_radius (node)));
}

static GoopNodeLayers
melt_text (GskRenderNode *node)
{
  if (gsk_text_node_has_color_glyphs (node))
    return melt_as_drawn (node);

  PangoGlyphString glyphs = { (int) gsk_text_node_get_num_glyphs (node),
                              (PangoGlyphInfo *) gsk_text_node_get_glyphs (node, NULL) };

  return melt (node, gsk_text_node_new (gsk_text_node_get_font (node), &glyphs,
                                        &(GdkRGBA){ 1, 1, 1, gsk_text_node_get_color (node)->alpha },
                                        gsk_text_node_get_offset (node)));
}

static GoopNodeLayers
divide_picture (GskRenderNode *node, const Context *context)
{
  graphene_size_t size = goop_node_get_bounds (node).size;

  return context->rules.keeps_text && MAX (size.width, size.height) <= MAX_ICON_SIZE ? keep (node, context)
                                                                                     : melt_as_drawn (node);
}

static bool
melts_whole (GskRenderNode *node, const Context *context)
{
  g_auto (GoopNodeLayers) layers = divide (node, *context);

  return layers.shapes == node;
}

/* For a node that cannot be taken apart. `second` may be NULL. */
static GoopNodeLayers
divide_effect (GskRenderNode *node, GskRenderNode *first, GskRenderNode *second, const Context *context)
{
  if (melts_whole (first, context) && (!second || melts_whole (second, context)))
    return divide_picture (node, context);

  return keep (node, context);
}

static GoopNodeLayers
divide_wrapper (GskRenderNode *node, Context context)
{
  g_auto (GoopNodeLayers) inner = divide (goop_node_get_wrapped (node), context);

  return (GoopNodeLayers){ rewrap (node, inner.shapes), rewrap (node, inner.coverage),
                           rewrap (node, inner.details), inner.is_translucent, inner.has_bare_details };
}

/* For a wrapper that changes colours, and multiplies alpha by `opacity`. */
static GoopNodeLayers
divide_faded (GskRenderNode *node, float opacity, Context context)
{
  context.opacity *= opacity;

  g_auto (GoopNodeLayers) inner = divide (goop_node_get_wrapped (node), context);

  /* Text that faded apart from its background would let that show through, so it stays there if it safely can. */
  if (opacity < 1 && context.rules.shows_shapes && inner.shapes && inner.details && !inner.has_bare_details)
    {
      goop_node_layers_clear (&inner);
      context.kept = NULL;
      context.rules = (GoopNodeRules){};
      inner = divide (goop_node_get_wrapped (node), context);
    }

  GoopNodeLayers layers = { rewrap (node, inner.shapes), ref_node (inner.coverage),
                            rewrap (node, inner.details),
                            inner.is_translucent || (inner.shapes && opacity < 1), inner.has_bare_details };

  let_go (&layers, opacity, FAINT_OPACITY);
  return layers;
}

static GoopNodeLayers
divide_color_matrix (GskRenderNode *node, const Context *context)
{
  float matrix[16];

  graphene_matrix_to_float (gsk_color_matrix_node_get_color_matrix (node), matrix);

  if (matrix[3] != 0 || matrix[7] != 0 || matrix[11] != 0 || matrix[15] < 0 || matrix[15] > 1 ||
      graphene_vec4_get_w (gsk_color_matrix_node_get_color_offset (node)) != 0)
    return divide_effect (node, goop_node_get_wrapped (node), NULL, context);

  return divide_faded (node, matrix[15], *context);
}

/* Cairo draws only what GSK classes as 2D, and a CSS transition between unlike transforms gives a general matrix.
 * If that keeps to the plane, this makes it again from 2D steps. */
static bool
flatten (GskTransform *transform, GskTransform **flat)
{
  graphene_matrix_t matrix;
  float m[16];

  gsk_transform_to_matrix (transform, &matrix);
  graphene_matrix_to_float (&matrix, m);

  float scale_x = hypotf (m[0], m[1]);
  float area = m[0] * m[5] - m[1] * m[4];
  float warp = fabsf (m[2]) + fabsf (m[3]) + fabsf (m[6]) + fabsf (m[7]) + fabsf (m[14]) + fabsf (m[15] - 1);

  if (!(warp < 1e-5F && isnormal (area)))
    return false;

  *flat = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (m[12], m[13]));
  *flat = gsk_transform_rotate (*flat, atan2f (m[1], m[0]) * (float) (180 / G_PI));
  *flat = gsk_transform_skew (*flat, atanf ((m[0] * m[4] + m[1] * m[5]) / area) * (float) (180 / G_PI), 0);
  *flat = gsk_transform_scale (*flat, scale_x, area / scale_x);
  return true;
}

static GoopNodeLayers
divide_transform (GskRenderNode *node, Context context)
{
  GskTransform *transform = gsk_transform_node_get_transform (node);
  bool is_2d = gsk_transform_get_category (transform) >= GSK_TRANSFORM_CATEGORY_2D;
  g_autoptr (GskTransform) flat = NULL;

  if (!is_2d && !flatten (transform, &flat))
    return keep (node, &context);

  if (!context.is_on_background && context.background.size.width > 0)
    {
      g_autoptr (GskTransform) inverse = gsk_transform_invert (gsk_transform_ref (is_2d ? transform : flat));
      graphene_rect_t outer = context.background;

      gsk_transform_transform_bounds (inverse, &outer, &context.background);
    }

  if (is_2d)
    return divide_wrapper (node, context);

  g_auto (GoopNodeLayers) inner = divide (goop_node_get_wrapped (node), context);

  return goop_node_layers_place (&inner, flat);
}

/* The shapes cast the shadow. Details that stand beside them would lose theirs, so then all is kept. */
static GoopNodeLayers
divide_shadow (GskRenderNode *node, Context context)
{
  Context inside = { context.kept, context.rules, context.opacity, .adds_up = true };
  GoopNodeLayers layers = divide (gsk_shadow_node_get_child (node), inside);

  if (!layers.shapes || layers.has_bare_details)
    {
      goop_node_layers_clear (&layers);
      return keep (node, &context);
    }

  gsize n_shadows = gsk_shadow_node_get_n_shadows (node);
  g_autofree GskShadow *shadows = g_new (GskShadow, n_shadows);
  g_autoptr (GskRenderNode) casters = layers.shapes;

  for (gsize i = 0; i < n_shadows; i++)
    shadows[i] = *gsk_shadow_node_get_shadow (node, i);

  layers.shapes = gsk_shadow_node_new (casters, shadows, n_shadows);
  return layers;
}

static GskRenderNode *
cross_fade (GskRenderNode *start, GskRenderNode *end, float progress)
{
  if (start && end)
    return gsk_cross_fade_node_new (start, end, progress);

  return start ? fade (start, 1 - progress) : fade (end, progress);
}

static GoopNodeLayers
divide_cross_fade (GskRenderNode *node, Context context)
{
  context.adds_up = true;

  float progress = gsk_cross_fade_node_get_progress (node);
  g_auto (GoopNodeLayers) start = divide (gsk_cross_fade_node_get_start_child (node), context);
  g_auto (GoopNodeLayers) end = divide (gsk_cross_fade_node_get_end_child (node), context);

  return (GoopNodeLayers){ cross_fade (start.shapes, end.shapes, progress),
                           stack (start.coverage, end.coverage),
                           cross_fade (start.details, end.details, progress), start.shapes || end.shapes,
                           start.has_bare_details || end.has_bare_details };
}

static void
collect (GPtrArray **nodes, GskRenderNode *node)
{
  if (node && !*nodes)
    *nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  if (node)
    g_ptr_array_add (*nodes, node);
}

static GskRenderNode *
gather (GPtrArray *nodes)
{
  return nodes ? gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len) : NULL;
}

static GoopNodeLayers
divide_container (GskRenderNode *node, Context context)
{
  g_autoptr (GPtrArray) shapes = NULL;
  g_autoptr (GPtrArray) coverage = NULL;
  g_autoptr (GPtrArray) details = NULL;
  bool is_translucent = false;
  bool has_bare_details = false;
  bool is_whole = true;

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      GskRenderNode *child = gsk_container_node_get_child (node, i);
      GoopNodeLayers inner = divide (child, context);

      /* A widget draws its background in place, and its children under transforms. */
      if (inner.coverage && get_type (child) != GSK_TRANSFORM_NODE)
        {
          graphene_rect_t bounds = goop_node_get_bounds (inner.coverage);

          if (!graphene_rect_contains_rect (&context.background, &bounds))
            context.background = bounds;
        }

      is_translucent |= inner.is_translucent;
      has_bare_details |= inner.has_bare_details;
      is_whole &= inner.shapes == child;
      collect (&shapes, inner.shapes);
      collect (&coverage, inner.coverage);
      collect (&details, inner.details);
    }

  return (GoopNodeLayers){ is_whole && shapes ? gsk_render_node_ref (node) : gather (shapes),
                           gather (coverage), gather (details), is_translucent, has_bare_details };
}

static GoopNodeLayers
divide (GskRenderNode *node, Context context)
{
  graphene_rect_t bounds = goop_node_get_bounds (node);

  context.is_on_background |= graphene_rect_contains_rect (&context.background, &bounds);

  if (context.kept && g_hash_table_contains (context.kept, node))
    return keep (node, &context);

  switch ((int) get_type (node))
    {
    case GSK_CONTAINER_NODE:
      return divide_container (node, context);
    case GSK_TRANSFORM_NODE:
      return divide_transform (node, context);
    case GSK_CLIP_NODE:
    case GSK_ROUNDED_CLIP_NODE:
    case GSK_DEBUG_NODE:
      return divide_wrapper (node, context);
    case GSK_OPACITY_NODE:
      return divide_faded (node, gsk_opacity_node_get_opacity (node), context);
    case GSK_COLOR_MATRIX_NODE:
      return divide_color_matrix (node, &context);
    case GSK_SHADOW_NODE:
      return divide_shadow (node, context);
    case GSK_CROSS_FADE_NODE:
      return divide_cross_fade (node, context);

    case GSK_COLOR_NODE:
      float alpha = gsk_color_node_get_color (node)->alpha;
      return divide_fill (node, alpha, alpha, &context);
    case GSK_LINEAR_GRADIENT_NODE:
    case GSK_REPEATING_LINEAR_GRADIENT_NODE:
      return divide_gradient (node, gsk_linear_gradient_node_get_color_stops, &context);
    case GSK_RADIAL_GRADIENT_NODE:
    case GSK_REPEATING_RADIAL_GRADIENT_NODE:
      return divide_gradient (node, gsk_radial_gradient_node_get_color_stops, &context);
    case GSK_CONIC_GRADIENT_NODE:
      return divide_gradient (node, gsk_conic_gradient_node_get_color_stops, &context);
    case GSK_BORDER_NODE:
      return melt_border (node);
    case GSK_INSET_SHADOW_NODE:
      return melt_inset_shadow (node);
    case GSK_OUTSET_SHADOW_NODE:
      return melt_outset_shadow (node);

    case GSK_TEXT_NODE:
      return context.rules.keeps_text ? keep (node, &context) : melt_text (node);
    case GSK_CAIRO_NODE:
      return melt_as_drawn (node);
    case GSK_TEXTURE_NODE:
      return divide_picture (node, &context);
    case GSK_BLUR_NODE:
      return divide_effect (node, gsk_blur_node_get_child (node), NULL, &context);
    case GSK_REPEAT_NODE:
      return divide_effect (node, gsk_repeat_node_get_child (node), NULL, &context);
    case GSK_BLEND_NODE:
      return divide_effect (node, gsk_blend_node_get_bottom_child (node), gsk_blend_node_get_top_child (node),
                            &context);
#if GTK_CHECK_VERSION(4, 14, 0)
    case GSK_TEXTURE_SCALE_NODE:
      return divide_picture (node, &context);
    case GSK_MASK_NODE:
      return divide_effect (node, gsk_mask_node_get_source (node), gsk_mask_node_get_mask (node), &context);
    case GSK_FILL_NODE:
      return divide_effect (node, gsk_fill_node_get_child (node), NULL, &context);
    case GSK_STROKE_NODE:
      return divide_effect (node, gsk_stroke_node_get_child (node), NULL, &context);
#endif

    default:
      return keep (node, &context);
    }
}

/* Finds the range of the limits in a coverage, and returns whether one may be drawn over a greater one. */
static bool
survey_limits (GskRenderNode *node, float *least, float *most)
{
  if (get_type (node) != GSK_COLOR_MATRIX_NODE && goop_node_get_wrapped (node))
    return survey_limits (goop_node_get_wrapped (node), least, most);

  if (get_type (node) != GSK_CONTAINER_NODE)
    {
      *least = *most = get_type (node) == GSK_COLOR_NODE ? gsk_color_node_get_color (node)->red : 1;
      return false;
    }

  graphene_rect_t drawn = {};

  *least = 1;
  *most = 0;

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      GskRenderNode *child = gsk_container_node_get_child (node, i);
      graphene_rect_t bounds = goop_node_get_bounds (child);
      float child_least, child_most;

      if (survey_limits (child, &child_least, &child_most) ||
          (child_least < *most && graphene_rect_intersection (&drawn, &bounds, NULL)))
        return true;

      graphene_rect_union (i > 0 ? &drawn : &bounds, &bounds, &drawn);
      *least = MIN (*least, child_least);
      *most = MAX (*most, child_most);
    }

  return false;
}

GoopNodeLayers
goop_node_layers_divide (GskRenderNode *node, GHashTable *kept, GoopNodeRules rules)
{
  GoopNodeLayers layers = divide (node, (Context){ kept, rules, .opacity = 1 });
  float least, most;

  layers.needs_lighten =
      layers.is_translucent && layers.coverage && survey_limits (layers.coverage, &least, &most);
  return layers;
}

static GskRenderNode *
place (GskRenderNode *node, GskTransform *transform)
{
  return node && transform ? gsk_transform_node_new (node, transform) : ref_node (node);
}

GoopNodeLayers
goop_node_layers_place (const GoopNodeLayers *self, GskTransform *transform)
{
  return (GoopNodeLayers){ place (self->shapes, transform),  place (self->coverage, transform),
                           place (self->details, transform), self->is_translucent,
                           self->has_bare_details,           self->needs_lighten };
}

void
goop_node_layers_clear (GoopNodeLayers *self)
{
  g_clear_pointer (&self->shapes, gsk_render_node_unref);
  g_clear_pointer (&self->coverage, gsk_render_node_unref);
  g_clear_pointer (&self->details, gsk_render_node_unref);
  *self = (GoopNodeLayers){};
}

GskRenderNode *
goop_node_get_wrapped (GskRenderNode *node)
{
  switch ((int) get_type (node))
    {
    case GSK_TRANSFORM_NODE:
      return gsk_transform_node_get_child (node);
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_get_child (node);
    case GSK_CLIP_NODE:
      return gsk_clip_node_get_child (node);
    case GSK_ROUNDED_CLIP_NODE:
      return gsk_rounded_clip_node_get_child (node);
    case GSK_COLOR_MATRIX_NODE:
      return gsk_color_matrix_node_get_child (node);
    case GSK_DEBUG_NODE:
      return gsk_debug_node_get_child (node);
    default:
      return NULL;
    }
}
