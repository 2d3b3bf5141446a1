/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-metaballs-private.h"

#include "goop-compat.h"
#include "goop-metaball-frame.h"
#include "goop-shared-object.h"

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

G_DEFINE_FINAL_TYPE (GoopMetaballs, goop_metaballs, GTK_TYPE_WIDGET)

void
goop_metaballs_invalidate (GoopMetaballs *self)
{
  self->serial++;
  goop_player_wake (self->player);
}

static bool
advance (gpointer widget, double seconds)
{
  GoopMetaballs *self = GOOP_METABALLS (widget);

  self->seconds += seconds * self->speed;
  return self->speed > 0 && self->members->len > 0;
}

static void
release (gpointer widget)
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
      GoopColor color = g_array_index (self->member_colors, GoopColor, i);

      if (color.alpha == NO_COLOR)
        color = goop_palette_pick (&self->palette, i);

      *values++ = color.red;
      *values++ = color.green;
      *values++ = color.blue;
      *values++ = color.alpha;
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

  if (self->members->len == 0 || !goop_player_should_draw (self->player))
    return;

  if (goop_palette_update_fallback (&self->palette, widget) || seconds != self->shown_seconds)
    self->serial++;

  self->shown_seconds = seconds;
  goop_painter_append_pixels (self->painter, snapshot, &area, self->serial, paint, self);
}

static void
goop_metaballs_dispose (GObject *object)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  goop_shared_object_set (&self->renderer, NULL, G_CALLBACK (goop_metaballs_invalidate), self);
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
  goop_palette_clear (&self->palette);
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

  object_class->dispose = goop_metaballs_dispose;
  object_class->finalize = goop_metaballs_finalize;

  widget_class->snapshot = goop_metaballs_snapshot;

  goop_metaballs_install_properties (object_class);

  gtk_widget_class_set_css_name (widget_class, "goopmetaballs");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_metaballs_init (GoopMetaballs *self)
{
  self->speed = 1;
  self->clusters = g_array_new (FALSE, FALSE, sizeof (GoopCluster));
  self->members = g_array_new (FALSE, FALSE, sizeof (GoopClusterMember));
  self->member_colors = g_array_new (FALSE, FALSE, sizeof (GoopColor));
  self->painter = goop_painter_new (GTK_WIDGET (self));
  self->player = goop_player_new (GTK_WIDGET (self), &player_funcs, self);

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
