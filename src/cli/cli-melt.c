/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-melt.h"

#include "cli-background.h"
#include "cli-error.h"
#include "cli-frame.h"
#include "cli-profile.h"
#include "cli-shapes.h"
#include "goop-filter-run.h"

#include <glib/gi18n.h>
#include <math.h>

/* If no pixel is at least this opaque, the default cut would shrink the shapes badly. */
static constexpr int LEAST_FIRM_ALPHA = 192;

typedef struct
{
  VipsImage *picture;
  GoopRect bounds; /* of one frame */
  int n_frames;
  GoopFilterSettings filter;
  int opaque;            /* the alpha that is filtered as if it were 255 */
  uint32_t *backgrounds; /* one for each frame, or 0 where it has none */
} Job;

/* The offset that keeps the edge where the defaults put it, which is where the blurred alpha is (b + 1/2) / k. */
static double
follow_sharpness (double sharpness)
{
  return MAX (
      (GOOP_DEFAULT_FILTER_SETTINGS.offset + 0.5) * sharpness / GOOP_DEFAULT_FILTER_SETTINGS.sharpness - 0.5,
      0);
}

static bool
is_blank (const GoopGrid *frame)
{
  for (gsize i = 0; i < goop_rect_get_area (frame->bounds); i++)
    if (frame->planes[0][i] != 0)
      return false;

  return true;
}

/* Finds each frame's background, and one sigma for all, so that an animation does not flicker. */
static bool
study_frames (Job *job, const CliSettings *settings, bool finds_background, CliNotes *notes, GError **error)
{
  g_autofree uint32_t *pixels = g_try_new (uint32_t, goop_rect_get_area (job->bounds));
  GoopGrid frame = { GOOP_GRID_PIXELS, job->bounds, { pixels }, job->bounds.width };
  uint32_t background = job->backgrounds[0];

  if (!pixels)
    return cli_fail_with_errno (ENOMEM, error);

  for (int i = 0; i < job->n_frames; i++)
    {
      cli_frame_load (job->picture, i, job->opaque, &frame);

      /* No background is found while shapes cover the border or are absent, so such a frame keeps the previous one. */
      if (finds_background)
        job->backgrounds[i] = background = cli_background_find (&frame) ?: background;

      if (settings->has_sigma)
        continue;

      if ((background && !cli_background_remove (&frame, background, error)) ||
          !cli_shapes_fit_sigma (&frame, &job->filter.sigma, error))
        return false;

      if (!background && !settings->has_offset && job->filter.composite != GOOP_COMPOSITE_OVER &&
          cli_shapes_have_faint_area (&frame))
        cli_notes_add (
            notes, CLI_NOTE_LOSS,
            _ ("Parts that are more than half transparent are erased; --composite over keeps them"));
    }

  if (finds_background && !background)
    cli_notes_add (
        notes, CLI_NOTE_WARNING,
        _ ("Nothing can melt, because the picture has no shapes on a transparent or plain background; "
           "only its outer edge is filtered"));

  /* An animation may begin before its shapes do. */
  for (int i = job->n_frames - 2; i >= 0; i--)
    job->backgrounds[i] = job->backgrounds[i] ?: job->backgrounds[i + 1];

  return true;
}

static bool
filter_frames (const Job *job, GoopRect padded, VipsImage *result, CliNotes *notes, GError **error)
{
  g_autofree uint32_t *pixels = g_try_new0 (uint32_t, goop_rect_get_area (padded));
  GoopGrid frame = { GOOP_GRID_PIXELS, padded, { pixels }, padded.width };
  bool had_shapes = false;
  bool has_shapes = false;

  if (!pixels)
    return cli_fail_with_errno (ENOMEM, error);

  for (int i = 0; i < job->n_frames; i++)
    {
      GoopGrid inside = goop_grid_crop (&frame, job->bounds);
      uint32_t background = job->backgrounds[i];
      GoopScratch scratch = {};

      if (i > 0)
        memset (pixels, 0, sizeof (uint32_t) * goop_rect_get_area (padded));

      cli_frame_load (job->picture, i, job->opaque, &frame);
      if (background && !cli_background_remove (&inside, background, error))
        return false;

      had_shapes = had_shapes || !is_blank (&frame);

      bool done = goop_filter_run (&job->filter, 1, 1, (GoopSourceHints){}, &frame, &frame, &scratch, error);

      goop_scratch_clear (&scratch);
      if (!done)
        return false;

      has_shapes = has_shapes || !is_blank (&frame);
      if (background)
        cli_background_add (&frame, background);

      cli_frame_store (&frame, i, job->opaque, job->picture, result);
    }

  if (had_shapes && !has_shapes)
    cli_notes_add (notes, CLI_NOTE_LOSS,
                   _ ("These settings erase the whole picture; try a smaller --sigma or -b"));

  return true;
}

/* Makes a picture with the same metadata, but with frames of another size. */
static VipsImage *
resize_frames (const Job *job, GoopRect bounds)
{
  g_autoptr (CliImage) result = g_object_ref (job->picture);

  if (!CLI_APPLY (&result, vips_embed, 0, 0, bounds.width, bounds.height * job->n_frames, NULL) ||
      !cli_image_take (&result, vips_image_copy_memory (result)))
    return NULL;

  vips_image_set_int (result, VIPS_META_PAGE_HEIGHT, bounds.height);
  return g_steal_pointer (&result);
}

VipsImage *
cli_melt (VipsImage *picture, const CliSettings *settings, CliNotes *notes, GError **error)
{
  int n_frames = cli_image_count_frames (picture);
  g_autofree uint32_t *backgrounds = g_new (uint32_t, n_frames);
  Job job = { picture,  { 0, 0, picture->Xsize, picture->Ysize / n_frames },
              n_frames, settings->filter,
              255,      backgrounds };
  GoopColor background = cli_profile_convert_color (picture, settings->background);
  int least_alpha;
  int greatest_alpha;

  cli_picture_measure_alpha (picture, &least_alpha, &greatest_alpha);
  for (int i = 0; i < n_frames; i++)
    backgrounds[i] = goop_color_to_pixel (&background);

  job.filter.outline_color = cli_profile_convert_color (picture, job.filter.outline_color);
  if (!settings->has_offset)
    job.filter.offset = follow_sharpness (job.filter.sharpness);

  if (!settings->has_offset && !backgrounds[0] && greatest_alpha > 0 && greatest_alpha < LEAST_FIRM_ALPHA)
    job.opaque = greatest_alpha;

  bool finds_background = !settings->has_background && least_alpha == 255 && job.filter.sigma > 0;

  if ((finds_background || !settings->has_sigma) &&
      !study_frames (&job, settings, finds_background, notes, error))
    return NULL;

  int padding =
      (int) ceil (job.filter.padding < 0 ? goop_filter_settings_get_reach (&job.filter) : job.filter.padding);
  GoopRect padded = goop_rect_grow (job.bounds, padding);
  g_autoptr (CliImage) result = padding > 0 ? resize_frames (&job, padded) : g_object_ref (picture);

  if (!(result || cli_fail_with_errno (ENOMEM, error)) || !filter_frames (&job, padded, result, notes, error))
    return NULL;

  return g_steal_pointer (&result);
}
