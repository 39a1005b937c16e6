//! Numbers footnotes in order of appearance. Entries joined into one transcript reuse labels, so a
//! reference means the next definition of its label, or else the last.

use std::collections::HashMap;

use pulldown_cmark::{Event, Tag};

#[derive(Default)]
pub struct Footnotes {
    labels: HashMap<String, Label>,
    last_number: usize,
}

#[derive(Default)]
struct Label {
    definitions_left: usize,
    number: Option<usize>,
}

impl Footnotes {
    pub fn of(events: &[Event]) -> Self {
        let mut footnotes = Self::default();
        for event in events {
            if let Event::Start(Tag::FootnoteDefinition(label)) = event {
                footnotes.label(label).definitions_left += 1;
            }
        }
        footnotes
    }

    pub fn refer(&mut self, label: &str) -> usize {
        let unused = self.last_number + 1;
        let number = *self.label(label).number.get_or_insert(unused);
        self.last_number = self.last_number.max(number);
        number
    }

    pub fn define(&mut self, label: &str) -> usize {
        let number = self.refer(label);
        let label = self.label(label);
        label.definitions_left -= 1;
        if label.definitions_left > 0 {
            label.number = None;
        }
        number
    }

    fn label(&mut self, label: &str) -> &mut Label {
        self.labels.entry(label.to_lowercase()).or_default()
    }
}
