/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Values as source text, the same in every locale. */

#pragma once

#include <goop.h>

char *demo_literal_number (double number);

/* A string in quotes, for C or Blueprint. */
char *demo_literal_string (const char *string);

/* Strings in quotes, with commas between them. */
char *demo_literal_strings (const char *const *strings);

/* The text of a <property>, or NULL for an object. */
char *demo_literal_xml (const GValue *value);

/* The value of a property in Blueprint, or NULL for an object. */
char *demo_literal_blueprint (const GValue *value);

/* An argument of g_object_new(), or NULL for an object. */
char *demo_literal_c (const GValue *value);
