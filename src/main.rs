fn main() -> std::process::ExitCode {
    polygraph_desk::run()
}
