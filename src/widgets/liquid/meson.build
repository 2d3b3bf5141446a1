widget_includes += include_directories('.')
widget_sources += files('goop-liquid-controls.c', 'goop-liquid-picture.c', 'goop-liquid-renderer.c',
                        'goop-liquid.c', 'goop-still-liquid.c', 'goop-tank.c')
public_headers += files('goop-liquid-renderer.h', 'goop-liquid.h')
public_sources += files('goop-liquid-renderer.c', 'goop-liquid.c')
public_types += ['goop_liquid_renderer', 'goop_liquid']
