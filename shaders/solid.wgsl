// Every solid surface. It runs only while the still picture is retaken, so it can afford detail.
#import bevy_sprite::{mesh2d_functions::get_world_from_local, mesh2d_view_bindings::view}
#import polygraph::room::{LAMP, dimmed, grade, highlight, matt_light, pool, reflected, to_lamp}
#import polygraph::substance::{BRUSHED_METAL, GLASS, JEWEL, LIT_DIAL, WOOD, substance}

@group(2) @binding(0) var<uniform> lamp_level: vec4<f32>;
@group(2) @binding(1) var prints: texture_2d<f32>;
@group(2) @binding(2) var prints_sampler: sampler;
@group(2) @binding(3) var light_map: texture_2d<f32>;
@group(2) @binding(4) var light_sampler: sampler;
@group(2) @binding(5) var noise: texture_2d<f32>;
@group(2) @binding(6) var noise_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) print_uv: vec2<f32>,
    @location(3) light: vec4<f32>,
    @location(4) finish: vec4<f32>,
}

// Centroid sampling keeps slivers at an edge from reading far outside their own triangle.
struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) world: vec3<f32>,
    @location(1) @interpolate(perspective, centroid) normal: vec3<f32>,
    @location(2) uvs: vec4<f32>,
    @location(3) seen: vec2<f32>,
    @location(4) @interpolate(flat) finish: vec4<f32>,
    @location(5) @interpolate(flat) optics: vec4<f32>,
    @location(6) @interpolate(flat) relief: vec4<f32>,
    @location(7) @interpolate(flat) speckle: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let world_from_local = get_world_from_local(in.instance);
    let world = world_from_local * vec4(in.position, 1.0);
    let made_of = substance(i32(in.finish.w));
    return Surface(
        view.clip_from_world * world,
        world.xyz,
        (world_from_local * vec4(in.normal, 0.0)).xyz,
        vec4(in.print_uv, in.light.xy),
        in.light.zw,
        in.finish,
        made_of.optics,
        made_of.relief,
        made_of.speckle,
    );
}

// Two taps down the screen keep lettering sharp at a slant, without anisotropic filtering.
fn printing(uv: vec2<f32>, across: vec2<f32>, down: vec2<f32>) -> vec4<f32> {
    let level = log2(max(length(across), 0.5 * length(down)) * 2048.0) - 0.4;
    return 0.5 * (textureSampleLevel(prints, prints_sampler, uv + 0.25 * down, level)
        + textureSampleLevel(prints, prints_sampler, uv - 0.25 * down, level));
}

// Walnut: growth rings that wander along each plank.
fn wood_grain(at: vec2<f32>) -> vec3<f32> {
    let plank = floor(at.y / 215.0 + 0.42);
    let along = at.x + plank * 1370.0;
    let wander = textureSampleLevel(noise, noise_sampler, vec2(along / 5200.0, at.y / 900.0), 0.0).b;
    let ring = textureSampleLevel(noise, noise_sampler, vec2(along / 9000.0, at.y / 260.0 + wander * 1.1), 0.0).b;
    let joint = smoothstep(0.0, 1.3, abs(fract(at.y / 215.0 + 0.92) - 0.5) * 215.0);
    let figure = smoothstep(0.2, 0.8, ring * 0.75 + wander * 0.25);
    return mix(vec3(0.42, 0.36, 0.33), vec3(1.18, 1.2, 1.16), figure) * (0.5 + 0.5 * joint);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let number = i32(in.finish.w);
    let smooth_normal = normalize(in.normal);
    let to_eye = normalize(view.world_position - in.world);
    let lamp = to_lamp(in.world);

    // Grain is projected along whichever axis the surface most nearly faces.
    let facing = abs(smooth_normal);
    let along = select(vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0), facing.x > max(facing.y, facing.z));
    let across = select(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), facing.y > max(facing.x, facing.z));
    let at = vec2(dot(in.world, along), dot(in.world, across));
    let coarse = textureSample(noise, noise_sampler, at / in.relief.x).rgb - 0.5;
    let speckle = textureSampleBias(noise, noise_sampler, at / in.speckle, -0.7).a - 0.5;
    let normal = normalize(smooth_normal + (along * coarse.x + across * coarse.y) * in.relief.y);

    var colour = in.finish.rgb * (1.0 + coarse.z * in.relief.z + speckle * in.relief.w);
    var metal = in.optics.y;
    let print_across = dpdx(in.uvs.xy);
    let print_down = dpdy(in.uvs.xy);
    // A bevel narrower than a pixel is given a wider highlight, or it would sparkle.
    let roughness = min(in.optics.x + 0.35 * length(fwidth(smooth_normal)), 1.0);
    if in.uvs.x > 0.0 {
        let ink = printing(in.uvs.xy, print_across, print_down);
        let mixed = sqrt(colour) * (1.0 - ink.a) + ink.rgb;
        colour = mixed * mixed;
        metal *= 1.0 - ink.a;
    }
    var seen = saturate(in.seen);
    if in.uvs.z > 0.0 {
        seen = textureSampleLevel(light_map, light_sampler, in.uvs.zw, 0.0).rg;
    }
    if number == WOOD {
        colour *= wood_grain(at);
    }

    let square_on = saturate(dot(normal, to_eye));
    let grazing = pow(1.0 - square_on, 4.0);
    let halfway = normalize(lamp + to_eye);
    let glint = highlight(saturate(dot(normal, halfway)), roughness) * saturate(dot(normal, lamp) * 2.0) * seen.x;
    var mirrored = reflected(reflect(-to_eye, normal), roughness * roughness * 1.6) * (0.15 + 0.85 * seen.y)
        * (0.6 + 0.4 * seen.x) + LAMP * glint;
    var matt = matt_light(normal, lamp, seen);
    var glow = vec3(0.0);
    var own_light = 0.0;
    if number == BRUSHED_METAL {
        // Scratches along x draw the lamp out into a band across them.
        let band = halfway.x + 0.61 + speckle * 0.05;
        mirrored = mirrored * 0.5 + LAMP * seen.x * (0.1 + 0.9 * exp2(-band * band * 420.0));
    } else if number == LIT_DIAL {
        // The normals are the glass's. The card beneath is flat, and lit from its lower edge.
        let low = saturate(0.55 + (smooth_normal.z - 0.5) * 1.25);
        matt = LAMP * (0.05 + 0.3 * seen.x);
        glow = colour * mix(vec3(0.62, 0.36, 0.13), vec3(1.9, 1.25, 0.52), low) * (0.35 + 0.65 * seen.y);
        own_light = 0.8;
    } else if number == GLASS {
        // Light that enters on the lamp's side gathers on the far one.
        matt = matt * 0.3 + LAMP * (0.25 + 1.5 * square_on * square_on * saturate(0.6 - dot(normal, lamp) * 0.5));
    } else if number == JEWEL {
        glow = (colour * 3.0 + vec3(1.0, 0.5, 0.15) * pow(square_on, 8.0)) * (0.25 + square_on * square_on);
        own_light = 1.0;
    }

    let fibres = 1.0 + in.optics.w * pow(1.0 - square_on, 2.0) * 2.5;
    let coat = in.optics.z * (0.045 + 0.5 * grazing * (1.0 - roughness));
    let lit = colour * mix(matt * fibres, mirrored, metal) + mirrored * coat;
    // Alpha is the share of this pixel that stays lit when the lamp is turned down.
    return vec4(grade(lit * pool(in.world) + glow) * dimmed(lamp_level.x), own_light);
}
