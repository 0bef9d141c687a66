//! The faults, warnings and notes of records.

crate::messages! {
    area "record";
}
