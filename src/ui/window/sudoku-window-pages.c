/* Builds each page when it is first shown, and connects it to the others. */
#include "sudoku-window-private.h"

#include <glib/gi18n.h>

#include "sudoku-continue-list.h"
#include "sudoku-daily-view.h"
#include "sudoku-drill-page.h"
#include "sudoku-editor-page.h"
#include "sudoku-learn-page.h"
#include "sudoku-mix-page.h"
#include "sudoku-play-page.h"
#include "sudoku-start-page.h"
#include "sudoku-statistics-view.h"
#include "sudoku-style.h"
#include "sudoku-toasts.h"
#include "sudoku-walkthrough-page.h"

static GtkWidget *
create_start (SudokuWindow *self)
{
  GtkWidget *page = sudoku_start_page_new (self->settings, self->store);

  /* Trouble with a save means that this is no first start, and an offer would talk over it. */
  if (!sudoku_has_lasting_toast (self->toasts))
    sudoku_guide_offer_basics (sudoku_window_add_offer (self, page));
  return page;
}

static GtkWidget *
create_mix (SudokuWindow *self)
{
  GtkWidget *page = sudoku_mix_page_new (self->settings);

  g_signal_connect_swapped (page, "play", G_CALLBACK (sudoku_window_play_request), self);
  return page;
}

static void
show_lesson (SudokuWindow *self, int technique)
{
  sudoku_learn_page_show_lesson (sudoku_window_show_page (self, SUDOKU_PAGE_LEARN), technique);
}

static GtkWidget *
create_play (SudokuWindow *self)
{
  GtkWidget *page = sudoku_play_page_new (self->settings, sudoku_store_get_records (self->store));

  g_signal_connect_swapped (page, "lesson-requested", G_CALLBACK (show_lesson), self);
  self->rule_offer = sudoku_window_add_offer (self, page);
  return page;
}

static void
open_draft (SudokuWindow *self, const char *id)
{
  sudoku_editor_page_open_draft (sudoku_window_show_page (self, SUDOKU_PAGE_EDITOR), id);
}

static GtkWidget *
create_continue (SudokuWindow *self)
{
  GtkWidget *list = sudoku_continue_list_new (self->store);

  g_signal_connect_swapped (list, "game-activated", G_CALLBACK (sudoku_window_play_saved), self);
  g_signal_connect_swapped (list, "draft-activated", G_CALLBACK (open_draft), self);
  return list;
}

static GtkWidget *
create_daily (SudokuWindow *self)
{
  GtkWidget *view = sudoku_daily_view_new (self->store, self->settings);

  g_signal_connect_swapped (view, "play", G_CALLBACK (sudoku_window_play_daily), self);
  return view;
}

static GtkWidget *
create_statistics (SudokuWindow *self)
{
  return sudoku_statistics_view_new (sudoku_store_get_records (self->store), self->settings);
}

static GtkWidget *
create_learn (SudokuWindow *self)
{
  GtkWidget *page
      = sudoku_learn_page_new (self->settings, sudoku_store_get_drill_log (self->store));

  g_signal_connect_swapped (page, "play", G_CALLBACK (sudoku_window_play), self);
  return page;
}

static GtkWidget *
create_drill (SudokuWindow *self)
{
  GtkWidget *page
      = sudoku_drill_page_new (self->settings, sudoku_store_get_drill_log (self->store));

  g_signal_connect_swapped (page, "lesson-requested", G_CALLBACK (show_lesson), self);
  return page;
}

static GtkWidget *
create_walkthrough (SudokuWindow *self)
{
  return sudoku_walkthrough_page_new (self->settings);
}

static void
play_design (SudokuWindow *self, const SudokuPuzzle *puzzle, const SudokuGrade *grade,
             gboolean solution_seen)
{
  if (solution_seen)
    sudoku_records_mark_seen (sudoku_store_get_records (self->store), puzzle);
  sudoku_window_play_graded (self, puzzle, grade);
}

static void
go_home (SudokuWindow *self)
{
  sudoku_window_show_page (self, self->game != NULL ? self->home : SUDOKU_PAGE_START);
}

static GtkWidget *
create_editor (SudokuWindow *self)
{
  GtkWidget *page = sudoku_editor_page_new (self->store, self->settings);

  g_signal_connect_swapped (page, "play", G_CALLBACK (play_design), self);
  g_signal_connect_swapped (page, "print", G_CALLBACK (sudoku_window_print), self);
  g_signal_connect_swapped (page, "close", G_CALLBACK (go_home), self);
  return page;
}

