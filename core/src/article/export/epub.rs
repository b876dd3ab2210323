//! The files that make chapters a book: EPUB 3's package and table of contents, and EPUB 2's for older e-readers.

use super::xml;
use crate::model::Time;

const CONTAINER: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>"#;
const STYLE: &str = "img{max-width:100%}pre{white-space:pre-wrap;font-size:.85em}figure{margin:1em 0}\
    figcaption{font-size:.85em}table{border-collapse:collapse}td,th{padding:.2em .5em;border:1px solid #888}\
    blockquote,aside{margin:1em 0;padding-left:1em;border-left:2px solid #888}.indent{margin-left:1.5em}";

pub struct Contents {
    pub title: String,
    pub made: Time,
    pub chapters: Vec<Chapter>,
    /// File names with their media types.
    pub pictures: Vec<(String, &'static str)>,
}

pub struct Chapter {
    pub title: String,
    pub feed: String,
}

pub fn chapter_name(index: usize) -> String {
    format!("chapter-{}.xhtml", index + 1)
}

fn named(title: &str) -> String {
    xml::text(if title.trim().is_empty() { t!("article-untitled") } else { title })
}

pub(super) fn page(title: &str, body: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE html>\n\
         <html xmlns=\"http://www.w3.org/1999/xhtml\" xmlns:epub=\"http://www.idpf.org/2007/ops\">\n\
         <head><title>{}</title><link rel=\"stylesheet\" href=\"style.css\"/></head>\n<body>\n{body}</body>\n</html>\n",
        named(title)
    )
}

impl Contents {
    /// All but the chapters and the pictures.
    pub fn files(&self) -> [(&'static str, String); 5] {
        [
            ("META-INF/container.xml", CONTAINER.to_owned()),
            ("style.css", STYLE.to_owned()),
            ("package.opf", self.package()),
            ("contents.xhtml", self.navigation()),
            ("toc.ncx", self.old_navigation()),
        ]
    }

    fn identifier(&self) -> String {
        format!("dripfeed-{}-{}", self.made.0, self.chapters.len())
    }

    fn each_chapter(&self, line: impl Fn(usize, &Chapter) -> String) -> String {
        self.chapters.iter().enumerate().map(|(index, chapter)| line(index, chapter) + "\n").collect()
    }

    fn package(&self) -> String {
        let item = |name: &str, kind: &str| format!(r#"<item id="{name}" href="{name}" media-type="{kind}"/>"#);
        let chapters = self.each_chapter(|index, _| item(&chapter_name(index), "application/xhtml+xml"));
        let pictures: String = self.pictures.iter().map(|(name, kind)| item(name, kind) + "\n").collect();
        let spine = self.each_chapter(|index, _| format!(r#"<itemref idref="{}"/>"#, chapter_name(index)));
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{}</dc:identifier><dc:title>{}</dc:title><dc:language>und</dc:language>
<dc:creator>Dripfeed</dc:creator><meta property="dcterms:modified">{}</meta>
</metadata>
<manifest>
<item id="contents" href="contents.xhtml" media-type="application/xhtml+xml" properties="nav"/>
{}{}
{chapters}{pictures}</manifest>
<spine toc="toc.ncx"><itemref idref="contents"/>
{spine}</spine>
</package>"#,
            self.identifier(),
            named(&self.title),
            self.made,
            item("toc.ncx", "application/x-dtbncx+xml"),
            item("style.css", "text/css"),
        )
    }

    fn navigation(&self) -> String {
        let items = self.each_chapter(|index, Chapter { title, feed }| {
            format!(
                r#"<li><a href="{}">{} <small>{}</small></a></li>"#,
                chapter_name(index),
                named(title),
                xml::text(feed)
            )
        });
        page(&self.title, &format!("<nav epub:type=\"toc\"><h1>{}</h1><ol>\n{items}</ol></nav>\n", named(&self.title)))
    }

    fn old_navigation(&self) -> String {
        let points = self.each_chapter(|index, chapter| {
            let label = format!("<navLabel><text>{}</text></navLabel>", named(&chapter.title));
            format!(r#"<navPoint id="point-{index}">{label}<content src="{}"/></navPoint>"#, chapter_name(index))
        });
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/" version="2005-1">
<head><meta name="dtb:uid" content="{}"/></head><docTitle><text>{}</text></docTitle>
<navMap>
{points}</navMap>
</ncx>"#,
            self.identifier(),
            named(&self.title)
        )
    }
}
