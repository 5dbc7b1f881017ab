ui_resources += gnome.compile_resources('icons-resources', 'icons.gresource.xml')
