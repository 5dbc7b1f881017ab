/* SudokuPad's scl links, whose rules are only drawn. The board here is
 *   1 2 | 3 4
 *   3 4 | 1 2
 *   2 1 | 4 3
 *   4 3 | 2 1 */
#include "sudoku-lz-string.h"
#include "sudoku-test-reading.h"

#define GIVENS "12.43..22..3.3.."
#define CELLS "ce:[[{v:1},{v:2},,{v:4}],[{v:3},,,{v:2}],[{v:2},,,{v:3}],[,{v:3},,]]"
#define REGIONS                                                                                    \
  "re:[[[0,0],[0,1],[1,0],[1,1]],[[2,0],[2,1],[3,0],[3,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,2],[2,3]" \
  ",[3,2],[3,3]]]"
#define STORED "metadata:{solution:1234341221434321},"
#define WORDS(text) "metadata:{rules:'" text "'},"
#define DISC(place, size) "{ct:[" place "],w:" size ",h:" size ",r:t,c1:CFCFCF,c2:CFCFCF}"
#define RING(place) "{ct:[" place "],w:0.75,h:0.75,r:t,c1:CFCFCF,c2:#F}"
#define TEXT(place, text) "{ct:[" place "],w:0.25,h:0.25,c1:#F,c2:#F,te:" text "}"
#define SHADE(place) "{ct:[" place "],w:1,h:1,c2:'#34bbe680'}"
/* 1, 3 and 2: a renban line, but no whisper. */
#define LINE(colour) "l:[{wp:[[0.5,0.5],[2.5,0.5]],c:" colour ",th:9}]"
#define RULE(name, cells) "{'rule':'" name "','cells':[" cells "]}"

static char *
make_link (const char *members)
{
  g_autofree char *text = g_strdup_printf ("{id:'a',cs:50," CELLS "," REGIONS ",%s}", members);
  GString *link = g_string_new ("https://sudokupad.app/scl");

  sudoku_lz_string_pack (link, text);
  return g_string_free (link, FALSE);
}

