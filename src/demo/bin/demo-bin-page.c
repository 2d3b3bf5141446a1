/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (DemoBinPage, demo_bin_page, DEMO, BIN_PAGE, DemoPage)

struct _DemoBinPage
{
  DemoPage parent_instance;

  GtkOrientable *pair;
  GtkStack *slides;
  GtkBox *dots;
  GtkWidget *marker;
  gboolean paused;
};

G_DEFINE_FINAL_TYPE (DemoBinPage, demo_bin_page, DEMO_TYPE_PAGE)

static void
on_dot_toggled (GtkToggleButton *dot, DemoBinPage *self)
{
  GtkWidget *slide = gtk_widget_get_first_child (GTK_WIDGET (self->slides));
  g_autofree char *place = NULL;
  int index = 0;

  if (!gtk_toggle_button_get_active (dot))
    return;

  for (GtkWidget *other = GTK_WIDGET (dot); (other = gtk_widget_get_prev_sibling (other)); index++)
    slide = gtk_widget_get_next_sibling (slide);

  place = g_strdup_printf ("at-%d", index);
  gtk_widget_set_css_classes (self->marker, (const char *[]){ "marker", place, NULL });
  gtk_stack_set_visible_child (self->slides, slide);
}

static void
add_dots (DemoBinPage *self)
{
  GtkWidget *slide = gtk_widget_get_first_child (GTK_WIDGET (self->slides));

  for (int number = 1; slide; number++, slide = gtk_widget_get_next_sibling (slide))
    {
      g_autofree char *name = g_strdup_printf (_ ("Page %d"), number);
      GtkWidget *dot =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", gtk_widget_get_first_child (GTK_WIDGET (self->dots)),
                        "active", number == 1, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (dot), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
      g_signal_connect (dot, "toggled", G_CALLBACK (on_dot_toggled), self);
      gtk_box_append (self->dots, dot);
    }
}

static double
demo_bin_page_pose (DemoPage *page)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (DEMO_BIN_PAGE (page)->dots));

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_widget_get_next_sibling (first)), TRUE);
  return 0.42;
}

static void
demo_bin_page_adapt (DemoPage *page, gboolean narrow)
{
  gtk_orientable_set_orientation (DEMO_BIN_PAGE (page)->pair,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
demo_bin_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, DEMO_BIN_PAGE (object)->paused);
}

static void
demo_bin_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoBinPage *self = DEMO_BIN_PAGE (object);

  self->paused = g_value_get_boolean (value);
  demo_set_css_class (GTK_WIDGET (self), "paused", self->paused);
}

static void
demo_bin_page_class_init (DemoBinPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = demo_bin_page_get_property;
  object_class->set_property = demo_bin_page_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("paused", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  DEMO_PAGE_CLASS (klass)->pose = demo_bin_page_pose;
  DEMO_PAGE_CLASS (klass)->adapt = demo_bin_page_adapt;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/bin/demo-bin-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoBinPage, pair);
  gtk_widget_class_bind_template_child (widget_class, DemoBinPage, slides);
  gtk_widget_class_bind_template_child (widget_class, DemoBinPage, dots);
  gtk_widget_class_bind_template_child (widget_class, DemoBinPage, marker);
}

static void
demo_bin_page_init (DemoBinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_dots (self);
}
