/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Pixel buffers for textures. A renderer may hold a texture for any number of frames, and beyond the widget's life,
 * so a buffer comes back only when its GBytes is freed. */

#pragma once

#include <glib.h>

typedef struct _GoopBufferPool GoopBufferPool;

GoopBufferPool *goop_buffer_pool_new (void);

/* Frees the idle buffers now, and the others as they come back. */
void goop_buffer_pool_close (GoopBufferPool *self);

/* Returns `size` bytes of old data, or NULL if there is no memory. Write to them only before making a texture. */
GBytes *goop_buffer_pool_take (GoopBufferPool *self, gsize size);
