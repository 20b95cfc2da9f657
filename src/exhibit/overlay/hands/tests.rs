//! Pointer and keys on the machine, in a headless exhibit.
