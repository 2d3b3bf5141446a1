/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-literal.h"

#include <string.h>

static char *
format (const char *conversion, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, conversion, number));
}

char *
demo_literal_number (double number)
{
  return format ("%.12g", number);
}

/* NULL if the value is no number. */
static char *
format_value (const GValue *value)
{
  g_auto (GValue) number = G_VALUE_INIT;

  if (!g_value_transform (value, g_value_init (&number, G_TYPE_DOUBLE)))
    return NULL;

  return demo_literal_number (g_value_get_double (&number));
}

static const GEnumValue *
get_enum (const GValue *value)
{
  return g_enum_get_value (g_type_class_peek (G_VALUE_TYPE (value)), g_value_get_enum (value));
}

/* GtkBuilder and C read the same names. */
static char *
format_flags (const GValue *value)
{
  guint flags = g_value_get_flags (value);

  return flags ? g_flags_to_string (G_VALUE_TYPE (value), flags) : g_strdup ("0");
}

static char *
format_flag_nicks (const GValue *value)
{
  GFlagsClass *names = g_type_class_peek (G_VALUE_TYPE (value));
  GString *text = g_string_new (NULL);
  guint flags = g_value_get_flags (value);

  do
    {
      const GFlagsValue *flag = g_flags_get_first_value (names, flags);

      g_string_append_printf (text, "%s%s", text->len > 0 ? " | " : "", flag->value_nick);
      flags &= ~flag->value;
    }
  while (flags != 0);

  return g_string_free (text, FALSE);
}

static gboolean
is_null (const GValue *value)
{
  return g_value_fits_pointer (value) && !g_value_peek_pointer (value);
}

static char *
format_for_builder (const GValue *value)
{
  /* Goop's widgets take an empty string for none. */
  if (is_null (value))
    return G_VALUE_HOLDS_STRING (value) ? g_strdup ("") : NULL;
  if (G_VALUE_HOLDS_STRING (value))
    return g_value_dup_string (value);
  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (g_value_get_boolean (value) ? "true" : "false");
  if (G_VALUE_HOLDS_ENUM (value))
    return g_strdup (get_enum (value)->value_nick);
  if (G_VALUE_HOLDS_FLAGS (value))
    return format_flags (value);
  if (G_VALUE_HOLDS_VARIANT (value))
    return g_variant_print (g_value_get_variant (value), TRUE);
  if (G_VALUE_HOLDS (value, G_TYPE_STRV))
    return g_strjoinv ("\n", g_value_get_boxed (value));
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    return gdk_rgba_to_string (g_value_get_boxed (value));

  return format_value (value);
}

char *
demo_literal_xml (const GValue *value)
{
  g_autofree char *text = format_for_builder (value);

  return text ? g_markup_escape_text (text, -1) : NULL;
}

char *
demo_literal_string (const char *string)
{
  char not_ascii[129] = { 0 };
  g_autofree char *escaped = NULL;

  for (int i = 0; i < 128; i++)
    not_ascii[i] = (char) (128 + i);

  escaped = g_strescape (string, not_ascii);
  return g_strconcat ("\"", escaped, "\"", NULL);
}

char *
demo_literal_strings (const char *const *strings)
{
  GString *list = g_string_new (NULL);

  for (; *strings; strings++)
    {
      g_autofree char *item = demo_literal_string (*strings);

      g_string_append_printf (list, "%s%s", item, strings[1] ? ", " : "");
    }

  return g_string_free (list, FALSE);
}

char *
demo_literal_blueprint (const GValue *value)
{
  g_autofree char *text = format_for_builder (value);

  if (!text)
    return NULL;

  if (G_VALUE_HOLDS (value, G_TYPE_STRV))
    {
      g_autofree char *list = demo_literal_strings (g_value_get_boxed (value));

      return g_strconcat ("[", list, "]", NULL);
    }

  if (G_VALUE_HOLDS_FLAGS (value))
    return format_flag_nicks (value);

  /* Blueprint names the values of an enum as introspection does. */
  if (G_VALUE_HOLDS_ENUM (value))
    return g_strdelimit (g_steal_pointer (&text), "-", '_');

  return g_value_fits_pointer (value) ? demo_literal_string (text) : g_steal_pointer (&text);
}

static char *
format_c_strings (const char *const *strings)
{
  g_autofree char *list = demo_literal_strings (strings);

  return g_strconcat ("(const char *[]) { ", list, *list ? ", " : "", "NULL }", NULL);
}

static char *
format_c_variant (const char *printed)
{
  g_autofree char *text = demo_literal_string (printed);

  return g_strconcat ("g_variant_new_parsed (", text, ")", NULL);
}

static char *
format_c_color (const GdkRGBA *color)
{
  GString *code = g_string_new ("&(GdkRGBA) {");
  const float channels[] = { color->red, color->green, color->blue, color->alpha };

  for (int i = 0; i < 4; i++)
    {
      g_autofree char *channel = format ("%.4g", channels[i]);

      g_string_append_printf (code, " %s%s", channel, i < 3 ? "," : " }");
    }

  return g_string_free (code, FALSE);
}

char *
demo_literal_c (const GValue *value)
{
  g_autofree char *text = format_for_builder (value);

  if (is_null (value))
    return g_strdup ("NULL");
  if (G_VALUE_HOLDS_STRING (value))
    return demo_literal_string (text);
  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_ascii_strup (text, -1);
  if (G_VALUE_HOLDS_ENUM (value))
    return g_strdup (get_enum (value)->value_name);
  if (G_VALUE_HOLDS_VARIANT (value))
    return format_c_variant (text);
  if (G_VALUE_HOLDS (value, G_TYPE_STRV))
    return format_c_strings (g_value_get_boxed (value));
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    return format_c_color (g_value_get_boxed (value));

  /* A variadic function does not convert an int. */
  if ((G_VALUE_HOLDS_DOUBLE (value) || G_VALUE_HOLDS_FLOAT (value)) && !strpbrk (text, ".e"))
    return g_strconcat (text, ".0", NULL);

  return g_steal_pointer (&text);
}
