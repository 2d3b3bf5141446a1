/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"

#include "demo-breakpoint.h"
#include "demo-export.h"

#include <glib/gi18n.h>

static constexpr int TOAST_SECONDS = 3;

enum
{
  PROP_TITLE = 1,
  PROP_DESCRIPTION,
  PROP_STAGE,
  PROP_PAUSABLE,
  PROP_SUBJECT,
  N_PROPS
};

typedef struct
{
  DemoBreakpoint *breakpoint;
  GtkOrientable *frame;
  GtkLabel *title;
  GtkLabel *description;
  GtkOverlay *stage;
  GtkRevealer *toast;
  GtkLabel *toast_label;
  GtkWidget *panel;
  GtkWidget *scroller;
  GtkBox *controls;
  GtkToggleButton *tune_button;
  GtkWidget *pause_button;
  GtkWidget *reset_button;
  GtkWidget *copy_button;

  GtkWidget *subject;
  GActionGroup *actions;
  const char *action_prefix;
  guint toast_timeout;
} DemoPagePrivate;

static void demo_page_buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (DemoPage,
                                  demo_page,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (DemoPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, demo_page_buildable_init))

static GtkBuildableIface *parent_buildable_iface;

static const struct
{
  const char *action_name;
  char *(*write) (const DemoExample *example);
} languages[] = {
  { "page.copy-xml", demo_export_xml },
  { "page.copy-blueprint", demo_export_blueprint },
  { "page.copy-c", demo_export_c },
  { "page.copy-svg", demo_export_svg },
};

static void
arrange (DemoPage *self)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);
  DemoPageClass *klass = DEMO_PAGE_GET_CLASS (self);
  gboolean narrow = demo_breakpoint_is_narrow (priv->breakpoint);

  demo_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  gtk_orientable_set_orientation (priv->frame,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_vexpand (priv->panel, !narrow);
  gtk_widget_set_visible (GTK_WIDGET (priv->tune_button), narrow);

  /* The controls take the place of the description, so that the stage keeps its room. */
  gtk_widget_set_visible (priv->scroller, !narrow || gtk_toggle_button_get_active (priv->tune_button));
  gtk_widget_set_visible (GTK_WIDGET (priv->description),
                          !narrow || !gtk_widget_get_visible (priv->scroller));

  if (klass->adapt)
    klass->adapt (self, narrow);
}

static void
reset_controls (GtkWidget *widget)
{
  if (DEMO_IS_CONTROL (widget))
    demo_control_reset (DEMO_CONTROL (widget));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
         child = gtk_widget_get_next_sibling (child))
      reset_controls (child);
}

static void
on_reset (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  DemoPageClass *klass = DEMO_PAGE_GET_CLASS (widget);

  reset_controls (widget);
  if (klass->reset)
    klass->reset (DEMO_PAGE (widget));
}

static void
on_copy (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  DemoExample example = demo_page_get_example (DEMO_PAGE (widget));
  g_autofree char *text = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_equal (action_name, languages[i].action_name))
      text = languages[i].write (&example);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  demo_page_show_toast (DEMO_PAGE (widget), _ ("Copied to the clipboard"));
}

static void
hide_toast (gpointer self)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);

  priv->toast_timeout = 0;
  gtk_revealer_set_reveal_child (priv->toast, FALSE);
}

static void
demo_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (DEMO_PAGE (object));

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_label (priv->title, g_value_get_string (value));
      break;
    case PROP_DESCRIPTION:
      gtk_label_set_label (priv->description, g_value_get_string (value));
      break;
    case PROP_STAGE:
      gtk_overlay_set_child (priv->stage, g_value_get_object (value));
      break;
    case PROP_PAUSABLE:
      g_object_bind_property (g_value_get_object (value), "paused", priv->pause_button, "active",
                              G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
      gtk_widget_set_visible (priv->pause_button, TRUE);
      break;
    case PROP_SUBJECT:
      g_set_object (&priv->subject, g_value_get_object (value));
      gtk_widget_set_visible (priv->copy_button, TRUE);
      gtk_widget_action_set_enabled (GTK_WIDGET (object), "page.copy-svg",
                                     demo_export_has_svg (priv->subject));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
demo_page_dispose (GObject *object)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (DEMO_PAGE (object));

  g_clear_handle_id (&priv->toast_timeout, g_source_remove);
  g_clear_object (&priv->subject);
  g_clear_pointer ((GtkWidget **) &priv->breakpoint, gtk_widget_unparent);
  g_clear_object (&priv->actions);

  G_OBJECT_CLASS (demo_page_parent_class)->dispose (object);
}

