use crate::support::*;
use dripfeed::engine::{ArticleFormat, Command};
use std::io::Read;

#[test]
fn a_view_becomes_a_book_whose_every_part_is_there_and_is_xml() {
    let rig = Rig::new();
    let server = Server::new();
    let picture = server.serve("/a.png", png(300, 200));
    let text = format!(
        "<img src='{picture}'><img src='{}'><ol start=3><li>One<br>line<ul><li>Within</ul><li>Two<blockquote><ul><li>Quoted</ul></blockquote></ol>\
         <details><summary>More</summary><p><a href='#nowhere'>Lost</a> <a href='http://site.test/a|b%'>Odd</a> &#8;</details><hr>",
        server.url("/gone.png")
    );
    let _feed =
        rig.follow(rss(&[item("Fish & <chips>").text(&text), item("Second").text(&format!("<img src='{picture}'>"))]));
    let export = |ids| Command::ExportArticles { ids, format: ArticleFormat::Epub, path: rig.path("Sea.epub") };
    assert!(rig.failure(export(Some(Vec::new()))).contains("no articles") && !rig.path("Sea.epub").exists());
    rig.run(export(None));

    assert_eq!(&std::fs::read(rig.path("Sea.epub")).unwrap()[30..58], b"mimetypeapplication/epub+zip");
    let mut book = zip::ZipArchive::new(std::fs::File::open(rig.path("Sea.epub")).unwrap()).unwrap();
    let names: Vec<String> = (0..book.len())
        .map(|index| book.by_index(index).unwrap().enclosed_name().unwrap().display().to_string())
        .collect();
    assert_eq!(names.iter().filter(|name| name.starts_with("picture")).count(), 1);
    for name in names.iter().filter(|name| [".xhtml", ".opf", ".ncx", ".xml"].iter().any(|end| name.ends_with(end))) {
        let mut text = String::new();
        book.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        let mut reader = quick_xml::Reader::from_str(&text);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
        let targets = text
            .split(" src=\"")
            .skip(1)
            .chain(text.split(" href=\"").skip(1))
            .filter_map(|rest| rest.split('"').next());
        for target in targets {
            assert!(
                names.iter().any(|name| name == target) || (target.starts_with("http") && !target.contains('|')),
                "{target}"
            );
        }
        assert!(!text.contains('\u{8}'));
    }
}

#[test]
fn a_translucent_picture_keeps_its_colour() {
    let rig = Rig::new();
    let server = Server::new();
    let colour = image::Rgba([255, 0, 255, 100]);
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(90, 90, colour).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let picture = server.serve("/a.png", png.into_inner());
    let _feed = rig.follow(rss(&[item("Glass").text(&format!("<img src='{picture}'>"))]));
    rig.run(Command::ExportArticles { ids: None, format: ArticleFormat::Epub, path: rig.path("Sea.epub") });
    let mut book = zip::ZipArchive::new(std::fs::File::open(rig.path("Sea.epub")).unwrap()).unwrap();
    let mut bytes = Vec::new();
    book.by_name("picture-1.png").unwrap().read_to_end(&mut bytes).unwrap();
    assert_eq!(image::load_from_memory(&bytes).unwrap().into_rgba8()[(40, 40)], colour);
}
