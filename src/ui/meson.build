ui_sources = files(
  'sudoku-actions.c',
  'sudoku-application.c',
  'sudoku-board-layout.c',
  'sudoku-board-view-keys.c',
  'sudoku-board-view-pointer.c',
  'sudoku-board-view.c',
  'sudoku-canvas.c',
  'sudoku-cell-speech.c',
  'sudoku-cell.c',
  'sudoku-compat-speech.c',
  'sudoku-compat.c',
  'sudoku-dialogs.c',
  'sudoku-digit-pad.c',
  'sudoku-help.c',
  'sudoku-keys.c',
  'sudoku-menus.c',
  'sudoku-options.c',
  'sudoku-play-page-actions.c',
  'sudoku-play-page-display.c',
  'sudoku-play-page-entry.c',
  'sudoku-play-page.c',
  'sudoku-result-panel.c',
  'sudoku-sample.c',
  'sudoku-shortcuts.c',
  'sudoku-start-page.c',
  'sudoku-style.c',
  'sudoku-tasks.c',
  'sudoku-thumbnail.c',
  'sudoku-tiles.c',
  'sudoku-variant-card.c',
  'sudoku-window-actions.c',
  'sudoku-window-clock.c',
  'sudoku-window-games.c',
  'sudoku-window-pages.c',
  'sudoku-window.c',
)
ui_resources = gnome.compile_resources('sudoku-resources', 'sudoku.gresource.xml', c_name: 'sudoku')

ui_parts = ['print', 'records', 'learn', 'editor', 'exchange']
foreach part : ui_parts
  subdir(part)
endforeach

ui_includes = include_directories('.', ui_parts)
ui_dependencies = [core_dep, formats_dep, game_dep, teach_dep, render_dep, adwaita_dep, gtk_dep, math_dep]

ui_lib = static_library(
  'sudoku-ui',
  ui_sources,
  include_directories: ui_includes,
  dependencies: ui_dependencies,
)

# Nothing refers to a resource by symbol, so the linker has to be told to keep them.
ui_resources_lib = static_library('sudoku-ui-resources', ui_resources, dependencies: gio_dep)

ui_dep = declare_dependency(
  link_with: ui_lib,
  link_whole: ui_resources_lib,
  include_directories: ui_includes,
  dependencies: ui_dependencies,
)

sudoku_game = executable('sudoku', 'sudoku-main.c', dependencies: ui_dep, install: true)
