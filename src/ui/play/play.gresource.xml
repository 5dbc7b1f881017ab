<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>play.css</file>
    <file preprocess="xml-stripblanks" alias="sudoku-review-panel.ui">review/sudoku-review-panel.ui</file>
    <file preprocess="xml-stripblanks">sudoku-play-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-result-panel.ui</file>
    <file preprocess="xml-stripblanks">sudoku-step-chooser.ui</file>
  </gresource>
</gresources>
