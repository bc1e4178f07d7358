//! What the benchmarks, checks and fuzz targets share.
//!
//! Compiling every curve takes minutes. A list in the environment of the build, such as
//! `ECDH_CURVES=K283,P521`, makes [`for_each_curve!`] leave out the others.

mod curves;
mod filter;
pub mod library;
pub mod report;
mod scheme;
mod tier;

pub use curves::BuiltIn;
#[doc(hidden)]
pub use curves::if_built;
pub use ecdh;
pub use filter::Filter;
pub use scheme::Scheme;
pub use tier::AnyTier;

/// The outcome of a command.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Ends a command: an error becomes its message and a failing status.
pub fn exit_code(outcome: Outcome) -> std::process::ExitCode {
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(1, |()| 0).into()
}

/// Command-line arguments as text.
pub fn words(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> Vec<String> {
    arguments.into_iter().map(|word| word.to_string_lossy().into_owned()).collect()
}

/// Runs this program again and returns what it prints.
pub fn rerun(arguments: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>) -> Outcome<String> {
    let mut command = std::process::Command::new(std::env::current_exe()?);
    let output = command.args(arguments).stderr(std::process::Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} ended with {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The value of a line of a `/proc` file that lists `name: value`.
pub fn proc_field(file: &str, name: &str) -> Option<String> {
    let text = std::fs::read_to_string(file).ok()?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim().to_owned())
}
