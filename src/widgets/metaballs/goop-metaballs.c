/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-metaballs.h"

#include "goop-clusters.h"
#include "goop-compat.h"
#include "goop-memory.h"
#include "goop-metaball-renderer-internal.h"
#include "goop-painter.h"
#include "goop-palette.h"
#include "goop-player.h"
#include "goop-property.h"
#include "goop-shared-object.h"

#include <math.h>

/**
 * GoopMetaballs:
 *
 * A background of coloured metaballs that drift and slowly change shape.
 *
 * ![Clusters of fused, coloured balls around an empty middle](images/metaballs.png)
 *
 * The default composition leaves the middle free for a welcome screen's title,
 * and keeps its shape from a phone in portrait to an ultra-wide screen.
 *
 * ```xml
 * <object class="GtkOverlay">
 *   <property name="child">
 *     <object class="GoopMetaballs"/>
 *   </property>
 *   <child type="overlay">
 *     <object class="GtkLabel">
 *       <property name="label" translatable="yes">Welcome</property>
 *     </object>
 *   </child>
 * </object>
 * ```
 *
 * [property@Goop.Metaballs:renderer] holds the kernel and the style. For a
 * composition of your own, call [method@Goop.Metaballs.clear], then
 * [method@Goop.Metaballs.add_cluster] and [method@Goop.Metaballs.add_ball].
 *
 * The widget uses no processor time while it is paused or out of sight. Under
 * reduced motion it shows the composition as it was laid out. Its natural size
 * is 480 by 320 pixels, and it has no minimum. It takes no input and no keys.
 *
 * ## CSS nodes
 *
 * `GoopMetaballs` has a single node named `goopmetaballs`. Its `color` is that
 * of the balls when [property@Goop.Metaballs:colors] is empty.
 *
 * ## Accessibility
 *
 * `GoopMetaballs` uses the `GTK_ACCESSIBLE_ROLE_PRESENTATION` role. Give users a
 * control for [property@Goop.Metaballs:paused].
 */

/* How far from the view a composition may reach, in its own units. */
static constexpr int GREATEST_LENGTH = 100;

static const char *const default_colors[] = {
  "#22c7b8", "#2fa4f2", "#5b6cf5", "#a659f0", "#f2509e", "#ff7a5c", "#ffb838", NULL,
};

enum
{
  PROP_RENDERER = 1,
  PROP_COLORS,
  PROP_SPEED,
  PROP_PAUSED,
  N_PROPS,
};

typedef struct
{
  GoopClusterMember member;
  guint index; /* chooses its path and its colour in the palette, so it stays when other balls are removed */
  bool has_color; /* or else it takes the palette's */
  GoopColor color;
} Ball;

struct _GoopMetaballs
{
  GtkWidget parent_instance;

  GoopMetaballRenderer *renderer;
  GoopPalette *palette;
  double speed;

  GArray *clusters; /* of GoopCluster */
  GTree *balls;     /* from id to Ball */
  guint last_id;
  guint next_index;
  double seconds;

  GoopPlayer *player;
  GoopPainter *painter;
  GoopScratch values;
  GoopScratch frame_scratch;

  double shown_seconds;
  guint64 serial; /* changes whenever the picture does */
};

G_DEFINE_FINAL_TYPE (GoopMetaballs, goop_metaballs, GTK_TYPE_WIDGET)

static GParamSpec *props[N_PROPS];

/* The picture has to be drawn again. */
static void
invalidate (GoopMetaballs *self)
{
  self->serial++;
  goop_player_wake (self->player);
}

