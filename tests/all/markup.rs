//! What is made of the markup of real platforms.

use crate::support::*;
use dripfeed::article::{self, Align, Document, Kind, Medium, Nest, Token, export, syntax};
use dripfeed::model::{Body, Photo};

fn body(html: &str) -> Body {
    Body { html: html.to_owned(), base: Some("https://site.test/post/1".to_owned()), ..Body::default() }
}

fn parse(html: &str) -> Document {
    article::parse(&body(html))
}

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (html, expected) in cases {
        assert_eq!(parse(html).plain_text().replace("\n\n", " ¶ "), *expected, "{html}");
    }
}

fn pictures(document: &Document) -> Vec<&str> {
    document.images().map(|image| image.url.trim_start_matches("https://site.test")).collect()
}

#[test]
fn formulas_read_as_one_line_whatever_their_markup() {
    assert_read(&[
        ("<math><mn>2</mn><mi>π</mi><msqrt><mfrac><mi>L</mi><mi>g</mi></mfrac></msqrt></math>", "2π√(L/g)"),
        (
            "<math><msubsup><mi>x</mi><mi>i</mi><mn>2</mn></msubsup><mo>&lt;</mo><mroot><mi>y</mi><mn>3</mn></mroot></math>",
            "xᵢ²<³√y",
        ),
        (
            "<span class=katex><math><annotation encoding=application/x-tex>\\pi r^2</annotation></math><span>πr2</span></span>",
            "πr²",
        ),
        ("<p>So <script type='math/tex; mode=display'>a^{b+c}</script>. Next", "So ¶ a^(b+c). ¶ Next"),
        ("<p>As \\(n \\to \\infty\\), $x_0$ and $\\frac{a+b}{2}$ stay", "As n → ∞, x₀ and (a+b)/2 stay"),
        ("<p>\\begin{align}a&amp;=1\\\\<br>b&amp;=2\\end{align}", "a =1; b =2"),
        ("<p>Let <img class=latex src=/f.png alt='{\\varepsilon > 0}'> hold", "Let ε > 0 hold"),
    ]);
    for prose in [
        "It costs $5 and a float $2.",
        "From $5-$10, or US$3 to A$4.",
        "Set $HOME/bin:$PATH",
        "Pay $$ or $$$ here",
        "See \\[1\\] for it",
    ] {
        assert_read(&[(&format!("<p>{prose}"), prose)]);
    }
    assert_read(&[("<p><code>$a_b$</code>", "$a_b$")]);
}

#[test]
fn marks_and_readings_join_no_word() {
    let html = "<p>Since 1911<a href=#n id=m>2</a> it is 3 km<sup>2</sup> in 1850<sup>3</sup>. <ruby>灯台<rp>(<rt>とうだい<rp>)</ruby>の下</p>\
        <div><a id=n class=footnote-number href=#m>2</a><div><p>A note.</p></div></div><img src=/a.png alt=Heron title=Egret>";
    assert_read(&[(html, "Since 1911[2] it is 3 km² in 1850³. 灯台(とうだい)の下 ¶ 2. A note.")]);
    assert_eq!(parse(html).snippet(), "Since 1911 it is 3 km² in 1850³. 灯台の下 2. A note.");
    let rig = Rig::new();
    let _server = rig.follow(rss(&[item("Title").text(html)]));
    for (query, count) in [
        ("\"1911 it is\"", 1),
        ("19112", 0),
        ("1850", 1),
        ("km²", 1),
        ("灯台の下", 1),
        ("とうだい", 1),
        ("heron", 1),
        ("egret", 1),
    ] {
        assert_eq!(rig.search(query).len(), count, "{query}");
    }
}

#[test]
fn lists_keep_their_numbers_and_ticks() {
    assert_read(&[
        (
            "<ol reversed><li>a<li>b</ol><ol type=A start=26><li>c<li>d</ol><ol type=i><li value=9>e</ol>",
            "2. a ¶ 1. b ¶ Z. c ¶ AA. d ¶ ix. e",
        ),
        ("<ul><li><input type=checkbox checked> a<li><p><input type=checkbox> b</ul>", "☑ a ¶ ☐ b"),
        ("<table><tr><td>•<td>One<tr><td>•<td>Two</table>", "• One ¶ • Two"),
    ]);
}

