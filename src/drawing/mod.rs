//! Printing on the CPU.
