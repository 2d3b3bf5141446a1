/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-input.h"
#include "cli-output.h"
#include "goop-filter-run.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static constexpr int EXIT_USAGE = 2;

typedef struct
{
  GoopFilterSettings filter;
  GStrv paths;
  gboolean version;
} Options;

static gboolean
set_number (double *setting, int greatest, const char *option, const char *text, GError **error)
{
  char *end;
  double value = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !(value >= 0 && value <= greatest))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes a number from %d to %d, with a point for decimals, not “%s”"), option, 0,
                   greatest, text);
      return FALSE;
    }

  *setting = value;
  return TRUE;
}

static gboolean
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
      return FALSE;
    }

  *value = choice->value;
  return TRUE;
}

static gboolean
on_option (const char *option, const char *text, gpointer data, GError **error)
{
  GoopFilterSettings *filter = data;
  int choice;

  if (g_str_equal (option, "--sigma"))
    return set_number (&filter->sigma, GOOP_MAX_SIGMA, option, text, error);
  if (g_str_equal (option, "--sharpness") || g_str_equal (option, "-k"))
    return set_number (&filter->sharpness, GOOP_MAX_SHARPNESS, option, text, error);
  if (g_str_equal (option, "--offset") || g_str_equal (option, "-b"))
    return set_number (&filter->offset, GOOP_MAX_OFFSET, option, text, error);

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

static gboolean
parse_options (Options *options, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "sigma", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("Standard deviation of the blur in pixels, from 0 to 500 (default 12)"), "S" },
    { "sharpness", 'k', 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("What the blurred alpha is multiplied by, from 0 to 1000 (default 20)"), "K" },
    { "offset", 'b', 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("What is then subtracted from it, from 0 to 1000 (default 9)"), "B" },
    { "padding", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("Pixels to add on each side, up to 2000, or as many as the goo needs (default 0)"), "PX|auto" },
    { "composite", 0, 0, G_OPTION_ARG_CALLBACK, on_option,
      N_ ("How the picture returns over the goo (default atop)"), "atop|over|none" },
    { "color-space", 0, 0, G_OPTION_ARG_CALLBACK, on_option, N_ ("Where colours mix (default srgb)"),
      "srgb|linear-rgb" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->paths, NULL, N_ ("IN OUT") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, &options->filter, NULL);
  g_autofree char *description = g_strdup_printf (
      _ ("IN is a PNG, a JPEG or another picture of up to %d pixels a side, and OUT is a PNG.\n"
         "Either may be “-”, for standard input or output."),
      CLI_MAX_SIZE);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_group_add_entries (group, entries);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ ("Melt the shapes of a picture together."));
  g_option_context_set_description (context, description);

  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (options->version)
    return TRUE;

  if (!options->paths || g_strv_length (options->paths) != 2)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Name one input and one output; see --help"));
  else if (g_str_equal (options->paths[1], "-") && isatty (STDOUT_FILENO))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Standard output is a terminal; redirect it, or name a file"));
  else
    return TRUE;

  return FALSE;
}

static gboolean
filter_picture (const GoopFilterSettings *filter, const char *input, const char *output, GError **error)
{
  double padding = filter->padding;
  GoopScratch scratch = {};
  GoopGrid picture;

  if (!cli_read_picture (input, (int) ceil (padding < 0 ? goop_filter_settings_get_reach (filter) : padding),
                         &picture, error))
    {
      g_autofree char *name = g_filename_display_name (input);

      g_prefix_error (error, _ ("Cannot read “%s”: "), name);
      return FALSE;
    }

  gboolean done = goop_filter_run (filter, 1, 1, NULL, &picture, &picture, &scratch, error);

  goop_scratch_clear (&scratch);

  if (done && !cli_write_picture (&picture, output, error))
    {
      g_autofree char *name = g_filename_display_name (output);

      g_prefix_error (error, _ ("Cannot write “%s”: "), name);
      done = FALSE;
    }

  g_free (picture.planes[0]);
  return done;
}

/* A file name or an option may hold line breaks and a terminal's escapes. */
static int
fail (const GError *error, int status)
{
  g_autofree char *line = g_utf8_make_valid (error->message, -1);

  for (char *byte = line; *byte; byte++)
    if (g_ascii_iscntrl (*byte))
      *byte = ' ';

  g_printerr ("goop-filter: %s\n", line);
  return status;
}

int
main (int argc, char **argv)
{
  const char *locale_dir = g_getenv ("GOOP_LOCALEDIR");
  g_autoptr (GError) error = NULL;
  Options options = { GOOP_DEFAULT_FILTER_SETTINGS };

  options.filter.padding = 0;

  /* In the plain C locale, GLib would print quotation marks and file names as question marks. */
  (void) setlocale (LC_ALL, "");
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, locale_dir ? locale_dir : GOOP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Then passing a limit on file size is an error like a full disk, and leaves no temporary file. */
  (void) signal (SIGXFSZ, SIG_IGN);

  gboolean parsed = parse_options (&options, argc, argv, &error);
  g_auto (GStrv) paths = options.paths;

  if (!parsed)
    return fail (error, EXIT_USAGE);

  if (options.version)
    g_print ("goop-filter %s\n", GOOP_FILTER_VERSION);
  else if (!filter_picture (&options.filter, paths[0], paths[1], &error))
    return fail (error, EXIT_FAILURE);

  return EXIT_SUCCESS;
}
