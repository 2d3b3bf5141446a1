executable('render-pictures',
  'film.c', 'render-pictures.c', 'scenes-cairo.c', 'scenes-menu.c', 'scenes-toolkit.c', 'scenes-widgets.c',
  'studio.c',
  c_args: '-DSTUDIO_STYLESHEET="@0@"'.format(meson.current_source_dir() / 'studio.css'),
  dependencies: [test_dep, box_examples_dep],
)

executable('photograph-panel', 'film.c', 'photograph-panel.c', dependencies: test_dep)
