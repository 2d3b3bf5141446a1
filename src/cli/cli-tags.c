/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-tags.h"

#include <string.h>

typedef struct
{
  const guint8 *data;
  gsize size;
} Span;

/* What lies past the end reads as 0. */
static guint32
read_number (Span span, gsize offset, int n_bytes, bool big_endian)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes && offset <= span.size && offset + n_bytes <= span.size; i++)
    number = number << 8 | span.data[offset + (big_endian ? i : n_bytes - 1 - i)];

  return number;
}

/* The numbers are those of ITU-T H.273. */
static void
set_code_points (CliTags *tags, guint32 primaries, guint32 curve)
{
  enum
  {
    BT709 = 1,
    UNSPECIFIED = 2,
    BT601 = 6,
    LINEAR = 8,
    BT2020 = 9,
    DISPLAY_P3 = 12,
    SRGB = 13
  };

  tags->primaries = CLI_SRGB_PRIMARIES;
  if (primaries == BT2020)
    tags->primaries = (CliPrimaries){ { 0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046 } };
  else if (primaries == DISPLAY_P3)
    tags->primaries = (CliPrimaries){ { 0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06 } };
  else if (primaries != BT709 && primaries != UNSPECIFIED)
    tags->has_unknown_colors = true;

  /* Desktops show the curve of television as that of sRGB. */
  tags->exponent = curve == LINEAR ? 1 : CLI_SRGB_CURVE;
  if (curve != LINEAR && curve != SRGB && curve != UNSPECIFIED && curve != BT709 && curve != BT601)
    tags->has_unknown_colors = true;
}

static int
read_orientation (Span exif)
{
  constexpr int ENTRY_SIZE = 12;
  constexpr int ORIENTATION_TAG = 0x112;
  bool big_endian = read_number (exif, 0, 1, true) == 'M';
  gsize directory = read_number (exif, 4, 4, big_endian);
  gsize n_entries = read_number (exif, directory, 2, big_endian);

  for (gsize i = 0; i < n_entries; i++)
    if (read_number (exif, directory + 2 + i * ENTRY_SIZE, 2, big_endian) == ORIENTATION_TAG)
      return (int) read_number (exif, directory + 2 + i * ENTRY_SIZE + 8, 2, big_endian);

  return 0;
}

/* A chunk is its length, its name, its data and a checksum. The span has no data if there is no such chunk. */
static Span
find_chunk (Span png, const char *name)
{
  for (gsize offset = 8; offset + 12 <= png.size;)
    {
      gsize size = read_number (png, offset, 4, true);

      if (size > png.size - offset - 12)
        break;

      if (memcmp (png.data + offset + 4, name, 4) == 0)
        return (Span){ png.data + offset + 8, size };

      offset += size + 12;
    }

  return (Span){};
}

CliTags
cli_tags_read_png (const guint8 *data, gsize size)
{
  constexpr double UNIT = 100000;
  Span png = { data, size };
  Span code_points = find_chunk (png, "cICP");
  CliTags tags = CLI_NO_TAGS;

  /* libvips sees Exif only if it comes before the pixels. */
  tags.orientation = read_orientation (find_chunk (png, "eXIf"));
  tags.is_animated = read_number (find_chunk (png, "acTL"), 0, 4, true) > 1;

  if (code_points.data)
    set_code_points (&tags, read_number (code_points, 0, 1, true), read_number (code_points, 1, 1, true));
  else if (!find_chunk (png, "sRGB").data)
    {
      guint32 gamma = read_number (find_chunk (png, "gAMA"), 0, 4, true);
      Span chromaticities = find_chunk (png, "cHRM");

      if (gamma > 0)
        tags.exponent = UNIT / gamma;

      for (gsize i = 0; chromaticities.data && i < G_N_ELEMENTS (tags.primaries.xy); i++)
        tags.primaries.xy[i] = read_number (chromaticities, 4 * i, 4, true) / UNIT;
    }

  return tags;
}

/* A box is its whole length, its name and its data. Returns the data of the first that begins with `start`, which is
 * a name and perhaps more. */
static Span
find_box (Span parent, gsize offset, const char *start)
{
  while (offset + 8 <= parent.size)
    {
      gsize size = read_number (parent, offset, 4, true);

      if (size < 8 || size > parent.size - offset)
        break;

      if (size >= 4 + strlen (start) && memcmp (parent.data + offset + 4, start, strlen (start)) == 0)
        return (Span){ parent.data + offset + 8, size - 8 };

      offset += size;
    }

  return (Span){};
}

CliTags
cli_tags_read_heif (const guint8 *data, gsize size)
{
  Span file = { data, size };
  Span properties = find_box (find_box (find_box (file, 0, "meta"), 4, "iprp"), 0, "ipco");
  Span colors = find_box (properties, 0, "colrnclx");
  CliTags tags = CLI_NO_TAGS;

  tags.is_animated = find_box (file, 0, "moov").data != NULL;
  if (colors.data)
    set_code_points (&tags, read_number (colors, 4, 2, true), read_number (colors, 6, 2, true));

  return tags;
}
