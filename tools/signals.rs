//! Prints the names of the signals, and then a line of measurements for each case. `tools/fit.py` reads them.

fn main() -> groundcheck::Result<()> {
    let path = std::env::args_os().nth(1).ok_or_else(|| groundcheck::Error::new("usage: signals CASES"))?;
    groundcheck::__private::measurements(path.into())?.iter().for_each(|row| println!("{row}"));
    Ok(())
}
