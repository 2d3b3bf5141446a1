/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-metaballs.h"

#include "goop-clusters.h"
#include "goop-compat.h"
#include "goop-metaball-frame.h"
#include "goop-painter.h"
#include "goop-player.h"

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
 * reduced motion it shows the composition as it was laid out. It asks for no
 * size, and takes no input and no keys.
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

#define GREATEST_SPEED 20

/* How far from the view a composition may reach, in its own units. */
#define GREATEST_LENGTH 100

/* A ball with this alpha takes its colour from the palette. */
#define NO_COLOR (-1)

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

struct _GoopMetaballs
{
  GtkWidget parent_instance;

  GoopMetaballRenderer *renderer;
  GStrv colors;
  GArray *palette; /* GdkRGBA, parsed from `colors` */
  double speed;

  GArray *clusters;      /* GoopCluster */
  GArray *members;       /* GoopClusterMember */
  GArray *member_colors; /* GdkRGBA */
  double seconds;

  GoopPlayer *player;
  GoopPainter *painter;
  GoopScratch values;
  GoopScratch frame_scratch;

  /* What the picture was last drawn from, apart from the settings that change `serial` themselves. */
  double shown_seconds;
  GdkRGBA shown_color;
  guint64 serial;
};

G_DEFINE_FINAL_TYPE (GoopMetaballs, goop_metaballs, GTK_TYPE_WIDGET)

static GParamSpec *properties[N_PROPS];

static void
invalidate (GoopMetaballs *self)
{
  self->serial++;
  if (self->player)
    goop_player_wake (self->player);
}

static gboolean
advance (GtkWidget *widget, double seconds)
{
  GoopMetaballs *self = GOOP_METABALLS (widget);

  self->seconds += seconds * self->speed;
  return self->speed > 0 && self->members->len > 0;
}

static void
release (GtkWidget *widget)
{
  GoopMetaballs *self = GOOP_METABALLS (widget);

  goop_painter_release (self->painter);
  goop_scratch_clear (&self->values);
  goop_scratch_clear (&self->frame_scratch);
}

static const GoopPlayerFuncs player_funcs = { .advance = advance, .release = release };

static void
write_colors (GoopMetaballs *self, float *values)
{
  for (guint i = 0; i < self->members->len; i++)
    {
      const GdkRGBA *color = &g_array_index (self->member_colors, GdkRGBA, i);

      if (color->alpha == NO_COLOR)
        color = self->palette->len > 0 ? &g_array_index (self->palette, GdkRGBA, i % self->palette->len)
                                       : &self->shown_color;

      /* A CSS colour can lie outside sRGB. */
      *values++ = CLAMP (color->red, 0, 1);
      *values++ = CLAMP (color->green, 0, 1);
      *values++ = CLAMP (color->blue, 0, 1);
      *values++ = CLAMP (color->alpha, 0, 1);
    }
}

static gboolean
paint (gpointer data, cairo_surface_t *surface, GError **error)
{
  GoopMetaballs *self = data;
  const GoopMetaballLook *look = goop_metaball_renderer_get_look (self->renderer);
  GoopComposition composition = { (GoopCluster *) self->clusters->data, self->clusters->len,
                                  (GoopClusterMember *) self->members->data, self->members->len };
  gsize n_ball_values = (gsize) composition.n_members * GOOP_METABALL_BALL_VALUES;
  gsize n_color_values = (gsize) composition.n_members * GOOP_METABALL_COLOR_VALUES;

  if (!goop_scratch_reserve (&self->values, (n_ball_values + n_color_values) * sizeof (float), error))
    return FALSE;

  float *balls = self->values.data;
  float *colors = balls + n_ball_values;

  goop_composition_place (&composition, self->shown_seconds, gtk_widget_get_width (data),
                          gtk_widget_get_height (data), balls);
  if (goop_metaball_look_multiplies (look))
    goop_balls_grow_for_product (balls, composition.n_members);
  write_colors (self, colors);

  return goop_metaball_frame_draw (look, &self->frame_scratch, surface, balls, n_ball_values, colors,
                                   n_color_values, error);
}

static void
goop_metaballs_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopMetaballs *self = GOOP_METABALLS (widget);
  graphene_rect_t area =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  double seconds = goop_widget_has_reduced_motion (widget) ? 0 : self->seconds;
  GdkRGBA color;

  if (self->members->len == 0 || !goop_player_should_draw (self->player))
    return;

  goop_widget_get_color (widget, &color);
  if (seconds != self->shown_seconds || !gdk_rgba_equal (&color, &self->shown_color))
    self->serial++;

  self->shown_seconds = seconds;
  self->shown_color = color;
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
      g_value_set_boxed (value, self->colors);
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
goop_metaballs_dispose (GObject *object)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  g_clear_pointer (&self->player, goop_player_free);
  g_clear_pointer (&self->painter, goop_painter_free);

  G_OBJECT_CLASS (goop_metaballs_parent_class)->dispose (object);
}

static void
goop_metaballs_finalize (GObject *object)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  goop_scratch_clear (&self->values);
  goop_scratch_clear (&self->frame_scratch);
  g_object_unref (self->renderer);
  g_strfreev (self->colors);
  g_array_unref (self->palette);
  g_array_unref (self->clusters);
  g_array_unref (self->members);
  g_array_unref (self->member_colors);

  G_OBJECT_CLASS (goop_metaballs_parent_class)->finalize (object);
}

