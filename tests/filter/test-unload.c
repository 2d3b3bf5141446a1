/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The workers run the library's code until the process ends, so closing the library must not unmap it. */

#include "goop-test.h"

#include <dlfcn.h>

static void
test_library_stays_loaded (void)
{
  const char *path = g_getenv ("GOOP_LIBRARY");
  gpointer library = dlopen (path, RTLD_NOW);

  g_assert_nonnull (path);
  g_assert_nonnull (library);
  g_assert_cmpint (dlclose (library), ==, 0);
  g_assert_nonnull (dlopen (path, RTLD_NOW | RTLD_NOLOAD));
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/unload/library-stays-loaded", test_library_stays_loaded);

  return g_test_run ();
}
