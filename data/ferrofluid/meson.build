resource_files += 'ferrofluid/surface.glsl'
foreach program : ['mesh', 'fluid', 'dots', 'dish']
  resource_files += ['ferrofluid/@0@.vert'.format(program), 'ferrofluid/@0@.frag'.format(program)]
endforeach
