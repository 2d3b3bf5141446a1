desktop_file = i18n.merge_file(
  input: 'org.goop.Demo.desktop.in',
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: 'org.goop.Demo.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

install_data('org.goop.Demo.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('org.goop.Demo-symbolic.svg', install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps')
