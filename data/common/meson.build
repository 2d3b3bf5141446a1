resource_files += ['common/blob-field.css', 'common/steering.css']
