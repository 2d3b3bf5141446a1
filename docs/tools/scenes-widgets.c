/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "scenes.h"

static GtkWidget *
create_buttons (void)
{
  static const struct
  {
    const char *property, *value, *color;
  } buttons[] = {
    { "icon-name", "go-previous-symbolic", "blue" },
    { "label", "Play all", "violet" },
    { "icon-name", "go-next-symbolic", "pink" },
  };
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, buttons[i].property, buttons[i].value, NULL);

      gtk_widget_add_css_class (button, "drop");
      gtk_widget_add_css_class (button, buttons[i].color);
      gtk_box_append (GTK_BOX (box), button);
    }

  return box;
}

void
scene_bin (void)
{
  GtkWidget *strip = studio_strip_new ();

  studio_strip_append (strip, create_buttons (), "Three buttons");
  studio_strip_append (strip,
                       g_object_new (GOOP_TYPE_BIN, "child", create_buttons (), "keep-text", TRUE, NULL),
                       "The same in a <b>GoopBin</b>");
  studio_open (strip, "day", 680, 180);
}

void
scene_blob_field (void)
{
  studio_open (goop_blob_field_new (), "night", 720, 360);
  studio_advance (1);
}

void
scene_metaballs (void)
{
  studio_open (goop_metaballs_new (), "night", 720, 405);
}

static void
settle (GtkWidget *widget)
{
  while (goop_test_is_ticking (widget))
    studio_advance (FILM_STEP_SECONDS);
}

void
scene_ferrofluid (void)
{
  GtkWidget *ferrofluid = g_object_new (GOOP_TYPE_FERROFLUID, "magnet-x", 0.15, NULL);

  studio_open (ferrofluid, "day", 720, 480);
  settle (ferrofluid);
  g_assert_no_error (goop_ferrofluid_get_error (GOOP_FERROFLUID (ferrofluid)));
}

void
scene_ferrofluid_stages (void)
{
  g_autoptr (GEnumClass) stages = g_type_class_ref (GOOP_TYPE_FERROFLUID_STAGE);
  GtkWidget *strip = studio_strip_new ();

  for (const GEnumValue *stage = stages->values; stage->value_nick; stage++)
    studio_strip_append (
        strip, g_object_new (GOOP_TYPE_FERROFLUID, "particle-count", 200, "stage", stage->value, NULL),
        stage->value_nick);

  studio_open (strip, "day", 1000, 250);
  settle (strip);
}

void
scene_liquid (void)
{
  GtkWidget *liquid = goop_liquid_new ();

  goop_liquid_add_obstacle (GOOP_LIQUID (liquid), 0.5, 0.27, 0.075);
  goop_liquid_add_obstacle (GOOP_LIQUID (liquid), 0.27, 0.49, 0.055);
  goop_liquid_add_obstacle (GOOP_LIQUID (liquid), 0.7, 0.53, 0.045);
  studio_open (liquid, "night", 720, 400);
  goop_liquid_pour (GOOP_LIQUID (liquid), 0.488, 0, 2);
  studio_advance (1.6);
}
