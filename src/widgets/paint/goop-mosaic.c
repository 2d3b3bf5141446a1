/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-mosaic.h"

#include "goop-buffer-pool.h"
#include "goop-compose.h"
#include "goop-filter-run.h"
#include "goop-nodes.h"

#include <math.h>

/* Smaller tiles hug the goo more closely, but each costs Cairo as much as some thousands of pixels. */
static constexpr int TILE_SIZE = 128;

/* One node, and the pixels that it shows. */
typedef struct
{
  GoopGrid grid;
  GskRenderNode *node;
  GdkTexture *texture; /* the node's, or NULL */
} Tile;

/* What became of one patch. Its tiles' grids lie in its buffer. */
typedef struct
{
  GBytes *buffer;
  GoopGrid grid;
  GArray *tiles;
  GBytes *changes; /* the pixels of a patch that mends it, until they are taken in */
} Piece;

struct _GoopMosaic
{
  GoopBufferPool *pool;
  GoopPixelSpace space;
  GoopMosaicMode mode;
  GArray *pieces, *last_pieces;
};

static void
clear_tile (gpointer tile)
{
  gsk_render_node_unref (((Tile *) tile)->node);
}

static void
clear_piece (gpointer data)
{
  Piece *piece = data;

  g_array_unref (piece->tiles);
  g_bytes_unref (piece->buffer);
  g_bytes_unref (piece->changes);
}

static const Tile *
find_last_tile (GoopMosaic *self, GoopRect bounds)
{
  for (guint i = 0; i < self->last_pieces->len; i++)
    {
      const Piece *piece = &g_array_index (self->last_pieces, Piece, i);

      if (goop_rect_get_area (goop_rect_intersect (piece->grid.bounds, bounds)) == 0)
        continue;

      for (guint j = 0; j < piece->tiles->len; j++)
        if (goop_rect_equal (g_array_index (piece->tiles, Tile, j).grid.bounds, bounds))
          return &g_array_index (piece->tiles, Tile, j);
    }

  return NULL;
}

static bool
are_equal (const GoopGrid *a, const GoopGrid *b, GoopRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    if (memcmp (goop_grid_at (a, 0, area.x, y), goop_grid_at (b, 0, area.x, y),
                sizeof (uint32_t) * area.width) != 0)
      return false;

  return true;
}

/* Where two grids with the same bounds differ, as they are known to. Each row is read only outside the bounds so far,
 * except at the top and the bottom. */
static GoopRect
find_difference (const GoopGrid *a, const GoopGrid *b)
{
  GoopRect rows = a->bounds;
  const int end = rows.x + rows.width;
  int left = end;
  int right = rows.x;

  for (; are_equal (a, b, (GoopRect){ rows.x, rows.y, rows.width, 1 }); rows.y++)
    rows.height--;
  while (are_equal (a, b, (GoopRect){ rows.x, rows.y + rows.height - 1, rows.width, 1 }))
    rows.height--;

  for (int y = rows.y; y < rows.y + rows.height; y++)
    {
      if (!are_equal (a, b, (GoopRect){ rows.x, y, left - rows.x, 1 }))
        for (left = rows.x; *goop_grid_at (a, 0, left, y) == *goop_grid_at (b, 0, left, y);)
          left++;

      if (!are_equal (a, b, (GoopRect){ right, y, end - right, 1 }))
        for (right = end; *goop_grid_at (a, 0, right - 1, y) == *goop_grid_at (b, 0, right - 1, y);)
          right--;
    }

  return (GoopRect){ left, rows.y, right - left, rows.height };
}

/* GTK pairs the children of two containers by their transforms, so each tile gets a translation of its own. Otherwise
 * a tile that comes or goes would damage all that follow it. */
static GskRenderNode *
translate (GskRenderNode *child, graphene_point_t place, float scale)
{
  g_autoptr (GskTransform) transform =
      gsk_transform_scale (gsk_transform_translate (gsk_transform_new (), &place), scale, scale);
  GskRenderNode *node = gsk_transform_node_new (child, transform);

  gsk_render_node_unref (child);
  return node;
}

static graphene_point_t
find_corner (GoopMosaic *self, GoopRect bounds)
{
  return GRAPHENE_POINT_INIT ((bounds.x - self->space.offset_x) / self->space.scale,
                              (bounds.y - self->space.offset_y) / self->space.scale);
}

/* Cairo may replay a node at one pixel to its unit, so the unit is the device's pixel. Without anti-aliasing, tiles
 * join even where they miss those pixels; the node has a margin to keep its own smooth edge away. */
static void
make_cairo_node (GoopMosaic *self, Tile *tile)
{
  const GoopRect bounds = tile->grid.bounds;
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (-1, -1, bounds.width + 2, bounds.height + 2));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  cairo_surface_t *surface =
      goop_pixel_space_create_surface (&(GoopPixelSpace){ 1, bounds.x, bounds.y }, &tile->grid);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, bounds.width, bounds.height);
  cairo_fill (cr);
  cairo_destroy (cr);

  /* This makes the node take its own copy. A raster source would need none, but Cairo 1.16 aborts when it writes one
   * to SVG. */
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  tile->node = translate (node, find_corner (self, bounds), (float) (1 / self->space.scale));
}

