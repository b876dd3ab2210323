//! HTML to blocks, and blocks to exports.

use dripfeed::article::{self, Change, Document, Kind, Marker, Nest, Numerals, diff, export, links};
use dripfeed::model::Body;

fn parse(html: &str) -> Document {
    article::parse(&Body {
        html: html.to_owned(),
        base: Some("https://site.test/post/1".to_owned()),
        ..Body::default()
    })
}

fn markdown(html: &str) -> String {
    export::markdown(&parse(html)).trim_end().replace("\n\n", " ¶ ")
}

#[test]
fn structure_and_styles_survive() {
    for (html, expected) in [
        (
            "<h2>Head</h2><p>a <b>b</b> <i>c</i> <del>d</del> <code>e*</code><p>next",
            "## Head ¶ a **b** *c* ~~d~~ ` e* ` ¶ next",
        ),
        ("one<br>two<br><br>three<hr>", "one\\\ntwo ¶ three ¶ * * *"),
        ("plain\n\ntext https://a.test/x.", "plain ¶ text [https://a.test/x](https://a.test/x)."),
        ("<pre><div>a</div><div> b</div></pre>", "```\na\n b\n```"),
        ("<pre>\n a\n\tb</pre>", "```\n a\n    b\n```"),
        (
            "<table><tr><th>A<th>B<tr><td rowspan=2>1<td>2<tr><td>3</table>",
            "| **A** | **B** |\n| --- | --- |\n| 1 | 2 |\n| | 3 |",
        ),
        ("<table><tr><td><h1>Layout</h1><td>only<tr><td>x</table>", "# Layout ¶ only ¶ x"),
        (
            "<a href='../b?id=1&utm_source=x&fbclid=y#top'>b</a> <a href='javascript:x()'>c</a>",
            "[b](https://site.test/b?id=1#top) c",
        ),
        ("<iframe src='//www.youtube.com/embed/abc?x'></iframe>", "[Video](https://www.youtube.com/watch?v=abc)"),
        ("a<script>b</script><style>c</style><form>d<input type=email></form><img src=/p.gif width=1><p hidden>e", "a"),
        ("1. not a list &lt;b&gt;", "1\\. not a list \\<b\\>"),
    ] {
        assert_eq!(markdown(html), expected);
    }
    let list = parse("<blockquote><ol start=3><li>a<ul><li>b</ul><li>c</ol></blockquote>").blocks;
    assert_eq!(
        list.iter().map(|block| block.marker.unwrap()).collect::<Vec<_>>(),
        [Marker::Number(3, Numerals::Decimal), Marker::Bullet, Marker::Number(4, Numerals::Decimal)]
    );
    assert_eq!(list[1].nesting, [Nest::Quote, Nest::List, Nest::List]);
}

#[test]
fn the_real_picture_is_found() {
    for html in [
        "<img src=/w_1,h_2/big.jpg>",
        "<img src='data:image/gif;base64,R0lG' data-src=/w_1,h_2/big.jpg><noscript><img src=/w_1,h_2/big.jpg></noscript>",
        "<img src=/small.jpg srcset='/small.jpg 400w, /w_1,h_2/big.jpg 1400w,/huge.jpg 4000w'>",
    ] {
        assert_eq!(
            parse(html).images().map(|image| image.url.as_str()).collect::<Vec<_>>(),
            ["https://site.test/w_1,h_2/big.jpg"]
        );
    }
}

#[test]
fn footnote_links_stay_in_the_article() {
    let blocks = parse("<a href='https://site.test/post/1#n'>1</a><a href='#nowhere'>2</a><p id=n>Note").blocks;
    let links: Vec<_> = blocks[0].text(0).unwrap().spans.iter().filter_map(|span| span.style.link.as_deref()).collect();
    assert_eq!(
        (links, &blocks[1].anchors[..]),
        (vec!["#n", "https://site.test/post/1#nowhere"], &["n".to_owned()][..])
    );
    assert!(
        ["http://a.test", "mailto:a@b.test"].into_iter().all(links::is_openable)
            && !links::is_openable("file:///etc/passwd")
    );
}

#[test]
fn nesting_past_the_limit_keeps_the_text_and_names_the_limit() {
    let text = markdown(&format!("{}deep", "<div><blockquote>".repeat(5000)));
    assert!(text.contains("deep") && text.contains("512"));
}

#[test]
fn no_mix_of_markup_gets_script_into_an_html_export() {
    let pieces = [
        "<script>",
        "</script>",
        "<a href=\"javascript:x()\">",
        "<img src=x onerror=x() alt='\"><script>'>",
        "&lt;script&gt;",
        "<p id='\"><script>'>",
        "<pre>",
        "<svg onload=x()>",
        "</svg>",
        "<li>",
        "<td>",
        "text",
        "<!--",
        "\"",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..500 {
        let html: String = (0..12).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let page = export::html(&html, &parse(&html), |_| Some("data:image/png;base64,".to_owned()));
        let tags = page
            .split('<')
            .skip(1)
            .map(|rest| rest.split('>').next().unwrap().split('"').step_by(2).collect::<String>());
        assert!(
            !page.contains("href=\"javascript")
                && tags.into_iter().all(|tag| !tag.starts_with("script") && !tag.contains(" on")),
            "{html}"
        );
    }
}

#[test]
fn a_diff_marks_single_words() {
    let document = diff::words("The tide was low.\nSame.", "The tide was high.\nSame.");
    let Kind::Paragraph(text) = &document.blocks[0].kind else { panic!() };
    let changes: Vec<_> = text.pieces().filter_map(|(words, style)| Some((words, style.change?))).collect();
    assert_eq!((changes, document.blocks.len()), (vec![("low.", Change::Removed), ("high.", Change::Added)], 2));
}
