#include "sudoku-exercise.h"

#include "sudoku-code.h"
#include "sudoku-lessons.h"
#include "sudoku-rule-words.h"

#define EXAMPLE_SEED 1

/* The share codes of puzzles that we generated, where a search would keep the reader waiting or
 * would find an example that is not typical. */
static const char *const kept_examples[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_TECHNIQUE_RULE_45_PAIR]
  = "SDK1-A6XVS-KD9JA-9X9A9-D73JT-ECMWN-JAMKH-S79KZ-4D5AT-SSE2M-RYNTJ-PQABM-74JRR-RJ9J",
  [SUDOKU_TECHNIQUE_CLUE_LAST_CELL]
  = "SDK2-A1G00-SY0D1-031MC-RVT1E-0E1E2-6BR7K-BMF1S-REF64-7AK2X-W05C2-4",
  [SUDOKU_TECHNIQUE_CLUE_COMBINATION]
  = "SDK2-A1G2R-GC038-0WRD8-MYCWG-83RE8-X3667-BNHHE-27AH3-NFGPS-8YDP0-4095",
  [SUDOKU_TECHNIQUE_CLUE_TRIPLE]
  = "SDK2-A1MG0-006MG-1GTAS-YVS7G-WNV38-DTC3H-DC3NR-GW2CF-1N1AM-DQG0J-9P5",
  [SUDOKU_TECHNIQUE_CLUE_LOCKED]
  = "SDK2-A1HMA-W4C28-0T0Z0-JNBV8-P4HR2-4CT8Y-QD356-7DJX3-9W3JQ-0K60E-F2B",
  [SUDOKU_TECHNIQUE_CLUE_POINTING] = "SDK2-A1G3Y-HM03X-W04HM-DRHGS-AG3CY",
  [SUDOKU_TECHNIQUE_CLUE_LONG]
  = "SDK2-A1GB7-13001-NM7R4-NAVMB-SZHKC-K9SPN-TFDBW-PRQHV-3WEYE-7F0GB-WH",
  [SUDOKU_TECHNIQUE_CLUE_MUST_USE]
  = "SDK2-A1PG1-03FXG-01C87-GQQBY-C8W7K-78RD6-6DGDX-8EV13-PRGHA-V35Y9-20KKH-4",
  [SUDOKU_TECHNIQUE_NAKED_TRIPLE] = "SDK1-A1KWY-WE1HM-3CQGW-1514W-WJMFC-7VRVX-F0",
  [SUDOKU_TECHNIQUE_HIDDEN_TRIPLE] = "SDK1-A1PSY-0P87H-RFHPG-F4Y03-6HXXA-2VG7E-XC",
  [SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE] = "SDK1-A1Y60-T96NG-317ZC-60Y0A-QYK8G-XJ8CT-A",
  [SUDOKU_TECHNIQUE_BUG] = "SDK1-A1TZ6-1R194-E2T8X-HP0P0-8QF3C-XC8ZS-JB",
  [SUDOKU_TECHNIQUE_NAKED_QUAD] = "SDK1-A1QR4-1ARV6-9WT28-QKW7T-5W7AW-PY723-BM0",
  [SUDOKU_TECHNIQUE_HIDDEN_QUAD] = "SDK1-A1XY4-AJ8MW-6G0FH-NW90R-JGB99-WEM8C-7",
  [SUDOKU_TECHNIQUE_JELLYFISH] = "SDK1-A1TE0-JQNA7-GCB10-7R56D-BNEY5-TQW3B-AG",
  [SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE] = "SDK1-A1B7G-7RBDM-07R3Y-EKTR4-2BWC8-3R5WE-04705-N9P",
  [SUDOKU_TECHNIQUE_FINNED_JELLYFISH] = "SDK1-A1307-7MG7F-P3RZ5-Y01B0-JTA5D-7ZG1M-GP0F0-BDMR",
  [SUDOKU_TECHNIQUE_SUE_DE_COQ] = "SDK1-A10TR-B529Y-GEDD2-R7RA2-ZHY05-KRK3G-F03G5-AHF",
  [SUDOKU_TECHNIQUE_GROUPED_AIC] = "SDK1-A19F0-1JH5S-VZ1CY-1S019-VS4GR-47F2V-XM000-H5VN",
  [SUDOKU_TECHNIQUE_ALS_CHAIN] = "SDK1-A1E00-QMJ6K-4JVSC-VV6QR-1R1A9-9P0F4-0FHR0-JXJQ",
  [SUDOKU_TECHNIQUE_FORCING_CHAIN] = "SDK1-A1033-GJFFS-1EG14-540RS-6HYF3-QSCB5-3R5Q0-CZZG",
};

