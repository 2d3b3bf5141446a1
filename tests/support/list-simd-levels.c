/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Run while configuring, before there is a library to link. */

#include "goop-simd.c"

#include <stdio.h>

int
main (void)
{
  for (GoopSimdLevel level = GOOP_SIMD_BASELINE; level <= find_processor_level (); level++)
    puts (goop_simd_get_name (level));

  return 0;
}
