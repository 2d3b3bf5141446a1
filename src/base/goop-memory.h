/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Large buffers. Their allocation may fail, and their total size is counted. */

#pragma once

#include <glib.h>
#include <stdckdint.h>

/* A buffer that is kept from frame to frame. All zeros is an empty one. */
typedef struct
{
  gpointer data; /* aligned to a cache line */
  gsize size;
} GoopScratch;

/* Makes it hold at least `size` bytes. If it has to grow, its contents are lost. */
gboolean goop_scratch_reserve (GoopScratch *scratch, gsize size, GError **error);

/* The same, but it allocates more than is needed, for a size that grows a little in each frame. Untouched pages cost
 * nothing. */
gboolean goop_scratch_grow (GoopScratch *scratch, gsize size, GError **error);

void goop_scratch_clear (GoopScratch *scratch);

/* Bytes in all scratch buffers now. */
gsize goop_memory_get_held (void);

/* Allocations since the process began. */
gsize goop_memory_get_allocations (void);

/* Makes allocations of more than `size` bytes fail, as they would on a full machine. */
void goop_memory_set_limit (gsize size);

/* The sizes below stop at G_MAXSIZE instead of wrapping round, and no buffer can be that large. */

static inline gsize
goop_size_add (gsize a, gsize b)
{
  gsize sum;

  return ckd_add (&sum, a, b) ? G_MAXSIZE : sum;
}

static inline gsize
goop_size_multiply (gsize a, gsize b)
{
  gsize product;

  return ckd_mul (&product, a, b) ? G_MAXSIZE : product;
}

/* Rounds a size up, so that what follows it starts on a cache line. */
static inline gsize
goop_memory_align (gsize size)
{
  return goop_size_add (size, -size % 64);
}
