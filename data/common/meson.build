resource_files += ['common/steering.css']
