<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>print.css</file>
    <file>sudoku-print-dialog.ui</file>
    <file>sudoku-print-form.ui</file>
    <file>sudoku-print-preview.ui</file>
  </gresource>
</gresources>
