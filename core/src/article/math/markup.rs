//! Finds the formula in what MathML, KaTeX, MathJax and blogs' plugins leave in a feed.

use super::delimiters::without_delimiters;
use super::mathml;
use crate::article::Formula;
use crate::article::dom::Element;

/// Each of these holds one formula, often twice: once to be seen, and once for screen readers.
const WRAPPERS: [&str; 7] =
    ["katex", "katex-display", "MathJax", "MathJax_Display", "MathJax_SVG", "mjx-chtml", "mwe-math-element"];

/// Each of these holds TeX for a script to typeset.
const SOURCES: [&str; 6] = ["math", "katex-eq", "math-inline", "math-display", "math-tex", "wp-katex-eq"];

pub fn formula_in(element: &Element) -> Option<Formula> {
    let has_class = |names: &[&str]| element.classes().any(|class| names.contains(&class));
    let (tex, is_display) = match element.name() {
        "math" => return Some(from_mathml(element)),
        "script" => {
            let kind = element.attribute("type").filter(|kind| kind.starts_with("math/tex"))?;
            let source = element.text();
            let source = source.trim().trim_start_matches(['%', ' ']).trim_start_matches("<![CDATA[");
            (source.trim_end_matches("]]>").trim_end_matches('%').to_owned(), kind.contains("display"))
        }
        _ if !element.tag.has_attributes() && !element.name().contains('-') => return None,
        name if name == "mjx-container" || has_class(&WRAPPERS) => {
            let formula = from_mathml(element.find(&|inner| inner.name() == "math")?);
            (formula.tex, formula.is_display || says_display(element))
        }
        _ if has_class(&["latex-rendered"]) => {
            let about: serde_json::Value = serde_json::from_str(element.attribute("data-attrs")?).ok()?;
            (about["persistentExpression"].as_str()?.to_owned(), true)
        }
        name if (name == "math-renderer" || has_class(&SOURCES)) && element.elements().next().is_none() => {
            let source = element.text();
            let (tex, is_display) = without_delimiters(&source);
            (tex.to_owned(), is_display || says_display(element))
        }
        _ => return None,
    };
    (!tex.trim().is_empty()).then(|| Formula { tex: tex.trim().to_owned(), is_display })
}

fn says_display(element: &Element) -> bool {
    let is_set =
        ["display", "data-katex-display"].iter().any(|name| matches!(element.attribute(name), Some("true" | "block")));
    is_set || element.has_class_with(&["display", "Display"])
}

fn from_mathml(math: &Element) -> Formula {
    let is_source = |inner: &Element| {
        inner.name() == "annotation"
            && inner.attribute("encoding").is_some_and(|kind| kind.to_lowercase().ends_with("tex"))
    };
    let tex = math.find(&is_source).map(Element::text).filter(|tex| !tex.trim().is_empty());
    Formula { tex: tex.unwrap_or_else(|| mathml::to_tex(math)).trim().to_owned(), is_display: says_display(math) }
}

/// The source of a formula that was drawn as a picture.
pub fn tex_of_picture(image: &Element, url: &str) -> Option<String> {
    let by_address = [
        "/latex.php?",
        "latex.codecogs.com/",
        "/math/render/",
        "/ql-cache/",
        "render.githubusercontent.com/render/math",
    ];
    let is_formula = image.has_class_with(&["latex", "mwe-math", "ql-img"])
        || image.classes().any(|class| ["math", "tex", "equation"].contains(&class))
        || by_address.iter().any(|part| url.contains(part));
    let source = image.attribute("alt").filter(|_| is_formula)?;
    Some(without_delimiters(source).0.to_owned())
}
