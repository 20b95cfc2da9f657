//! Finding a strap, following it, and finding it again.

use std::convert::Infallible;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use btleplug::api::bleuuid::uuid_from_u16;
use btleplug::api::{
    BDAddr, Central, CentralState, Manager as _, Peripheral as _, PeripheralProperties, ScanFilter,
};
use btleplug::platform::{Adapter, Manager, Peripheral, PeripheralId};
use futures_util::StreamExt;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout};

use super::worker::{Event, Outbox};
use crate::recordings::printable;
use crate::sensors::Fault;

const HEART_RATE_SERVICE: u16 = 0x180D;
const MEASUREMENT: u16 = 0x2A37;
/// Long enough for every strap in the room to advertise, so that the nearest can be told.
const LOOK: Duration = Duration::from_secs(1);
const LOOKS_BEFORE_FAULT: u32 = 6;
const CONNECTING_TIME: Duration = Duration::from_secs(15);
/// A link that is up but has been quiet this long is made afresh.
const QUIET_TIME: Duration = Duration::from_secs(10);
const LONGEST_NAME_CHARS: usize = 32;

/// On macOS each new adapter starts a thread that never ends, so every visit uses the same ones,
/// with the runtime that their tasks are on. The lock has a visit wait until the last has let go.
static RADIO: Mutex<Option<(Runtime, Vec<Adapter>)>> = Mutex::new(None);

/// macOS stops a program that uses Bluetooth without saying why.
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "the section holds only this text")]
#[unsafe(link_section = "__TEXT,__info_plist")]
#[used]
static INFO_PLIST: [u8; include_bytes!("Info.plist").len()] = *include_bytes!("Info.plist");

pub enum Heard {
    Offer(Offer),
    Measurement(Vec<u8>),
}

/// A strap that nobody has named, and where to say whether it is the sitter's.
pub struct Offer {
    pub name: String,
    pub answer: oneshot::Sender<bool>,
}

/// A fault and its cause.
struct LinkFault(Fault, String);

fn fail<E: ToString>(fault: Fault) -> impl Fn(E) -> LinkFault {
    move |cause| LinkFault(fault, cause.to_string())
}

/// Sends each measurement's bytes for as long as they are wanted.
pub fn run(wanted: Option<String>, outbox: &Outbox<Heard>) {
    let mut radio = RADIO.lock().unwrap_or_else(PoisonError::into_inner);
    let (runtime, adapters) = match &mut *radio {
        Some(radio) => radio,
        none => match Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => none.insert((runtime, Vec::new())),
            Err(cause) => return outbox.send(Event::Fault(Fault::NoBluetooth, cause.to_string())),
        },
    };
    let mut link = Link {
        outbox,
        adapters,
        wanted: wanted.map(|wanted| wanted.to_lowercase()),
        confirmed: None,
        declined: Vec::new(),
        worn: None,
        adapter: None,
        peripheral: None,
    };
    runtime.block_on(link.keep_up());
}

struct Link<'a> {
    outbox: &'a Outbox<Heard>,
    adapters: &'a mut Vec<Adapter>,
    /// An address or part of a name, in lower case.
    wanted: Option<String>,
    confirmed: Option<PeripheralId>,
    declined: Vec<PeripheralId>,
    /// Once a strap has spoken, no other will do: a passer-by's pulse must not take its place.
    worn: Option<PeripheralId>,
    /// The one that is scanning.
    adapter: Option<Adapter>,
    peripheral: Option<Peripheral>,
}

