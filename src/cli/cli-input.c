/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-input.h"

#include "cli-error.h"
#include "cli-tags.h"
#include "goop-grid.h"

#include <glib/gi18n.h>

typedef VipsSource Source;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, g_object_unref)

static const char *const UNKNOWN = N_ ("It is not a picture in a format that can be read");
static const char *const DAMAGED = N_ ("The picture is damaged or incomplete");
static const char *const BAD_PROFILE = N_ ("The colour profile cannot be used, so the colours may be wrong");

void
cli_input_init (void)
{
  /* These are for tables of numbers and for microscopes. */
  static const char *const unwanted[] = { "VipsForeignLoadCsv", "VipsForeignLoadMatrix",
                                          "VipsForeignLoadVips", "VipsForeignLoadFits",
                                          "VipsForeignLoadOpenslide" };
  g_autofree char *limit = g_strdup_printf ("%d", CLI_MAX_SIZE);

  for (gsize i = 0; i < G_N_ELEMENTS (unwanted); i++)
    vips_operation_block_set (unwanted[i], TRUE);

  /* ImageMagick reads the pixels along with the header, so it has to know the limit itself. */
  g_setenv ("MAGICK_WIDTH_LIMIT", limit, TRUE);
  g_setenv ("MAGICK_HEIGHT_LIMIT", limit, TRUE);
}

static bool
vips_said (const char *pattern)
{
  return g_regex_match_simple (pattern, vips_error_buffer (), G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* libvips has no error codes, and its messages are not written for users. */
static bool
fail_as_vips_did (GError **error)
{
  if (vips_said ("memory(?! area)|alloc|thread|resources|unable to mmap"))
    return cli_fail_with_errno (ENOMEM, error);

  if (vips_said ("exceeds (the )?(max|limit)|too large|image dimensions"))
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                   _ ("It is too large, and the limit is %d pixels a side"), CLI_MAX_SIZE);
      return false;
    }

  if (vips_said ("unsupported (?!marker)|not (supported|configured|implemented)|no known route|is blocked"))
    return cli_fail (_ (UNKNOWN), error);

  return cli_fail (_ (DAMAGED), error);
}

static bool
begins_with (VipsSource *source, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_ANCHORED | G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  unsigned char *start;
  gint64 size = vips_source_sniff_at_most (source, &start, 8);

  return size > 0 && g_regex_match_full (regex, (const char *) start, size, 0, 0, NULL, NULL);
}

/* libvips hands every file that it does not know to ImageMagick, some of whose formats are scripts that open other
 * files. So that gets only BMP, icons, XPM, XBM, TGA and PNM, whose greatest value libvips would ignore. */
static bool
is_for_magick (VipsSource *source)
{
  return vips_type_find ("VipsOperation", "magickload_buffer") &&
         begins_with (
             source,
             "BM|P[1-7]\\s|\\0\\0[\\x01\\x02]\\0|/\\* XPM|#define|.[\\0\\x01][\\x01-\\x03\\x09-\\x0b]");
}

static VipsImage *
load_header (VipsSource *source, bool all_frames)
{
  VipsImage *image = NULL;
  size_t size;

  vips_error_clear ();
  if (is_for_magick (source))
    {
      void *data = (void *) vips_source_map (source, &size);

      return data && vips_magickload_buffer (data, size, &image, "n", all_frames ? -1 : 1, NULL) == 0 ? image
                                                                                                      : NULL;
    }

  return vips_image_new_from_source (source, all_frames ? "n=-1" : "", "access", VIPS_ACCESS_SEQUENTIAL,
                                     "fail_on", VIPS_FAIL_ON_ERROR, NULL);
}

/* The size of one frame. libvips ignores a GIF's stated size if that is very large or is a common screen size, and
 * uses the area of the first frame instead. */
static GoopRect
measure_canvas (VipsSource *source, VipsImage *image)
{
  GoopRect canvas = { 0, 0, image->Xsize, vips_image_get_page_height (image) };
  const unsigned char *header = cli_image_came_from (image, "gif") ? vips_source_sniff (source, 10) : NULL;

  return header ? goop_rect_union (canvas,
                                   (GoopRect){ 0, 0, header[6] | header[7] << 8, header[8] | header[9] << 8 })
                : canvas;
}

