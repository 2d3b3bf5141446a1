/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"
#include "demo-literal.h"

gboolean
demo_export_has_svg (GtkWidget *widget)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "filter") != NULL;
}

char *
demo_export_svg (const DemoExample *example)
{
  g_autoptr (GoopFilter) filter = NULL;

  g_object_get (example->widget, "filter", &filter, NULL);

  g_autofree char *sigma = demo_literal_number (goop_filter_get_sigma (filter));
  g_autofree char *sharpness = demo_literal_number (goop_filter_get_sharpness (filter));
  g_autofree char *offset = demo_literal_number (0 - goop_filter_get_offset (filter));
  GoopComposite composite = goop_filter_get_composite (filter);
  GString *svg = g_string_new (NULL);

  /* SVG measures a filter's margin in parts of the bounding box and not in pixels, so only none carries over. */
  int margin = goop_filter_get_padding (filter) == 0 ? 0 : 50;

  g_string_append_printf (
      svg,
      "<filter id=\"goo\" x=\"%d%%\" y=\"%d%%\" width=\"%d%%\" height=\"%d%%\""
      " color-interpolation-filters=\"%s\">\n"
      "  <feGaussianBlur in=\"SourceGraphic\" stdDeviation=\"%s\"/>\n"
      "  <feColorMatrix values=\"1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 %s %s\" result=\"goo\"/>\n",
      -margin, -margin, 100 + 2 * margin, 100 + 2 * margin,
      goop_filter_get_color_space (filter) == GOOP_COLOR_SPACE_SRGB ? "sRGB" : "linearRGB", sigma, sharpness,
      offset);

  if (composite != GOOP_COMPOSITE_NONE)
    g_string_append_printf (svg, "  <feComposite in=\"SourceGraphic\" in2=\"goo\" operator=\"%s\"/>\n",
                            composite == GOOP_COMPOSITE_ATOP ? "atop" : "over");

  g_string_append (svg, "</filter>\n");
  return g_string_free (svg, FALSE);
}
