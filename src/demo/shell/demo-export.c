/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"

#include <string.h>

typedef struct
{
  const char *name;
  GValue value;
} Setting;

static void
setting_clear (gpointer setting)
{
  g_value_unset (&((Setting *) setting)->value);
}

/* The same in every locale. */
static char *
format_number (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.12g", number));
}

static double
get_number (const GValue *value)
{
  g_auto (GValue) number = G_VALUE_INIT;

  g_value_transform (value, g_value_init (&number, G_TYPE_DOUBLE));
  return g_value_get_double (&number);
}

static const GEnumValue *
get_enum (const GValue *value)
{
  return g_enum_get_value (g_type_class_peek (G_VALUE_TYPE (value)), g_value_get_enum (value));
}

/* Goop's own properties that can be written as text, but not those that tell what a widget is doing just now. */
static gboolean
is_setting (GParamSpec *property)
{
  static const char *const states[] = { "open", "paused", NULL };
  GType type = property->value_type;

  return g_str_has_prefix (g_type_name (property->owner_type), "Goop") &&
         (property->flags & G_PARAM_READWRITE) == G_PARAM_READWRITE &&
         !g_strv_contains (states, property->name) &&
         (g_value_type_transformable (type, G_TYPE_STRING) || type == GDK_TYPE_RGBA) && type != G_TYPE_STRV;
}

static gboolean
is_same (GParamSpec *property, const GValue *value, const GValue *other)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA) && g_value_get_boxed (value) && g_value_get_boxed (other))
    return gdk_rgba_equal (g_value_get_boxed (value), g_value_get_boxed (other));

  return g_param_values_cmp (property, value, other) == 0;
}

/* A filter's three numbers are always given, since they are what one goes on to edit. */
static GArray *
list_settings (GObject *object)
{
  static const char *const essentials[] = { "sigma", "sharpness", "offset", NULL };
  g_autoptr (GObject) fresh = g_object_take_ref (g_object_new (G_OBJECT_TYPE (object), NULL));
  GArray *settings = g_array_new (FALSE, FALSE, sizeof (Setting));
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_properties);

  g_array_set_clear_func (settings, setting_clear);

  for (guint i = 0; i < n_properties; i++)
    {
      Setting setting = { properties[i]->name };
      g_auto (GValue) standard = G_VALUE_INIT;

      if (!is_setting (properties[i]))
        continue;

      g_object_get_property (object, setting.name, &setting.value);
      g_object_get_property (fresh, setting.name, &standard);

      if (!is_same (properties[i], &setting.value, &standard) ||
          (GOOP_IS_FILTER (object) && g_strv_contains (essentials, setting.name)))
        g_array_append_val (settings, setting);
      else
        setting_clear (&setting);
    }

  return settings;
}

static GoopFilter *
dup_filter (GObject *widget)
{
  GoopFilter *filter = NULL;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "filter"))
    g_object_get (widget, "filter", &filter, NULL);

  return filter;
}

static gboolean
is_null (const GValue *value)
{
  return g_value_fits_pointer (value) && !g_value_peek_pointer (value);
}

static char *
format_xml_value (const GValue *value)
{
  if (is_null (value))
    return g_strdup ("");
  if (G_VALUE_HOLDS_STRING (value))
    return g_markup_escape_text (g_value_get_string (value), -1);
  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (g_value_get_boolean (value) ? "true" : "false");
  if (G_VALUE_HOLDS_ENUM (value))
    return g_strdup (get_enum (value)->value_nick);
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    return gdk_rgba_to_string (g_value_get_boxed (value));

  return format_number (get_number (value));
}

static void
append_xml_settings (GString *xml, GObject *object, int indent)
{
  g_autoptr (GArray) settings = list_settings (object);

  for (guint i = 0; i < settings->len; i++)
    {
      Setting *setting = &g_array_index (settings, Setting, i);
      g_autofree char *text = format_xml_value (&setting->value);

      g_string_append_printf (xml, "%*s<property name=\"%s\">%s</property>\n", indent, "", setting->name,
                              text);
    }
}

