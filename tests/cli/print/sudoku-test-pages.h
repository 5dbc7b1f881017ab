/* What the tests of sudoku-cli print share. */
#pragma once

#include "sudoku-test-cli.h"
#include "sudoku-test-pdf.h"

#define PDF "out.pdf"
#define GIVENS "8.....1.......8..535..4.8.22..3......65...79......6..87.4.5..261..7.......9.....1"

/* Adds a test that runs in an empty folder of its own, if PDF files can be read. */
void add_print_test (const char *path, GTestFunc func);
/* Runs print in a shell, with @options, and returns the text of the pages of PDF. */
GStrv print (const char *options);
/* In @script, "$0" is sudoku-cli. */
void assert_fails (const char *script, int status, const char *cause);

char *without_spaces (const char *text);
/* Spaces aside, as those that a reader of PDF finds depend on the font. */
void assert_says (const char *page, const char *words);
