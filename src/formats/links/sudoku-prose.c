#include "sudoku-prose.h"

#define NEAR ".{0,60}"
#define PIECE(name)                                                                                \
  "anti.?" name "\\b|\\b" name "['’`]?s?['’]?[ -](move|step|constraint|rule|sudoku)"
#define ALL_GIVEN(marks)                                                                           \
  "\\ball " NEAR "(" marks ")" NEAR "(given|shown|marked)|negative constraint"
#define NEIGHBOURS "(adjacent|neighbou?r|orthogonal)"
#define NOT_ALL "\\bnot\\b.{0,15}\\b(all|every)\\b|necessarily|\\bno negative|not apply"

/* A sentence speaks of a rule if it has its words and not its denial. */
static const struct
{
  SudokuRule rule;
  const char *words;
  const char *denial;
} vocabulary[] = {
  { SUDOKU_RULE_CAGES, "cage|killer" },
  { SUDOKU_RULE_DIAGONALS, "diagonal" },
  { SUDOKU_RULE_PARITY, "\\b(odd|even)\\b|parity" },
  { SUDOKU_RULE_THERMOMETER, "thermo|bulb", "slow|stay the same" },
  { SUDOKU_RULE_ARROW, "arrow" },
  { SUDOKU_RULE_WHITE_DOT, "kropki|consecutive|differ" NEAR "\\b(1|one)\\b" },
  { SUDOKU_RULE_BLACK_DOT, "kropki|ratio|double|twice|half" },
  { SUDOKU_RULE_X, "\\bxv|\\b(10|ten)\\b" },
  { SUDOKU_RULE_V, "\\bxv|\\b(5|five)\\b" },
  { SUDOKU_RULE_GREATER, "greater|inequalit|smaller|less than|larger|lower" },
  { SUDOKU_RULE_RENBAN, "renban|line" NEAR "\\bconsecutive|consecutive" NEAR "any order",
    "nabner|non.?consecutive" },
  { SUDOKU_RULE_WHISPER, "whisper|differ" NEAR "\\b(5|five)\\b|\\b(5|five)\\b.{0,20}(apart|differ)",
    "dutch" },
  { SUDOKU_RULE_REGION_SUM, "region.?sum|equal.?sum|(box|region)" NEAR
                            "same (sum|total)|same (sum|total|number)" NEAR "(box|region)" },
  { SUDOKU_RULE_PALINDROME, "palindrom|reads? the same" },
  { SUDOKU_RULE_BETWEEN,
    "between.?line|between" NEAR "circle|(strictly|numerically|value) between" },
  { SUDOKU_RULE_ENTROPIC, "entrop|\\blow\\b" NEAR "\\bhigh\\b" },
  { SUDOKU_RULE_QUADRUPLE, "quad|surrounding|(four|4) " NEAR "cells|touching cell|cells touching" },
  { SUDOKU_RULE_LITTLE_KILLER, "little killer|diagonal" },
  { SUDOKU_RULE_SANDWICH, "sandwich|between (the )?(digits? )?1 and" },
  { SUDOKU_RULE_EXTRA_REGION,
    "extra.?region|windoku|(shaded|colou?red|gr[ae]y) (\\S+ )?(region|area|box)" },
  { SUDOKU_RULE_ANTI_KNIGHT, PIECE ("knight") },
  { SUDOKU_RULE_ANTI_KING,
    PIECE ("king") "|(touch(ing)?|meet) diagonally|diagonally (adjacent|touch)" NEAR "same digit" },
  { SUDOKU_RULE_DISJOINT_GROUPS,
    "disjoint|box position|(same|relative|corresponding|possible) (position|place)" NEAR "box" },
  { SUDOKU_RULE_ALL_WHITE_DOTS,
    "non.?consecutive|" NEIGHBOURS NEAR
    "(not|never) (be|contain|have) consecutive|consecutive \\w+ (can|may |must )not " NEAR
        NEIGHBOURS "|" ALL_GIVEN ("dots"),
    NOT_ALL "|\\bline|\\bcage|\\ball (possible )?black (kropki )?dots" },
  { SUDOKU_RULE_ALL_BLACK_DOTS, ALL_GIVEN ("dots"),
    NOT_ALL "|\\ball (possible )?white (kropki )?dots" },
  { SUDOKU_RULE_ALL_XV,
    ALL_GIVEN ("\\bx|\\bv['’]?s\\b") "|(not|\\bno\\b)" NEAR "(sum|add up) to (5|five) or (10|ten)",
    NOT_ALL "|knight" },
};

