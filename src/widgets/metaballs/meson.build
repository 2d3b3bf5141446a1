widget_includes += include_directories('.')
metaballs_sources = files('goop-metaballs-clusters.c', 'goop-metaballs-properties.c', 'goop-metaballs.c')
widget_sources += metaballs_sources
public_headers += files('goop-metaballs.h')
public_sources += metaballs_sources
public_types += ['goop_metaballs']
