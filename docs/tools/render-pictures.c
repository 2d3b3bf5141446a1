/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* render-pictures FOLDER [NAME...] renders the manual's pictures. `./run pictures` gives it a display. */

#include "scenes.h"

static const struct
{
  const char *name;
  void (*scene) (void);
  gboolean animated;
} pictures[] = {
  { "bin", scene_bin },
  { "blob-field", scene_blob_field },
  { "box", scene_box },
  { "canvas", scene_canvas },
  { "context-menu", scene_context_menu },
  { "context-menu", scene_context_menu_animation, TRUE },
  { "dots", scene_dots },
  { "ferrofluid", scene_ferrofluid },
  { "ferrofluid-stages", scene_ferrofluid_stages },
  { "liquid", scene_liquid },
  { "menu", scene_menu },
  { "menu", scene_menu_animation, TRUE },
  { "menu-item", scene_menu_item },
  { "menu-layouts", scene_menu_layouts },
  { "metaball-styles", scene_metaball_styles },
  { "metaballs", scene_metaballs },
  { "spinner", scene_spinner },
  { "switcher", scene_switcher },
  { "toolkit", scene_toolkit_animation, TRUE },
  { "tuning-offset", scene_tuning_offset },
  { "tuning-padding", scene_tuning_padding },
  { "tuning-sharpness", scene_tuning_sharpness },
  { "tuning-sigma", scene_tuning_sigma },
};

int
main (int argc, const char **argv)
{
  int n_rendered = 0;

  g_return_val_if_fail (argc >= 2, 2);
  studio_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s/%s.%s", argv[1], pictures[i].name, pictures[i].animated ? "gif" : "png");

      if (argc > 2 && !g_strv_contains (argv + 2, pictures[i].name))
        continue;

      pictures[i].scene ();
      if (pictures[i].animated)
        film_save (path);
      else
        studio_save (path);
      studio_close ();

      g_print ("%s\n", path);
      /* A still picture and an animation may share a name. */
      n_rendered += i == 0 || !g_str_equal (pictures[i].name, pictures[i - 1].name);
    }

  if (n_rendered < argc - 2)
    {
      g_printerr ("Not every name is that of a picture.\n");
      return 2;
    }

  return 0;
}
