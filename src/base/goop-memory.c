/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-memory.h"

#include "goop-error.h"
#include "goop-i18n.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_size_t held;
static atomic_size_t allocations;
static atomic_size_t limit = G_MAXSSIZE;

gboolean
goop_scratch_reserve (GoopScratch *scratch, gsize size, GError **error)
{
  if (size <= scratch->size)
    return TRUE;

  goop_scratch_clear (scratch);

  if (size <= limit)
    scratch->data = aligned_alloc (goop_memory_align (1), goop_memory_align (size));

  if (!scratch->data)
    {
      g_autofree char *amount = g_format_size (size);

      g_set_error (error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY, _ ("Not enough memory for a buffer of %s"),
                   amount);
      return FALSE;
    }

  scratch->size = size;
  held += size;
  allocations++;
  return TRUE;
}

gboolean
goop_scratch_grow (GoopScratch *scratch, gsize size, GError **error)
{
  return size <= scratch->size || goop_scratch_reserve (scratch, goop_size_add (size, size / 2), error);
}

void
goop_scratch_clear (GoopScratch *scratch)
{
  held -= scratch->size;
  free (scratch->data);
  *scratch = (GoopScratch){ 0 };
}

gsize
goop_memory_get_held (void)
{
  return held;
}

gsize
goop_memory_get_allocations (void)
{
  return allocations;
}

void
goop_memory_set_limit (gsize size)
{
  limit = size;
}
