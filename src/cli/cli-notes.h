/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a run has to tell its user, kept until it is known whether the run succeeds. */

#pragma once

#include <glib.h>

typedef enum
{
  /* The note is printed as a warning. */
  CLI_NOTE_WARNING = 1 << 0,
  /* The input cannot be recovered from the output, so the output must not replace it. */
  CLI_NOTE_IRREVERSIBLE = 1 << 1,
  CLI_NOTE_LOSS = CLI_NOTE_WARNING | CLI_NOTE_IRREVERSIBLE,
} CliNoteKind;

typedef struct
{
  GPtrArray *warnings;
  const char *irreversible; /* the first such note */
} CliNotes;

/* The text is not copied. The same text counts once. */
static inline void
cli_notes_add (CliNotes *self, CliNoteKind kind, const char *text)
{
  if (kind & CLI_NOTE_WARNING && !g_ptr_array_find (self->warnings, text, NULL))
    g_ptr_array_add (self->warnings, (char *) text);

  if (kind & CLI_NOTE_IRREVERSIBLE && !self->irreversible)
    self->irreversible = text;
}
