#include "sudoku-print-contents.h"

#include "sudoku-names.h"
#include "sudoku-print-chips.h"
#include "sudoku-tasks.h"

#include <glib/gi18n.h>

/* Seeds that are easy to copy from a footer. */
#define SEED_LIMIT 100000000
#define USUAL_DAYS 7
#define N_PRINTED_LEVELS (SUDOKU_LEVEL_MASTER + 1)
/* The chip after the levels. */
#define ANY_LEVEL N_PRINTED_LEVELS

/* As bits. The list has the first three in this order, and may have one of the others. */
typedef enum
{
  FRESH = 1 << 0,
  BLANK = 1 << 1,
  DAILIES = 1 << 2,
  CURRENT = 1 << 3,
  COLLECTION = 1 << 4,
} Source;

#define OFFER_INDEX 3

struct _SudokuPrintContents
{
  AdwBin parent_instance;

  AdwComboRow *source;
  GtkSwitch *progress;
  GtkSwitch *walkthrough;
  GtkEditable *chosen;
  GtkMenuButton *first_day;
  GtkCalendar *calendar;
  GtkSpinButton *days;
  GtkSpinButton *count;
  AdwExpanderRow *variants_row;
  SudokuPrintChips *variants;
  GtkSwitch *mix;
  AdwExpanderRow *levels_row;
  SudokuPrintChips *levels;
  AdwComboRow *size;
  GtkEditable *givens;
  GtkEditable *seed;

  Source offered;
  GPtrArray *puzzles;     /* those offered; NULL for one that could not be read */
  SudokuBooklet *booklet; /* NULL after a choice that changes the puzzles */
  gboolean has_scores;
  gboolean had_givens;
};

G_DEFINE_FINAL_TYPE (SudokuPrintContents, sudoku_print_contents, ADW_TYPE_BIN)

static guint changed_signal;

static Source
get_source (SudokuPrintContents *self)
{
  guint index = adw_combo_row_get_selected (self->source);

  return index < OFFER_INDEX ? (Source)(1U << index) : self->offered;
}

gboolean
sudoku_print_contents_is_current (SudokuPrintContents *self)
{
  return get_source (self) == CURRENT;
}

gboolean
sudoku_print_contents_is_blank (SudokuPrintContents *self)
{
  return get_source (self) == BLANK;
}

gboolean
sudoku_print_contents_wants_progress (SudokuPrintContents *self)
{
  return get_source (self) == CURRENT && gtk_switch_get_active (self->progress);
}

static gboolean
is_mixed (SudokuPrintContents *self)
{
  return get_source (self) != DAILIES && gtk_switch_get_active (self->mix);
}

/* The list has the usual size, and then all sizes in rising order. */
static int
size_at (guint index)
{
  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    if (--index == 0)
      return size;
  return 0;
}

static SudokuDay
get_first_day (SudokuPrintContents *self)
{
  g_autoptr (GDateTime) date = gtk_calendar_get_date (self->calendar);

  return sudoku_day_of (date);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);
  return FALSE;
}

static char *
get_trimmed (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

/* "7", or "3-9" with any dash. */
static gboolean
parse_range (const char *text, guint64 limit, int *first, int *last)
{
  g_auto (GStrv) ends = g_regex_split_simple ("\\p{Pd}", text, 0, 0);
  guint n_ends = g_strv_length (ends);
  guint64 numbers[2];

  if (n_ends < 1 || n_ends > 2
      || !g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 0, limit, &numbers[0], NULL)
      || !g_ascii_string_to_unsigned (g_strstrip (ends[n_ends - 1]), 10, numbers[0], limit,
                                      &numbers[1], NULL))
    return FALSE;
  *first = (int)numbers[0];
  *last = (int)numbers[1];
  return TRUE;
}

