#include "sudoku-guide-topics.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"

#define BASICS_ID "basics"

/* clang-format off */
static const SudokuGuideTopic topics[SUDOKU_GUIDE_BASICS + 1] = {
  [SUDOKU_GUIDE_BASICS] = {
    .gloss = N_ ("A box is a block of cells with a thick border.") },
  [SUDOKU_RULE_REGIONS] = {
    .gloss = N_ ("Each of them holds every digit once, whatever its shape."),
    .variant = SUDOKU_VARIANT_IRREGULAR },
  [SUDOKU_RULE_CAGES] = {
    .gloss = N_ ("A cage has a dashed outline, and its sum in the corner."),
    .broken = N_ ("A %d there would leave too little for the rest of the cage."),
    .sum = N_ ("With a %1$d there, the cage would add up to %2$d instead of %3$d.") },
  [SUDOKU_RULE_DIAGONALS] = { .variant = SUDOKU_VARIANT_X },
  [SUDOKU_RULE_WINDOWS] = { .variant = SUDOKU_VARIANT_WINDOKU },
  [SUDOKU_RULE_PARITY] = {
    .gloss = N_ ("2 and 4 are even; 1 and 3 are odd.") },
  [SUDOKU_RULE_THERMOMETER] = {
    .gloss = N_ ("The bulb is the round end. Digits may rise by more than 1."),
    .broken = N_ ("With a %d there, the digits could not keep rising from the bulb."),
    .variant = SUDOKU_VARIANT_THERMO },
  [SUDOKU_RULE_ARROW] = {
    .broken = N_ ("With a %d there, the arrow could not add up to its circle.") },
  [SUDOKU_RULE_WHITE_DOT] = {
    .pair = N_ ("%1$d and %2$d don’t differ by 1, as the white dot asks.") },
  [SUDOKU_RULE_BLACK_DOT] = {
    .broken = N_ ("The dot needs the half or the double of %d, and this board has neither."),
    .pair = N_ ("Of %1$d and %2$d, neither is twice the other.") },
  [SUDOKU_RULE_X] = {
    .broken = N_ ("No digit on this board makes 10 with a %d."),
    .pair = N_ ("%1$d and %2$d don’t add up to 10, as the X asks."),
    .size = 6 },
  [SUDOKU_RULE_V] = {
    .pair = N_ ("%1$d and %2$d don’t add up to 5, as the V asks.") },
  [SUDOKU_RULE_GREATER] = {
    .broken = N_ ("With a %d there, the sign could not point at the smaller digit.") },
  [SUDOKU_RULE_RENBAN] = {
    .gloss = N_ ("So a purple line may read 3, 1, 2, but not 1, 2, 4, which has a gap."),
    .broken = N_ ("With a %d there, the digits on the line would have a gap."),
    .variant = SUDOKU_VARIANT_RENBAN },
  [SUDOKU_RULE_WHISPER] = {
    .gloss = N_ ("These lines are green. On a larger board the gap is larger: 5 on a 9×9."),
    .broken = N_ ("With a %d there, two neighbours on the line would be too close.") },
  [SUDOKU_RULE_REGION_SUM] = {
    .gloss = N_ ("So a blue line has the same total in each box."),
    .broken = N_ ("With a %d there, the line could not add up to the same in each box.") },
  [SUDOKU_RULE_PALINDROME] = {
    .gloss = N_ ("So a grey line may read 2, 4, 2."),
    .pair = N_ ("Read from its other end, the line has a %2$d where your %1$d is.") },
  [SUDOKU_RULE_BETWEEN] = {
    .gloss = N_ ("So with 1 and 4 in the circles, only 2 and 3 fit on the line."),
    .broken = N_ ("With a %d there, the line’s digits could not all lie between its circles.") },
  [SUDOKU_RULE_ENTROPIC] = {
    .broken = N_ ("With a %d there, some three cells in a row could not be low, middle and high."),
    .size = 6 },
  [SUDOKU_RULE_QUADRUPLE] = {
    .broken = N_ ("A %d there would leave no room for one of the digits in the circle."),
    .size = 6, .variant = SUDOKU_VARIANT_QUADRUPLE },
  [SUDOKU_RULE_LITTLE_KILLER] = {
    .gloss = N_ ("Digits may repeat along it."),
    .broken = N_ ("With a %d there, the diagonal could not add up to its number."),
    .sum = N_ ("With a %1$d there, the diagonal would add up to %2$d instead of %3$d."),
    .variant = SUDOKU_VARIANT_LITTLE_KILLER },
  [SUDOKU_RULE_SANDWICH] = {
    .gloss = N_ ("0 means that the two are neighbours."),
    .broken = N_ ("With a %d there, the digits between the 1 and the 4 could not make the sum."),
    .variant = SUDOKU_VARIANT_SANDWICH },
  [SUDOKU_RULE_EXTRA_REGION] = {
    .gloss = N_ ("The shaded cells form one."),
    .cells = 1 << 1 | 1 << 5 | 1 << 6 | 1 << 10 },
  [SUDOKU_RULE_ANTI_KNIGHT] = {
    .gloss = N_ ("A knight moves in an L: two cells one way, then one to the side."),
    .broken = N_ ("There is already a %d a knight’s move away."),
    .variant = SUDOKU_VARIANT_ANTI_KNIGHT },
  [SUDOKU_RULE_ANTI_KING] = {
    .broken = N_ ("A %d already touches this cell at a corner."),
    .size = 6, .variant = SUDOKU_VARIANT_ANTI_KING },
  [SUDOKU_RULE_DISJOINT_GROUPS] = {
    .gloss = N_ ("So the top left cells of all the boxes differ, and so on.") },
  [SUDOKU_RULE_ALL_WHITE_DOTS] = {
    .pair = N_ ("%1$d and %2$d differ by 1, so they can’t be side by side here."),
    .variant = SUDOKU_VARIANT_CONSECUTIVE, .marks = SUDOKU_HAS (WHITE_DOT), .unmarked_size = 6 },
  [SUDOKU_RULE_ALL_BLACK_DOTS] = {
    .pair = N_ ("Of %1$d and %2$d one is twice the other, but there is no dot between them."),
    .variant = SUDOKU_VARIANT_KROPKI, .marks = SUDOKU_HAS (BLACK_DOT) },
  [SUDOKU_RULE_ALL_XV] = {
    .pair = N_ ("%1$d and %2$d add up to 5, but there is no V between them."),
    .variant = SUDOKU_VARIANT_XV, .marks = SUDOKU_HAS (V) },
};
/* clang-format on */

const SudokuGuideTopic *
sudoku_guide_topic (SudokuRule rule)
{
  g_assert (rule <= SUDOKU_GUIDE_BASICS);

  return &topics[rule];
}

const char *
sudoku_guide_id (SudokuRule rule)
{
  return rule == SUDOKU_GUIDE_BASICS ? BASICS_ID : sudoku_rule_id (rule);
}

gboolean
sudoku_guide_from_id (const char *id, SudokuRule *rule)
{
  *rule = SUDOKU_GUIDE_BASICS;
  return g_str_equal (id, BASICS_ID) || sudoku_rule_from_id (id, rule);
}

gboolean
sudoku_guide_is_unmarked (SudokuRule rule, SudokuRules company)
{
  return topics[rule].unmarked_size != 0 && (company & topics[rule].marks) == 0;
}

const char *
sudoku_guide_title (SudokuRule rule, SudokuRules company)
{
  if (sudoku_guide_is_unmarked (rule, company))
    return sudoku_variant_name (SUDOKU_VARIANT_NON_CONSECUTIVE);
  return rule == SUDOKU_GUIDE_BASICS ? _ ("Your First Puzzle") : sudoku_rule_name (rule);
}