char *
demo_export_xml (GObject *subject)
{
  g_autoptr (GoopFilter) filter = dup_filter (subject);
  GString *xml = g_string_new (NULL);

  g_string_append_printf (xml, "<object class=\"%s\" id=\"goo\">\n", G_OBJECT_TYPE_NAME (subject));
  append_xml_settings (xml, subject, 2);

  if (filter)
    {
      g_string_append (xml, "  <property name=\"filter\">\n    <object class=\"GoopFilter\">\n");
      append_xml_settings (xml, G_OBJECT (filter), 6);
      g_string_append (xml, "    </object>\n  </property>\n");
    }

  g_string_append (xml, "</object>\n");
  return g_string_free (xml, FALSE);
}

/* With a point even if it is whole, because a variadic function does not convert an int. */
static char *
format_c_double (double number)
{
  g_autofree char *text = format_number (number);

  return g_strconcat (text, strpbrk (text, ".e") ? "" : ".0", NULL);
}

static char *
format_c_string (const char *string)
{
  char not_ascii[129] = { 0 };
  g_autofree char *escaped = NULL;

  for (int i = 0; i < 128; i++)
    not_ascii[i] = (char) (128 + i);

  escaped = g_strescape (string, not_ascii);
  return g_strconcat ("\"", escaped, "\"", NULL);
}

static char *
format_c_color (const GdkRGBA *color)
{
  char channels[4][G_ASCII_DTOSTR_BUF_SIZE];
  const float values[] = { color->red, color->green, color->blue, color->alpha };

  for (int i = 0; i < 4; i++)
    g_ascii_formatd (channels[i], sizeof channels[i], "%.4g", values[i]);

  return g_strdup_printf ("&(GdkRGBA) { %s, %s, %s, %s }", channels[0], channels[1], channels[2],
                          channels[3]);
}

static char *
format_c_value (const GValue *value)
{
  if (is_null (value))
    return g_strdup ("NULL");
  if (G_VALUE_HOLDS_STRING (value))
    return format_c_string (g_value_get_string (value));
  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (g_value_get_boolean (value) ? "TRUE" : "FALSE");
  if (G_VALUE_HOLDS_ENUM (value))
    return g_strdup (get_enum (value)->value_name);
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    return format_c_color (g_value_get_boxed (value));
  if (G_VALUE_HOLDS_DOUBLE (value) || G_VALUE_HOLDS_FLOAT (value))
    return format_c_double (get_number (value));

  return format_number (get_number (value));
}

/* Opens a call of g_object_new(), in which GoopBlobField is GOOP_TYPE_BLOB_FIELD. */
static void
append_c_settings (GString *code, const char *declaration, GObject *object)
{
  g_autoptr (GArray) settings = list_settings (object);

  g_string_append_printf (code, "%s = g_object_new (GOOP_TYPE", declaration);
  for (const char *letter = G_OBJECT_TYPE_NAME (object) + strlen ("Goop"); *letter; letter++)
    g_string_append_printf (code, "%s%c", g_ascii_isupper (*letter) ? "_" : "", g_ascii_toupper (*letter));
  g_string_append (code, ",\n");

  for (guint i = 0; i < settings->len; i++)
    {
      Setting *setting = &g_array_index (settings, Setting, i);
      g_autofree char *text = format_c_value (&setting->value);

      g_string_append_printf (code, "  \"%s\", %s,\n", setting->name, text);
    }
}

char *
demo_export_c (GObject *subject)
{
  g_autoptr (GoopFilter) filter = dup_filter (subject);
  GString *code = g_string_new (NULL);

  if (filter)
    {
      append_c_settings (code, "g_autoptr (GoopFilter) filter", G_OBJECT (filter));
      g_string_append (code, "  NULL);\n");
    }

  append_c_settings (code, "GtkWidget *goo", subject);
  g_string_append (code, filter ? "  \"filter\", filter,\n  NULL);\n" : "  NULL);\n");
  return g_string_free (code, FALSE);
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
  g_autofree char *sigma = format_number (goop_filter_get_sigma (filter));
  g_autofree char *sharpness = format_number (goop_filter_get_sharpness (filter));
  g_autofree char *offset = format_number (0 - goop_filter_get_offset (filter));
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
