/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-box-blobs.h"

#include "goop-background.h"
#include "goop-morph.h"
#include "goop-widget-utils.h"

/* The filter's sigma is this share of the thinnest blob's thickness, within these limits. */
static constexpr double SIGMA_SHARE = 0.22;
static constexpr double LEAST_SIGMA = 1.5;
static constexpr double GREATEST_SIGMA = 6;

static constexpr int MOST_SHADES = 24;

typedef struct
{
  GoopBoxBlobs *owner;
  GtkWidget *child; /* NULL once that is finalized, or has a blob in another box */
  GoopMorph morph;
  GoopBounds place;   /* the child's border box at rest, or the last that it had */
  GdkRGBA host_color; /* of the blob that it buds from or melts into */
  guint index;
  bool is_present; /* its child is laid out */
  bool is_new;

  /* The child's last drawing, which stands in for it once it has gone. */
  GoopBackground background;
  GskRenderNode *content;
  GoopBounds content_bounds;
} Blob;

struct _GoopBoxBlobs
{
  GtkWidget *box;
  GPtrArray *blobs; /* in the order of the children */
};

static G_DEFINE_QUARK (GoopBoxBlob, blob)

static void
forget_child (gpointer blob)
{
  ((Blob *) blob)->child = NULL;
}

static void
free_blob (gpointer data)
{
  Blob *blob = data;

  if (blob->child)
    g_object_set_qdata (G_OBJECT (blob->child), blob_quark (), NULL);
  g_clear_pointer (&blob->content, gsk_render_node_unref);
  g_free (blob);
}

static Blob *
get_blob (GoopBoxBlobs *self, guint index)
{
  return g_ptr_array_index (self->blobs, index);
}

/* A child that comes back while it is melting finds its blob again, and so turns round in flight. */
static Blob *
ensure_blob (GoopBoxBlobs *self, GtkWidget *child)
{
  Blob *blob = g_object_get_qdata (G_OBJECT (child), blob_quark ());

  if (blob && blob->owner == self)
    return blob;

  blob = g_new (Blob, 1);
  *blob = (Blob){ .owner = self, .child = child, .is_new = true };
  g_object_set_qdata_full (G_OBJECT (child), blob_quark (), blob, forget_child);
  return blob;
}

/* Moves the melting blobs that begin at `index` to the new order, and frees those that have melted. */
static void
keep_melting_run (GoopBoxBlobs *self, guint index, GPtrArray *order)
{
  for (; index < self->blobs->len && get_blob (self, index) && !get_blob (self, index)->is_present; index++)
    {
      Blob *blob = g_steal_pointer (&self->blobs->pdata[index]);

      if (blob->morph.presence.target == 0 && goop_morph_has_arrived (&blob->morph))
        free_blob (blob);
      else
        g_ptr_array_add (order, blob);
    }
}

/* A melting blob stays behind the blob that it followed before. */
static void
follow_children (GoopBoxBlobs *self)
{
  g_autoptr (GPtrArray) present = g_ptr_array_sized_new (self->blobs->len);
  GPtrArray *order = g_ptr_array_sized_new (self->blobs->len);

  for (guint i = 0; i < self->blobs->len; i++)
    {
      get_blob (self, i)->index = i;
      get_blob (self, i)->is_present = false;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (self->box); child;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        Blob *blob = ensure_blob (self, child);

        blob->is_present = true;
        blob->place = goop_widget_get_bounds (child, self->box);
        g_ptr_array_add (present, blob);
      }

  keep_melting_run (self, 0, order);
  for (guint i = 0; i < present->len; i++)
    {
      Blob *blob = g_ptr_array_index (present, i);

      g_ptr_array_add (order, blob);
      if (!blob->is_new)
        keep_melting_run (self, blob->index + 1, order);
    }

  g_ptr_array_unref (self->blobs);
  self->blobs = order;
}

static bool
can_bud (const Blob *host)
{
  return !host->is_new && host->background.color.alpha > 0;
}

static bool
can_swallow (const Blob *host)
{
  return host->is_present && (host->is_new || host->background.color.alpha > 0);
}

static Blob *
find_first (GoopBoxBlobs *self, bool (*suits) (const Blob *))
{
  for (guint i = 0; i < self->blobs->len; i++)
    if (suits (get_blob (self, i)))
      return get_blob (self, i);

  return NULL;
}

