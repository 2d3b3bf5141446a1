widget_includes += include_directories('.')
widget_sources += files('goop-liquid-controls.c', 'goop-liquid-picture.c', 'goop-liquid-properties.c',
                        'goop-liquid.c', 'goop-still-liquid.c', 'goop-tank.c')
public_headers += files('goop-liquid.h')
public_sources += files('goop-liquid-properties.c', 'goop-liquid.c')
public_types += ['goop_liquid']
