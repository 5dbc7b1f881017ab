<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Sudoku">
    <file>guide.css</file>
    <file preprocess="xml-stripblanks">sudoku-guide-offer.ui</file>
    <file preprocess="xml-stripblanks">sudoku-guide-page.ui</file>
  </gresource>
</gresources>
