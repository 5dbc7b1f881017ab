<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>print.css</file>
    <file preprocess="xml-stripblanks">sudoku-print-contents.ui</file>
    <file preprocess="xml-stripblanks">sudoku-print-dialog.ui</file>
    <file preprocess="xml-stripblanks">sudoku-print-form.ui</file>
    <file preprocess="xml-stripblanks">sudoku-print-layout.ui</file>
    <file preprocess="xml-stripblanks">sudoku-print-preview.ui</file>
  </gresource>
</gresources>
