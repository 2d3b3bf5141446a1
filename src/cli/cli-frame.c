/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-frame.h"

#include <math.h>

static constexpr int ALPHA = 3;

/* Where red, green, blue and alpha lie in one of the filter's pixels. */
static constexpr int SHIFTS[] = { 16, 8, 0, 24 };

/* Red, green, blue and alpha in 0..255, with a fraction if they had 16 bits. */
typedef struct
{
  float channels[4];
} Color;

static Color
read_color (const VipsPel *row, int x, bool is_deep)
{
  Color color;

  for (int i = 0; i < 4; i++)
    color.channels[i] = is_deep ? (float) ((const guint16 *) row)[4 * x + i] / 257 : (float) row[4 * x + i];

  return color;
}

static void
write_color (VipsPel *row, int x, bool is_deep, Color color)
{
  for (int i = 0; i < 4; i++)
    if (is_deep)
      ((guint16 *) row)[4 * x + i] = (guint16) (color.channels[i] * 257 + 0.5F);
    else
      row[4 * x + i] = (guint8) (color.channels[i] + 0.5F);
}

static uint32_t
premultiply (Color color, int opaque)
{
  uint32_t alpha = (uint32_t) (fminf (color.channels[ALPHA] * 255 / (float) opaque, 255) + 0.5F);
  uint32_t pixel = alpha << SHIFTS[ALPHA];

  for (int i = 0; i < ALPHA; i++)
    pixel |= (uint32_t) (color.channels[i] * (float) alpha / 255 + 0.5F) << SHIFTS[i];

  return pixel;
}

/* A colour that the filter has not changed gets its exact original value. A translucent one was rounded once more
 * when it was premultiplied, so its tolerance is half a step larger. */
static Color
unpremultiply (uint32_t pixel, int opaque, Color original)
{
  float alpha = (float) (pixel >> SHIFTS[ALPHA]);
  float tolerance = original.channels[ALPHA] == 255 ? 1 : 1.5F;
  bool is_same = original.channels[ALPHA] > 0;
  Color color;

  for (int i = 0; i < ALPHA; i++)
    {
      float value = (float) (pixel >> SHIFTS[i] & 255);

      is_same &= fabsf (value - original.channels[i] * alpha / 255) < tolerance;
      color.channels[i] = MIN (value * 255 / alpha, 255);
    }

  if (is_same)
    color = original;

  alpha = alpha * (float) opaque / 255;
  color.channels[ALPHA] = fabsf (alpha - original.channels[ALPHA]) <= 0.5F ? original.channels[ALPHA] : alpha;
  return color;
}

void
cli_frame_load (VipsImage *picture, int index, int opaque, const GoopGrid *frame)
{
  int width = picture->Xsize;
  int height = vips_image_get_page_height (picture);
  bool is_deep = cli_image_is_deep (picture);

  for (int y = 0; y < height; y++)
    {
      const VipsPel *from = VIPS_IMAGE_ADDR (picture, 0, index * height + y);
      uint32_t *to = goop_grid_at (frame, 0, 0, y);

      /* Nearly all pixels are clear or opaque, and need no arithmetic. */
      for (int x = 0; x < width; x++)
        {
          const VipsPel *bytes = from + (gsize) 4 * x;

          if (is_deep || (bytes[ALPHA] > 0 && bytes[ALPHA] < 255))
            to[x] = premultiply (read_color (from, x, is_deep), opaque);
          else
            to[x] = bytes[ALPHA] > 0 ? 255U << 24 | bytes[0] << 16 | bytes[1] << 8 | bytes[2] : 0;
        }
    }
}

void
cli_frame_store (const GoopGrid *frame, int index, int opaque, VipsImage *original, VipsImage *result)
{
  GoopRect bounds = frame->bounds;
  int width = original->Xsize;
  int height = vips_image_get_page_height (original);
  bool is_deep = cli_image_is_deep (original);

  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    {
      const uint32_t *from = goop_grid_at (frame, 0, bounds.x, y);
      const VipsPel *old = VIPS_IMAGE_ADDR (original, 0, index * height + CLAMP (y, 0, height - 1));
      VipsPel *to = VIPS_IMAGE_ADDR (result, 0, index * bounds.height + y - bounds.y);

      for (int i = 0; i < bounds.width; i++)
        {
          int x = bounds.x + i;
          bool has_old = y >= 0 && y < height && x >= 0 && x < width;

          if (!is_deep && (from[i] == 0 || (from[i] >> 24 == 255 && has_old && old[4 * x + ALPHA] == 255)))
            for (int channel = 0; channel < 4; channel++)
              to[4 * i + channel] = from[i] >> SHIFTS[channel];
          else if (from[i] >> 24 == 0)
            write_color (to, i, is_deep, (Color){});
          else
            write_color (to, i, is_deep,
                         unpremultiply (from[i], opaque, has_old ? read_color (old, x, is_deep) : (Color){}));
        }
    }
}
