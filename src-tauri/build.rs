fn main() {
    // The built interface is embedded in the binary.
    println!("cargo:rerun-if-changed=../ui/dist");
    // The page has no capabilities. Unless it is given a pattern, Tauri watches their missing
    // folder, which Cargo counts as a change at every build.
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("capabilities/*");
    tauri_build::try_build(attributes).expect("tauri.conf.json is valid");
}
