//! A line feed on a serial port, opened again whenever it comes back.

use std::io::{self, BufReader, Read};
use std::time::Duration;

use serialport::{ErrorKind, SerialPort, SerialPortType};

use super::line_feed::{FeedReader, LineFeed};
use super::worker::{Event, Worker};
use crate::sensors::{Fault, OpenError, SensorChoice, SensorOptions};

/// How long a read waits before the thread looks up to see whether it is still wanted.
const READ_TIME: Duration = Duration::from_millis(100);
const RETRY_TIME: Duration = Duration::from_millis(250);
/// The speeds that example sketches use, the commonest first.
const USUAL_BAUDS: [u32; 3] = [SensorOptions::DEFAULT_BAUD, 9600, 57_600];
/// At the wrong speed, well over half of any bytes are not text.
const BYTES_TO_JUDGE_BY: usize = 256;

pub fn open(name: &str, options: &SensorOptions) -> Result<LineFeed, OpenError> {
    let mut reader = FeedReader::new(options)?;
    let name = name.to_owned();
    let may_tune = options.baud == USUAL_BAUDS[0];
    // Many boards send nothing until the computer raises DTR.
    let port = serialport::new(&name, options.baud)
        .timeout(READ_TIME)
        .dtr_on_open(true);
    let worker = Worker::spawn("serial", move |outbox| {
        while outbox.is_wanted() {
            let (fault, cause) = match port.clone().open() {
                Ok(port) => {
                    outbox.send(Event::Connected(name.clone()));
                    let port = BaudFinder {
                        port,
                        speed: may_tune.then_some(0),
                        bytes: 0,
                        noise: 0,
                    };
                    let lost = reader.join(BufReader::new(port), outbox).err();
                    (
                        Fault::Unplugged,
                        lost.map_or("closed".into(), |cause| cause.to_string()),
                    )
                }
                Err(cause) => (fault_of(cause.kind(), &name), cause.description),
            };
            outbox.send(Event::Fault(fault, format!("{name}: {cause}")));
            std::thread::sleep(RETRY_TIME);
        }
    });
    Ok(LineFeed::new(worker, options))
}

/// A port that tries the next usual speed until what it reads is text.
struct BaudFinder {
    port: Box<dyn SerialPort>,
    /// Which of them is being tried, until one is settled on.
    speed: Option<usize>,
    bytes: usize,
    noise: usize,
}

impl Read for BaudFinder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.port.read(buffer)?;
        let Some(speed) = self.speed else {
            return Ok(length);
        };
        let is_noise = |byte: &&u8| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace();
        self.noise += buffer[..length].iter().filter(is_noise).count();
        self.bytes += length;
        if self.bytes >= BYTES_TO_JUDGE_BY {
            self.speed = (3 * self.noise > self.bytes).then_some((speed + 1) % USUAL_BAUDS.len());
            (self.bytes, self.noise) = (0, 0);
            if let Some(next) = self.speed {
                self.port.set_baud_rate(USUAL_BAUDS[next])?;
            }
        }
        Ok(length)
    }
}

fn fault_of(kind: ErrorKind, name: &str) -> Fault {
    match kind {
        ErrorKind::Io(io::ErrorKind::NotFound) => Fault::Unplugged,
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => Fault::PortForbidden,
        // Windows says this of a missing port and of a busy one alike.
        ErrorKind::NoDevice if cfg!(windows) && !is_listed(name) => Fault::Unplugged,
        _ => Fault::PortBusy,
    }
}

fn is_listed(name: &str) -> bool {
    let name = name.trim_start_matches(r"\\.\");
    let ports = serialport::available_ports().unwrap_or_default();
    (ports.iter()).any(|port| port.port_name.eq_ignore_ascii_case(name))
}

/// The USB ports. A PC lists dozens of built-in ones with nothing behind them.
pub fn ports() -> Vec<SensorChoice> {
    // The listing panics on a Linux with no sysfs.
    if cfg!(target_os = "linux") && std::fs::read_dir("/sys/class/tty").is_err() {
        return Vec::new();
    }
    let ports = serialport::available_ports().unwrap_or_default();
    let mut names: Vec<String> = (ports.into_iter())
        .filter(|port| matches!(port.port_type, SerialPortType::UsbPort(_)))
        .map(|port| port.port_name)
        // macOS lists each port again under this name, which waits for a modem's carrier.
        .filter(|name| !name.starts_with("/dev/tty."))
        .collect();
    names.sort();
    names.into_iter().map(SensorChoice::Port).collect()
}