void
sudoku_exercise_free (SudokuExercise *exercise)
{
  sudoku_position_free (exercise->position);
  sudoku_step_unref (exercise->step);
  g_free (exercise);
}

static SudokuStepFlags
flags_for (SudokuTechniques techniques)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_techniques_has (techniques, technique)
        && sudoku_technique_assumes_uniqueness (technique))
      return SUDOKU_STEPS_ASSUME_UNIQUE;
  return SUDOKU_STEPS_LADDER;
}

/* A hint passes over a step that leads nowhere, and a learner who asks should be shown this one. */
static gboolean
hint_would_show (const SudokuPosition *position, SudokuTechnique technique, SudokuStepFlags flags,
                 const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) steps = sudoku_position_steps_to_placement (position, flags, watch);

  return steps->len > 0 && ((SudokuStep *)g_ptr_array_index (steps, 0))->technique == technique;
}

SudokuExercise *
sudoku_exercise_find (const SudokuPuzzle *puzzle, const guint8 *solution,
                      SudokuTechniques techniques, const SudokuWatch *watch)
{
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, solution);
  SudokuStepFlags flags = flags_for (techniques);
  g_autoptr (SudokuExercise) first = NULL;

  for (;;)
    {
      g_autoptr (SudokuStep) step = sudoku_position_next_step (position, flags, watch);

      if (step == NULL)
        return sudoku_watch_is_cancelled (watch) ? NULL : g_steal_pointer (&first);

      if (sudoku_techniques_has (techniques, step->technique))
        {
          gboolean shown = hint_would_show (position, step->technique, flags, watch);

          /* With several techniques, starting any later would skip one of them. */
          gboolean final = shown || sudoku_techniques_count (techniques) > 1;

          if (first == NULL || final)
            {
              g_clear_pointer (&first, sudoku_exercise_free);
              first = g_new0 (SudokuExercise, 1);
              first->position = sudoku_position_copy (position);
              first->step = sudoku_step_ref (step);
              memcpy (first->solution, solution, sudoku_puzzle_n_cells (puzzle));
            }
          if (final)
            return g_steal_pointer (&first);
        }
      sudoku_position_apply (position, step);
    }
}

static SudokuPuzzle *
example_puzzle (SudokuTechnique technique, const SudokuWatch *watch)
{
  SudokuRequest request = { .mix = sudoku_mix_of (sudoku_lesson_variant (technique)),
                            .techniques = sudoku_techniques_of (technique),
                            .seed = EXAMPLE_SEED };
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  if (kept_examples[technique] != NULL)
    return sudoku_code_decode (kept_examples[technique], NULL);
  if (sudoku_request_check (&request, NULL) != SUDOKU_REFUSAL_NONE
      || sudoku_generate (&request, 1, watch, &puzzle, &grade) != SUDOKU_OUTCOME_DONE)
    return NULL;
  return puzzle;
}

SudokuExercise *
sudoku_exercise_for_lesson (SudokuTechnique technique, const SudokuWatch *watch)
{
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  SudokuSolutions solutions;

  g_return_val_if_fail (sudoku_lesson_exists (technique), NULL);

  puzzle = example_puzzle (technique, watch);
  if (puzzle == NULL || sudoku_solve (puzzle, watch, &solutions) != SUDOKU_OUTCOME_DONE)
    return NULL;
  return sudoku_exercise_find (puzzle, solutions.first, sudoku_techniques_of (technique), watch);
}

SudokuExercise *
sudoku_exercise_for_rule (SudokuRule rule)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_code_decode (sudoku_rule_words (rule)->example, NULL);
  SudokuExercise *exercise = g_new0 (SudokuExercise, 1);

  exercise->position = sudoku_position_new (puzzle, NULL);
  exercise->step = sudoku_position_next_step (exercise->position, SUDOKU_STEPS_LADDER, NULL);
  return exercise;
}
