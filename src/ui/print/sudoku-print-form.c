#include "sudoku-print-form.h"

#include "sudoku-label.h"
#include "sudoku-print-chips.h"
#include "sudoku-print-contents.h"
#include "sudoku-print-layout.h"

#include <glib/gi18n.h>

typedef enum
{
  STYLE_WORKSHEETS,
  STYLE_CHILDREN,
  STYLE_LARGE,
  STYLE_FOLDED,
  STYLE_BOOK,
  N_STYLES
} Style;

/* A starting point sets choices that can all be changed afterwards. */
static const struct
{
  const char *id;
  const char *name;
  const char *summary;
  SudokuPrintOrder order;
  SudokuPageOptions options;
} styles[N_STYLES] = {
  [STYLE_WORKSHEETS] = { "worksheets",
                         N_ ("Worksheets"),
                         N_ ("Loose sheets to solve or to hand out"),
                         { 12, 0, SUDOKU_LEVEL_MEDIUM, SUDOKU_LEVEL_MEDIUM },
                         { .per_page = 4 } },
  [STYLE_CHILDREN] = { "children",
                       N_ ("For Children"),
                       N_ ("Small boards, with shapes, letters or digits"),
                       { 8, 4, SUDOKU_LEVEL_BEGINNER, SUDOKU_LEVEL_BEGINNER },
                       { .per_page = 4,
                         .symbols = SUDOKU_SYMBOLS_SHAPES,
                         .name_line = TRUE,
                         .answers = SUDOKU_ANSWERS_AT_BACK,
                         .no_codes = TRUE } },
  [STYLE_LARGE] = { "large",
                    N_ ("Large Print"),
                    N_ ("One grid a page, with heavy lines and bold digits"),
                    { 8, 0, SUDOKU_LEVEL_EASY, SUDOKU_LEVEL_EASY },
                    { .per_page = 1,
                      .large = TRUE,
                      .answers = SUDOKU_ANSWERS_AT_BACK,
                      .no_codes = TRUE,
                      .no_footer = TRUE } },
  [STYLE_FOLDED] = { "folded",
                     N_ ("Folded Booklet"),
                     N_ ("Print on both sides, turning on the short edge, and fold the pile"),
                     { 9, 0, SUDOKU_LEVEL_EASY, SUDOKU_LEVEL_HARD },
                     { .per_page = 1,
                       .fold = TRUE,
                       .cover = TRUE,
                       .answers = SUDOKU_ANSWERS_AT_BACK,
                       .no_codes = TRUE } },
  [STYLE_BOOK] = { "book",
                   N_ ("Book"),
                   N_ ("With chapters, contents and answers"),
                   { 100, 0, SUDOKU_LEVEL_EASY, SUDOKU_LEVEL_EXPERT },
                   { .per_page = 2,
                     .cover = TRUE,
                     .answers = SUDOKU_ANSWERS_AT_BACK,
                     .gutter = 8 * SUDOKU_POINTS_PER_MM,
                     .chapters = SUDOKU_CHAPTERS_BY_LEVEL,
                     .sort_by_score = TRUE,
                     .no_codes = TRUE,
                     .no_footer = TRUE } },
};

struct _SudokuPrintForm
{
  AdwBin parent_instance;

  SudokuPrintChips *starts;
  GtkLabel *summary;
  SudokuPrintContents *contents;
  SudokuPrintLayout *layout;

  GSettings *settings; /* NULL if choices are not remembered */
  Style style;
  SudokuPaper paper;   /* what is in the printer, whatever a book is made of */
  SudokuScene scene;   /* the progress on the current puzzle; its puzzle is not kept */
  gboolean was_single; /* whether the layout was set up for the current puzzle */
  gboolean adjusting;  /* choices are changing, but not by the user's hand */
};

G_DEFINE_FINAL_TYPE (SudokuPrintForm, sudoku_print_form, ADW_TYPE_BIN)

