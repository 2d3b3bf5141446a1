/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dots.h"

#include "goop-goo-layer.h"
#include "goop-property.h"
#include "goop-slide.h"
#include "goop-widget-utils.h"

/**
 * GoopDots:
 *
 * A dot for each page, and a drop that flows to the current one.
 *
 * ![The drop on its way from one dot to the next](images/dots.png)
 *
 * Bound to an `AdwCarousel`, the drop follows the finger. See the [manual](dots.html).
 *
 * ```xml
 * <object class="GoopDots">
 *   <property name="n-pages" bind-source="carousel" bind-property="n-pages" bind-flags="sync-create"/>
 *   <property name="position" bind-source="carousel" bind-property="position" bind-flags="sync-create"/>
 * </object>
 * ```
 *
 * ## Keys
 *
 * It takes no focus. Give keyboard users another way to turn the pages.
 *
 * ## CSS nodes
 *
 * `GoopDots` has one node, `goopdots`. It is drawn in its `color`, and grows with its `font-size`.
 *
 * ## Accessibility
 *
 * `GoopDots` has the role of a plain widget, as libadwaita's dots have.
 */

static constexpr guint MOST_PAGES = 10000;

/* Lengths in pixels, for text up to the usual size. */
static constexpr double USUAL_FONT_SIZE = 15;
static constexpr double PITCH = 15;
static constexpr double MARGIN = 6;
static constexpr double DOT_RADIUS = 3;
static constexpr double DROP_RADIUS = 4;
static constexpr double NECK_RADIUS = 1.4;
static constexpr double SIGMA = 1.6;

static constexpr float DOT_OPACITY = 0.3F;
static constexpr float HIGH_CONTRAST_DOT_OPACITY = 0.6F;

/* A position that changes by this many pages at once has jumped. No finger is as quick. */
static constexpr double LEAST_JUMP = 0.75;

enum
{
  PROP_N_PAGES = 1,
  PROP_POSITION,
  N_PROPS,
  PROP_ORIENTATION = N_PROPS
};

struct _GoopDots
{
  GtkWidget parent_instance;

  guint n_pages;
  double position;
  GtkOrientation orientation;

  GoopSlide slide; /* in pages */
  GoopGooLayer *layer;
  int pressed_page;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopDots,
                               goop_dots,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_ORIENTABLE, NULL))

static GParamSpec *props[N_PROPS];
static guint page_activated_signal;

/* Where the dots are: that of page n is at origin + n * step. */
typedef struct
{
  graphene_point_t origin, step;
  double zoom;
} Track;

static double
get_zoom (GoopDots *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  return MAX (1, pango_units_to_double (
                     pango_font_description_get_size (pango_context_get_font_description (context))) /
                     USUAL_FONT_SIZE);
}

static Track
get_track (GoopDots *self)
{
  double zoom = get_zoom (self);
  double pitch = round (PITCH * zoom);
  bool is_row = self->orientation == GTK_ORIENTATION_HORIZONTAL;
  double across = is_row ? goop_widget_is_right_to_left (self) ? -pitch : pitch : 0;
  double down = is_row ? 0 : pitch;
  double gaps = self->n_pages - 1.0;

  return (Track){ GRAPHENE_POINT_INIT (round ((gtk_widget_get_width (GTK_WIDGET (self)) - gaps * across) / 2),
                                       round ((gtk_widget_get_height (GTK_WIDGET (self)) - gaps * down) / 2)),
                  GRAPHENE_POINT_INIT (across, down), zoom };
}

static graphene_point_t
locate (const Track *track, double page)
{
  return GRAPHENE_POINT_INIT (track->origin.x + page * track->step.x, track->origin.y + page * track->step.y);
}

/* The page whose dot is nearest to a point, or -1 if the point is beyond the dots. */
static int
find_page (GoopDots *self, double x, double y)
{
  Track track = get_track (self);
  double page =
      round (track.step.x != 0 ? (x - track.origin.x) / track.step.x : (y - track.origin.y) / track.step.y);

  return page >= 0 && page < self->n_pages && gtk_widget_contains (GTK_WIDGET (self), x, y) ? (int) page : -1;
}