static void
notify (GoopMetaballs *self, guint property)
{
  invalidate (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static int
compare_ids (gconstpointer first, gconstpointer second, gpointer data)
{
  return (GPOINTER_TO_UINT (first) > GPOINTER_TO_UINT (second)) -
         (GPOINTER_TO_UINT (first) < GPOINTER_TO_UINT (second));
}

static bool
advance (gpointer data, double seconds)
{
  GoopMetaballs *self = data;

  self->seconds += seconds * self->speed;
  return self->speed > 0 && goop_metaballs_get_n_balls (self) > 0;
}

static void
release (gpointer data)
{
  GoopMetaballs *self = data;

  goop_painter_release (self->painter);
  goop_scratch_clear (&self->values);
  goop_scratch_clear (&self->frame_scratch);
}

static const GoopPlayerFuncs player_funcs = { .advance = advance, .release = release };

static gboolean
paint (gpointer data, cairo_surface_t *surface, GError **error)
{
  GoopMetaballs *self = data;
  const GoopMetaballSettings *settings = goop_metaball_renderer_get_settings (self->renderer);
  guint n_balls = goop_metaballs_get_n_balls (self);
  gsize n_ball_values = (gsize) n_balls * GOOP_METABALL_BALL_VALUES;
  int width = gtk_widget_get_width (data);
  int height = gtk_widget_get_height (data);

  if (!goop_scratch_reserve (&self->values, n_ball_values * sizeof (float) + n_balls * sizeof (GoopColor),
                             error))
    return FALSE;

  float *balls = self->values.data;
  GoopColor *colors = (GoopColor *) (balls + n_ball_values);
  gsize i = 0;

  for (GTreeNode *node = g_tree_node_first (self->balls); node; node = g_tree_node_next (node), i++)
    {
      const Ball *ball = g_tree_node_value (node);

      goop_cluster_member_place (&ball->member, (const GoopCluster *) self->clusters->data, ball->index,
                                 self->shown_seconds, width, height, &balls[i * GOOP_METABALL_BALL_VALUES]);
      colors[i] = ball->has_color ? ball->color : goop_palette_pick (self->palette, ball->index);
    }

  if (goop_metaball_settings_multiplies (settings))
    goop_balls_grow_for_product (balls, n_balls);

  return goop_metaball_frame_draw (settings, &self->frame_scratch, surface, balls, n_ball_values,
                                   (const float *) colors, n_balls, error);
}

static void
goop_metaballs_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = 0;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 480 : 320;
}

static void
goop_metaballs_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopMetaballs *self = GOOP_METABALLS (widget);
  graphene_rect_t area;
  double seconds = goop_widget_has_reduced_motion (widget) ? 0 : self->seconds;

  if (!goop_player_choose_area (self->player, &area) || goop_metaballs_get_n_balls (self) == 0)
    return;

  if (goop_palette_update_fallback (self->palette, widget) || seconds != self->shown_seconds)
    self->serial++;

  self->shown_seconds = seconds;
  goop_painter_append_pixels (self->painter, snapshot, &area, self->serial, paint, self);
}