static gboolean
read_mixes (SudokuPrintContents *self, SudokuSeries *series, GError **error)
{
  int size = get_source (self) == DAILIES ? 0 : size_at (adw_combo_row_get_selected (self->size));
  SudokuVariants parts = SUDOKU_NO_VARIANTS;

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (sudoku_print_chips_has (self->variants, (int)variant))
      sudoku_variants_add (&parts, variant);

  if (!is_mixed (self) || sudoku_variants_count (parts) == 1)
    {
      SUDOKU_FOR_EACH_VARIANT (variant, parts)
        sudoku_series_add_mix (series, sudoku_mix_make (sudoku_variants_of (variant), size));
      return TRUE;
    }
  /* Every puzzle has the rules of a Classic. */
  sudoku_variants_remove (&parts, SUDOKU_VARIANT_CLASSIC);
  if (!sudoku_variants_within (parts, sudoku_mixable_variants ()))
    return refuse (error, _ ("Only variants that have a rule can be mixed. For a smaller or larger "
                             "board, choose a size."));
  return sudoku_series_add_mix (series, sudoku_mix_make (parts, size));
}

static void
read_levels (SudokuPrintContents *self, SudokuSeries *series)
{
  for (int level = 0; level < N_PRINTED_LEVELS; level++)
    if (sudoku_print_chips_has (self->levels, level))
      series->levels |= 1U << level;
  if (series->levels != 0)
    return;
  series->levels = get_source (self) == DAILIES ? SUDOKU_ALL_LEVELS : 1U << SUDOKU_LEVEL_BEGINNER;
  series->request.aim = series->request.givens.counted ? SUDOKU_AIM_ON_LADDER : SUDOKU_AIM_ANYWHERE;
}

static gboolean
check_series (const SudokuSeries *series, GError **error)
{
  SudokuRequest request = series->request;

  for (int turn = 0; turn < series->n_mixes; turn++)
    SUDOKU_FOR_EACH_BIT (level, series->levels)
      {
        g_autofree char *refusal = NULL;

        request.mix = series->mixes[turn];
        request.level = level;
        refusal = sudoku_refusal_text (&request);
        if (refusal != NULL)
          return refuse (error, refusal);
      }
  return TRUE;
}

static gboolean
read_fresh (SudokuPrintContents *self, SudokuSeries *series, GError **error)
{
  g_autofree char *seed = get_trimmed (self->seed);
  g_autofree char *givens = get_trimmed (self->givens);
  SudokuGivensRange *range = &series->request.givens;

  series->count = (guint64)gtk_spin_button_get_value_as_int (self->count);
  if (!g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &series->request.seed, NULL))
    return refuse (error, _ ("The seed must be a whole number."));
  range->counted = *givens != '\0';
  if (range->counted && !parse_range (givens, SUDOKU_MAX_CELLS, &range->fewest, &range->most))
    return refuse (error, _ ("The givens must be a number or a range, such as 30 or 24-28."));
  read_levels (self, series);
  sudoku_series_fit_symmetry (series);
  return check_series (series, error);
}

static SudokuBooklet *
create_dailies (SudokuPrintContents *self, SudokuSeries *series, SudokuBookletFlags flags,
                GError **error)
{
  int n_days = gtk_spin_button_get_value_as_int (self->days);

  read_levels (self, series);
  if (n_days * series->n_mixes * sudoku_count_bits (series->levels) <= SUDOKU_BOOKLET_MAX_FRESH)
    return sudoku_booklet_new_dailies (series, get_first_day (self), n_days, flags);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("At most %d daily puzzles can be printed at a time. Choose fewer days, variants "
                  "or levels."),
               SUDOKU_BOOKLET_MAX_FRESH);
  return NULL;
}

static gboolean
add_chosen_range (SudokuPrintContents *self, const char *range, GPtrArray *chosen, GError **error)
{
  int first;
  int last;

  if (!parse_range (range, self->puzzles->len, &first, &last) || first < 1)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("Choose puzzles by their numbers from 1 to %u, as in “1-3, 5”."),
                   self->puzzles->len);
      return FALSE;
    }
  for (int i = first - 1; i < last && chosen->len <= SUDOKU_BOOKLET_MAX_GIVEN; i++)
    if (self->puzzles->pdata[i] != NULL)
      g_ptr_array_add (chosen, self->puzzles->pdata[i]);
  return TRUE;
}

