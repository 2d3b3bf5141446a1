<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/goop">
    <file>common/blob-field.css</file>
    <file>common/steering.css</file>
    <file>ferrofluid/dish.frag</file>
    <file>ferrofluid/dish.vert</file>
    <file>ferrofluid/dots.frag</file>
    <file>ferrofluid/dots.vert</file>
    <file>ferrofluid/fluid.frag</file>
    <file>ferrofluid/fluid.vert</file>
    <file>ferrofluid/mesh.frag</file>
    <file>ferrofluid/mesh.vert</file>
    <file>ferrofluid/surface.glsl</file>
    <file>liquid/liquid.css</file>
    <file>menu/buttons.css</file>
    <file>menu/colors.css</file>
    <file>toolkit/controls.css</file>
    <file>toolkit/defaults.css</file>
  </gresource>
</gresources>
