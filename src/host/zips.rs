//! Reading the files of a zip, with each failure as a clause for a message.

use std::io::{self, Read, Seek, Write};

use zip::read::ZipFileEntry;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

const UNKNOWN_PACKING: &str = "it is packed in a way that Parlor cannot read";

/// Boxed, so that the binary has one reader of zips and not one for each kind of source.
pub type Zip = ZipArchive<Box<dyn Source>>;

pub trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// Why a zip cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadZip(pub String);

impl From<ZipError> for BadZip {
    fn from(error: ZipError) -> Self {
        Self(match error {
            ZipError::UnsupportedArchive(_) => UNKNOWN_PACKING.into(),
            _ => "it is damaged or cut short".into(),
        })
    }
}

pub fn open(source: impl Source + 'static) -> Result<Zip, BadZip> {
    Ok(Zip::new(Box::new(source))?)
}

/// Tells, before anything is unpacked, whether this file can be.
pub fn check(file: &ZipFileEntry) -> Result<(), BadZip> {
    let usual = [CompressionMethod::Stored, CompressionMethod::Deflated];
    if file.encrypted() {
        Err(BadZip("it needs a password".into()))
    } else if !usual.contains(&file.compression()) {
        Err(BadZip(UNKNOWN_PACKING.into()))
    } else {
        Ok(())
    }
}

/// Unpacks a file, and stops at the size that the zip gives for it. The outer error is the system's.
pub fn unpack(
    zip: &mut Zip,
    index: usize,
    output: &mut impl Write,
) -> io::Result<Result<(), BadZip>> {
    let file = match zip.by_index(index) {
        Ok(file) => file,
        Err(error) => return Ok(Err(error.into())),
    };
    let size = file.size();
    // The byte too many reaches the checksum, and shows a size that was untrue.
    match io::copy(&mut file.take(size.saturating_add(1)), output) {
        Ok(length) if length == size => Ok(Ok(())),
        Err(error) if error.raw_os_error().is_some() => Err(error),
        _ => Ok(Err(BadZip("it is damaged".into()))),
    }
}