impl Link<'_> {
    async fn keep_up(&mut self) {
        let outbox = self.outbox;
        let unwanted = async {
            while outbox.is_wanted() {
                sleep(Duration::from_millis(100)).await;
            }
        };
        let attempts = async {
            loop {
                let Err(LinkFault(fault, cause)) = self.attempt().await;
                outbox.send(Event::Fault(fault, cause));
                self.let_go().await;
                sleep(LOOK).await;
            }
        };
        tokio::select! { () = unwanted => {}, () = attempts => {} }
        self.let_go().await;
    }

    /// Either step fails if there was nothing to undo, which is as good as success.
    async fn let_go(&mut self) {
        if let Some(peripheral) = self.peripheral.take() {
            drop(timeout(LOOK, peripheral.disconnect()).await);
        }
        if let Some(adapter) = self.adapter.take() {
            drop(timeout(LOOK, adapter.stop_scan()).await);
        }
    }

    async fn attempt(&mut self) -> Result<Infallible, LinkFault> {
        let adapter = powered_adapter(self.adapters).await?;
        self.adapter = Some(adapter.clone());
        let absent = match self.worn {
            Some(_) => Fault::OutOfRange,
            None => Fault::NoStrap,
        };
        let found = self.choose(&adapter).await.map_err(fail(absent))?;
        let (peripheral, name) =
            found.ok_or_else(|| fail(absent)("no such heart rate sensor is advertising"))?;
        // Scanning on would slow the link, but is no reason to give it up.
        drop(adapter.stop_scan().await);
        self.peripheral = Some(peripheral.clone());
        let connected = timeout(CONNECTING_TIME, subscribe(&peripheral)).await;
        let mut values = connected.map_err(fail(absent))?.map_err(fail(absent))?;
        self.outbox.send(Event::Connected(name.clone()));

        let mut heard = Instant::now();
        while heard.elapsed() < QUIET_TIME {
            match timeout(LOOK + LOOK / 2, values.next()).await {
                Ok(Some(value)) => {
                    heard = Instant::now();
                    self.worn = Some(peripheral.id());
                    self.outbox.send(Event::Data(Heard::Measurement(value)));
                }
                Err(_) if peripheral.is_connected().await.unwrap_or(false) => {}
                _ => return Err(LinkFault(Fault::OutOfRange, name)),
            }
        }
        Err(LinkFault(Fault::Silent, name))
    }

    /// The nearest strap that the owner has named or the sitter confirms, with its name and address.
    async fn choose(
        &mut self,
        adapter: &Adapter,
    ) -> btleplug::Result<Option<(Peripheral, String)>> {
        // macOS and Windows would go on listing straps that have left.
        adapter.clear_peripherals().await?;
        let services = vec![uuid_from_u16(HEART_RATE_SERVICE)];
        adapter.start_scan(ScanFilter { services }).await?;
        while let Some((peripheral, seen)) = self.nearest(adapter).await? {
            let id = peripheral.id();
            let (name, address) = (seen.local_name.as_deref(), address(&id, &seen));
            let is_known = self.wanted.is_some() || self.confirmed.as_ref() == Some(&id);
            if is_known || self.ask(short_name(name, &address)).await {
                self.confirmed = Some(id);
                let label = format!("{} {address}", name.unwrap_or_default());
                return Ok(Some((peripheral, label.trim().to_owned())));
            }
            self.declined.push(id);
        }
        // A no may have been a slip, so they all come round again.
        self.declined.clear();
        Ok(None)
    }

    async fn ask(&self, name: String) -> bool {
        let (answer, answered) = oneshot::channel();
        (self.outbox).send(Event::Data(Heard::Offer(Offer { name, answer })));
        answered.await.unwrap_or(false)
    }

    async fn nearest(
        &self,
        adapter: &Adapter,
    ) -> btleplug::Result<Option<(Peripheral, PeripheralProperties)>> {
        for _ in 0..LOOKS_BEFORE_FAULT {
            sleep(LOOK).await;
            let mut straps = Vec::new();
            for peripheral in adapter.peripherals().await? {
                // The system also lists devices that it only remembers, with no signal strength.
                if let Ok(Some(seen)) = peripheral.properties().await
                    && self.will_do(&peripheral.id(), &seen)
                    && (seen.rssi.is_some() || peripheral.is_connected().await.unwrap_or(false))
                {
                    straps.push((peripheral, seen));
                }
            }
            if let Some(strap) = straps.into_iter().max_by_key(|(_, seen)| seen.rssi) {
                return Ok(Some(strap));
            }
        }
        Ok(None)
    }

    fn will_do(&self, id: &PeripheralId, seen: &PeripheralProperties) -> bool {
        let is_named = |wanted: &String| {
            let name = seen.local_name.as_deref().unwrap_or_default();
            address(id, seen).eq_ignore_ascii_case(wanted) || name.to_lowercase().contains(wanted)
        };
        seen.services.contains(&uuid_from_u16(HEART_RATE_SERVICE))
            && !self.declined.contains(id)
            && self.worn.as_ref().is_none_or(|worn| worn == id)
            && self.wanted.as_ref().is_none_or(is_named)
    }
}

