<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>learn.css</file>
    <file>sudoku-hint-panel.ui</file>
    <file>sudoku-learn-page.ui</file>
    <file>sudoku-lesson-view.ui</file>
    <file>sudoku-mix-view.ui</file>
    <file>sudoku-practice-box.ui</file>
    <file>sudoku-walkthrough-page.ui</file>
  </gresource>
</gresources>
