widget_includes += include_directories('.')
metaballs_sources = files('goop-metaball-renderer.c', 'goop-metaballs.c')
widget_sources += metaballs_sources
public_headers += files('goop-metaball-renderer.h', 'goop-metaballs.h')
public_sources += metaballs_sources
public_types += ['goop_metaball_renderer', 'goop_metaballs']
