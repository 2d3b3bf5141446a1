/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-control.h"

enum
{
  PROP_LABEL = 1,
  PROP_TARGET,
  PROP_PROPERTY,
  N_PROPS
};

typedef struct
{
  GtkWidget *line;
  GtkLabel *label;
  GObject *target; /* weak, since it may be the page itself */
  char *property;
  GValue initial;
} DemoControlPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DemoControl, demo_control, GTK_TYPE_BOX)

/* The control is bound only when it joins a window, because GtkBuilder sets a target that comes later in the file
 * last of all. */
static void
demo_control_root (GtkWidget *widget)
{
  DemoControl *self = DEMO_CONTROL (widget);
  DemoControlPrivate *priv = demo_control_get_instance_private (self);
  GParamSpec *property;
  GtkWidget *editor;

  GTK_WIDGET_CLASS (demo_control_parent_class)->root (widget);

  if (G_IS_VALUE (&priv->initial))
    return;

  property = g_object_class_find_property (G_OBJECT_GET_CLASS (priv->target), priv->property);
  g_return_if_fail (property != NULL);
  g_object_get_property (priv->target, priv->property, &priv->initial);

  editor = DEMO_CONTROL_GET_CLASS (self)->bind (self, GTK_BOX (priv->line), priv->target, property);
  gtk_label_set_mnemonic_widget (priv->label, editor);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (editor), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (editor), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (priv->label), -1);
}

static void
demo_control_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoControlPrivate *priv = demo_control_get_instance_private (DEMO_CONTROL (object));

  switch (id)
    {
    case PROP_LABEL:
      gtk_label_set_text_with_mnemonic (priv->label, g_value_get_string (value));
      break;
    case PROP_TARGET:
      g_set_weak_pointer (&priv->target, g_value_get_object (value));
      break;
    case PROP_PROPERTY:
      g_free (priv->property);
      priv->property = g_value_dup_string (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
demo_control_finalize (GObject *object)
{
  DemoControlPrivate *priv = demo_control_get_instance_private (DEMO_CONTROL (object));

  g_clear_weak_pointer (&priv->target);
  g_free (priv->property);
  g_value_unset (&priv->initial);

  G_OBJECT_CLASS (demo_control_parent_class)->finalize (object);
}

static void
demo_control_class_init (DemoControlClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
    [PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags),
    [PROP_TARGET] = g_param_spec_object ("target", NULL, NULL, G_TYPE_OBJECT, flags),
    [PROP_PROPERTY] = g_param_spec_string ("property", NULL, NULL, NULL, flags),
  };

  object_class->set_property = demo_control_set_property;
  object_class->finalize = demo_control_finalize;
  g_object_class_install_properties (object_class, N_PROPS, props);

  GTK_WIDGET_CLASS (klass)->root = demo_control_root;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "control");
}

static void
demo_control_init (DemoControl *self)
{
  DemoControlPrivate *priv = demo_control_get_instance_private (self);

  priv->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "max-width-chars",
                              12, NULL);
  priv->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append (GTK_BOX (priv->line), GTK_WIDGET (priv->label));
  gtk_box_append (GTK_BOX (self), priv->line);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
demo_control_reset (DemoControl *self)
{
  DemoControlPrivate *priv = demo_control_get_instance_private (self);

  g_object_set_property (priv->target, priv->property, &priv->initial);
}

struct _DemoSwitch
{
  DemoControl parent_instance;
};

G_DEFINE_FINAL_TYPE (DemoSwitch, demo_switch, DEMO_TYPE_CONTROL)

static GtkWidget *
demo_switch_bind (DemoControl *control, GtkBox *line, GObject *target, GParamSpec *property)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_bind_property (target, property->name, toggle, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_box_append (line, toggle);
  return toggle;
}

static void
demo_switch_class_init (DemoSwitchClass *klass)
{
  DEMO_CONTROL_CLASS (klass)->bind = demo_switch_bind;
}

static void
demo_switch_init (DemoSwitch *self)
{
}

struct _DemoChoice
{
  DemoControl parent_instance;

  GtkWidget *drop_down;
};

G_DEFINE_FINAL_TYPE (DemoChoice, demo_choice, DEMO_TYPE_CONTROL)

/* GLib turns an enum into a number by itself, but not the other way round. */
static gboolean
index_to_value (GBinding *binding, const GValue *index, GValue *value, gpointer data)
{
  if (!G_VALUE_HOLDS_ENUM (value))
    return g_value_transform (index, value);

  g_value_set_enum (value, (int) g_value_get_uint (index));
  return TRUE;
}

static GtkWidget *
demo_choice_bind (DemoControl *control, GtkBox *line, GObject *target, GParamSpec *property)
{
  DemoChoice *self = DEMO_CHOICE (control);

  g_object_bind_property_full (target, property->name, self->drop_down, "selected",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, NULL, index_to_value, NULL,
                               NULL);

  /* The focus goes to the button inside it. */
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (self->drop_down)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  gtk_widget_get_first_child (GTK_WIDGET (line)), NULL, -1);
  return self->drop_down;
}

static void
demo_choice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_drop_down_set_model (GTK_DROP_DOWN (DEMO_CHOICE (object)->drop_down), g_value_get_object (value));
}

static void
demo_choice_class_init (DemoChoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = demo_choice_set_property;
  DEMO_CONTROL_CLASS (klass)->bind = demo_choice_bind;

  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("choices", NULL, NULL, GTK_TYPE_STRING_LIST,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
demo_choice_init (DemoChoice *self)
{
  DemoControlPrivate *priv = demo_control_get_instance_private (DEMO_CONTROL (self));

  self->drop_down = g_object_new (GTK_TYPE_DROP_DOWN, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->drop_down, "soft");
  gtk_box_append (GTK_BOX (priv->line), self->drop_down);
}
