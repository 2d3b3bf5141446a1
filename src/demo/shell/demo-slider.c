/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-slider.h"

#include <glib/gi18n.h>
#include <math.h>

static constexpr int AUTOMATIC = -1;

enum
{
  PROP_LOWER = 1,
  PROP_UPPER,
  PROP_DIGITS,
  PROP_UNIT,
  PROP_HAS_AUTOMATIC,
  N_PROPS
};

struct _DemoSlider
{
  DemoControl parent_instance;

  double lower, upper;
  int digits;
  char *unit;
  gboolean has_automatic;

  GObject *target;
  const char *property;
  GtkWidget *scale;
  GtkWidget *readout;
  GtkWidget *automatic;
  gboolean showing; /* the widgets are following the property, and not the user */
};

G_DEFINE_FINAL_TYPE (DemoSlider, demo_slider, DEMO_TYPE_CONTROL)

static void
show_value (DemoSlider *self)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_autofree char *text = NULL;
  gboolean automatic;
  double number;

  g_object_get_property (self->target, self->property, g_value_init (&value, G_TYPE_DOUBLE));
  number = g_value_get_double (&value);
  automatic = self->has_automatic && number < 0;
  text =
      g_strdup_printf ("%.*f%s%s", self->digits, number, self->unit ? " " : "", self->unit ? self->unit : "");

  self->showing = TRUE;
  gtk_label_set_label (GTK_LABEL (self->readout), text);
  gtk_widget_set_visible (self->readout, !automatic);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->automatic), automatic);
  gtk_widget_set_opacity (self->scale, automatic ? 0.45 : 1);
  if (!automatic)
    gtk_range_set_value (GTK_RANGE (self->scale), number);
  self->showing = FALSE;
}

static void
on_edited (GtkWidget *widget, DemoSlider *self)
{
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean automatic = widget == self->automatic && gtk_check_button_get_active (GTK_CHECK_BUTTON (widget));

  if (self->showing)
    return;

  g_value_set_double (g_value_init (&value, G_TYPE_DOUBLE),
                      automatic ? AUTOMATIC : gtk_range_get_value (GTK_RANGE (self->scale)));
  g_object_set_property (self->target, self->property, &value);
}

/* The wheel scrolls the column of controls, rather than whichever slider passes under the pointer. */
static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
demo_slider_bind (DemoControl *control, GtkBox *line, GObject *target, GParamSpec *property)
{
  DemoSlider *self = DEMO_SLIDER (control);
  g_autofree char *signal = g_strconcat ("notify::", property->name, NULL);

  /* A key moves it by a round number, and across the range in at most 200 presses. */
  double step = pow (10, MAX (-self->digits, ceil (log10 ((self->upper - self->lower) / 200))));

  self->target = target;
  self->property = property->name;

  self->readout = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (self->readout, "readout");
  gtk_box_append (line, self->readout);

  self->automatic = gtk_check_button_new_with_label (_ ("Automatic"));
  gtk_widget_set_visible (self->automatic, self->has_automatic);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->automatic), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  gtk_widget_get_first_child (GTK_WIDGET (line)), NULL, -1);
  gtk_box_append (line, self->automatic);

  self->scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, self->lower, self->upper, step);
  gtk_range_set_round_digits (GTK_RANGE (self->scale), self->digits);
  ignore_scrolling (self->scale);
  gtk_box_append (GTK_BOX (self), self->scale);

  show_value (self);
  g_signal_connect (self->scale, "value-changed", G_CALLBACK (on_edited), self);
  g_signal_connect (self->automatic, "toggled", G_CALLBACK (on_edited), self);
  g_signal_connect_object (target, signal, G_CALLBACK (show_value), self, G_CONNECT_SWAPPED);
  return self->scale;
}

static void
demo_slider_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoSlider *self = DEMO_SLIDER (object);

  switch (id)
    {
    case PROP_LOWER:
      self->lower = g_value_get_double (value);
      break;
    case PROP_UPPER:
      self->upper = g_value_get_double (value);
      break;
    case PROP_DIGITS:
      self->digits = g_value_get_int (value);
      break;
    case PROP_UNIT:
      g_free (self->unit);
      self->unit = g_value_dup_string (value);
      break;
    case PROP_HAS_AUTOMATIC:
      self->has_automatic = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
demo_slider_finalize (GObject *object)
{
  g_free (DEMO_SLIDER (object)->unit);

  G_OBJECT_CLASS (demo_slider_parent_class)->finalize (object);
}

static void
demo_slider_class_init (DemoSliderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
    [PROP_LOWER] = g_param_spec_double ("lower", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags),
    [PROP_UPPER] = g_param_spec_double ("upper", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags),
    [PROP_DIGITS] = g_param_spec_int ("digits", NULL, NULL, 0, 6, 0, flags),
    [PROP_UNIT] = g_param_spec_string ("unit", NULL, NULL, NULL, flags),
    [PROP_HAS_AUTOMATIC] = g_param_spec_boolean ("has-automatic", NULL, NULL, FALSE, flags),
  };

  object_class->set_property = demo_slider_set_property;
  object_class->finalize = demo_slider_finalize;
  g_object_class_install_properties (object_class, N_PROPS, props);

  DEMO_CONTROL_CLASS (klass)->bind = demo_slider_bind;
}

static void
demo_slider_init (DemoSlider *self)
{
}
