/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The base layer: the error domain, sizes, and workers in a process that forks or crashes. */

#include "filter-pictures.h"
#include "goop-error.h"
#include "goop-filter-apply.h"
#include "goop-memory.h"
#include "goop-workers.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

static void
test_error_domain (void)
{
  g_assert_cmpstr (g_quark_to_string (GOOP_ERROR), ==, "goop-error-quark");
}

static void
test_sizes_do_not_wrap (void)
{
  g_autoptr (GError) error = NULL;
  GoopScratch scratch = {};

  g_assert_cmpuint (goop_memory_align (0), ==, 0);
  g_assert_cmpuint (goop_memory_align (64), ==, 64);
  g_assert_cmpuint (goop_memory_align (65), ==, 128);
  g_assert_cmpuint (goop_memory_align (G_MAXSIZE - 5), ==, G_MAXSIZE);
  g_assert_cmpuint (goop_size_multiply (G_MAXSIZE / 2 + 9, 2), ==, G_MAXSIZE);

  /* One and a half times this wraps round to a few bytes. */
  g_assert_false (goop_scratch_grow (&scratch, G_MAXSIZE / 3 * 2 + 100, &error));
  g_assert_error (error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY);
}

typedef struct
{
  sigset_t blocked;
  atomic_bool is_known;
} Mask;

/* The caller waits in its task, so that the other one is left to a worker. */
static void
read_mask (gpointer data, int task, int worker)
{
  Mask *mask = data;

  if (worker > 0 && !mask->is_known)
    {
      pthread_sigmask (SIG_BLOCK, NULL, &mask->blocked);
      mask->is_known = true;
    }

  while (!mask->is_known)
    g_thread_yield ();
}

static void
test_faults_reach_handlers (void)
{
  const int faults[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP };
  Mask mask = {};

  goop_workers_set_count (2);
  goop_workers_run (read_mask, &mask, 2, 2);
  goop_workers_set_count (0);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    g_assert_false (sigismember (&mask.blocked, faults[i]));

  g_assert_true (sigismember (&mask.blocked, SIGINT));
  g_assert_true (sigismember (&mask.blocked, SIGTERM));
}

static gpointer
keep_dropping_scratch (gpointer stop)
{
  while (!*(atomic_bool *) stop)
    goop_filter_drop_scratch ();

  return NULL;
}

/* Another thread is in the middle of using the shared scratch memory whenever the process forks. */
static void
test_filter_after_fork (void)
{
  g_autoptr (cairo_surface_t) surface = picture_new (PICTURE_SOLID, 20, 20, 1, 1);
  atomic_bool stop = false;
  pthread_t thread;

  g_assert_cmpint (pthread_create (&thread, NULL, keep_dropping_scratch, &stop), ==, 0);

  for (int round = 0; round < 20; round++)
    {
      pid_t child = fork ();
      int status;

      if (child == 0)
        {
          alarm (30);
          _exit (!goop_filter_settings_apply (&GOOP_DEFAULT_FILTER_SETTINGS, surface, surface, NULL));
        }

      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      g_assert_cmpint (status, ==, 0);
    }

  stop = true;
  pthread_join (thread, NULL);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);

  g_test_add_func ("/base/error-domain", test_error_domain);
  g_test_add_func ("/base/sizes-do-not-wrap", test_sizes_do_not_wrap);
  g_test_add_func ("/base/faults-reach-handlers", test_faults_reach_handlers);
  g_test_add_func ("/base/filter-after-fork", test_filter_after_fork);

  return g_test_run ();
}
