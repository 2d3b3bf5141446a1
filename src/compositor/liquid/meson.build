compositor_includes += include_directories('.')
compositor_sources += files('goop-liquid-frame.c')