static void
on_pressed (GoopDots *self, int n_presses, double x, double y)
{
  self->pressed_page = find_page (self, x, y);
}

static void
on_released (GoopDots *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (self->pressed_page < 0 || find_page (self, x, y) != self->pressed_page)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (self, page_activated_signal, 0, (guint) self->pressed_page);
}

static bool
advance (gpointer widget, double seconds)
{
  return goop_slide_advance (&GOOP_DOTS (widget)->slide, 1 / PITCH, seconds);
}

static void
follow_position (GoopDots *self)
{
  double goal = CLAMP (self->position, 0, MAX (self->n_pages, 1) - 1.0);

  (fabs (goal - self->slide.head.target) < LEAST_JUMP ? goop_slide_carry : goop_slide_send) (&self->slide,
                                                                                             goal);
  goop_goo_layer_wake (self->layer);
}

static void
set_orientation (GoopDots *self, GtkOrientation orientation)
{
  if (self->orientation == orientation)
    return;

  self->orientation = orientation;
  goop_widget_show_orientation (GTK_WIDGET (self), orientation);
  g_object_notify (G_OBJECT (self), "orientation");
}

static void
add_disc (GoopBlobPainter *painter, const Track *track, double page, double radius, const GdkRGBA *color)
{
  graphene_point_t middle = locate (track, page);

  goop_blob_painter_add_capsule (painter, &(GoopCapsule){ middle.x, middle.y, radius * track->zoom }, color);
}

/* The drop has two lobes. Between two dots, one reaches the next dot before the other leaves the last, and the goo
 * runs through the neck from one to the other. So its shape tells the position even while a finger holds it still. */
static void
add_drop (GoopDots *self, GoopBlobPainter *painter, const Track *track, const GdkRGBA *color)
{
  double last = self->n_pages - 1.0;
  double head = CLAMP (self->slide.head.value, 0, last);
  double tail = CLAMP (self->slide.tail.value, 0, last);
  double low = MIN (head, tail);
  double high = MAX (head, tail);
  double back = floor (low) + goop_smoothstep (0.5, 1, low - floor (low));
  double front = floor (high) + goop_smoothstep (0, 0.5, high - floor (high));
  double stretch = MIN (front - back, 1);
  double lead = CLAMP ((head - back) / MAX (front - back, 1e-3), 0, 1);
  double loss = stretch * (DROP_RADIUS - DOT_RADIUS);

  goop_blob_painter_add_neck (painter, locate (track, back), locate (track, front), NECK_RADIUS * track->zoom,
                              color);
  add_disc (painter, track, back, DROP_RADIUS - loss * lead, color);
  add_disc (painter, track, front, DROP_RADIUS - loss * (1 - lead), color);
}

static void
goop_dots_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  GoopDots *self = GOOP_DOTS (widget);
  double zoom = get_zoom (self);
  double length =
      orientation == self->orientation ? self->n_pages * round (PITCH * zoom) : 2 * DROP_RADIUS * zoom;

  *minimum = *natural = (int) ceil (length + 2 * MARGIN * zoom);
}

static void
goop_dots_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopDots *self = GOOP_DOTS (widget);
  GoopBounds bounds = goop_widget_get_content_bounds (widget);
  Track track = get_track (self);
  graphene_rect_t area;
  GdkRGBA color;
  GoopBlobPainter *painter =
      goop_goo_layer_begin (self->layer, &bounds, SIGMA * track.zoom, &(GoopGooStyle){}, &area);

  if (!painter || self->n_pages == 0)
    return;

  goop_widget_get_color (widget, &color);

  GdkRGBA faint = color;

  faint.alpha *= goop_widget_has_high_contrast (widget) ? HIGH_CONTRAST_DOT_OPACITY : DOT_OPACITY;
  for (guint page = 0; page < self->n_pages; page++)
    add_disc (painter, &track, page, DOT_RADIUS, &faint);

  add_drop (self, painter, &track, &color);
  goop_blob_painter_append (painter, snapshot, &area);
}

static void
goop_dots_finalize (GObject *object)
{
  goop_goo_layer_free (GOOP_DOTS (object)->layer);
  G_OBJECT_CLASS (goop_dots_parent_class)->finalize (object);
}