static guint changed_signal;

/* Worksheets start as they were left, but a single puzzle starts alone on its page. */
static SudokuPageOptions
starting_options (SudokuPrintForm *self, gboolean single)
{
  SudokuPageOptions options = styles[self->style].options;

  if (self->style == STYLE_WORKSHEETS && self->settings != NULL)
    {
      options.per_page = g_settings_get_int (self->settings, "print-per-page");
      options.answers = g_settings_get_boolean (self->settings, "print-answers") && !single
                            ? SUDOKU_ANSWERS_AT_BACK
                            : SUDOKU_ANSWERS_NONE;
      options.name_line = g_settings_get_boolean (self->settings, "print-name-line");
    }
  if (single)
    {
      options.per_page = 1;
      options.symbols = self->scene.symbols;
    }
  return options;
}

static void
lay_out_for_style (SudokuPrintForm *self)
{
  gboolean single = sudoku_print_contents_is_current (self->contents);
  SudokuPageOptions options = starting_options (self, single);
  SudokuPaper paper = self->paper;

  if (self->style == STYLE_BOOK && paper == SUDOKU_PAPER_A4)
    paper = SUDOKU_PAPER_A5;
  else if (self->style == STYLE_BOOK && paper == SUDOKU_PAPER_LETTER)
    paper = SUDOKU_PAPER_6X9;

  self->adjusting = TRUE;
  self->was_single = single;
  sudoku_print_layout_set (self->layout, &options, paper);
  self->adjusting = FALSE;
}

static void
on_contents_changed (SudokuPrintForm *self)
{
  gboolean single = sudoku_print_contents_is_current (self->contents);

  if (self->adjusting)
    return;
  if (single != self->was_single)
    lay_out_for_style (self);
  sudoku_print_layout_suit (self->layout, sudoku_print_contents_is_blank (self->contents), single);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_style_changed (SudokuPrintForm *self)
{
  for (Style style = 0; style < N_STYLES; style++)
    if (sudoku_print_chips_has (self->starts, (int)style))
      self->style = style;
  if (self->settings != NULL && !self->adjusting)
    g_settings_set_string (self->settings, "print-style", styles[self->style].id);
  gtk_label_set_text (self->summary, _ (styles[self->style].summary));

  self->adjusting = TRUE;
  sudoku_print_contents_set_order (self->contents, &styles[self->style].order);
  lay_out_for_style (self);
  on_contents_changed (self);
}

static void
start_from (SudokuPrintForm *self, Style style)
{
  self->adjusting = TRUE;
  sudoku_print_chips_choose (self->starts, (int)style, (int)style);
}

static void
remember_worksheets (SudokuPrintForm *self)
{
  SudokuPageOptions options = sudoku_print_layout_get_options (self->layout);
  SudokuPageOptions last = starting_options (self, FALSE);
  /* The next booklet should not come without its puzzles, so Answers Only counts as answers. */
  gboolean answers = options.answers != SUDOKU_ANSWERS_NONE;

  if (options.name_line != last.name_line)
    g_settings_set_boolean (self->settings, "print-name-line", options.name_line);
  if (!self->was_single && options.per_page != last.per_page)
    g_settings_set_int (self->settings, "print-per-page", options.per_page);
  if (!self->was_single && answers != (last.answers != SUDOKU_ANSWERS_NONE))
    g_settings_set_boolean (self->settings, "print-answers", answers);
}

static void
on_layout_changed (SudokuPrintForm *self)
{
  SudokuPaper paper = sudoku_print_layout_get_paper (self->layout);

  if (self->adjusting)
    return;
  if (self->style != STYLE_BOOK && paper != self->paper)
    {
      self->paper = paper;
      if (self->settings != NULL)
        g_settings_set_string (self->settings, "print-paper", sudoku_paper_id (paper));
    }
  if (self->style == STYLE_WORKSHEETS && self->settings != NULL)
    remember_worksheets (self);
  g_signal_emit (self, changed_signal, 0);
}

void
sudoku_print_form_set_settings (SudokuPrintForm *self, GSettings *settings)
{
  g_autofree char *paper_id = NULL;
  g_autofree char *style_id = NULL;
  Style style = STYLE_WORKSHEETS;

  g_return_if_fail (SUDOKU_IS_PRINT_FORM (self) && self->settings == NULL);
  g_return_if_fail (G_IS_SETTINGS (settings));

  self->settings = g_object_ref (settings);
  paper_id = g_settings_get_string (settings, "print-paper");
  style_id = g_settings_get_string (settings, "print-style");
  sudoku_paper_from_id (paper_id, &self->paper);
  for (Style each = 0; each < N_STYLES; each++)
    if (g_str_equal (style_id, styles[each].id))
      style = each;
  /* Who needs large print needs it always, but one puzzle is no book. */
  if (style != STYLE_LARGE && sudoku_print_contents_is_current (self->contents))
    style = STYLE_WORKSHEETS;
  start_from (self, style);
}

SudokuPrintJob *
sudoku_print_form_create_job (SudokuPrintForm *self, GError **error)
{
  SudokuPageOptions options;
  SudokuBooklet *booklet;

  g_return_val_if_fail (SUDOKU_IS_PRINT_FORM (self), NULL);

  options = sudoku_print_layout_get_options (self->layout);
  options.letters = self->scene.letters;
  options.show_progress = sudoku_print_contents_wants_progress (self->contents);
  options.progress = self->scene;
  booklet = sudoku_print_contents_get_booklet (self->contents, options.sort_by_score, error);
  if (booklet == NULL || !sudoku_pages_check (booklet, &options, error))
    return NULL;
  return sudoku_print_job_new (booklet, &options);
}

static gboolean
has_progress (const SudokuScene *scene)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    if (scene->values[cell] != scene->puzzle->givens[cell] || scene->corner_notes[cell] != 0
        || scene->centre_notes[cell] != 0 || scene->colours[cell] != 0)
      return TRUE;
  return FALSE;
}

