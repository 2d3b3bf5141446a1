/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Vectors of GOOP_LANES 32-bit lanes, for kernel sources. C's operators work on them, and a comparison gives
 * a VInt mask. Only this file names an instruction: each function has a generic form, and an intrinsic
 * where compilers do not find the instruction by themselves. */

#pragma once

#include "goop-simd.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if GOOP_LANES == 16 && defined(__AVX512F__)
#define V_X86(name) _mm512_##name
#define V_X86_INT __m512i
#elif GOOP_LANES == 8 && defined(__AVX2__)
#define V_X86(name) _mm256_##name
#define V_X86_INT __m256i
#elif GOOP_LANES == 4 && defined(__SSE2__)
#define V_X86(name) _mm_##name
#define V_X86_INT __m128i
#elif GOOP_LANES == 4 && defined(__aarch64__)
#define V_NEON
#include <arm_neon.h>
#endif

#ifdef V_X86
#include <immintrin.h>
#endif

#ifdef __has_feature
#define V_HAS_FEATURE(name) __has_feature (name)
#else
#define V_HAS_FEATURE(name) 0
#endif

/* Forced inlining specialises a loop for its constant arguments. Unoptimised, or with a sanitizer's checks,
 * that takes minutes. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||               \
    V_HAS_FEATURE(address_sanitizer)
#define V_INLINE static inline
#else
#define V_INLINE static inline __attribute__ ((always_inline))
#endif

/* For a long, unrolled loop with several callers. */
#define V_NOINLINE static __attribute__ ((noinline))

typedef float VFloat __attribute__ ((vector_size (4 * GOOP_LANES)));
typedef int32_t VInt __attribute__ ((vector_size (4 * GOOP_LANES)));
typedef uint32_t VUint __attribute__ ((vector_size (4 * GOOP_LANES)));

/* The same bits as twice as many 16-bit lanes. */
typedef uint16_t VShort __attribute__ ((vector_size (4 * GOOP_LANES)));

/* V_EACH_LANE (F) is F (0), F (1), and so on. */
#define V_FOUR_LANES(F, first) F (first), F ((first) + 1), F ((first) + 2), F ((first) + 3)
#if GOOP_LANES == 4
#define V_EACH_LANE(F) V_FOUR_LANES (F, 0)
#elif GOOP_LANES == 8
#define V_EACH_LANE(F) V_FOUR_LANES (F, 0), V_FOUR_LANES (F, 4)
#else
#define V_EACH_LANE(F) V_FOUR_LANES (F, 0), V_FOUR_LANES (F, 4), V_FOUR_LANES (F, 8), V_FOUR_LANES (F, 12)
#endif

/* An unrolled loop over up to eight rows. Kernels take each step for all of them before the next: in one long chain
 * of dependent instructions, a processor could not overlap a row with another. */
#define V_FOR_ROWS(row, n_rows) _Pragma ("GCC unroll 8") for (int (row) = 0; (row) < (n_rows); (row)++)

/* Lane i of the result is lane F (i) of a followed by b. */
#define V_SHUFFLE(a, b, F) __builtin_shufflevector (a, b, V_EACH_LANE (F))

V_INLINE VFloat
v_splat (float value)
{
  return value - (VFloat) { 0 };
}

/* 0, 1, 2, ... */
V_INLINE VFloat
v_lane_numbers (void)
{
  return (VFloat) { V_EACH_LANE () };
}

/* Loads and stores need no alignment. */
V_INLINE VFloat
v_load (const float *from)
{
  VFloat value;
  memcpy (&value, from, sizeof value);
  return value;
}

V_INLINE void
v_store (float *to, VFloat value)
{
  memcpy (to, &value, sizeof value);
}

V_INLINE VUint
v_load_uint (const void *from)
{
  VUint value;
  memcpy (&value, from, sizeof value);
  return value;
}

V_INLINE void
v_store_uint (void *to, VUint value)
{
  memcpy (to, &value, sizeof value);
}

/* v_load (base + shift), for an unrolled loop that steps through shifts from 0 to V_SHIFT_SPAN. That many floats after the
 * vector at `base` may be read too. A vector as wide as a cache line nearly always straddles two, which takes
 * twice as long as picking it from two vectors that stay in registers. */
#define V_SHIFT_SPAN 16

