resource_files += ['liquid/liquid.css']
