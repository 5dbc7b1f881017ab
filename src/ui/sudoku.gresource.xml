<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>game.css</file>
    <file preprocess="xml-stripblanks">sudoku-menus.ui</file>
    <file preprocess="xml-stripblanks">sudoku-page-frame.ui</file>
    <file preprocess="xml-stripblanks">sudoku-play-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-result-panel.ui</file>
    <file preprocess="xml-stripblanks">sudoku-rules.ui</file>
    <file preprocess="xml-stripblanks">sudoku-spinner.ui</file>
    <file preprocess="xml-stripblanks">sudoku-start-page.ui</file>
    <file preprocess="xml-stripblanks">sudoku-variant-card.ui</file>
    <file preprocess="xml-stripblanks">sudoku-window.ui</file>
  </gresource>
  <gresource prefix="/org/example/Sudoku/icons/scalable/actions">
    <file alias="sudoku-centre-symbolic.svg">icons/sudoku-centre-symbolic.svg</file>
    <file alias="sudoku-clear-symbolic.svg">icons/sudoku-clear-symbolic.svg</file>
    <file alias="sudoku-colour-symbolic.svg">icons/sudoku-colour-symbolic.svg</file>
    <file alias="sudoku-corner-symbolic.svg">icons/sudoku-corner-symbolic.svg</file>
    <file alias="sudoku-digit-symbolic.svg">icons/sudoku-digit-symbolic.svg</file>
    <file alias="sudoku-hint-symbolic.svg">icons/sudoku-hint-symbolic.svg</file>
    <file alias="sudoku-several-symbolic.svg">icons/sudoku-several-symbolic.svg</file>
    <file alias="sudoku-trophy-symbolic.svg">icons/sudoku-trophy-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/example/Sudoku/icons/scalable/apps">
    <file alias="org.example.Sudoku.svg">../../data/icons/hicolor/scalable/apps/org.example.Sudoku.svg</file>
  </gresource>
</gresources>
