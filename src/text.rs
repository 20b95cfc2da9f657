//! Reading text as people save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252.