static bool
check_size (GoopRect canvas, int n_frames, GError **error)
{
  if (canvas.width > CLI_MAX_SIZE || canvas.height > CLI_MAX_SIZE)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                 _ ("It is %d by %d pixels, and the limit is %d a side"), canvas.width, canvas.height,
                 CLI_MAX_SIZE);
  else if ((guint64) goop_rect_get_area (canvas) * n_frames > (guint64) CLI_MAX_SIZE * CLI_MAX_SIZE)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                 _ ("Its frames together have more pixels than the limit, which is %d by %d"), CLI_MAX_SIZE,
                 CLI_MAX_SIZE);
  else
    return true;

  return false;
}

/* No pixel is decoded yet. */
static VipsImage *
open_frames (VipsSource *source, bool all_frames, CliNotes *notes, GError **error)
{
  bool needs_magick = is_for_magick (source);

  vips_operation_block_set ("VipsForeignLoadMagick", !needs_magick);
  vips_operation_block_set ("VipsForeignLoadMagick7", !needs_magick);
  if (!needs_magick && !vips_foreign_find_load_source (source))
    {
      /* libvips knows a TIFF by its directory, which is often at the end. */
      cli_fail (begins_with (source, "II[*+]\\0|MM\\0[*+]") ? _ (DAMAGED) : _ (UNKNOWN), error);
      return NULL;
    }

  g_autoptr (CliImage) image = load_header (source, false);

  if (!image)
    {
      fail_as_vips_did (error);
      return NULL;
    }

  /* What JPEG 2000 calls pages are smaller copies of one picture. */
  int n_frames = cli_image_came_from (image, "jp2k") ? 1 : vips_image_get_n_pages (image);

  if (!check_size (measure_canvas (source, image), all_frames ? n_frames : 1, error))
    return NULL;

  if (n_frames > 1 && !all_frames)
    cli_notes_add (notes, CLI_NOTE_LOSS,
                   _ ("Only the first frame or page is kept; GIF, WebP and TIFF can hold them all"));
  else if (n_frames > 1)
    {
      g_autoptr (CliImage) frames = load_header (source, true);

      if (frames && frames->Xsize == image->Xsize && frames->Ysize == image->Ysize * n_frames)
        return g_steal_pointer (&frames);

      cli_notes_add (notes, CLI_NOTE_LOSS,
                     _ ("Only the first page is kept, because the pages differ in size or kind"));
      vips_error_clear ();
    }

  return g_steal_pointer (&image);
}

static bool
read_tags (VipsSource *source, VipsImage *image, CliTags *tags)
{
  bool is_png = cli_image_came_from (image, "png");
  size_t size;

  *tags = CLI_NO_TAGS;
  if (!is_png && !cli_image_came_from (image, "heif"))
    return true;

  const guint8 *data = vips_source_map (source, &size);

  if (data)
    *tags = is_png ? cli_tags_read_png (data, size) : cli_tags_read_heif (data, size);

  return data != NULL;
}

/* Floating point is linear light from 0 to 1. libvips scales neither its alpha nor its grey. */
static bool
convert_from_float (VipsImage **image)
{
  int n_colors = (*image)->Bands < 3 ? 1 : 3;
  g_autoptr (CliImage) alpha = (*image)->Bands > n_colors ? g_object_ref (*image) : NULL;
  VipsImage *joined;

  /* Multiplying by three factors turns one grey band into three. */
  if (!CLI_APPLY (image, vips_extract_band, 0, "n", n_colors, NULL) ||
      !CLI_APPLY (image, vips_linear, ((double[]){ 1, 1, 1 }), ((double[]){ 0, 0, 0 }), 3, NULL) ||
      !CLI_APPLY (image, vips_scRGB2sRGB, NULL))
    return false;

  return !alpha || (CLI_APPLY (&alpha, vips_extract_band, n_colors, NULL) &&
                    CLI_APPLY (&alpha, vips_linear1, 255, 0.5, "uchar", TRUE, NULL) &&
                    vips_bandjoin2 (*image, alpha, &joined, NULL) == 0 && cli_image_take (image, joined));
}

