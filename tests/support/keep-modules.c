/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Preloaded under AddressSanitizer. A graphics driver that has been unloaded has no name in a leak report, so
 * leaks.supp could not tell its leaks from ours. */

#include <dlfcn.h>

int
dlclose (void *handle)
{
  return 0;
}