static SudokuBooklet *
create_chosen (SudokuPrintContents *self, SudokuBookletFlags flags, GError **error)
{
  g_auto (GStrv) ranges = g_strsplit_set (gtk_editable_get_text (self->chosen), ",;", -1);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (int i = 0; ranges[i] != NULL; i++)
    if (*g_strstrip (ranges[i]) != '\0' && !add_chosen_range (self, ranges[i], chosen, error))
      return NULL;
  if (chosen->len > 0 && chosen->len <= SUDOKU_BOOKLET_MAX_GIVEN)
    return sudoku_booklet_new_given ((const SudokuPuzzle *const *)chosen->pdata, (int)chosen->len,
                                     flags);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("Choose from 1 to %d puzzles that could be read."), SUDOKU_BOOKLET_MAX_GIVEN);
  return NULL;
}

static SudokuBooklet *
create_booklet (SudokuPrintContents *self, SudokuBookletFlags flags, GError **error)
{
  SudokuSeries series = { .request.symmetry = SUDOKU_SYMMETRY_ROTATIONAL };
  Source source = get_source (self);

  if (source == CURRENT && gtk_switch_get_active (self->walkthrough))
    flags |= SUDOKU_BOOKLET_STEPS;
  if (source == CURRENT || source == COLLECTION)
    return create_chosen (self, flags, error);
  if (!read_mixes (self, &series, error))
    return NULL;
  if (source == DAILIES)
    return create_dailies (self, &series, flags, error);
  if (source == FRESH)
    return read_fresh (self, &series, error) ? sudoku_booklet_new_fresh (&series, flags) : NULL;

  series.levels = 1U << SUDOKU_LEVEL_BEGINNER;
  if (!check_series (&series, error))
    return NULL;
  return sudoku_booklet_new_blank (&series, gtk_spin_button_get_value_as_int (self->count));
}

SudokuBooklet *
sudoku_print_contents_get_booklet (SudokuPrintContents *self, gboolean with_scores, GError **error)
{
  if (self->booklet != NULL && (self->has_scores || !with_scores))
    return self->booklet;

  /* The generator works the score out anyway. */
  self->has_scores = with_scores || (get_source (self) & (FRESH | DAILIES)) != 0;
  g_clear_pointer (&self->booklet, sudoku_booklet_unref);
  self->booklet = create_booklet (
      self, self->has_scores ? SUDOKU_BOOKLET_SCORES : SUDOKU_BOOKLET_PLAIN, error);
  return self->booklet;
}

static void
show_row (SudokuPrintContents *self, gpointer control, guint sources)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW),
                          (get_source (self) & sources) != 0);
}

static void
summarize (AdwExpanderRow *row, SudokuPrintChips *chips, const char *separator)
{
  g_autofree char *text = sudoku_print_chips_describe (chips, separator);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_expander_row_set_subtitle (row, markup);
}

static void
on_changed (SudokuPrintContents *self)
{
  g_autoptr (GDateTime) date = gtk_calendar_get_date (self->calendar);
  g_autofree char *day = g_date_time_format (date, "%x");

  show_row (self, self->progress, CURRENT);
  show_row (self, self->walkthrough, CURRENT);
  show_row (self, self->chosen, COLLECTION);
  show_row (self, self->first_day, DAILIES);
  show_row (self, self->days, DAILIES);
  show_row (self, self->count, FRESH | BLANK);
  show_row (self, self->variants_row, FRESH | BLANK | DAILIES);
  show_row (self, self->mix, FRESH | BLANK);
  show_row (self, self->levels_row, FRESH | DAILIES);
  show_row (self, self->size, FRESH | BLANK);
  show_row (self, self->givens, FRESH);
  show_row (self, self->seed, FRESH);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->levels_row),
                                 get_source (self) == FRESH ? _ ("_Levels and Seed")
                                                            : _ ("_Levels"));
  gtk_menu_button_set_label (self->first_day, day);
  summarize (self->variants_row, self->variants, is_mixed (self) ? " + " : ", ");
  summarize (self->levels_row, self->levels, ", ");

  g_clear_pointer (&self->booklet, sudoku_booklet_unref);
  g_signal_emit (self, changed_signal, 0);
}

/* Few levels suit any one number of givens, so ordering by givens starts with none. */
static void
on_givens_changed (SudokuPrintContents *self)
{
  gboolean had_givens = self->had_givens;

  self->had_givens = *gtk_editable_get_text (self->givens) != '\0';
  if (self->had_givens && !had_givens)
    sudoku_print_chips_choose (self->levels, ANY_LEVEL, ANY_LEVEL);
  else
    on_changed (self);
}

