/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-bench.h"

#include <stdio.h>

/* A round is long enough for the clock's microseconds, and short enough to fit between disturbances. */
#define ROUND_TIME (2 * G_TIME_SPAN_MILLISECOND)
#define TOTAL_TIME (250 * G_TIME_SPAN_MILLISECOND)
#define MIN_ROUNDS 3

static double
time_round (GoopBenchFunc func, gpointer data)
{
  gint64 start = g_get_monotonic_time ();
  gint64 elapsed;
  int n_calls = 0;

  do
    {
      func (data);
      n_calls++;
      elapsed = g_get_monotonic_time () - start;
    }
  while (elapsed < ROUND_TIME);

  return (double) elapsed / G_TIME_SPAN_SECOND / n_calls;
}

void
goop_bench_time_in_turns (GoopBenchCall *calls, gsize n_calls)
{
  for (gsize i = 0; i < n_calls; i++)
    {
      calls[i].func (calls[i].data);
      calls[i].seconds = G_MAXDOUBLE;
    }

  gint64 end = g_get_monotonic_time () + TOTAL_TIME * (gint64) n_calls;

  for (int round = 0; round < MIN_ROUNDS || g_get_monotonic_time () < end; round++)
    for (gsize i = 0; i < n_calls; i++)
      {
        double seconds = time_round (calls[i].func, calls[i].data);

        calls[i].seconds = MIN (calls[i].seconds, seconds);
      }
}

double
goop_bench_time (GoopBenchFunc func, gpointer data)
{
  GoopBenchCall call = { func, data };

  goop_bench_time_in_turns (&call, 1);
  return call.seconds;
}

/* bench_table.py reads these fields. */
void
goop_bench_print (const GoopBenchRow *row)
{
  char goop[G_ASCII_DTOSTR_BUF_SIZE], baseline[G_ASCII_DTOSTR_BUF_SIZE], target[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%s\t%s\t%s\t%s\t%s\t%s\t%s\n", row->name, g_ascii_formatd (goop, sizeof goop, "%.4g", row->goop),
          row->baseline_name ? row->baseline_name : "",
          g_ascii_formatd (baseline, sizeof baseline, "%.4g", row->baseline), row->bytes ? "B" : "s",
          g_ascii_formatd (target, sizeof target, "%.4g", row->target), row->note ? row->note : "");
  fflush (stdout);
}

void
goop_bench_report (const char *name, double goop, const char *baseline_name, double baseline, double target)
{
  goop_bench_print (&(GoopBenchRow){ name, goop, baseline_name, baseline, target, FALSE, NULL });
}
