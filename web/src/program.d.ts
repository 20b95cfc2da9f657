// What wasm-bindgen writes into program.js, from src/exhibit/platform/web.

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
/** As `Needs` in site-files.js, in JSON. */
export function needs(): string;
export function supplyLanguage(code: string, fileText: string): void;
export function openExhibit(width: number, height: number, reducedMotion: boolean, quality: string): void;
export function wake(): void;
export function bakeLight(): Uint8Array;
export function examine(claim: string): string;
export function analyze(name: string, recording: Uint8Array, rateHz?: number): string;
export function openingLayout(width: number, height: number): string;
