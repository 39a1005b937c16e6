//! Reading a meeting. Every answer comes from the folder, which is the truth.

use std::path::Path;

use plenum_common::{Error, ErrorCode, Result, message, say};
use plenum_markdown::Page;
use plenum_meeting::{Event, Job, Ledger, Meeting};
use plenum_store::Folder;

use super::App;
use crate::view::{
    CheckedPage, LiveText, LiveView, MeetingView, ProjectAccess, Report, Source, Surroundings, Warning, WarningKind,
};

impl App {
    pub fn view(&self, meeting: &Path) -> Result<MeetingView> {
        let folder = self.folder(meeting);
        // Asked on both sides, since a run here may begin or end meanwhile.
        let ran_here = self.engine.live(meeting).is_some();
        let (record, locked) = folder.read_with_lock_state()?;
        let runs_here = ran_here || self.engine.live(meeting).is_some();
        let problem = self.problem(meeting).map(|problem| problem.to_string());
        let project_access = self.access(&folder, &record);
        Ok(MeetingView::new(&folder, &record, Surroundings { locked, runs_here, problem, project_access }))
    }

    pub fn report(&self, meeting: &Path) -> Result<Report> {
        let folder = self.folder(meeting);
        let (record, locked) = folder.read_with_lock_state()?;
        let has_lapsed = record.conclusion.is_none() && self.access(&folder, &record) == ProjectAccess::Lapsed;
        let mut report = Report::new(&folder, record, locked);
        report.warnings.extend(has_lapsed.then(|| Warning::new(WarningKind::NoAccess, say!("warning-no-access"))));
        Ok(report)
    }

    /// A wording of the conclusion that is not on disk, such as an unsaved edit, flagged as saving it would flag it.
    pub fn check(&self, meeting: &Path, text: &str, scope: &str) -> Result<CheckedPage> {
        let checked = self.folder(meeting).read()?.check(text);
        let labels: Vec<&str> = checked.footnotes.iter().map(|footnote| footnote.label.as_str()).collect();
        Ok(CheckedPage { page: plenum_markdown::cited_page(&checked.markdown, &labels, scope), checked })
    }

    pub fn ledger(&self, meeting: &Path) -> Result<Ledger> {
        Ok(self.folder(meeting).read()?.ledger())
    }

    pub fn live(&self, meeting: &Path) -> Vec<LiveView> {
        self.engine.live(meeting).map_or_default(|live| live.map(LiveView::new))
    }

    /// None once the job is over.
    pub fn live_text(&self, meeting: &Path, job: &Job, from: usize) -> Option<LiveText> {
        let texts = self.engine.live(meeting)?.map(|live| (live.job == *job).then(|| LiveText::new(live, from)));
        texts.into_iter().flatten().next()
    }

    pub fn markdown(&self, meeting: &Path, source: &Source) -> Result<String> {
        let text = text_of(&self.folder(meeting), source)?;
        text.ok_or_else(|| Error::new(ErrorCode::NotFound, message!("text-is-gone")))
    }

    /// `scope` keeps the ids of several texts on one screen apart.
    pub fn page(&self, meeting: &Path, source: &Source, from: usize, scope: &str) -> Result<Page> {
        Ok(plenum_markdown::page(&self.markdown(meeting, source)?, from, scope))
    }
}

/// The file keeps each text as it was written. On screen, its headings go below its speaker's.
fn transcript_for_reading(mut meeting: Meeting) -> String {
    let overviews = meeting.history.iter_mut().filter_map(|timed| match &mut timed.event {
        Event::Overview { overview, .. } => Some(&mut overview.text),
        _ => None,
    });
    for text in meeting.entries.iter_mut().map(|entry| &mut entry.content).chain(overviews) {
        *text = plenum_markdown::demote_headings(text, 3);
    }
    plenum_render::transcript(&meeting)
}

fn text_of(folder: &Folder, source: &Source) -> Result<Option<String>> {
    let mut meeting = folder.read()?;
    Ok(match source {
        Source::Topic => Some(meeting.topic),
        Source::Entry { path } => {
            meeting.entries.into_iter().find(|entry| entry.path == *path).map(|entry| entry.content)
        }
        Source::Overview { round } => {
            meeting.overview(*round).and_then(Result::ok).map(|overview| overview.text.clone())
        }
        Source::Transcript => Some(meeting.transcript.take().unwrap_or_else(|| transcript_for_reading(meeting))),
        Source::Conclusion => meeting.checked().map(|checked| checked.markdown),
        Source::Version { number } => {
            meeting.versions().zip(1..).find(|(_, at)| at == number).map(|((_, text), _)| text.to_owned())
        }
        Source::Attachment { file } => {
            let attachments = meeting.setup().unwrap_or_default().attachments;
            let Some(listed) = attachments.iter().find(|listed| listed.file == *file) else { return Ok(None) };
            let language = file.rsplit('.').next().unwrap_or_default();
            Some(plenum_markdown::fenced(&folder.attachment(listed)?.text, language))
        }
    })
}
