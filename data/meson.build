library_resources = gnome.compile_resources('goop-resources', 'goop.gresource.xml',
  c_name: 'goop',
  extra_args: ['--internal', '--manual-register'],
)