static void
on_shuffle (SudokuPrintContents *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sudoku_fresh_seed () % SEED_LIMIT);

  gtk_editable_set_text (self->seed, seed);
}

static void
choose_size (SudokuPrintContents *self, int size)
{
  adw_combo_row_set_selected (self->size,
                              (guint)sudoku_count_bits (SUDOKU_MIX_SIZES & ((2U << size) - 1)));
}

void
sudoku_print_contents_set_order (SudokuPrintContents *self, const SudokuPrintOrder *order)
{
  gtk_spin_button_set_value (self->count, order->count);
  choose_size (self, order->size);
  gtk_editable_set_text (self->givens, "");
  sudoku_print_chips_choose (self->levels, (int)order->easiest, (int)order->hardest);
}

static void
offer (SudokuPrintContents *self, Source source, const char *name,
       const SudokuPuzzle *const *puzzles, int count)
{
  g_autofree char *all = count > 1 ? g_strdup_printf ("1-%d", count) : g_strdup ("1");

  g_return_if_fail (self->puzzles->len == 0 && count > 0);

  self->offered = source;
  for (int i = 0; i < count; i++)
    g_ptr_array_add (self->puzzles, puzzles[i] != NULL ? sudoku_puzzle_copy (puzzles[i]) : NULL);
  gtk_editable_set_text (self->chosen, all);
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->source)), name);
  adw_combo_row_set_selected (self->source, OFFER_INDEX);
}

void
sudoku_print_contents_offer_current (SudokuPrintContents *self, const SudokuPuzzle *puzzle,
                                     gboolean has_progress)
{
  SudokuVariant variant = sudoku_puzzle_variant (puzzle);

  gtk_widget_set_sensitive (
      gtk_widget_get_ancestor (GTK_WIDGET (self->progress), GTK_TYPE_LIST_BOX_ROW), has_progress);
  if (variant < SUDOKU_N_VARIANTS)
    sudoku_print_chips_choose (self->variants, (int)variant, (int)variant);
  offer (self, CURRENT, _ ("This Puzzle"), &puzzle, 1);
}

void
sudoku_print_contents_offer_collection (SudokuPrintContents *self,
                                        const SudokuPuzzle *const *puzzles, int count)
{
  offer (self, COLLECTION, _ ("This Collection"), puzzles, count);
}

static void
free_puzzle (gpointer puzzle)
{
  if (puzzle != NULL)
    sudoku_puzzle_free (puzzle);
}

static void
sudoku_print_contents_finalize (GObject *object)
{
  SudokuPrintContents *self = SUDOKU_PRINT_CONTENTS (object);

  g_clear_pointer (&self->booklet, sudoku_booklet_unref);
  g_ptr_array_unref (self->puzzles);
  G_OBJECT_CLASS (sudoku_print_contents_parent_class)->finalize (object);
}

static void
sudoku_print_contents_class_init (SudokuPrintContentsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_print_contents_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SUDOKU_TYPE_PRINT_CHIPS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-print-contents.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, source);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, progress);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, walkthrough);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, chosen);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, first_day);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, calendar);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, days);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, count);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, variants_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, variants);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, mix);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, levels_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, levels);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, size);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, givens);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintContents, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_givens_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shuffle);
}

static void
sudoku_print_contents_init (SudokuPrintContents *self)
{
  self->puzzles = g_ptr_array_new_with_free_func (free_puzzle);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    sudoku_print_chips_add (self->variants, sudoku_variant_name (variant), FALSE);
  for (int level = 0; level < N_PRINTED_LEVELS; level++)
    sudoku_print_chips_add (self->levels, sudoku_level_name (level), FALSE);
  sudoku_print_chips_add (self->levels, _ ("Any Level"), TRUE);
  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    {
      g_autofree char *name = g_strdup_printf ("%d×%d", size, size);

      gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->size)), name);
    }
  gtk_spin_button_set_range (self->count, 1, SUDOKU_BOOKLET_MAX_FRESH);
  gtk_spin_button_set_range (self->days, 1, SUDOKU_BOOKLET_MAX_FRESH);
  gtk_spin_button_set_value (self->days, USUAL_DAYS);
  sudoku_print_chips_choose (self->variants, SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_CLASSIC);
  on_shuffle (self);
}