/// macOS gives every address as zero, and an identifier of its own in its place.
fn address(id: &PeripheralId, seen: &PeripheralProperties) -> String {
    if seen.address == BDAddr::default() {
        id.to_string()
    } else {
        seen.address.to_string()
    }
}

/// A strap with no name goes by the end of its address.
fn short_name(name: Option<&str>, address: &str) -> String {
    match printable(name.unwrap_or_default()).trim() {
        "" => address[address.len().saturating_sub(5)..].to_owned(),
        name => name.chars().take(LONGEST_NAME_CHARS).collect(),
    }
}

/// Scanning would switch an adapter on, and that is the owner's choice to make.
async fn powered_adapter(adapters: &mut Vec<Adapter>) -> Result<Adapter, LinkFault> {
    let missing = |cause| match cause {
        btleplug::Error::PermissionDenied => fail(Fault::PermissionRefused)(cause),
        _ => fail(Fault::NoBluetooth)(cause),
    };
    if adapters.is_empty() {
        let manager = Manager::new().await.map_err(missing)?;
        *adapters = manager.adapters().await.map_err(missing)?;
    }
    let mut lack = fail(Fault::NoBluetooth)("there is no Bluetooth adapter");
    for adapter in adapters.clone() {
        // One that has been pulled out has them all listed afresh.
        let state = (adapter.adapter_state().await).inspect_err(|_| adapters.clear());
        match fault_in(state.map_err(missing)?, cfg!(target_os = "macos")) {
            Some(found) => lack = found,
            None => return Ok(adapter),
        }
    }
    Err(lack)
}

/// btleplug has no state for macOS's "unauthorized", and gives it as unknown.
fn fault_in(state: CentralState, is_macos: bool) -> Option<LinkFault> {
    let refused = "allow it under System Settings, Privacy & Security, Bluetooth";
    match state {
        CentralState::PoweredOff => Some(fail(Fault::BluetoothOff)("the adapter is powered down")),
        CentralState::Unknown if is_macos => Some(fail(Fault::PermissionRefused)(refused)),
        _ => None,
    }
}

/// Connects, and gives the stream of measurements.
async fn subscribe(
    peripheral: &Peripheral,
) -> btleplug::Result<impl StreamExt<Item = Vec<u8>> + Unpin + use<>> {
    if !peripheral.is_connected().await? {
        peripheral.connect().await?;
    }
    peripheral.discover_services().await?;
    let uuid = uuid_from_u16(MEASUREMENT);
    let characteristic = (peripheral.characteristics().into_iter())
        .find(|characteristic| characteristic.uuid == uuid)
        .ok_or(btleplug::Error::NoSuchCharacteristic)?;
    let notifications = peripheral.notifications().await?;
    peripheral.subscribe(&characteristic).await?;
    Ok(notifications
        .filter_map(move |note| std::future::ready((note.uuid == uuid).then_some(note.value))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_state_is_a_refusal_on_macos_alone() {
        use CentralState::{PoweredOff, PoweredOn, Unknown};
        let fault = |state, is_macos| fault_in(state, is_macos).map(|found| found.0);
        assert_eq!(fault(Unknown, true), Some(Fault::PermissionRefused));
        assert_eq!(fault(PoweredOff, true), Some(Fault::BluetoothOff));
        assert_eq!([fault(Unknown, false), fault(PoweredOn, true)], [None; 2]);
    }

    #[test]
    fn any_name_on_offer_is_one_short_line() {
        let offered = |name: Option<&str>| short_name(name, "A0:9E:1A:00:3C:F1");
        assert_eq!(offered(Some("Polar H10\n8C4F")), "Polar H10 8C4F");
        assert_eq!(offered(Some(&"ñ".repeat(124))), "ñ".repeat(32));
        assert_eq!([offered(None), offered(Some(" "))], ["3C:F1"; 2]);
    }
}
