motion_includes += include_directories('.')
motion_sources += files(
  'goop-board-fans.c',
  'goop-board-lines.c',
  'goop-board.c',
  'goop-droplet.c',
  'goop-layout.c',
  'goop-menu-enums.c',
  'goop-steer.c',
)
public_headers += files('goop-menu-enums.h')
