/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-i18n.h"

#include <libintl.h>
#include <pthread.h>

static void
bind_domain (void)
{
  const char *override = g_getenv ("GOOP_LOCALEDIR");

  bindtextdomain (GETTEXT_PACKAGE, override ? override : GOOP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}

const char *
goop_gettext (const char *message)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, bind_domain);
  return g_dgettext (GETTEXT_PACKAGE, message);
}
