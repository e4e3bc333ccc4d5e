//! What `make check` and the jury must do alike. It is here since the jury needs a newer Rust.

pub mod folder;
pub mod text;
