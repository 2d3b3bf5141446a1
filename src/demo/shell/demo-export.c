/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"

#include "demo-literal.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *name;
  GValue value;
  GObject *part; /* the value, if it is an object of settings such as a filter or a renderer */
} Setting;

static void
setting_clear (gpointer setting)
{
  g_value_unset (&((Setting *) setting)->value);
}

static gboolean
is_goop_type (GType type)
{
  return g_str_has_prefix (g_type_name (type), "Goop");
}

/* Goop's own properties, but not those that tell what a widget holds or is doing just now. */
static gboolean
is_setting (GParamSpec *property)
{
  static const char *const states[] = { "open", "paused", NULL };

  return is_goop_type (property->owner_type) && (property->flags & G_PARAM_READWRITE) == G_PARAM_READWRITE &&
         !g_strv_contains (states, property->name) &&
         (!G_IS_PARAM_SPEC_OBJECT (property) || is_goop_type (property->value_type));
}

static gboolean
is_same (const GValue *value, const GValue *other)
{
  g_autofree char *text = demo_literal_c (value);
  g_autofree char *other_text = demo_literal_c (other);

  return g_strcmp0 (text, other_text) == 0;
}

/* A filter's three numbers are always given, since they are what one goes on to edit. */
static GArray *
list_settings (GObject *object)
{
  static const char *const essentials[] = { "sigma", "sharpness", "offset", NULL };
  g_autoptr (GObject) fresh = g_object_take_ref (g_object_new (G_OBJECT_TYPE (object), NULL));
  GArray *settings = g_array_new (FALSE, FALSE, sizeof (Setting));
  guint count;
  g_autofree GParamSpec **properties = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  g_array_set_clear_func (settings, setting_clear);

  for (guint i = 0; i < count; i++)
    {
      Setting setting = { properties[i]->name };
      g_auto (GValue) standard = G_VALUE_INIT;

      if (!is_setting (properties[i]))
        continue;

      g_object_get_property (object, setting.name, &setting.value);
      g_object_get_property (fresh, setting.name, &standard);
      if (G_VALUE_HOLDS_OBJECT (&setting.value))
        setting.part = g_value_get_object (&setting.value);

      if (setting.part || !is_same (&setting.value, &standard) ||
          (GOOP_IS_FILTER (object) && g_strv_contains (essentials, setting.name)))
        g_array_append_val (settings, setting);
      else
        setting_clear (&setting);
    }

  return settings;
}

static void
append_xml (GString *xml, GObject *object, const char *id, int indent)
{
  g_autoptr (GArray) settings = list_settings (object);

  g_string_append_printf (xml, "%*s<object class=\"%s\"%s>\n", indent, "", G_OBJECT_TYPE_NAME (object), id);

  for (guint i = 0; i < settings->len; i++)
    {
      Setting *setting = &g_array_index (settings, Setting, i);
      g_autofree char *text = demo_literal_xml (&setting->value);
      g_autofree char *code = demo_literal_c (&setting->value);

      g_string_append_printf (xml, "%*s", indent + 2, "");

      if (setting->part)
        {
          g_string_append_printf (xml, "<property name=\"%s\">\n", setting->name);
          append_xml (xml, setting->part, "", indent + 4);
          g_string_append_printf (xml, "%*s</property>\n", indent + 2, "");
        }
      else if (text)
        {
          g_string_append_printf (xml, "<property name=\"%s\">%s</property>\n", setting->name, text);
        }
      else
        {
          g_string_append_printf (xml, "<!-- %s \"%s\", %s -->\n", _ ("Set this from code:"), setting->name,
                                  code);
        }
    }

  g_string_append_printf (xml, "%*s</object>\n", indent, "");
}

char *
demo_export_xml (GObject *subject)
{
  GString *xml = g_string_new (NULL);

  append_xml (xml, subject, " id=\"goo\"", 0);
  return g_string_free (xml, FALSE);
}

static void
append_c (GString *code, GObject *object, const char *variable)
{
  g_autoptr (GArray) settings = list_settings (object);
  g_autoptr (GString) call = g_string_new ("g_object_new (GOOP_TYPE");
  const char *type_name = G_OBJECT_TYPE_NAME (object);

  /* GoopBlobField is GOOP_TYPE_BLOB_FIELD. */
  for (const char *letter = type_name + strlen ("Goop"); *letter; letter++)
    g_string_append_printf (call, "%s%c", g_ascii_isupper (*letter) ? "_" : "", g_ascii_toupper (*letter));

  for (guint i = 0; i < settings->len; i++)
    {
      Setting *setting = &g_array_index (settings, Setting, i);
      g_autofree char *text = demo_literal_c (&setting->value);

      if (setting->part)
        append_c (code, setting->part, setting->name);

      g_string_append_printf (call, ",\n  \"%s\", %s", setting->name, setting->part ? setting->name : text);
    }

  if (GTK_IS_WIDGET (object))
    g_string_append_printf (code, "GtkWidget *%s = %s,\n  NULL);\n", variable, call->str);
  else
    g_string_append_printf (code, "g_autoptr (%s) %s = %s,\n  NULL);\n", type_name, variable, call->str);
}

char *
demo_export_c (GObject *subject)
{
  GString *code = g_string_new (NULL);

  append_c (code, subject, "goo");
  return g_string_free (code, FALSE);
}

static GoopFilter *
dup_filter (GObject *subject)
{
  GoopFilter *filter = NULL;

  if (GOOP_IS_FILTER (subject))
    return g_object_ref (GOOP_FILTER (subject));

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (subject), "filter"))
    g_object_get (subject, "filter", &filter, NULL);

  return filter;
}

gboolean
demo_export_has_svg (GObject *subject)
{
  g_autoptr (GoopFilter) filter = dup_filter (subject);

  return filter != NULL;
}

char *
demo_export_svg (GObject *subject)
{
  g_autoptr (GoopFilter) filter = dup_filter (subject);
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
