//! Java's compiler. One confined process serves a whole class, since starting it takes many times
//! as long as a student's files do. It runs none of their code, and holds one student's at a time.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::cause::{Cause, Failure};
use super::content::Content;
use super::folder::Folder;
use super::launcher::Launcher;
use super::process::Process;
use super::runner::Runner;
use super::work::Work;

const BUILD: &str = include_str!("scripts/Build.java");
const DRIVE: &str = include_str!("scripts/Drive.java");
/// For a program that runs too briefly to gain from the slower of Java's compilers.
pub const BRIEF_RUN: &str = "-XX:TieredStopAtLevel=1";
const COMPILE_TIME: Duration = Duration::from_secs(120);
/// The names that `Build.java` knows.
const SOURCES: &str = "sources";
const CLASSES: &str = "classes";
const ERRORS: &str = "errors";

#[derive(Default)]
pub struct Compiler {
    idle: Mutex<Option<Server>>,
    /// `Drive.java`, which has one class, once it is compiled.
    driver: Mutex<Vec<u8>>,
}

struct Server {
    process: Process,
    folder: Arc<Folder>,
}

/// What to compile.
pub struct Job<'a> {
    pub works: &'a [Arc<Work>],
    pub main: &'a Path,
    /// The class to find in it or, if none, the one with a main method.
    pub class: Option<&'a str>,
    /// The folder to make for the classes.
    pub output: &'a Path,
}

impl Compiler {
    /// The full name of the class that was to be found. The outer error is the machine's.
    pub fn compile(
        &self,
        job: &Job,
        runner: &Runner,
        launcher: &Arc<Launcher>,
    ) -> Result<Result<String, Failure>> {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = idle
            .take()
            .map_or_else(|| Server::start(runner, launcher), Ok)?;
        let folder = server.folder.path();
        server.load(job)?;
        let request = format!("{} {}", job.class.unwrap_or("main"), job.main.display());
        let sent = server.process.send(&request, COMPILE_TIME);
        let answer = match sent.and_then(|()| answer(&mut server.process)) {
            Ok(answer) => answer,
            Err(cause) => {
                let failure = server.process.fail(cause);
                return Ok(Err(Failure {
                    cause: Cause::NotCompiled,
                    ..failure
                }));
            }
        };
        let compiled = match (answer.strip_prefix("class "), job.class) {
            (Some(name), _) => {
                fs::rename(folder.join(CLASSES), job.output)?;
                Ok(name.into())
            }
            _ if answer == ERRORS => Err(Failure {
                errors: String::from_utf8_lossy(&fs::read(folder.join(ERRORS))?).into(),
                ..Cause::NotCompiled.into()
            }),
            (None, Some(class)) => Err(Cause::NoClass(class.into()).into()),
            (None, None) => Err(Cause::NoMain.into()),
        };
        *idle = Some(server);
        Ok(compiled)
    }

    /// Makes a folder with the class that drives a student's.
    pub fn copy_driver(
        &self,
        folder: &Path,
        runner: &Runner,
        launcher: &Arc<Launcher>,
    ) -> Result<()> {
        let mut driver = self.driver.lock().unwrap_or_else(PoisonError::into_inner);
        let class = folder.join("Drive.class");
        if !driver.is_empty() {
            fs::create_dir(folder)?;
            return Ok(fs::write(class, &*driver)?);
        }
        let main = Path::new("Drive.java");
        let mut work = Work::default();
        work.insert(main.into(), Content::built_in(DRIVE))?;
        let job = Job {
            works: &[Arc::new(work)],
            main,
            class: None,
            output: folder,
        };
        let compiled = self.compile(&job, runner, launcher)?;
        compiled.map_err(|failure| runner.cannot_run(&failure.first_words()))?;
        *driver = fs::read(class)?;
        Ok(())
    }
}

impl Server {
    fn start(runner: &Runner, launcher: &Arc<Launcher>) -> Result<Self> {
        let folder = launcher.new_folder()?;
        fs::write(folder.path().join("Build.java"), BUILD)?;
        let mut process = runner.start(launcher, folder.path(), &[BRIEF_RUN, "Build.java"])?;
        match answer(&mut process) {
            Ok(_ready) => Ok(Self { process, folder }),
            Err(cause) => Err(runner.cannot_run(&process.fail(cause).first_words())),
        }
    }

    fn load(&self, job: &Job) -> io::Result<()> {
        for name in [SOURCES, CLASSES] {
            let folder = self.folder.path().join(name);
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            fs::create_dir(folder)?;
        }
        let is_java = |place: &Path| {
            let ending = place.extension().unwrap_or_default();
            ending.eq_ignore_ascii_case("java") || ending == "class"
        };
        let sources = self.folder.path().join(SOURCES);
        job.works
            .iter()
            .try_for_each(|work| work.copy_to(&sources, is_java))
    }
}

/// Java itself may print too.
fn answer(process: &mut Process) -> Result<String, Cause> {
    loop {
        if let Some(answer) = process.next_line(COMPILE_TIME)?.strip_prefix("parlor=") {
            return Ok(answer.into());
        }
    }
}