#[test]
fn code_loses_its_line_numbers_and_gains_colours() {
    assert_read(&[
        ("<pre><table><tr><td class=gutter><pre>1\n2\n</pre><td><pre>a\n  b\n</pre></table></pre>", "a\n  b"),
        (
            "<table><tr><td class=blob-num></td> <td>a</td></tr><tr><td class=blob-num><td></td><tr><td class=blob-num><td>b</table>",
            "a ¶ b",
        ),
        ("<pre class=line-numbers><span class=ln>1</span>a\n<span class=ln>2</span>7</pre>", "a\n7"),
    ]);
    let Kind::Code(code) = &parse("<pre><code class=language-rust>fn f() {} // x\n\"é\"</code></pre>").blocks[0].kind
    else {
        panic!()
    };
    let text = syntax::coloured(code, &Default::default()).unwrap();
    let tokens: Vec<_> = text.pieces().filter_map(|(piece, style)| Some((piece.trim(), style.token?))).collect();
    assert_eq!(
        tokens,
        [("fn", Token::Keyword), ("f", Token::Name), ("// x", Token::Comment), ("\"é\"", Token::String)]
    );
}

#[test]
fn a_newsletter_shows_what_a_mail_program_would() {
    let document = parse(
        "<div style='max-height:0;overflow:hidden'>Preview</div><table><tr><td style='font-size:0'>x<p style='font-size:26px'>News</p>\
         <tr><td><table><tr><td><img src=/a.png width=24><td><img src=/b.png width=24></table></table>\
         <img src=/spacer.png width=600><img src=/o.png style='width:1px !important'><img src=/wf/open?id=1>",
    );
    assert!(matches!(&document.blocks[0].kind, Kind::Heading(_, text) if text.string == "News"));
    assert_eq!((pictures(&document), document.blocks.len()), (vec!["/a.png", "/b.png"], 2));
    let framed =
        parse("<div style='height:0;overflow:hidden;padding-bottom:56%'><iframe src=/e title=Talk></iframe></div>");
    assert_eq!(framed.plain_text(), "Talk");
}

#[test]
fn a_table_of_data_keeps_its_pictures_and_lines_up_its_numbers() {
    let document =
        parse("<table><tr><th>Flag<th>Points<tr><td><img src=/f.png alt=Red><td>1,020<tr><td colspan=2>All</table>");
    let Kind::Table(table) = &document.blocks[0].kind else { panic!() };
    let aligns: Vec<_> = table.cells.iter().map(|cell| cell.text.align == Align::Right).collect();
    assert_eq!(aligns, [false, true, false, true, false]);
    assert_eq!(
        (document.plain_text().as_str(), pictures(&document)),
        ("Flag\tPoints\nRed\t1,020\nAll", vec!["/f.png"])
    );
}

#[test]
fn what_cannot_be_shown_leaves_a_card_that_opens_the_original() {
    for html in [
        "<canvas></canvas>",
        "<iframe srcdoc=x></iframe>",
        "<img src=cid:part1>",
        "<form><input></form>",
        "<video></video>",
    ] {
        let Kind::Card(card) = &parse(html).blocks[0].kind else { panic!("{html}") };
        assert_eq!((card.medium, card.url.as_deref()), (Medium::Unshown, Some("https://site.test/post/1")));
    }
    let preview = parse(
        "<a href=/b><div>Title</div><div><span class=a>By</span><span class=b>Site</span></div><img src=/t.png></a>",
    );
    assert_eq!(
        (preview.blocks.len(), preview.plain_text().as_str(), pictures(&preview)),
        (1, "Title\nBy Site", vec!["/t.png"])
    );
}

#[test]
fn a_warning_covers_the_text_and_the_photos_and_keeps_them_out_of_the_snippet() {
    let photos = ["/1.png", "/2.png"].map(|url| Photo { url: url.to_owned(), ..Photo::default() }).into();
    let document = article::parse(&Body {
        photos,
        ..body("<p><strong>Content warning:</strong> spiders</p><hr><p>Eight legs</p>")
    });
    assert_eq!(document.snippet(), "Content warning: spiders");
    assert!(
        document.blocks.len() == 3
            && document.blocks[1..].iter().all(|block| matches!(block.nesting[..], [Nest::Fold(_)]))
    );
    assert_eq!(parse("<p>It was <span class=spoiler>the <b>cook</b></span>.").snippet(), "It was ▒▒▒.");
}

#[test]
fn a_picture_shows_once() {
    let lazy = parse(
        "<img data-srcset='/a-700.png 700w, /a-1400.png 1400w' width=700><noscript><img src=/a.png width=700></noscript>",
    );
    assert_eq!(pictures(&lazy), ["/a-1400.png"]);
    let photos = vec![Photo { url: "https://site.test/harbour.jpg".to_owned(), ..Photo::default() }];
    let repeated = article::parse(&Body { photos, ..body("<p>a<p>b<p>c<p><img src=/harbour-1024x683.jpg>") });
    assert_eq!(pictures(&repeated), ["/harbour-1024x683.jpg"]);
}

