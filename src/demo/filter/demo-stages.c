/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-stages.h"

#include <glib/gi18n.h>
#include <math.h>

static constexpr int PREVIEW_WIDTH = 144;
static constexpr int PREVIEW_HEIGHT = 112;

typedef enum
{
  STAGE_SOURCE,
  STAGE_BLUR,
  STAGE_CUT,
  STAGE_RESULT,
  N_STAGES
} Stage;

static const struct
{
  const char *name;
  const char *explanation;
} stages[N_STAGES] = {
  { N_ ("1. Source"), N_ ("Plain discs") },
  { N_ ("2. Blur"), N_ ("A Gaussian blur makes neighbours overlap") },
  { N_ ("3. Cut"), N_ ("Opacity becomes k × opacity − b, which gives a new, sharp edge") },
  { N_ ("4. Result"), N_ ("Colour fills the new outline") },
};

/* Two that overlap, and one that only the goo joins to them. */
static const struct
{
  double x, y, radius;
} discs[] = { { 42, 64, 27 }, { 58, 36, 18 }, { 100, 66, 24 } };

struct _DemoStages
{
  GtkBox parent_instance;

  GoopBlobField *field;
  GoopBlobField *previews[N_STAGES];
  GtkToggleButton *buttons[N_STAGES];
};

G_DEFINE_FINAL_TYPE (DemoStages, demo_stages, GTK_TYPE_BOX)

/* With k = 1 and b = 0 the cut changes nothing, so a filter can stop after any stage. */
static GoopFilter *
create_filter (Stage stage, GoopFilter *result)
{
  static const struct
  {
    const char *name;
    Stage first_stage;
  } followed[] = {
    { "sigma", STAGE_BLUR },    { "color-space", STAGE_BLUR }, { "padding", STAGE_BLUR },
    { "sharpness", STAGE_CUT }, { "offset", STAGE_CUT },
  };
  GoopFilter *filter;

  if (stage == STAGE_RESULT)
    return g_object_ref (result);

  filter = g_object_new (GOOP_TYPE_FILTER, "sigma", 0.0, "sharpness", 1.0, "offset", 0.0, "composite",
                         GOOP_COMPOSITE_NONE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (followed); i++)
    if (stage >= followed[i].first_stage)
      g_object_bind_property (result, followed[i].name, filter, followed[i].name, G_BINDING_SYNC_CREATE);

  return filter;
}

static void
on_toggled (DemoStages *self)
{
  for (Stage stage = 0; stage < N_STAGES; stage++)
    if (gtk_toggle_button_get_active (self->buttons[stage]))
      {
        goop_blob_field_set_filter (self->field, goop_blob_field_get_filter (self->previews[stage]));
        goop_blob_field_set_colors (self->field, goop_blob_field_get_colors (self->previews[stage]));
      }
}

static void
measure_frame (GtkWidget *frame,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? PREVIEW_HEIGHT / 2 : 0;
  *natural = 2 * *minimum;
}

/* A narrow window shrinks the whole picture, since smaller discs under the same sigma would melt differently. */
static void
allocate_frame (GtkWidget *frame, int width, int height, int baseline)
{
  GtkWidget *preview = gtk_widget_get_first_child (frame);
  float scale = CLAMP (MIN ((float) width / PREVIEW_WIDTH, (float) height / PREVIEW_HEIGHT), 0.1F, 1);
  graphene_point_t corner = { roundf (((float) width - scale * PREVIEW_WIDTH) / 2),
                              roundf (((float) height - scale * PREVIEW_HEIGHT) / 2) };

  gtk_widget_get_preferred_size (preview, &(GtkRequisition){ 0 }, NULL);
  gtk_widget_allocate (preview, PREVIEW_WIDTH, PREVIEW_HEIGHT, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static GtkWidget *
frame_preview (GoopBlobField *preview)
{
  GtkWidget *frame = g_object_new (GTK_TYPE_BOX, "overflow", GTK_OVERFLOW_HIDDEN, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (GTK_BOX (frame), GTK_WIDGET (preview));
  gtk_widget_set_layout_manager (frame, gtk_custom_layout_new (NULL, measure_frame, allocate_frame));
  return frame;
}

static void
add_stage (DemoStages *self, Stage stage)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->previews[stage] = g_object_new (GOOP_TYPE_BLOB_FIELD, "interactive", FALSE, "n-drifters", 0, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++)
    goop_blob_field_add_blob (self->previews[stage], discs[i].x, discs[i].y, discs[i].radius, NULL);

  gtk_box_append (GTK_BOX (box), frame_preview (self->previews[stage]));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (stages[stage].name), "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));

  self->buttons[stage] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", self->buttons[0],
                                       "tooltip-text", _ (stages[stage].explanation), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[stage]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (stages[stage].name), -1);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[stage]));
}

static void
demo_stages_class_init (DemoStagesClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stages");
}

static void
demo_stages_init (DemoStages *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);

  for (Stage stage = 0; stage < N_STAGES; stage++)
    add_stage (self, stage);

  /* The cut changes only the outline, so its preview is grey. */
  goop_blob_field_set_colors (self->previews[STAGE_CUT], (const char *[]){ "#8b86a3", NULL });
  demo_stages_show_result (self);
}

void
demo_stages_connect (DemoStages *self, GoopFilter *filter, GoopBlobField *field)
{
  self->field = field;

  for (Stage stage = 0; stage < N_STAGES; stage++)
    {
      g_autoptr (GoopFilter) partial = create_filter (stage, filter);

      goop_blob_field_set_filter (self->previews[stage], partial);
      g_signal_connect_swapped (self->buttons[stage], "toggled", G_CALLBACK (on_toggled), self);
    }
}

void
demo_stages_show_result (DemoStages *self)
{
  gtk_toggle_button_set_active (self->buttons[STAGE_RESULT], TRUE);
}
