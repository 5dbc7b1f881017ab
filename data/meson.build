datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

schema = app_id + '.gschema.xml'
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: meson.project_source_root() / app_id + '.metainfo.xml',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_subdir('icons', install_dir: datadir)

install_man('sudoku.6', 'sudoku-cli.1')

foreach shell, path : {
  'bash': 'bash-completion/completions/sudoku-cli',
  'fish': 'fish/vendor_completions.d/sudoku-cli.fish',
  'zsh': 'zsh/site-functions/_sudoku-cli',
}
  install_data('completions/sudoku-cli.' + shell, install_dir: datadir, rename: path)
endforeach

# Meson skips these under DESTDIR, where the package manager does them.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
