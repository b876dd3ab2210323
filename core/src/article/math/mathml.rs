//! Presentation MathML to TeX.

use crate::article::dom::{Element, Node};

/// Marks over a letter, and the commands that draw them.
#[rustfmt::skip]
const ACCENTS: [(&str, &str); 7] = [
    ("¯‾―ˉ_\u{305}", "overline"), ("^ˆ\u{302}", "hat"), ("~˜\u{303}", "tilde"), ("→\u{20d7}", "vec"),
    ("˙.\u{307}", "dot"), ("¨\u{308}", "ddot"), ("⏞", "overbrace"),
];

pub fn to_tex(element: &Element) -> String {
    let part = |index: usize| element.elements().nth(index).map(to_tex).unwrap_or_default();
    let joined = |separator: &str| element.elements().map(to_tex).collect::<Vec<_>>().join(separator);
    match element.name() {
        "mi" => identifier(element),
        "mn" | "mo" => escaped(element.text().trim()),
        "mtext" | "ms" => format!("\\text{{{}}}", escaped(&element.text())),
        "mspace" => "\\;".to_owned(),
        "msup" => format!("{}^{{{}}}", base(&part(0)), part(1)),
        "msub" => format!("{}_{{{}}}", base(&part(0)), part(1)),
        "msubsup" | "munderover" => format!("{}_{{{}}}^{{{}}}", base(&part(0)), part(1), part(2)),
        "munder" => format!("\\mathop{{{}}}\\limits_{{{}}}", part(0), part(1)),
        "mover" => over(element, &part(0)),
        "mmultiscripts" => multiscripts(element),
        "mfrac" if matches!(element.attribute("linethickness"), Some("0" | "0px" | "0pt")) => {
            format!("{{{} \\atop {}}}", part(0), part(1))
        }
        "mfrac" => format!("\\frac{{{}}}{{{}}}", part(0), part(1)),
        "msqrt" => format!("\\sqrt{{{}}}", joined("")),
        "mroot" => format!("\\sqrt[{}]{{{}}}", part(1), part(0)),
        "mfenced" => {
            let side = |name, usual| element.attribute(name).unwrap_or(usual);
            fenced(side("open", "("), &joined(&escaped(side("separators", ","))), side("close", ")"))
        }
        "mtable" => format!("\\begin{{matrix}}{}\\end{{matrix}}", joined("\\\\ ")),
        "mtr" | "mlabeledtr" => joined("&"),
        "menclose" if element.attribute("notation").is_some_and(|how| how.contains("strike")) => {
            format!("\\cancel{{{}}}", joined(""))
        }
        "menclose" => format!("\\boxed{{{}}}", joined("")),
        "semantics" | "maction" => part(0),
        "annotation" | "annotation-xml" | "mphantom" | "none" => String::new(),
        _ => row(element),
    }
}

/// Brackets grow around a table or a fraction.
fn row(element: &Element) -> String {
    let children: Vec<&Element> = element.elements().collect();
    let bracket = |child: &Element, among: &str| {
        let sign = child.text_within(4).filter(|_| child.name() == "mo")?;
        (!sign.trim().is_empty() && among.contains(sign.trim())).then(|| sign.trim().to_owned())
    };
    if let [first, inner, rest @ ..] = &children[..]
        && matches!(inner.name(), "mtable" | "mfrac")
        && let Some(open) = bracket(first, "([{|‖⟨")
    {
        match rest {
            [] => return fenced(&open, &to_tex(inner), ""),
            [last] if let Some(close) = bracket(last, ")]}|‖⟩") => return fenced(&open, &to_tex(inner), &close),
            _ => {}
        }
    }
    let piece = |child: &Node| match child {
        Node::Element(element) => to_tex(element),
        Node::Text(text) => escaped(text.trim()),
    };
    element.children.iter().map(piece).collect()
}

fn fenced(open: &str, inner: &str, close: &str) -> String {
    let sign = |sign: &str| match sign {
        "" => ".".to_owned(),
        "‖" => "\\|".to_owned(),
        "⟨" => "\\langle ".to_owned(),
        "⟩" => "\\rangle ".to_owned(),
        _ => escaped(sign),
    };
    format!("\\left{}{inner}\\right{}", sign(open), sign(close))
}

/// A lone sign stays bare, so that a sum keeps its limits above and below.
fn base(tex: &str) -> String {
    if tex.chars().count() == 1 { tex.to_owned() } else { format!("{{{tex}}}") }
}

fn identifier(element: &Element) -> String {
    let text = element.text();
    let name = escaped(text.trim());
    let command = match element.attribute("mathvariant") {
        Some("bold") => "mathbf",
        Some("bold-italic") => "boldsymbol",
        Some("double-struck") => "mathbb",
        Some("script") => "mathcal",
        Some("fraktur") => "mathfrak",
        _ if text.trim().chars().count() > 1 => "operatorname",
        Some("normal") => "mathrm",
        _ => return name,
    };
    format!("\\{command}{{{name}}}")
}

fn over(element: &Element, under: &str) -> String {
    let Some(above) = element.elements().nth(1) else { return under.to_owned() };
    let mark = above.text_within(4).unwrap_or_default();
    match ACCENTS.iter().find(|(marks, _)| !mark.trim().is_empty() && marks.contains(mark.trim())) {
        Some((_, command)) => format!("\\{command}{{{under}}}"),
        None => format!("\\overset{{{}}}{{{under}}}", to_tex(above)),
    }
}

fn multiscripts(element: &Element) -> String {
    let children: Vec<&Element> = element.elements().collect();
    let Some((base, scripts)) = children.split_first() else { return String::new() };
    let pairs = |scripts: &[&Element]| -> String {
        scripts
            .as_chunks()
            .0
            .iter()
            .map(|[low, high]| format!("{{}}_{{{}}}^{{{}}}", to_tex(low), to_tex(high)))
            .collect()
    };
    let mut sides = scripts.split(|script| script.name() == "mprescripts").map(pairs);
    let after = sides.next().unwrap_or_default();
    format!("{}{}{after}", sides.next().unwrap_or_default(), to_tex(base))
}

fn escaped(text: &str) -> String {
    let mut tex = String::new();
    for character in text.chars() {
        match character {
            '{' | '}' | '#' | '$' | '%' | '&' | '_' => tex.extend(['\\', character]),
            '\\' => tex.push_str("\\backslash "),
            '^' => tex.push_str("\\^{}"),
            '~' => tex.push('∼'),
            '−' => tex.push('-'),
            // The signs for "apply" and "times" that are meant to be unseen.
            '\u{2061}'..='\u{2064}' => {}
            _ => tex.push(character),
        }
    }
    tex
}