/* An RGB profile stays, since converting would clip a wide gamut. Any other is applied. */
static bool
convert_to_rgba (VipsImage **image, CliNotes *notes)
{
  VipsInterpretation kind = vips_image_guess_interpretation (*image);
  bool is_deep = cli_image_is_deep (*image);
  bool is_rgb = kind == VIPS_INTERPRETATION_sRGB || kind == VIPS_INTERPRETATION_RGB16;
  bool is_grey = kind == VIPS_INTERPRETATION_B_W || kind == VIPS_INTERPRETATION_GREY16;
  bool is_plain = is_rgb || is_grey || kind == VIPS_INTERPRETATION_CMYK;
  bool has_profile = cli_image_has (*image, VIPS_META_ICC_NAME);

  if ((*image)->Coding == VIPS_CODING_RAD || (!is_deep && (*image)->BandFmt != VIPS_FORMAT_UCHAR))
    cli_notes_add (notes, CLI_NOTE_LOSS, _ ("The colours are reduced to 8 bits"));

  if (!is_rgb && !is_grey)
    cli_notes_add (notes, CLI_NOTE_IRREVERSIBLE, _ ("The colours are converted to sRGB"));

  if (has_profile && !(is_plain && cli_profile_suits (*image)))
    {
      cli_notes_add (notes, CLI_NOTE_LOSS, _ (BAD_PROFILE));
      vips_image_remove (*image, VIPS_META_ICC_NAME);
    }
  else if (has_profile && !is_rgb &&
           !CLI_APPLY (image, vips_icc_transform, "srgb", "embedded", TRUE, "depth", is_deep ? 16 : 8, NULL))
    return false;

  if (vips_band_format_isfloat ((*image)->BandFmt) && (is_grey || kind == VIPS_INTERPRETATION_scRGB) &&
      !convert_from_float (image))
    return false;

  if (is_plain && !is_deep && !CLI_APPLY (image, vips_cast, VIPS_FORMAT_UCHAR, "shift", TRUE, NULL))
    return false;

  VipsInterpretation rgb = is_deep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB;

  if (!CLI_APPLY (image, vips_colourspace, rgb, NULL) ||
      !CLI_APPLY (image, vips_cast, is_deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR, NULL))
    return false;

  /* The original profile has been applied. The one that replaced it is plain sRGB, and is not needed. */
  if (!is_rgb)
    vips_image_remove (*image, VIPS_META_ICC_NAME);

  if ((*image)->Bands > 4)
    {
      cli_notes_add (notes, CLI_NOTE_LOSS, _ ("Channels other than colour and alpha are left out"));
      return CLI_APPLY (image, vips_extract_band, 0, "n", 4, NULL);
    }

  return (*image)->Bands == 4 ||
         CLI_APPLY (image, vips_bandjoin_const1, is_deep ? G_MAXUINT16 : G_MAXUINT8, NULL);
}

static void
apply_tags (VipsImage *image, const CliTags *tags, bool has_profile, CliNotes *notes)
{
  g_autoptr (GBytes) profile = cli_profile_new (&tags->primaries, tags->exponent);

  if (tags->is_animated)
    cli_notes_add (notes, CLI_NOTE_LOSS,
                   _ ("Only the first frame is kept, because this kind of animation cannot be read"));

  if (tags->orientation > 1)
    vips_image_set_int (image, VIPS_META_ORIENTATION, tags->orientation);

  if (has_profile)
    return;

  if (tags->has_unknown_colors)
    cli_notes_add (notes, CLI_NOTE_LOSS, _ (BAD_PROFILE));

  if (profile)
    vips_image_set_blob_copy (image, VIPS_META_ICC_NAME, g_bytes_get_data (profile, NULL),
                              g_bytes_get_size (profile));
}

