<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>learn.css</file>
    <file preprocess="xml-stripblanks" alias="sudoku-drill-page.ui">drills/sudoku-drill-page.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-progress-view.ui">drills/sudoku-progress-view.ui</file>
    <file preprocess="xml-stripblanks">sudoku-hint-panel.ui</file>
    <file preprocess="xml-stripblanks">sudoku-learn-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-lesson-view.ui</file>
    <file preprocess="xml-stripblanks">sudoku-mix-view.ui</file>
    <file preprocess="xml-stripblanks">sudoku-practice-box.ui</file>
    <file preprocess="xml-stripblanks">sudoku-walkthrough-page.ui</file>
  </gresource>
</gresources>
