/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The examples of the manual's page on GoopBox, which the demo shows and the tests use. Each returns a new box. */

#pragma once

#include <goop.h>

GtkWidget *demo_create_search (void);
GtkWidget *demo_create_toolbar (void);
GtkWidget *demo_create_chips (void);
GtkWidget *demo_create_player (void);
