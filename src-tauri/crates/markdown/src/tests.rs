//! The public functions, on Markdown as models write it and on text meant to do harm.

use std::{collections::HashSet, fmt::Debug, sync::LazyLock};

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use regex::Regex;

use super::*;

#[track_caller]
fn check<T: Debug + PartialEq<E>, E: Debug>(function: impl Fn(&str) -> T, cases: &[(&str, E)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(input, expected)| (input, function(input), expected))
        .filter(|(_, found, expected)| found != *expected)
        .collect();
    assert!(wrong.is_empty(), "input, found, expected: {wrong:#?}");
}

fn html(text: &str) -> String {
    to_html(text, "s")
}

/// The HTML inside a lone paragraph, with the attribute that every link has left out.
fn paragraph(text: &str) -> String {
    let html = html(text).replace(r#" rel="noopener noreferrer""#, "");
    html.trim_start_matches("<p>").trim_end_matches("</p>").to_owned()
}

#[test]
fn emphasis_holds_beside_cjk_punctuation() {
    check(
        paragraph,
        &[
            ("**结论：**先压测", "<strong>结论：</strong>先压测"),
            ("这是**“重点”**内容", "这是<strong>“重点”</strong>内容"),
            ("**注意：**Redis", "<strong>注意：</strong>Redis"),
            ("これは*「大事」*です", "これは<em>「大事」</em>です"),
            ("**50%**는", "<strong>50%</strong>는"),
            ("用**`a`**和~~（旧）~~的", "用<strong><code>a</code></strong>和<del>（旧）</del>的"),
            ("**甲**，**乙：**丙", "<strong>甲</strong>，<strong>乙：</strong>丙"),
            ("是***“重”***的", "是<em><strong>“重”</strong></em>的"),
            ("`**结论：**先`", "<code>**结论：**先</code>"),
            (r"注：\*甲\*乙", "注：*甲*乙"),
            ("x**(1/2) + y**(1/3)", "x**(1/2) + y**(1/3)"),
        ],
    );
}

#[test]
fn lookalikes_of_markup_stay_as_written() {
    let texts = [
        "$5-$10",
        "$5 and $10",
        "价格$5，或者$10",
        "价格$5，单位是$。",
        "5$ or 10$",
        "$5 (that is US$)",
        "$HOME/$USER",
        "${A}${B} and $(pwd)/$(date)",
        "$PATH:$HOME and $A_$B",
        "echo $$ then kill $$",
        "$$$ or $$$",
        "3~5天，7~9天",
        "价格*，运费*。",
        "about ~5ms~ or ~7ms",
    ];
    check(paragraph, &texts.map(|text| (text, text)));
    check(paragraph, &[(r"see \[1\], a\[i\] and \$x\$", "see [1], a[i] and $x$")]);
}

#[test]
fn formulas_become_mathml_or_stay_source() {
    let square = "<math><msup><mi>x</mi><mn>2</mn></msup></math>";
    let block = r#"<math display="block"><mi>x</mi></math>"#;
    let sum = r#"<math display="block"><mi>a</mi><mo>+</mo><mi>b</mi></math>"#;
    check(
        paragraph,
        &[
            ("$x^2$", square),
            ("$ x^2 $", square),
            (r"\(x^2\)", square),
            ("花$5，得$x^2$个", &format!("花$5，得{square}个")),
            ("$$x$$", block),
            (r"\[x\]", block),
            ("so\n$$\na\n+ b\n$$\nholds", &format!("so{sum}holds")),
            ("> \\[\n> a\n> + b\n> \\]", &format!("<blockquote><p>{sum}</p></blockquote>")),
            ("$a<b$", "<math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math>"),
            (r"$\nope{*a*}$", r"<code>$\nope{*a*}$</code>"),
            (r"$\eqref{a}$", r"<code>$\eqref{a}$</code>"),
            ("`$x$` and `y$`", "<code>$x$</code> and <code>y$</code>"),
        ],
    );
}

#[test]
fn everyday_formulas_pass_the_check_on_mathml() {
    let formulas = [
        r"$\frac{-b \pm \sqrt{b^2-4ac}}{2a} \approx \sqrt[3]{x}$",
        r"$$\sum_{i=1}^n \int_0^1 \left( \hat x \right) \, dx \quad \lim_{x \to 0} \binom{n}{k}$$",
        r"$$\begin{aligned} a &= b \\ c &< d \end{aligned}$$",
        r"$$\begin{align} a &= b \tag{1} \end{align}$$",
        r"$$\begin{cases} 1 & \text{若 } x > 0 \\ 0 & \textbf{else} \end{cases}$$",
        r"$$\begin{pmatrix} 1 \\ 2 \end{pmatrix} \begin{array}{c|c} a & b \end{array}$$",
        r"$\mathbb{E}[X] \cdot \mathrm{d}x \! \big| \underbrace{a}_{b} \operatorname{Var} 5\%$",
        r"$O(n log n)$",
        r"$\boxed{x} < \operatorname{arg\,max} y$",
    ];
    check(|text| paragraph(text).starts_with("<math"), &formulas.map(|text| (text, true)));
}

#[test]
fn formulas_cannot_carry_markup() {
    let commands = [
        "text",
        "mathit",
        "mathbf",
        "mathop",
        "texttt",
        "operatorname",
        "mathrm",
        "tag",
        "label",
        "eqref",
        "color",
        "hspace",
    ];
    let payloads =
        ["<img src=x onerror=a>", "</math><b>", r#""><i style="color:red">"#, "<b/>", "<b>x</b>", "<{b}>x<{/b}>"];
    for (command, payload) in commands.iter().flat_map(|c| payloads.map(|payload| (c, payload))) {
        let tex = format!(r"\{command}{{{payload}}}");
        let html = html(&format!(r"$${tex}$$ $$\mathop{{{tex}}}$$ $$\begin{{align}}x{tex}\end{{align}}$$"));
        assert_safe(&html);
        assert!(!html.contains("<b") && !html.contains("<i"), "{html}");
    }
}

#[test]
fn html_is_text() {
    check(
        paragraph,
        &[
            ("Vec<String> and <1万", "Vec&lt;String&gt; and &lt;1万"),
            ("<script>a()</script> **b**", "&lt;script&gt;a()&lt;/script&gt; <strong>b</strong>"),
            ("<img src=x onerror=a()>", "&lt;img src=x onerror=a()&gt;"),
            ("<div>\n*a*\n</div>", "&lt;div&gt;<br><em>a</em><br>&lt;/div&gt;"),
            ("<!-- a\n\n# b", r#"&lt;!-- a</p><h1 id="s-h1">b</h1>"#),
            ("a<br>b <std::vector>", "a&lt;br&gt;b &lt;std::vector&gt;"),
            (
                "<details>\n```\n<a>\n```",
                "&lt;details&gt;</p><div class=\"code\"><pre><code>&lt;a&gt;\n</code></pre></div>",
            ),
        ],
    );
}

#[test]
fn only_safe_destinations_are_links() {
    let linked = |address: &str| format!(r#"<a href="{address}">{address}</a>"#);
    let entry = r#"<a class="entry-link" data-entry="entries/1 甲.md">a</a>"#;
    check(html, &[("[a](https://a.test)", r#"<p><a href="https://a.test" rel="noopener noreferrer">a</a></p>"#)]);
    check(
        paragraph,
        &[
            ("[a](javascript:b()) [c](//d.test) [e](file:///f) [g](#h)", "a c e g"),
            ("[a](entries/../b.md) [c](entries/..%2Fd.md)", "a c"),
            ("[a](entries/1%20甲.md)", entry),
            ("[a](<./entries/1 甲.md>)", entry),
            ("<a@b.test>", r#"<a href="mailto:a@b.test">a@b.test</a>"#),
            ("![a](http://b.test/c.png)", r#"<a href="http://b.test/c.png">a</a>"#),
            ("![](http://b.test/c.png)", &linked("http://b.test/c.png")),
            ("[![a](http://b.test)](http://c.test)", r#"<a href="http://c.test">a</a>"#),
            ("<http://a.test/b_c>", &linked("http://a.test/b_c")),
            ("http://a.test/__init__.py", &linked("http://a.test/__init__.py")),
            ("见http://a.test/b，然后", &format!("见{}，然后", linked("http://a.test/b"))),
            ("http://a.test了解", &format!("{}了解", linked("http://a.test"))),
            ("(http://a.test/b_(c)).", &format!("({}).", linked("http://a.test/b_(c)"))),
            ("http://a.test/缓。", r#"<a href="http://a.test/%E7%BC%93">http://a.test/缓</a>。"#),
        ],
    );
}

#[test]
fn blocks_have_the_markup_that_the_stylesheet_expects() {
    check(
        html,
        &[
            ("---\na: b\n\n---", "<hr><p>a: b</p><hr>"),
            ("a\r\nb", "<p>a<br>b</p>"),
            ("3. a", r#"<ol start="3"><li>a</li></ol>"#),
            ("- [x] a", r#"<ul><li><input type="checkbox" disabled checked> a</li></ul>"#),
            (
                "|a|b|\n|:-:|-:|\n|c<BR/>d|$5|",
                concat!(
                    r#"<div class="table"><table><thead><tr><th class="align-center">a</th>"#,
                    r#"<th class="align-right">b</th></tr></thead><tbody><tr>"#,
                    r#"<td class="align-center">c<br>d</td><td class="align-right">$5</td>"#,
                    "</tr></tbody></table></div>"
                ),
            ),
            (
                "a[^x]\n\n[^x]: b\n\nc[^x]\n\n[^x]: d",
                concat!(
                    r##"<p>a<sup class="footnote-ref"><a href="#s-fn1">1</a></sup></p>"##,
                    r#"<div class="footnote" id="s-fn1"><sup>1</sup><p>b</p></div>"#,
                    r##"<p>c<sup class="footnote-ref"><a href="#s-fn2">2</a></sup></p>"##,
                    r#"<div class="footnote" id="s-fn2"><sup>2</sup><p>d</p></div>"#
                ),
            ),
            (
                "```Rust,ignore\nfn a() { 1 } // <b>",
                concat!(
                    r#"<div class="code" data-language="rust"><pre><code>"#,
                    r#"<span class="hl-keyword">fn</span> <span class="hl-function">a</span>() { "#,
                    r#"<span class="hl-number">1</span> } <span class="hl-comment">// &lt;b&gt;"#,
                    "</span></code></pre></div>"
                ),
            ),
        ],
    );
}

#[test]
fn oversized_code_stays_plain() {
    let is_highlighted = |code: &str| html(&format!("```diff\n{code}")).contains("hl-inserted");
    let (long_line, long_block) = ("+".repeat(2000), "+a\n".repeat(20_000));
    check(is_highlighted, &[("+a", true), (&long_line, false), (&long_block, false)]);
}

#[test]
fn a_summary_is_inline() {
    check(
        to_inline_html,
        &[
            ("**结论：**见 [a](http://b.test) `<c>`", "<strong>结论：</strong>见 a <code>&lt;c&gt;</code>"),
            ("# a\n\n- b\n- c\nd", "a b c d"),
            ("$$x$$", "<math><mi>x</mi></math>"),
        ],
    );
}

#[test]
fn plain_text_keeps_the_words() {
    check(
        to_plain,
        &[
            ("# a\n\n**结论：**b [c](http://d.test) Vec<T>", "a\n结论：b c Vec<T>"),
            ("- a\n  - b\n\n```\nc\n```\n\n$x^2$", "a\nb\nc\nx^2"),
            ("|a|b|\n|-|-|\n|$P(c|d)$|$$|\n|$$|$$|", "a\tb\nP(c|d)\t$$\n$$\t$$"),
        ],
    );
}

#[test]
fn the_first_sentence_is_prose() {
    check(
        first_sentence,
        &[
            ("# Title\n\n```\na.\n```\n\nUse **this**. Not that.", "Use this."),
            ("Use Node.js 3.5, e.g. Deno vs. Bun. Then go.", "Use Node.js 3.5, e.g. Deno vs. Bun."),
            ("It takes 20 ms. That is slow.", "It takes 20 ms."),
            ("Pick plan B. It is cheap.", "Pick plan B."),
            ("Logs, etc. are\nkept. More.", "Logs, etc. are kept."),
            ("He said \"no.\" Then left.", "He said \"no.\""),
            ("**结论：**先压测。再上线。", "结论：先压测。"),
            ("真的吗？！是的。", "真的吗？！"),
            ("**Position**\n\n- Ship it! Now.", "Ship it!"),
            ("## Only a heading\n\n|a|\n|-|", "Only a heading"),
            ("", ""),
        ],
    );
}

#[test]
fn settled_blocks_are_those_that_cannot_change() {
    check(
        |text| text[..settled_len(text)].to_owned(),
        &[
            ("a\n", ""),
            ("a\n\n", "a\n\n"),
            ("a\n\nb\n\nc", "a\n\nb\n\n"),
            ("a\r\n\r\nb", "a\r\n\r\n"),
            ("a\n\n```\nb\n\nc\n\n", "a\n\n"),
            ("1. a\n\n2", ""),
            ("1. a\n\nThen", "1. a\n\n"),
            ("$$\na\n+ b\n", ""),
        ],
    );
}

#[test]
fn a_tail_keeps_its_context() {
    let code = |code| format!(r#"<div class="code" data-language="rs"><pre><code>{code}</code></pre></div>"#);
    check(
        |text| tail_html(text, 8),
        &[
            ("# a", "<h1>a</h1>"),
            ("一二三四五六七八", "<p>七八</p>"),
            ("a **long bold span** b", "<p><strong>span</strong> b</p>"),
            ("```rs\nfn a\n# b\n*c*\n", &code("# b\n*c*\n")),
            ("- a\n  - ```rs\n    b\n    c *d*", &code("c *d*")),
            ("```\na\n```\n\nsome *b*", "<p>some <em>b</em></p>"),
            ("- a\n    - b\n    - cd", "<ul><li>cd</li></ul>"),
            ("|a|\n|-|\n|b|\n|c d e f|", &html("|a|\n|-|\n|c d e f|")),
        ],
    );
}

#[test]
fn only_an_open_fence_is_closed() {
    let close = |text: &str| close_fence(text).into_owned();
    check(
        close,
        &[
            ("```rs\na", "```rs\na\n```"),
            ("```", "```\n```"),
            ("````\n```\n", "````\n```\n````\n"),
            ("<div>\n~~~\na\n\n", "<div>\n~~~\na\n\n~~~\n"),
            ("1. ```\n   a\n", "1. ```\n   a\n   ```\n"),
            ("[^long]: ```", "[^long]: ```\n    ```"),
            ("> ```\n> a", "> ```\n> a\n> ```"),
        ],
    );
    let closed = ["```\na\n```", "```\n```\n", "```a``` b", "    ```", "> ```\n> a\n\n", "- ```\nb"];
    check(close, &closed.map(|text| (text, text)));
}

#[test]
fn pages_add_up_to_the_text() {
    let section = format!("## 标题\n\n{}\n\n```\na\n\n## b\n```\n\n- c\n\n- d\n\n", "字".repeat(300));
    let text = section.repeat(300);
    let pages: Vec<_> =
        std::iter::successors(Some(page(&text, 0, "s")), |last| Some(page(&text, last.next?, "s"))).collect();
    assert_eq!(pages.len(), 5);
    assert_eq!(pages.iter().map(|page| page.blocks.len()).sum::<usize>(), 4 * 300);
    let outline = pages.iter().flat_map(|page| &page.outline);
    assert!(outline.clone().all(|heading| heading.level == 2 && heading.text == "标题"));
    assert_eq!(outline.map(|heading| &heading.id).collect::<HashSet<_>>().len(), 300);

    assert_eq!(page(&section.repeat(200), 0, "s").next, None);
    assert_eq!(page(&format!("{}\n\nb\n\n{text}", "a".repeat(99_998)), 0, "s").next, Some(100_000));
    assert_eq!(page("字", 1, "s").blocks, ["<p>字</p>"]);
    assert!(page(&text, usize::MAX, "s").blocks.is_empty());
}

#[test]
fn depth_and_repetition_do_no_harm() {
    for piece in [">", "- ", "*", "*a ", "中*，", "$", "$a ", "{", r"\(", "[", "<", "http://a("] {
        assert_safe(&html(&format!("{0}x{0}", piece.repeat(3000))));
    }
    for piece in ["{", r"\boxed{", r"\boxed", r"\sqrt", r"\frac", "x^{", r"\left(", r"\text{", r"\begin{matrix}"] {
        for count in [2, 4, 450, 950, 5000] {
            assert_safe(&html(&format!("$${}x{}$$", piece.repeat(count), "}".repeat(count))));
        }
    }
    assert_eq!(html(&">".repeat(3000)).matches("<blockquote>").count(), 48);
}

/// Every `<` starts an allowed tag with allowed attributes, and the tags nest.
#[track_caller]
fn assert_safe(html: &str) {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r##"(?x)^<(/?)(?:
            (p|h[1-6]|blockquote|[uo]l|li|em|strong|del|a|sup|div|pre|code|span|b|i|br|hr|input
                |table|thead|tbody|t[rhd])
            (?:\ (?:class|id|start|rel|type|data-language|data-entry)="[^"<>]*"
                |\ href="(?i:https?://|mailto:|\#s-)[^"<>]*"|\ disabled|\ checked)*
            |(math|m[a-z]+)(?:\ [a-gi-np-z][a-z]{2,}="[^"<>()]*")*\ ?/?)>"##;
        Regex::new(pattern).unwrap()
    });
    let mut open = Vec::new();
    for (at, _) in html.match_indices('<') {
        let tag = TAG.captures(&html[at..]).unwrap_or_else(|| panic!("at {at} of {html}"));
        let name = tag.get(2).or(tag.get(3)).unwrap().as_str();
        if &tag[1] == "/" {
            assert_eq!(open.pop(), Some(name), "{html}");
        } else if !tag[0].ends_with("/>") && !["br", "hr", "input"].contains(&name) {
            open.push(name);
        }
    }
    assert!(open.is_empty(), "{html}");
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", "\r\n", " ", "    ", "\t", "a", "1", "中", "：", "。", "😀", "\"", "\\", ".",
    "*", "**", "_", "~", "~~", "`", "```", "~~~", "# ", "> ", "- ", "1. ", "---", "[x] ", "|",
    "|a|b|\n|-|-|\n", "[", "]", "](", ")", "![", "[^a]", "[^a]: ", "$", "$$", r"\(", r"\)", r"\[",
    r"\]", "{", "}", "^", r"\text{", r"\operatorname{", "<", ">", "<br>", "<script>", "<!--",
    "<img src=x onerror=a>", "javascript:a", "http://a.test/", "entries/a.md", "&lt;", "&#xFDD1;",
    "\u{FDD0}", "\u{FDD1}",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_safe_html(
        pieces in prop::collection::vec(select(PIECES), 0..40),
        offset in 0..80_usize,
    ) {
        let text = pieces.concat();
        assert_safe(&html(&text));
        assert_safe(&to_inline_html(&text));
        assert_safe(&tail_html(&text, offset));
        page(&text, offset, "s").blocks.iter().for_each(|block| assert_safe(block));
        prop_assert!(!first_sentence(&text).contains('\n'));
        prop_assert!(text.is_char_boundary(settled_len(&text)));
        let closed = close_fence(&text);
        prop_assert_eq!(close_fence(&closed), &*closed);
    }
}
