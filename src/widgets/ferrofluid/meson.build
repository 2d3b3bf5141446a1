widget_includes += include_directories('.')
widget_sources += files('goop-ferrofluid.c', 'goop-ferrofluid-enums.c', 'goop-pool-screen.c', 'goop-pool-renderer.c', 'goop-shader.c')
public_headers += files('goop-ferrofluid.h', 'goop-ferrofluid-enums.h')
public_sources += files('goop-ferrofluid.c', 'goop-ferrofluid-enums.c')
public_types += ['goop_ferrofluid']
