demo_sources += files('demo-tasks-page.c', 'demo-task-row.c')
demo_resources += ['tasks/demo-tasks-page.ui', 'tasks/demo-task-row.ui']
demo_stylesheets += ['tasks/demo-tasks-page.css']
demo_pages += ['tasks']
