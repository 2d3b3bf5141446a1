/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The demo's GStreamer pipeline, from the source to the widget's excitement. */

#include "demo-listener.h"

#include "goop-test-gtk.h"

#include <gst/gst.h>
#include <math.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* What libraries allocate while they are being loaded, such as GLib's first table of quarks. */
__attribute__ ((visibility ("default"))) const char *
__lsan_default_suppressions (void)
{
  return "leak:ld-linux\n";
}
#endif

static void
count_failure (gpointer data)
{
  (*(int *) data)++;
}

static void
test_octaves (void)
{
  GoopFerrofluid *fluid = g_object_ref_sink (GOOP_FERROFLUID (goop_ferrofluid_new ()));
  int n_failures = 0;
  DemoListener *listener = demo_listener_new (fluid, DEMO_SOURCE_TONE, count_failure, &n_failures, NULL);

  for (int octave = 1; octave <= 4; octave++)
    {
      demo_listener_set_pitch (listener, 110 << octave);
      goop_test_wait_until (fabs (goop_ferrofluid_get_excitement (fluid) - 0.2 * octave) < 0.002);

      /* It stays there, and was not just passing. */
      goop_test_run_for (150);
      g_assert_cmpfloat_with_epsilon (goop_ferrofluid_get_excitement (fluid), 0.2 * octave, 0.005);
    }

  demo_listener_free (listener);
  g_assert_cmpint (n_failures, ==, 0);
  g_assert_cmpfloat (goop_ferrofluid_get_excitement (fluid), ==, 0);
  goop_test_assert_finalized (fluid);
}

static gboolean
find_source (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer source)
{
  GstElement *element = g_value_get_object (&values[1]);

  if (g_str_equal (GST_ELEMENT_NAME (element), "source"))
    {
      gst_util_set_object_arg (G_OBJECT (element), "wave", "silence");
      *(GObject **) source = G_OBJECT (element);
    }

  return TRUE;
}

static void
test_noise (void)
{
  static const char *const waves[] = { "silence", "white-noise", "pink-noise", "red-noise", "violet-noise" };
  g_autoptr (GoopFerrofluid) fluid = g_object_ref_sink (GOOP_FERROFLUID (goop_ferrofluid_new ()));
  g_autoptr (GTypeClass) bin_class = g_type_class_ref (GST_TYPE_BIN);
  guint added = g_signal_lookup ("element-added", GST_TYPE_BIN);
  GObject *source = NULL;
  gulong hook = g_signal_add_emission_hook (added, 0, find_source, &source, NULL);
  int n_failures = 0;
  DemoListener *listener = demo_listener_new (fluid, DEMO_SOURCE_TONE, count_failure, &n_failures, NULL);

  g_signal_remove_emission_hook (added, hook);

  for (gsize i = 0; i < G_N_ELEMENTS (waves); i++)
    {
      double total = 0;

      gst_util_set_object_arg (source, "wave", waves[i]);

      /* Each spectrum that arrives takes the excitement back down. */
      for (int spectrum = 0; spectrum < 10; spectrum++)
        {
          goop_ferrofluid_set_excitement (fluid, 1);
          goop_test_wait_until (goop_ferrofluid_get_excitement (fluid) < 1);
          total += goop_ferrofluid_get_excitement (fluid);
        }

      /* GStreamer's noise has no seed, and once in hours a band of it is faintly like a tone. */
      g_assert_cmpfloat (total, <, 0.3);
    }

  demo_listener_free (listener);
}

static void
test_no_microphone (void)
{
  g_autoptr (GoopFerrofluid) fluid = g_object_ref_sink (GOOP_FERROFLUID (goop_ferrofluid_new ()));
  int n_failures = 0;
  DemoListener *listener =
      demo_listener_new (fluid, DEMO_SOURCE_MICROPHONE, count_failure, &n_failures, NULL);

  goop_test_wait_until (n_failures > 0);
  demo_listener_free (listener);
}

/* A test must never open a real microphone. */
static void
hide_microphones (void)
{
  GList *factories = gst_element_factory_list_get_elements (GST_ELEMENT_FACTORY_TYPE_SRC, GST_RANK_MARGINAL);

  for (GList *link = factories; link; link = link->next)
    gst_plugin_feature_set_rank (link->data, GST_RANK_NONE);

  gst_plugin_feature_list_free (factories);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  gst_init (NULL, NULL);
  hide_microphones ();
  g_test_add_func ("/sound/octaves", test_octaves);
  g_test_add_func ("/sound/noise", test_noise);
  g_test_add_func ("/sound/no-microphone", test_no_microphone);
  return g_test_run ();
}