static void
goop_metaballs_class_init (GoopMetaballsClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = goop_metaballs_get_property;
  object_class->set_property = goop_metaballs_set_property;
  object_class->dispose = goop_metaballs_dispose;
  object_class->finalize = goop_metaballs_finalize;

  widget_class->snapshot = goop_metaballs_snapshot;

  /**
   * GoopMetaballs:renderer:
   *
   * The kernel and the style. The widget redraws when they change.
   *
   * At first it is one of the widget's own, which draws bands.
   */
  properties[PROP_RENDERER] =
      g_param_spec_object ("renderer", NULL, NULL, GOOP_TYPE_METABALL_RENDERER, flags);

  /**
   * GoopMetaballs:colors:
   *
   * The palette, as colours that [method@Gdk.RGBA.parse] reads.
   *
   * Balls with no colour of their own take these in turn. With an empty palette
   * they have the widget's CSS `color`. In a UI file, write one on each line.
   */
  properties[PROP_COLORS] = g_param_spec_boxed ("colors", NULL, NULL, G_TYPE_STRV, flags);

  /**
   * GoopMetaballs:speed:
   *
   * How fast the balls move. 1 is calm enough to read over.
   */
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, GREATEST_SPEED, 1, flags);

  /**
   * GoopMetaballs:paused:
   *
   * Whether the balls hold still where they are.
   */
  properties[PROP_PAUSED] = goop_player_create_paused_property ();

  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "goopmetaballs");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_metaballs_init (GoopMetaballs *self)
{
  self->speed = 1;
  self->clusters = g_array_new (FALSE, FALSE, sizeof (GoopCluster));
  self->members = g_array_new (FALSE, FALSE, sizeof (GoopClusterMember));
  self->member_colors = g_array_new (FALSE, FALSE, sizeof (GdkRGBA));
  self->painter = goop_painter_new (GTK_WIDGET (self));
  self->player = goop_player_new (GTK_WIDGET (self), &player_funcs);

  goop_metaballs_set_renderer (self, NULL);
  goop_metaballs_set_colors (self, NULL);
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

  if (renderer && renderer == self->renderer)
    return;

  if (self->renderer)
    g_signal_handlers_disconnect_by_func (self->renderer, invalidate, self);

  g_clear_object (&self->renderer);
  self->renderer = renderer
                       ? g_object_ref (renderer)
                       : g_object_new (GOOP_TYPE_METABALL_RENDERER, "style", GOOP_METABALL_STYLE_BANDS, NULL);
  g_signal_connect_object (self->renderer, "notify", G_CALLBACK (invalidate), self, G_CONNECT_SWAPPED);

  invalidate (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RENDERER]);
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

  return (const char *const *) self->colors;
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

  colors = colors ? colors : default_colors;
  if (self->colors && g_strv_equal (colors, (const char *const *) self->colors))
    return;

  g_autoptr (GArray) palette = g_array_new (FALSE, FALSE, sizeof (GdkRGBA));

  for (guint i = 0; colors[i]; i++)
    {
      g_autofree char *text = g_strstrip (g_strdup (colors[i]));
      GdkRGBA color;

      if (gdk_rgba_parse (&color, text))
        g_array_append_val (palette, color);
      else if (*text)
        {
          g_critical ("%s: \"%s\" is not a colour", G_STRFUNC, text);
          return;
        }
    }

  /* The new colours may be part of the old ones. */
  GStrv copy = g_strdupv ((GStrv) colors);

  g_strfreev (self->colors);
  self->colors = copy;
  g_clear_pointer (&self->palette, g_array_unref);
  self->palette = g_steal_pointer (&palette);

  invalidate (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLORS]);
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
  g_return_if_fail (speed >= 0 && speed <= GREATEST_SPEED);

  if (self->speed == speed)
    return;

  self->speed = speed;
  invalidate (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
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

  return self->player && goop_player_get_paused (self->player);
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

  if (self->player)
    goop_player_set_paused (self->player, paused);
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
  g_array_set_size (self->members, 0);
  g_array_set_size (self->member_colors, 0);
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
 * neighbours about the sum of their radii apart, for a waist that holds as they
 * move. A widget takes up to [const@Goop.METABALL_MAX_BALLS] balls.
 */
void
goop_metaballs_add_ball (GoopMetaballs *self,
                         guint cluster,
                         double x,
                         double y,
                         double radius,
                         const GdkRGBA *color)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));
  g_return_if_fail (cluster < self->clusters->len);
  g_return_if_fail (fabs (x) <= GREATEST_LENGTH && fabs (y) <= GREATEST_LENGTH);
  g_return_if_fail (radius >= 0 && radius <= GREATEST_LENGTH);
  g_return_if_fail (color == NULL ||
                    (isfinite (color->red + color->green + color->blue) && color->alpha >= 0));
  g_return_if_fail (self->members->len < GOOP_METABALL_MAX_BALLS);

  static const GdkRGBA from_palette = { .alpha = NO_COLOR };
  GoopClusterMember member = { cluster, x, y, radius };

  g_array_append_val (self->members, member);
  g_array_append_vals (self->member_colors, color ? color : &from_palette, 1);
  invalidate (self);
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

  return self->members->len;
}
