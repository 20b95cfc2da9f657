//! What the benchmarks time. Not part of the public interface.
