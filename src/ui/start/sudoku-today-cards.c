#include "sudoku-today-cards.h"

#include <glib/gi18n.h>

#include "sudoku-card.h"
#include "sudoku-names.h"
#include "sudoku-record-text.h"
#include "sudoku-saves-watch.h"
#include "sudoku-settings.h"
#include "sudoku-tiles.h"

struct _SudokuTodayCards
{
  AdwBin parent_instance;

  SudokuCard *daily;
  SudokuCard *game;

  SudokuStore *store;
  GSettings *settings;
  SudokuToday *today; /* these two only while the cards are on show */
  SudokuSavesWatch *saves;
};

G_DEFINE_FINAL_TYPE (SudokuTodayCards, sudoku_today_cards, ADW_TYPE_BIN)

/* The latest game other than @except, or with a @day the latest of its dailies. */
static SudokuSummary *
find_latest (SudokuTodayCards *self, SudokuDay day, SudokuSummary *except)
{
  GPtrArray *summaries = sudoku_saves_watch_get_summaries (self->saves);

  for (guint i = 0; i < summaries->len; i++)
    {
      SudokuSummary *summary = summaries->pdata[i];

      if (!summary->is_draft && summary != except && (day == SUDOKU_NO_DAY || summary->day == day))
        return summary;
    }
  return NULL;
}

/* It offers the daily that is under way, or else that of the player's last choice. */
static void
show_daily (SudokuTodayCards *self)
{
  SudokuRecords *records = sudoku_store_get_records (self->store);
  SudokuDay today = sudoku_today_get_day (self->today);
  SudokuSummary *started = find_latest (self, today, NULL);
  SudokuVariant variant
      = started != NULL ? started->variant : sudoku_settings_get_variant (self->settings);
  SudokuLevel level = started != NULL ? started->level : sudoku_settings_get_level (self->settings);
  const SudokuSolvedDaily *solved = sudoku_records_find_daily (records, today, variant, level);
  g_autoptr (GDateTime) date = sudoku_day_to_date_time (today);
  g_autofree char *kind = sudoku_choice_title (sudoku_variant_name (variant), level);
  g_autofree char *streak = sudoku_streak_text (sudoku_records_get_streak (records, today));
  g_autofree char *progress = NULL;
  g_autofree char *details = NULL;

  if (started != NULL)
    progress = sudoku_summary_progress_text (started);
  else if (solved != NULL)
    progress = sudoku_solved_text (solved->seconds);
  details = progress != NULL ? g_strjoin ("\n", kind, progress, streak, NULL)
                             : g_strjoin ("\n", kind, streak, NULL);

  sudoku_card_show_number (self->daily, g_date_time_get_day_of_month (date));
  sudoku_card_set_text (self->daily, _ ("Today’s Daily"), details);
  if (started == NULL && solved != NULL)
    sudoku_card_set_action (self->daily, "win.daily", NULL);
  else
    sudoku_card_set_action (
        self->daily, "win.play-daily",
        g_variant_new ("(ss)", sudoku_variant_id (variant), sudoku_level_id (level)));
}

static void
show_game (SudokuTodayCards *self, SudokuSummary *latest)
{
  g_autofree char *kind = sudoku_summary_kind_text (latest);
  g_autofree char *progress = sudoku_summary_progress_text (latest);
  g_autofree char *details = g_strjoin ("\n", kind, progress, NULL);

  sudoku_thumbnail_set_puzzle (sudoku_card_show_thumbnail (self->game), latest->puzzle,
                               latest->values);
  sudoku_card_set_text (self->game, _ ("Game in Progress"), details);
  sudoku_card_set_action (self->game, "win.play-saved", g_variant_new_string (latest->id));
}

/* No game is on both cards. */
static void
show_both (SudokuTodayCards *self)
{
  SudokuSummary *daily = find_latest (self, sudoku_today_get_day (self->today), NULL);
  SudokuSummary *latest = find_latest (self, SUDOKU_NO_DAY, daily);

  show_daily (self);
  if (latest != NULL)
    {
      show_game (self, latest);
      return;
    }
  sudoku_card_show_icon (self->game, "sudoku-hint-symbolic");
  sudoku_card_set_text (self->game, _ ("Get Better"),
                        _ ("Lessons and practice, from the first steps to the hardest"));
  sudoku_card_set_action (self->game, "win.learn", NULL);
}

static void
on_choice_changed (SudokuTodayCards *self)
{
  if (self->today != NULL)
    show_daily (self);
}

static void
sudoku_today_cards_map (GtkWidget *widget)
{
  SudokuTodayCards *self = SUDOKU_TODAY_CARDS (widget);

  self->today = sudoku_today_new (g_date_time_new_now_local);
  self->saves = sudoku_saves_watch_new (self->store);
  g_signal_connect_swapped (self->today, "changed", G_CALLBACK (show_both), self);
  g_signal_connect_swapped (self->saves, "changed", G_CALLBACK (show_both), self);
  show_daily (self);
  GTK_WIDGET_CLASS (sudoku_today_cards_parent_class)->map (widget);
}

static void
sudoku_today_cards_unmap (GtkWidget *widget)
{
  SudokuTodayCards *self = SUDOKU_TODAY_CARDS (widget);

  g_clear_object (&self->today);
  g_clear_object (&self->saves);
  GTK_WIDGET_CLASS (sudoku_today_cards_parent_class)->unmap (widget);
}

static void
sudoku_today_cards_finalize (GObject *object)
{
  SudokuTodayCards *self = SUDOKU_TODAY_CARDS (object);

  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sudoku_today_cards_parent_class)->finalize (object);
}

static void
sudoku_today_cards_class_init (SudokuTodayCardsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_today_cards_finalize;
  GTK_WIDGET_CLASS (klass)->map = sudoku_today_cards_map;
  GTK_WIDGET_CLASS (klass)->unmap = sudoku_today_cards_unmap;
}

static SudokuCard *
add_card (SudokuTiles *tiles)
{
  SudokuCard *card = sudoku_card_new (SUDOKU_CARD_WIDE);

  gtk_widget_add_css_class (GTK_WIDGET (card), "lead");
  sudoku_tiles_append (tiles, GTK_WIDGET (card));
  return card;
}

static void
sudoku_today_cards_init (SudokuTodayCards *self)
{
  SudokuTiles *tiles
      = g_object_new (SUDOKU_TYPE_TILES, "columns", 2, "tile-width", 260, "spacing", 12, NULL);

  self->daily = add_card (tiles);
  self->game = add_card (tiles);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (tiles));
}

GtkWidget *
sudoku_today_cards_new (SudokuStore *store, GSettings *settings)
{
  SudokuTodayCards *self = g_object_new (SUDOKU_TYPE_TODAY_CARDS, NULL);

  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::level", G_CALLBACK (on_choice_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
