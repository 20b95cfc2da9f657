//! However a table is saved, it gives the clean file's samples.

use proptest::prelude::*;

use super::*;
use crate::base::random::seeded;

#[derive(Clone, Debug)]
struct Spelling {
    separator: &'static str,
    line_end: &'static str,
    title: &'static str,
    names: [&'static str; 3],
    clock: usize,
    encoding: usize,
    /// Decimal commas, quotes, columns reversed, blank rows.
    switches: [bool; 4],
}

fn spelling() -> impl Strategy<Value = Spelling> {
    use prop::sample::select;
    let names = vec![
        ["time", "ppg", "eda"],
        ["TIME", "PLETH", "GSR"],
        ["Timestamp", "Finger PPG [a.u.]", "Skin conductance (µS)"],
        ["t", "bvp_1", "eda_uS"],
    ];
    let titles = vec![
        "",
        "Pulse and skin, subject 4\n\n",
        "# Exported 2024-01-02\n# PPG logger\n",
        "Age;34\nHeart rate;72\n",
    ];
    (
        select(vec![",", ";", "\t", ", ", "|"]),
        select(vec!["\n", "\r\n", "\r"]),
        select(titles),
        select(names),
        0..CLOCKS,
        0..5_usize,
        any::<[bool; 4]>(),
    )
        .prop_map(
            |(separator, line_end, title, names, clock, encoding, switches)| Spelling {
                separator,
                line_end,
                title,
                names,
                clock,
                encoding,
                switches,
            },
        )
}

const CLOCKS: usize = 14;

/// Each clock passes midnight on a date that could be read either way round.
fn time(clock: usize, millis: usize) -> String {
    let of_day = (86_398_000 + millis) % 86_400_000;
    let day = if millis < 2000 { 2 } else { 3 };
    let (hour, rest) = (
        of_day / 3_600_000,
        format!(
            "{:02}:{:02}.{:03}",
            of_day / 60_000 % 60,
            of_day / 1000 % 60,
            of_day % 1000
        ),
    );
    let unix = 1_704_239_998_000 + millis as u64;
    match clock {
        0 => format!("{}", millis as f64 / 1000.0),
        1 => format!("{millis}"),
        2 => format!("{}", 5_000_000 + millis * 1000),
        3 => format!("{}.{:03}", unix / 1000, unix % 1000),
        4 => format!("{unix}"),
        5 => format!("2024-01-0{day}T{hour:02}:{rest}+05:30"),
        6 => format!("0{day}/01/2024 {hour:02}:{rest}"),
        7 => format!(
            "1/{day}/24 {}:{rest} {}",
            (hour + 11) % 12 + 1,
            if hour < 12 { "AM" } else { "PM" }
        ),
        8 => format!("{day} Jan 2024 {hour:02}:{rest} UTC"),
        9 => format!("{hour:02}:{rest}"),
        10 => rest,
        11 => format!("January {day} 2024 {hour:02}:{rest}"),
        12 => format!("2024-01-0{day} {hour:02}.{}", rest.replace(':', ".")),
        _ => format!(
            "{:.10}",
            45_293.0 + (86_398_000 + millis) as f64 / 86_400_000.0
        ),
    }
}

fn spelt(spelling: &Spelling) -> Vec<u8> {
    let [decimal_commas, quoted, reversed, blank_rows] = spelling.switches;
    let quoted = quoted || (decimal_commas && spelling.separator.contains(','));
    let line = |mut cells: [String; 3]| {
        if reversed {
            cells.reverse();
        }
        cells
            .map(|cell| if quoted { format!("\"{cell}\"") } else { cell })
            .join(spelling.separator)
    };
    let body = table(&line(spelling.names.map(String::from)), 200, |index| {
        let cells = [
            time(spelling.clock, index * 20),
            format!("{}", wave(index) as f64 / 8.0 - 3.0),
            format!("2.{index:03}"),
        ];
        let cells = cells.map(|cell| match cell.rsplit_once('.') {
            Some((whole, fraction)) if decimal_commas => format!("{whole},{fraction}"),
            _ => cell,
        });
        let blank = if blank_rows && index % 50 == 0 {
            format!("\n\n{0}{0}", spelling.separator)
        } else {
            String::new()
        };
        line(cells) + &blank
    });
    let text = format!("{}{body}", spelling.title).replace('\n', spelling.line_end);
    let marked = format!("\u{feff}{text}");
    match spelling.encoding {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_spelling_gives_the_same_samples(spelling in spelling()) {
        let expected: Vec<_> = (0..200).flat_map(|index| {
            let skin = format!("2.{index:03}").parse().unwrap();
            let readings = [Reading::Pulse(wave(index) as f64 / 8.0 - 3.0), Reading::Skin(skin)];
            readings.map(|reading| Sample { seconds: index as f64 / 50.0, reading })
        }).collect();
        let read = try_named("file.csv", spelt(&spelling), "").unwrap();
        prop_assert!(read.samples == expected, "{:?}", &read.samples[..4]);
        prop_assert_eq!(read.notices, Vec::<String>::new());
    }
}

#[test]
fn a_list_of_intervals_may_be_in_any_unit_and_style() {
    let clean = read(&table("", 60, interval), "");
    assert_eq!(
        clean.samples[1],
        Sample {
            seconds: 1.927,
            reading: Reading::Interval(0.997)
        }
    );
    let seconds = |index| format!("{:.3}", interval(index) as f64 / 1000.0);
    let grouped = |index| seconds(index).trim_start_matches("0.").to_owned();
    let lists = [
        table("", 60, seconds),
        table("RR (s)", 60, |index| seconds(index).replace('.', ",")),
        table("Morning reading\n", 60, grouped),
        table("ibi", 60, |index| {
            format!("\"{}\"", grouped(index).replace('.', ","))
        }),
        table("RR-interval [ms]", 60, |index| {
            format!("{} ms", interval(index))
        }),
        table("", 60, interval).trim().replace('\n', ", "),
    ];
    for list in lists {
        let read = read(&list, "");
        assert_eq!(
            (read.samples, read.notices),
            (clean.samples.clone(), Vec::new()),
            "{list}"
        );
    }
}

#[test]
fn headers_may_be_comments_or_have_a_row_of_units() {
    let clean = read(
        &table("time,ppg", 100, |index| {
            format!("{},{}", index * 20, wave(index))
        }),
        "",
    );
    for (header, separator) in [
        ("# time ppg", " "),
        ("sep=;\ntime;ppg", ";"),
        ("'Elapsed time','PLETH'\n'ms','NU'", ","),
    ] {
        let text = table(header, 100, |index| {
            format!("{}{separator}{}", index * 20, wave(index))
        });
        assert_eq!(read(&text, "").samples, clean.samples, "{header}");
    }
}

#[test]
fn a_header_in_windows_1252_is_read_however_many_units_it_has() {
    let row = |index| format!("{},2.5,0.1", 250_000 * index);
    let text = table("time (µs),eda_µS,phasic (µS)", 100, row);
    let bytes = encoding_rs::WINDOWS_1252.encode(&text).0;
    let found = try_named("file.csv", bytes, "").unwrap();
    assert_eq!(
        (found.times()[4], found.readings()[4]),
        (1.0, Reading::Skin(2.5))
    );
    assert_eq!(found.samples, read(&text, "").samples);
}

#[test]
fn a_date_is_read_whole_or_not_at_all() {
    use crate::recordings::spelling::stamps::Stamp;
    let moment = Some(Stamp::Date([Some(1_710_424_738_081_000); 2]));
    for cell in [
        "2024-03-14T13:58:58.081Z",
        "2024-03-14 08:58:58,081-05:00",
        "2024/3/14 13:58:58:081",
        "14-Mar-24 1:58:58.081 PM",
        "March 14, 2024 1:58:58.081 p.m.",
        "Thu Mar 14 13:58:58.081 2024",
        "2024-Mar-14 13:58:58.081",
        "14. März 2024 13:58:58,081",
        "14-mrt-24 13:58:58,081",
        "jeu. 14 mars 2024 13:58:58,081",
        "14 de marzo de 2024 13:58:58,081",
        "Thu Mar 14 2024 14:58:58.081 GMT+0100",
    ] {
        assert_eq!(Stamp::lone(cell), moment, "{cell}");
    }
    let tuesday = Stamp::lone("mar. 6 févr. 2024 10:00");
    assert_eq!(tuesday.unwrap(), Stamp::lone("2024-02-06 10:00").unwrap());
    for cell in ["2024-02-30 10:00:00", "2024-03-14 10:00:99", "10:00:00;72"] {
        assert_eq!(Stamp::lone(cell), None, "{cell}");
    }
}

#[test]
fn a_stray_quote_costs_only_its_own_row() {
    let text = table("ppg,note", 40, |row| match row {
        3 => "5,\"open".to_owned(),
        _ => format!("{},ok", wave(row)),
    });
    assert_eq!(read(&text, "rate=50").samples.len(), 40);
}

#[test]
fn a_repeated_header_and_a_total_take_no_samples_place() {
    let read = read("n,ppg\n0,5\n1,6\nn,ppg\n2,7\nTotal,18\n", "rate=10");
    assert_eq!(read.times(), [0.0, 0.1, 0.2]);
}

#[test]
fn one_garbled_cell_does_not_change_how_the_others_are_read() {
    let read = read("eda\n1.2341.235\n1.234\n1.236\n", "rate=4");
    assert_eq!(
        read.readings(),
        [Reading::Skin(1.234), Reading::Skin(1.236)]
    );
    read.mentions("not numbers were read as gaps (line 2)");
}

#[test]
fn bare_decimal_commas_between_commas_are_refused() {
    assert!(refusal("time,ppg\n0,00,0,5\n0,01,0,6\n", "").contains("decimal commas"));
}

#[test]
fn files_past_a_limit_are_refused() {
    assert!(refusal(&"7".repeat(70_000), "").contains("line 1 is longer than 65536 bytes"));
    assert!(refusal("PK\u{3}\u{4}rest", "").contains("zip archive"));
    assert!(refusal(&"\0\u{1}\u{2}\u{3}".repeat(99), "").contains("binary"));
    let table_in_binary = format!("{}\nppg\n1\n2\n", "\0".repeat(99));
    assert!(refusal(&table_in_binary, "rate=50").contains("binary"));
    assert!(refusal("ppg\n1\n2\n", "rate=20000").contains("outside the limits"));
    assert!(
        refusal(
            &table("time_us,ppg", 99, |index| format!(
                "{index},{}",
                wave(index)
            )),
            ""
        )
        .contains("outside the limits")
    );
    assert!(
        refusal(
            "time_s,hr\n0,70\n1,70\n2,70\n3,70\n9000000,70\n9000001,70\n",
            ""
        )
        .contains("more than 14 days")
    );
}

#[test]
fn a_rows_list_of_intervals_needs_no_quotes() {
    let file = |quote: &str| {
        table("time [s],hr,rr", 40, |row| {
            let (first, second) = (interval(2 * row), interval(2 * row + 1));
            format!("{},60,{quote}[{first}, {second}]{quote}", 2 * row + 2)
        })
    };
    let quoted = read(&file("\""), "");
    assert!(quoted.readings().contains(&Reading::Interval(0.997)));
    assert_eq!(read(&file(""), "").samples, quoted.samples);
}

#[test]
fn brackets_in_a_rows_text_join_no_cells() {
    for (before, after) in [(":[", "[ok]"), ("[start", "end]"), ("[", "x]")] {
        let file = table("time [s],note,hr,remark", 5, |row| {
            format!("{row},{before},70,{after}")
        });
        assert_eq!(read(&file, "").readings(), [Reading::HeartRate(70.0); 5]);
    }
}

#[test]
fn the_case_of_a_makers_dotted_names_does_not_matter() {
    let header = "com.maker.heart_rate.time,com.maker.heart_rate.max,com.maker.heart_rate.hr";
    for header in [header, &header.to_uppercase()] {
        let found = read(&table(header, 5, |row| format!("{row},99,70")), "");
        assert_eq!(found.readings(), [Reading::HeartRate(70.0); 5]);
    }
}
