// SPDX-License-Identifier: LGPL-2.1-or-later

//! The calls that need no display. Nothing here initialises GTK.

use goop::{cairo, gdk};

fn new_surface() -> cairo::ImageSurface {
    cairo::ImageSurface::create(cairo::Format::ARgb32, 200, 100).unwrap()
}

fn pixel(surface: &cairo::ImageSurface, x: usize, y: usize) -> u32 {
    let start = y * surface.stride() as usize + x * 4;
    let mut value = 0;
    surface
        .with_data(|data| value = u32::from_ne_bytes(data[start..start + 4].try_into().unwrap()))
        .unwrap();
    value
}

#[test]
fn crate_has_the_version_of_the_library() {
    let version = [
        goop::major_version(),
        goop::minor_version(),
        goop::micro_version(),
    ];
    assert_eq!(
        version.map(|part| part.to_string()).join("."),
        env!("CARGO_PKG_VERSION")
    );
}

#[test]
fn filter_joins_shapes() {
    let (source, destination) = (new_surface(), new_surface());
    let cr = cairo::Context::new(&source).unwrap();
    cr.rectangle(20., 10., 77., 80.);
    cr.rectangle(103., 10., 77., 80.);
    cr.fill().unwrap();

    let filter = goop::Filter::new();
    filter.set_sigma(10.);
    filter.apply(&source, &destination).unwrap();
    assert_eq!(
        (pixel(&source, 100, 50), pixel(&destination, 100, 50)),
        (0, 0xff000000)
    );
}

#[test]
fn canvas_lends_its_context_for_one_frame() {
    let (canvas, surface) = (goop::Canvas::new(None), new_surface());
    canvas.begin(0., 0., 200., 100., 1.).unwrap();
    canvas.add_disc(55., 50., 42.);
    let context = canvas.context().unwrap();
    context.rectangle(103., 10., 77., 80.);
    context.fill().unwrap();
    canvas
        .paint(&cairo::Context::new(&surface).unwrap())
        .unwrap();

    assert_eq!(
        (pixel(&surface, 100, 50) >> 24, pixel(&surface, 0, 0)),
        (255, 0)
    );
    assert!(context.paint().is_err());
    assert!(canvas.context().is_none());
}

#[test]
fn each_ball_has_its_place_and_colour() {
    let (renderer, surface) = (goop::MetaballRenderer::new(), new_surface());
    let balls = [[30., 30., 10.], [170., 70., 10.]];
    let sample = || [(30, 30), (170, 70), (100, 50)].map(|(x, y)| pixel(&surface, x, y));

    renderer
        .render(&surface, &balls, &[gdk::RGBA::RED, gdk::RGBA::BLUE])
        .unwrap();
    assert_eq!(sample(), [0xffff0000, 0xff0000ff, 0]);
    renderer.render(&surface, &balls, &[]).unwrap();
    assert_eq!(sample(), [0xff000000, 0xff000000, 0]);
    renderer.render(&surface, &[], &[]).unwrap();
    assert_eq!(sample(), [0, 0, 0]);
}

#[test]
fn each_droplet_has_its_place() {
    let (renderer, surface) = (goop::LiquidRenderer::new(), new_surface());
    renderer.set_radius(10.);
    renderer.set_color(Some(&gdk::RGBA::RED));
    renderer
        .render(&surface, &[[30., 30.], [170., 70.]], &[])
        .unwrap();

    let alphas = [(30, 30), (170, 70), (100, 50)].map(|(x, y)| pixel(&surface, x, y) >> 24);
    assert_eq!(alphas, [255, 255, 0]);
}

#[test]
fn errors_have_their_kind() {
    let surface = new_surface();
    let small = cairo::ImageSurface::create(cairo::Format::ARgb32, 1, 1).unwrap();
    let kinds = [
        goop::Filter::new().apply(&surface, &small),
        goop::LiquidRenderer::new().render(&surface, &[[1., 1.]], &[0., 0.]),
        goop::MetaballRenderer::new().render(&surface, &[[f32::NAN, 1., 1.]], &[]),
    ]
    .map(|result| result.unwrap_err().kind::<goop::Error>().unwrap());

    use goop::Error::*;
    assert_eq!(kinds, [InvalidSurface, InvalidValue, InvalidValue]);
}

#[test]
#[should_panic(expected = "gtk::init()")]
fn widgets_need_gtk() {
    goop::Menu::new();
}