static const char *const hue_words[SUDOKU_N_HUES] = {
  [SUDOKU_HUE_GREY] = "gr[ae]y|silver",
  [SUDOKU_HUE_BLACK] = "black",
  [SUDOKU_HUE_RED] = "\\bred\\b",
  [SUDOKU_HUE_ORANGE] = "orange|peach|gold|yellow|beige|brown",
  [SUDOKU_HUE_GREEN] = "green|lime",
  [SUDOKU_HUE_BLUE] = "blue|cyan|teal|turquoise",
  [SUDOKU_HUE_PURPLE] = "purple|pink|violet|magenta|lavender",
};

#define FOREIGN_RULES                                                                              \
  "\\b(zipper|nabner|modular|lockout|dutch whisper|slow thermo|double arrow|parity line|"          \
  "x-sum|skyscraper|numbered room|clone|yin.yang|doubler|schr.dinger|chaos construction|"          \
  "magic square|counting circle|index(?=ing|er)|snake\\b)"

/* @pattern is a constant. Each is compiled once, as a list of links would spend its time on that.
 */
static GRegex *
compile (const char *pattern)
{
  static GHashTable *compiled;
  static GMutex mutex;
  GRegex *regex;

  g_mutex_lock (&mutex);
  if (compiled == NULL)
    compiled = g_hash_table_new (NULL, NULL);
  regex = g_hash_table_lookup (compiled, pattern);
  if (regex == NULL)
    {
      regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
      g_hash_table_insert (compiled, (gpointer)pattern, regex);
    }
  g_mutex_unlock (&mutex);
  return regex;
}

static gboolean
has (const char *sentence, const char *pattern)
{
  return pattern != NULL
         && g_regex_match (compile (pattern), sentence, G_REGEX_MATCH_DEFAULT, NULL);
}

SudokuProse
sudoku_prose_read (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) sentences = g_strsplit_set (lower, ".!?\n", -1);
  SudokuProse prose = { 0 };

  for (char **sentence = sentences; *sentence != NULL; sentence++)
    {
      SudokuRules rules = 0;

      for (gsize i = 0; **sentence != '\0' && i < G_N_ELEMENTS (vocabulary); i++)
        if (has (*sentence, vocabulary[i].words) && !has (*sentence, vocabulary[i].denial))
          rules |= SUDOKU_RULE_BIT (vocabulary[i].rule);
      prose.named |= rules;
      for (SudokuHue hue = 0; rules != 0 && hue < SUDOKU_N_HUES; hue++)
        prose.by_hue[hue] |= has (*sentence, hue_words[hue]) ? rules : 0;
    }
  return prose;
}

SudokuRules
sudoku_prose_switches (const char *text, SudokuRules rules)
{
  SudokuRules named = sudoku_prose_read (text).named;
  SudokuRules letters = SUDOKU_HAS (X) | SUDOKU_HAS (V);
  SudokuRules marks = SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT) | letters;

  /* "All are given" is about the marks that the puzzle has, or that the words explain. */
  if ((rules & SUDOKU_HAS (BLACK_DOT)) == 0)
    named &= ~SUDOKU_HAS (ALL_BLACK_DOTS);
  if ((rules & letters) == 0 && (named & letters) != letters)
    named &= ~SUDOKU_HAS (ALL_XV);
  if ((rules & marks) != 0 && (rules & SUDOKU_HAS (WHITE_DOT)) == 0
      && (named & SUDOKU_HAS (WHITE_DOT)) == 0)
    named &= ~SUDOKU_HAS (ALL_WHITE_DOTS);
  return named & SUDOKU_LISTED_RULES & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH) & ~rules;
}

GStrv
sudoku_prose_foreign_rules (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (compile (FOREIGN_RULES), lower, G_REGEX_MATCH_DEFAULT, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);

      g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}
