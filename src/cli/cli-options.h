/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The command line. */

#pragma once

#include "cli-melt.h"

typedef struct
{
  CliSettings settings;
  GStrv paths; /* the input and the output, which the caller frees, also after a failure */
  gboolean version;
} CliOptions;

[[nodiscard]] bool cli_options_parse (CliOptions *options, int argc, char **argv, GError **error);
