/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop.h"

/**
 * goop_init:
 *
 * Registers Goop's types, so that [class@Gtk.Builder] knows them by name.
 *
 * It may be called any number of times, and needs no display. A widget made
 * from code works without it.
 */
void
goop_init (void)
{
  g_type_ensure (GOOP_TYPE_BIN);
  g_type_ensure (GOOP_TYPE_BLOB_FIELD);
  g_type_ensure (GOOP_TYPE_BOX);
  g_type_ensure (GOOP_TYPE_CANVAS);
  g_type_ensure (GOOP_TYPE_CONTEXT_MENU);
  g_type_ensure (GOOP_TYPE_DOTS);
  g_type_ensure (GOOP_TYPE_FERROFLUID);
  g_type_ensure (GOOP_TYPE_FILTER);
  g_type_ensure (GOOP_TYPE_LIQUID);
  g_type_ensure (GOOP_TYPE_LIQUID_RENDERER);
  g_type_ensure (GOOP_TYPE_MENU);
  g_type_ensure (GOOP_TYPE_MENU_ITEM);
  g_type_ensure (GOOP_TYPE_METABALL_RENDERER);
  g_type_ensure (GOOP_TYPE_METABALLS);
  g_type_ensure (GOOP_TYPE_SPINNER);
  g_type_ensure (GOOP_TYPE_SWITCHER);
}

/**
 * goop_get_major_version:
 *
 * Gets the major version of the library in use, where [const@MAJOR_VERSION]
 * is the one that the program was compiled with.
 *
 * Returns: the first number of the version
 */
guint
goop_get_major_version (void)
{
  return GOOP_MAJOR_VERSION;
}

/**
 * goop_get_minor_version:
 *
 * Gets the minor version of the library in use, where [const@MINOR_VERSION]
 * is the one that the program was compiled with.
 *
 * Returns: the second number of the version
 */
guint
goop_get_minor_version (void)
{
  return GOOP_MINOR_VERSION;
}

/**
 * goop_get_micro_version:
 *
 * Gets the micro version of the library in use, where [const@MICRO_VERSION]
 * is the one that the program was compiled with.
 *
 * Returns: the third number of the version
 */
guint
goop_get_micro_version (void)
{
  return GOOP_MICRO_VERSION;
}
