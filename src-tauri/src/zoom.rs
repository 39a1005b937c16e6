//! The page's zoom. It is kept here, so that it applies before the first paint.

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicU16, Ordering},
};

use plenum_api::{Error, Result, message};
use serde::Deserialize;
use tauri::{State, WebviewWindow};

const PERCENTAGES: [u16; 8] = [80, 90, ACTUAL_SIZE, 110, 125, 150, 175, 200];
const ACTUAL_SIZE: u16 = 100;

#[derive(Clone, Copy, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum ZoomStep {
    In,
    Out,
    Reset,
}

impl ZoomStep {
    fn after(self, current: u16) -> u16 {
        match self {
            Self::In => PERCENTAGES.into_iter().find(|next| *next > current).unwrap_or(current),
            Self::Out => PERCENTAGES.into_iter().rfind(|next| *next < current).unwrap_or(current),
            Self::Reset => ACTUAL_SIZE,
        }
    }
}

pub struct Zoom {
    file: PathBuf,
    percent: AtomicU16,
}

impl Zoom {
    pub fn load(file: PathBuf) -> Self {
        let stored = fs::read_to_string(&file).ok().and_then(|text| text.trim().parse().ok());
        Self { file, percent: stored.filter(|percent| PERCENTAGES.contains(percent)).unwrap_or(ACTUAL_SIZE).into() }
    }

    pub fn restore(&self, window: &WebviewWindow) -> tauri::Result<()> {
        window.set_zoom(f64::from(self.percent.load(Ordering::Relaxed)) / 100.0)
    }
}

/// Returns the new zoom, in per cent. Not async, so that steps keep their order.
#[tauri::command]
#[specta::specta]
pub fn zoom(window: WebviewWindow, zoom: State<'_, Zoom>, step: ZoomStep) -> Result<u16> {
    let percent = step.after(zoom.percent.load(Ordering::Relaxed));
    zoom.percent.store(percent, Ordering::Relaxed);
    zoom.restore(&window)
        .map_err(|cause| Error::cannot(message!("verb-zoom-to"), format_args!("{percent}%"), cause))?;
    fs::write(&zoom.file, percent.to_string())
        .map_err(|cause| Error::cannot(message!("verb-write-zoom"), zoom.file.display(), cause))?;
    Ok(percent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zoom_stops_at_both_ends() {
        assert_eq!([100, 200].map(|percent| ZoomStep::In.after(percent)), [110, 200]);
        assert_eq!([100, 80].map(|percent| ZoomStep::Out.after(percent)), [90, 80]);
    }

    #[test]
    fn a_stored_zoom_that_is_not_on_offer_is_ignored() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (stored, percent) in [("125\n", 125), ("0", 100), ("large", 100)] {
            fs::write(&file, stored).unwrap();
            assert_eq!(Zoom::load(file.path().to_owned()).percent.into_inner(), percent);
        }
    }
}
