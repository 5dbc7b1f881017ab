#include "sudoku-learn-page.h"

#include "sudoku-game.h"
#include "sudoku-lesson-view.h"
#include "sudoku-lessons.h"
#include "sudoku-mix-view.h"
#include "sudoku-names.h"
#include "sudoku-progress-view.h"
#include "sudoku-technique-tags.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _SudokuLearnPage
{
  GtkWidget parent_instance;

  AdwLeaflet *leaflet;
  GtkToggleButton *techniques_button;
  GtkToggleButton *rules_button;
  GtkListBox *list;
  GtkStack *content;
  SudokuProgressView *progress_view;
  SudokuLessonView *lesson_view;
  SudokuMixView *mix_view;

  GtkListBoxRow *lesson_rows[SUDOKU_N_TECHNIQUES];
  GtkListBoxRow *rule_rows[SUDOKU_N_RULES];
  GtkWidget *ticks[SUDOKU_N_TECHNIQUES]; /* in those rows, shown once mastered */
  GtkListBoxRow *guide_row;
  GtkListBoxRow *progress_row;
  GtkListBoxRow *mix_row;
  GtkListBoxRow *open_row;
};

G_DEFINE_FINAL_TYPE (SudokuLearnPage, sudoku_learn_page, GTK_TYPE_WIDGET)

static guint play_signal;

/* A list that fills the window has no page beside it to mark. */
static void
update_selection (SudokuLearnPage *self)
{
  gboolean folded = adw_leaflet_get_folded (self->leaflet);

  gtk_list_box_set_selection_mode (self->list, folded ? GTK_SELECTION_NONE : GTK_SELECTION_SINGLE);
  gtk_list_box_select_row (self->list, folded ? NULL : self->open_row);
}

/* Returns SUDOKU_N_RULES for any other row. */
static SudokuRule
rule_of_row (SudokuLearnPage *self, GtkListBoxRow *row)
{
  SudokuRule rule = 0;

  while (rule < SUDOKU_N_RULES && self->rule_rows[rule] != row)
    rule++;
  return rule;
}

static void
filter_list (SudokuLearnPage *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row),
                            (rule_of_row (self, row) < SUDOKU_N_RULES)
                                == gtk_toggle_button_get_active (self->rules_button));
  gtk_adjustment_set_value (gtk_list_box_get_adjustment (self->list), 0);
}

/* Returns what takes the focus in the view for @row. */
static GtkWidget *
prepare_view (SudokuLearnPage *self, GtkListBoxRow *row)
{
  if (row == self->progress_row)
    {
      gtk_stack_set_visible_child (self->content, GTK_WIDGET (self->progress_view));
      return GTK_WIDGET (self->progress_view);
    }
  if (row == self->mix_row)
    {
      gtk_stack_set_visible_child (self->content, GTK_WIDGET (self->mix_view));
      return GTK_WIDGET (sudoku_mix_view_get_practice (self->mix_view));
    }

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (self->lesson_rows[technique] == row && row != self->open_row)
      sudoku_lesson_view_set_technique (self->lesson_view, technique);
  if (rule_of_row (self, row) < SUDOKU_N_RULES)
    sudoku_lesson_view_set_rule (self->lesson_view, rule_of_row (self, row));
  gtk_stack_set_visible_child (self->content, GTK_WIDGET (self->lesson_view));
  return GTK_WIDGET (sudoku_lesson_view_get_practice (self->lesson_view));
}

static void
open_row (SudokuLearnPage *self, GtkListBoxRow *row)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  GtkWidget *view;

  if (row == self->guide_row)
    {
      update_selection (self);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.guide", "s", "basics");
      return;
    }

  /* The leaflet would hand the focus to the first control, and so scroll past the lesson. */
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  view = prepare_view (self, row);
  gtk_toggle_button_set_active (rule_of_row (self, row) < SUDOKU_N_RULES ? self->rules_button
                                                                         : self->techniques_button,
                                TRUE);
  self->open_row = row;
  update_selection (self);
  adw_leaflet_set_visible_child (self->leaflet, GTK_WIDGET (self->content));
  if (had_focus)
    gtk_widget_grab_focus (adw_leaflet_get_folded (self->leaflet) ? view : GTK_WIDGET (row));
}

