/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Drives the filter and the pipeline with arbitrary sizes, strides, settings and pixels, invalid ones too. */

#include "filter-pictures.h"
#include "goop-filter-apply.h"
#include "goop-pipeline.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

typedef struct
{
  uint16_t width, height;
  uint16_t sigma, sharpness, offset, outline_width, scale_x, scale_y;
  uint8_t source_spare, destination_spare;
  uint8_t composite, color_space, in_place, run_length;
  float shape[5];
} Header;

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* From 0 to `greatest`, with most values low. */
static double
spread (uint16_t value, double greatest)
{
  return greatest * pow (value / 65535., 4);
}

/* Exactly as large as it has to be, so that the sanitizer sees any stray access. */
static cairo_surface_t *
new_surface (int width, int height, int spare, const uint8_t *bytes, size_t n_bytes, int run_length)
{
  static const cairo_user_data_key_t key;
  size_t size = 4 * ((size_t) (width + spare) * (height - 1) + width);
  uint8_t *pixels = g_malloc (size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * (width + spare));

  for (size_t i = 0; i < size / 4; i++)
    memcpy (pixels + 4 * i, bytes + i / run_length % (n_bytes / 4) * 4, 4);

  cairo_surface_set_user_data (surface, &key, pixels, g_free);
  return surface;
}

static void
draw_shapes (const GoopFilterSettings *settings, const float *numbers, double scale, bool as_widget)
{
  const GoopShape shapes[] = {
    { numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], { 1, 0, 0, 1 } },
    { numbers[1], numbers[2], numbers[1], numbers[2], numbers[3], { numbers[4], 0, 1, numbers[0] } },
    { 0, 0, fabsf (numbers[2]), fabsf (numbers[0]), numbers[1], { 0, 1, 0, 1 }, TRUE },
  };
  const GoopRect frame = { 0, 0, 37, 21 };
  g_autoptr (GoopPipeline) pipeline = goop_pipeline_new ();
  GoopScratch buffer = {};

  goop_pipeline_set_up (
      pipeline, &(GoopPipelineSetup){
                    { scale }, goop_rect_grow (frame, 9), frame, true, *settings, as_widget, as_widget });
  if (!goop_pipeline_plan_shapes (pipeline, shapes, G_N_ELEMENTS (shapes), NULL))
    g_error ("The pipeline refused a small frame");

  if (!goop_pipeline_use_buffer (pipeline, &buffer, NULL) || !goop_pipeline_run (pipeline, NULL))
    g_error ("The pipeline failed on a small frame");

  goop_scratch_clear (&buffer);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  Header header;

  if (size < sizeof header + 4)
    return 0;

  memcpy (&header, data, sizeof header);
  data += sizeof header;
  size -= sizeof header;

  int width = 1 + (int) spread (header.width, 4000);
  int height = 1 + (int) spread (header.height, MIN (4000, 40000 / width));
  double scale = 0.25 + spread (header.scale_x, 8);

  GoopFilterSettings filter = GOOP_DEFAULT_FILTER_SETTINGS;
  g_autoptr (cairo_surface_t) source =
      new_surface (width, height, header.source_spare, data, size, 1 + header.run_length * header.run_length);
  g_autoptr (cairo_surface_t) apart = new_surface (width, height, header.destination_spare, data, size, 1);
  cairo_surface_t *destination = header.in_place % 2 ? source : apart;

  filter.sigma = spread (header.sigma, 500);
  filter.sharpness = spread (header.sharpness, 1000);
  filter.offset = spread (header.offset, 1000);
  filter.outline_width = header.outline_width % 2 * spread (header.outline_width, 100);
  filter.composite = header.composite % 3;
  filter.color_space = header.color_space % 2;
  cairo_surface_set_device_scale (source, scale, scale * exp2 (header.scale_y / 32768. - 1));

  if (!goop_filter_settings_apply (&filter, source, destination, NULL))
    g_error ("The filter refused a sound surface");

  /* Only the modes that show the source can pass its faults on. */
  if (filter.composite == GOOP_COMPOSITE_NONE && !picture_is_premultiplied (destination))
    g_error ("The goo is not premultiplied");

  draw_shapes (&filter, header.shape, scale, header.in_place / 2 % 2);
  return 0;
}
