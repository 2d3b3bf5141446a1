/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-listener.h"
#include "demo-page.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (DemoFerrofluidPage, demo_ferrofluid_page, DEMO, FERROFLUID_PAGE, DemoPage)

enum
{
  /* In the order of GoopFerrofluidShading's bits. */
  PROP_SPECULAR = 1,
  PROP_ENVIRONMENT,
  PROP_FRESNEL,
  PROP_IRIDESCENCE,
  PROP_MICROPHONE,
  PROP_TONE,
  PROP_PITCH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

struct _DemoFerrofluidPage
{
  DemoPage parent_instance;

  GoopFerrofluid *fluid;
  GtkWidget *sound_controls;
  GtkLabel *sound_status;

  DemoListener *listener;
  gboolean microphone, tone;
  double pitch;
};

G_DEFINE_FINAL_TYPE (DemoFerrofluidPage, demo_ferrofluid_page, DEMO_TYPE_PAGE)

static void
show_status (DemoFerrofluidPage *self, const char *status)
{
  gtk_label_set_label (self->sound_status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->sound_status), status != NULL);
}

static void
fall_silent (DemoFerrofluidPage *self)
{
  g_object_set (self, "microphone", FALSE, "tone", FALSE, NULL);
}

#ifdef DEMO_HAS_GSTREAMER
static void
on_listener_failed (gpointer data)
{
  DemoFerrofluidPage *self = data;
  gboolean had_microphone = self->microphone;

  g_object_set (self, "microphone", FALSE, "tone", had_microphone, NULL);
  if (self->tone)
    show_status (self, _ ("No microphone was found. The pitch slider drives a silent tone instead."));
}

static void
restart_listener (DemoFerrofluidPage *self)
{
  DemoSource source = self->microphone ? DEMO_SOURCE_MICROPHONE : DEMO_SOURCE_TONE;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->listener, demo_listener_free);
  show_status (self, self->microphone ? _ ("Listening. Sing or whistle: the higher, the wilder.") : NULL);
  if (!self->microphone && !self->tone)
    return;

  self->listener = demo_listener_new (self->fluid, source, on_listener_failed, self, &error);
  if (!self->listener)
    {
      g_autofree char *status = g_strdup_printf (_ ("Sound cannot be analysed: %s"), error->message);

      show_status (self, status);
    }
}
#endif

static void
update_sound (DemoFerrofluidPage *self, gboolean source_changed)
{
#ifdef DEMO_HAS_GSTREAMER
  if (source_changed)
    restart_listener (self);
  if (self->listener && self->tone)
    demo_listener_set_pitch (self->listener, self->pitch);
#endif
}

/* Turning one source on turns the other off. */
static void
set_source (DemoFerrofluidPage *self, gboolean *source, gboolean on, int other)
{
  if (*source == on)
    return;

  if (on)
    g_object_set (self, properties[other]->name, FALSE, NULL);

  *source = on;
  update_sound (self, TRUE);
}

static void
demo_ferrofluid_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DemoFerrofluidPage *self = DEMO_FERROFLUID_PAGE (object);

  if (id == PROP_MICROPHONE)
    g_value_set_boolean (value, self->microphone);
  else if (id == PROP_TONE)
    g_value_set_boolean (value, self->tone);
  else if (id == PROP_PITCH)
    g_value_set_double (value, self->pitch);
  else
    g_value_set_boolean (value,
                         (goop_ferrofluid_get_shading (self->fluid) & 1U << (id - PROP_SPECULAR)) != 0);
}

static void
demo_ferrofluid_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoFerrofluidPage *self = DEMO_FERROFLUID_PAGE (object);

  if (id == PROP_MICROPHONE)
    set_source (self, &self->microphone, g_value_get_boolean (value), PROP_TONE);
  else if (id == PROP_TONE)
    set_source (self, &self->tone, g_value_get_boolean (value), PROP_MICROPHONE);
  else if (id == PROP_PITCH)
    {
      self->pitch = g_value_get_double (value);
      update_sound (self, FALSE);
    }
  else
    {
      guint term = 1U << (id - PROP_SPECULAR);
      guint others = goop_ferrofluid_get_shading (self->fluid) & ~term;

      goop_ferrofluid_set_shading (self->fluid, g_value_get_boolean (value) ? others | term : others);
    }
}

static void
demo_ferrofluid_page_class_init (DemoFerrofluidPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = demo_ferrofluid_page_get_property;
  object_class->set_property = demo_ferrofluid_page_set_property;

  properties[PROP_SPECULAR] = g_param_spec_boolean ("specular", NULL, NULL, TRUE, flags);
  properties[PROP_ENVIRONMENT] = g_param_spec_boolean ("environment", NULL, NULL, TRUE, flags);
  properties[PROP_FRESNEL] = g_param_spec_boolean ("fresnel", NULL, NULL, TRUE, flags);
  properties[PROP_IRIDESCENCE] = g_param_spec_boolean ("iridescence", NULL, NULL, TRUE, flags);
  properties[PROP_MICROPHONE] = g_param_spec_boolean ("microphone", NULL, NULL, FALSE, flags);
  properties[PROP_TONE] = g_param_spec_boolean ("tone", NULL, NULL, FALSE, flags);
  properties[PROP_PITCH] =
      g_param_spec_double ("pitch", NULL, NULL, 110, 3520, 880, flags | G_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/goop/Demo/ferrofluid/demo-ferrofluid-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoFerrofluidPage, fluid);
  gtk_widget_class_bind_template_child (widget_class, DemoFerrofluidPage, sound_controls);
  gtk_widget_class_bind_template_child (widget_class, DemoFerrofluidPage, sound_status);
}

static void
demo_ferrofluid_page_init (DemoFerrofluidPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "unmap", G_CALLBACK (fall_silent), NULL);

#ifndef DEMO_HAS_GSTREAMER
  gtk_widget_set_visible (self->sound_controls, FALSE);
  show_status (self, _ ("This demo was built without GStreamer, so it cannot listen."));
#endif
}
