<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file preprocess="xml-stripblanks">sudoku-menus.ui</file>
    <file preprocess="xml-stripblanks">sudoku-rules.ui</file>
  </gresource>
</gresources>