static void
demo_page_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (DEMO_PAGE (buildable));

  /* Until the frame's own template is built there is no column for controls. */
  if (priv->controls && GTK_IS_WIDGET (child))
    {
      if (g_strcmp0 (type, "heading") == 0)
        g_object_set (child, "xalign", 0.0, "css-classes", (const char *[]){ "heading", NULL }, NULL);

      gtk_box_append (priv->controls, GTK_WIDGET (child));
      gtk_widget_set_visible (priv->panel, TRUE);
    }
  else
    {
      parent_buildable_iface->add_child (buildable, builder, child, type);
    }
}

static void
demo_page_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = demo_page_add_child;
}

static void
demo_page_class_init (DemoPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags),
    [PROP_STAGE] = g_param_spec_object ("stage", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_PAUSABLE] = g_param_spec_object ("pausable", NULL, NULL, G_TYPE_OBJECT, flags),
    [PROP_SUBJECT] = g_param_spec_object ("subject", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = demo_page_set_property;
  object_class->dispose = demo_page_dispose;
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (DEMO_TYPE_BREAKPOINT);
  g_type_ensure (DEMO_TYPE_CHOICE);
  g_type_ensure (DEMO_TYPE_SLIDER);
  g_type_ensure (DEMO_TYPE_SWITCH);

  gtk_widget_class_install_action (widget_class, "page.reset", NULL, on_reset);
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    gtk_widget_class_install_action (widget_class, languages[i].action_name, NULL, on_copy);

  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/shell/demo-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, breakpoint);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, frame);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, description);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, stage);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, toast);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, toast_label);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, panel);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, controls);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, tune_button);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, pause_button);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, reset_button);
  gtk_widget_class_bind_template_child_private (widget_class, DemoPage, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
demo_page_init (DemoPage *self)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));

  /* GTK 4.8 would name them twice, once with the underscore. */
  gtk_accessible_reset_property (GTK_ACCESSIBLE (priv->pause_button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (priv->reset_button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

const char *
demo_page_get_title (DemoPage *self)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);

  return gtk_label_get_label (priv->title);
}

double
demo_page_pose (DemoPage *self)
{
  DemoPageClass *klass = DEMO_PAGE_GET_CLASS (self);

  return klass->pose ? klass->pose (self) : 1;
}

GActionGroup *
demo_page_add_actions (DemoPage *self, const char *prefix, const GActionEntry *entries, int n_entries)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);

  priv->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  priv->action_prefix = g_intern_string (prefix);
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), entries, n_entries, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), prefix, priv->actions);
  return priv->actions;
}

DemoExample
demo_page_get_example (DemoPage *self)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);
  DemoPageClass *klass = DEMO_PAGE_GET_CLASS (self);
  DemoExample example = { priv->subject, priv->actions, priv->action_prefix };

  if (klass->complete_example)
    klass->complete_example (self, &example);

  return example;
}

void
demo_page_show_toast (DemoPage *self, const char *message)
{
  DemoPagePrivate *priv = demo_page_get_instance_private (self);

  gtk_label_set_label (priv->toast_label, message);
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->toast_label), GTK_ACCESSIBLE_PROPERTY_LABEL, message,
                                  -1);
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (self), message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
  gtk_revealer_set_reveal_child (priv->toast, TRUE);
  g_clear_handle_id (&priv->toast_timeout, g_source_remove);
  priv->toast_timeout = g_timeout_add_once (TOAST_SECONDS * 1000, hide_toast, self);
}
