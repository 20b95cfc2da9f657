//! A visit to the Chair, from consent to result.
