/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "peer-chromium.h"

#include <gio/gio.h>
#include <unistd.h>

/* Reading a pixel back makes the canvas do its work. The first case runs on until the browser has started up. */
static const char script[] =
    "<script>onload = () => {\n"
    "  const lines = [...document.images].map((image, i) => {\n"
    "    const canvas = document.createElement('canvas');\n"
    "    Object.assign(canvas, {width: image.naturalWidth, height: image.naturalHeight});\n"
    "    const context = canvas.getContext('2d', {willReadFrequently: true});\n"
    "    context.filter = `url(#filter${i})`;\n"
    "    const end = performance.now() + (i ? 300 : 3000);\n"
    "    let best = Infinity;\n"
    "    for (let round = 0; round < 3 || performance.now() < end; round++) {\n"
    "      const start = performance.now();\n"
    "      let frames = 0;\n"
    "      for (; performance.now() - start < 20; frames++) {\n"
    "        context.clearRect(0, 0, canvas.width, canvas.height);\n"
    "        context.drawImage(image, 0, 0);\n"
    "        context.getImageData(0, 0, 1, 1);\n"
    "      }\n"
    "      best = Math.min(best, (performance.now() - start) / frames);\n"
    "    }\n"
    "    return `\\ncase ${best} ${image.alt ? canvas.toDataURL().split(',')[1] : ''}\\n`;\n"
    "  });\n"
    "  document.body.textContent = lines.join('');\n"
    "};</script>";

static cairo_status_t
write_bytes (void *bytes, const guchar *data, guint length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
read_bytes (void *stream, guchar *data, guint length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static void
append_case (GString *page, const ChromiumCase *item, gsize index)
{
  static const char *const endings[] = {
    [GOOP_COMPOSITE_ATOP] = "<feComposite in='SourceGraphic' in2='goo' operator='atop'/>",
    [GOOP_COMPOSITE_OVER] = "<feComposite in='SourceGraphic' in2='goo' operator='over'/>",
    [GOOP_COMPOSITE_NONE] = "",
  };
  GoopFilter *filter = item->filter;
  g_autoptr (GByteArray) png = g_byte_array_new ();
  double scale;

  cairo_surface_get_device_scale (item->source, &scale, NULL);
  cairo_surface_write_to_png_stream (item->source, write_bytes, png);

  g_autofree char *encoded = g_base64_encode (png->data, png->len);

  g_string_append_printf (
      page,
      "<svg width='0' height='0'><filter id='filter%zu' x='0' y='0' width='1' height='1' "
      "color-interpolation-filters='%s'><feGaussianBlur stdDeviation='%g'/>"
      "<feColorMatrix result='goo' values='1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 %g %g'/>%s</filter></svg>"
      "<img hidden alt='%s' src='data:image/png;base64,%s'>",
      index, goop_filter_get_color_space (filter) == GOOP_COLOR_SPACE_SRGB ? "sRGB" : "linearRGB",
      goop_filter_get_sigma (filter) * scale, goop_filter_get_sharpness (filter),
      -goop_filter_get_offset (filter), endings[goop_filter_get_composite (filter)],
      item->wants_result ? "wanted" : "", encoded);
}

static void
read_case (const char *line, ChromiumCase *item)
{
  char *rest;
  gsize length;

  item->seconds = g_ascii_strtod (line, &rest) / 1000;
  if (!item->wants_result)
    return;

  guchar *png = g_base64_decode (rest, &length);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (png, (gssize) length, g_free);

  item->result = cairo_image_surface_create_from_png_stream (read_bytes, stream);
  g_assert_cmpint (cairo_surface_status (item->result), ==, CAIRO_STATUS_SUCCESS);
}

gboolean
peer_chromium_run (ChromiumCase *cases, gsize n_cases)
{
  g_autofree char *program = g_find_program_in_path ("chromium");

  if (!program)
    return FALSE;

  g_autoptr (GError) error = NULL;
  g_autoptr (GString) page = g_string_new ("<!doctype html><body>");
  g_autofree char *folder = g_dir_make_tmp ("goop-chromium-XXXXXX", &error);
  g_autofree char *output = NULL;

  g_assert_no_error (error);

  for (gsize i = 0; i < n_cases; i++)
    append_case (page, &cases[i], i);
  g_string_append (page, script);

  g_autofree char *path = g_build_filename (folder, "page.html", NULL);
  g_autofree char *profile = g_strconcat ("--user-data-dir=", folder, "/profile", NULL);
  const char *command[] = { program,
                            "--headless",
                            "--disable-gpu",
                            "--disable-quic",
                            "--no-first-run",
                            "--disable-sync",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--dump-dom",
                            profile,
                            path,
                            geteuid () == 0 ? "--no-sandbox" : NULL,
                            NULL };
  const char *removal[] = { "rm", "-rf", folder, NULL };

  if (g_file_set_contents (path, page->str, (gssize) page->len, &error))
    g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL, NULL,
                  &error);

  g_spawn_sync (NULL, (char **) removal, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  g_assert_no_error (error);

  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);
  gsize n_read = 0;

  for (GStrv line = lines; *line && n_read < n_cases; line++)
    if (g_str_has_prefix (*line, "case "))
      read_case (*line + strlen ("case "), &cases[n_read++]);

  if (n_read < n_cases)
    g_error ("Chromium gave %zu results of %zu", n_read, n_cases);

  return TRUE;
}
