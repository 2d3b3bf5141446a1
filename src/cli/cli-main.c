/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-error.h"
#include "cli-file.h"
#include "cli-input.h"
#include "cli-options.h"
#include "cli-output.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static constexpr int EXIT_USAGE = 2;

/* A file name or an option may hold line breaks and a terminal's escapes. */
static void
print_line (const char *message)
{
  g_autofree char *line = g_utf8_make_valid (message, -1);

  for (char *byte = line; *byte; byte++)
    if (g_ascii_iscntrl (*byte))
      *byte = ' ';

  g_printerr ("goop-filter: %s\n", line);
}

/* GLib would abort when libvips asks it for memory that is not there. A decoder's warnings join its errors, which
 * tell what went wrong. */
static void
on_log (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (level & G_LOG_LEVEL_ERROR)
    {
      print_line (g_strerror (ENOMEM));
      _exit (EXIT_FAILURE);
    }

  vips_error (domain, "%s", message);
}

static bool
start_libvips (GError **error)
{
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_log, NULL);
  g_log_set_handler ("VIPS", G_LOG_LEVEL_WARNING, on_log, NULL);

  if (VIPS_INIT ("goop-filter") != 0)
    return cli_fail (vips_error_buffer (), error);

  /* Nothing is computed twice, and a file is decoded in order, so a cache and more threads would only take memory. */
  vips_cache_set_max (0);
  vips_concurrency_set (1);
  cli_input_init ();
  return true;
}

static VipsImage *
read_input (const char *path, const CliFormat *format, CliNotes *notes, GError **error)
{
  int descriptor = cli_file_open (path, error);
  VipsImage *picture = NULL;

  if (descriptor >= 0)
    {
      picture = cli_read_picture (descriptor, cli_format_holds_frames (format), notes, error);
      close (descriptor);
    }

  if (!picture)
    {
      g_autofree char *name = g_filename_display_name (path);

      g_prefix_error (error, _ ("Cannot read “%s”: "), name);
    }

  return picture;
}

static bool
fail_to_write (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, _ ("Cannot write “%s”: "), name);
  return false;
}

static bool
filter_file (const CliSettings *settings,
             const char *input,
             const char *output,
             CliNotes *notes,
             GError **error)
{
  const CliFormat *format = cli_format_for_path (output, notes, error);

  if (!format)
    return fail_to_write (output, error);

  g_autoptr (CliImage) picture = read_input (input, format, notes, error);

  if (!picture || !cli_image_take (&picture, cli_melt (picture, settings, notes, error)))
    return false;

  g_autoptr (GBytes) bytes = cli_format_encode (format, picture, notes, error);

  if (!bytes)
    return fail_to_write (output, error);

  if (notes->irreversible && cli_file_is_same (input, output))
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                   _ ("Replacing the input would lose something, so name another file. %s"),
                   notes->irreversible);
      return fail_to_write (output, error);
    }

  return cli_file_write (output, bytes, error) || fail_to_write (output, error);
}

int
main (int argc, char **argv)
{
  const char *locale_dir = g_getenv ("GOOP_LOCALEDIR");
  g_autoptr (GError) error = NULL;
  CliOptions options;

  /* In the plain C locale, GLib would print quotation marks and file names as question marks. */
  (void) setlocale (LC_ALL, "");
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, locale_dir ? locale_dir : GOOP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Then passing a limit on file size is an error like a full disk, and leaves no temporary file. */
  (void) signal (SIGXFSZ, SIG_IGN);

  bool parsed = cli_options_parse (&options, argc, argv, &error);
  g_auto (GStrv) paths = options.paths;

  if (!parsed)
    {
      print_line (error->message);
      return EXIT_USAGE;
    }

  if (options.version)
    {
      g_print ("goop-filter %s\n", GOOP_FILTER_VERSION);
      return EXIT_SUCCESS;
    }

  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();
  CliNotes notes = { warnings };

  if (!start_libvips (&error) || !filter_file (&options.settings, paths[0], paths[1], &notes, &error))
    {
      print_line (error->message);
      return EXIT_FAILURE;
    }

  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *line = g_strdup_printf (_ ("Warning: %s"), (const char *) warnings->pdata[i]);

      print_line (line);
    }

  return EXIT_SUCCESS;
}