#[test]
fn a_drawing_becomes_a_picture_that_can_be_decoded() {
    let document = parse(
        "<svg class=icon></svg><svg viewBox='0 0 200 100' onload=x()><rect width=200 height=100 fill=red /><text>A&nbsp;&amp; B</text></svg>",
    );
    let [image] = document.images().collect::<Vec<_>>()[..] else { panic!() };
    let bytes = data_url::DataUrl::process(&image.url).unwrap().decode_to_vec().unwrap().0;
    let pixels = dripfeed::engine::decode_image(&bytes, [200, 200]).unwrap();
    assert_eq!(
        (image.alt.as_str(), pixels.natural_size, &pixels.rgba[pixels.rgba.len() - 4..]),
        ("A & B", [200.0, 100.0], &[255, 0, 0, 255][..])
    );
}

#[test]
fn avif_is_decoded_and_damage_to_it_is_an_error() {
    let file = include_bytes!("../../fixtures/orange.avif");
    let pixels = dripfeed::engine::decode_image(file, [100, 100]).unwrap();
    assert_eq!(pixels.natural_size, [64.0, 48.0]);
    assert!(
        pixels.rgba[..4].iter().zip([240, 128, 16, 255]).all(|(found, meant)| found.abs_diff(meant) <= 4),
        "{:?}",
        &pixels.rgba[..4]
    );
    assert!(dripfeed::engine::decode_image(&file[..file.len() - 20], [100, 100]).is_err());
}

#[test]
fn no_mix_of_markup_loses_or_repeats_a_word() {
    #[rustfmt::skip]
    let tags = [
        "<p>", "</p>", "<table>", "</table>", "<tr>", "<td rowspan=2>", "<th colspan=2>", "<ul>", "<li>", "</ul>", "<pre>",
        "</pre>", "<details>", "<summary>", "</details>", "<a href=/x>", "</a>", "<div class=gallery>", "<div>", "</div>",
        "<img src=/é.png>", "<figcaption>", "<h2>", "</h2>", "<br>", "<blockquote>", "<aside>", "<sup>", "</sup>", "\\(x\\)",
        "<video src=/v></video>", "<caption>", "<ruby>", "<rt>", "</ruby>", "é$",
    ];
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..2000 {
        let words: Vec<String> = (b'a'..=b'n').map(|letter| format!("word{}z", char::from(letter))).collect();
        let html: String = words
            .iter()
            .map(|word| format!("{}{} {word} ", tags[random.usize(..tags.len())], tags[random.usize(..tags.len())]))
            .collect();
        let document = parse(&html);
        for text in [
            document.plain_text(),
            document.searched_text(),
            export::markdown(&document),
            export::html("", &document, |_| None),
        ] {
            assert!(words.iter().all(|word| text.matches(word).count() == 1), "{html}\n{text}");
        }
    }
}

#[test]
fn markdown_makes_no_picture_of_a_link_and_no_cell_of_a_bar() {
    let markdown = |html: &str| {
        let body = dripfeed::model::Body { html: html.to_owned(), ..Default::default() };
        dripfeed::article::export::markdown(&dripfeed::article::parse(&body))
    };
    assert_eq!(markdown("Wow!<a href='https://a.test/'>see</a>").trim(), r"Wow\![see](https://a.test/)");
    let table = markdown("<table><tr><th>A<th>B<tr><td><code>a|b</code><td>c|d</table>");
    assert_eq!(table.lines().nth(2), Some(r"| ` a\|b ` | c\|d |"));
}

#[test]
fn a_diff_holds_both_texts() {
    use dripfeed::article::{Change, diff};
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let mut text = || Vec::from_iter((0..random.u8(1..12)).map(|_| ["a", "bé", "c"][random.usize(..3)])).join(" ");
        let (old, new) = (text(), text());
        let document = diff::words(&old, &new);
        let without = |change| {
            let pieces = document.blocks.iter().flat_map(|block| block.text(0).unwrap().pieces());
            String::from_iter(pieces.filter(|(_, style)| style.change != Some(change)).map(|(piece, _)| piece))
        };
        let shown = [Change::Added, Change::Removed].map(|change| without(change).replace(' ', ""));
        assert_eq!(shown, [old, new].map(|text| text.replace(' ', "")));
    }
}