/* Each frame fills the canvas and turns upright by itself. The densities across and down turn with it. */
static bool
place_frames (VipsImage **image, GoopRect canvas)
{
  int height = vips_image_get_page_height (*image);

  if (vips_image_get_orientation (*image) == 1 && canvas.width == (*image)->Xsize && canvas.height == height)
    return true;

  int n_frames = cli_image_count_frames (*image);
  bool swaps = vips_image_get_orientation_swap (*image);
  double across = swaps ? (*image)->Yres : (*image)->Xres;
  double down = swaps ? (*image)->Xres : (*image)->Yres;
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func (g_object_unref);
  VipsImage *joined;

  for (int i = 0; i < n_frames; i++)
    {
      g_autoptr (CliImage) frame = g_object_ref (*image);

      if (!CLI_APPLY (&frame, vips_crop, 0, i * height, (*image)->Xsize, height, NULL) ||
          !CLI_APPLY (&frame, vips_embed, 0, 0, canvas.width, canvas.height, NULL) ||
          !CLI_APPLY (&frame, vips_autorot, NULL))
        return false;

      g_ptr_array_add (frames, g_steal_pointer (&frame));
    }

  if (vips_arrayjoin ((VipsImage **) frames->pdata, &joined, n_frames, "across", 1, NULL) != 0 ||
      !cli_image_take (image, joined) || !CLI_APPLY (image, vips_copy, "xres", across, "yres", down, NULL))
    return false;

  vips_image_set_int (*image, VIPS_META_PAGE_HEIGHT, (*image)->Ysize / n_frames);
  return cli_image_take (image, vips_image_copy_memory (*image));
}

/* If a format has no field for the density, libvips reports 0 or 1 pixels a millimetre, even when Exif has one. */
static double
find_density (VipsImage *image, double stated, const char *exif_field)
{
  const char *text;
  const char *unit;
  char *slash;

  if (stated > 1)
    return stated;

  if (!cli_image_has (image, exif_field) || vips_image_get_string (image, exif_field, &text) != 0)
    return CLI_DEFAULT_DENSITY;

  double density = g_ascii_strtod (text, &slash);
  bool is_metric = vips_image_get_string (image, "exif-ifd0-ResolutionUnit", &unit) == 0 && unit[0] == '3';

  density /= (*slash == '/' ? g_ascii_strtod (slash + 1, NULL) : 1) * (is_metric ? 10 : 25.4);
  return density > 1 && density < 1e6 ? density : CLI_DEFAULT_DENSITY;
}

/* Some libvips operations own the memory of the profile or the Exif data, and free it when they end. This copies it. */
static void
copy_blobs (VipsImage *image)
{
  g_auto (GStrv) fields = vips_image_get_fields (image);
  const void *data;
  size_t size;

  for (char **field = fields; *field; field++)
    if (vips_image_get_typeof (image, *field) == VIPS_TYPE_BLOB &&
        vips_image_get_blob (image, *field, &data, &size) == 0)
      vips_image_set_blob_copy (image, *field, data, size);
}

static bool
decode (VipsSource *source, VipsImage **image, CliNotes *notes)
{
  double across = find_density (*image, (*image)->Xres, "exif-ifd0-XResolution");
  double down = find_density (*image, (*image)->Yres, "exif-ifd0-YResolution");
  bool has_profile = cli_image_has (*image, VIPS_META_ICC_NAME);
  CliTags tags;

  if (cli_image_came_from (*image, "svg") || cli_image_came_from (*image, "pdf"))
    cli_notes_add (notes, CLI_NOTE_IRREVERSIBLE, _ ("The drawing is turned into pixels"));

  if (!CLI_APPLY (image, vips_copy, "xres", across, "yres", down, NULL) || !convert_to_rgba (image, notes))
    return false;

  copy_blobs (*image);
  if (!cli_image_take (image, vips_image_copy_memory (*image)))
    return false;

  /* libjpeg and libtiff go on past what they cannot read, and only warn. */
  if (vips_said ("error in tile|IO error|premature end|bad (huffman|arithmetic)|instead of RST") ||
      !read_tags (source, *image, &tags))
    return false;

  apply_tags (*image, &tags, has_profile, notes);
  return place_frames (image, measure_canvas (source, *image));
}

VipsImage *
cli_read_picture (int descriptor, bool all_frames, CliNotes *notes, GError **error)
{
  g_autoptr (Source) source = vips_source_new_from_descriptor (descriptor);
  g_autoptr (CliImage) image = open_frames (source, all_frames, notes, error);

  if (!image || !(decode (source, &image, notes) || fail_as_vips_did (error)))
    return NULL;

  return g_steal_pointer (&image);
}
