ferrofluid_public_sources = files('goop-ferrofluid.c', 'goop-ferrofluid-enums.c')

widget_includes += include_directories('.')
widget_sources += ferrofluid_public_sources + files('goop-dish-renderer.c', 'goop-dish-screen.c', 'goop-shader.c')
public_headers += files('goop-ferrofluid.h', 'goop-ferrofluid-enums.h')
public_sources += ferrofluid_public_sources
public_types += ['goop_ferrofluid']
