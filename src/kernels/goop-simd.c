/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-simd.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static GoopSimdLevel
find_processor_level (void)
{
#ifdef __x86_64__
  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("fma") ||
      !__builtin_cpu_supports ("bmi") || !__builtin_cpu_supports ("bmi2"))
    return GOOP_SIMD_BASELINE;

  if (__builtin_cpu_supports ("avx512f") && __builtin_cpu_supports ("avx512bw") &&
      __builtin_cpu_supports ("avx512dq") && __builtin_cpu_supports ("avx512vl"))
    return GOOP_SIMD_AVX512;

  return GOOP_SIMD_AVX2;
#else
  return GOOP_SIMD_BASELINE;
#endif
}

static GoopSimdLevel
choose_level (void)
{
  GoopSimdLevel best = find_processor_level ();
  const char *cap = getenv ("GOOP_SIMD");

  for (GoopSimdLevel level = GOOP_SIMD_BASELINE; cap && level < best; level++)
    if (strcmp (cap, goop_simd_get_name (level)) == 0)
      return level;

  return best;
}

GoopSimdLevel
goop_simd_get_level (void)
{
  /* Threads that race here all store the same value. */
  static atomic_int chosen = -1;
  int level = atomic_load_explicit (&chosen, memory_order_relaxed);

  if (level < 0)
    {
      level = (int) choose_level ();
      atomic_store_explicit (&chosen, level, memory_order_relaxed);
    }

  return (GoopSimdLevel) level;
}

const char *
goop_simd_get_name (GoopSimdLevel level)
{
  static const char *const names[] = { "baseline", "avx2", "avx512" };

  return names[level];
}