V_INLINE VFloat
v_load_shifted (const float *base, int shift)
{
#if defined(V_X86) && GOOP_LANES == 16
#define V_SHIFTED(n)                                                                                         \
  shift == (n) ? (VFloat) _mm512_alignr_epi32 ((__m512i) v_load (base + 16), (__m512i) v_load (base), n):
#define V_FOUR_SHIFTED(n) V_SHIFTED (n) V_SHIFTED ((n) + 1) V_SHIFTED ((n) + 2) V_SHIFTED ((n) + 3)
  return V_FOUR_SHIFTED (0) V_FOUR_SHIFTED (4) V_FOUR_SHIFTED (8) V_FOUR_SHIFTED (12) v_load (base + shift);
#else
  return v_load (base + shift);
#endif
}

/* Asks for the cache line some bytes on from `base`, which need not exist. */
V_INLINE void
v_prefetch (const void *base, ptrdiff_t bytes)
{
  __builtin_prefetch ((const void *) ((uintptr_t) base + bytes));
}

#if defined(V_X86) && GOOP_LANES == 16
V_INLINE __mmask16
v_first_lanes (int count)
{
  return _mm512_cmplt_epi32_mask ((__m512i) (VInt) { V_EACH_LANE () }, _mm512_set1_epi32 (count));
}
#endif

/* For the end of a row: touches min (count, GOOP_LANES) pixels, and the other lanes are 0. */
V_INLINE VUint
v_load_pixels (const uint32_t *from, int count)
{
  if (__builtin_expect (count >= GOOP_LANES, 1))
    return v_load_uint (from);

#if defined(V_X86) && GOOP_LANES == 16
  return (VUint) _mm512_maskz_loadu_epi32 (v_first_lanes (count), from);
#elif defined(V_X86) && GOOP_LANES == 8
  return (VUint) _mm256_maskload_epi32 ((const int *) from, (__m256i) ((VInt) { V_EACH_LANE () } < count));
#else
  VUint value = { 0 };
  for (int lane = 0; lane < GOOP_LANES - 1; lane++)
    if (lane < count)
      value[lane] = from[lane];
  return value;
#endif
}

V_INLINE void
v_store_pixels (uint32_t *to, VUint value, int count)
{
  if (__builtin_expect (count >= GOOP_LANES, 1))
    {
      v_store_uint (to, value);
      return;
    }

#if defined(V_X86) && GOOP_LANES == 16
  _mm512_mask_storeu_epi32 (to, v_first_lanes (count), (__m512i) value);
#elif defined(V_X86) && GOOP_LANES == 8
  _mm256_maskstore_epi32 ((int *) to, (__m256i) ((VInt) { V_EACH_LANE () } < count), (__m256i) value);
#else
  for (int lane = 0; lane < GOOP_LANES - 1; lane++)
    if (lane < count)
      to[lane] = value[lane];
#endif
}

/* (a + b + 1) / 2, which cannot overflow. */
V_INLINE VShort
v_average (VShort a, VShort b)
{
#if defined(V_X86)
  return (VShort) V_X86 (avg_epu16) ((V_X86_INT) a, (V_X86_INT) b);
#elif defined(V_NEON)
  return vrhaddq_u16 (a, b);
#else
  return (a | b) - ((a ^ b) >> 1);
#endif
}

/* Modulo 2^16. GCC would turn a constant factor into a longer chain of shifts and additions. */
V_INLINE VShort
v_multiply (VShort value, uint16_t factor)
{
  VShort factors = (VShort) { 0 } + factor;

#ifdef V_X86
  if ((factor & (factor - 1)) != 0)
    __asm__ ("" : "+v"(factors));
#endif

  return value * factors;
}

/* Rounds a count up to whole vectors. */
V_INLINE int
v_round_up (int count)
{
  return (count + GOOP_LANES - 1) & -GOOP_LANES;
}

V_INLINE VFloat
v_to_float (VInt value)
{
  return __builtin_convertvector (value, VFloat);
}

/* Rounds towards zero. */
V_INLINE VInt
v_to_int (VFloat value)
{
  return __builtin_convertvector (value, VInt);
}

/* Rounds a value that is not negative to the nearest integer. */
V_INLINE VInt
v_round (VFloat value)
{
#ifdef V_X86
  return (VInt) V_X86 (cvtps_epi32) (value);
#else
  return v_to_int (value + 0.5F);
#endif
}

V_INLINE VFloat
v_select (VInt mask, VFloat if_set, VFloat if_clear)
{
  return (VFloat) ((mask & (VInt) if_set) | (~mask & (VInt) if_clear));
}

/* v_min() and v_max() give b where a is NaN. */
V_INLINE VFloat
v_min (VFloat a, VFloat b)
{
#if defined(V_X86)
  return V_X86 (min_ps) (a, b);
#elif defined(V_NEON)
  return vminnmq_f32 (a, b);
#else
  return v_select (a < b, a, b);
#endif
}