static GtkListBoxRow *
add_row (SudokuLearnPage *self, const char *name, GtkWidget *suffix)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "max-width-chars", 20, NULL));
  if (suffix != NULL)
    gtk_box_append (GTK_BOX (box), suffix);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_append (self->list, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
add_lessons (SudokuLearnPage *self, const char *heading, SudokuTechniques techniques)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_techniques_has (techniques, technique))
      {
        GtkWidget *tags = sudoku_technique_tags_new (technique);

        self->ticks[technique] = gtk_image_new_from_icon_name ("object-select-symbolic");
        gtk_widget_add_css_class (self->ticks[technique], "success");
        gtk_widget_set_tooltip_text (self->ticks[technique], C_ ("a technique", "Mastered"));
        gtk_box_append (GTK_BOX (tags), self->ticks[technique]);
        self->lesson_rows[technique] = add_row (self, sudoku_technique_name (technique), tags);
        g_object_set_data (G_OBJECT (self->lesson_rows[technique]), "heading",
                           (gpointer)g_steal_pointer (&heading));
      }
}

static void
add_rules (SudokuLearnPage *self, const char *heading, SudokuRules rules)
{
  SUDOKU_FOR_EACH_RULE (rule, rules)
    {
      self->rule_rows[rule] = add_row (self, sudoku_rule_name (rule), NULL);
      g_object_set_data (G_OBJECT (self->rule_rows[rule]), "heading",
                         (gpointer)g_steal_pointer (&heading));
    }
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  static const char *const classes[] = { "heading", "dim-label", "level-heading", NULL };
  const char *heading = g_object_get_data (G_OBJECT (row), "heading");

  if (heading != NULL && gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0,
                                                    "css-classes", classes, NULL));
}

static void
fill_list (SudokuLearnPage *self)
{
  SudokuTechniques by_level[SUDOKU_LEVEL_EXTREME + 1] = { 0 };
  SudokuTechniques shortcuts = SUDOKU_NO_TECHNIQUES;
  SudokuTechniques plain = sudoku_main_path ();

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_technique_assumes_uniqueness (technique))
      sudoku_techniques_add (&shortcuts, technique);
    else if (sudoku_lesson_exists (technique))
      sudoku_techniques_add (&by_level[sudoku_technique_level (technique)], technique);

  self->guide_row = add_row (self, _ ("Your First Puzzle"), NULL);
  self->progress_row = add_row (self, _ ("Drills"), NULL);
  self->mix_row = add_row (self, _ ("Practise Several"), NULL);
  for (SudokuLevel level = 0; level <= SUDOKU_LEVEL_EXTREME; level++)
    {
      add_lessons (self, sudoku_level_name (level), sudoku_techniques_and (by_level[level], plain));
      add_lessons (self, NULL, sudoku_techniques_minus (by_level[level], plain));
    }
  add_lessons (self, _ ("Optional Shortcuts"), shortcuts);

  add_rules (self, sudoku_family_name (SUDOKU_FAMILY_LINES),
             sudoku_rules_of_shape (SUDOKU_SHAPE_LINE));
  add_rules (self, sudoku_family_name (SUDOKU_FAMILY_MARKS),
             sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE)
                 | sudoku_rules_of_shape (SUDOKU_SHAPE_CORNER));
  add_rules (self, _ ("Cells and Areas"), sudoku_rules_of_shape (SUDOKU_SHAPE_CELLS));
  add_rules (self, _ ("Outside the Board"), sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE));
  add_rules (self, _ ("The Whole Board"), sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH));
  gtk_list_box_set_header_func (self->list, update_heading, NULL, NULL);
  filter_list (self);
}

static void
show_progress (SudokuLearnPage *self, SudokuDrillLog *log)
{
  const SudokuMastery *mastery = sudoku_drill_log_get_mastery (log);
  SudokuTechniques mastered = sudoku_mastery_get_mastered (mastery);

  sudoku_progress_view_show (self->progress_view, mastery);
  for (SudokuTechnique technique = 0; technique < SUDOKU_TECHNIQUE_REVEAL; technique++)
    {
      gboolean known = sudoku_techniques_has (mastered, technique);

      gtk_widget_set_visible (self->ticks[technique], known);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->lesson_rows[technique]),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      known ? C_ ("a technique", "Mastered") : "", -1);
    }
}

