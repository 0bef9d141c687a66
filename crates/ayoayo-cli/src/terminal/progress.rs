use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, which shows only on a terminal and leaves no trace.
pub fn bar(length: u64, counter: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {counter}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