static void
goop_metaballs_get_property (GObject *object, guint property_id, GValue *value, GParamSpec *pspec)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  switch (property_id)
    {
    case PROP_RENDERER:
      g_value_set_object (value, self->renderer);
      break;
    case PROP_COLORS:
      g_value_set_boxed (value, goop_palette_get_names (self->palette));
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, goop_metaballs_get_paused (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_metaballs_set_property (GObject *object, guint property_id, const GValue *value, GParamSpec *pspec)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  switch (property_id)
    {
    case PROP_RENDERER:
      goop_metaballs_set_renderer (self, g_value_get_object (value));
      break;
    case PROP_COLORS:
      goop_metaballs_set_colors (self, g_value_get_boxed (value));
      break;
    case PROP_SPEED:
      goop_metaballs_set_speed (self, g_value_get_double (value));
      break;
    case PROP_PAUSED:
      goop_metaballs_set_paused (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_metaballs_finalize (GObject *object)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  goop_shared_object_set (&self->renderer, NULL, G_CALLBACK (invalidate), self);
  goop_player_free (self->player);
  goop_painter_free (self->painter);
  goop_scratch_clear (&self->values);
  goop_scratch_clear (&self->frame_scratch);
  goop_palette_free (self->palette);
  g_array_unref (self->clusters);
  g_tree_unref (self->balls);

  G_OBJECT_CLASS (goop_metaballs_parent_class)->finalize (object);
}

static void
goop_metaballs_class_init (GoopMetaballsClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_metaballs_get_property;
  object_class->set_property = goop_metaballs_set_property;
  object_class->finalize = goop_metaballs_finalize;

  widget_class->measure = goop_metaballs_measure;
  widget_class->snapshot = goop_metaballs_snapshot;

  /**
   * GoopMetaballs:renderer:
   *
   * The kernel and the style. The widget redraws when they change.
   *
   * At first it is one of the widget's own, which draws bands.
   */
  props[PROP_RENDERER] = g_param_spec_object ("renderer", NULL, NULL, GOOP_TYPE_METABALL_RENDERER, flags);

  /**
   * GoopMetaballs:colors:
   *
   * The palette, as colours that [method@Gdk.RGBA.parse] reads.
   *
   * Balls with no colour of their own take these in turn. With an empty palette
   * they have the widget's CSS `color`. In a UI file, write one on each line.
   */
  props[PROP_COLORS] = g_param_spec_boxed ("colors", NULL, NULL, G_TYPE_STRV, flags);

  /**
   * GoopMetaballs:speed:
   *
   * How fast the balls move. 1 is calm enough to read over.
   */
  props[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, 20, 1, flags);

  /**
   * GoopMetaballs:paused:
   *
   * Whether the balls hold still where they are.
   */
  props[PROP_PAUSED] = goop_player_create_paused_property ();

  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "goopmetaballs");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_metaballs_init (GoopMetaballs *self)
{
  self->speed = 1;
  self->clusters = g_array_new (FALSE, FALSE, sizeof (GoopCluster));
  self->balls = g_tree_new_full (compare_ids, NULL, NULL, g_free);
  self->palette = goop_palette_new (default_colors);
  self->painter = goop_painter_new (GTK_WIDGET (self));
  self->player = goop_player_new (GTK_WIDGET (self), &player_funcs, self);

  goop_metaballs_set_renderer (self, NULL);
  goop_metaballs_reset (self);
}

/**
 * goop_metaballs_new:
 *
 * Creates a background with the default composition.
 *
 * Returns: the new widget
 */
GtkWidget *
goop_metaballs_new (void)
{
  return g_object_new (GOOP_TYPE_METABALLS, NULL);
}

/**
 * goop_metaballs_clear:
 * @self: a metaballs widget
 *
 * Removes all clusters and their balls, and starts the motion again.
 */
void
goop_metaballs_clear (GoopMetaballs *self)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  g_array_set_size (self->clusters, 0);
  g_tree_remove_all (self->balls);
  self->next_index = 0;
  self->seconds = 0;
  invalidate (self);
}

/**
 * goop_metaballs_reset:
 * @self: a metaballs widget
 *
 * Brings back the default composition. The properties keep their values.
 */
void
goop_metaballs_reset (GoopMetaballs *self)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  const GoopComposition *composition = goop_composition_get_default ();

  goop_metaballs_clear (self);
  g_array_append_vals (self->clusters, composition->clusters, composition->n_clusters);

  for (guint i = 0; i < composition->n_members; i++)
    {
      const GoopClusterMember *member = &composition->members[i];

      goop_metaballs_add_ball (self, member->cluster, member->x, member->y, member->radius, NULL);
    }
}

/**
 * goop_metaballs_add_cluster:
 * @self: a metaballs widget
 * @x: its centre, from 0 at the widget's left edge to 1 at the right
 * @y: its centre, from 0 at the widget's top edge to 1 at the bottom
 *
 * Adds an empty cluster, whose balls will drift together around that place.
 *
 * The centre may lie outside the widget, up to 100 times its size away.
 *
 * Returns: the cluster's number, for [method@Goop.Metaballs.add_ball]
 */
guint
goop_metaballs_add_cluster (GoopMetaballs *self, double x, double y)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), G_MAXUINT);
  g_return_val_if_fail (fabs (x) <= GREATEST_LENGTH && fabs (y) <= GREATEST_LENGTH, G_MAXUINT);

  GoopCluster cluster = { x, y };

  g_array_append_val (self->clusters, cluster);
  return self->clusters->len - 1;
}