static void
goop_dots_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopDots *self = GOOP_DOTS (object);

  switch (id)
    {
    case PROP_N_PAGES:
      g_value_set_uint (value, goop_dots_get_n_pages (self));
      break;
    case PROP_POSITION:
      g_value_set_double (value, goop_dots_get_position (self));
      break;
    case PROP_ORIENTATION:
      g_value_set_enum (value, self->orientation);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_dots_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopDots *self = GOOP_DOTS (object);

  switch (id)
    {
    case PROP_N_PAGES:
      goop_dots_set_n_pages (self, g_value_get_uint (value));
      break;
    case PROP_POSITION:
      goop_dots_set_position (self, g_value_get_double (value));
      break;
    case PROP_ORIENTATION:
      set_orientation (self, g_value_get_enum (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_dots_class_init (GoopDotsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = goop_dots_get_property;
  object_class->set_property = goop_dots_set_property;
  object_class->finalize = goop_dots_finalize;

  widget_class->measure = goop_dots_measure;
  widget_class->snapshot = goop_dots_snapshot;

  /**
   * GoopDots:n-pages:
   *
   * The number of dots, up to 10000.
   */
  props[PROP_N_PAGES] = g_param_spec_uint ("n-pages", NULL, NULL, 0, MOST_PAGES, 0, GOOP_PARAM_FLAGS);

  /**
   * GoopDots:position:
   *
   * The current page, from 0. A fraction puts the drop between two dots.
   *
   * The drop follows a small change at once, and flows after a jump. It never goes past the first or the last
   * dot.
   */
  props[PROP_POSITION] =
      g_param_spec_double ("position", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, props);
  g_object_class_override_property (object_class, PROP_ORIENTATION, "orientation");

  /**
   * GoopDots::page-activated:
   * @self: the dots
   * @page: the number of the page, from 0
   *
   * Emitted when a dot is clicked or tapped. The dots do not turn the page themselves, so the handler should.
   */
  page_activated_signal = g_signal_new ("page-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "goopdots");
}

static void
goop_dots_init (GoopDots *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->layer = goop_goo_layer_new (GTK_WIDGET (self), advance);
  goop_widget_show_orientation (GTK_WIDGET (self), self->orientation);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

/**
 * goop_dots_new:
 *
 * Creates dots for no pages.
 *
 * Returns: the new dots
 */
GtkWidget *
goop_dots_new (void)
{
  return g_object_new (GOOP_TYPE_DOTS, NULL);
}

/**
 * goop_dots_get_n_pages:
 * @self: the dots
 *
 * Gets [property@Dots:n-pages].
 *
 * Returns: the number of dots
 */
guint
goop_dots_get_n_pages (GoopDots *self)
{
  g_return_val_if_fail (GOOP_IS_DOTS (self), 0);

  return self->n_pages;
}

/**
 * goop_dots_set_n_pages:
 * @self: the dots
 * @n_pages: the number of dots
 *
 * Sets [property@Dots:n-pages].
 */
void
goop_dots_set_n_pages (GoopDots *self, guint n_pages)
{
  g_return_if_fail (GOOP_IS_DOTS (self));
  g_return_if_fail (n_pages <= MOST_PAGES);

  if (self->n_pages == n_pages)
    return;

  self->n_pages = n_pages;
  follow_position (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_PAGES]);
}

/**
 * goop_dots_get_position:
 * @self: the dots
 *
 * Gets [property@Dots:position].
 *
 * Returns: the current page, which may have a fraction
 */
double
goop_dots_get_position (GoopDots *self)
{
  g_return_val_if_fail (GOOP_IS_DOTS (self), 0);

  return self->position;
}

/**
 * goop_dots_set_position:
 * @self: the dots
 * @position: the current page, which may have a fraction
 *
 * Sets [property@Dots:position].
 */
void
goop_dots_set_position (GoopDots *self, double position)
{
  g_return_if_fail (GOOP_IS_DOTS (self));

  if (!goop_property_store_double (props[PROP_POSITION], &self->position, position))
    return;

  follow_position (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
}
