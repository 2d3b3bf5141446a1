/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Values as source text, the same in every locale. */

#pragma once

#include <goop.h>

char *demo_literal_number (double number);

/* The text of a <property>, or NULL for a value that GtkBuilder cannot read. */
char *demo_literal_xml (const GValue *value);

/* An argument of g_object_new(), or NULL for a value that has no literal. */
char *demo_literal_c (const GValue *value);
