<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>game.css</file>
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
</gresources>
