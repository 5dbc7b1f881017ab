<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku/icons/scalable/actions">
    <file>sudoku-centre-symbolic.svg</file>
    <file>sudoku-clear-symbolic.svg</file>
    <file>sudoku-colour-symbolic.svg</file>
    <file>sudoku-corner-symbolic.svg</file>
    <file>sudoku-digit-symbolic.svg</file>
    <file>sudoku-hint-symbolic.svg</file>
    <file>sudoku-several-symbolic.svg</file>
    <file>sudoku-trophy-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/example/Sudoku/icons/scalable/apps">
    <file alias="org.example.Sudoku.svg">../../../data/icons/hicolor/scalable/apps/org.example.Sudoku.svg</file>
  </gresource>
</gresources>
