use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, which shows only on a terminal and leaves no trace.
pub fn bar(length: u64, counter: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {counter}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// A line of text with the time so far, likewise.
pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed}  {wide_msg}");
    let bar =
        ProgressBar::new_spinner().with_style(style.unwrap_or(ProgressStyle::default_spinner()));
    bar.enable_steady_tick(std::time::Duration::from_millis(150));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
