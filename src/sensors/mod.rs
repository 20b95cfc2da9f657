//! Live sensors: samples in, nothing else.