/* A blob's host is the neighbour that it grows out of or melts into. That is the nearest suitable blob before it, or
 * else the first suitable one in the box. */
static void
start_new_blobs (GoopBoxBlobs *self)
{
  Blob *host = find_first (self, can_bud);

  for (guint i = 0; i < self->blobs->len; i++)
    {
      Blob *blob = get_blob (self, i);

      host = can_bud (blob) ? blob : host;
      if (!blob->is_new)
        continue;

      GoopBounds body = host ? goop_morph_get_bounds (&host->morph) : blob->place;
      GoopBounds bud = goop_bounds_get_bud (&blob->place, host ? &body : NULL);

      goop_morph_send (&blob->morph, &bud, false);
      goop_morph_advance (&blob->morph, NULL, INFINITY);
      blob->morph.bond.value = 1;
      blob->host_color = host ? host->background.color : (GdkRGBA){};
    }
}

static void
send_blobs (GoopBoxBlobs *self)
{
  Blob *host = find_first (self, can_swallow);

  for (guint i = 0; i < self->blobs->len; i++)
    {
      Blob *blob = get_blob (self, i);
      GoopBounds goal = blob->place;

      host = can_swallow (blob) ? blob : host;
      blob->is_new = false;
      if (!blob->is_present)
        {
          /* The host may spread over the place that the blob had, so the end is chosen by where the two are now. */
          GoopBounds bounds = goop_morph_get_bounds (&blob->morph);

          if (blob->morph.presence.target > 0)
            blob->place = bounds;
          goal = goop_bounds_get_bud (&blob->place, host ? &host->place : NULL);
          blob->host_color = host ? host->background.color : (GdkRGBA){};
        }

      goop_morph_send (&blob->morph, &goal, blob->is_present);
    }
}

static graphene_point_t
get_middle (const GoopBounds *bounds)
{
  return GRAPHENE_POINT_INIT ((bounds->left + bounds->right) / 2, (bounds->top + bounds->bottom) / 2);
}

/* The scale, up to 1, at which a size fits the bounds. It is never 0, which GTK could not invert. */
static float
fit (double width, double height, const GoopBounds *bounds)
{
  double scale =
      MIN ((bounds->right - bounds->left) / MAX (width, 1), (bounds->bottom - bounds->top) / MAX (height, 1));

  return (float) CLAMP (scale, 0.01, 1);
}

/* A child's allocation with its margins around it. The call is deprecated, but no newer one includes the CSS
 * margin. */
static GtkAllocation
get_margin_box (GtkWidget *child)
{
  int start = gtk_widget_get_margin_start (child);
  int end = gtk_widget_get_margin_end (child);
  int top = gtk_widget_get_margin_top (child);
  GtkAllocation box;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_widget_get_allocation (child, &box);
  G_GNUC_END_IGNORE_DEPRECATIONS

  return (GtkAllocation){ box.x - (goop_widget_is_right_to_left (child) ? end : start), box.y - top,
                          box.width + start + end, box.height + top + gtk_widget_get_margin_bottom (child) };
}

/* A child is resized to fit its blob, and is scaled down if the blob is smaller than its minimum size. While it grows
 * out of a neighbour it is only scaled, so that its text is laid out once. */
