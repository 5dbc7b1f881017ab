<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>editor.css</file>
    <file preprocess="xml-stripblanks">sudoku-editor-details.ui</file>
    <file preprocess="xml-stripblanks">sudoku-editor-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-editor-sheet.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-editor-tools.ui">tools/sudoku-editor-tools.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-path-bar.ui">verdict/sudoku-path-bar.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-verdict-card.ui">verdict/sudoku-verdict-card.ui</file>
  </gresource>
</gresources>
