formats_sources += files(
  'sudoku-import.c',
  'sudoku-json-stream.c',
  'sudoku-read-all.c',
  'sudoku-reader.c',
  'sudoku-sink.c',
  'sudoku-xml.c',
)
