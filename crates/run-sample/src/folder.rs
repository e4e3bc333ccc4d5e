//! A program's working folder, with the file names that judges use.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Folder<'a> {
    pub path: &'a Path,
    /// Lets the program use PROBLEM.in and PROBLEM.out too.
    pub problem: Option<&'a str>,
}

impl Folder<'_> {
    pub fn put_input(&self, input: &str) -> io::Result<()> {
        // A Windows judge ignores letter case, so offer the spellings that people use.
        for name in self.names("input.txt", "in") {
            let mut capitalised = name.clone();
            capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            for spelling in [name.to_uppercase(), capitalised, name] {
                fs::write(self.path.join(spelling), input)?;
            }
        }
        Ok(())
    }

    pub fn file_names(&self) -> Vec<String> {
        [self.names("input.txt", "in"), self.names("output.txt", "out")].concat()
    }

    /// The output files that the program has made so far, in any letter case, with their sizes.
    pub fn outputs(&self) -> Vec<(PathBuf, u64)> {
        let names = self.names("output.txt", "out");
        let entries = fs::read_dir(self.path).into_iter().flatten().flatten();
        entries
            .filter(|entry| names.iter().any(|name| entry.file_name().eq_ignore_ascii_case(name)))
            .filter_map(|entry| {
                let file = entry.path().metadata().ok().filter(fs::Metadata::is_file)?;
                Some((entry.path(), file.len()))
            })
            .collect()
    }

    /// Of several output files, one that is not empty; of those, `output.txt`, in any case.
    pub fn answer(&self) -> Option<PathBuf> {
        let best = self.outputs().into_iter().max_by_key(|(path, size)| {
            let name = path.file_name().unwrap_or_default();
            (*size > 0, name.eq_ignore_ascii_case("output.txt"), name.to_owned())
        });
        best.map(|(path, _)| path)
    }

    fn names(&self, common: &str, ending: &str) -> Vec<String> {
        let own = self.problem.map(|problem| format!("{problem}.{ending}"));
        own.into_iter().chain([common.to_string()]).collect()
    }
}