static void
allocate_on_blob (Blob *blob)
{
  GtkAllocation box = get_margin_box (blob->child);
  GoopBounds bounds = goop_morph_get_bounds (&blob->morph);
  double presence = blob->morph.presence.value;
  double margins_x = box.width - (blob->place.right - blob->place.left);
  double margins_y = box.height - (blob->place.bottom - blob->place.top);

  if (presence == 1)
    {
      gtk_widget_measure (blob->child, GTK_ORIENTATION_HORIZONTAL, -1, &box.width, NULL, NULL, NULL);
      box.width = MAX (box.width, (int) lround (bounds.right - bounds.left + margins_x));
      gtk_widget_measure (blob->child, GTK_ORIENTATION_VERTICAL, box.width, &box.height, NULL, NULL, NULL);
      box.height = MAX (box.height, (int) lround (bounds.bottom - bounds.top + margins_y));
    }

  /* Half a pixel of rounding is no reason to scale text. */
  double width = box.width - margins_x;
  double height = box.height - margins_y;
  float scale =
      fit (width - 0.5, height - 0.5, &bounds) * (float) MAX (0.01, goop_smoothstep (0, 0.6, presence));
  graphene_point_t corner = get_middle (&bounds);

  corner.x -= scale * (float) (width / 2 + blob->place.left - box.x);
  corner.y -= scale * (float) (height / 2 + blob->place.top - box.y);
  gtk_widget_allocate (blob->child, box.width, box.height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static bool
advance (GoopBoxBlobs *self, double seconds)
{
  bool moving = false;

  for (guint i = 0; i < self->blobs->len; i++)
    moving |= goop_morph_advance (&get_blob (self, i)->morph, i > 0 ? &get_blob (self, i - 1)->morph : NULL,
                                  seconds);

  return moving;
}

/* Each colour is weighted by its alpha. Otherwise a faint black would darken its mix with a bright colour. */
static GdkRGBA
mix_colors (const GdkRGBA *from, const GdkRGBA *to, double share)
{
  float alpha = from->alpha + (float) share * (to->alpha - from->alpha);
  float weight = (float) share * to->alpha / alpha;

  return (GdkRGBA){ from->red + weight * (to->red - from->red),
                    from->green + weight * (to->green - from->green),
                    from->blue + weight * (to->blue - from->blue), alpha };
}

static GdkRGBA
get_color (const Blob *blob)
{
  const GdkRGBA *own = &blob->background.color;
  double share = goop_smoothstep (0.15, 0.85, blob->morph.presence.value);

  return share == 1 || own->alpha == 0 || blob->host_color.alpha == 0
             ? *own
             : mix_colors (&blob->host_color, own, share);
}

/* A neck has the fainter of its two colours, so an accented blob keeps its own shape within a body. Across a gap it
 * shades into the stronger one, in discs that each cover all but a sliver of the last. */
static void
add_neck (const Blob *blob, const Blob *previous, GoopBlobPainter *painter)
{
  bool is_fainter = get_color (blob).alpha < get_color (previous).alpha;
  GoopNeck neck = goop_morph_get_neck (&blob->morph, &previous->morph);
  graphene_point_t ends[] = { GRAPHENE_POINT_INIT (neck.start_x, neck.start_y),
                              GRAPHENE_POINT_INIT (neck.end_x, neck.end_y) };
  GdkRGBA faint = get_color (is_fainter ? blob : previous);
  GdkRGBA strong = get_color (is_fainter ? previous : blob);
  double length = hypot (neck.end_x - neck.start_x, neck.end_y - neck.start_y);
  double gap = length - 2 * neck.depth;
  int n_shades =
      faint.alpha == 0 || gdk_rgba_equal (&faint, &strong) ? 0 : (int) CLAMP (2 * gap, 0, MOST_SHADES);

  goop_blob_painter_add_neck (painter, ends[0], ends[1], neck.radius, &faint);
  for (int i = 1; i <= n_shades; i++)
    {
      double share = (double) i / n_shades;
      GdkRGBA shade =
          mix_colors (&faint, &strong, goop_smoothstep (0, 1, share) * goop_smoothstep (0, 4, gap));
      graphene_point_t middle;

      graphene_point_interpolate (&ends[is_fainter], &ends[!is_fainter],
                                  (neck.depth + neck.radius + share * gap) / length, &middle);
      goop_blob_painter_add_neck (painter, middle, middle, neck.radius, &shade);
    }
}

static void
add_body (const Blob *blob, GoopBlobPainter *painter)
{
  GoopBounds bounds = goop_morph_get_bounds (&blob->morph);
  GdkRGBA color = get_color (blob);
  double roundest = goop_bounds_get_thickness (&bounds);
  double share = goop_smoothstep (0.4, 1, blob->morph.presence.value);

  goop_blob_painter_add_box (painter, &bounds, roundest + share * (blob->background.corner_radius - roundest),
                             &color);
}

/* Blobs that are growing or melting are drawn first, so that the others cover them. */
static void
add_shapes (GoopBoxBlobs *self, GoopBlobPainter *painter)
{
  for (guint i = 1; i < self->blobs->len; i++)
    add_neck (get_blob (self, i), get_blob (self, i - 1), painter);

  for (int whole = 0; whole <= 1; whole++)
    for (guint i = 0; i < self->blobs->len; i++)
      if ((get_blob (self, i)->morph.presence.value == 1) == whole)
        add_body (get_blob (self, i), painter);
}

static void
append_content (const Blob *blob, GtkSnapshot *snapshot)
{
  double opacity = goop_smoothstep (blob->is_present ? 0.4 : 0.5, 0.95, blob->morph.presence.value);

  if (!blob->content || opacity == 0)
    return;

  gtk_snapshot_save (snapshot);
  if (!blob->is_present)
    {
      const GoopBounds *then = &blob->content_bounds;
      GoopBounds now = goop_morph_get_bounds (&blob->morph);
      float scale = fit (then->right - then->left, then->bottom - then->top, &now);
      graphene_point_t from = get_middle (then);
      graphene_point_t to = get_middle (&now);

      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (to.x - scale * from.x, to.y - scale * from.y));
      gtk_snapshot_scale (snapshot, scale, scale);
    }

  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_snapshot_append_node (snapshot, blob->content);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
read_child (Blob *blob)
{
  if (!blob->is_present || !blob->child || gtk_widget_get_parent (blob->child) != blob->owner->box)
    return;

  g_clear_pointer (&blob->content, gsk_render_node_unref);
  blob->content = goop_background_take (blob->child, &blob->background);
  blob->content_bounds = goop_morph_get_bounds (&blob->morph);
}

GoopBoxBlobs *
goop_box_blobs_new (GtkWidget *box)
{
  GoopBoxBlobs *self = g_new (GoopBoxBlobs, 1);

  *self = (GoopBoxBlobs){ box, g_ptr_array_new () };
  return self;
}

void
goop_box_blobs_free (GoopBoxBlobs *self)
{
  g_ptr_array_set_free_func (self->blobs, free_blob);
  g_ptr_array_unref (self->blobs);
  g_free (self);
}

void
goop_box_blobs_shift (GoopBoxBlobs *self, double x, double y)
{
  for (guint i = 0; i < self->blobs->len; i++)
    {
      Blob *blob = get_blob (self, i);
      GoopBounds *place = &blob->place;

      goop_morph_shift (&blob->morph, x, y);
      *place = (GoopBounds){ place->left + x, place->top + y, place->right + x, place->bottom + y };
    }
}

bool
goop_box_blobs_allocate (GoopBoxBlobs *self, bool animate)
{
  follow_children (self);
  start_new_blobs (self);
  send_blobs (self);

  /* Without motion, the blobs of children that have gone melt and are freed at once. */
  if (!animate)
    {
      advance (self, INFINITY);
      follow_children (self);
    }

  /* A step of no time finds the necks between new neighbours. */
  bool moving = advance (self, animate ? 0 : INFINITY);

  for (guint i = 0; i < self->blobs->len; i++)
    if (get_blob (self, i)->is_present && !goop_morph_has_arrived (&get_blob (self, i)->morph))
      allocate_on_blob (get_blob (self, i));

  return moving;
}

bool
goop_box_blobs_advance (GoopBoxBlobs *self, double seconds)
{
  for (guint i = 0; i < self->blobs->len; i++)
    if (!goop_morph_has_arrived (&get_blob (self, i)->morph))
      {
        gtk_widget_queue_allocate (self->box);
        break;
      }

  return advance (self, seconds);
}

void
goop_box_blobs_snapshot (GoopBoxBlobs *self, GoopGooLayer *layer, GtkSnapshot *snapshot)
{
  GoopBounds bounds = goop_widget_get_content_bounds (self->box);
  GoopGooStyle style = goop_widget_get_plain_goo_style (self->box);
  double sigma = GREATEST_SIGMA;
  graphene_rect_t area;

  for (guint i = 0; i < self->blobs->len; i++)
    {
      Blob *blob = get_blob (self, i);

      read_child (blob);
      bounds = goop_bounds_union (bounds, goop_morph_get_bounds (&blob->morph));
      if (blob->background.color.alpha > 0)
        sigma = MIN (sigma, SIGMA_SHARE * goop_bounds_get_thickness (&blob->place));
      if (blob->background.shadow.alpha > style.shadow.alpha)
        style.shadow = blob->background.shadow;
    }

  GoopBlobPainter *painter = goop_goo_layer_begin (layer, &bounds, MAX (sigma, LEAST_SIGMA), &style, &area);

  if (painter)
    {
      add_shapes (self, painter);
      goop_blob_painter_append (painter, snapshot, &area);
    }

  for (guint i = 0; i < self->blobs->len; i++)
    append_content (get_blob (self, i), snapshot);
}
