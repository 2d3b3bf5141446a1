widget_includes += include_directories('.')
widget_sources += files('goop-metaballs.c')
public_headers += files('goop-metaballs.h')
public_sources += files('goop-metaballs.c')
public_types += ['goop_metaballs']
