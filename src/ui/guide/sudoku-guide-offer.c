#include "sudoku-guide-offer.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-met-rules.h"
#include "sudoku-style.h"

#define BASICS SUDOKU_RULE_BIT (SUDOKU_GUIDE_BASICS)

struct _SudokuGuideOffer
{
  AdwBin parent_instance;

  GtkLabel *label;

  GSettings *settings;
  SudokuStore *store;
  SudokuRules guides;
  SudokuPuzzle *puzzle; /* NULL for the first guide */
  GCancellable *listing;
};

G_DEFINE_FINAL_TYPE (SudokuGuideOffer, sudoku_guide_offer, ADW_TYPE_BIN)

static SudokuRules
find_company (SudokuGuideOffer *self)
{
  return self->puzzle != NULL ? sudoku_puzzle_rule_set (self->puzzle) : 0;
}

static char *
describe (SudokuRules guides, SudokuRules company)
{
  int count = sudoku_count_bits (guides);

  if (guides == BASICS)
    return g_strdup (_ ("New to Sudoku? Learn it in two minutes."));
  if (count == 1)
    /* Translators: %s names a rule, such as "Cages" */
    return g_strdup_printf (_ ("New rule: %s"),
                            sudoku_guide_title (__builtin_ctzll (guides), company));
  return g_strdup_printf (ngettext ("%d new rule", "%d new rules", count), count);
}

static void
show_guides (SudokuGuideOffer *self, SudokuRules guides)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;

  self->guides = g_settings_get_boolean (self->settings, "offer-guides") ? guides : 0;
  if (self->guides != 0)
    {
      g_autofree char *text = describe (self->guides, find_company (self));

      gtk_label_set_label (self->label, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
    }
  else if (had_focus)
    gtk_widget_grab_focus (gtk_widget_get_parent (widget));
  gtk_widget_set_visible (widget, self->guides != 0);
}

static void
on_settings_changed (SudokuGuideOffer *self)
{
  if (self->guides == BASICS)
    show_guides (
        self,
        BASICS & ~sudoku_find_met_rules (self->settings, sudoku_store_get_records (self->store)));
  else if (self->guides != 0)
    show_guides (self, self->guides);
}

static void
on_listed (GObject *store, GAsyncResult *result, gpointer data)
{
  SudokuGuideOffer *self = data;
  g_autoptr (GPtrArray) summaries = sudoku_store_list_finish (SUDOKU_STORE (store), result, NULL);

  if (summaries == NULL)
    return;
  show_guides (self, self->guides & ~sudoku_rules_of_saves (summaries, self->puzzle));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sudoku_announce (GTK_WIDGET (self), gtk_label_get_label (self->label));
}

static void
forget (SudokuGuideOffer *self)
{
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  g_clear_pointer (&self->puzzle, sudoku_puzzle_free);
}

/* The saves seldom know better than the records, so the bar comes with its page and may go again,
 * rather than push the page down a moment later. */
void
sudoku_guide_offer_rules (SudokuGuideOffer *self, SudokuRules rules, const SudokuPuzzle *puzzle)
{
  g_return_if_fail (SUDOKU_IS_GUIDE_OFFER (self));

  forget (self);
  self->puzzle = puzzle != NULL ? sudoku_puzzle_copy (puzzle) : NULL;
  show_guides (self, rules);
  if (self->guides == 0)
    return;
  self->listing = g_cancellable_new ();
  sudoku_store_list_async (self->store, self->listing, on_listed, self);
}

void
sudoku_guide_offer_basics (SudokuGuideOffer *self)
{
  g_return_if_fail (SUDOKU_IS_GUIDE_OFFER (self));

  sudoku_guide_offer_rules (
      self,
      BASICS & ~sudoku_find_met_rules (self->settings, sudoku_store_get_records (self->store)),
      NULL);
}

/* The first guide stays on offer until it is finished. */
static void
on_accepted (SudokuGuideOffer *self)
{
  g_signal_emit_by_name (self, "accepted", self->guides, find_company (self));
  show_guides (self, self->guides & BASICS);
}

static void
on_declined (SudokuGuideOffer *self)
{
  sudoku_add_met_rules (self->settings, self->guides);
  show_guides (self, 0);
}

static void
decline_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_settings_set_boolean (SUDOKU_GUIDE_OFFER (widget)->settings, "offer-guides", FALSE);
}

static void
sudoku_guide_offer_dispose (GObject *object)
{
  SudokuGuideOffer *self = SUDOKU_GUIDE_OFFER (object);

  forget (self);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (sudoku_guide_offer_parent_class)->dispose (object);
}

static void
sudoku_guide_offer_class_init (SudokuGuideOfferClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_guide_offer_dispose;

  g_signal_new ("accepted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT64, G_TYPE_UINT64);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-guide-offer.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuGuideOffer, label);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_bind_template_callback (widget_class, on_declined);
  gtk_widget_class_install_action (widget_class, "offer.never", NULL, decline_all);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sudoku_guide_offer_init (SudokuGuideOffer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SudokuGuideOffer *
sudoku_guide_offer_new (GSettings *settings, SudokuStore *store)
{
  SudokuGuideOffer *self = g_object_new (SUDOKU_TYPE_GUIDE_OFFER, "visible", FALSE, NULL);

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
