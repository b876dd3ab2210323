//! Feeds, dates and subscription lists, as people really write and save them.

use dripfeed::article::digest;
use dripfeed::feed::{self, Charset, ParsedFeed, dates, lists};
use dripfeed::model::Incoming;
use dripfeed::wording::Describe;

fn warning(feed: &ParsedFeed) -> Option<String> {
    feed.warnings.first().map(Describe::describe)
}

fn labelled(header: &str) -> Charset<'_> {
    Charset { header: Some(header), ..Charset::default() }
}

fn parse(text: &str) -> ParsedFeed {
    feed::parse(text.as_bytes(), Charset::default(), Some(&"https://feeds.test/a/feed".parse().unwrap())).unwrap()
}

fn only_item(fields: &str) -> Incoming {
    let mut items =
        parse(&format!("<rss><channel><item>{fields}</item><item><title>Next</title></item></channel></rss>")).items;
    assert_eq!(items.pop().unwrap().title.as_deref(), Some("Next"), "{fields}");
    items.pop().unwrap()
}

const SAMPLES: [&str; 6] = [
    r#"<rss version="0.91"><channel><title>Вести</title><item><title>Чай</title><link>/tea</link><description>Свежий</description></item></channel></rss>"#,
    r#"<rss xmlns:x="http://purl.org/rss/1.0/modules/content/" xmlns:content="urn:other"><channel><title>Вести</title>
<item><title>Чай</title><guid>https://feeds.test/tea</guid><content:encoded>No</content:encoded><x:encoded><![CDATA[<p>Свежий</p>]]></x:encoded></item></channel></rss>"#,
    r#"<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><channel><title>Вести</title></channel>
<item r:about="t"><title>Чай</title><link>https://feeds.test/tea</link><description>Свежий</description></item></r:RDF>"#,
    r#"<feed version="0.3" xmlns="http://purl.org/atom/ns#"><title>Вести</title>
<entry><title>Чай</title><link rel="alternate" href="../tea"/><content type="text/html" mode="base64">0KHQstC10LbQuNC5</content></entry></feed>"#,
    r#"<a:feed xmlns:a="http://www.w3.org/2005/Atom" xml:base="/"><a:title>Вести</a:title>
<a:entry><a:title type="html">&lt;b>Чай&lt;/b></a:title><a:link href="tea"/><a:content type="xhtml"><h:div xmlns:h="http://www.w3.org/1999/xhtml"><h:p>Свежий</h:p></h:div></a:content></a:entry></a:feed>"#,
    r#"{"version": "https://jsonfeed.org/version/1.1", "title": "Вести",
"items": [{"id": 1, "title": "Чай", "url": "/tea", "content_text": "Свежий"}]}"#,
];

const LIST: &str = r#"<opml><body>
<outline text="Новости"><outline title="Пусто"/><outline TEXT="Чай &amp; кофе" XMLURL="https://a.test/1"/></outline>
<outline text="B" xmlUrl="https://b.test/?a=1&b=2"/></body></opml>"#;

