datadir = get_option('datadir')

schema = app_id + '.gschema.xml'
if import('fs').exists(schema)
  compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
  install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
  gnome.post_install(glib_compile_schemas: true)
endif
