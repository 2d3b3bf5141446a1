/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Translation in the library's own domain, which is bound on first use. */

#pragma once

#include <glib.h>

const char *goop_gettext (const char *message) G_GNUC_FORMAT (1);

#define _(message) goop_gettext (message)
#define N_(message) (message)