/// The same text as other programs would save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let mut forms = vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        format!("\n  {text}  \n").into(),
        utf16,
    ];
    if text.starts_with('<') {
        let declared = |label: &str| format!("<?xml version='1.0' encoding = '{label}'?>\n{text}");
        forms.extend([
            encoding_rs::KOI8_R.encode(&declared("KOI8-R")).0.into(),
            declared("UTF-16").into(),
            format!("Warning: <b>PHP</b> on line 1\n{}", declared("utf-8")).into(),
        ]);
    }
    forms
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for bytes in SAMPLES.into_iter().flat_map(resaved) {
        let feed =
            feed::parse(&bytes, Charset::default(), Some(&"https://feeds.test/a/feed".parse().unwrap())).unwrap();
        let [item] = &feed.items[..] else { panic!("{feed:?}") };
        let read = [
            feed.title.as_deref(),
            item.title.as_deref(),
            item.url.as_deref(),
            Some(&digest(&item.body.html).text),
            warning(&feed).as_deref(),
        ]
        .map(|text| text.map(str::to_owned));
        assert_eq!(
            read,
            [Some("Вести"), Some("Чай"), Some("https://feeds.test/tea"), Some("Свежий"), None]
                .map(|text| text.map(str::to_owned))
        );
    }
    let clean = lists::parse(LIST.as_bytes()).unwrap();
    assert_eq!(
        clean.outlines.iter().filter_map(|outline| outline.title.as_deref()).collect::<Vec<_>>(),
        ["Чай & кофе", "B"]
    );
    resaved(LIST).iter().for_each(|bytes| assert_eq!(lists::parse(bytes).unwrap(), clean));
    assert_eq!(lists::parse(lists::write_opml(&clean.outlines).as_bytes()).unwrap(), clean);
}

#[test]
fn encoding_follows_the_labels_and_bad_bytes_are_named() {
    let bytes = encoding_rs::WINDOWS_1251.encode(SAMPLES[0]).0;
    assert_eq!(feed::parse(&bytes, labelled("windows-1251"), None).unwrap().title.unwrap(), "Вести");
    assert!(warning(&feed::parse(&bytes, Charset::default(), None).unwrap()).unwrap().contains("not valid UTF-8"));
    let declared = format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>{}", SAMPLES[0]);
    assert_eq!(feed::parse(declared.as_bytes(), labelled("koi8-r"), None).unwrap().title.unwrap(), "Вести");
}

#[test]
fn broken_xml_keeps_its_plain_meaning() {
    for (title, meant) in [
        ("Tom & Jerry &copy; &#8217; &notes;", "Tom & Jerry © ’ &notes;"),
        ("1 < 2, isn't it", "1 < 2, isn't it"),
        ("Vec&lt;T&gt; and &lt;div&gt;", "Vec<T> and <div>"),
        ("<![CDATA[<em>A</em> &amp; B]]>", "A & B"),
        ("&#55357;&#56832; &#xD83D;&#xde00; &#55357;!", "😀 😀 \u{fffd}!"),
        ("Bell\u{7} and\n  break", "Bell and break"),
    ] {
        assert_eq!(only_item(&format!("<title>{title}</title>")).title.unwrap(), meant);
    }
    assert_eq!(
        digest(&only_item("<description><p>One<br>two &amp; <b>three</description>").body.html).text,
        "One\ntwo & three"
    );
    assert_eq!(
        only_item("<link> /a b/é?x=1&copy=2 </link>").url.unwrap(),
        "https://feeds.test/a%20b/%C3%A9?x=1&copy=2"
    );
    assert_eq!(only_item("<dc:creator>x@y.test (Field Desk)</dc:creator>").author.unwrap(), "Field Desk");
    assert_eq!(only_item("<enclosure url='/a.mp3'><title>After</title>").title.unwrap(), "After");
    assert_eq!(only_item("<title>Unclosed<link>/a</link>").title.unwrap(), "Unclosed");
    let laughs = parse(
        "<!DOCTYPE rss [<!ENTITY a 'ha'><!ENTITY b SYSTEM 'file:///etc/passwd'>]><rss><channel><title>&a;&b;</title></channel></rss>",
    );
    assert_eq!(laughs.title.unwrap(), "&a;&b;");
}

#[test]
fn one_broken_item_costs_no_other() {
    for broken in ["<![CDATA[one", "one<!--"] {
        for later in ["<![CDATA[two]]><!-- -->", "two"] {
            let item = |body| format!("<item><description>{body}</description></item>");
            let feed = parse(&format!("<rss><channel>{}{}</channel></rss>", item(broken), item(later)));
            assert_eq!(feed.items.iter().map(|item| item.body.html.as_str()).collect::<Vec<_>>(), ["one", "two"]);
        }
    }
    for stray in ["xmlns=''", "xmlns='urn:tool'"] {
        for text in [
            format!("<rss><channel {stray}><item {stray}><title>A</title></item></channel></rss>"),
            format!("<feed xmlns='http://www.w3.org/2005/Atom'><entry {stray}><title>A</title></entry></feed>"),
        ] {
            assert_eq!(parse(&text).items[0].title.as_deref(), Some("A"), "{text}");
        }
    }
}

