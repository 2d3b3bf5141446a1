widget_includes += include_directories('.')
widget_sources += files('goop-buffer-pool.c', 'goop-painter.c')
