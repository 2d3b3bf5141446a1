/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-options.h"

#include "cli-input.h"

#include <glib/gi18n.h>
#include <pango/pango.h>
#include <unistd.h>

static bool
set_number (double *setting, int greatest, const char *option, const char *text, GError **error)
{
  char *end;
  double value = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !(value >= 0 && value <= greatest))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes a number from %d to %d, with a point for decimals, not “%s”"), option, 0,
                   greatest, text);
      return false;
    }

  *setting = value;
  return true;
}

static bool
parse_choice (GType type, int *value, const char *option, const char *text, GError **error)
{
  g_autoptr (GEnumClass) choices = g_type_class_ref (type);
  const GEnumValue *choice = g_enum_get_value_by_nick (choices, text);

  if (!choice)
    {
      g_autoptr (GString) nicks = g_string_new (NULL);

      for (choice = choices->values; choice->value_nick; choice++)
        g_string_append_printf (nicks, "%s%s", nicks->len > 0 ? ", " : "", choice->value_nick);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s takes one of %s, not “%s”"),
                   option, nicks->str, text);
      return false;
    }

  *value = choice->value;
  return true;
}

static bool
set_color (GoopColor *setting, const char *option, const char *text, GError **error)
{
  constexpr float FULL = G_MAXUINT16;
  PangoColor color;
  guint16 alpha;

  if (!pango_color_parse_with_alpha (&color, &alpha, text))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes a colour such as gold or #ffd700, not “%s”"), option, text);
      return false;
    }

  *setting = (GoopColor){ (float) color.red / FULL, (float) color.green / FULL, (float) color.blue / FULL,
                          (float) alpha / FULL };
  return true;
}

static bool
set_background (CliSettings *settings, const char *option, const char *text, GError **error)
{
  settings->has_background = !g_str_equal (text, "auto");
  settings->background = (GoopColor){};
  if (g_str_equal (text, "auto") || g_str_equal (text, "none"))
    return true;

  if (!set_color (&settings->background, option, text, error))
    return false;

  if (settings->background.alpha < 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s takes an opaque colour, not “%s”"),
                 option, text);

  return settings->background.alpha == 1;
}

static gboolean
on_option (const char *option, const char *text, gpointer data, GError **error)
{
  CliSettings *settings = data;
  GoopFilterSettings *filter = &settings->filter;
  int choice;

  if (g_str_equal (option, "--sigma"))
    return settings->has_sigma = set_number (&filter->sigma, GOOP_MAX_SIGMA, option, text, error);
  if (g_str_equal (option, "--sharpness") || g_str_equal (option, "-k"))
    return set_number (&filter->sharpness, GOOP_MAX_SHARPNESS, option, text, error);
  if (g_str_equal (option, "--offset") || g_str_equal (option, "-b"))
    return settings->has_offset = set_number (&filter->offset, GOOP_MAX_OFFSET, option, text, error);
  if (g_str_equal (option, "--outline-width"))
    return set_number (&filter->outline_width, GOOP_MAX_OUTLINE_WIDTH, option, text, error);
  if (g_str_equal (option, "--outline-color"))
    return set_color (&filter->outline_color, option, text, error);
  if (g_str_equal (option, "--background"))
    return set_background (settings, option, text, error);

  if (g_str_equal (option, "--padding"))
    {
      filter->padding = -1;
      return g_str_equal (text, "auto") ||
             set_number (&filter->padding, GOOP_MAX_PADDING, option, text, error);
    }

  bool is_composite = g_str_equal (option, "--composite");

  if (!parse_choice (is_composite ? GOOP_TYPE_COMPOSITE : GOOP_TYPE_COLOR_SPACE, &choice, option, text,
                     error))
    return FALSE;

  if (is_composite)
    filter->composite = choice;
  else
    filter->color_space = choice;

  return TRUE;
}

bool
cli_options_parse (CliOptions *options, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "sigma", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("Standard deviation of the blur in pixels, from 0 to 500 (default 12, or less to keep the shapes)"),
      "S" },
    { "sharpness", 'k', 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("What the blurred alpha is multiplied by, from 0 to 1000 (default 20)"), "K" },
    { "offset", 'b', 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("What is then subtracted from it, from 0 to 1000 (default 9, or in step with K)"), "B" },
    { "padding", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("Pixels to add on each side, up to 2000, or as many as the goo needs (default 0)"), "PX|auto" },
    { "composite", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("How the picture returns over the goo (default atop)"), "atop|over|none" },
    { "color-space", 0, 0, G_OPTION_ARG_CALLBACK, on_option, N_ ("Where colours mix (default srgb)"),
      "srgb|linear-rgb" },
    { "outline-width", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("Width of a line along the edge in pixels, from 0 to 100 (default 0)"), "PX" },
    { "outline-color", 0, 0, G_OPTION_ARG_CALLBACK, on_option, N_ ("Colour of that line (default black)"),
      "COLOR" },
    { "background", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("The plain colour that the shapes lie on (default auto)"), "COLOR|auto|none" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->paths, NULL, N_ ("IN OUT") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, &options->settings, NULL);
  g_autofree char *description =
      g_strdup_printf (_ ("IN is a PNG, a JPEG or another picture of up to %d pixels a side.\n"
                          "The name of OUT picks its format, which is otherwise PNG.\n"
                          "Either may be “-”, for standard input or output."),
                       CLI_MAX_SIZE);

  *options = (CliOptions){ { GOOP_DEFAULT_FILTER_SETTINGS } };
  options->settings.filter.padding = 0;

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_group_add_entries (group, entries);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ ("Melt the shapes of a picture together."));
  g_option_context_set_description (context, description);

  if (!g_option_context_parse (context, &argc, &argv, error))
    return false;

  if (options->version)
    return true;

  if (!options->paths || g_strv_length (options->paths) != 2)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Name one input and one output; see --help"));
  else if (g_str_equal (options->paths[1], "-") && isatty (STDOUT_FILENO))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Standard output is a terminal; redirect it, or name a file"));
  else
    return true;

  return false;
}