#[test]
fn what_an_article_quotes_stays_its_text() {
    for (description, meant) in [
        ("<p>Write &lt;/b&gt; last</p>", "Write </b> last"),
        ("An <item>item</item>, and an <entry>entry</entry>.", "An item, and an entry."),
        ("&lt;![CDATA[&lt;p>Twice&lt;/p>]]&gt;", "Twice"),
        ("<![CDATA[é<?xml version='1.0' encoding='koi8-r'?>]]>", "é"),
    ] {
        let item = only_item(&format!("<description>{description}</description>"));
        assert_eq!(digest(&item.body.html).text, meant);
    }
    assert_eq!(only_item("<enclosure url='/a  b.mp3'/>").enclosures[0].url, "https://feeds.test/a%20%20b.mp3");
}

#[test]
fn a_processing_instruction_without_its_end_hides_no_item() {
    let feed = parse("<rss><channel><item><guid>a</guid><? </item><item><guid>b</guid><?x y?></item></channel></rss>");
    assert_eq!(feed.items.len(), 2);
}

#[test]
fn a_link_without_its_scheme_is_no_relative_path() {
    for (link, meant) in [("www.site.test/a", "https://www.site.test/a"), ("www.png", "https://feeds.test/a/www.png")] {
        assert_eq!(only_item(&format!("<link>{link}</link>")).url.unwrap(), meant);
    }
}

#[test]
fn a_blank_body_gives_way_to_the_summary() {
    for text in [
        "<rss><item><content:encoded><![CDATA[<p>&nbsp;</p>]]></content:encoded><description>Short</description></item></rss>",
        "<feed><entry><content type='xhtml'><div><br/></div></content><summary>Short</summary></entry></feed>",
        r#"{"title": "", "items": [{"content_html": "<p></p>", "summary": "Short"}]}"#,
    ] {
        assert_eq!(digest(&parse(text).items[0].body.html).text, "Short", "{text}");
    }
    let picture = only_item("<content:encoded><![CDATA[<img src=a>]]></content:encoded><description>No</description>");
    assert_eq!(picture.body.html, "<img src=a>");
}

