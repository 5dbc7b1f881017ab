#include "sudoku-lessons.h"

#include "sudoku-generator.h"
#include "sudoku-names.h"
#include "sudoku-rule-words.h"

static const struct
{
  const char *idea;
  const char *how_to_spot;
  SudokuVariant variant; /* where the first that has the technique is not the one to learn it in */
} lessons[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_TECHNIQUE_FULL_HOUSE] = { N_ ("Every row, column and box holds each digit once. When one of them has a single empty cell, the digit that is missing goes there."), N_ ("After each digit you place, glance along its row, column and box for a last gap."), },
  [SUDOKU_TECHNIQUE_CAGE_LAST_CELL] = { N_ ("The digits in a cage add up to the small number in its corner. When one cell of a cage is still empty, subtract the others from that sum. A cage of one cell simply tells you its digit."), N_ ("Start a Killer with its one-cell cages, and look at the cage again whenever you place a digit."), },
  [SUDOKU_TECHNIQUE_CLUE_LAST_CELL] = { N_ ("A clue ties some cells together: a dot, an arrow, two neighbours on a line. When just one of them is empty, the others tell you what it can be. If only one of those digits is still free there, it goes in."), N_ ("After each digit you place, look at every clue that touches its cell."), SUDOKU_VARIANT_ARROW, },
  [SUDOKU_TECHNIQUE_CLUE_COMBINATION] = { N_ ("Even before it has digits, a clue rules some out: a bulb can’t be 9, and a black dot can’t have a 7. As its cells lose candidates, it rules out more. A candidate can go if nothing in the other cells of the clue goes with it."), N_ ("Begin with what each clue allows on an empty board, then return to it whenever one of its cells changes."), SUDOKU_VARIANT_THERMO, },
  [SUDOKU_TECHNIQUE_CLUE_TRIPLE] = { N_ ("Take three cells in a row on a line, or two marks that share a cell. Each pair may work by itself, and yet the three may not: a 4 on a whisper needs a 9 on both sides, which can’t be if those two cells see each other."), N_ ("Look for a middle cell whose two neighbours share a row, column or box, and for digits with only one partner."), SUDOKU_VARIANT_WHISPER, },
  [SUDOKU_TECHNIQUE_CLUE_LOCKED] = { N_ ("Sometimes every way of filling a clue uses the same digit. A renban line of five cells always has a 5, and a quadruple has the digits that it lists. A cell that sees all the places for that digit can’t hold it."), N_ ("Try the clues that have few ways left and lie within one row, column or box."), SUDOKU_VARIANT_RENBAN, },
  [SUDOKU_TECHNIQUE_CLUE_POINTING] = { N_ ("A digit has only a few places in a row, column or box. If some candidate nearby would rule out every one of them, by taking its cell, by seeing it or through a clue, that candidate is false."), N_ ("When a digit is down to two or three places close together, try the digits that may not stand beside it."), SUDOKU_VARIANT_NON_CONSECUTIVE, },
  [SUDOKU_TECHNIQUE_CLUE_LONG] = { N_ ("A clue with four or more empty cells has too many fillings to list, so think of its extremes. Work out the least and the most that all its cells but one can make, and you have limits for the last. In a sandwich, work out how far apart the 1 and the 9 can be."), N_ ("It pays when a sum is very low or very high for its length."), SUDOKU_VARIANT_LITTLE_KILLER, },
  [SUDOKU_TECHNIQUE_CLUE_MUST_USE] = { N_ ("If all the places for a digit in a row, column or box lie on one clue, the clue has to use it there. Drop the ways of filling the clue without that digit, and see what the others have in common."), N_ ("When a digit is down to two or three places, check whether they share a line, an arrow or a dot."), SUDOKU_VARIANT_RENBAN, },
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX] = { N_ ("Choose a digit and a box that lacks it. Each copy of that digit elsewhere blocks its whole row and column. If just one cell of the box is left unblocked, the digit goes there."), N_ ("Begin with the digits that are on the board most often, and take the boxes in turn."), },
  [SUDOKU_TECHNIQUE_HIDDEN_SINGLE] = { N_ ("Scanning works for lines too. A row, a column, or a variant’s diagonal or window needs every digit, so a digit that fits in only one of its cells goes there, whatever else that cell might have held."), N_ ("Pick a line with few gaps, name the digits that it lacks, and try each in each gap."), },
  [SUDOKU_TECHNIQUE_NAKED_SINGLE] = { N_ ("Two cells see each other if they share a row, a column, a box or any other group in which digits can’t repeat. The digits that a cell doesn’t see are its candidates. When only one candidate is left, it is the answer."), N_ ("Look where a crowded row, a crowded column and a crowded box meet, and count through the digits."), },
  [SUDOKU_TECHNIQUE_CAGE_COMBINATION] = { N_ ("A cage repeats no digit, so there are only so many ways to make its sum. Two cells that make 4 must be 1 and 3, and three cells that make 24 must be 7, 8 and 9. A candidate that takes part in no way of filling the cage can go."), N_ ("Very low and very high sums have the fewest combinations. Come back to a cage whenever its cells lose candidates."), },
  [SUDOKU_TECHNIQUE_RULE_45] = { N_ ("The digits 1 to 9 add up to 45, and so does every row, column and box. Add up the cages that lie wholly inside one: if a single cell is left, an “innie”, it holds the rest. Or add up the cages that cover it: if a single cell sticks out, an “outie”, it holds the excess. On other board sizes only the total differs."), N_ ("Look for a row, column or box whose edge nearly follows the edges of cages. Filled cells can simply be subtracted."), },
  [SUDOKU_TECHNIQUE_HIDDEN_WINDOW] = { N_ ("Rows 2 to 4 hold each digit three times, and their two windows take two of the three. So the nine cells of these rows outside the windows hold each digit once. The same goes for rows 6 to 8, columns 2 to 4, columns 6 to 8, and the nine cells that are then left. These five hidden windows work like any box."), N_ ("For each digit outside the windows, look at the other cells of its hidden window."), },
  [SUDOKU_TECHNIQUE_LOCKED_CANDIDATES] = { N_ ("Sometimes you can’t tell where a digit goes in a box, but all its places lie in one row. Then that row gets its digit inside the box, and nowhere else. It works the other way round too, and wherever diagonals, windows or cages overlap: a cell that sees all of a digit’s places can’t hold it."), N_ ("While scanning, note a digit that has two or three places in a line, and treat it as if it already blocked that line."), },
  [SUDOKU_TECHNIQUE_CAGE_LOCKED] = { N_ ("If every combination of a cage uses a certain digit, the cage holds it, even if you can’t yet say where. Three cells that make 8 are 1+2+5 or 1+3+4, so one of them is a 1. A cell that sees all the places for that digit in the cage can’t hold it."), N_ ("Try the cages that lie within one row, column or box and have few combinations."), },
  [SUDOKU_TECHNIQUE_NAKED_PAIR] = { N_ ("If two cells of a row, column or box have the same two candidates and no others, one takes the first and the other takes the second. Either way both digits are used up, and they leave the other cells of that group."), N_ ("Look for twins among the cells with two candidates."), },
  [SUDOKU_TECHNIQUE_HIDDEN_PAIR] = { N_ ("If two digits fit only in the same two cells of a row, column or box, they need both cells. Every other candidate in these two cells can go."), N_ ("Note the digits that have just two places in a box. When two of them land on the same cells, you have a pair."), },
  [SUDOKU_TECHNIQUE_RULE_45_PAIR] = { N_ ("The 45 rule also works on several rows or columns side by side: two make 90, and three make 135. And if two cells are left over rather than one, you still learn their sum, as if they were a cage. But they may repeat a digit unless they see each other."), N_ ("Slide an imaginary line across the board, and stop where few cages cross it."), },
  [SUDOKU_TECHNIQUE_NAKED_TRIPLE] = { N_ ("If three cells of a row, column or box have only three candidates between them, they use up all three, which leave the other cells of that group. No cell needs to have all three: 1 2, 2 3 and 1 3 make a triple."), N_ ("Start from a cell with two or three candidates, and look for two more that add nothing new."), },
  [SUDOKU_TECHNIQUE_HIDDEN_TRIPLE] = { N_ ("If three digits fit only in the same three cells of a row, column or box, they need all three cells, and the other candidates there can go. A digit doesn’t have to fit in all three."), N_ ("In a group with many empty cells, list the digits that have only two or three places."), },
  [SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE] = { N_ ("Take four empty cells at the corners of a rectangle, in two boxes. If they ended up with just two digits, those could swap, and the puzzle would have two solutions. A proper puzzle has one, so whatever would complete such a rectangle is false. No level ever needs this shortcut."), N_ ("Look for two cells in a line with the same two candidates, then for the corners opposite them. Cages, diagonals and windows can prevent the swap."), },
  [SUDOKU_TECHNIQUE_BUG] = { N_ ("A board where every empty cell has two candidates, and every digit has two places in each row, column and box, has two solutions or none. It is called a bivalue universal grave. If one extra candidate is all that keeps a proper puzzle from that state, it must be true. No level ever needs this shortcut."), N_ ("Near the end, look for a lone cell with three candidates. Its answer is the one that appears three times in its row."), },
  [SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE] = { N_ ("This is a Unique Rectangle in which three corners may have other candidates. One corner is X or Y. In both lines through the opposite corner, X fits only in the rectangle. If that corner were Y, the four would be left with two digits that can swap, so it is not."), N_ ("Start from a cell with two candidates, and look diagonally across for a cell that has both. Then count the places of each digit in its row and its column.") },
  [SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS] = { N_ ("Three rows hold each digit three times, and so do any three regions. Lay one set over the other and ignore the cells that they share. The cells left over from the rows must hold the same digits as those left over from the regions. This works for any number of rows or columns."), N_ ("Draw a line across the board that few regions cross, and compare the bits that poke through on either side."), },
  [SUDOKU_TECHNIQUE_CAGE_MUST_USE] = { N_ ("If all the places for a digit in a row, column or box lie inside one cage, the cage has to use that digit. Cross out its combinations without the digit, and see what the others have in common."), N_ ("When a digit is down to two or three places, check whether they share a cage."), },
  [SUDOKU_TECHNIQUE_X_WING] = { N_ ("Suppose that a digit has two places in one row, and two in another, in the same two columns. The rows must take opposite corners of this rectangle, so both columns get their digit from it. The digit leaves the rest of these columns. Rows and columns can swap roles."), N_ ("Light up one digit’s candidates, and look for two lines with two places each."), },
  [SUDOKU_TECHNIQUE_SKYSCRAPER] = { N_ ("A digit has two places in each of two rows, and one place from each lies in the same column: the base. The base can hold the digit only once, so at least one of the two other places, the roofs, holds it. A cell that sees both roofs can’t. Rows and columns can swap roles."), N_ ("Look for an X-Wing with one corner out of line."), },
  [SUDOKU_TECHNIQUE_TWO_STRING_KITE] = { N_ ("A digit has two places in a row and two in a column, and one end of each string lies in the same box. The box can hold the digit only once, so at least one of the far ends holds it. A cell that sees both far ends can’t."), N_ ("Find a row and a column with two places each that meet in a box, and go to where their far ends cross."), },
  [SUDOKU_TECHNIQUE_TURBOT_FISH] = { N_ ("When a digit has only two places in a row, column or box, one of them must be true: that is a strong link. Take two strong links on one digit, where an end of one sees an end of the other. These ends can’t both be true, so one of the far ends is. A cell that sees both far ends can’t hold the digit."), N_ ("It is a Skyscraper or a kite in any other shape, often with one link inside a box."), },
  [SUDOKU_TECHNIQUE_EMPTY_RECTANGLE] = { N_ ("Suppose that a digit’s places in a box all lie on one row and one column, like a cross or an L. If something rules out one arm, the digit is in the other. Now find a line with two places for the digit, one of them in line with an arm. Either that place pushes the digit into the other arm, or the second place is true. A cell that sees both outcomes can’t hold the digit."), N_ ("Look for a box in which four cells that form a rectangle lack the digit."), },
  [SUDOKU_TECHNIQUE_XY_WING] = { N_ ("Three cells have two candidates each. The pivot is X or Y, and sees two pincers: one is X or Z, and the other is Y or Z. Whichever digit the pivot takes, it pushes one pincer to Z. So a cell that sees both pincers can’t be Z."), N_ ("Light up the cells with two candidates, and try each as the pivot."), },
  [SUDOKU_TECHNIQUE_SWORDFISH] = { N_ ("This is an X-Wing with three lines. If a digit’s places in three rows all lie in the same three columns, these rows supply the digit to all three columns, and it leaves the rest of them. A row may have just two of the three places. Rows and columns can swap roles."), N_ ("Light up one digit’s candidates, and compare the lines that have two or three places."), },
  [SUDOKU_TECHNIQUE_XYZ_WING] = { N_ ("This is an XY-Wing whose pivot can be Z as well. The pivot is X, Y or Z, one pincer is X or Z, and the other is Y or Z. One of the three cells must be Z, so a cell that sees all three can’t be."), N_ ("Start from a cell with three candidates, with one pincer in its box and the other in its row or column."), },
  [SUDOKU_TECHNIQUE_W_WING] = { N_ ("Two cells that don’t see each other can both be only X or Y. Somewhere, a row, column or box has just two places for X, and each sees one of the two cells. If both cells were X, that group would have no X. So one of them is Y, and a cell that sees both can’t be."), N_ ("Find two distant twins with a candidate to remove between them, then hunt for the link on their other digit."), },
  [SUDOKU_TECHNIQUE_FINNED_X_WING] = { N_ ("This is an X-Wing spoilt by an extra place or two, the fin. Either the fin holds the digit, or the X-Wing is real. A cell that would lose the digit in both cases loses it. To check it, note that the two lines can’t both use the same crossing line, so one of their other places is true."), N_ ("When an X-Wing nearly works, check whether the spare places share a box with one corner. That corner may even be missing, which is called sashimi."), },
  [SUDOKU_TECHNIQUE_RULE_45_TRIPLE] = { N_ ("When the 45 rule leaves three empty cells, you know their sum. Treat them as a cage, in which cells that don’t see each other may repeat a digit, and drop the candidates that can’t help to make the sum."), N_ ("It pays when the sum is very low or very high, or when the cells have few candidates."), },
  [SUDOKU_TECHNIQUE_NAKED_QUAD] = { N_ ("If four cells of a row, column or box have only four candidates between them, they use up all four, which leave the other cells of that group."), N_ ("Only a group with eight or more empty cells needs one. In a fuller group, the other cells form a smaller hidden set."), },
  [SUDOKU_TECHNIQUE_HIDDEN_QUAD] = { N_ ("If four digits fit only in the same four cells of a row, column or box, they need all four cells, and the other candidates there can go."), N_ ("Look in groups that are nearly empty, where several digits are shut out of the same cells."), },
  [SUDOKU_TECHNIQUE_JELLYFISH] = { N_ ("This is an X-Wing with four lines. If a digit’s places in four rows all lie in the same four columns, the digit leaves the rest of these columns. Rows and columns can swap roles."), N_ ("Try it on a digit that has hardly been placed at all. Otherwise a smaller fish does the same work."), },
  [SUDOKU_TECHNIQUE_FINNED_SWORDFISH] = { N_ ("This is a Swordfish with an extra place or two, the fin. Either the fin holds the digit, or the Swordfish is real. A cell that would lose the digit in both cases loses it."), N_ ("When three lines nearly fit into three crossing lines, check whether the spare places share a box."), },
  [SUDOKU_TECHNIQUE_WXYZ_WING] = { N_ ("Up to three cells in one row, column or box have one candidate more than they have cells. Another cell is X or Z, and sees every X among them. If it is X, they lose X and must use all their other digits, Z included. So Z is in one place or the other, and a cell that sees every such Z can’t be Z."), N_ ("Look for four cells with four digits between them, spread over a box and a line."), },
  [SUDOKU_TECHNIQUE_X_CHAIN] = { N_ ("Follow one digit across the board. Where it has two places in a row, column or box, if one is false the other is true: a strong link. Where two places see each other, if one is true the other is false: a weak link. In a chain that alternates, and starts and ends strong, at least one end is true. A cell that sees both ends can’t hold the digit."), N_ ("Light up one digit’s candidates, find its strong links, and try to join them end to end."), },
  [SUDOKU_TECHNIQUE_XY_CHAIN] = { N_ ("Cells with two candidates fall like dominoes. If the first is not Z, it is its other digit, which decides a cell that it sees, and so on. If the last cell then becomes Z, one end or the other is Z, and a cell that sees both ends can’t be."), N_ ("Light up the cells with two candidates. Choose two that share a digit, and look for a path between them."), },
  [SUDOKU_TECHNIQUE_RULE_45_QUAD] = { N_ ("Even four empty cells left by the 45 rule can tell you something. Work out the least and the most that three of them can make, and you have limits for the fourth."), N_ ("Look for four cells that see each other, with a sum near 10 or 30."), },
  [SUDOKU_TECHNIQUE_AIC] = { N_ ("This chain mixes both kinds of strong link: a digit with two places in a group, and a cell with two candidates. Suppose that the first candidate is false, and go on by turns: so this is true, so that is false. If you end on a true one, at least one end of the chain is true, and any candidate at odds with both can go."), N_ ("Start where strong links crowd together. Change digit inside a cell, and change cell along a digit."), },
  [SUDOKU_TECHNIQUE_ALS_XZ] = { N_ ("Cells in one row, column or box with one candidate more than they have cells are almost locked: take one digit away, and they must use all the rest. Find two such sets that share X and Z, where every X in one sees every X in the other. One set has to go without X, and so uses Z. A cell that sees every Z in both sets can’t be Z."), N_ ("A cell with two candidates is the smallest such set. Grow one by adding neighbours that bring one new digit each."), },
  [SUDOKU_TECHNIQUE_FINNED_JELLYFISH] = { N_ ("This is a Jellyfish with an extra place or two, the fin. Either the fin holds the digit, or the Jellyfish is real. A cell that would lose the digit in both cases loses it."), N_ ("Look for it in a digit that is still missing from eight or nine rows, when four of them nearly keep to four columns.") },
  [SUDOKU_TECHNIQUE_SUE_DE_COQ] = { N_ ("Two or three cells where a line crosses a box have two more candidates than cells. Add a cell of the line with two of those digits, and a cell of the box with two others. Now there are as many digits as cells, and none can come twice, so all are used. The first cell’s digits leave the rest of the line, and the second’s the rest of the box."), N_ ("Look for two cells side by side with four candidates between them, then for two-candidate cells that split those four. Larger sets can stand in for the single cells.") },
  [SUDOKU_TECHNIQUE_GROUPED_AIC] = { N_ ("A digit’s places where a line crosses a box can act as one: if the digit is in that group, it leaves all that sees the whole group. A row whose places make just two groups has a strong link between them, and chains can go on through it. A candidate at odds with both ends goes."), N_ ("When a chain stops at a row or box with three places for its digit, see whether two of them lie side by side.") },
  [SUDOKU_TECHNIQUE_ALS_CHAIN] = { N_ ("Cells in one row, column or box with one candidate more than they have cells can do without only one digit. So if a chain takes one digit from all of them, they hold each of the others, and the chain goes on from the places of any of those. A candidate at odds with both ends goes."), N_ ("Treat such a set as you would a cell with two candidates. Small sets in which a digit has only one place make the best links.") },
  [SUDOKU_TECHNIQUE_FORCING_CHAIN] = { N_ ("When no pattern helps, suppose that a candidate is true, and solve on with the simple techniques and the clues. If you reach a cell with no candidate, a digit with no place, or a sum or clue that can’t be kept, the candidate was false. Only Extreme puzzles need this."), N_ ("Suppose a candidate in a cell that has only two, so that a contradiction settles the cell. Set a bookmark first, to come back to.") },
};

