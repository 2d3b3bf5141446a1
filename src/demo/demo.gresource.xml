<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/goop/Demo">
    <file>style.css</file>
    <file>export/examples.css</file>
    <file>shell/demo-page.ui</file>
    <file>shell/demo-window.ui</file>
    <file>shell/demo.css</file>
    <file>filter/demo-filter-page.css</file>
    <file>filter/demo-filter-page.ui</file>
    <file>menu/demo-menu-page.css</file>
    <file>menu/demo-menu-page.ui</file>
    <file>toolkit/demo-toolkit-page.css</file>
    <file>toolkit/demo-toolkit-page.ui</file>
    <file>tasks/demo-task-row.ui</file>
    <file>tasks/demo-tasks-page.css</file>
    <file>tasks/demo-tasks-page.ui</file>
    <file>sketch/demo-sketch-page.ui</file>
    <file>bin/demo-bin-page.css</file>
    <file>bin/demo-bin-page.ui</file>
    <file>metaballs/demo-metaballs-page.css</file>
    <file>metaballs/demo-metaballs-page.ui</file>
    <file>liquid/demo-liquid-page.ui</file>
    <file>ferrofluid/demo-ferrofluid-page.css</file>
    <file>ferrofluid/demo-ferrofluid-page.ui</file>
  </gresource>
  <gresource prefix="/org/goop/Demo/icons/scalable/actions">
    <file alias="demo-filter-symbolic.svg">icons/demo-filter-symbolic.svg</file>
    <file alias="demo-menu-symbolic.svg">icons/demo-menu-symbolic.svg</file>
    <file alias="demo-toolkit-symbolic.svg">icons/demo-toolkit-symbolic.svg</file>
    <file alias="demo-tasks-symbolic.svg">icons/demo-tasks-symbolic.svg</file>
    <file alias="demo-sketch-symbolic.svg">icons/demo-sketch-symbolic.svg</file>
    <file alias="demo-ink-symbolic.svg">icons/demo-ink-symbolic.svg</file>
    <file alias="demo-pen-fine-symbolic.svg">icons/demo-pen-fine-symbolic.svg</file>
    <file alias="demo-pen-medium-symbolic.svg">icons/demo-pen-medium-symbolic.svg</file>
    <file alias="demo-pen-bold-symbolic.svg">icons/demo-pen-bold-symbolic.svg</file>
    <file alias="demo-bin-symbolic.svg">icons/demo-bin-symbolic.svg</file>
    <file alias="demo-metaballs-symbolic.svg">icons/demo-metaballs-symbolic.svg</file>
    <file alias="demo-liquid-symbolic.svg">icons/demo-liquid-symbolic.svg</file>
    <file alias="demo-ferrofluid-symbolic.svg">icons/demo-ferrofluid-symbolic.svg</file>
  </gresource>
</gresources>
