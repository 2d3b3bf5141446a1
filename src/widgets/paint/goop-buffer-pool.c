/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-buffer-pool.h"

#include "goop-memory.h"

/* Buffers come back on whichever thread drops the texture. */
struct _GoopBufferPool
{
  GMutex lock;
  GQueue idle;
  bool closed;
};

typedef struct
{
  GList link;
  GoopBufferPool *pool;
  GoopScratch memory;
} Buffer;

static void
clear_pool (gpointer data)
{
  g_mutex_clear (&((GoopBufferPool *) data)->lock);
}

static void
free_buffer (Buffer *buffer)
{
  g_atomic_rc_box_release_full (buffer->pool, clear_pool);
  goop_scratch_clear (&buffer->memory);
  g_free (buffer);
}

static void
give_back (gpointer data)
{
  Buffer *buffer = data;
  GoopBufferPool *pool = buffer->pool;

  g_mutex_lock (&pool->lock);

  bool closed = pool->closed;

  if (!closed)
    g_queue_push_head_link (&pool->idle, &buffer->link);

  g_mutex_unlock (&pool->lock);

  if (closed)
    free_buffer (buffer);
}

GoopBufferPool *
goop_buffer_pool_new (void)
{
  GoopBufferPool *self = g_atomic_rc_box_new0 (GoopBufferPool);

  g_mutex_init (&self->lock);
  return self;
}

void
goop_buffer_pool_close (GoopBufferPool *self)
{
  g_mutex_lock (&self->lock);
  self->closed = true;
  g_mutex_unlock (&self->lock);

  while (!g_queue_is_empty (&self->idle))
    free_buffer (g_queue_pop_head_link (&self->idle)->data);

  g_atomic_rc_box_release_full (self, clear_pool);
}

GBytes *
goop_buffer_pool_take (GoopBufferPool *self, gsize size)
{
  g_mutex_lock (&self->lock);

  GList *link = g_queue_pop_head_link (&self->idle);

  g_mutex_unlock (&self->lock);

  Buffer *buffer = link ? link->data : g_new0 (Buffer, 1);

  if (!link)
    *buffer = (Buffer){ { .data = buffer }, g_atomic_rc_box_acquire (self) };

  if (!goop_scratch_grow (&buffer->memory, size, NULL))
    {
      free_buffer (buffer);
      return NULL;
    }

  return g_bytes_new_with_free_func (buffer->memory.data, size, give_back, buffer);
}
