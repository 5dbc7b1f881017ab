#include "sudoku-result-panel.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"
#include "sudoku-style.h"
#include "sudoku-tasks.h"
#include "sudoku-tiles.h"

struct _SudokuResultPanel
{
  GtkBox parent_instance;

  GCancellable *grading;
  GtkWidget *trophy;
  GtkLabel *heading;
  GtkLabel *record;
  GtkLabel *comparison;
  GtkLabel *techniques;
  GtkLabel *next;
};

G_DEFINE_FINAL_TYPE (SudokuResultPanel, sudoku_result_panel, GTK_TYPE_BOX)

typedef char *(*DurationFunc) (gint64 seconds);

static char *
describe_time (SudokuGame *game, DurationFunc word_duration)
{
  g_autofree char *time = word_duration (sudoku_game_get_seconds (game));

  /* Translators: %s is a time, as "4:07" or as "4 minutes and 7 seconds". */
  return g_strdup_printf (_ ("Solved in %s!"), time);
}

/* Returns NULL for a game that may set a best time. */
static const char *
describe_aids (SudokuAids aids)
{
  if (aids & (SUDOKU_AID_HINT | SUDOKU_AID_REVEAL))
    return _ ("A game with help sets no best time.");
  if (aids & SUDOKU_AID_HEAD_START)
    return _ ("A game with a head start sets no best time.");
  if (aids & SUDOKU_AID_REPLAY)
    return _ ("A puzzle that you have seen solved sets no best time.");
  return NULL;
}

static char *
describe_record (SudokuGame *game, SudokuRecords *records, DurationFunc word_duration)
{
  const char *aids = describe_aids (sudoku_game_get_aids (game));
  guint seconds = sudoku_records_get_best_time (records, sudoku_game_get_variant (game),
                                                sudoku_game_get_level (game));
  g_autofree char *time = word_duration (seconds);
  g_autofree char *best = g_strdup_printf (_ ("Best time: %s"), time);

  if (sudoku_records_is_new_best (records, game))
    return g_strdup_printf (_ ("New best time: %s"), time);
  if (seconds == 0 || !sudoku_records_count_game (game))
    return g_strdup (aids != NULL ? aids : "");
  return g_strjoin ("\n", best, aids, NULL);
}

