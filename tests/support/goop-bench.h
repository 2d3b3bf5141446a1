/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Timing, and the rows that `./run bench` gathers into one table. */

#pragma once

#include <glib.h>

typedef void (*GoopBenchFunc) (gpointer data);

/* Seconds for one call in the best of several rounds, after a warm-up. It takes a quarter of a second, or
 * four calls if that is longer. */
double goop_bench_time (GoopBenchFunc func, gpointer data);

typedef struct
{
  GoopBenchFunc func;
  gpointer data;
  double seconds;
} GoopBenchCall;

/* The same for calls that are to be compared. They take turns, so that a busy spell on the machine slows all alike. */
void goop_bench_time_in_turns (GoopBenchCall *calls, gsize n_calls);

typedef struct
{
  const char *name;
  double goop;               /* seconds, or bytes */
  const char *baseline_name; /* "memcpy", or "budget" for a fixed time; NULL if there is no baseline */
  double baseline;
  double target; /* the least baseline / goop that meets it: 10 for "ten times as fast", 0.5 for "at most
                    twice as slow", 0 for none */
  gboolean bytes;
  const char *note; /* such as the error of each; may be NULL */
} GoopBenchRow;

void goop_bench_print (const GoopBenchRow *row);

/* Prints a row of times. */
void
goop_bench_report (const char *name, double goop, const char *baseline_name, double baseline, double target);
