<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>records.css</file>
    <file>sudoku-calendar.ui</file>
    <file>sudoku-continue-list.ui</file>
    <file>sudoku-daily-view.ui</file>
    <file>sudoku-save-row.ui</file>
    <file>sudoku-statistics-view.ui</file>
  </gresource>
</gresources>