/* `last` is NULL, or a tile with the same bounds and other pixels. */
static void
make_texture_node (GoopMosaic *self, Tile *tile, GBytes *buffer, const Tile *last)
{
  const GoopRect bounds = tile->grid.bounds;
  gsize offset = (const char *) tile->grid.planes[0] - (const char *) g_bytes_get_data (buffer, NULL);
  g_autoptr (GBytes) pixels = g_bytes_new_from_bytes (buffer, offset, g_bytes_get_size (buffer) - offset);

  /* A texture that is scaled blends each pixel into its neighbours. */
  GoopRect changed =
      last ? goop_rect_intersect (goop_rect_grow (find_difference (&tile->grid, &last->grid), 1), bounds)
           : bounds;

  g_autoptr (GdkTexture) texture = goop_texture_new (
      pixels, bounds.width, bounds.height, sizeof (uint32_t) * tile->grid.stride, last ? last->texture : NULL,
      &(cairo_rectangle_int_t){ changed.x - bounds.x, changed.y - bounds.y, changed.width, changed.height });
  graphene_point_t corner = find_corner (self, bounds);
  graphene_point_t place = { floorf (corner.x), floorf (corner.y) };
  graphene_rect_t rect =
      GRAPHENE_RECT_INIT (corner.x - place.x, corner.y - place.y, bounds.width / self->space.scale,
                          bounds.height / self->space.scale);

  tile->texture = texture;
  tile->node = translate (gsk_texture_node_new (texture, &rect), place, 1);
}

/* Shows the node of a tile from the last frame, whose pixels the piece has too. */
static void
keep_tile (Piece *piece, Tile tile)
{
  gsk_render_node_ref (tile.node);
  tile.grid = goop_grid_crop (&piece->grid, tile.grid.bounds);
  g_array_append_val (piece->tiles, tile);
}

/* Adds a tile for the goo within `area`. */
static void
add_tile (GoopMosaic *self, Piece *piece, GoopRect area)
{
  const bool for_cairo = self->mode == GOOP_MOSAIC_CAIRO_NODES;
  Tile tile = { piece->grid };
  const Tile *last = NULL;

  if (self->mode != GOOP_MOSAIC_NEW_TEXTURES)
    {
      GoopRect content = goop_compose_kernels ()->find_content (&piece->grid, area);

      if (goop_rect_get_area (content) == 0)
        return;

      /* A clear margin keeps the edge smooth if it is scaled, and a texture can update only one of the same bounds. */
      content = goop_rect_round_out (goop_rect_grow (content, 1), for_cairo ? 1 : GOOP_FILTER_STEP);
      tile.grid = goop_grid_crop (&piece->grid, goop_rect_intersect (content, area));
      last = find_last_tile (self, tile.grid.bounds);
    }

  if (last && are_equal (&tile.grid, &last->grid, tile.grid.bounds))
    {
      keep_tile (piece, *last);
      return;
    }

  if (for_cairo)
    make_cairo_node (self, &tile);
  else
    make_texture_node (self, &tile, piece->buffer, last);

  g_array_append_val (piece->tiles, tile);
}

static void
remove_tiles (Piece *piece, GoopRect area)
{
  for (guint i = piece->tiles->len; i-- > 0;)
    if (goop_rect_get_area (goop_rect_intersect (g_array_index (piece->tiles, Tile, i).grid.bounds, area)) >
        0)
      g_array_remove_index_fast (piece->tiles, i);
}

/* Brings the piece's Cairo nodes up to date with some fresh pixels. They are its own, unless it is being mended. */
static void
update_cairo_nodes (GoopMosaic *self, Piece *piece, const GoopGrid *fresh)
{
  GoopRect all = goop_rect_round_out (fresh->bounds, TILE_SIZE);

  for (int y = all.y; y < all.y + all.height; y += TILE_SIZE)
    for (int x = all.x; x < all.x + all.width; x += TILE_SIZE)
      {
        GoopRect area = goop_rect_intersect ((GoopRect){ x, y, TILE_SIZE, TILE_SIZE }, piece->grid.bounds);
        GoopGrid part = goop_grid_crop (fresh, goop_rect_intersect (area, fresh->bounds));

        if (piece->changes)
          {
            if (are_equal (&part, &piece->grid, part.bounds))
              continue;

            goop_grid_copy (&part, &piece->grid);
            remove_tiles (piece, area);
          }

        add_tile (self, piece, area);
      }
}