/**
 * goop_metaballs_add_ball:
 * @self: a metaballs widget
 * @cluster: a number from [method@Goop.Metaballs.add_cluster]
 * @x: its offset to the right of the cluster's centre
 * @y: its offset below the cluster's centre
 * @radius: its radius
 * @color: (nullable): its colour, or `NULL` for the next of [property@Goop.Metaballs:colors]
 *
 * Adds a ball to a cluster.
 *
 * Lengths are fractions of the widget's shorter side, and at most 100. Put
 * neighbours about the sum of their radii apart, so that they stay joined as they
 * move. A widget takes up to [const@Goop.METABALL_MAX_BALLS] balls.
 *
 * Returns: the ball's id, which is never 0
 */
guint
goop_metaballs_add_ball (GoopMetaballs *self,
                         guint cluster,
                         double x,
                         double y,
                         double radius,
                         const GdkRGBA *color)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), 0);
  g_return_val_if_fail (cluster < self->clusters->len, 0);
  g_return_val_if_fail (fabs (x) <= GREATEST_LENGTH && fabs (y) <= GREATEST_LENGTH, 0);
  g_return_val_if_fail (radius >= 0 && radius <= GREATEST_LENGTH, 0);
  g_return_val_if_fail (goop_palette_accepts (color), 0);
  g_return_val_if_fail (goop_metaballs_get_n_balls (self) < GOOP_METABALL_MAX_BALLS, 0);

  Ball ball = { .member = { cluster, x, y, radius },
                .index = self->next_index++,
                .has_color = color != NULL };

  if (color)
    ball.color = goop_color_from_rgba (color);

  self->last_id++;
  g_tree_insert (self->balls, GUINT_TO_POINTER (self->last_id), g_memdup2 (&ball, sizeof ball));
  invalidate (self);
  return self->last_id;
}

/**
 * goop_metaballs_move_ball:
 * @self: a metaballs widget
 * @id: a ball from [method@Goop.Metaballs.add_ball]
 * @x: its offset to the right of its cluster's centre
 * @y: its offset below its cluster's centre
 *
 * Moves a ball at once, to wander around its new place.
 *
 * The offsets are fractions of the widget's shorter side, and at most 100.
 *
 * Returns: whether there is such a ball
 */
gboolean
goop_metaballs_move_ball (GoopMetaballs *self, guint id, double x, double y)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), FALSE);
  g_return_val_if_fail (fabs (x) <= GREATEST_LENGTH && fabs (y) <= GREATEST_LENGTH, FALSE);

  Ball *ball = g_tree_lookup (self->balls, GUINT_TO_POINTER (id));

  if (!ball)
    return FALSE;

  ball->member.x = x;
  ball->member.y = y;
  invalidate (self);
  return TRUE;
}

/**
 * goop_metaballs_get_ball:
 * @self: a metaballs widget
 * @id: a ball from [method@Goop.Metaballs.add_ball]
 * @x: (out) (optional): its offset to the right of its cluster's centre
 * @y: (out) (optional): its offset below its cluster's centre
 * @radius: (out) (optional): its radius
 *
 * Finds where a ball was put and how large it is, in fractions of the widget's shorter side.
 *
 * Returns: whether there is such a ball
 */
gboolean
goop_metaballs_get_ball (GoopMetaballs *self, guint id, double *x, double *y, double *radius)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), FALSE);

  const Ball *ball = g_tree_lookup (self->balls, GUINT_TO_POINTER (id));
  GoopClusterMember member = ball ? ball->member : (GoopClusterMember){};

  if (x)
    *x = member.x;
  if (y)
    *y = member.y;
  if (radius)
    *radius = member.radius;

  return ball != NULL;
}

