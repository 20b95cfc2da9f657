// Draws egui's triangles, in place of the shader that bevy_egui brings.
//
// That one raises every pixel to a power six times, and blends in linear light, which leaves dark
// type on a card thin and grey. This one converts colours once a vertex, skips the texture for plain
// fills, and weights coverage so that type looks as if it had been blended in sRGB.

struct ClipFromPoints {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

@group(0) @binding(0) var<uniform> clip_from_points: ClipFromPoints;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Point {
    @builtin(position) clip: vec4<f32>,
    // Linear and premultiplied, so that it interpolates rightly towards a clear edge.
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) at: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Point {
    let srgb = colour.rgb / max(colour.a, 1e-4);
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
    let clip = vec4(at * clip_from_points.scale + clip_from_points.shift, 0.0, 1.0);
    return Point(clip, vec4(light * colour.a, colour.a), uv);
}

@fragment
fn fs_main(in: Point) -> @location(0) vec4<f32> {
    var colour = in.colour.rgb / max(in.colour.a, 1e-4);
    var cover = in.colour.a;
    if in.uv.x + in.uv.y > 0.0 {
        // egui premultiplies its textures in sRGB, which in linear light is about the square.
        let texel = textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
        colour *= min(texel.rgb / max(texel.a * texel.a, 1e-4), vec3(1.0));
        cover *= texel.a;
    }
    cover += cover * (1.0 - cover) * (1.0 - 1.5 * colour.g);
    return vec4(colour * cover, cover);
}
