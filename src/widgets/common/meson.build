widget_includes += include_directories('.')
widget_sources += files('goop-palette.c', 'goop-player.c', 'goop-steering.c', 'goop-style.c', 'goop-ticker.c')
