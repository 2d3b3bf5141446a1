menu_public_sources = files(
  'goop-menu-contents.c',
  'goop-menu-item.c',
  'goop-menu-look.c',
  'goop-menu-opening.c',
  'goop-menu-properties.c',
  'goop-menu-settings.c',
  'goop-menu.c',
)

widget_includes += include_directories('.')
widget_sources += menu_public_sources + files(
  'goop-action-probe.c',
  'goop-menu-badge.c',
  'goop-menu-buds.c',
  'goop-menu-focus.c',
  'goop-menu-goo.c',
  'goop-menu-item-face.c',
  'goop-menu-keys.c',
  'goop-menu-layer.c',
  'goop-menu-level.c',
  'goop-menu-motion.c',
  'goop-menu-pointer.c',
  'goop-menu-source.c',
  'goop-menu-swatch.c',
  'goop-menu-toggle.c',
  'goop-menu-watch.c',
)
public_headers += files('goop-menu-item.h', 'goop-menu.h')
public_sources += menu_public_sources
public_types += ['goop_menu', 'goop_menu_item']
