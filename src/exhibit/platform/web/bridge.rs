//! What the exhibit asks of the page, as `web/src/bridge.js` exports it.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    /// A JSON list of what has happened since the last call.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> String;
    /// The bytes that go with the oldest event that has any.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Vec<u8>;
    /// After any break in the sound this is false at least once, so that it restarts in step.
    #[wasm_bindgen(js_name = pollAudible)]
    pub fn poll_audible() -> bool;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    /// What the address and the browser ask for, as JSON.
    pub fn request() -> String;
    /// The page's own address, unless no other device could open it.
    #[wasm_bindgen(js_name = publicAddress)]
    pub fn public_address() -> Option<String>;
    /// A file beside the page, if it has been fetched and the site has it.
    #[wasm_bindgen(js_name = siteFile)]
    pub fn site_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = haveFirstAssetsCome)]
    pub fn have_first_assets_come() -> bool;
    /// Empty if it could not be had.
    #[wasm_bindgen(js_name = fetchedLight)]
    pub fn fetched_light() -> Vec<u8>;

    #[wasm_bindgen(js_name = showView)]
    pub fn show_view(json: &str);
    #[wasm_bindgen(js_name = wordKeys)]
    pub fn word_keys() -> Vec<String>;
    pub fn translate(language: &str, words: Vec<String>);

    pub fn download(name: &str, bytes: &[u8]);
    /// Copies the page's own address with this query and fragment.
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(fragment: &str);
    /// The file that is chosen comes as an event.
    #[wasm_bindgen(js_name = pickRecording)]
    pub fn pick_recording();

    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(cause: &str);
    #[wasm_bindgen(js_name = exhibitClosed)]
    pub fn exhibit_closed();
}
