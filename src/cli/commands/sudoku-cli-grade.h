/* Grading, for the commands that need a puzzle to have exactly one solution. */
#pragma once

#include "sudoku-cli-pipeline.h"
#include "sudoku-grader.h"

/* Fails @task and returns FALSE if its puzzle has no grade. */
gboolean sudoku_cli_task_grade (SudokuCliTask *task, SudokuGradeDepth depth, SudokuGrade *grade);
