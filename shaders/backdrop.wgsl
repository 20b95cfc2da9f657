// Shows the still picture. It runs for every pixel that is painted, so it does almost nothing.
#import bevy_sprite::mesh2d_view_bindings::view

@group(2) @binding(0) var<uniform> lamp_tint: vec4<f32>;
@group(2) @binding(1) var still: texture_2d<f32>;
@group(2) @binding(2) var still_sampler: sampler;

// Both are the same everywhere. Without a GPU they are cheaper to interpolate than to read as uniforms.
struct Spot {
    @builtin(position) clip: vec4<f32>,
    @location(0) tint: vec3<f32>,
    @location(1) uv_per_pixel: vec2<f32>,
}

// Most triangles lie flat on the window. Some of the mask's stand in the room, wherever the picture
// must hide the ink on the paper.
@vertex
fn vertex(@location(0) position: vec3<f32>, @location(2) in_room: vec2<f32>) -> Spot {
    let clip = select(vec4(position, 1.0), view.clip_from_world * vec4(position, 1.0), in_room.x > 0.0);
    return Spot(clip, lamp_tint.rgb, 1.0 / view.viewport.zw);
}

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
    let picture = textureSampleLevel(still, still_sampler, in.clip.xy * in.uv_per_pixel, 0.0);
#ifdef ROOTED
    let light = picture.rgb * picture.rgb;
#else
    let light = picture.rgb;
#endif
    return vec4(light * mix(in.tint, vec3(1.0), picture.a), 1.0);
}

// The mask's.
@fragment
fn nothing() -> @location(0) vec4<f32> {
    return vec4(0.0);
}
