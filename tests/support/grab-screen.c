/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Usage: grab-screen NODE FILE
 *
 * Saves the next frame of a PipeWire video node, such as Mutter's screen cast, as a PNG file. */

#define _GNU_SOURCE

#include <cairo.h>
#include <pipewire/pipewire.h>
#include <spa/param/video/format-utils.h>
#include <stdlib.h>
#include <unistd.h>

static constexpr unsigned PATIENCE_SECONDS = 60;

typedef struct
{
  const char *source, *path;
  struct pw_stream *stream;
  struct spa_video_info_raw format;
  uint32_t newest_input_node;
  bool is_linked;

  struct pw_loop *loop;
  struct spa_source *timer;
  time_t seconds_to_retry;
} Grabber;

/* Of a still screen, Mutter sends one frame as the stream starts. That is lost if this end is not yet running. */
static void
restart (void *data, uint64_t n_expirations)
{
  pw_stream_set_active (((Grabber *) data)->stream, false);
}

/* There is no session manager to make the link. It needs the stream's port, which can come later than its node. */
static void
link_when_ready (Grabber *self)
{
  uint32_t node = pw_stream_get_node_id (self->stream);
  struct pw_properties *link;

  if (self->is_linked || node != self->newest_input_node)
    return;

  self->is_linked = true;
  link = pw_properties_new (PW_KEY_LINK_OUTPUT_NODE, self->source, NULL);
  pw_properties_setf (link, PW_KEY_LINK_INPUT_NODE, "%u", node);
  pw_core_create_object (pw_stream_get_core (self->stream), "link-factory", PW_TYPE_INTERFACE_Link,
                         PW_VERSION_LINK, &link->dict, 0);
  pw_properties_free (link);
}

static void
on_object_added (void *data,
                 uint32_t id,
                 uint32_t permissions,
                 const char *type,
                 uint32_t version,
                 const struct spa_dict *properties)
{
  Grabber *self = data;

  if (spa_streq (type, PW_TYPE_INTERFACE_Port) &&
      spa_streq (spa_dict_lookup (properties, PW_KEY_PORT_DIRECTION), "in") &&
      spa_atou32 (spa_dict_lookup (properties, PW_KEY_NODE_ID), &self->newest_input_node, 10))
    link_when_ready (self);
}

static void
on_state_changed (void *data, enum pw_stream_state old, enum pw_stream_state state, const char *error)
{
  Grabber *self = data;

  if (state == PW_STREAM_STATE_ERROR)
    {
      fprintf (stderr, "grab-screen: %s\n", error);
      _exit (EXIT_FAILURE);
    }
  if (state == PW_STREAM_STATE_STREAMING)
    pw_loop_update_timer (self->loop, self->timer, &(struct timespec){ ++self->seconds_to_retry }, NULL,
                          false);
  if (state == PW_STREAM_STATE_PAUSED && old == PW_STREAM_STATE_STREAMING)
    pw_stream_set_active (self->stream, true);
  if (state == PW_STREAM_STATE_PAUSED)
    link_when_ready (self);
}

static void
on_param_changed (void *data, uint32_t id, const struct spa_pod *param)
{
  if (param && id == SPA_PARAM_Format)
    spa_format_video_raw_parse (param, &((Grabber *) data)->format);
}

static void
on_process (void *data)
{
  Grabber *self = data;
  struct pw_buffer *buffer = pw_stream_dequeue_buffer (self->stream);
  const struct spa_data *frame = buffer ? buffer->buffer->datas : NULL;

  if (frame && frame->chunk->size > 0)
    {
      cairo_surface_t *image =
          cairo_image_surface_create_for_data (frame->data, CAIRO_FORMAT_RGB24, (int) self->format.size.width,
                                               (int) self->format.size.height, frame->chunk->stride);

      _exit (cairo_surface_write_to_png (image, self->path) == CAIRO_STATUS_SUCCESS ? EXIT_SUCCESS
                                                                                    : EXIT_FAILURE);
    }

  if (buffer)
    pw_stream_queue_buffer (self->stream, buffer);
}

int
main (int argc, char **argv)
{
  static const struct pw_stream_events events = { PW_VERSION_STREAM_EVENTS, .state_changed = on_state_changed,
                                                  .param_changed = on_param_changed, .process = on_process };
  static const struct pw_registry_events registry_events = { PW_VERSION_REGISTRY_EVENTS,
                                                             .global = on_object_added };
  uint8_t space[1024];
  struct spa_pod_builder builder = SPA_POD_BUILDER_INIT (space, sizeof space);
  const struct spa_pod *format = spa_format_video_raw_build (
      &builder, SPA_PARAM_EnumFormat, &(struct spa_video_info_raw){ .format = SPA_VIDEO_FORMAT_BGRx });
  struct pw_main_loop *loop;
  struct pw_registry *registry;
  struct spa_hook listener;
  Grabber self;

  if (argc != 3)
    return 2;

  alarm (PATIENCE_SECONDS);
  pw_init (NULL, NULL);
  loop = pw_main_loop_new (NULL);
  self = (Grabber){ .source = argv[1], .path = argv[2], .loop = pw_main_loop_get_loop (loop) };
  self.timer = pw_loop_add_timer (self.loop, restart, &self);
  self.stream = pw_stream_new_simple (self.loop, "grab-screen",
                                      pw_properties_new (PW_KEY_MEDIA_TYPE, "Video", NULL), &events, &self);
  if (pw_stream_connect (self.stream, PW_DIRECTION_INPUT, PW_ID_ANY, PW_STREAM_FLAG_MAP_BUFFERS, &format,
                         1) != 0)
    return EXIT_FAILURE;

  registry = pw_core_get_registry (pw_stream_get_core (self.stream), PW_VERSION_REGISTRY, 0);
  pw_registry_add_listener (registry, &listener, &registry_events, &self);
  pw_main_loop_run (loop);
  return EXIT_FAILURE;
}
