//! The real `plenum-desktop`, driven through WebKitGTK's WebDriver. Needs a display, such as `xvfb-run`'s.

#![cfg(target_os = "linux")]

mod accessibility;
mod chinese;
mod citations;
mod commands;
mod conclusion;
mod driver;
mod evidence;
mod first_minute;
mod going_on;
mod lab;
mod launcher;
mod library;
mod meetings;
mod reading;
mod remembering;
mod sample;
mod seats;
mod setup;
#[path = "../support/mod.rs"]
mod support;
mod window;
