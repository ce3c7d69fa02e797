//! Release 1's public API, used as an outsider would. This must compile and pass against release 1
//! and every later version, so it is never edited to follow a change.

mod own_game;
mod signatures;
