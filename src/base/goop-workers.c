/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>

typedef struct
{
  GoopTaskFunc func;
  gpointer data;
  int n_tasks;
  int n_workers;
  atomic_int next_task;
  int next_worker; /* this and the rest are guarded by the workers' lock */
  int n_helping;
  bool open;
} Job;

/* These are pthreads rather than GLib's locks so that ThreadSanitizer can see them. */
static struct
{
  pthread_mutex_t lock;
  pthread_cond_t job_posted;
  pthread_cond_t helper_left;
  Job *job;
  int n_threads;
} workers = { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER };

static pthread_once_t init_once = PTHREAD_ONCE_INIT;
static int default_count;
static atomic_int count_override;

/* A forked child has none of the threads. */
static void
forget_threads (void)
{
  pthread_mutex_init (&workers.lock, NULL);
  pthread_cond_init (&workers.job_posted, NULL);
  pthread_cond_init (&workers.helper_left, NULL);
  workers.job = NULL;
  workers.n_threads = 0;
}

static int
count_usable_processors (void)
{
#ifdef CPU_COUNT
  cpu_set_t allowed;

  if (sched_getaffinity (0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT (&allowed);
#endif

  return (int) g_get_num_processors ();
}

static void
init_workers (void)
{
  const char *text = g_getenv ("GOOP_THREADS");
  guint64 cap = GOOP_MAX_WORKERS;

  if (text)
    g_ascii_string_to_unsigned (text, 10, 1, GOOP_MAX_WORKERS, &cap, NULL);

  default_count = MIN (count_usable_processors (), (int) cap);
  pthread_atfork (NULL, NULL, forget_threads);
}

static void
take_tasks (Job *job, int worker)
{
  for (int task = job->next_task++; task < job->n_tasks; task = job->next_task++)
    job->func (job->data, task, worker);
}

static gpointer
serve (gpointer unused)
{
  pthread_mutex_lock (&workers.lock);

  for (;;)
    {
      Job *job = workers.job;

      if (!job || !job->open || job->next_worker == job->n_workers)
        {
          pthread_cond_wait (&workers.job_posted, &workers.lock);
          continue;
        }

      int worker = job->next_worker++;

      job->n_helping++;
      pthread_mutex_unlock (&workers.lock);
      take_tasks (job, worker);
      pthread_mutex_lock (&workers.lock);

      job->open = false;
      if (--job->n_helping == 0)
        pthread_cond_signal (&workers.helper_left);
    }

  return NULL;
}

/* If a thread cannot be started, jobs go on with those there are. Workers block signals, so that the application's
 * own threads receive them. Signals for faults stay unblocked, because a blocked fault kills the process without
 * running any handler. */
static void
start_threads (int n_threads)
{
  static constexpr int faults[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP };
  sigset_t blocked;
  sigset_t before;
  pthread_t thread;

  sigfillset (&blocked);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    sigdelset (&blocked, faults[i]);

  pthread_sigmask (SIG_SETMASK, &blocked, &before);

  for (; workers.n_threads < n_threads && pthread_create (&thread, NULL, serve, NULL) == 0;
       workers.n_threads++)
    pthread_detach (thread);

  pthread_sigmask (SIG_SETMASK, &before, NULL);
}

static bool
post_job (Job *job)
{
  pthread_mutex_lock (&workers.lock);

  bool idle = workers.job == NULL;

  if (idle)
    {
      workers.job = job;
      if (workers.n_threads < job->n_workers - 1)
        start_threads (job->n_workers - 1);
    }

  pthread_mutex_unlock (&workers.lock);

  for (int worker = 1; idle && worker < job->n_workers; worker++)
    pthread_cond_signal (&workers.job_posted);

  return idle;
}

static void
withdraw_job (Job *job)
{
  pthread_mutex_lock (&workers.lock);

  job->open = false;
  while (job->n_helping > 0)
    pthread_cond_wait (&workers.helper_left, &workers.lock);

  workers.job = NULL;
  pthread_mutex_unlock (&workers.lock);
}

int
goop_workers_get_count (void)
{
  int count = count_override;

  pthread_once (&init_once, init_workers);
  return count > 0 ? count : default_count;
}

int
goop_workers_count_for (gsize work, gsize share)
{
  int available = goop_workers_get_count ();

  return (int) CLAMP (work / share, 1, (gsize) available);
}

void
goop_workers_set_count (int count)
{
  count_override = MIN (count, GOOP_MAX_WORKERS);
}

void
goop_workers_run (GoopTaskFunc func, gpointer data, int n_tasks, int n_workers)
{
  int available = goop_workers_get_count ();
  Job job = {
    func, data, n_tasks, MIN (MIN (n_workers, n_tasks), available), .next_worker = 1, .open = true
  };
  bool shared = job.n_workers > 1 && post_job (&job);

  take_tasks (&job, 0);

  if (shared)
    withdraw_job (&job);
}
