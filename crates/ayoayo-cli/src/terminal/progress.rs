//! Progress on standard error. It shows only on a terminal, and leaves no trace.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const SPINNER_TICK: Duration = Duration::from_millis(150);

/// A bar of so many steps. `counter` follows it, in the language of indicatif's templates.
pub fn bar(steps: u64, counter: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {counter}, {{eta}} left  {{wide_msg}}");
    styled(ProgressBar::new(steps), &template)
}

/// A line of text, with the time so far.
pub fn spinner() -> ProgressBar {
    let spinner = styled(ProgressBar::new_spinner(), "{spinner} {elapsed}  {wide_msg}");
    spinner.enable_steady_tick(SPINNER_TICK);
    spinner
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("no template comes from input");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
