//! The machine's shaders, embedded in the binary.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;

const ROOM: Handle<Shader> = uuid_handle!("7b1f6a52-3c0e-4d7a-8a11-1962a7e2c710");
const SUBSTANCE: Handle<Shader> = uuid_handle!("7b1f6a52-3c0e-4d7a-8a11-1962a7e2c711");
pub const SOLID: Handle<Shader> = uuid_handle!("7b1f6a52-3c0e-4d7a-8a11-1962a7e2c712");
pub const WIRE: Handle<Shader> = uuid_handle!("7b1f6a52-3c0e-4d7a-8a11-1962a7e2c713");
pub const BACKDROP: Handle<Shader> = uuid_handle!("7b1f6a52-3c0e-4d7a-8a11-1962a7e2c714");

pub fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        ROOM,
        "../../../../shaders/room.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        SUBSTANCE,
        "../../../../shaders/substance.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        SOLID,
        "../../../../shaders/solid.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        WIRE,
        "../../../../shaders/wire.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        BACKDROP,
        "../../../../shaders/backdrop.wgsl",
        Shader::from_wgsl
    );
}
