/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The process's worker threads. They sleep between jobs and never spin. */

#pragma once

#include <glib.h>

static constexpr int GOOP_MAX_WORKERS = 16;

/* `worker` is less than the job's `n_workers`. Tasks that run at the same time have different values of it. */
typedef void (*GoopTaskFunc) (gpointer data, int task, int worker);

/* How many threads a job can have, its caller included: the processors, capped by GOOP_THREADS. */
int goop_workers_get_count (void);

/* How many of them a job should have, so that each has at least `share` of its `work`. */
int goop_workers_count_for (gsize work, gsize share);

/* Overrides the count of processors, to compare results and times. 0 restores it. */
void goop_workers_set_count (int count);

/* Runs tasks 0 to n_tasks - 1 on up to n_workers threads, and returns when all are done. The caller is worker 0
 * and starts at once; it does everything itself if the others are busy or slow to wake. */
void goop_workers_run (GoopTaskFunc func, gpointer data, int n_tasks, int n_workers);
