//! Whether words that a quote leaves out say "not" of those that it keeps.

use std::sync::LazyLock;

use regex::Regex;

/// The first group is a negation. The rest only look like one, and are matched so as to be passed over.
static NEGATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?i-u:\b(?:not (?:only|just|merely|to mention|least)|no (?:doubt|wonder|matter)|without (?:a )?doubt",
        r"|whether or not|why not|nothing but)\b|\bno-[a-z])",
        r"|不[仅但光管论错少久然妨]|不得不|不同(?:[^意步]|$)|不过(?:[^度分]|$)|不断|不只|非常|除非|是非|无非|未来|毫无疑问|无[论疑线数]|没错",
        r"|[特区分类级识性个差告辨鉴派]别|别[的人名处]",
        r"|((?i-u:\b(?:not|no|never|cannot|without|neither|nor|none|nobody|nothing|hardly|instead of|rather than)\b)",
        r"|(?i-u:n)['’](?i-u:t\b)|[不没别勿未无非])",
    ))
    .unwrap()
});
static CLAUSE_END: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"[,:][ \n]|[;，；：。！？(（—\t\n]| [-–]+ |但是?|而是|而且|并且|所以|因此|因为",
        r"|(?i-u:\b(?:but|so|because|since|although|though|whereas|while|unless|and (?:we|i|it|they|you|then|this|that|there))\b)",
    ))
    .unwrap()
});
/// What interrupts a clause without ending it. A negation before it, in the first group, carries on after it.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"[(（][^()（）]*[)）]|, (?:which|who) [^,]*,",
        r"|(?i-u:\b(?:if|or) not,)|((?i-u:\b(?:not|never|cannot))|n['’]t) ?(?:,[^,;]*,|—[^—]*—)",
    ))
    .unwrap()
});

fn without_asides(text: &str) -> String {
    let kept = |found: &regex::Captures<'_>| match found.get(1) {
        Some(negation) => format!("{} ", negation.as_str()),
        None if found[0].ends_with("not,") => ", ".to_owned(),
        None => " ".to_owned(),
    };
    ASIDE.replace_all(text, kept).into_owned()
}

/// The offset at which each negation ends.
fn negations(text: &str) -> impl Iterator<Item = usize> {
    NEGATION.captures_iter(text).filter_map(|found| Some(found.get(1)?.end()))
}

pub fn is_in(text: &str) -> bool {
    negations(&without_asides(text)).next().is_some()
}

pub fn ends(text: &str) -> bool {
    negations(text).last() == Some(text.len())
}

pub fn has_clause_end(text: &str) -> bool {
    CLAUSE_END.is_match(&without_asides(text))
}

/// Whether the clause in which `words` begin has a negation in `lead`, the sentence before them.
pub fn precedes(lead: &str, words: &str) -> bool {
    let lead = without_asides(lead);
    let text = format!("{lead}{}", &words[..words.ceil_char_boundary(16)]);
    let Some(end) = negations(&text).take_while(|end| *end <= lead.len()).last() else { return false };
    // In "not because" and "not so fast", the clause goes on.
    let is_negated = |at: usize| text[end..at].trim().is_empty() && text[at..].starts_with(char::is_alphabetic);
    let mut ends = CLAUSE_END.find_iter(&text).map(|found| found.start());
    !ends.any(|at| (end..=lead.len()).contains(&at) && !is_negated(at))
}

/// Whether this line, such as "We must not:", is completed by each item of the list under it.
pub fn opens_list(line: &str) -> bool {
    let line = line.trim_end().strip_suffix([':', '：']);
    line.is_some_and(|line| {
        ends(line.trim_suffix(" do").trim_end_matches(['要', '应', '该', '能', '得', '可']))
            && !["if not", "no"].iter().any(|answer| line.to_lowercase().ends_with(answer))
    })
}

/// Whether the clause that runs on into `rest` has a negation there.
pub fn follows(rest: &str) -> bool {
    let rest = without_asides(rest);
    negations(&rest[..CLAUSE_END.find(&rest).map_or(rest.len(), |end| end.start())]).next().is_some()
}

/// Whether `words` stop between a verb and its "not".
pub fn is_cut_off(words: &str, rest: &str) -> bool {
    const VERBS: &str = "am are can could did do does had has have is may might must shall should was were will would";
    let verb = words.rsplit(' ').next().unwrap_or_default();
    let next = rest.strip_prefix(' ').and_then(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
    matches!(next, Some("not" | "never")) && VERBS.split(' ').any(|known| known == verb) && follows(rest)
}
