/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-buffer-pool.h"

#include "goop-memory.h"

#include <stdatomic.h>

typedef struct _Buffer Buffer;

struct _Buffer
{
  Buffer *next;
  GoopBufferPool *pool;
  GoopScratch memory;
};

struct _GoopBufferPool
{
  /* Buffers come back on whichever thread drops the texture. There is no lock, which a forked child could find
   * held for ever. */
  Buffer *_Atomic returned;

  Buffer *idle; /* only the pool's owner touches these */
};

/* Stands for the returned buffers of a pool that is closed. */
static Buffer closed;

static void
free_buffers (Buffer *buffer)
{
  while (buffer)
    {
      g_autofree Buffer *first = buffer;

      buffer = first->next;
      g_atomic_rc_box_release (first->pool);
      goop_scratch_clear (&first->memory);
    }
}

static void
give_back (gpointer data)
{
  Buffer *buffer = data;
  GoopBufferPool *pool = buffer->pool;

  for (buffer->next = pool->returned; buffer->next != &closed;)
    if (atomic_compare_exchange_weak (&pool->returned, &buffer->next, buffer))
      return;

  buffer->next = NULL;
  free_buffers (buffer);
}

/* The smallest buffer that is large enough is the best, and failing that the largest. */
static bool
is_better (gsize size, gsize best, gsize wanted)
{
  return best < wanted ? size > best : size >= wanted && size < best;
}

static Buffer *
take_idle (GoopBufferPool *self, gsize size)
{
  Buffer *returned = atomic_exchange (&self->returned, NULL);
  Buffer **best = &self->idle;

  while (returned)
    {
      Buffer *buffer = returned;

      returned = buffer->next;
      buffer->next = self->idle;
      self->idle = buffer;
    }

  for (Buffer **link = &self->idle; *link; link = &(*link)->next)
    if (is_better ((*link)->memory.size, (*best)->memory.size, size))
      best = link;

  Buffer *buffer = *best;

  if (buffer)
    *best = g_steal_pointer (&buffer->next);

  return buffer;
}

GoopBufferPool *
goop_buffer_pool_new (void)
{
  return g_atomic_rc_box_new0 (GoopBufferPool);
}

void
goop_buffer_pool_close (GoopBufferPool *self)
{
  free_buffers (atomic_exchange (&self->returned, &closed));
  free_buffers (self->idle);
  g_atomic_rc_box_release (self);
}

GBytes *
goop_buffer_pool_take (GoopBufferPool *self, gsize size)
{
  Buffer *buffer = take_idle (self, size);

  if (!buffer)
    {
      buffer = g_new0 (Buffer, 1);
      buffer->pool = g_atomic_rc_box_acquire (self);
    }

  if (!goop_scratch_grow (&buffer->memory, size, NULL))
    {
      free_buffers (buffer);
      return NULL;
    }

  return g_bytes_new_with_free_func (buffer->memory.data, size, give_back, buffer);
}
