//! The scratch folder of `--files`, with the file names that judges use.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Folder {
    scratch: TempDir,
    inputs: Vec<String>,
    outputs: Vec<String>,
}

impl Folder {
    pub fn new(problem: Option<&str>, input: &str) -> Result<Folder> {
        let scratch = TempDir::new().context("cannot make a scratch folder")?;
        let (mut inputs, mut outputs) = (vec!["input.txt".into()], vec!["output.txt".into()]);
        inputs.extend(problem.map(|name| format!("{name}.in")));
        outputs.extend(problem.map(|name| format!("{name}.out")));
        // A Windows judge ignores letter case, so offer the spellings that people use.
        for name in &inputs {
            let capitalised = name[..1].to_uppercase() + &name[1..];
            for spelling in [name.clone(), name.to_uppercase(), capitalised] {
                fs::write(scratch.path().join(spelling), input)?;
            }
        }
        Ok(Folder { scratch, inputs, outputs })
    }

    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    pub fn file_names(&self) -> Vec<String> {
        [&self.inputs[..], &self.outputs[..]].concat()
    }

    /// The output files that the program has made so far, in any letter case.
    pub fn outputs(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let entries = fs::read_dir(self.path()).into_iter().flatten().flatten();
        entries
            .filter(|entry| {
                self.outputs.iter().any(|name| entry.file_name().eq_ignore_ascii_case(name))
            })
            .map(|entry| entry.path())
            .filter(|path| path.is_file())
    }

    /// Of several output files, one that is not empty; and of those, `output.txt`.
    pub fn answer(&self) -> Option<PathBuf> {
        self.outputs().max_by_key(|path| {
            (path.metadata().is_ok_and(|file| file.len() > 0), path.ends_with("output.txt"))
        })
    }
}