static void
pass_on_game (SudokuLearnPage *self, SudokuGame *game)
{
  g_signal_emit (self, play_signal, 0, game);
}

static void
sudoku_learn_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SUDOKU_TYPE_LEARN_PAGE);

  G_OBJECT_CLASS (sudoku_learn_page_parent_class)->dispose (object);
}

static void
sudoku_learn_page_class_init (SudokuLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_learn_page_dispose;

  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, SUDOKU_TYPE_GAME);

  g_type_ensure (SUDOKU_TYPE_LESSON_VIEW);
  g_type_ensure (SUDOKU_TYPE_MIX_VIEW);
  g_type_ensure (SUDOKU_TYPE_PROGRESS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, leaflet);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, techniques_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, list);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, content);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, progress_view);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, lesson_view);
  gtk_widget_class_bind_template_child (widget_class, SudokuLearnPage, mix_view);
  gtk_widget_class_bind_template_callback (widget_class, filter_list);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, update_selection);
}

static void
sudoku_learn_page_init (SudokuLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_list (self);
  self->open_row = self->progress_row;
  update_selection (self);

  g_signal_connect_swapped (sudoku_lesson_view_get_practice (self->lesson_view), "play",
                            G_CALLBACK (pass_on_game), self);
  g_signal_connect_swapped (sudoku_mix_view_get_practice (self->mix_view), "play",
                            G_CALLBACK (pass_on_game), self);
}

GtkWidget *
sudoku_learn_page_new (GSettings *settings, SudokuDrillLog *log)
{
  SudokuLearnPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings) && SUDOKU_IS_DRILL_LOG (log), NULL);

  self = g_object_new (SUDOKU_TYPE_LEARN_PAGE, NULL);
  sudoku_lesson_view_set_settings (self->lesson_view, settings);
  sudoku_practice_box_set_settings (sudoku_mix_view_get_practice (self->mix_view), settings);
  g_signal_connect_object (log, "changed", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  show_progress (self, log);
  return GTK_WIDGET (self);
}

/* The row has a place only once the list has been laid out. */
static gboolean
scroll_to_open_row (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  SudokuLearnPage *self = data;
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self->open_row), list, &bounds)
      || gtk_widget_get_height (GTK_WIDGET (self->open_row)) <= 0)
    return gtk_widget_get_mapped (list);
  gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->list), (double)bounds.origin.y,
                             (double)(bounds.origin.y + 2 * bounds.size.height));
  return G_SOURCE_REMOVE;
}

void
sudoku_learn_page_show_lesson (SudokuLearnPage *self, SudokuTechnique technique)
{
  g_return_if_fail (SUDOKU_IS_LEARN_PAGE (self) && sudoku_lesson_exists (technique));

  open_row (self, self->lesson_rows[technique]);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_to_open_row, self, NULL);
}

void
sudoku_learn_page_show_rule (SudokuLearnPage *self, SudokuRule rule)
{
  g_return_if_fail (SUDOKU_IS_LEARN_PAGE (self) && rule < SUDOKU_N_RULES);

  open_row (self, self->rule_rows[rule]);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_to_open_row, self, NULL);
}

void
sudoku_learn_page_practise (SudokuLearnPage *self, SudokuTechniques techniques,
                            SudokuVariant variant)
{
  SudokuPracticeBox *practice;

  g_return_if_fail (SUDOKU_IS_LEARN_PAGE (self) && sudoku_techniques_any (techniques));

  if (sudoku_techniques_count (techniques) == 1)
    {
      sudoku_learn_page_show_lesson (self, sudoku_techniques_first (techniques));
      practice = sudoku_lesson_view_get_practice (self->lesson_view);
    }
  else
    {
      open_row (self, self->mix_row);
      sudoku_mix_view_tick (self->mix_view, techniques);
      practice = sudoku_mix_view_get_practice (self->mix_view);
    }
  sudoku_practice_box_choose_variant (practice, variant);
  sudoku_practice_box_start (practice);
}

gboolean
sudoku_learn_page_go_back (SudokuLearnPage *self)
{
  g_return_val_if_fail (SUDOKU_IS_LEARN_PAGE (self), FALSE);

  return adw_leaflet_get_folded (self->leaflet)
         && adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
}