gboolean
sudoku_lesson_exists (SudokuTechnique technique)
{
  return technique < SUDOKU_N_TECHNIQUES && lessons[technique].idea != NULL;
}

char *
sudoku_lesson_text (SudokuTechnique technique)
{
  if (!sudoku_lesson_exists (technique))
    return NULL;
  return g_strconcat (_ (lessons[technique].idea), "\n\n", _ (lessons[technique].how_to_spot),
                      NULL);
}

SudokuVariant
sudoku_lesson_variant (SudokuTechnique technique)
{
  if (lessons[technique].variant != SUDOKU_VARIANT_CLASSIC)
    return lessons[technique].variant;
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (sudoku_technique_occurs_in (technique, variant))
      return variant;
  return SUDOKU_VARIANT_CLASSIC;
}

gboolean
sudoku_lesson_can_be_practised (SudokuTechnique technique)
{
  return technique < SUDOKU_TECHNIQUE_FORCING_CHAIN;
}

SudokuRequest
sudoku_practice_request (SudokuMix mix, SudokuTechniques techniques)
{
  SudokuRequest request = { .mix = mix, .techniques = techniques };

  if (sudoku_request_level (&request) == SUDOKU_LEVEL_EXTREME)
    request.aim = SUDOKU_AIM_ANYWHERE;
  return request;
}

