<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>learn.css</file>
    <file preprocess="xml-stripblanks">sudoku-learn-page.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-drill-page.ui">drills/sudoku-drill-page.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-progress-view.ui">drills/sudoku-progress-view.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-hint-panel.ui">hints/sudoku-hint-panel.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-walkthrough-page.ui">hints/sudoku-walkthrough-page.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-lesson-view.ui">lessons/sudoku-lesson-view.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-mix-view.ui">lessons/sudoku-mix-view.ui</file>
    <file preprocess="xml-stripblanks" alias="sudoku-practice-box.ui">lessons/sudoku-practice-box.ui</file>
  </gresource>
</gresources>
