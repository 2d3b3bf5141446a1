resource_files += ['menu/buttons.css', 'menu/colors.css']
