/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-listener.h"

#include <gst/gst.h>

/* Bands 11 Hz apart tell the overtones of a low voice from each other, and take 93 ms of sound. */
static constexpr int RATE = 22050;
static constexpr int N_BANDS = 1025;
#define INTERVAL (40 * GST_MSECOND)

struct _DemoListener
{
  GoopFerrofluid *fluid;
  DemoListenerFailedFunc failed;
  gpointer data;
  GstElement *pipeline;
  GstElement *source;
  GstBus *bus;
};

static void
pass_spectrum (DemoListener *self, const GstStructure *spectrum)
{
  const GValue *magnitudes = gst_structure_get_value (spectrum, "magnitude");
  float levels[N_BANDS];

  for (guint band = 0; band < N_BANDS; band++)
    levels[band] = g_value_get_float (gst_value_list_get_value (magnitudes, band));

  goop_ferrofluid_set_spectrum (self->fluid, levels, N_BANDS, RATE / 2.0);
}

static gboolean
on_message (GstBus *bus, GstMessage *message, gpointer data)
{
  DemoListener *self = data;

  /* With no device, autoaudiosrc only warns, and goes on with silence. A device that merely warns of a lost
   * sample is its child. */
  gboolean is_missing = message->type == GST_MESSAGE_WARNING && message->src == GST_OBJECT (self->source);

  if (gst_message_has_name (message, "spectrum"))
    pass_spectrum (self, gst_message_get_structure (message));
  else if (is_missing || message->type == GST_MESSAGE_ERROR || message->type == GST_MESSAGE_EOS)
    self->failed (self->data);

  return G_SOURCE_CONTINUE;
}

DemoListener *
demo_listener_new (GoopFerrofluid *fluid,
                   DemoSource source,
                   DemoListenerFailedFunc failed,
                   gpointer data,
                   GError **error)
{
  g_autofree char *description = g_strdup_printf (
      "%s name=source ! audioconvert ! audioresample ! audio/x-raw,format=F32LE,rate=%d,channels=1 ! "
      "spectrum bands=%d interval=%" G_GINT64_FORMAT " threshold=-120 ! fakesink sync=true",
      source == DEMO_SOURCE_TONE ? "audiotestsrc is-live=true volume=0.5" : "autoaudiosrc", RATE, N_BANDS,
      INTERVAL);

  /* Not at start-up, where looking for plug-ins would delay the window. */
  if (!gst_init_check (NULL, NULL, error))
    return NULL;

  GstElement *pipeline = gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, error);

  if (!pipeline)
    return NULL;

  DemoListener *self = g_new0 (DemoListener, 1);

  self->fluid = g_object_ref (fluid);
  self->failed = failed;
  self->data = data;
  self->pipeline = gst_object_ref_sink (pipeline);
  self->source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  self->bus = gst_element_get_bus (pipeline);

  /* A failure to start arrives on the bus. */
  gst_bus_add_watch (self->bus, on_message, self);
  gst_element_set_state (pipeline, GST_STATE_PLAYING);

  return self;
}

void
demo_listener_free (DemoListener *self)
{
  gst_element_set_state (self->pipeline, GST_STATE_NULL);
  gst_bus_remove_watch (self->bus);
  gst_object_unref (self->bus);
  gst_object_unref (self->source);
  gst_object_unref (self->pipeline);

  goop_ferrofluid_set_excitement (self->fluid, 0);
  g_object_unref (self->fluid);
  g_free (self);
}

void
demo_listener_set_pitch (DemoListener *self, double pitch)
{
  g_object_set (self->source, "freq", pitch, NULL);
}
