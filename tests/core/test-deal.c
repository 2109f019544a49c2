/* The vectors are a contract. They were worked out from docs/racing.md by another program. */

#include "support/rd-test.h"

#include <string.h>

static void
test_codes_never_change (void)
{
  static const struct
  {
    RdDeal deal;
    const char *code;
  } vectors[] = {
    { { { 4, 4, RD_ODDS_BRISK }, G_GUINT64_CONSTANT (0) }, "6422-2222-222C" },
    { { { 4, 4, RD_ODDS_CLASSIC }, G_GUINT64_CONSTANT (1) }, "7422-2222-223W" },
    { { { 2, 2, RD_ODDS_BRISK }, G_GUINT64_CONSTANT (123456789) }, "2222-2V65-VNHF" },
    { { { 4, 4, RD_ODDS_GENTLE }, G_GUINT64_CONSTANT (1) }, "P422-2222-223C" },
    { { { 8, 8, RD_ODDS_CLASSIC }, G_GUINT64_CONSTANT (1099511627775) }, "K8M2-X9MC-W5J7" },
    { { { 4, 2, RD_ODDS_CLASSIC }, G_GUINT64_CONSTANT (1801152661462) }, "72YY-YYYY-YYYH" },
    { { { 3, 5, RD_ODDS_BRISK }, G_GUINT64_CONSTANT (1801152661463) }, "452222-232222-22222P" },
    { { { 4, 4, RD_ODDS_CLASSIC }, G_GUINT64_CONSTANT (18446744073709551615) },
      "743KKR-CCR49C-4T7373" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      g_autofree char *code = rd_deal_to_code (&vectors[i].deal);
      RdDeal deal;

      g_assert_cmpstr (code, ==, vectors[i].code);
      g_assert_true (rd_deal_from_code (&deal, code));
      g_assert_true (rd_deal_equal (&deal, &vectors[i].deal));
    }
}

static void
test_daily_seeds_never_change (void)
{
  static const struct
  {
    const char *date;
    guint64 seed;
  } vectors[] = {
    { "2026-12-25", G_GUINT64_CONSTANT (931977823026) },
    { "2026-12-26", G_GUINT64_CONSTANT (635376608638) },
    { "2028-02-29", G_GUINT64_CONSTANT (361344784823) },
    { "2099-01-01", G_GUINT64_CONSTANT (900034195703) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      const RdDeal deal = rd_deal_of_day (rd_day_parse (vectors[i].date));

      g_assert_true (
          rd_deal_equal (&deal, &(RdDeal){ { 4, 4, RD_ODDS_CLASSIC }, vectors[i].seed }));
    }
}

static void
test_only_real_dates_are_days (void)
{
  static const char *const bad[] = { "",           "2026-12",  "2026-02-29",  "2026-13-01",
                                     "0000-01-01", "2026-1-5", "2026-12-25x", "25-12-2026" };

  g_assert_cmpuint (rd_day_parse ("2026-12-25"), ==, 20261225);

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpuint (rd_day_parse (bad[i]), ==, 0);
}

static void
assert_caught (const GString *typed, const char *code)
{
  RdDeal deal;

  if (!g_str_equal (typed->str, code) && rd_deal_from_code (&deal, typed->str))
    g_error ("%s passed for %s", typed->str, code);
}

/* @code has no dashes. */
static void
assert_typos_are_caught (const char *code)
{
  const gssize length = (gssize) strlen (code);
  g_autoptr (GString) typed = g_string_new (NULL);

  for (gssize i = 0; i < length; i++)
    {
      assert_caught (g_string_erase (g_string_assign (typed, code), i, 1), code);

      for (const char *key = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *key != '\0'; key++)
        {
          assert_caught (g_string_insert_c (g_string_assign (typed, code), i, *key), code);
          g_string_assign (typed, code)->str[i] = *key;
          assert_caught (typed, code);
        }

      for (gssize j = 0; j < i; j++)
        {
          g_string_assign (typed, code)->str[i] = code[j];
          typed->str[j] = code[i];
          assert_caught (typed, code);
        }
    }
}

static void
test_every_single_typo_is_caught (void)
{
  for (guint i = 0; i < 98; i++)
    {
      const RdDeal deal = { { 2 + i % 7, 2 + i / 7 % 7, i / 49 },
                            rd_random_at (1, i) >> (i % 2 * 24) };
      g_autofree char *code = rd_deal_to_code (&deal);
      g_autoptr (GString) plain = g_string_new (code);
      RdDeal read;

      g_string_replace (plain, "-", "", 0);
      g_assert_true (rd_deal_from_code (&read, plain->str));
      g_assert_true (rd_deal_equal (&read, &deal));
      assert_typos_are_caught (plain->str);
    }
}

static void
test_a_code_is_found_however_it_is_written (void)
{
  static const struct
  {
    const char *text;
    RdCodeState state;
  } cases[] = {
    { "74hw-pm8d-cc6x", RD_CODE_VALID },
    { " 74HW PM8D CC6X\n", RD_CODE_VALID },
    { "74HW–PM8D–CC6X", RD_CODE_VALID },
    { "７４ＨＷ－ＰＭ８Ｄ－ＣＣ６Ｘ", RD_CODE_VALID },
    { "> Redouble · 2026-12-25\n> Play the same tiles: `74HW-PM8D-CC6X`!", RD_CODE_VALID },
    { "代码：74HW-PM8D-CC6X。", RD_CODE_VALID },
    { "\xff one-two-three 74HW-PM8D-CC6X", RD_CODE_VALID },
    { "Try 74HW-PM8D-CC6O", RD_CODE_MISTYPED },
    { "74HW-PM8D-CC6", RD_CODE_MISTYPED },
    { "74HW-PM8D-CC6X-2222", RD_CODE_ABSENT },
    { "one-two-three on 2026-12-25", RD_CODE_ABSENT },
    { "", RD_CODE_ABSENT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdDeal deal;

      g_test_message ("case %u", i);
      g_assert_cmpint (rd_deal_find_code (&deal, cases[i].text), ==, cases[i].state);

      if (cases[i].state == RD_CODE_VALID)
        g_assert_cmpuint (deal.seed, ==, rd_deal_of_day (20261225).seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deal/codes-never-change", test_codes_never_change);
  g_test_add_func ("/deal/daily-seeds-never-change", test_daily_seeds_never_change);
  g_test_add_func ("/deal/only-real-dates-are-days", test_only_real_dates_are_days);
  g_test_add_func ("/deal/every-single-typo-is-caught", test_every_single_typo_is_caught);
  g_test_add_func ("/deal/a-code-is-found-however-it-is-written",
                   test_a_code_is_found_however_it_is_written);

  return g_test_run ();
}
