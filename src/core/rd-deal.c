#include "core/rd-deal.h"

#include "core/rd-spawn.h"

#include <string.h>

/* No two look alike, and without vowels they spell no word. Their number is prime, which is what
 * lets one more catch any wrong character, and any two that have changed places. */
static const char symbols[] = "23456789CDFHJKMNPRTVWXY";

#define BASE 23
#define N_GROUPS 3
#define SHORT_LENGTH 12
#define LONG_LENGTH 18
#define FIRST_SEED_DIGIT 2
#define FIRST_LONG_SEED G_GUINT64_CONSTANT (1801152661463) /* BASE to the ninth */

/* The first digit has the columns and the odds: brisk and classic in turns, and then gentle. */
#define FIRST_GENTLE_DIGIT 14

#define DAILY_KEY 2048

G_STATIC_ASSERT (sizeof symbols == BASE + 1);
G_STATIC_ASSERT (G_GUINT64_CONSTANT (1) << RD_SHORT_SEED_BITS <= FIRST_LONG_SEED);

gboolean
rd_deal_equal (const RdDeal *self, const RdDeal *other)
{
  return self->seed == other->seed && rd_rules_equal (&self->rules, &other->rules);
}

/* The sum is weighted so that the check digit itself counts as one more place, of weight -1. */
static guint
compute_check (const guint *digits, guint length)
{
  guint sum = 0;

  for (guint i = 0; i + 1 < length; i++)
    sum += (i + 1) * digits[i];

  return sum % BASE;
}

static guint
encode_first_digit (const RdRules *rules)
{
  const guint columns = rules->columns - RD_MIN_SIDE;

  return rules->odds == RD_ODDS_GENTLE ? FIRST_GENTLE_DIGIT + columns : columns * 2 + rules->odds;
}

static RdRules
decode_rules (const guint *digits)
{
  const gboolean gentle = digits[0] >= FIRST_GENTLE_DIGIT;

  return (RdRules){ (gentle ? digits[0] - FIRST_GENTLE_DIGIT : digits[0] / 2) + RD_MIN_SIDE,
                    digits[1] + RD_MIN_SIDE, gentle ? RD_ODDS_GENTLE : digits[0] % 2 };
}

char *
rd_deal_to_code (const RdDeal *self)
{
  const guint length = self->seed < FIRST_LONG_SEED ? SHORT_LENGTH : LONG_LENGTH;
  guint digits[LONG_LENGTH] = { encode_first_digit (&self->rules), self->rules.rows - RD_MIN_SIDE };
  GString *code = g_string_new (NULL);
  guint64 rest = self->seed;

  for (guint i = length - 2; i >= FIRST_SEED_DIGIT; i--, rest /= BASE)
    digits[i] = (guint) (rest % BASE);

  digits[length - 1] = compute_check (digits, length);

  for (guint i = 0; i < length; i++)
    {
      if (i > 0 && i % (length / N_GROUPS) == 0)
        g_string_append_c (code, '-');

      g_string_append_c (code, symbols[digits[i]]);
    }

  return g_string_free (code, FALSE);
}

/* Returns how many digits there are, or 0 if @text cannot be a code. Compatibility forms are read
 * as ASCII, since an input method may type full-width characters. */
static guint
read_digits (const char *text, guint digits[LONG_LENGTH])
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);
  guint length = 0;

  for (const char *p = plain; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar character = g_utf8_get_char (p);
      const GUnicodeType type = g_unichar_type (character);
      const char *symbol = strchr (symbols, g_ascii_toupper (*p));

      if (g_unichar_isspace (character) || type == G_UNICODE_DASH_PUNCTUATION ||
          type == G_UNICODE_FORMAT)
        continue;

      if (symbol == NULL || length == LONG_LENGTH)
        return 0;

      digits[length++] = (guint) (symbol - symbols);
    }

  return length;
}

gboolean
rd_deal_from_code (RdDeal *self, const char *text)
{
  guint digits[LONG_LENGTH] = { 0 };
  const guint length = g_utf8_validate (text, -1, NULL) ? read_digits (text, digits) : 0;
  RdDeal deal = { decode_rules (digits), 0 };

  if ((length != SHORT_LENGTH && length != LONG_LENGTH) ||
      digits[length - 1] != compute_check (digits, length) ||
      MAX (deal.rules.columns, deal.rules.rows) > RD_MAX_SIDE)
    return FALSE;

  for (guint i = FIRST_SEED_DIGIT; i < length - 1; i++)
    if (!g_uint64_checked_mul (&deal.seed, deal.seed, BASE) ||
        !g_uint64_checked_add (&deal.seed, deal.seed, digits[i]))
      return FALSE;

  if (length == LONG_LENGTH && deal.seed < FIRST_LONG_SEED)
    return FALSE;

  *self = deal;

  return TRUE;
}

RdCodeState
rd_deal_find_code (RdDeal *self, const char *text)
{
  /* Three groups, of the right length or nearly, that are not part of something longer. */
  g_autoptr (GRegex) shape = g_regex_new ("(?<![0-9A-Z])(?<![0-9A-Z]\\p{Pd})"
                                          "[0-9A-Z]{3,7}(\\p{Pd}[0-9A-Z]{3,7}){2}"
                                          "(?!\\p{Pd}?[0-9A-Z])",
                                          G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) match = NULL;
  RdCodeState state = RD_CODE_ABSENT;

  if (rd_deal_from_code (self, valid))
    return RD_CODE_VALID;

  for (g_regex_match (shape, valid, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 0);

      if (rd_deal_from_code (self, word))
        return RD_CODE_VALID;

      /* Words such as "one-two-three" have that shape too. */
      if (strpbrk (word, "0123456789") != NULL)
        state = RD_CODE_MISTYPED;
    }

  return state;
}

RdDeal
rd_deal_of_day (RdDay day)
{
  return (RdDeal){ { 4, 4, RD_ODDS_CLASSIC },
                   rd_random_at (DAILY_KEY, day) >> (64 - RD_SHORT_SEED_BITS) };
}

RdDay
rd_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  return rd_day_parse (date);
}

RdDay
rd_day_parse (const char *text)
{
  static const char pattern[] = "0000-00-00";
  RdDay day = 0;

  for (guint i = 0; i < sizeof pattern; i++)
    if (pattern[i] == '0' && g_ascii_isdigit (text[i]))
      day = day * 10 + (RdDay) g_ascii_digit_value (text[i]);
    else if (text[i] != pattern[i])
      return 0;

  return g_date_valid_dmy ((GDateDay) (day % 100), (GDateMonth) (day / 100 % 100),
                           (GDateYear) (day / 10000))
             ? day
             : 0;
}
