<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Sudoku</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Sudoku</name>
  <summary>Play, learn, print and design number puzzles</summary>
  <description>
    <p>
      Fresh puzzles in 24 variants and six levels, with hints that explain the next step from
      where you stand.
    </p>
    <ul>
      <li>Classic, Killer, Thermo, Arrow, Kropki, Sandwich and more, in any mix</li>
      <li>Lessons and drills for each solving technique, and a review of your own solve</li>
      <li>A daily puzzle, best times and statistics</li>
      <li>Worksheets, large print and whole books, with answers</li>
      <li>An editor for typing in a newspaper puzzle or designing your own</li>
      <li>Opens the files and links of other Sudoku programs</li>
    </ul>
  </description>
  <screenshots>
    <screenshot type="default">
      <caption>A hint, drawn on the board</caption>
      <image>https://example.org/sudoku/screenshots/hint.png</image>
    </screenshot>
    <screenshot>
      <caption>The start page</caption>
      <image>https://example.org/sudoku/screenshots/start.png</image>
    </screenshot>
    <screenshot>
      <caption>A puzzle in the dark style</caption>
      <image>https://example.org/sudoku/screenshots/dark.png</image>
    </screenshot>
    <screenshot>
      <caption>The editor</caption>
      <image>https://example.org/sudoku/screenshots/editor.png</image>
    </screenshot>
  </screenshots>
  <developer_name>The Sudoku project</developer_name>
  <url type="homepage">https://example.org/sudoku</url>
  <launchable type="desktop-id">org.example.Sudoku.desktop</launchable>
  <translation type="gettext">sudoku</translation>
  <provides>
    <binary>sudoku</binary>
    <binary>sudoku-cli</binary>
  </provides>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
