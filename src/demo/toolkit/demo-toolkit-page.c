/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-box-examples.h"
#include "demo-page.h"

G_DECLARE_FINAL_TYPE (DemoToolkitPage, demo_toolkit_page, DEMO, TOOLKIT_PAGE, DemoPage)

/* The widgets that the controls tune, in the order of the choices in the template. */
enum
{
  COPIED_BOX,
  COPIED_SPINNER,
};

struct _DemoToolkitPage
{
  DemoPage parent_instance;

  GtkBox *examples;
  GtkSingleSelection *periods;
  GtkWidget *meter;
  guint copied;
};

G_DEFINE_FINAL_TYPE (DemoToolkitPage, demo_toolkit_page, DEMO_TYPE_PAGE)

/* Presses the button that opens each example. */
static double
demo_toolkit_page_pose (DemoPage *page)
{
  DemoToolkitPage *self = DEMO_TOOLKIT_PAGE (page);

  for (GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self->examples)); box;
       box = gtk_widget_get_next_sibling (box))
    {
      GtkWidget *first = gtk_widget_get_first_child (box);

      g_signal_emit_by_name (GTK_IS_BUTTON (first) ? first : gtk_widget_get_last_child (box), "clicked");
    }

  gtk_single_selection_set_selected (self->periods, 3);
  return 0.26;
}

static void
demo_toolkit_page_complete_example (DemoPage *page, DemoExample *example)
{
  if (DEMO_TOOLKIT_PAGE (page)->copied == COPIED_SPINNER)
    example->widget = DEMO_TOOLKIT_PAGE (page)->meter;
}

static void
demo_toolkit_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, DEMO_TOOLKIT_PAGE (object)->copied);
}

static void
demo_toolkit_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DEMO_TOOLKIT_PAGE (object)->copied = g_value_get_uint (value);
}

static void
demo_toolkit_page_class_init (DemoToolkitPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = demo_toolkit_page_get_property;
  object_class->set_property = demo_toolkit_page_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_uint ("copied", NULL, NULL, 0, COPIED_SPINNER, COPIED_BOX,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  DEMO_PAGE_CLASS (klass)->pose = demo_toolkit_page_pose;
  DEMO_PAGE_CLASS (klass)->complete_example = demo_toolkit_page_complete_example;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/toolkit/demo-toolkit-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoToolkitPage, examples);
  gtk_widget_class_bind_template_child (widget_class, DemoToolkitPage, periods);
  gtk_widget_class_bind_template_child (widget_class, DemoToolkitPage, meter);
  gtk_widget_class_bind_template_callback_full (widget_class, "select_page",
                                                G_CALLBACK (gtk_single_selection_set_selected));
}

static void
demo_toolkit_page_init (DemoToolkitPage *self)
{
  GtkWidget *boxes[] = { demo_create_search (), demo_create_toolbar (), demo_create_chips (),
                         demo_create_player () };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    {
      gtk_widget_set_halign (boxes[i], GTK_ALIGN_CENTER);
      gtk_box_append (self->examples, boxes[i]);
    }
}
