compositor_includes += include_directories('.')
compositor_sources += files('goop-metaball-frame.c', 'goop-metaball-renderer.c')
public_headers += files('goop-metaball-renderer.h')
public_sources += files('goop-metaball-renderer.c')
public_types += ['goop_metaball_renderer']
