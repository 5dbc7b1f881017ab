<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.example.Sudoku.Mistakes">
    <value nick="never" value="0"/>
    <value nick="clash" value="1"/>
    <value nick="solution" value="2"/>
  </enum>
  <enum id="org.example.Sudoku.CentreNotes">
    <value nick="run" value="0"/>
    <value nick="keypad" value="1"/>
  </enum>
  <enum id="org.example.Sudoku.LargeDigits">
    <value nick="numbers" value="0"/>
    <value nick="letters" value="1"/>
  </enum>
  <enum id="org.example.Sudoku.Symbols">
    <value nick="digits" value="0"/>
    <value nick="letters" value="1"/>
    <value nick="shapes" value="2"/>
  </enum>
  <enum id="org.example.Sudoku.EntryOrder">
    <value nick="cell-first" value="0"/>
    <value nick="digit-first" value="1"/>
  </enum>
  <enum id="org.example.Sudoku.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>

  <schema id="org.example.Sudoku" path="/org/example/Sudoku/">
    <key name="variant" type="s">
      <default>'classic'</default>
      <summary>The variant last chosen</summary>
    </key>
    <key name="level" type="s">
      <default>'easy'</default>
      <summary>The level last chosen</summary>
    </key>
    <key name="recent" type="a(sisb)">
      <default>[]</default>
      <summary>The kinds of puzzle last played, latest first</summary>
      <description>Each is a variant or a mix such as 'killer+x', its size, its symmetry, and whether it is minimal.</description>
    </key>
    <key name="best-times" type="a{su}">
      <default>{}</default>
      <summary>Best times</summary>
      <description>Seconds by variant and level, such as {'killer/hard': 754}.</description>
    </key>

    <key name="window-width" type="i">
      <range min="200" max="32767"/>
      <default>980</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="200" max="32767"/>
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="color-scheme" enum="org.example.Sudoku.ColorScheme">
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>

    <key name="show-clock" type="b">
      <default>true</default>
      <summary>Show the clock</summary>
      <description>A hidden clock still runs.</description>
    </key>
    <key name="show-remaining" type="b">
      <default>true</default>
      <summary>Show how many of each digit remain</summary>
    </key>
    <key name="show-mistakes" enum="org.example.Sudoku.Mistakes">
      <default>'clash'</default>
      <summary>When mistakes are marked</summary>
      <description>Never, when a digit breaks a rule, or when it differs from the solution.</description>
    </key>
    <key name="show-killer-helper" type="b">
      <default>true</default>
      <summary>Show combinations and sums for puzzles with cages</summary>
    </key>
    <key name="highlight-peers" type="b">
      <default>true</default>
      <summary>Light up the cells that the selected cell sees</summary>
    </key>
    <key name="highlight-same-digit" type="b">
      <default>true</default>
      <summary>Light up the selected digit wherever it stands</summary>
    </key>
    <key name="highlight-candidates" type="b">
      <default>false</default>
      <summary>Light up the cells where the selected digit can go</summary>
    </key>
    <key name="highlight-two-candidates" type="b">
      <default>false</default>
      <summary>Light up the cells with two candidates</summary>
    </key>

    <key name="entry-order" enum="org.example.Sudoku.EntryOrder">
      <default>'cell-first'</default>
      <summary>Whether the cell or the digit is chosen first</summary>
    </key>
    <key name="clear-notes" type="b">
      <default>true</default>
      <summary>Clear notes as digits go in</summary>
    </key>
    <key name="auto-candidates" type="b">
      <default>false</default>
      <summary>Keep every empty cell's candidates up to date</summary>
      <description>Candidates follow entries, erasing and undo. Those that the player struck out stay out.</description>
    </key>
    <key name="centre-notes" enum="org.example.Sudoku.CentreNotes">
      <default>'run'</default>
      <summary>How centre notes are laid out</summary>
      <description>As a sorted run, or as a keypad where each digit keeps its position.</description>
    </key>
    <key name="symbols" enum="org.example.Sudoku.Symbols">
      <default>'digits'</default>
      <summary>What stands for the digits on boards up to 6×6</summary>
    </key>
    <key name="large-digits" enum="org.example.Sudoku.LargeDigits">
      <default>'numbers'</default>
      <summary>How digits above 9 are shown</summary>
      <description>As 10, 11, 12 or as A, B, C. Both can always be typed.</description>
    </key>

    <key name="print-style" type="s">
      <choices>
        <choice value="worksheets"/>
        <choice value="children"/>
        <choice value="large"/>
        <choice value="folded"/>
        <choice value="book"/>
      </choices>
      <default>'worksheets'</default>
      <summary>The starting point last chosen in the print dialog</summary>
    </key>
    <key name="print-paper" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="a4"/>
        <choice value="a5"/>
        <choice value="letter"/>
        <choice value="6x9"/>
      </choices>
      <default>'locale'</default>
      <summary>The paper last chosen</summary>
    </key>
    <key name="print-per-page" type="i">
      <range min="1" max="6"/>
      <default>4</default>
      <summary>Grids on a page of a booklet or of blank grids</summary>
      <description>1, 2, 4 or 6.</description>
    </key>
    <key name="print-answers" type="b">
      <default>false</default>
      <summary>Print answers at the back of a booklet</summary>
    </key>
    <key name="print-name-line" type="b">
      <default>false</default>
      <summary>Print a line for a name and a date</summary>
    </key>

    <key name="offer-guides" type="b">
      <default>true</default>
      <summary>Offer a short guide to a new player, and with each new rule</summary>
    </key>
    <key name="met-rules" type="as">
      <default>[]</default>
      <summary>The guides that are no longer offered</summary>
      <description>Each is a rule, such as 'cages', or 'basics' for the first guide.</description>
    </key>
    <key name="uniqueness-hints" type="b">
      <default>false</default>
      <summary>Let hints assume that there is one solution</summary>
      <description>Adds the unique rectangle and the BUG to hints and practice.</description>
    </key>
    <key name="practice-fast-forward" type="b">
      <default>true</default>
      <summary>Start practice where the technique applies</summary>
    </key>
    <key name="editor-symmetric-erase" type="b">
      <default>false</default>
      <summary>Erase givens in symmetric pairs in the editor</summary>
    </key>
    <key name="editor-symmetry" type="s">
      <choices>
        <choice value="rotational"/>
        <choice value="quarter"/>
        <choice value="mirror"/>
        <choice value="diagonal"/>
      </choices>
      <default>'rotational'</default>
      <summary>The symmetry that the editor keeps</summary>
      <description>It applies while editor-symmetric-erase is on.</description>
    </key>
    <key name="editor-advance" type="b">
      <default>true</default>
      <summary>Move to the next cell after each given in the editor</summary>
    </key>
  </schema>
</schemalist>