/**
 * goop_metaballs_remove_ball:
 * @self: a metaballs widget
 * @id: a ball from [method@Goop.Metaballs.add_ball]
 *
 * Removes a ball at once. The others keep their paths and their colours.
 *
 * Returns: whether there was such a ball
 */
gboolean
goop_metaballs_remove_ball (GoopMetaballs *self, guint id)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), FALSE);

  if (!g_tree_remove (self->balls, GUINT_TO_POINTER (id)))
    return FALSE;

  invalidate (self);
  return TRUE;
}

/**
 * goop_metaballs_get_n_balls:
 * @self: a metaballs widget
 *
 * Gets how many balls there are in all clusters.
 *
 * Returns: the number of balls
 */
guint
goop_metaballs_get_n_balls (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), 0);

  return g_tree_nnodes (self->balls);
}

/**
 * goop_metaballs_get_renderer:
 * @self: a metaballs widget
 *
 * Gets the renderer, whose properties set the kernel and the style.
 *
 * Returns: (transfer none): the renderer
 */
GoopMetaballRenderer *
goop_metaballs_get_renderer (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), NULL);

  return self->renderer;
}

/**
 * goop_metaballs_set_renderer:
 * @self: a metaballs widget
 * @renderer: (nullable): a renderer, which other widgets may share, or `NULL` for a new one that draws bands
 *
 * Sets the renderer.
 */
void
goop_metaballs_set_renderer (GoopMetaballs *self, GoopMetaballRenderer *renderer)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));
  g_return_if_fail (renderer == NULL || GOOP_IS_METABALL_RENDERER (renderer));

  g_autoptr (GoopMetaballRenderer) own =
      renderer ? NULL : g_object_new (GOOP_TYPE_METABALL_RENDERER, "style", GOOP_METABALL_STYLE_BANDS, NULL);

  if (goop_shared_object_set (&self->renderer, renderer ? renderer : own, G_CALLBACK (invalidate), self))
    notify (self, PROP_RENDERER);
}

/**
 * goop_metaballs_get_colors:
 * @self: a metaballs widget
 *
 * Gets the palette.
 *
 * Returns: (transfer none) (array zero-terminated=1): the colours
 */
const char *const *
goop_metaballs_get_colors (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), NULL);

  return goop_palette_get_names (self->palette);
}

/**
 * goop_metaballs_set_colors:
 * @self: a metaballs widget
 * @colors: (nullable) (array zero-terminated=1): colours such as `#ff7a5c`, or `NULL` for the default ones
 *
 * Sets the palette. Blank entries and the spaces around a colour are ignored.
 */
void
goop_metaballs_set_colors (GoopMetaballs *self, const char *const *colors)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  if (goop_palette_set_names (self->palette, colors))
    notify (self, PROP_COLORS);
}

/**
 * goop_metaballs_get_speed:
 * @self: a metaballs widget
 *
 * Gets how fast the balls move.
 *
 * Returns: the speed
 */
double
goop_metaballs_get_speed (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), 0);

  return self->speed;
}

/**
 * goop_metaballs_set_speed:
 * @self: a metaballs widget
 * @speed: the speed, from 0 to 20
 *
 * Sets how fast the balls move.
 */
void
goop_metaballs_set_speed (GoopMetaballs *self, double speed)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  if (goop_property_store_double (props[PROP_SPEED], &self->speed, speed))
    notify (self, PROP_SPEED);
}

/**
 * goop_metaballs_get_paused:
 * @self: a metaballs widget
 *
 * Gets whether the balls hold still.
 *
 * Returns: whether the widget is paused
 */
gboolean
goop_metaballs_get_paused (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), FALSE);

  return goop_player_get_paused (self->player);
}

/**
 * goop_metaballs_set_paused:
 * @self: a metaballs widget
 * @paused: whether to pause
 *
 * Holds the balls still where they are, or lets them go on.
 */
void
goop_metaballs_set_paused (GoopMetaballs *self, gboolean paused)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  goop_player_set_paused (self->player, paused);
}