static void
test_explained (void)
{
  static const SudokuTestCase cases[] = {
    { "l:[{wp:[[0.5,3.5],[0.5,0.5]],c:CFCFCF,th:21},{wp:[[0.5,1.5],[1.5,1.5]],c:CFCFCF,th:21}],u:"
      "[" DISC ("0.5,0.5", "0.85") "]",
      "'rules':[" RULE ("thermometer", "0,1,2,3") "," RULE ("thermometer", "1,5") "]" },
    { "a:[{wp:[[1.2,0.5],[0.5,0.5],[0.5,1.3]],c:CFCFCF}],o:[" RING ("1.5,0.5") "]",
      "'rules':[" RULE ("arrow", "4,0,1") "]" },
    { "l:[{wp:[[0.5,0.85],[0.5,3.15]],c:CFCFCF}],o:[" RING ("0.5,0.5") "," RING ("0.5,3.5") "]",
      "'rules':[" RULE ("between", "0,1,2,3") "]" },
    { WORDS ("Digits lie between those in the circles.") "l:[{wp:[[0.5,0.85],[0.5,3.15]],c:CFCFCF}]"
                                                         ",o:[" DISC ("0.5,0.5", "0.8") "," DISC (
                                                             "0.5,3.5", "0.8") "]",
      "'rules':[" RULE ("between", "0,1,2,3") "]" },
    /* A jigsaw that tints its first region, and leaves out its last. */
    { WORDS ("Irregular.") "re:[[[0,0],[0,1],[0,2],[1,1]],[[1,0],[2,0],[2,1],[3,0]],[[0,3],[1,2],["
                           "1,3],[2,3]],[]],u:[{ct:[0.5,1.5],w:3,h:1,c2:A3E048},{ct:[1.5,1.5],w:1,"
                           "h:1,c2:A3E048}]",
      "'regions':'1112312233423444'" },
    { LINE ("F067F0"), "'rules':[" RULE ("renban", "0,4,8") "]" },
    { WORDS ("Green lines are renbans. Purple lines are whispers.") LINE ("'#67f067ff'"),
      "'rules':[" RULE ("renban", "0,4,8") "]" },
    { STORED "l:[{wp:[[0.5,0.5],[0.5,2.5],[1.5,2.5],[1.5,1.5],[0.5,0.5]],c:FFFFFF},{wp:[[1.5,2.5],["
             "0.5,3.5]],c:67F067}]",
      "'rules':[" RULE ("whisper", "6,3") "]" },
    { STORED "l:[{wp:[[1.5,1.5],[1.5,2.5],[2.5,2.5],[2.5,1.5],[1.5,1.5]],c:'#0000'},{wp:[[0.5,0.5],"
             "[0.5,2.5],[0.5,0.5]],c:F067F0}]",
      "'rules':[" RULE ("renban", "0,1,2,1,0") "]" },
    { "o:[{ct:[0.5,1],w:0.3,h:0.3,r:t,c1:#0,c2:#0},{ct:[0.5,2],w:0.3,h:0.3,r:t,c1:#0,c2:#F}," TEXT (
          "2,0.5", "'V'") "," TEXT ("0.5,3", "'<'") "]",
      "'rules':[" RULE ("black-dot", "0,1") "," RULE ("white-dot", "1,2") "," RULE (
          "v", "4,8") "," RULE ("greater", "3,2") "]" },
    { "l:[{wp:[[1.14,0.36],[0.86,0.5],[1.14,0.64]],c:#0}]",
      "'rules':[" RULE ("greater", "4,0") "]" },
    { WORDS ("Signs point at the lower digit.") "o:[" TEXT ("1,0.5", "'Ʌ'") "," TEXT ("2,0.5",
                                                                                      "'V'") "]",
      "'rules':[" RULE ("greater", "4,0") "," RULE ("greater", "4,8") "]" },
    { "o:[{ct:[1,1],w:0.7,h:0.7,r:t,c1:#0,c2:#F,te:'1\u20092'}," TEXT ("1.15,1", "4") "]",
      "'rules':[{'rule':'quadruple','cells':[0,1,4,5],'digits':[1,2,4]}]" },
    { "o:[" TEXT ("0.5,-0.5", "5") "," TEXT ("-0.5,1.5", "5") "],a:[{wp:[[-0.3,1.7],[0,2]],c:#0}]",
      "'rules':[{'rule':'sandwich','cells':[0,1,2,3],'sum':5},{'rule':'little-killer','cells':[2,7]"
      ",'sum':5}]" },
    { "u:[" DISC ("0.5,2.5", "0.7") ",{ct:[1.5,1.5],w:0.7,h:0.7,c2:CFCFCF}]",
      "'parity':'..o..e..........'" },
    { "u:[" SHADE ("0.5,0.5") "," SHADE ("0.5,1.5") "," SHADE ("0.5,2.5") "," SHADE ("1.5,1.5") "]",
      "'rules':[" RULE ("extra-region", "0,1,2,5") "]" },
    { "ca:[{v:'title: It\\'s \"1\"'},{ce:[[0,2],[1,2]],v:4},{ce:[[0,0],[3,3]],hidden:t,unique:t}]",
      "'cages':[{'sum':4,'cells':[2,6]}]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *link = make_link (cases[i].text);
      g_autofree char *members = sudoku_test_json (cases[i].expected);
      g_autofree char *record = g_strdup_printf ("{\"givens\":\"" GIVENS "\",%s}", members);

      g_test_message ("%s", cases[i].text);
      sudoku_test_assert_same (link, record);
    }
}

static void
test_refused (void)
{
  static const SudokuTestCase cases[] = {
    { LINE ("E6261F"), "1: an unexplained line (r1c1)." },
    { STORED LINE ("67F067"), "1: an unexplained line" },
    { LINE ("67F067"), "1: whisper lines. They leave no solution" },
    { WORDS ("The purple line is a zipper.") LINE ("F067F0"),
      "1: an unexplained line (r1c1), zipper." },
    { WORDS ("Some lines are renbans, and some are entropic.") LINE ("E6261F"),
      "1: an unexplained line" },
    { "o:[" RING ("1.5,2.5") "," TEXT ("2.5,1.5",
                                       "'?'") "],u:[" SHADE ("3.5,3.5") "],foglight:[[0,0]]",
      "1: fog, unexplained shading (r4c4), an unexplained circle (r2c3), unexplained text "
      "(r3c2)." },
    { "ca:[{ce:[[0,0]],v:'odd'}]", "1: not a plain sum" },
    { "re:[]", "1: usual rows, columns and regions" },
    { "ce:[[,,,],[,,,],[,,,],[,,,]]", "1: several solutions" },
    { "ce:[[,,,],[,,,],[,,,]]", "1: not square" },
    { "metadata:{solution:'2143341212344321'}", "1: stored solution" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *link = make_link (cases[i].text);

      sudoku_test_assert_reads (link, -1, cases[i].expected);
    }
}

static void
test_tells_what_it_understood (void)
{
  g_autofree char *link
      = make_link ("ca:[{v:'title: It\\'s \"1\"'},{v:'rules: Renban.\\nEnjoy!'}]," LINE ("F067F0"));
  g_autoptr (GPtrArray) entries = sudoku_read_all (link, -1, NULL);
  const SudokuEntry *entry = entries->pdata[0];

  g_assert_cmpstr (entry->puzzle->title, ==, "It's \"1\"");
  g_assert_cmpstr (entry->prose, ==, "Renban.\nEnjoy!");
  g_assert_cmpstr (entry->understood, ==, "The link was read with these rules: renban lines.");
  g_assert_null (entry->warning);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawings/explained", test_explained);
  g_test_add_func ("/drawings/refused", test_refused);
  g_test_add_func ("/drawings/tells-what-it-understood", test_tells_what_it_understood);
  return g_test_run ();
}
