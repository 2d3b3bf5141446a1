/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Chooses among the instruction sets that the kernels are compiled for. */

#pragma once

typedef enum
{
  GOOP_SIMD_BASELINE,
  GOOP_SIMD_AVX2,
  GOOP_SIMD_AVX512,
} GoopSimdLevel;

/* The most floats in a vector of any variant. Pad rows to a multiple of it. */
static constexpr int GOOP_MAX_LANES = 16;

/* The best level that the processor has, capped by GOOP_SIMD. */
GoopSimdLevel goop_simd_get_level (void);

const char *goop_simd_get_name (GoopSimdLevel level);

#ifdef __x86_64__
#define GOOP_KERNEL_VARIANTS(family, prefix)                                                                 \
  prefix goop_##family##_kernels_baseline, prefix goop_##family##_kernels_avx2,                              \
      prefix goop_##family##_kernels_avx512
#else
#define GOOP_KERNEL_VARIANTS(family, prefix) prefix goop_##family##_kernels_baseline
#endif

/* Declares the variants of a struct of function pointers, and goop_FAMILY_kernels(), which picks one.
 * A kernel source defines its variant as `const Type GOOP_KERNEL (goop_FAMILY_kernels) = { ... }`. */
#define GOOP_DECLARE_KERNELS(Type, family)                                                                   \
  extern const Type GOOP_KERNEL_VARIANTS (family, );                                                         \
  static inline const Type *goop_##family##_kernels (void)                                                   \
  {                                                                                                          \
    static const Type *const variants[] = { GOOP_KERNEL_VARIANTS (family, &) };                              \
    return variants[goop_simd_get_level ()];                                                                 \
  }

#define GOOP_KERNEL_JOIN(name, variant) name##_##variant
#define GOOP_KERNEL_EXPAND(name, variant) GOOP_KERNEL_JOIN (name, variant)

/* The name of a symbol in the variant that is being compiled. */
#define GOOP_KERNEL(name) GOOP_KERNEL_EXPAND (name, GOOP_VARIANT)