static void
finish_piece (GoopMosaic *self, Piece *piece, const GoopPatch *patch)
{
  GoopGrid fresh = goop_patch_get_result (patch);

  if (self->mode == GOOP_MOSAIC_CAIRO_NODES)
    update_cairo_nodes (self, piece, &fresh);
  else
    {
      if (piece->changes)
        goop_grid_copy (&fresh, &piece->grid);

      add_tile (self, piece, piece->grid.bounds);
    }

  g_clear_pointer (&piece->changes, g_bytes_unref);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const GoopRect *a = &(*(const Tile *const *) first)->grid.bounds;
  const GoopRect *b = &(*(const Tile *const *) second)->grid.bounds;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static Piece
share_piece (const Piece *piece)
{
  return (Piece){ g_bytes_ref (piece->buffer), piece->grid, g_array_ref (piece->tiles) };
}

/* The piece has no buffer if there is no memory. */
static Piece
make_piece (GoopMosaic *self, GoopPatch patch)
{
  Piece piece = { goop_buffer_pool_take (self->pool, goop_patch_get_size (&patch)),
                  .tiles = g_array_new (FALSE, FALSE, sizeof (Tile)) };

  g_array_set_clear_func (piece.tiles, clear_tile);

  if (piece.buffer)
    {
      patch.pixels = (gpointer) g_bytes_get_data (piece.buffer, NULL);
      piece.grid = goop_patch_get_result (&patch);
    }

  return piece;
}

/* Adds the patch's piece even if it fails. `twin` may be NULL. */
static bool
begin_piece (GoopMosaic *self, GoopPatch *patch, Piece *twin)
{
  bool is_kept = twin && goop_rect_get_area (patch->changed) == 0;

  /* Cairo nodes have copies of their pixels, so unlike a texture's, those can be overwritten. */
  bool is_mended_in_place = twin && !is_kept && self->mode == GOOP_MOSAIC_CAIRO_NODES;
  Piece piece = is_kept || is_mended_in_place ? share_piece (twin) : make_piece (self, *patch);

  patch->mends_twin = twin && !is_kept;

  if (patch->mends_twin)
    piece.changes = goop_buffer_pool_take (self->pool, goop_patch_get_size (patch));

  g_array_append_val (self->pieces, piece);

  if (!piece.buffer || (patch->mends_twin && !piece.changes))
    return false;

  if (!is_kept)
    patch->pixels = (gpointer) g_bytes_get_data (patch->mends_twin ? piece.changes : piece.buffer, NULL);

  /* No tile may be compared with pixels that are about to change. */
  if (is_mended_in_place)
    twin->grid.bounds = (GoopRect){};
  else if (patch->mends_twin)
    goop_grid_copy (&twin->grid, &piece.grid);

  return true;
}

GoopMosaic *
goop_mosaic_new (void)
{
  GoopMosaic *self = g_new0 (GoopMosaic, 1);

  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  self->last_pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, clear_piece);
  g_array_set_clear_func (self->last_pieces, clear_piece);
  return self;
}

void
goop_mosaic_free (GoopMosaic *self)
{
  goop_mosaic_release (self);
  g_array_unref (self->pieces);
  g_array_unref (self->last_pieces);
  g_free (self);
}

void
goop_mosaic_release (GoopMosaic *self)
{
  g_array_set_size (self->pieces, 0);
  g_array_set_size (self->last_pieces, 0);
  g_clear_pointer (&self->pool, goop_buffer_pool_close);
}

bool
goop_mosaic_begin (GoopMosaic *self,
                   const GoopPixelSpace *space,
                   GoopMosaicMode mode,
                   GoopPatch *patches,
                   int n_patches)
{
  if ((self->mode == GOOP_MOSAIC_CAIRO_NODES) != (mode == GOOP_MOSAIC_CAIRO_NODES) ||
      self->space.scale != space->scale || self->space.offset_x != space->offset_x ||
      self->space.offset_y != space->offset_y)
    g_array_set_size (self->last_pieces, 0);

  self->space = *space;
  self->mode = mode;

  if (!self->pool)
    self->pool = goop_buffer_pool_new ();

  for (int i = 0; i < n_patches; i++)
    {
      GoopPatch *patch = &patches[i];
      bool has_twin = patch->twin >= 0 && self->last_pieces->len > 0;

      if (!begin_piece (self, patch,
                        has_twin ? &g_array_index (self->last_pieces, Piece, patch->twin) : NULL))
        return false;
    }

  return true;
}

GskRenderNode *
goop_mosaic_finish (GoopMosaic *self, const GoopPatch *patches)
{
  g_autoptr (GPtrArray) tiles = g_ptr_array_new ();
  GArray *pieces = self->pieces;

  for (guint i = 0; i < pieces->len; i++)
    {
      Piece *piece = &g_array_index (pieces, Piece, i);

      if (patches[i].pixels)
        finish_piece (self, piece, &patches[i]);

      for (guint j = 0; j < piece->tiles->len; j++)
        g_ptr_array_add (tiles, &g_array_index (piece->tiles, Tile, j));
    }

  /* Patches change their order when islands part or join, and GTK would take that for a change. */
  g_ptr_array_sort (tiles, compare_places);

  g_autofree GskRenderNode **nodes = g_new (GskRenderNode *, tiles->len);

  for (guint i = 0; i < tiles->len; i++)
    nodes[i] = ((const Tile *) tiles->pdata[i])->node;

  self->pieces = g_array_set_size (self->last_pieces, 0);
  self->last_pieces = pieces;
  return gsk_container_node_new (nodes, tiles->len);
}
