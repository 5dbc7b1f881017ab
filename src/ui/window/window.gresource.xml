<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file preprocess="xml-stripblanks">sudoku-page-frame.ui</file>
    <file preprocess="xml-stripblanks">sudoku-spinner.ui</file>
    <file preprocess="xml-stripblanks">sudoku-window.ui</file>
  </gresource>
</gresources>