static int
compare_seconds (const void *a, const void *b)
{
  return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

/* The median of the recent games before the latest, of those without help if there are any. */
static guint
find_usual_time (const SudokuStatistics *statistics)
{
  guint times[SUDOKU_RECENT_TIMES];
  guint count = 0;

  for (int aided = FALSE; aided <= TRUE && count == 0; aided++)
    for (guint i = 0; i + 1 < statistics->n_recent; i++)
      if (statistics->recent[i].aided == aided)
        times[count++] = statistics->recent[i].seconds;
  qsort (times, count, sizeof *times, compare_seconds);
  return count > 0 ? (times[(count - 1) / 2] + times[count / 2]) / 2 : 0;
}

static char *
describe_comparison (SudokuGame *game, SudokuRecords *records, DurationFunc word_duration)
{
  SudokuStatistics statistics = sudoku_records_get_statistics (
      records, sudoku_game_get_variant (game), sudoku_game_get_level (game));
  gint64 usual = find_usual_time (&statistics);
  gint64 gain = usual - sudoku_game_get_seconds (game);
  g_autofree char *usual_words = word_duration (usual);
  g_autofree char *gain_words = word_duration (ABS (gain));

  if (!sudoku_records_count_game (game) || (sudoku_game_get_aids (game) & SUDOKU_AID_HEAD_START))
    return g_strdup ("");
  if (usual == 0)
    return g_strdup (statistics.solved == 1 ? _ ("Your first win at this level.") : "");
  if (gain == 0)
    return g_strdup (_ ("Exactly your usual time."));
  /* Translators: in these two, each %s is a time, as "4:07" or as "4 minutes and 7 seconds". */
  return g_strdup_printf (gain > 0 ? _ ("%s faster than your usual %s.")
                                   : _ ("%s slower than your usual %s."),
                          gain_words, usual_words);
}

/* What the action win.next-puzzle will deal. */
static char *
describe_next (SudokuGame *game)
{
  SudokuRequest request = { .level = MIN (sudoku_game_get_level (game), SUDOKU_LEVEL_MASTER) };
  g_autofree char *refusal = NULL;
  g_autofree char *kind = NULL;

  if (sudoku_techniques_any (sudoku_game_get_practice (game)))
    return g_strdup (_ ("Next Exercise"));
  if (!sudoku_mix_like (sudoku_game_get_puzzle (game), &request.mix))
    return g_strdup (_ ("Next Puzzle"));
  refusal = sudoku_refusal_text (&request);
  if (refusal != NULL)
    return g_strdup (_ ("Next Puzzle"));
  kind = sudoku_mix_name (request.mix);
  /* Translators: as in "Next Puzzle: Killer, Hard". */
  return g_strdup_printf (_ ("Next Puzzle: %s, %s"), kind, sudoku_level_name (request.level));
}

static void
on_graded (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuResultPanel *self = data;
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_grade_finish (result, &grade, NULL);
  g_autofree char *names = NULL;
  g_autofree char *text = NULL;
  SudokuTechniques used = SUDOKU_NO_TECHNIQUES;

  if (puzzle == NULL)
    return;

  for (int technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (grade.technique_counts[technique] > 0)
      sudoku_techniques_add (&used, technique);
  if (!sudoku_techniques_any (used))
    return;

  names = sudoku_techniques_name (used);
  /* Translators: %s is a list of techniques, such as "Naked Pair and X-Wing". */
  text = g_strdup_printf (_ ("This puzzle needed: %s."), names);
  gtk_label_set_label (self->techniques, text);
}

static void
cancel_grading (SudokuResultPanel *self)
{
  g_cancellable_cancel (self->grading);
  g_clear_object (&self->grading);
}

static void
sudoku_result_panel_dispose (GObject *object)
{
  cancel_grading (SUDOKU_RESULT_PANEL (object));

  G_OBJECT_CLASS (sudoku_result_panel_parent_class)->dispose (object);
}

static void
sudoku_result_panel_class_init (SudokuResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_result_panel_dispose;

  g_type_ensure (SUDOKU_TYPE_TILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-result-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuResultPanel, trophy);
  gtk_widget_class_bind_template_child (widget_class, SudokuResultPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuResultPanel, record);
  gtk_widget_class_bind_template_child (widget_class, SudokuResultPanel, comparison);
  gtk_widget_class_bind_template_child (widget_class, SudokuResultPanel, next);
  gtk_widget_class_bind_template_child (widget_class, SudokuResultPanel, techniques);
}

static void
sudoku_result_panel_init (SudokuResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sudoku_result_panel_new (void)
{
  return g_object_new (SUDOKU_TYPE_RESULT_PANEL, NULL);
}

static void
announce (SudokuResultPanel *self, SudokuGame *game, SudokuRecords *records)
{
  g_autofree char *heading = describe_time (game, sudoku_duration_words);
  g_autofree char *record = describe_record (game, records, sudoku_duration_words);
  g_autofree char *comparison = describe_comparison (game, records, sudoku_duration_words);
  g_autofree char *speech = g_strjoin (" ", heading, comparison, record, NULL);

  sudoku_announce (GTK_WIDGET (self), speech);
}

void
sudoku_result_panel_show (SudokuResultPanel *self, SudokuGame *game, SudokuRecords *records)
{
  g_autofree char *heading = describe_time (game, sudoku_duration_clock);
  g_autofree char *record = describe_record (game, records, sudoku_duration_clock);
  g_autofree char *comparison = describe_comparison (game, records, sudoku_duration_clock);
  g_autofree char *next = describe_next (game);

  g_return_if_fail (SUDOKU_IS_RESULT_PANEL (self));

  gtk_label_set_label (self->heading, heading);
  gtk_label_set_label (self->record, record);
  gtk_widget_set_visible (GTK_WIDGET (self->record), *record != '\0');
  gtk_label_set_label (self->comparison, comparison);
  gtk_widget_set_visible (GTK_WIDGET (self->comparison), *comparison != '\0');
  gtk_label_set_label (self->next, next);
  gtk_label_set_label (self->techniques, NULL);
  announce (self, game, records);

  cancel_grading (self);
  self->grading = g_cancellable_new ();
  sudoku_grade_async (sudoku_game_get_puzzle (game), SUDOKU_GRADE_FULL, self->grading, NULL,
                      on_graded, self);
}

void
sudoku_result_panel_set_compact (SudokuResultPanel *self, gboolean compact)
{
  g_return_if_fail (SUDOKU_IS_RESULT_PANEL (self));

  gtk_widget_set_visible (self->trophy, !compact);
  sudoku_set_css_class (GTK_WIDGET (self->heading), "title-1", !compact);
  sudoku_set_css_class (GTK_WIDGET (self->heading), "title-3", compact);
}
