compositor_includes += include_directories('.')
compositor_sources += files('goop-metaball-frame.c')
public_headers += files('goop-metaball-types.h')
