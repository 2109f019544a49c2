/* new and race. */

#include "cli/rd-commands.h"
#include "library/racing/rd-challenge.h"

#include <glib/gi18n.h>

static RdGame *
deal_by_rules (const RdCommand *self, GError **error)
{
  RdRules rules = RD_RULES_DEFAULT;
  guint64 seed = 0;

  if (!rd_command_parse_rules (self, &rules, error) ||
      !rd_command_parse_number (self->seed, &seed, error))
    return NULL;

  return self->seed != NULL ? rd_game_new_seeded (&rules, seed) : rd_game_new (&rules);
}

static RdGame *
deal_by_code (const RdCommand *self, GError **error)
{
  g_autofree char *word = rd_command_quote (self->code);
  RdDeal deal;

  if (rd_deal_find_code (&deal, self->code) == RD_CODE_VALID)
    return rd_library_deal (self->library, &deal);

  rd_command_misused (error, _ ("%s is not a code; look for a wrong or missing character"), word);

  return NULL;
}

static RdGame *
deal_by_day (const RdCommand *self, GError **error)
{
  const RdDay day = self->args != NULL ? rd_day_parse (self->args[0]) : rd_day_today ();
  g_autofree char *word = NULL;

  if (day != 0 || self->args == NULL)
    return rd_library_deal_day (self->library, day);

  word = rd_command_quote (self->args[0]);
  /* Translators: the date must be written year, month, day. */
  rd_command_misused (error, _ ("%s is not a date; give YYYY-MM-DD"), word);

  return NULL;
}

gboolean
rd_command_new (RdCommand *self, GError **error)
{
  const gboolean by_rules = self->size != NULL || self->odds != NULL || self->seed != NULL;
  g_autoptr (RdGame) game = NULL;

  if (self->args != NULL && !self->daily)
    return rd_command_misused (error, "%s redouble new [OPTION…]", _ ("Usage:"));

  if ((by_rules && (self->code != NULL || self->daily)) || (self->code != NULL && self->daily))
    /* Translators: keep the options as they are. */
    return rd_command_misused (error, "%s",
                               _ ("--code and --daily each fix the size, the odds and the seed, so "
                                  "give one of them alone"));

  if (self->daily)
    game = deal_by_day (self, error);
  else if (self->code != NULL)
    game = deal_by_code (self, error);
  else
    game = deal_by_rules (self, error);

  if (game == NULL)
    return FALSE;

  rd_session_start (self->session, game);

  return rd_command_conclude (self, error);
}

gboolean
rd_command_race (RdCommand *self, GError **error)
{
  RdGame *rival = rd_command_load (self, error);
  g_autoptr (RdGame) race = NULL;

  if (rival == NULL || !rd_race_check_rival (rival, error))
    return FALSE;

  race = rd_game_new_race (rival);
  rd_session_start (self->session, race);

  return rd_command_conclude (self, error);
}
