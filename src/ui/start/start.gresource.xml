<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file preprocess="xml-stripblanks">sudoku-start-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-variant-card.ui</file>
  </gresource>
</gresources>
