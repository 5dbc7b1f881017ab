<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file preprocess="xml-stripblanks">sudoku-play-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-result-panel.ui</file>
  </gresource>
</gresources>
