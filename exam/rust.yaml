- id: rust-min-for-max
  path: src/retry.rs
  bug: max is used where min caps the delay, so every retry waits at least the longest delay, with no upper bound.
  code: |
    use std::time::Duration;

    const LONGEST_DELAY_MS: u64 = 30_000;

    /// Doubles with each attempt, and never exceeds the longest delay.
    pub fn retry_delay(attempt: u32) -> Duration {
        let mut delay_ms = 2u64.saturating_pow(attempt).saturating_mul(100);
        @@
        Duration::from_millis(delay_ms)
    }
  right: delay_ms = delay_ms.min(LONGEST_DELAY_MS);
  wrong: delay_ms = delay_ms.max(LONGEST_DELAY_MS);

- id: rust-unwrap-none
  path: src/query.rs
  bug: A flag without "=" makes split_once return None, and unwrap panics on it.
  code: |
    use std::collections::HashMap;

    /// Parses "page=2&debug". A flag with no "=" gets an empty value.
    pub fn parse_options(text: &str) -> HashMap<&str, &str> {
        let mut options = HashMap::new();
        for part in text.split('&').filter(|part| !part.is_empty()) {
            @@
        }
        options
    }
  right: |-
    let (name, value) = part.split_once('=').unwrap_or((part, ""));
    options.insert(name, value);
  wrong: |-
    let (name, value) = part.split_once('=').unwrap();
    options.insert(name, value);

- id: rust-wrong-unit
  path: src/heartbeat.rs
  bug: A number of milliseconds is read as seconds, so a dead peer is noticed after 83 minutes, not 5 seconds.
  code: |
    use std::time::{Duration, Instant};

    const PEER_TIMEOUT_MS: u64 = 5_000;

    pub fn peer_timed_out(last_heartbeat: Instant) -> bool {
        @@
        last_heartbeat.elapsed() > timeout
    }
  right: let timeout = Duration::from_millis(PEER_TIMEOUT_MS);
  wrong: let timeout = Duration::from_secs(PEER_TIMEOUT_MS);

- id: rust-overwritten-sum
  path: src/parcel.rs
  bug: Each weight replaces the total instead of adding to it, so only the last parcel counts.
  code: |
    pub struct Parcel {
        pub weight_grams: u32,
    }

    pub fn total_weight_grams(parcels: &[Parcel]) -> u64 {
        let mut total = 0;
        @@
        total
    }
  right: |-
    for parcel in parcels {
        total += u64::from(parcel.weight_grams);
    }
  wrong: |-
    for parcel in parcels {
        total = u64::from(parcel.weight_grams);
    }

- id: rust-any-for-all
  path: src/access.rs
  bug: any is used for all, so a user who holds one of the required scopes is let in without the rest.
  code: |
    use std::collections::HashSet;

    /// Succeeds only if every required scope was granted.
    pub fn require_scopes(granted: &HashSet<String>, required: &[String]) -> Result<(), &'static str> {
        @@
        Ok(())
    }
  right: |-
    if !required.iter().all(|scope| granted.contains(scope)) {
        return Err("a required scope is missing");
    }
  wrong: |-
    if !required.iter().any(|scope| granted.contains(scope)) {
        return Err("a required scope is missing");
    }

- id: rust-endless-loop
  path: src/digits.rs
  bug: The remainder is kept instead of the quotient, so the loop never ends for most numbers.
  code: |
    pub fn digit_sum(mut number: u64) -> u64 {
        let mut sum = 0;
        while number > 0 {
            sum += number % 10;
            @@
        }
        sum
    }
  right: number /= 10;
  wrong: number %= 10;

- id: rust-swapped-rename
  path: src/save.rs
  bug: The rename goes the wrong way, so the old file replaces the draft and the new contents are lost.
  code: |
    use std::{fs, io, path::Path};

    /// Writes a draft beside the target, then puts it in the target's place.
    pub fn save_via_draft(target: &Path, contents: &[u8]) -> io::Result<()> {
        let mut draft = target.as_os_str().to_owned();
        draft.push(".draft");
        fs::write(&draft, contents)?;
        @@
        Ok(())
    }
  right: fs::rename(&draft, target)?;
  wrong: fs::rename(target, &draft)?;
