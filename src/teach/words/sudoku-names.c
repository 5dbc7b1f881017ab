#include "sudoku-names.h"

#include "sudoku-phrases.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *summary;
  const char *killer_summary;
} levels[] = {
  [SUDOKU_LEVEL_BEGINNER] = { NC_ ("level", "Beginner"), N_ ("Scan for the one place a digit fits"),
                              N_ ("Scan the boxes and finish off cages") },
  [SUDOKU_LEVEL_EASY] = { NC_ ("level", "Easy"), N_ ("Singles of every kind, with no notes needed"),
                          N_ ("Cage combinations and the simple 45 rule") },
  [SUDOKU_LEVEL_MEDIUM] = { NC_ ("level", "Medium"), N_ ("Locked candidates, pairs and triples"),
                            N_ ("Pairs, triples and the 45 rule with two cells") },
  [SUDOKU_LEVEL_HARD]
  = { NC_ ("level", "Hard"), N_ ("Fish, wings and other patterns in your notes"),
      N_ ("Wings, forced digits and the 45 rule with three cells") },
  [SUDOKU_LEVEL_EXPERT] = { NC_ ("level", "Expert"), N_ ("Chains of one kind and larger wings"),
                            N_ ("Chains and the 45 rule with four cells") },
  [SUDOKU_LEVEL_MASTER] = { NC_ ("level", "Master"), N_ ("Mixed chains and almost locked sets") },
  [SUDOKU_LEVEL_EXTREME]
  = { NC_ ("level", "Extreme"), N_ ("Beyond patterns: try a digit and follow it through") },
};

static const char *const technique_names[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_TECHNIQUE_FULL_HOUSE] = NC_ ("technique", "Full House"),
  [SUDOKU_TECHNIQUE_CAGE_LAST_CELL] = NC_ ("technique", "Last Cell of a Cage"),
  [SUDOKU_TECHNIQUE_CLUE_LAST_CELL] = NC_ ("technique", "Decided by a Clue"),
  [SUDOKU_TECHNIQUE_CLUE_COMBINATION] = NC_ ("technique", "Clue Combinations"),
  [SUDOKU_TECHNIQUE_CLUE_TRIPLE] = NC_ ("technique", "Three Linked Cells"),
  [SUDOKU_TECHNIQUE_CLUE_LOCKED] = NC_ ("technique", "Locked in a Clue"),
  [SUDOKU_TECHNIQUE_CLUE_POINTING] = NC_ ("technique", "Pointing Through a Clue"),
  [SUDOKU_TECHNIQUE_CLUE_LONG] = NC_ ("technique", "Long Clue"),
  [SUDOKU_TECHNIQUE_CLUE_MUST_USE] = NC_ ("technique", "Forced into a Clue"),
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX] = NC_ ("technique", "Scanning"),
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE] = NC_ ("technique", "Hidden Single"),
  [SUDOKU_TECHNIQUE_NAKED_SINGLE] = NC_ ("technique", "Naked Single"),
  [SUDOKU_TECHNIQUE_CAGE_COMBINATION] = NC_ ("technique", "Cage Combinations"),
  [SUDOKU_TECHNIQUE_RULE_45] = NC_ ("technique", "45 Rule"),
  [SUDOKU_TECHNIQUE_HIDDEN_WINDOW] = NC_ ("technique", "Hidden Window"),
  [SUDOKU_TECHNIQUE_LOCKED_CANDIDATES] = NC_ ("technique", "Locked Candidates"),
  [SUDOKU_TECHNIQUE_CAGE_LOCKED] = NC_ ("technique", "Locked in a Cage"),
  [SUDOKU_TECHNIQUE_NAKED_PAIR] = NC_ ("technique", "Naked Pair"),
  [SUDOKU_TECHNIQUE_HIDDEN_PAIR] = NC_ ("technique", "Hidden Pair"),
  [SUDOKU_TECHNIQUE_RULE_45_PAIR] = NC_ ("technique", "Extended 45 Rule"),
  [SUDOKU_TECHNIQUE_NAKED_TRIPLE] = NC_ ("technique", "Naked Triple"),
  [SUDOKU_TECHNIQUE_HIDDEN_TRIPLE] = NC_ ("technique", "Hidden Triple"),
  [SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE] = NC_ ("technique", "Unique Rectangle"),
  [SUDOKU_TECHNIQUE_BUG] = NC_ ("technique", "BUG+1"),
  [SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE] = NC_ ("technique", "Hidden Rectangle"),
  [SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS] = NC_ ("technique", "Law of Leftovers"),
  [SUDOKU_TECHNIQUE_CAGE_MUST_USE] = NC_ ("technique", "Forced into a Cage"),
  [SUDOKU_TECHNIQUE_X_WING] = NC_ ("technique", "X-Wing"),
  [SUDOKU_TECHNIQUE_SKYSCRAPER] = NC_ ("technique", "Skyscraper"),
  [SUDOKU_TECHNIQUE_TWO_STRING_KITE] = NC_ ("technique", "Two-String Kite"),
  [SUDOKU_TECHNIQUE_TURBOT_FISH] = NC_ ("technique", "Turbot Fish"),
  [SUDOKU_TECHNIQUE_EMPTY_RECTANGLE] = NC_ ("technique", "Empty Rectangle"),
  [SUDOKU_TECHNIQUE_XY_WING] = NC_ ("technique", "XY-Wing"),
  [SUDOKU_TECHNIQUE_SWORDFISH] = NC_ ("technique", "Swordfish"),
  [SUDOKU_TECHNIQUE_XYZ_WING] = NC_ ("technique", "XYZ-Wing"),
  [SUDOKU_TECHNIQUE_W_WING] = NC_ ("technique", "W-Wing"),
  [SUDOKU_TECHNIQUE_FINNED_X_WING] = NC_ ("technique", "Finned X-Wing"),
  [SUDOKU_TECHNIQUE_RULE_45_TRIPLE] = NC_ ("technique", "45 Rule with Three Cells"),
  [SUDOKU_TECHNIQUE_NAKED_QUAD] = NC_ ("technique", "Naked Quad"),
  [SUDOKU_TECHNIQUE_HIDDEN_QUAD] = NC_ ("technique", "Hidden Quad"),
  [SUDOKU_TECHNIQUE_JELLYFISH] = NC_ ("technique", "Jellyfish"),
  [SUDOKU_TECHNIQUE_FINNED_SWORDFISH] = NC_ ("technique", "Finned Swordfish"),
  [SUDOKU_TECHNIQUE_WXYZ_WING] = NC_ ("technique", "WXYZ-Wing"),
  [SUDOKU_TECHNIQUE_X_CHAIN] = NC_ ("technique", "X-Chain"),
  [SUDOKU_TECHNIQUE_XY_CHAIN] = NC_ ("technique", "XY-Chain"),
  [SUDOKU_TECHNIQUE_RULE_45_QUAD] = NC_ ("technique", "45 Rule with Four Cells"),
  [SUDOKU_TECHNIQUE_AIC] = NC_ ("technique", "Alternating Inference Chain"),
  [SUDOKU_TECHNIQUE_ALS_XZ] = NC_ ("technique", "Almost Locked Sets"),
  [SUDOKU_TECHNIQUE_FINNED_JELLYFISH] = NC_ ("technique", "Finned Jellyfish"),
  [SUDOKU_TECHNIQUE_SUE_DE_COQ] = NC_ ("technique", "Sue de Coq"),
  [SUDOKU_TECHNIQUE_GROUPED_AIC] = NC_ ("technique", "Grouped Chain"),
  [SUDOKU_TECHNIQUE_ALS_CHAIN] = NC_ ("technique", "Chain of Sets"),
  [SUDOKU_TECHNIQUE_FORCING_CHAIN] = NC_ ("technique", "Forcing Chain"),
  [SUDOKU_TECHNIQUE_REVEAL] = NC_ ("technique", "Revealed Digit"),
};

