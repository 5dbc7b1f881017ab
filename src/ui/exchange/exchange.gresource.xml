<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file preprocess="xml-stripblanks">sudoku-entry-row.ui</file>
    <file preprocess="xml-stripblanks">sudoku-puzzle-chooser.ui</file>
    <file preprocess="xml-stripblanks">sudoku-share-dialog.ui</file>
  </gresource>
</gresources>