#[test]
fn a_json_title_is_plain_text() {
    let feed = parse(r#"{"title": "Why <b>tags</b> &amp; more", "items": []}"#);
    assert_eq!(feed.title.unwrap(), "Why <b>tags</b> & more");
}

#[test]
fn half_an_emoji_in_json_costs_no_item() {
    let written = [r"cut \ud83d", r"\ude00 cut", r"\ud83d\ud83d\ude00", r"\\ud83d é\\"];
    let items = written.map(|title| format!(r#"{{"title": "{title}"}}"#)).join(",");
    let feed = parse(&format!(r#"{{"title": "Blog", "items": [{items}]}}"#));
    let titles: Vec<_> = feed.items.into_iter().filter_map(|item| item.title).collect();
    assert_eq!(titles, ["cut \u{fffd}", "\u{fffd} cut", "\u{fffd}😀", r"\ud83d é\"]);
}

#[test]
fn broken_json_says_where_and_junk_before_it_is_skipped() {
    assert!(warning(&parse(&SAMPLES[5].replace("}]}", "}],}"))).unwrap().contains("not valid JSON at line 2"));
    assert_eq!(parse(&format!("Notice: undefined index\n{}", SAMPLES[5])), parse(SAMPLES[5]));
}

#[test]
fn media_rss_and_itunes_fill_the_gaps() {
    let video = only_item(
        "<media:group><media:description>Line 1\nLine 2</media:description><media:thumbnail url='/t.jpg'/></media:group>",
    );
    assert_eq!(
        (video.body.html.as_str(), video.body.image.unwrap().as_str()),
        ("<p>Line 1<br>Line 2</p>", "https://feeds.test/t.jpg")
    );
    let episode = only_item(
        "<enclosure url='/a.mp3' length='9'/><itunes:duration>1:02:03</itunes:duration><itunes:image href='/art.png'/>",
    );
    assert_eq!(
        (episode.enclosures[0].duration, episode.enclosures[0].length, episode.body.image.is_some()),
        (Some(3723), Some(9), true)
    );
}

#[test]
fn no_cut_of_a_document_yields_a_partial_item_or_passes_for_whole() {
    for sample in SAMPLES {
        let whole = parse(sample);
        for cut in (0..sample.len() - 1).filter(|&cut| sample.is_char_boundary(cut)) {
            if let Ok(feed) = feed::parse(
                &sample.as_bytes()[..cut],
                Charset::default(),
                Some(&"https://feeds.test/a/feed".parse().unwrap()),
            ) {
                assert!(feed.ends_early() && whole.items.starts_with(&feed.items), "{}", &sample[..cut]);
            }
        }
    }
}

#[test]
fn dates_are_read_in_many_spellings_and_never_wrongly() {
    for spelling in [
        "Thu, 04 Mar 2027 14:05:00 GMT",
        "Monday, 4 March 2027 15:05 +01:00",
        "4 Mar 27 9:05:00 EST",
        "Thu, 4 Mar 2027 16:05:00 CEST",
        "mar, 04 mars 2027 14:05:00",
        "March 4th, 2027 2:05 pm",
        "Thu Mar  4 06:05:00 PST 2027",
        "Thu Mar 04 2027 15:05:00 GMT+0100 (Central European Standard Time)",
        "2027-03-04T14:05:00.123Z",
        "2027-03-04 19:35+0530",
        "20270304T140500Z",
        "1804169100",
        "04.03.2027 14:05",
        "Mar 4, 2027, 2:05\u{202f}PM",
        "4 marzo 2027 2:05 p. m.",
        "2027年3月4日 下午2:05",
        "4 Mar 2027 16:05 GMT + 2",
        "4 Mar 2027 09:05 Etc/GMT+5",
        "2027年3月4日 23:05 JST",
    ] {
        assert_eq!(
            dates::parse(spelling).map(|time| time.to_string()).as_deref(),
            Some("2027-03-04T14:05:00Z"),
            "{spelling}"
        );
    }
    for unreadable in [
        "",
        "yesterday",
        "03/04/2027",
        "31 Feb 2027",
        "4 Mar 2027 14:05 IST",
        "4 Mar 2027 25:00",
        "0001-01-01T00:00:00Z",
        "Thu, 01 Jan 1970 00:00:00 GMT",
        "4 jui 2027",
        "mar, 4 ian 2027",
        "4 Mar 2027 14:05 GMT 0200",
        "1601-01-01T00:00:00Z",
    ] {
        assert_eq!(dates::parse(unreadable), None, "{unreadable}");
    }
}

#[test]
fn lists_survive_stray_quotes_and_may_be_plain_text() {
    let urls = |text: &str| {
        lists::parse(text.as_bytes())
            .unwrap()
            .outlines
            .into_iter()
            .filter_map(|outline| outline.url)
            .collect::<Vec<_>>()
    };
    let quoted = r#"<opml><body><outline text="5" disks" xmlUrl="a"/><outline description="<a href="x">y</a>" xmlUrl="b"/><outline xmlUrl="c"/></body></opml>"#;
    assert_eq!(urls(quoted), ["a", "b", "c"]);
    assert_eq!(urls(&quoted.repeat(2)), ["a", "b", "c", "a", "b", "c"]);
    for text in [
        "https://a.test/1,2 https://jsonfeed.org/b",
        "https://a.test/1,2,https://jsonfeed.org/b",
        "1. https://a.test/1,2\n2) https://jsonfeed.org/b",
        "A blog,\"https://a.test/1,2\"\n\"B\",\"https://jsonfeed.org/b\"",
        "- https://a.test/1,2\nhttps://jsonfeed.org/b - a good one",
    ] {
        assert_eq!(urls(text), ["https://a.test/1,2", "https://jsonfeed.org/b"], "{text}");
        assert!(lists::parse(text.as_bytes()).unwrap().outlines.iter().all(|outline| outline.folder.is_empty()));
    }
    assert!(lists::parse(b"Hello.\n1. Buy milk").is_err());
    let newsboat = lists::parse(b"# mine\r\nhttps://a.test/1 \"~My name\" \"Two words\" ! # why\r\n\r\nb.test/2\n")
        .unwrap()
        .outlines;
    assert_eq!(
        (newsboat.len(), newsboat[0].title.as_deref(), &newsboat[0].folder[..]),
        (2, Some("My name"), &["Two words".to_owned()][..])
    );
}

#[test]
fn a_file_that_is_neither_is_called_what_it_seems_to_be() {
    for (bytes, what) in [
        (&b"%PDF-1.7"[..], "PDF"),
        (b"<!DOCTYPE html><p>", "web page"),
        (b"Dear reader,\nhello.", "plain text"),
        (b"", "empty"),
        (b"{\"a\": 1}", "JSON"),
    ] {
        assert!(lists::parse(bytes).unwrap_err().describe().contains(what), "{what}");
        assert!(feed::parse(bytes, Charset::default(), None).unwrap_err().describe().contains(what), "{what}");
    }
    assert!(lists::parse(SAMPLES[0].as_bytes()).unwrap_err().describe().contains("single feed"));
}

#[test]
fn every_photo_of_a_post_is_kept_and_of_one_pictures_sizes_the_largest() {
    let post =
        only_item(&Vec::from_iter((1..=4).map(|n| format!("<media:content url='/{n}.png' medium='image'/>"))).concat());
    assert_eq!(dripfeed::article::parse(&post.body).images().count(), 4);
    let by_query =
        only_item("<media:content width='140' url='/get?id=1'/><media:content width='460' url='/get?id=2'/>");
    assert_eq!(by_query.body.photos.len(), 2);
    let sizes = only_item(
        "<media:content width='140' url='/a.jpg?width=140'/><media:content width='460' url='/a.jpg?width=460'/>",
    );
    assert_eq!(
        Vec::from_iter(dripfeed::article::parse(&sizes.body).images().map(|image| &image.url)),
        ["https://feeds.test/a.jpg?width=460"]
    );
}

#[test]
fn audio_is_found_behind_an_image_enclosure_and_in_the_link() {
    for fields in [
        "<enclosure url='/a.jpg' type='image/jpeg'/><media:content url='/a.mp3' type='audio/mpeg'/>",
        "<enclosure url='/cover.jpg'/><enclosure url='/notes.pdf'/><media:content url='/a.mp3'/>",
        "<link>/a.mp3</link>",
    ] {
        assert!(only_item(fields).files().any(|file| file.url == "https://feeds.test/a.mp3"), "{fields}");
    }
}

#[test]
fn authors_categories_comments_and_numbering_are_kept() {
    let item = only_item(
        "<dc:creator>Field Desk</dc:creator><dc:creator>Night Desk</dc:creator><category>Sea</category><category>Air</category>
        <comments>/talk</comments><slash:comments>7</slash:comments><itunes:season>2</itunes:season><itunes:episode>9</itunes:episode>",
    );
    assert_eq!(item.author.unwrap(), "Field Desk, Night Desk");
    assert_eq!(
        only_item("<author>a@x.test (Day Desk), b@x.test (Night Desk)</author>").author.unwrap(),
        "Day Desk, Night Desk"
    );
    assert_eq!(item.details.categories, ["Sea", "Air"]);
    assert_eq!(item.details.comments_url.unwrap(), "https://feeds.test/talk");
    assert_eq!([item.details.comments, item.details.season, item.details.episode], [7, 2, 9].map(Some));
}

#[test]
fn plain_notes_keep_their_lines_and_a_named_zone_its_summer_time() {
    let notes = only_item("<description>00:00 Intro\n05:10 Tides</description>");
    assert_eq!(dripfeed::article::parse(&notes.body).plain_text().trim(), "00:00 Intro\n05:10 Tides");
    let signed = only_item("<description>Write to &lt;desk@a.test>\nsoon</description>");
    assert_eq!(dripfeed::article::parse(&signed.body).plain_text().trim(), "Write to <desk@a.test>\nsoon");
    assert_eq!(dates::parse("4 Jul 2027 9:05 Central Daylight Time"), dates::parse("2027-07-04T14:05:00Z"));
    assert_eq!(dates::parse("4 Jul 2027 16:05 Europe/Berlin"), dates::parse("2027-07-04T14:05:00Z"));
}

#[test]
fn items_after_any_number_of_faults_arrive_and_a_flood_is_refused_by_name() {
    let broken = "<item><title>A &</title><description><![CDATA[x</description></b></item>".repeat(900);
    assert_eq!(parse(&format!("<rss><channel>{broken}</channel></rss>")).items.len(), 900);
    let flood = format!("<rss><channel>{}</channel></rss>", "<item><guid>a</guid></item>".repeat(100_001));
    assert!(feed::parse(flood.as_bytes(), Charset::default(), None).unwrap_err().describe().contains("100,000 items"));
}

#[test]
fn tables_and_opml_categories_give_addresses_titles_and_folders() {
    for text in [
        "url,title,folder\nhttp://a.test/feed,\"Sea, calm\",News\n",
        "Folder;Title;Feed URL\r\nNews;Sea, calm;http://a.test/feed\r\n",
        "Name,URL,RSS,Group\n\"Sea, calm\",http://a.test/,http://a.test/feed,News",
        "title\tfolder\turl\nSea, calm\tNews\thttp://a.test/feed",
        "<opml><body><outline text='Sea, calm' category='/News' xmlUrl='http://a.test/feed'/></body></opml>",
    ] {
        let outline = lists::parse(text.as_bytes()).unwrap().outlines.pop().unwrap();
        assert_eq!(
            [outline.url.unwrap(), outline.title.unwrap(), outline.folder.concat()],
            ["http://a.test/feed", "Sea, calm", "News"]
        );
    }
    for odd_row in [
        "",
        "oops,No address",
        "http://b.test/feed,9to5",
        "http://b.test/feed",
        "http://b.test/feed,Air,http://b.test/",
    ] {
        let outlines = lists::parse(format!("http://a.test/feed,Sea\n{odd_row}").as_bytes()).unwrap().outlines;
        let urls =
            Vec::from_iter(outlines.into_iter().filter_map(|outline| outline.url).filter(|url| url.contains("://")));
        assert_eq!(urls, ["http://a.test/feed", "http://b.test/feed"][..1 + usize::from(odd_row.contains("://"))]);
    }
    let pocket = b"title,url,time_added,tags,status\nA post,http://a.test/post,1700000000,,unread\n";
    assert!(lists::parse(pocket).unwrap_err().describe().contains("saved articles"));
}

#[test]
fn json_below_a_comment_is_no_list_of_addresses() {
    for first_line in ["// starred", "```json"] {
        let text = format!("{first_line}\n[{{\"url\": \"http://blog.test/post\"}}]");
        assert!(dripfeed::feed::lists::parse(text.as_bytes()).is_err());
    }
}
