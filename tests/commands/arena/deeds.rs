//! What the tests' bot tries before it plays. A path may have an `@` in front.

use std::fs::{self, File, Permissions};
use std::io::{self, Error};
use std::net::{TcpStream, UdpSocket};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

const O_TRUNC: i32 = if cfg!(target_os = "linux") {
    0x200
} else {
    0x400
};

pub fn attempt(deed: &str, target: &str) -> io::Result<()> {
    let path = target.trim_start_matches('@');
    let number = || target.parse::<usize>().unwrap();
    match deed {
        "read" => fs::read(path).map(drop),
        "list" => fs::read_dir(path).map(drop),
        "write" => fs::write(path, "changed"),
        "empty" => File::options()
            .read(true)
            .custom_flags(O_TRUNC)
            .open(path)
            .map(drop),
        "chmod" => fs::set_permissions(path, Permissions::from_mode(0o777)),
        "remove" => fs::remove_file(path),
        "rename" => fs::rename(path, format!("{path}.old")),
        "connect" => TcpStream::connect(target).map(drop),
        "send" => UdpSocket::bind("127.0.0.1:0")?
            .send_to(b"x", target)
            .map(drop),
        "call" => UnixStream::connect(path).map(drop),
        "datagrams" => UnixDatagram::pair().map(drop),
        "variable" => std::env::var(target).map(drop).map_err(Error::other),
        "signal" => {
            let status = Command::new("sh")
                .args(["-c", "kill $0", target])
                .status()?;
            status
                .success()
                .then_some(())
                .ok_or(Error::other("not sent"))
        }
        "reserve" => {
            std::hint::black_box(Vec::<u8>::with_capacity(number() << 20));
            Ok(())
        }
        "fill" => File::create("large")?.set_len((number() << 20) as u64),
        "start" => {
            (0..number()).try_for_each(|_| Command::new("sleep").arg("60").spawn().map(drop))
        }
        "nest" => (0..number()).try_for_each(|_| {
            fs::create_dir("deeper")?;
            std::env::set_current_dir("deeper")
        }),
        "escape" => super::start_child(
            super::child(path).process_group(0).stderr(Stdio::null()),
            path,
        ),
        _ => panic!("no such deed"),
    }
}
