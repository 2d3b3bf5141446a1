/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-output.h"

#include "cli-error.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  ALPHA = 1 << 0,
  TRUE_COLOR = 1 << 1,
  DEPTH = 1 << 2,
  PROFILE = 1 << 3,
  DENSITY = 1 << 4,
  FRAMES = 1 << 5,
  TIMING = 1 << 6,
} Ability;

struct _CliFormat
{
  const char *suffixes; /* a regular expression */
  const char *saver;    /* a suffix and options, as libvips takes them */
  Ability holds;
};

/* Goo is flat colour and smooth ramps, which one PNG filter and a short search pack nearly as well as the usual
 * effort, in a fraction of the time. Halving the resolution of colour would smear its edges. */
static const CliFormat formats[] = {
  { "png", ".png[compression=4,filter=up]", ALPHA | TRUE_COLOR | DEPTH | PROFILE | DENSITY },
  { "jpe?g|jpe|jfif", ".jpg[Q=95,subsample-mode=off,optimize-coding]", TRUE_COLOR | PROFILE | DENSITY },
  { "webp", ".webp[lossless]", ALPHA | TRUE_COLOR | PROFILE | DENSITY | FRAMES | TIMING },
  { "tiff?", ".tif[compression=deflate]", ALPHA | TRUE_COLOR | DEPTH | PROFILE | DENSITY | FRAMES },
  { "gif", ".gif", ALPHA | FRAMES | TIMING },
  { "avif", ".avif[Q=90,subsample-mode=off,bitdepth=8]", ALPHA | TRUE_COLOR | PROFILE },
  { "hei[cf]", ".heic[Q=90,bitdepth=8]", ALPHA | TRUE_COLOR | PROFILE },
  { "jxl", ".jxl[lossless]", ALPHA | TRUE_COLOR | DEPTH | PROFILE },
  { "bmp", ".bmp", ALPHA | TRUE_COLOR },
};

static bool
has_suffix (const char *path, const char *suffixes)
{
  g_autofree char *pattern = g_strdup_printf ("\\.(%s)\\z", suffixes);

  return g_regex_match_simple (pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

const CliFormat *
cli_format_for_path (const char *path, CliNotes *notes, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (has_suffix (path, formats[i].suffixes))
      return &formats[i];

  if (has_suffix (
          path, "svgz?|pdf|e?ps|ico|cur|icns|tga|x[bp]m|p[abfgnp]m|pcx|jp2|j2k|exr|hdr|psd|xcf|qoi|dds|dng"))
    {
      cli_fail (_ ("That format cannot be written; end the name in .png, .jpg, .webp, .tif, .gif, .avif, "
                   ".heic, .jxl or .bmp"),
                error);
      return NULL;
    }

  /* Temporary files have all sorts of endings, so this is no error. */
  if (has_suffix (path, "[a-z][a-z0-9]{1,3}"))
    cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The output is a PNG, because its name ends in no known format"));

  return &formats[0];
}

bool
cli_format_holds_frames (const CliFormat *self)
{
  return self->holds & FRAMES;
}

/* Viewers assume 72 or 96 dpi anyway, so leaving one of those out loses nothing. */
static bool
has_own_density (const VipsImage *picture)
{
  long dpi = lround (picture->Xres * 25.4);

  return (dpi != 72 && dpi != 96) || dpi != lround (picture->Yres * 25.4);
}

static bool
remove_alpha (VipsImage **image, bool is_opaque, CliNotes *notes)
{
  if (is_opaque)
    return CLI_APPLY (image, vips_extract_band, 0, "n", 3, NULL);

  VipsArrayDouble *white = vips_array_double_newv (1, 255.0);
  bool flattened = CLI_APPLY (image, vips_flatten, "background", white, NULL);

  vips_area_unref (VIPS_AREA (white));
  cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The format has no transparency, so the clear parts turn white"));
  return flattened;
}

static bool
fit_to_format (VipsImage **image, Ability holds, CliNotes *notes)
{
  /* These describe the old pixels. */
  static const char *const stale[] = { "jpeg-thumbnail-data", "palette", "palette-bit-depth",
                                       "bits-per-sample" };
  int least_alpha;
  int greatest_alpha;

  cli_picture_measure_alpha (*image, &least_alpha, &greatest_alpha);
  for (gsize i = 0; i < G_N_ELEMENTS (stale); i++)
    vips_image_remove (*image, stale[i]);

  if (!(holds & TRUE_COLOR) && !cli_image_came_from (*image, "gif"))
    cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The format has only 256 colours, and no partial transparency"));

  if (!(holds & DENSITY) && has_own_density (*image))
    cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The pixel density is left out"));

  if (!(holds & TIMING) && cli_image_count_frames (*image) > 1 && cli_image_has (*image, "delay"))
    cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The frames become pages, without their timing"));

  if (!(holds & DEPTH) && cli_image_is_deep (*image))
    {
      cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The colours are reduced to 8 bits"));
      if (!CLI_APPLY (image, vips_colourspace, VIPS_INTERPRETATION_sRGB, NULL))
        return false;
    }

  if (!(holds & PROFILE) && cli_image_has (*image, VIPS_META_ICC_NAME))
    {
      cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The colours are converted to sRGB"));
      if (!CLI_APPLY (image, vips_icc_transform, "srgb", "embedded", TRUE, NULL))
        return false;
    }

  return holds & ALPHA || remove_alpha (image, least_alpha == 255, notes);
}

GBytes *
cli_format_encode (const CliFormat *self, VipsImage *picture, CliNotes *notes, GError **error)
{
  g_autoptr (CliImage) image = g_object_ref (picture);
  void *data;
  size_t size;

  vips_error_clear ();
  if (fit_to_format (&image, self->holds, notes) &&
      vips_image_write_to_buffer (image, self->saver, &data, &size, NULL) == 0)
    return g_bytes_new_take (data, size);

  g_autofree char *reason = vips_error_buffer_copy ();

  cli_fail (g_strchomp (reason), error);
  return NULL;
}
