<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>start.css</file>
    <file preprocess="xml-stripblanks">sudoku-card.ui</file>
    <file preprocess="xml-stripblanks">sudoku-mix-form.ui</file>
    <file preprocess="xml-stripblanks">sudoku-mix-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-start-page.ui</file>
  </gresource>
</gresources>
