/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Preloaded under AddressSanitizer, so that leaks.supp can tell other libraries' leaks from ours. */

#include <dlfcn.h>
#include <stdlib.h>

/* A graphics driver that has been unloaded has no name in a leak report. */
int
dlclose (void *handle)
{
  return 0;
}

void *g_malloc0 (size_t size);

/* GLib's own has no frame pointer, and so a leak's stack would not show who called it. */
void *
g_malloc0 (size_t size)
{
  void *memory = size > 0 ? calloc (1, size) : NULL;

  if (size > 0 && !memory)
    abort ();

  return memory;
}