static const struct
{
  const char *name;
  GtkWidget *(*create) (SudokuWindow *self);
  const char *title;
  gboolean has_header_bar;
} page_table[SUDOKU_N_PAGES] = {
  [SUDOKU_PAGE_START] = { "start", create_start, N_ ("Choose a Puzzle"), TRUE },
  [SUDOKU_PAGE_PLAY] = { "play", create_play, N_ ("Game"), TRUE },
  [SUDOKU_PAGE_MIX] = { "mix", create_mix, N_ ("Mix Your Own") },
  [SUDOKU_PAGE_CONTINUE] = { "continue", create_continue, N_ ("Continue") },
  [SUDOKU_PAGE_DAILY] = { "daily", create_daily, N_ ("Daily Puzzle") },
  [SUDOKU_PAGE_STATISTICS] = { "statistics", create_statistics, N_ ("Statistics") },
  [SUDOKU_PAGE_LEARN] = { "learn", create_learn, N_ ("Learn") },
  [SUDOKU_PAGE_DRILL] = { "drill", create_drill, N_ ("Drill") },
  [SUDOKU_PAGE_WALKTHROUGH] = { "walkthrough", create_walkthrough, N_ ("Walkthrough") },
  [SUDOKU_PAGE_EDITOR] = { "editor", create_editor, N_ ("Editor"), TRUE },
  [SUDOKU_PAGE_GUIDE] = { "guide", sudoku_window_create_guide, N_ ("Guide") },
};

static void
add_page (SudokuWindow *self, SudokuPage page)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWidget *child = page_table[page].create (self);

  self->pages[page] = child;
  if (!page_table[page].has_header_bar)
    {
      builder = gtk_builder_new_from_resource (SUDOKU_RESOURCE ("sudoku-page-frame.ui"));
      g_object_set (gtk_builder_get_object (builder, "title"), "title", _ (page_table[page].title),
                    NULL);
      g_object_set (gtk_builder_get_object (builder, "content"), "child", child, NULL);
      child = GTK_WIDGET (gtk_builder_get_object (builder, "frame"));
    }
  gtk_stack_add_titled (self->stack, child, page_table[page].name, _ (page_table[page].title));
}

static void
focus_page (SudokuWindow *self, GtkWidget *content)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (gtk_widget_grab_focus (content) || (focus != NULL && gtk_widget_is_ancestor (focus, content)))
    return;
  gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}

gpointer
sudoku_window_show_page (SudokuWindow *self, SudokuPage page)
{
  sudoku_window_cancel_generation (self);
  if (self->pages[page] == NULL)
    add_page (self, page);

  self->page = page;
  if (page == SUDOKU_PAGE_START || page == SUDOKU_PAGE_PLAY)
    self->home = page;
  if (page == SUDOKU_PAGE_PLAY && self->game != NULL)
    sudoku_window_remember_choice (self);

  gtk_stack_set_visible_child_name (self->stack, page_table[page].name);
  focus_page (self, self->pages[page]);
  sudoku_window_update_holds (self);
  sudoku_window_update_actions (self);
  return self->pages[page];
}

void
sudoku_window_go_back (SudokuWindow *self)
{
  if (self->page == SUDOKU_PAGE_PLAY)
    sudoku_window_show_page (self, SUDOKU_PAGE_START);
  else if (self->page == SUDOKU_PAGE_START && self->game != NULL)
    sudoku_window_show_page (self, SUDOKU_PAGE_PLAY);
  else if ((self->page == SUDOKU_PAGE_GUIDE && self->before_guide == SUDOKU_PAGE_LEARN)
           || (self->page == SUDOKU_PAGE_DRILL && self->drills_from_learn))
    sudoku_window_show_page (self, SUDOKU_PAGE_LEARN);
  else if (self->page != SUDOKU_PAGE_LEARN
           || !sudoku_learn_page_go_back (SUDOKU_LEARN_PAGE (self->pages[SUDOKU_PAGE_LEARN])))
    go_home (self);
}

void
sudoku_window_edit (SudokuWindow *self, const SudokuPuzzle *puzzle)
{
  sudoku_editor_page_edit_puzzle (sudoku_window_show_page (self, SUDOKU_PAGE_EDITOR), puzzle);
}
