//! The kiosk, through the binary.

#![cfg(test)]

mod config;
