/* Trains the 4x4 network from nothing and writes its weights. See docs/coach.md. */

#include "coach/train/rd-learner.h"

#include <stdlib.h>
#include <time.h>

#define MAX_FILE_SIZE 4000000
#define GAMES_PER_REPORT 2000

static gboolean
save (const RdLearner *learner, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = rd_learner_export (learner, MAX_FILE_SIZE);

  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

/* Saves at every report, so that a run which is stopped early equals a shorter one. */
static gboolean
train (guint64 seed, int n_games, const char *path, GError **error)
{
  g_autoptr (RdLearner) learner = rd_learner_new (seed);

  for (int done = 0; done < n_games;)
    {
      const int batch = MIN (GAMES_PER_REPORT, n_games - done);
      guint64 points = 0;

      for (int i = 0; i < batch; i++)
        points += rd_learner_play (learner);

      if (!save (learner, path, error))
        return FALSE;

      done += batch;
      g_print ("%d games, %.0f s of CPU, mean score without search %.0f\n", done,
               (double) clock () / CLOCKS_PER_SEC, (double) points / batch);
    }

  return TRUE;
}

int
main (int argc, char **argv)
{
  gint64 seed = 2048;
  int n_games = 34000;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed for the spawns", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games to learn from", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, "The defaults make the weights that Redouble ships.");
  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2 || n_games < 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Give one file and at least one game");
      return 2;
    }

  if (!train ((guint64) seed, n_games, argv[1], &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}
