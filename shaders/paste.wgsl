// Fills the viewport with a piece of a still picture. The sampler averages a piece of twice the size.

@group(0) @binding(0) var piece: texture_2d<f32>;
@group(0) @binding(1) var piece_sampler: sampler;

struct Spot {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Spot {
    let uv = 2.0 * vec2(f32(corner >> 1u), f32(corner & 1u));
    return Spot(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
    return textureSampleLevel(piece, piece_sampler, in.uv, 0.0);
}
