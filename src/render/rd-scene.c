#include "render/rd-scene.h"

#include <math.h>

/* As a share of a tile's side. */
#define POP 0.17

/* As shares of a step's time. */
#define SLIDE_END (100.0 / RD_STEP_MILLIS)
#define SPAWN_START 0.4

/* How far @time is through the phase from @start to @end. */
static double
phase (double time, double start, double end)
{
  return CLAMP ((time - start) / (end - start), 0, 1);
}

static double
ease_out (double t)
{
  return 1 - (1 - t) * (1 - t);
}

static RdSprite
sprite_in (const RdScene *self, RdTile tile, guint cell, double scale)
{
  const guint row = cell / self->resting.columns;

  return (RdSprite){ tile, cell % self->resting.columns, row, scale };
}

static void
add_spawn (RdScene *self, const RdStep *step, double time)
{
  const double scale = ease_out (phase (time, SPAWN_START, 1));

  if (scale > 0.01 && step->move.spawn.tile != RD_TILE_NONE)
    self->sprites[self->n_sprites++] = sprite_in (self, step->move.spawn.tile,
                                                  step->move.spawn.cell, scale);
}

static gboolean
slides (const RdStep *step, guint cell)
{
  return step->before.cells[cell] != RD_TILE_NONE && step->slide.to[cell] != cell;
}

static void
add_sliding (RdScene *self, const RdStep *step, double time)
{
  const double linear = phase (time, 0, SLIDE_END);
  /* Tiles set off fast and land softly, whichever way time runs. */
  const double travelled = step->backward ? 1 - ease_out (1 - linear) : ease_out (linear);

  /* These wait for another tile to merge with them. */
  for (guint cell = 0; cell < rd_board_n_cells (&step->before); cell++)
    if (step->before.cells[cell] != self->resting.cells[cell] && !slides (step, cell))
      self->sprites[self->n_sprites++] = sprite_in (self, step->before.cells[cell], cell, 1);

  for (guint cell = 0; cell < rd_board_n_cells (&step->before); cell++)
    if (slides (step, cell))
      {
        const RdSprite to = sprite_in (self, RD_TILE_NONE, step->slide.to[cell], 1);
        RdSprite sprite = sprite_in (self, step->before.cells[cell], cell, 1);

        sprite.column += (to.column - sprite.column) * travelled;
        sprite.row += (to.row - sprite.row) * travelled;
        self->sprites[self->n_sprites++] = sprite;
      }
}

static void
add_landed (RdScene *self, const RdStep *step, double time)
{
  const double pop = 1 + POP * sin (G_PI * phase (time, SLIDE_END, 1));

  for (guint cell = 0; cell < rd_board_n_cells (&step->before); cell++)
    if (slides (step, cell) && !rd_slide_merged_at (&step->slide, step->slide.to[cell]))
      self->sprites[self->n_sprites++] = sprite_in (self, step->before.cells[cell],
                                                    step->slide.to[cell], 1);

  for (guint cell = 0; cell < rd_board_n_cells (&step->after); cell++)
    if (rd_slide_merged_at (&step->slide, cell))
      self->sprites[self->n_sprites++] = sprite_in (self, step->after.cells[cell], cell, pop);
}

void
rd_scene_init (RdScene *self, const RdBoard *board)
{
  self->resting = *board;
  self->n_sprites = 0;
}

void
rd_scene_init_step (RdScene *self, const RdStep *step, double time)
{
  rd_scene_init (self, &step->before);

  for (guint cell = 0; cell < rd_board_n_cells (&step->before); cell++)
    if (slides (step, cell) || rd_slide_merged_at (&step->slide, cell))
      self->resting.cells[cell] = RD_TILE_NONE;

  add_spawn (self, step, time);

  if (time < SLIDE_END)
    add_sliding (self, step, time);
  else
    add_landed (self, step, time);
}
