//! Finding a strap, following it, and finding it again.

use std::convert::Infallible;
use std::time::Duration;

use btleplug::api::bleuuid::uuid_from_u16;
use btleplug::api::{
    Central, CentralState, Manager as _, Peripheral as _, PeripheralProperties, ScanFilter,
};
use btleplug::platform::{Adapter, Manager, Peripheral, PeripheralId};
use futures_util::StreamExt;
use tokio::time::{Instant, sleep, timeout};

use super::worker::{Event, Outbox};
use crate::sensors::Fault;

const HEART_RATE_SERVICE: u16 = 0x180D;
const MEASUREMENT: u16 = 0x2A37;
/// Long enough for every strap in the room to advertise, so that the nearest can be told.
const LOOK: Duration = Duration::from_secs(1);
const LOOKS_BEFORE_FAULT: u32 = 6;
const CONNECTING_TIME: Duration = Duration::from_secs(15);
/// A link that is up but has been quiet this long is made afresh.
const QUIET_TIME: Duration = Duration::from_secs(10);

/// A fault and its cause.
struct Trouble(Fault, String);

fn trouble<E: ToString>(fault: Fault) -> impl Fn(E) -> Trouble {
    move |cause| Trouble(fault, cause.to_string())
}

/// Sends each measurement's bytes for as long as they are wanted.
pub fn run(wanted: Option<String>, outbox: &Outbox<Vec<u8>>) {
    let mut link = Link {
        outbox,
        wanted: wanted.map(|wanted| wanted.to_lowercase()),
        worn: None,
        adapter: None,
        peripheral: None,
    };
    match tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
    {
        Ok(runtime) => runtime.block_on(link.keep_up()),
        Err(cause) => outbox.send(Event::Fault(Fault::NoBluetooth, cause.to_string())),
    }
}

struct Link<'a> {
    outbox: &'a Outbox<Vec<u8>>,
    /// An address or part of a name, in lower case.
    wanted: Option<String>,
    /// Once a strap has spoken, no other will do: a passer-by's pulse must not take its place.
    worn: Option<PeripheralId>,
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
                let Err(Trouble(fault, cause)) = self.attempt().await;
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

    async fn attempt(&mut self) -> Result<Infallible, Trouble> {
        let adapter = self.adapter.insert(powered_adapter().await?).clone();
        let absent = match self.worn {
            Some(_) => Fault::OutOfRange,
            None => Fault::NoStrap,
        };
        let found = self.find(&adapter).await.map_err(trouble(absent))?;
        let (peripheral, name) =
            found.ok_or_else(|| trouble(absent)("no such heart rate sensor is advertising"))?;
        // Scanning on would slow the link, but is no reason to give it up.
        drop(adapter.stop_scan().await);
        self.peripheral = Some(peripheral.clone());
        let connected = timeout(CONNECTING_TIME, subscribe(&peripheral)).await;
        let mut values = connected
            .map_err(trouble(absent))?
            .map_err(trouble(absent))?;
        self.outbox.send(Event::Connected(name.clone()));

        let mut heard = Instant::now();
        while heard.elapsed() < QUIET_TIME {
            match timeout(LOOK + LOOK / 2, values.next()).await {
                Ok(Some(value)) => {
                    heard = Instant::now();
                    self.worn = Some(peripheral.id());
                    self.outbox.send(Event::Data(value));
                }
                Err(_) if peripheral.is_connected().await.unwrap_or(false) => {}
                _ => return Err(Trouble(Fault::OutOfRange, name)),
            }
        }
        Err(Trouble(Fault::Silent, name))
    }

    /// The nearest strap that will do, and its name.
    async fn find(&self, adapter: &Adapter) -> btleplug::Result<Option<(Peripheral, String)>> {
        let services = vec![uuid_from_u16(HEART_RATE_SERVICE)];
        adapter.start_scan(ScanFilter { services }).await?;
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
            if let Some((peripheral, seen)) = straps.into_iter().max_by_key(|(_, seen)| seen.rssi) {
                let name = format!("{} {}", seen.local_name.unwrap_or_default(), seen.address);
                return Ok(Some((peripheral, name.trim().to_owned())));
            }
        }
        Ok(None)
    }

    fn will_do(&self, id: &PeripheralId, seen: &PeripheralProperties) -> bool {
        let is_named = |wanted: &String| {
            let name = seen.local_name.as_deref().unwrap_or_default();
            seen.address.to_string().eq_ignore_ascii_case(wanted)
                || name.to_lowercase().contains(wanted)
        };
        seen.services.contains(&uuid_from_u16(HEART_RATE_SERVICE))
            && self.worn.as_ref().is_none_or(|worn| worn == id)
            && self.wanted.as_ref().is_none_or(is_named)
    }
}

/// Scanning would switch an adapter on, and that is the owner's choice to make.
async fn powered_adapter() -> Result<Adapter, Trouble> {
    let missing = |cause| match cause {
        btleplug::Error::PermissionDenied => trouble(Fault::PermissionRefused)(cause),
        _ => trouble(Fault::NoBluetooth)(cause),
    };
    let manager = Manager::new().await.map_err(missing)?;
    let mut lack = trouble(Fault::NoBluetooth)("there is no Bluetooth adapter");
    for adapter in manager.adapters().await.map_err(missing)? {
        if adapter.adapter_state().await.map_err(missing)? != CentralState::PoweredOff {
            return Ok(adapter);
        }
        lack = trouble(Fault::BluetoothOff)("the adapter is powered down");
    }
    Err(lack)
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
