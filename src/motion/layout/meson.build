motion_includes += include_directories('.')
motion_sources += files(
  'goop-placement-fans.c',
  'goop-placement-lines.c',
  'goop-placement.c',
  'goop-flight.c',
  'goop-layout.c',
  'goop-menu-enums.c',
  'goop-arrows.c',
)
public_headers += files('goop-menu-enums.h')