void
sudoku_print_form_set_current (SudokuPrintForm *self, const SudokuScene *scene)
{
  g_return_if_fail (SUDOKU_IS_PRINT_FORM (self) && scene != NULL);

  self->scene = *scene;
  self->scene.puzzle = NULL;
  sudoku_print_contents_offer_current (self->contents, scene->puzzle, has_progress (scene));
}

void
sudoku_print_form_set_collection (SudokuPrintForm *self, const char *name,
                                  const SudokuPuzzle *const *puzzles, int count)
{
  g_autofree char *title = sudoku_clean_label (name);

  g_return_if_fail (SUDOKU_IS_PRINT_FORM (self));

  sudoku_print_layout_set_title (self->layout, title != NULL ? title : "");
  sudoku_print_contents_offer_collection (self->contents, puzzles, count);
}

static void
sudoku_print_form_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_PRINT_FORM (object)->settings);
  G_OBJECT_CLASS (sudoku_print_form_parent_class)->finalize (object);
}

static void
sudoku_print_form_class_init (SudokuPrintFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_print_form_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SUDOKU_TYPE_PRINT_CHIPS);
  g_type_ensure (SUDOKU_TYPE_PRINT_CONTENTS);
  g_type_ensure (SUDOKU_TYPE_PRINT_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-print-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, starts);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, summary);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, contents);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, layout);
  gtk_widget_class_bind_template_callback (widget_class, on_style_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_contents_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_changed);
}

static void
sudoku_print_form_init (SudokuPrintForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Style style = 0; style < N_STYLES; style++)
    sudoku_print_chips_add (self->starts, _ (styles[style].name), TRUE);
  self->paper = sudoku_paper_for_locale ();
  start_from (self, STYLE_WORKSHEETS);
}
