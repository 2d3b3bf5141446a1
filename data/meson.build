# Files compiled into the library under /org/goop/, named relative to this folder.
resource_files = []

subdir('common')
subdir('menu')
subdir('liquid')
subdir('ferrofluid')

resource_lines = ''
foreach name : resource_files
  resource_lines += '    <file>@0@</file>\n'.format(name)
endforeach

library_resources = gnome.compile_resources('goop-resources',
  configure_file(
    input: 'goop.gresource.xml.in',
    output: 'goop.gresource.xml',
    configuration: {'FILES': resource_lines},
  ),
  source_dir: '.',
  c_name: 'goop',
  extra_args: ['--internal', '--manual-register'],
)