char *
sudoku_digits_name (SudokuDigits digits, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (NULL, notation);

  return g_strdup (sudoku_phrase_digits (phrases, digits, SUDOKU_LIST_AND));
}

char *
sudoku_cell_name (const SudokuPuzzle *puzzle, int cell)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, SUDOKU_NOTATION_NUMBERS);

  return g_strdup (sudoku_phrase_cell (phrases, cell));
}

const char *
sudoku_level_name (SudokuLevel level)
{
  g_return_val_if_fail (level < G_N_ELEMENTS (levels), "");

  return g_dpgettext2 (NULL, "level", levels[level].name);
}

const char *
sudoku_level_summary (SudokuLevel level, SudokuVariant variant)
{
  g_return_val_if_fail (level < G_N_ELEMENTS (levels), "");

  if (((sudoku_variant_info (variant)->rules & SUDOKU_HAS (CAGES)) != 0)
      && levels[level].killer_summary != NULL)
    return _ (levels[level].killer_summary);
  return _ (levels[level].summary);
}

const char *
sudoku_technique_name (SudokuTechnique technique)
{
  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, "");

  return g_dpgettext2 (NULL, "technique", technique_names[technique]);
}

char *
sudoku_techniques_name (SudokuTechniques techniques)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (NULL, SUDOKU_NOTATION_NUMBERS);
  const char *names[SUDOKU_N_TECHNIQUES];
  int count = 0;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_techniques_has (techniques, technique))
      names[count++] = sudoku_technique_name (technique);
  return g_strdup (sudoku_phrase_list (phrases, names, count, SUDOKU_LIST_AND));
}

char *
sudoku_duration_clock (gint64 seconds)
{
  int whole = (int)CLAMP (seconds, 0, G_MAXINT);

  if (whole >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  return g_strdup_printf ("%d:%02d", whole / 60, whole % 60);
}

char *
sudoku_duration_words (gint64 seconds)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (NULL, SUDOKU_NOTATION_NUMBERS);
  int whole = (int)CLAMP (seconds, 0, G_MAXINT);
  int hours = whole / 3600;
  int minutes = whole / 60 % 60;
  int rest = whole % 60;
  const char *parts[3];
  int count = 0;

  if (hours > 0)
    parts[count++] = sudoku_phrase (phrases, ngettext ("%d hour", "%d hours", hours), hours);
  if (minutes > 0)
    parts[count++]
        = sudoku_phrase (phrases, ngettext ("%d minute", "%d minutes", minutes), minutes);
  if (rest > 0 || count == 0)
    parts[count++] = sudoku_phrase (phrases, ngettext ("%d second", "%d seconds", rest), rest);
  return g_strdup (sudoku_phrase_list (phrases, parts, count, SUDOKU_LIST_AND));
}
