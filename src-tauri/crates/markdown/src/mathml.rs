//! TeX to MathML, through a converter that is trusted neither with the stack nor with escaping.

use std::{panic, sync::LazyLock, thread};

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use regex::Regex;

const MAX_BYTES: usize = 8 * 1024;
const MAX_ELEMENT_DEPTH: usize = 64;
/// The converter recurses, without a limit, on commands, groups and scripts.
const MAX_LEVELS: usize = 1000;
const LEVELS_ON_CALLERS_STACK: usize = 4;
/// Generous even for an unoptimised build. Stack that is never touched costs nothing.
const STACK_PER_LEVEL: usize = 256 * 1024;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    // Models box their answers. MathML Core has no box, and the answer matters more.
    let macros = vec![("boxed".to_owned(), "{#1}".to_owned())];
    LatexToMathML::new(MathCoreConfig::default(), macros).expect("valid macros")
});

static ALLOWED_TAG: LazyLock<Regex> = LazyLock::new(|| {
    let element = "math|menclose|mfrac|mi|mmultiscripts|mn|mo|mover|mpadded|mphantom|mprescripts|\
        mroot|mrow|mspace|msqrt|msub|msubsup|msup|mtable|mtd|mtext|mtr|munder|munderover|\
        b|code|i|span";
    let attribute = "accent|accentunder|class|display|displaystyle|form|height|largeop|\
        linethickness|lspace|mathvariant|maxsize|minsize|movablelimits|notation|rspace|\
        scriptlevel|stretchy|style|symmetric|width";
    Regex::new(&format!(r#"^<(/?)({element})(?: (?:{attribute})="[-a-zA-Z0-9 .:;%#]*")* ?(/?)>"#))
        .expect("a valid pattern")
});

/// `None` where the formula does not convert, or not safely.
pub fn convert(tex: &str, is_display: bool) -> Option<String> {
    let levels = tex.matches(['\\', '{', '[', '^', '_']).count();
    // With no quotation mark in the source, every attribute in the result is the converter's.
    if tex.len() > MAX_BYTES || levels > MAX_LEVELS || tex.contains('"') || may_spell_tag(tex) {
        return None;
    }
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    let convert = || CONVERTER.convert_with_local_state(tex, display).ok().map(|converted| converted.mathml);
    let mathml = if levels <= LEVELS_ON_CALLERS_STACK {
        panic::catch_unwind(convert).ok()?
    } else {
        let roomy = thread::Builder::new().stack_size(levels * STACK_PER_LEVEL);
        thread::scope(|scope| roomy.spawn_scoped(scope, convert).ok()?.join().ok())?
    };
    mathml.filter(|mathml| is_harmless(mathml))
}

/// The converter copies the argument of `\operatorname` out unescaped, so no tag may be spelt there.
fn may_spell_tag(tex: &str) -> bool {
    tex.split(r"\operatorname").skip(1).any(|rest| {
        let name = rest.trim_start_matches('*').strip_prefix('{').and_then(|s| s.split_once('}'));
        name.is_none_or(|(name, _)| name.replace(r"\,", "").contains(['<', '{', '\\', '%']))
    })
}

/// Known elements and attributes only, properly nested. That leaves out the `id` of `\label` and
/// the link of `\eqref`, which the source chooses.
fn is_harmless(mathml: &str) -> bool {
    let mut open = Vec::new();
    for (at, _) in mathml.match_indices('<') {
        let Some(tag) = ALLOWED_TAG.captures(&mathml[at..]) else { return false };
        let (_, [closing, name, self_closing]) = tag.extract();
        if !closing.is_empty() {
            if open.pop() != Some(name) {
                return false;
            }
        } else if self_closing.is_empty() {
            open.push(name);
        } else if !name.starts_with('m') {
            // An HTML element ignores the slash, and would stay open past the formula.
            return false;
        }
        if open.len() > MAX_ELEMENT_DEPTH {
            return false;
        }
    }
    open.is_empty()
}