gboolean
sudoku_lesson_is_for_clues (SudokuTechnique technique)
{
  return !sudoku_technique_fits (technique, SUDOKU_ALL_RULES & ~sudoku_rules_with_parts ())
         && sudoku_technique_fits (technique, sudoku_rules_with_parts ());
}

char *
sudoku_rule_lesson_text (SudokuRule rule)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autofree char *sentence = NULL;

  /* The lessons on missing dots are about boards that have some. */
  sudoku_puzzle_add_clue (puzzle,
                          &(SudokuClue){ SUDOKU_RULE_WHITE_DOT, .n_cells = 2, .cells = { 0, 1 } });
  sentence = sudoku_rule_text (rule, puzzle, SUDOKU_NOTATION_NUMBERS);
  return g_strconcat (sentence, "\n\n", _ (sudoku_rule_words (rule)->tricks), NULL);
}

SudokuTechniques
sudoku_rule_lesson_techniques (SudokuRule rule)
{
  static const SudokuTechnique typical[]
      = { SUDOKU_TECHNIQUE_CLUE_COMBINATION, SUDOKU_TECHNIQUE_CAGE_COMBINATION,
          SUDOKU_TECHNIQUE_HIDDEN_SINGLE };

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (guint i = 0; i < G_N_ELEMENTS (typical) && sudoku_variant_has (variant, rule); i++)
      if (sudoku_technique_occurs_in (typical[i], variant))
        return sudoku_techniques_of (typical[i]);
  return SUDOKU_NO_TECHNIQUES;
}
