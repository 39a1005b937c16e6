//! A conclusion for the window: citations as chips, flags as badges, and the quotes set apart.

use serde::Serialize;

use super::{
    events,
    html::{self, Page, Target},
};

/// What code writes before the sentence that a quote stands in.
pub const SENTENCE_SIGN: &str = "↳ ";

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct CitedPage {
    pub text: Page,
    /// The HTML of each citation's footnote.
    pub quotes: Vec<String>,
}

/// `labels` names the footnotes that are citations. A chip is an empty link whose `data-citation`
/// is a position in `labels`: the window words it in its user's language.
pub fn cited_page(text: &str, labels: &[&str], scope: &str) -> CitedPage {
    let page = html::render(&events::parse(text), Target::Cited { scope, labels });
    // Text that is typed under the last footnote continues it, and must stay in view.
    let is_quote_alone = |block: &String| {
        let joined = block.replacen(&format!("</p><blockquote><p>{SENTENCE_SIGN}"), "", 1);
        let ending = if joined.len() == block.len() { "</p></div>" } else { "</p></blockquote></div>" };
        block.starts_with(html::QUOTE_OPENING) && !block.contains("<br>") && joined.find("</p>") == joined.rfind(ending)
    };
    let (quotes, blocks) = page.blocks.into_iter().partition(is_quote_alone);
    CitedPage { text: Page { blocks, ..page }, quotes }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_with_more_under_it_is_not_set_apart() {
        for sentence in ["", "\n    > ↳ We **stay** put."] {
            let page = |more| {
                cited_page(&format!("Stay. [^1]\n\n[^1]: [GLM](entries/1.md) “stay”{sentence}{more}"), &["1"], "s")
            };
            assert_eq!(page("").quotes.len(), 1);
            for more in ["\nMine.", "\n\n    Mine.", "\n\n    - Mine.", "\n    > Mine."] {
                assert!(page(more).quotes.is_empty() && page(more).text.blocks.concat().contains("Mine."), "{more:?}");
            }
        }
    }

    #[test]
    fn citations_become_chips_and_other_footnotes_stay() {
        let text = "Stay. [^a][^note]\n\nMove. ⚠ *No quote found* *really*\n\n[^a]: [GLM](entries/1.md) “<b>”\n\n[^note]: Mine.";
        let CitedPage { text, quotes } = cited_page(text, &["other", "a"], "s");
        assert_eq!(
            text.blocks,
            [
                r##"<p>Stay. <a class="citation" data-citation="1"></a><sup class="footnote-ref"><a href="#s-fn1">1</a></sup></p>"##,
                r#"<p>Move. <em class="flag">⚠ No quote found</em> <em>really</em></p>"#,
                r#"<div class="footnote" id="s-fn1"><sup>1</sup><p>Mine.</p></div>"#,
            ]
        );
        let link = r#"<a class="entry-link" data-entry="entries/1.md">GLM</a>"#;
        assert_eq!(quotes, [format!(r#"<div class="quote" data-citation="1"><p>{link} “&lt;b&gt;”</p></div>"#)]);
    }
}
