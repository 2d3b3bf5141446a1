widget_includes += include_directories('.')
widget_sources += files('goop-canvas.c', 'goop-filter.c')
public_headers += files('goop-canvas.h', 'goop-filter.h')
public_sources += files('goop-canvas.c', 'goop-filter.c')
public_types += ['goop_canvas', 'goop_filter']
