<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>records.css</file>
    <file preprocess="xml-stripblanks">sudoku-calendar.ui</file>
    <file preprocess="xml-stripblanks">sudoku-continue-list.ui</file>
    <file preprocess="xml-stripblanks">sudoku-daily-view.ui</file>
    <file preprocess="xml-stripblanks">sudoku-save-row.ui</file>
    <file preprocess="xml-stripblanks">sudoku-statistics-view.ui</file>
  </gresource>
</gresources>
