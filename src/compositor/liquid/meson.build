compositor_includes += include_directories('.')
compositor_sources += files('goop-liquid-frame.c', 'goop-liquid-renderer.c')
public_headers += files('goop-liquid-renderer.h')
public_sources += files('goop-liquid-renderer.c')
public_types += ['goop_liquid_renderer']
