// The light in the room: one warm lamp, what it throws back, and a little night from a window.
#define_import_path polygraph::room

const TO_LAMP: vec3<f32> = vec3(-0.64, 0.70, 0.317);
const TO_WINDOW: vec3<f32> = vec3(0.86, 0.42, 0.29);
const LAMP: vec3<f32> = vec3(1.0, 0.80, 0.56);
const MOON: vec3<f32> = vec3(0.42, 0.60, 0.90);
const NIGHT: vec3<f32> = vec3(0.0040, 0.0031, 0.0026);

// How much of the lamp's beam falls on a point.
fn pool(world: vec3<f32>) -> f32 {
    let away = (world - vec3(-10.0, 70.0, 70.0)) / vec3(540.0, 400.0, 420.0);
    let squared = dot(away, away);
    return exp2(-squared * (0.75 + 0.8 * squared)) + 0.02 / (1.0 + squared * squared * 0.3);
}

// The lamp is near enough for its direction to change across the machine.
fn to_lamp(world: vec3<f32>) -> vec3<f32> {
    return normalize(TO_LAMP * 1000.0 + vec3(0.0, 100.0, 0.0) - world);
}

// What a matt surface receives. `seen` is its share of the lamp, then of the room.
fn matt_light(normal: vec3<f32>, lamp: vec3<f32>, seen: vec2<f32>) -> vec3<f32> {
    let direct = LAMP * 2.1 * max(dot(normal, lamp), 0.0) * seen.x;
    let thrown_back = mix(vec3(0.22, 0.14, 0.085), vec3(0.20, 0.17, 0.14), normal.y * 0.5 + 0.5);
    let window = MOON * 0.14 * max(dot(normal, TO_WINDOW), 0.0);
    return direct + (thrown_back + window) * seen.y * (0.3 + 0.7 * seen.y);
}

// A street light, through a slatted blind, falls across the back of the desk.
fn through_blind(world: vec3<f32>) -> f32 {
    let on_desk = world.xz - TO_WINDOW.xz * world.y / TO_WINDOW.y;
    let slats = smoothstep(-0.45, 0.45, sin(dot(on_desk, vec2(0.052, 0.062))));
    let away = (on_desk - vec2(520.0, -520.0)) / vec2(520.0, 400.0);
    return slats * exp2(-2.0 * dot(away, away) * dot(away, away));
}

// What a mirror shows in a direction, with its edges blurred by `blur`.
fn reflected(ray: vec3<f32>, blur: f32) -> vec3<f32> {
    let soft = 0.03 + blur;
    let desk = mix(vec3(0.01, 0.006, 0.004), vec3(0.20, 0.11, 0.06), saturate(-ray.y * 1.5 - 0.2));
    let ceiling = vec3(0.95, 0.86, 0.72) * smoothstep(0.30 - soft, 0.62 + soft, ray.y)
        * (0.12 + 0.88 * smoothstep(-soft, 0.3 + soft, abs(ray.x - ray.z * 0.35 - 0.42)));
    let walls = mix(desk, ceiling + 0.012, smoothstep(-soft, soft, ray.y));
    let shade = LAMP * 3.0 * smoothstep(0.78 - soft, 0.88 + soft, dot(ray, TO_LAMP));
    let window = MOON * 1.1 * smoothstep(0.86 - soft, 0.90 + soft, dot(ray, TO_WINDOW));
    let door = vec3(1.0, 0.9, 0.75) * smoothstep(0.80 - soft, 0.95 + soft, dot(ray, vec3(-0.12, -0.16, 0.98)));
    return walls + shade + window + door * 1.3;
}

// The lamp's highlight on a surface of a roughness.
fn highlight(facing: f32, roughness: f32) -> f32 {
    let width = roughness * roughness;
    let spread = facing * facing * (width * width - 1.0) + 1.0;
    return width * width / (spread * spread) * 0.4;
}

// From light to the screen: a gentle toe, a long shoulder, and never darker than the night.
fn grade(light: vec3<f32>) -> vec3<f32> {
    let toe = light * (light + 0.02) / (light + 0.05);
    return NIGHT + (1.0 - exp2(-1.75 * toe)) * (1.0 - NIGHT);
}

// A filament reddens as it dims.
fn dimmed(level: f32) -> vec3<f32> {
    return level * mix(vec3(1.0, 0.76, 0.55), vec3(1.0), min(level, 1.0));
}
