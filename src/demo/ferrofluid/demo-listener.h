/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Excites a ferrofluid with sound, through GStreamer's spectrum analyser. Nothing is recorded or played. */

#pragma once

#include <goop.h>

typedef struct _DemoListener DemoListener;

typedef enum
{
  DEMO_SOURCE_MICROPHONE,
  DEMO_SOURCE_TONE,
} DemoSource;

/* The source is missing or has gone. It is called from the main loop, and may free the listener. */
typedef void (*DemoListenerFailedFunc) (gpointer data);

/* Starts listening. Returns NULL if GStreamer or one of its elements is missing. */
DemoListener *demo_listener_new (GoopFerrofluid *fluid,
                                 DemoSource source,
                                 DemoListenerFailedFunc failed,
                                 gpointer data,
                                 GError **error);

/* Releases the source, and lets the liquid calm down. */
void demo_listener_free (DemoListener *self);

/* The frequency of DEMO_SOURCE_TONE, in hertz. */
void demo_listener_set_pitch (DemoListener *self, double pitch);
