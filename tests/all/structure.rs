//! The shape of the code itself: its imports, and its use of the catalogue.

use crate::support::files_in;
use fluent_syntax::ast::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// The core's modules too, since the crate takes them in under their own names.
fn sources() -> BTreeMap<Module, String> {
    let mut sources = sources_in("core/src");
    sources_in("src").into_iter().for_each(|(module, code)| sources.entry(module).or_default().push_str(&code));
    sources
}

fn sources_in(folder: &str) -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let module = |file: &Path| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        path.iter().map(|name| name.display().to_string()).filter(|name| name != "mod" && name != "lib").collect()
    };
    let files = files_in(&root).into_iter().filter(|file| file.extension().unwrap() == "rs");
    files.map(|file| (module(&file), std::fs::read_to_string(file).unwrap())).collect()
}

#[test]
fn the_catalogue_has_every_key_that_is_used_and_no_other() {
    let catalogue = fluent_syntax::parser::parse(dripfeed::catalog::Language::English.catalogue()).unwrap();
    let listed: Vec<&str> = catalogue
        .body
        .iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
        .collect();
    let code: String = sources().into_values().collect();
    let calls = code.match_indices("t!(").filter(|(at, _)| !code[..*at].ends_with(char::is_alphabetic));
    let used: BTreeSet<&str> =
        calls.filter_map(|(at, _)| code[at + 3..].trim_start().strip_prefix('"')?.split('"').next()).collect();
    let keys = BTreeSet::from_iter(listed.iter().copied());
    assert_eq!(keys.len(), listed.len(), "a key is listed twice");
    assert_eq!(Vec::from_iter(used.difference(&keys)), [] as [&&str; 0], "missing");
    assert_eq!(Vec::from_iter(keys.difference(&used)), [] as [&&str; 0], "unused");
}

/// The paths at the start of `text`, which may branch as in `a::{b, c::d}`.
fn paths(text: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    let mut path = Vec::new();
    let mut branches = Vec::new();
    let mut rest = text;
    loop {
        let end = rest.find(|character: char| !character.is_alphanumeric() && !"_*".contains(character)).unwrap();
        path.extend((end > 0).then(|| rest[..end].to_owned()));
        let (mark, after) = rest[end..].split_at(rest[end..].ceil_char_boundary(1));
        rest = after;
        match (mark, branches.last()) {
            (":", _) => {}
            ("{", _) => branches.push(path.len()),
            (_, None) => return [found, vec![path]].concat(),
            ("," | "}", Some(&stem)) => {
                found.extend((path.len() > stem).then(|| path.clone()));
                path.truncate(stem);
                branches.pop_if(|_| mark == "}");
            }
            _ => {}
        }
    }
}

/// The file that defines what a path names, through any re-export.
fn home_of(path: &[String], sources: &BTreeMap<Module, String>) -> Module {
    let depth = (0..=path.len()).rfind(|&depth| sources.contains_key(&path[..depth])).unwrap();
    let module = &path[..depth];
    let Some(name) = path.get(depth) else { return module.to_vec() };
    let defines = |child: &String| {
        let source = &sources[&[module, std::slice::from_ref(child)].concat()];
        ["struct", "enum", "const", "fn", "type"]
            .iter()
            .any(|kind| " (:<".chars().any(|end| source.contains(&format!("\npub {kind} {name}{end}"))))
    };
    let exports = sources[module].split("\npub use ").skip(1).flat_map(paths).filter(|export| export.len() > 1);
    let mut matching =
        exports.filter(|export| export.last() == Some(name) || (export[1..] == ["*"] && defines(&export[0])));
    matching.next().map_or(module.to_vec(), |export| home_of(&[module, &export].concat(), sources))
}

fn imports(module: &Module, sources: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let code = sources[module].split("#[cfg(test)]").next().unwrap();
    let starts = code
        .match_indices("crate::")
        .chain(code.match_indices("super::"))
        .filter(|(at, _)| !code[..*at].ends_with([':', '$']));
    let absolute = |path: Vec<String>| {
        let ups = path.iter().take_while(|name| *name == "super").count();
        if ups == 0 { path[1..].to_vec() } else { [&module[..module.len() - ups], &path[ups..]].concat() }
    };
    let homes = starts.flat_map(|(at, _)| paths(&code[at..])).map(|path| home_of(&absolute(path), sources));
    // A `mod.rs` and its children may know each other.
    homes.filter(|home| !module.starts_with(home) && !home.starts_with(module)).collect()
}

#[test]
fn imports_run_one_way() {
    let sources = sources();
    let mut graph: BTreeMap<&Module, _> = sources.keys().map(|module| (module, imports(module, &sources))).collect();
    assert!(graph.values().map(BTreeSet::len).sum::<usize>() > 2 * graph.len(), "the imports were not found");

    let layers: Vec<&str> =
        sources[&Vec::new()].lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    let layer = |module: &Module| layers.iter().position(|name| *name == module[0]).unwrap_or(layers.len());
    for (module, imported) in &graph {
        for other in imported {
            assert!(layer(other) <= layer(module), "{module:?} imports {other:?}");
        }
    }

    let is_outside_cycles = |graph: &BTreeMap<&Module, BTreeSet<Module>>, module: &Module| {
        !graph[module].iter().any(|other| graph.contains_key(other))
            || !graph.values().any(|imported| imported.contains(module))
    };
    while let Some(module) = graph.keys().copied().find(|module| is_outside_cycles(&graph, module)) {
        graph.remove(module);
    }
    assert_eq!(Vec::from_iter(graph.keys().map(|module| module.join("::"))), [""; 0], "these import each other");
}

#[test]
fn the_icon_font_has_every_icon() {
    use skrifa::MetadataProvider;
    let font = skrifa::FontRef::new(include_bytes!("../../assets/fonts/Phosphor.ttf")).unwrap();
    let escapes = include_str!("../../src/ui/kit/icons.rs").split("\\u{").skip(1);
    let icons = Vec::from_iter(escapes.map(|rest| u32::from_str_radix(&rest[..4], 16).unwrap()));
    assert!(!icons.is_empty());
    icons.into_iter().for_each(|icon| assert!(font.charmap().map(icon).is_some(), "{icon:x}"));
}