V_INLINE VFloat
v_max (VFloat a, VFloat b)
{
#if defined(V_X86)
  return V_X86 (max_ps) (a, b);
#elif defined(V_NEON)
  return vmaxnmq_f32 (a, b);
#else
  return v_select (a > b, a, b);
#endif
}

V_INLINE VFloat
v_clamp (VFloat value, float least, float greatest)
{
  return v_min (v_max (value, v_splat (least)), v_splat (greatest));
}

V_INLINE VFloat
v_abs (VFloat value)
{
  return (VFloat) ((VInt) value & INT32_MAX);
}

V_INLINE VFloat
v_sqrt (VFloat value)
{
#if defined(V_X86)
  return V_X86 (sqrt_ps) (value);
#elif defined(V_NEON)
  return vsqrtq_f32 (value);
#else
  for (int lane = 0; lane < GOOP_LANES; lane++)
    value[lane] = sqrtf (value[lane]);
  return value;
#endif
}

/* 1 / sqrt (value), to 11 bits or better. */
V_INLINE VFloat
v_rsqrt (VFloat value)
{
#if defined(V_X86) && GOOP_LANES == 16
  return _mm512_rsqrt14_ps (value);
#elif defined(V_X86)
  return V_X86 (rsqrt_ps) (value);
#elif defined(V_NEON)
  VFloat estimate = vrsqrteq_f32 (value);
  return estimate * vrsqrtsq_f32 (value * estimate, estimate);
#else
  return 1 / v_sqrt (value);
#endif
}

/* Bit i is set where lane i of a comparison holds. */
V_INLINE unsigned
v_mask_bits (VInt mask)
{
#if defined(V_X86) && GOOP_LANES == 16
  return _mm512_movepi32_mask ((__m512i) mask);
#elif defined(V_X86)
  return (unsigned) V_X86 (movemask_ps) ((VFloat) mask);
#elif defined(V_NEON)
  return vaddvq_u32 ((VUint) mask & (VUint) { 1, 2, 4, 8 });
#else
  unsigned bits = 0;
  for (int lane = 0; lane < GOOP_LANES; lane++)
    bits |= (unsigned) (mask[lane] < 0) << lane;
  return bits;
#endif
}

V_INLINE bool
v_any (VInt mask)
{
  return v_mask_bits (mask) != 0;
}

/* Whether any bit is set. */
V_INLINE bool
v_any_bit (VUint value)
{
#if defined(V_X86) && GOOP_LANES == 16
  return _mm512_test_epi32_mask ((__m512i) value, (__m512i) value) != 0;
#elif defined(V_X86) && GOOP_LANES == 8
  return !_mm256_testz_si256 ((__m256i) value, (__m256i) value);
#else
  return v_mask_bits (value == 0) != (1U << GOOP_LANES) - 1;
#endif
}

V_INLINE bool
v_all (VInt mask)
{
  return v_mask_bits (mask) == (1U << GOOP_LANES) - 1;
}

V_INLINE float
v_sum (VFloat value)
{
  float sum = 0;
  for (int lane = 0; lane < GOOP_LANES; lane++)
    sum += value[lane];
  return sum;
}

/* For positive, normal values; within 1e-6. With t = (m - 1) / (m + 1), ln m = 2 (t + t^3/3 + t^5/5 + ...). */
V_INLINE VFloat
v_log2 (VFloat value)
{
  const int32_t root_half = 0x3f3504f3;
  VInt exponent = ((VInt) value - root_half) >> 23;
  VFloat mantissa = (VFloat) ((VUint) value - ((VUint) exponent << 23));
  VFloat t = (mantissa - 1) / (mantissa + 1);
  VFloat t2 = t * t;

  return v_to_float (exponent) +
         t * (float) (2 / M_LN2) * (1 + t2 * (1 / 3.F + t2 * (1 / 5.F + t2 * (1 / 7.F))));
}

/* Within 4e-6 of the result, by Taylor's series around the nearest integer. Saturates at 2^-126 and 2^126. */
V_INLINE VFloat
v_exp2 (VFloat power)
{
  VFloat bounded = v_clamp (power, -126, 126);
  VInt biased = v_round (bounded + 127);
  VFloat x = (bounded - v_to_float (biased - 127)) * (float) M_LN2;

  return (VFloat) (biased << 23) *
         (1 + x * (1 + x * (1 / 2.F + x * (1 / 6.F + x * (1 / 24.F + x * (1 / 120.F))))));
}
