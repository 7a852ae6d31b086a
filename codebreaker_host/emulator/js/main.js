// A Pico on rp2040js. Reads one JSON request a line and answers each with what the wires carried.

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { GPIOPinState, RP2040, USBCDC } from 'rp2040js';
import { attachFlash } from './flash.js';
import { attachI2C } from './i2c.js';
import { clockPio, readLeds } from './pio.js';

const NVM = 0xff000;
const [bootromPath, flashPath, partsJson] = process.argv.slice(2);
const parts = JSON.parse(partsJson);
const bootrom = new Uint32Array(new Uint8Array(readFileSync(bootromPath)).buffer);
const memory = new Uint8Array(8192).fill(0xff);
const levels = new Map(parts.inputs.map((pin) => [pin, true]));

let chip = { flash: readFileSync(flashPath), clock: { nanos: 0 } };
let console_, pinChanged;
let vsys = 4.7;
let bootNanos = 0;
let asleepNanos = 0;
let events = [];
const typed = []; // rp2040js drops what does not fit its queue, where USB would wait
let interrupted = false;
let resetPending = false;

const micros = () => (bootNanos + chip.clock.nanos) / 1000;
const emit = (kind, value) => events.push([micros(), kind, value]);
const uart = () => chip.uart?.[((parts.link + 4) >> 3) & 1];

function boot(watchdog) {
  const { flash, clock, sram } = chip;
  bootNanos += clock.nanos;
  chip = new RP2040();
  chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
  chip.loadBootrom(bootrom);
  chip.flash.set(flash);
  if (watchdog) chip.sram.set(sram); // CircuitPython leaves itself the reason for safe mode there
  chip.core.PC = 0x10000000;

  chip.qspi[1].padValue |= 0x40; // or BOOTSEL reads as held
  chip.qspi[1].setInputValue(true);
  chip.peripherals[0x40060].readUint32 = (offset) => // the ring oscillator's random bit
    offset === 0x1c ? Number(Math.random() < 0.5) : 0xffffffff;
  // Told that a debugger started it, CircuitPython skips its one-second offer of safe mode.
  chip.peripherals[0x40064].readUint32 = () => 1 << 20;

  const fresh = chip.peripherals[0x40058];
  if (watchdog) Object.assign(fresh, { reason: watchdog.reason, scratchData: watchdog.scratchData });
  fresh.onWatchdogTrigger = () => {
    fresh.alarm.enable = false; // or it fires again at the same instant, for ever
    interrupted = resetPending = true;
  };

  attachFlash(chip, (address) => address === NVM && emit('erase', 0));
  attachI2C(chip, parts, memory, emit);
  pinChanged = clockPio(chip);
  if (parts.leds !== null) readLeds(chip, parts.leds, emit);
  if (parts.piezo !== null) listenToPiezo(parts.piezo);
  if (parts.solved != null) watchOutput(parts.solved, 'solved');
  if (parts.link != null) uart().onByte = (byte) => emit('link', Buffer.of(byte).toString('hex'));
  setVsys(vsys);
  for (const [pin, level] of levels) chip.gpio[pin].setInputValue(level);

  console_ = new USBCDC(chip.usbCtrl);
  const enumerate = chip.usbCtrl.onUSBEnabled;
  chip.usbCtrl.onUSBEnabled = () => {
    emit('start', 0); // CircuitPython starts USB last before it runs code.py
    enumerate();
  };
  console_.onSerialData = (data) => {
    if (!data.length) return;
    emit('serial', Buffer.from(data).toString('latin1'));
    interrupted = true;
  };
}

function setVsys(volts) {
  vsys = volts;
  if (chip.adc) chip.adc.channelValues[3] = Math.round((volts / 3 / 3.3) * 4095);
}

function watchOutput(pin, wire) {
  chip.gpio[pin].addListener((now, before) => {
    const high = now === GPIOPinState.High;
    if (high !== (before === GPIOPinState.High)) emit(wire, high);
  });
}

function listenToPiezo(pin) {
  const { pwm } = chip;
  const channel = pwm.channels[(pin >> 1) & 7];
  const write = pwm.writeUint32.bind(pwm);
  let sounding = 0;
  pwm.writeUint32 = (offset, value) => {
    write(offset, value);
    const duty = (channel.cc >>> (pin & 1 ? 16 : 0)) & 0xffff;
    const hertz = duty ? Math.round(chip.clkSys / (channel.div / 16) / (channel.top + 1)) : 0;
    if (hertz !== sounding) emit('tone', (sounding = hertz));
  };
}

function execute(untilMicros) {
  const { core, clock } = chip;
  const end = untilMicros * 1000 - bootNanos;
  interrupted = false;
  while (typed.length && !console_.txFIFO.full) console_.sendSerialByte(typed.shift());
  while (clock.nanosCounter < end && !interrupted) {
    if (!core.waiting) {
      clock.tick((core.executeInstruction() * 1e9) / chip.clkSys);
    } else if (core.pendingInterrupts & core.enabledInterrupts) {
      core.waiting = false; // rp2040js's WFI misses an interrupt that is already pending
    } else {
      const gap = Math.min(clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, end - clock.nanos);
      asleepNanos += gap;
      clock.tick(gap);
    }
  }
  if (resetPending) {
    resetPending = false;
    emit('reset', 0);
    boot(chip.peripherals[0x40058]);
  }
}

const requests = {
  // Returns early after serial output, so that the caller can wait for a line.
  run: execute,
  pin([pin, level]) {
    levels.set(pin, level);
    chip.gpio?.[pin].setInputValue(level);
    pinChanged?.();
  },
  vsys: setVsys,
  pin_state: (pin) => GPIOPinState[chip.gpio[pin].value],
  hard_fault() {
    chip.core.waiting = false;
    chip.core.exceptionEntry(3);
  },
  boot: () => boot(null),
  type: (text) => void typed.push(...Buffer.from(text)),
  receive(hex) {
    // A byte at a time, so that the chip can empty its queue of 32 as it would on a real wire.
    for (const byte of uart()?.enabled ? Buffer.from(hex, 'hex') : []) {
      uart().feedByte(byte);
      execute(micros() + 260);
    }
  },
  fill_eeprom: (hex) => memory.set(Buffer.from(hex, 'hex')),
  saved() {
    const nvm = chip.flash.subarray(NVM, NVM + 4096);
    return Buffer.concat(parts.eeprom === null ? [nvm] : [nvm, memory]).toString('hex');
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, argument] = JSON.parse(line);
  const result = requests[name](argument);
  console.log(JSON.stringify({ now: micros(), asleep: asleepNanos / 1000, events, result }));
  events = [];
}
