compositor_includes += include_directories('.')
compositor_sources += files('goop-color.c', 'goop-error.c', 'goop-i18n.c', 'goop-image.c', 'goop-memory.c',
                            'goop-property.c', 'goop-workers.c')
public_headers += files('goop-api.h', 'goop-color.h', 'goop-error.h')
public_sources += files('goop-color.c', 'goop-error.c')
public_types += ['goop_color']
