formats_sources += files(
  'sudoku-code-lines.c',
  'sudoku-entry.c',
  'sudoku-import.c',
  'sudoku-json-stream.c',
  'sudoku-line-formats.c',
  'sudoku-read-all.c',
  'sudoku-reader.c',
  'sudoku-sink.c',
  'sudoku-xml.c',
)
