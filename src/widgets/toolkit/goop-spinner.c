/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-spinner.h"

#include "goop-goo-layer.h"
#include "goop-property.h"
#include "goop-swirl.h"

/**
 * GoopSpinner:
 *
 * Shows that the application is busy, with drops that chase each other and merge. It can also show a level.
 *
 * ![One lap of the spinner, and a rising level](images/spinner.png)
 *
 * It spins whenever it is in sight, and grows to fill its allocation, from 16 to 256 pixels. See the
 * [manual](spinner.html).
 *
 * ```xml
 * <object class="GoopSpinner"/>
 * ```
 *
 * ## CSS nodes
 *
 * `GoopSpinner` has one node, `goopspinner`, and is drawn in its `color`.
 *
 * ## Accessibility
 *
 * `GoopSpinner` has the role of a [class@Gtk.Spinner]. It is busy unless it shows a level.
 */

static constexpr int GREATEST_SIZE = 256;

/* The filter's sigma, as a share of the size. */
static constexpr double SIGMA_SHARE = 0.055;

enum
{
  PROP_LEVEL = 1,
  N_PROPS
};

struct _GoopSpinner
{
  GtkWidget parent_instance;

  double level;
  GoopSwirl swirl;
  GoopGooLayer *layer;
};

G_DEFINE_FINAL_TYPE (GoopSpinner, goop_spinner, GTK_TYPE_WIDGET)

static GParamSpec *props[N_PROPS];

static bool
advance (gpointer widget, double seconds)
{
  return goop_swirl_advance (&GOOP_SPINNER (widget)->swirl, seconds);
}

static void
update_busy (GoopSpinner *self)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, self->level < 0, -1);
}

static void
goop_spinner_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopSpinner *self = GOOP_SPINNER (widget);
  GoopBounds bounds = goop_widget_get_content_bounds (widget);
  double size = MIN (MIN (bounds.right, bounds.bottom), GREATEST_SIZE);
  GoopCapsule discs[GOOP_SWIRL_DISCS];
  graphene_rect_t area;
  GdkRGBA color;
  GoopBlobPainter *painter =
      goop_goo_layer_begin (self->layer, &bounds, SIGMA_SHARE * size, &(GoopGooStyle){}, &area);

  if (!painter)
    return;

  goop_widget_get_color (widget, &color);
  goop_swirl_get_discs (&self->swirl, discs);
  for (int i = 0; i < GOOP_SWIRL_DISCS; i++)
    {
      GoopCapsule disc = { bounds.right / 2 + size * discs[i].x, bounds.bottom / 2 + size * discs[i].y,
                           size * discs[i].radius };

      if (disc.radius > 0)
        goop_blob_painter_add_capsule (painter, &disc, &color);
    }

  goop_blob_painter_append (painter, snapshot, &area);
}

static void
goop_spinner_finalize (GObject *object)
{
  goop_goo_layer_free (GOOP_SPINNER (object)->layer);
  G_OBJECT_CLASS (goop_spinner_parent_class)->finalize (object);
}

static void
goop_spinner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopSpinner *self = GOOP_SPINNER (object);

  switch (id)
    {
    case PROP_LEVEL:
      g_value_set_double (value, goop_spinner_get_level (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_spinner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopSpinner *self = GOOP_SPINNER (object);

  switch (id)
    {
    case PROP_LEVEL:
      goop_spinner_set_level (self, g_value_get_double (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_spinner_class_init (GoopSpinnerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = goop_spinner_get_property;
  object_class->set_property = goop_spinner_set_property;
  object_class->finalize = goop_spinner_finalize;

  widget_class->snapshot = goop_spinner_snapshot;

  /**
   * GoopSpinner:level:
   *
   * A level from 0 to 1, such as a microphone's, or -1 to spin.
   *
   * The drops gather into one blob, which swells and ripples as the level rises, and holds still at 0.
   */
  props[PROP_LEVEL] = g_param_spec_double ("level", NULL, NULL, -1, 1, -1, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "goopspinner");
  goop_widget_class_copy_role (widget_class, GTK_TYPE_SPINNER);
}

static void
goop_spinner_init (GoopSpinner *self)
{
  self->level = -1;
  self->layer = goop_goo_layer_new (GTK_WIDGET (self), advance);
  update_busy (self);
}

/**
 * goop_spinner_new:
 *
 * Creates a spinner.
 *
 * Returns: the new spinner
 */
GtkWidget *
goop_spinner_new (void)
{
  return g_object_new (GOOP_TYPE_SPINNER, NULL);
}

/**
 * goop_spinner_get_level:
 * @self: a spinner
 *
 * Gets [property@Spinner:level].
 *
 * Returns: a level from 0 to 1, or -1 to spin
 */
double
goop_spinner_get_level (GoopSpinner *self)
{
  g_return_val_if_fail (GOOP_IS_SPINNER (self), -1);

  return self->level;
}

/**
 * goop_spinner_set_level:
 * @self: a spinner
 * @level: a level from 0 to 1, or -1 to spin
 *
 * Sets [property@Spinner:level].
 */
void
goop_spinner_set_level (GoopSpinner *self, double level)
{
  g_return_if_fail (GOOP_IS_SPINNER (self));

  if (!goop_property_store_double (props[PROP_LEVEL], &self->level, level))
    return;

  goop_swirl_set_level (&self->swirl, level);
  goop_goo_layer_wake (self->layer);
  update_busy (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LEVEL]);
}
